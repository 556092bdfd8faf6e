"""The answers from which a deal is worked out after play: the tricks, then the cards left."""

from collections.abc import Sequence
from dataclasses import replace

from crew_solver.game import objections
from crew_solver.game.cards import Card, in_order
from crew_solver.game.deal_rules import due_sizes
from crew_solver.game.errors import InputError
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.reconstruction import PlayedCard, TableRecord
from crew_solver.game.setup import JARVIS
from crew_solver.game.trick import best_of
from crew_solver.interview.answers import bad_answer, columns_text, seat_named
from crew_solver.interview.interview import Interview
from crew_solver.wording import say


class TrickInterview:
    """Every method that takes a text raises `InputError` if that is no good."""

    def __init__(self, interview: Interview) -> None:
        self._card_parser = interview.card_parser
        self._known = Game(
            hands=dict.fromkeys(interview.seats, ()),
            mission=interview.data.get("mission"),
            challenge_deck="deck" in interview.data,
        )
        """Its hands are the cards left, as far as they have been given."""
        self._commander = interview.seats[0]
        self._played: list[PlayedCard] = []
        self._hand_texts: dict[str, str] = {}

    def commander(self, text: str) -> None:
        seat = seat_named(text, self._known.seats)
        if seat == JARVIS:
            raise bad_answer(say("JARVIS is never dealt R4"))
        self._commander = seat

    @property
    def trick_number(self) -> int:
        return len(self._played) // len(self._known.seats) + 1

    @property
    def turn(self) -> str:
        size = len(self._known.seats)
        if not self._played:
            return self._commander
        if len(self._played) % size:
            return self._known.neighbour(str(self._played[-1].seat))
        seat_of = dict(self._played[-size:])
        return str(seat_of[best_of(list(seat_of))])

    @property
    def on_the_table(self) -> list[Card]:
        finished = (self.trick_number - 1) * len(self._known.seats)
        return [each.card for each in self._played[finished:]]

    @property
    def all_played(self) -> bool:
        return len(self._known.deck) - len(self._played) <= self._spare_cards

    @property
    def awaits_draws(self) -> bool:
        has_draw = Rule.DRAW in self._known.all_rules
        return has_draw and self.trick_number > 1 and not self._known.draws

    def trick(self, text: str) -> bool:
        """All or part of the trick in progress. False for an empty answer, which ends the play."""
        game = self._known
        cards = self._card_parser.played_cards(text, game.seats)
        if not cards and not self._played:
            raise bad_answer(say("type the cards of trick 1, or undo to give the hands instead"))
        on_the_table = len(self._played) % len(game.seats) + len(cards)
        if on_the_table > len(game.seats):
            message = say(
                "trick {trick} has {count} cards, and should have {due}",
                trick=self.trick_number,
                count=on_the_table,
                due=len(game.seats),
            )
            raise bad_answer(message)
        self._check_unseen([each.card for each in cards])
        record = TableRecord(game, [*self._played, *cards])
        ordered = record.in_playing_order(self._commander)
        for card, seat in ordered[len(self._played) :]:
            self._check_player(record, card, str(seat), dict(cards)[card])
        _check_following(record, ordered)
        self._played = ordered
        return bool(cards)

    def draws(self, text: str) -> None:
        """The card that each seat lost, clockwise."""
        cards, seats = self._card_parser.cards(text), self._known.seats
        if len(cards) != len(seats):
            raise bad_answer(say("name one card for each of {seats}", seats=seats))
        self._check_unseen(cards)
        self._known = replace(self._known, draws=dict(zip(seats, cards, strict=True)))

    @property
    def card_left_over(self) -> Card | None:
        """The one card that three people have not played, once all tricks are over."""
        unseen = self._unseen_cards()
        return unseen[0] if self.all_played and unseen and JARVIS not in self._known.seats else None

    def holder_of_the_card_left_over(self, text: str) -> None:
        texts = {seat_named(text, self._known.seats): str(self.card_left_over)}
        self._game_with(texts)
        self._hand_texts = texts

    @property
    def seats_to_ask(self) -> list[str]:
        """All but the last person, who has what remains. JARVIS goes first."""
        if self.all_played:
            return []
        people = [seat for seat in self._known.seats if seat != JARVIS]
        return [seat for seat in self._known.seats if seat == JARVIS] + people[:-1]

    def cards_left(self, seat: str, text: str) -> None:
        mentions = self._card_parser.mentions(text)
        cards = tuple(mention.card for mention in mentions)
        self._check_unseen(cards)
        self._check_count(seat, len(cards))
        game = replace(self._known, hands={**self._known.hands, seat: cards})
        _check_following(TableRecord(game, self._played), self._played)
        texts = self._hand_texts | {seat: columns_text(mentions)}
        if seat == self.seats_to_ask[-1]:
            self._fitting_columns(texts)
        self._known, self._hand_texts = game, texts

    def columns_to_confirm(self) -> str | None:
        """Columns that fit the tricks, if the tricks do not show how JARVIS's cards lay."""
        return self._fitting_columns(self._hand_texts)

    def columns_as_dealt(self, text: str) -> None:
        """An empty answer takes the columns that were found to fit."""
        columns = columns_text(self._card_parser.mentions(text)) or self.columns_to_confirm()
        texts = self._hand_texts | {JARVIS: str(columns)}
        self._game_with(texts)
        self._hand_texts = texts

    def game(self) -> Game:
        """The deal and the play, with no mission and no tasks."""
        return self._game_with(self._hand_texts)

    @property
    def _spare_cards(self) -> int:
        return len(self._known.deck) % len(self._known.seats)

    def _game_with(self, hand_texts: dict[str, str]) -> Game:
        game = self._known
        return Game.from_dict(
            {
                "deck": "challenge" if game.challenge_deck else None,
                "seats": game.seats,
                "commander": self._commander,
                "hands": hand_texts or None,
                "rules": [Rule.DRAW] if game.draws else None,
                "draws": game.draws,
                "played": [{seat: card} for card, seat in self._played],
            }
        )

    def _fitting_columns(self, hand_texts: dict[str, str]) -> str | None:
        """Raises `InputError` for anything wrong with the game but unknown columns."""
        try:
            self._game_with(hand_texts)
        except InputError as error:
            fault = error.faults[0]
            named = [p.subject for p in fault.message.pieces() if isinstance(p.subject, Card)]
            if fault.kind != "unknown-columns" or not named:
                raise
            return " ".join(f"{a}/{b}" for a, b in zip(named[::2], named[1::2], strict=True))
        return None

    def _unseen_cards(self) -> tuple[Card, ...]:
        played = [each.card for each in self._played]
        return in_order(set(self._known.deck).difference(self._known.cards, played))

    def _check_unseen(self, cards: Sequence[Card]) -> None:
        played = [each.card for each in self._played]
        for index, card in enumerate(cards):
            if card not in self._known.deck:
                raise bad_answer(objections.not_in_the_deck(card))
            if card in cards[:index]:
                raise bad_answer(say("{card:code} is named twice", card=card))
            if card in played:
                trick = played.index(card) // len(self._known.seats) + 1
                raise bad_answer(
                    say("{card:code} was played in trick {trick}", card=card, trick=trick)
                )
            if card in self._known.cards:
                holder = self._known.dealt_to(card)
                raise bad_answer(objections.already_held(holder, card))

    def _check_player(self, record: TableRecord, card: Card, seat: str, named: str | None) -> None:
        if named and named != seat:
            raise bad_answer(objections.out_of_turn(self.trick_number, seat, named, card))
        if card is Card.R4 and record.dealt_to(card, seat) != self._commander:
            message = say(
                "in this order {seat} plays R4, but {commander} is the commander",
                seat=seat,
                commander=self._commander,
            )
            raise bad_answer(message)

    def _check_count(self, seat: str, count: int) -> None:
        game = self._known
        played = sum(each.seat == seat for each in self._played)
        due = due_sizes(game.deck, game.seats, {seat: played + count})[seat] - played
        if count != due:
            raise bad_answer(objections.wrong_hand_size(seat, count, due))


def _check_following(record: TableRecord, ordered: Sequence[PlayedCard]) -> None:
    if revoke := record.first_revoke(ordered):
        trick, seat, card = revoke
        message = say(
            "{seat} did not follow {suit} in trick {trick}, and so cannot have {card:code}",
            seat=seat,
            suit=card.suit,
            trick=trick,
            card=card,
        )
        raise bad_answer(message)
