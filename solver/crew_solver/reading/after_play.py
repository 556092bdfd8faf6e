"""Reads a game as the table has it after play, and says which line would settle any doubt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from crew_solver.game import objections
from crew_solver.game.cards import Card, in_order
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.reconstruction import PlayedCard, TableRecord, is_legally_played
from crew_solver.game.setup import JARVIS
from crew_solver.reading import record
from crew_solver.reading.deals import WrittenHand, describe_missing
from crew_solver.reading.faults import Place
from crew_solver.reading.parser import Parser
from crew_solver.reading.played import WrittenCard
from crew_solver.reading.tree import Node
from crew_solver.wording import Either, Phrase, say, say_count
from crew_solver.writing.yaml_text import yaml_value

_MOST_LAYOUTS_TO_TRY = 300
"""Of JARVIS's columns. Nearly all that are tried fit, and two are enough to leave a doubt."""


def hands_are_as_dealt(
    game: Game, hands: Sequence[WrittenHand], played: Sequence[WrittenCard]
) -> bool:
    """Whether the hands still hold the cards that were played, or are what is left.

    It goes by most of the cards, so that one mistyped card is reported as just that.
    """
    if not all(hand.is_written for hand in hands):
        return False
    if signal := game.distress:
        receivers = {
            card: game.neighbour(seat, signal.direction.step) for seat, card in signal.cards.items()
        }
        if all(card in game.cards_of(seat) for card, seat in receivers.items()):
            return False
    if not played:
        return True
    cards = {each.played.card for each in played}
    in_hands = set(game.cards) - game.exchanged_cards.keys()
    if cards <= in_hands:
        return True
    # JARVIS's columns may be as dealt beside the cards that the people have left.
    telling = cards - game.exchanged_cards.keys()
    if JARVIS in game.hands:
        telling -= set(game.cards_of(JARVIS))
    return 2 * len(telling & in_hands) > len(telling)


