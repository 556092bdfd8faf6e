"""Reads a game with `?` in it, as what is known of that game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from crew_solver.game import objections
from crew_solver.game.cards import Card, in_order
from crew_solver.game.deal_rules import column_count, due_sizes, jarvis_fault
from crew_solver.game.errors import InputError
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule, Sharing
from crew_solver.game.setup import JARVIS
from crew_solver.game.tasks import Token
from crew_solver.game.trick import best_of
from crew_solver.knowledge.clashes import clash_in
from crew_solver.knowledge.deals import FittingDeals
from crew_solver.knowledge.knowledge import Knowledge, record_fields
from crew_solver.reading import record
from crew_solver.reading.deals import WrittenHand
from crew_solver.reading.parser import Parser
from crew_solver.reading.played import WrittenCard
from crew_solver.reading.tree import Node
from crew_solver.wording import Phrase, say


def hidden_tasks_of(game: Game) -> tuple[Token | None, ...]:
    """Where the commander gives the tasks out, those not yet turned up may be left out."""
    entry = game.logbook_entry
    if entry.sharing is Sharing.DRAFT or game.played or game.radio:
        return ()
    tokens = Counter(entry.tokens) - Counter(task.token for task in game.tasks if task.token)
    missing = max(0, entry.tasks - len(game.tasks))
    return (*tokens.elements(), *[None] * missing)[:missing]


class UnknownCardsReader:
    """Each step reports its faults to the parser, and the next runs only if there were none."""

    def __init__(
        self,
        parser: Parser,
        game: Game,
        hands: Sequence[WrittenHand],
        played: Sequence[WrittenCard],
        played_node: Node,
    ) -> None:
        self._parser, self._game, self._hands = parser, game, hands
        self._played, self._played_node = list(played), played_node

    def read(self, announced: Mapping[Card, str]) -> FittingDeals | None:
        """`announced` is who was dealt R4 and P9, as far as the file's keys say."""
        parser = self._parser
        self._check_what_is_written()
        known = None if parser.faults else self._without_sizes(announced)
        if known is None or parser.faults:
            return None
        known = self._with_sizes(known)
        self._check_jarvis(known)
        if parser.faults:
            return None
        try:
            deals = FittingDeals(known)
            if deals.count:
                return deals
            message, key = clash_in(deals)
            self._refuse("no-deal-fits", key, message)
        except InputError as error:
            self._refuse("limit", "hands", error.faults[0].message)
        return None

    def _refuse(self, kind: str, key: str, message: Phrase) -> None:
        self._parser.fault(kind, self._parser.keys.get(key), message)

    def _check_what_is_written(self) -> None:
        game, parser, size = self._game, self._parser, len(self._hands)
        if game.leader:
            message = say(
                "with ? in it, an endgame does not say which cards are left; "
                "give the whole deal and `played` in place of `leader`"
            )
            self._refuse("needs-history", "leader", message)
        if game.challenge_deck and size > 3:
            self._refuse("seats", "deck", say("the challenge deck is for 2 or 3 players"))
        record.blames_a_line(parser, self._played_node, len(self._played))
        for hand in self._hands:
            for card, count in Counter(hand.cards).items():
                if card not in game.deck:
                    parser.fault("no-such-card", hand.key, objections.not_in_the_deck(card))
                elif count > 1:
                    parser.fault("dealt-twice", hand.key, objections.already_held(hand.seat, card))
        played_in: dict[Card, int] = {}
        for index, ((card, _), where) in enumerate(self._played):
            if card not in game.deck:
                parser.fault("no-such-card", where, objections.not_in_the_deck(card))
            elif card in played_in:
                parser.fault("dealt-twice", where, objections.played_twice(card, played_in[card]))
            elif index >= len(game.deck) // size * size:
                parser.fault("illegal-card", where, objections.after_the_final_trick(card))
            played_in[card] = index // size + 1
        if Rule.DRAW in game.all_rules and game.draws is None and len(self._played) > size:
            parser.fault("illegal-card", self._played[size].where, objections.draws_are_missing())
        if any(not call.claim for call in game.radio) and not game.logbook_entry.dead_zone:
            self._refuse("radio", "radio", say("a call needs its `claim`: highest, lowest or only"))

    def _without_sizes(self, announced: Mapping[Card, str]) -> Knowledge | None:
        game = self._game
        holders = {card: hand.seat for hand in self._hands for card in hand.cards}
        first_trick = self._played[: len(game.seats)]
        leader = first_trick[0].played.seat if first_trick else None
        commander = announced.get(Card.R4) or holders.get(Card.R4) or leader
        if not commander:
            message = say(
                "say who was dealt R4, in a line like `commander: {seat}`", seat=game.seats[0]
            )
            self._refuse("commander", "hands", message)
            return None
        announced = {**announced, Card.R4: commander}
        if Card.P9 in holders and Rule.ALL_PINK in game.all_rules:
            announced.setdefault(Card.P9, holders[Card.P9])
        tops = game.hands.get(JARVIS, ())
        return Knowledge(
            **record_fields(replace(game, played=self._in_playing_order(commander))),
            sizes={},
            announced=announced,
            in_play=game.deck,
            unknown_columns=tuple(top for top in tops if top not in game.face_down),
            hidden_tasks=hidden_tasks_of(game),
        )

    def _in_playing_order(self, leader: str) -> tuple[Card, ...]:
        """A trick that names all its players may have them in any order."""
        game, size = self._game, len(self._hands)
        played: list[Card] = []
        for start in range(0, len(self._played), size):
            turns = [game.neighbour(leader, turn) for turn in range(size)]
            trick = self._played[start : start + size]
            if all(each.played.seat for each in trick):
                trick.sort(key=lambda each: turns.index(str(each.played.seat)))
            for seat, ((card, named), where) in zip(turns, trick, strict=False):
                if named not in (None, seat):
                    message = objections.out_of_turn(start // size + 1, seat, named, card)
                    self._parser.fault("illegal-card", where, message)
                    return ()
            cards = [each.played.card for each in trick]
            played += cards
            leader = turns[cards.index(best_of(cards))]
        return tuple(played)

    def _with_sizes(self, known: Knowledge) -> Knowledge:
        """A hand is as dealt, or it is what is left. The cards that it played tell which."""
        hands, sizes = dict(known.hands), {}
        for hand in self._hands:
            if hand.seat == JARVIS or hand.is_wholly_unknown:
                continue
            size = len(hand.cards) + hand.unknown
            played = [move.card for move in known.moves if move.seat == hand.seat]
            is_as_dealt = known.exchanges_of(hand.seat) or not set(played).isdisjoint(hand.cards)
            if not is_as_dealt and self._is_what_is_left(size, len(played)):
                hands[hand.seat] = in_order([*hand.cards, *played])
                size += len(played)
            sizes[hand.seat] = size
        due = due_sizes(known.deck, known.seats, sizes) if sizes else {}
        for hand in self._hands:
            if hand.seat in sizes and sizes[hand.seat] != due[hand.seat]:
                message = objections.wrong_hand_size(hand.seat, sizes[hand.seat], due[hand.seat])
                self._parser.fault("hand-size", hand.key, message)
        return replace(known, hands=hands, sizes=self._with_the_sizes_that_follow(sizes))

    def _is_what_is_left(self, size: int, played: int) -> bool:
        each, spare = divmod(len(self._game.deck), len(self._hands))
        return size < each and each <= size + played <= each + spare

    def _with_the_sizes_that_follow(self, sizes: Mapping[str, int]) -> dict[str, int]:
        """Of three people, it stays open which has the spare card if two or more may."""
        seats = self._game.seats
        each, spare = divmod(len(self._game.deck), len(seats))
        unknown = [seat for seat in seats if seat not in sizes]
        if not spare or each + spare in sizes.values():
            return dict.fromkeys(unknown, each) | dict(sizes)
        takers = [JARVIS] if JARVIS in seats else unknown
        if len(takers) > 1:
            return dict(sizes)
        return {seat: each + spare if seat in takers else each for seat in unknown} | dict(sizes)

    def _check_jarvis(self, known: Knowledge) -> None:
        for hand in self._hands:
            if hand.seat != JARVIS:
                continue
            columns = len(hand.face_up) if hand.unknown == len(known.unknown_columns) else 0
            if fault := jarvis_fault(known.seats, hand.cards, columns, column_count(known.deck)):
                self._parser.fault(fault.kind, hand.key, fault.message)
            if any(None in exchange for exchange in known.exchanges_of(JARVIS)):
                message = say(
                    "{seat} knows the cards that it gave and received; name them", seat=JARVIS
                )
                self._parser.fault("unknown-cards", hand.key, message)