@dataclass
class AfterPlayReader:
    """Finds the one game that the hands and the tricks of a file can mean."""

    parser: Parser
    game: Game
    """With the hands as they are written."""
    hands: Sequence[WrittenHand]
    written: Sequence[WrittenCard]
    played_node: Node

    def __post_init__(self) -> None:
        self._record = TableRecord(self.game, [each.played for each in self.written])

    def with_tricks_in_order(self) -> Game:
        """For a game whose hands are as dealt, and have been checked."""
        ordered = self._record.in_playing_order(self.game.commander)
        self._check_players(ordered)
        self._warn_of_another_lead(ordered)
        return replace(self.game, played=tuple(each.card for each in ordered))

    def with_hands_as_dealt(self, commander: str | None) -> Game | None:
        """None if there is a fault. Otherwise the game is still to be checked like any other."""
        faults = len(self.parser.faults)
        self._check_what_is_written()
        if len(self.parser.faults) > faults:
            return None
        shown = self.game.leader or self._seat_shown_with_r4()
        leader = shown or commander
        candidates = [leader] if leader else self.game.seats
        games = [game for seat in candidates for game in self._fitting_games(seat)]
        as_written = tuple(each.played.card for each in self.written)
        games = [game for game in games if game.played == as_written] or games
        if len(games) == 1:
            self._warn_of_another_lead(self._record.in_playing_order(games[0].commander))
            return games[0]
        if not leader and len({game.commander for game in games}) != 1:
            if not record.blames_a_line(self.parser, self.played_node, len(self.written)):
                self._ask_for_the_commander(games)
        elif games:
            self._ask_for_a_hand(games)
        elif leader and (shown or not self._blames_the_commander(leader)):
            return self._nearest_game(leader)
        return None

    def _blames_the_commander(self, stated: str) -> bool:
        """Reports a stated commander with which the tricks do not fit, if they do with another."""
        others = [seat for seat in self.game.seats if any(self._fitting_games(seat))]
        if others:
            message = say(
                "these tricks cannot have been played if {seat} was dealt R4 and led first; "
                "they can if it was {others}",
                seat=stated,
                others=Either(others),
            )
            self.parser.fault("commander", self.parser.keys["commander"], message)
        return bool(others)

    def _check_what_is_written(self) -> None:
        """The faults that do not depend on who played what."""
        game, parser = self.game, self.parser
        if Rule.DRAW in game.all_rules and not game.draws and len(self.written) > len(game.seats):
            message = objections.draws_are_missing()
            parser.fault("illegal-card", self.written[len(game.seats)].where, message)
        self._check_for_doubles()
        unwritten = [hand for hand in self.hands if not hand.is_written or hand.is_rest]
        unseen = self._unseen_cards()
        if parser.faults or len(unwritten) < 2 or len(unseen) <= len(game.deck) % len(game.seats):
            return
        if not record.blames_a_line(parser, self.played_node, len(self.written)):
            message = say_count(
                "{count} card was not played; add `hands:` with the cards that {seats} have left",
                "{count} cards were not played; add `hands:` with the cards that {seats} have left",
                len(unseen),
                seats=[hand.seat for hand in unwritten],
            )
            parser.fault("missing", parser.keys["hands"], message)

    def _check_for_doubles(self) -> None:
        game, size = self.game, len(self.game.seats)
        full_hand = len(game.deck) // size
        left_with = {
            card: hand.seat
            for hand in self.hands
            for card in hand.cards
            if len(hand.cards) < full_hand and not game.leader
        }
        played_in: dict[Card, int] = {}
        for index, ((card, _), where) in enumerate(self.written):
            if card in played_in:
                message = objections.played_twice(card, played_in[card])
            elif card in left_with:
                message = say(
                    "{card:code} is played here, but is also among the cards that {seat} has left",
                    card=card,
                    seat=left_with[card],
                )
            else:
                played_in[card] = index // size + 1
                continue
            missing = self._unseen_cards()
            if 0 < len(missing) < size:
                message = say("{one}; {other}", one=message, other=describe_missing(missing))
            self.parser.fault("dealt-twice", where, message)

    def _unseen_cards(self) -> tuple[Card, ...]:
        if self.game.leader:
            return ()
        played = [each.played.card for each in self.written]
        seen = {*self.game.cards, *self.game.exchanged_cards, *played}
        return in_order(set(self.game.deck) - seen)

    def _seat_shown_with_r4(self) -> str | None:
        seen = [PlayedCard(card, hand.seat) for hand in self.hands for card in hand.cards]
        for card, seat in (*seen, *self._record.played):
            if card is Card.R4 and seat:
                return self._record.dealt_to(card, seat)
        return None

    def _deals(self, ordered: Sequence[PlayedCard]) -> Iterator[dict[str, list[Card]]]:
        """The cards that the file does not name go to a seat whose hand it does not give."""
        dealt, unseen = self._record.dealt_cards(ordered), self._unseen_cards()
        takers = [hand.seat for hand in self.hands if hand.is_rest or not hand.is_written]
        if not unseen or not takers:
            yield dealt
            return
        for taker in takers:
            whole = {seat: list(cards) for seat, cards in dealt.items()}
            for card in unseen:
                whole[self._record.dealt_to(card, taker)].append(card)
            yield whole

    def _fitting_games(self, leader: str) -> Iterator[Game]:
        """For each deal that fits, at most two layouts of JARVIS's columns."""
        ordered = self._record.in_playing_order(leader)
        if self._misnamed_card(ordered):
            return
        for dealt in self._deals(ordered):
            sizes = [len(cards) for cards in dealt.values()]
            if max(sizes) - min(sizes) <= 1 and (self.game.leader or Card.R4 in dealt[leader]):
                games = islice(self._record.games(ordered, dealt), _MOST_LAYOUTS_TO_TRY)
                yield from islice(filter(is_legally_played, games), 2)

    def _nearest_game(self, leader: str) -> Game | None:
        """No game fits. The usual checks will say what is wrong with this one."""
        parser, ordered = self.parser, self._record.in_playing_order(leader)
        if record.blames_a_line(parser, self.played_node, len(ordered)):
            return None
        deals = list(self._deals(ordered))
        dealt = next((deal for deal in deals if Card.R4 in deal[leader]), deals[0])
        self._check_players(ordered)
        if not parser.faults:
            self._check_the_commanders_rocket(leader, ordered)
        if parser.faults:
            return None
        games = list(islice(self._record.games(ordered, dealt), 2))
        if len(games) == 1:
            return games[0]
        if any(len(cards) < len(self.game.deck) // len(dealt) for cards in dealt.values()):
            hands = {seat: tuple(cards) for seat, cards in dealt.items()}
            return replace(self.game, hands=hands, face_down={})
        self._ask_for_the_columns(None)
        return None

    def _misnamed_card(self, ordered: Sequence[PlayedCard]) -> tuple[int, WrittenCard] | None:
        """The first card whose named player is not in turn, with its index in `ordered`."""
        named = {each.played.card: each for each in self.written if each.played.seat}
        for index, (card, seat) in enumerate(ordered):
            if card in named and named[card].played.seat != seat:
                return index, named[card]
        return None

    def _check_players(self, ordered: Sequence[PlayedCard]) -> None:
        found = self._misnamed_card(ordered)
        if not found:
            return
        index, ((card, named), where) = found
        if not record.blames_a_line(self.parser, self.played_node, index):
            trick = index // len(self.game.seats) + 1
            message = objections.out_of_turn(trick, ordered[index].seat, named, card)
            self.parser.fault("illegal-card", where, message)

    def _check_the_commanders_rocket(self, leader: str, ordered: Sequence[PlayedCard]) -> None:
        for index, (card, seat) in enumerate(ordered):
            if card is not Card.R4 or not seat or self.game.leader:
                continue
            if self._record.dealt_to(card, seat) != leader:
                message = say(
                    "if {commander} is the commander and each trick starts with its lead, "
                    "it is {seat} who plays R4 in trick {trick}; check the order of the cards",
                    commander=leader,
                    seat=seat,
                    trick=index // len(self.game.seats) + 1,
                )
                self.parser.fault("commander", self._where(card), message)

    def _warn_of_another_lead(self, ordered: Sequence[PlayedCard]) -> None:
        """A trick written clockwise from the wrong seat may really have been led by it."""
        seats = self.game.seats
        for start in range(0, len(ordered), len(seats)):
            trick = ordered[start : start + len(seats)]
            first = self.written[start].played.card
            first_seat = next(seat for card, seat in trick if card is first)
            if first.suit is not trick[0].card.suit and first_seat != seats[0]:
                message = say(
                    "trick {trick} starts with {card:code} here, but {seat} has the lead, "
                    "so it is read as led with {lead:code}",
                    trick=start // len(seats) + 1,
                    card=first,
                    seat=trick[0].seat,
                    lead=trick[0].card,
                )
                self.parser.warn("trick-order", self._where(first), message)

    def _ask_for_the_commander(self, games: Sequence[Game]) -> None:
        seats = list(dict.fromkeys(game.commander for game in games)) or self.game.seats
        message = say(
            "nothing shows who was dealt R4 and led first; "
            "add a line `commander: NAME` with {seats}",
            seats=Either(seats),
        )
        self.parser.fault("ambiguous", self.parser.keys["played"], message)

    def _ask_for_a_hand(self, games: Sequence[Game]) -> None:
        unseen = self._unseen_cards()
        holders = Counter(game.dealt_to(card) for game in games for card in unseen[:1])
        if len(holders) < 2:
            self._ask_for_the_columns(games[0])
            return
        message = say(
            "nothing shows whether {seats} has {card:code} left; "
            "say which in a line like `hands: {{{seat}: {card:code}}}`",
            seats=Either(holders),
            card=unseen[0],
            seat=yaml_value(next(iter(holders))),
        )
        self.parser.fault("ambiguous", self.parser.keys["hands"], message)

    def _ask_for_the_columns(self, example: Game | None) -> None:
        message: Phrase = say(
            "the tricks do not show which of JARVIS's cards lay on which; "
            "under `hands:`, give its columns as dealt"
        )
        if example:
            columns = [
                say("{cover:code}/{card:code}", cover=cover, card=example.face_down[cover])
                if cover in example.face_down
                else say("{card:code}", card=cover)
                for cover in example.hands[JARVIS]
            ]
            message = say(
                "{message} (these would fit: `JARVIS: {columns:run}`)",
                message=message,
                columns=columns,
            )
        jarvis = next(hand for hand in self.hands if hand.seat == JARVIS)
        self.parser.fault("unknown-columns", jarvis.key, message)

    def _where(self, card: Card) -> Node | Place:
        return next(each.where for each in self.written if each.played.card is card)
