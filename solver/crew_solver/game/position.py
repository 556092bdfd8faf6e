"""The cards on and around the table, and the rules of a trick."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from crew_solver.game.cards import ROCKET, Card, in_order, of_suit
from crew_solver.game.game import JARVIS, Game
from crew_solver.game.logbook import Rule
from crew_solver.wording import Either, Phrase, say


class Trick(NamedTuple):
    leader: str
    cards: tuple[Card, ...]
    """In playing order."""
    winner: str

    @property
    def winning_card(self) -> Card:
        return best_of(self.cards)


def best_of(cards: Iterable[Card]) -> Card:
    """The highest rocket, or else the highest card of the led suit."""
    best, *others = cards
    for card in others:
        if card.beats(best):
            best = card
    return best


@dataclass
class Foul(Exception):
    """Something that the rules do not allow."""

    why: Phrase

    def __str__(self) -> str:
        return str(self.why)


class Position:
    """A game at some point of its play. It starts before trick 1, after any distress signal."""

    def __init__(self, game: Game) -> None:
        self.seats = game.seats
        self.hands = {seat: list(hand) for seat, hand in game.hands.items()}
        self.face_down = dict(game.face_down)
        self.leader = self.turn = game.commander
        self.table: list[Card] = []
        self.tricks: list[Trick] = []
        self.trick_of: dict[Card, int] = {}
        """For each card of a finished trick, that trick's number, from 1."""
        dealt = sum(map(len, self.hands.values())) + len(self.face_down)
        self.last_trick = dealt // len(self.seats)
        self.draw_ahead = Rule.DRAW in game.all_rules
        self.draws = game.draws if self.draw_ahead else None
        self._left_of = dict(zip(self.seats, self.seats[1:] + self.seats[:1], strict=True))
        if game.distress:
            for seat, card in game.distress.cards.items():
                if card.suit is ROCKET:
                    raise Foul(
                        say(
                            "{seat} passes {card:code}, but no rocket may be passed",
                            seat=seat,
                            card=card,
                        )
                    )
            self._pass_on(game.distress.cards, game.distress.direction.step)

    @classmethod
    def after(cls, game: Game, cards: Iterable[Card]) -> "Position":
        position = cls(game)
        for card in cards:
            position.play(card)
        return position

    def play_out(self, random: Random) -> None:
        """Go on with random legal cards, as far as there are any."""
        while legal := self.legal_cards():
            self.play(random.choice(legal))

    def copy(self) -> "Position":
        twin = copy(self)
        twin.hands = {seat: list(hand) for seat, hand in self.hands.items()}
        twin.face_down, twin.trick_of = dict(self.face_down), dict(self.trick_of)
        twin.table, twin.tricks = list(self.table), list(self.tricks)
        return twin

    @property
    def over(self) -> bool:
        return len(self.tricks) == self.last_trick

    @property
    def tricks_left(self) -> int:
        return self.last_trick - len(self.tricks)

    @property
    def awaits_draws(self) -> bool:
        """Trick 1 is over, and play cannot go on until somebody says what was drawn."""
        return self.draw_ahead and bool(self.tricks)

    def cards_of(self, seat: str) -> tuple[Card, ...]:
        """All that a seat still has, face down too."""
        return in_order([*self.hands[seat], *(self.face_down.values() if seat == JARVIS else ())])

    def holders(self) -> dict[Card, str]:
        return {card: seat for seat in self.seats for card in self.cards_of(seat)}

    def tricks_won(self, seat: str) -> int:
        return sum(trick.winner == seat for trick in self.tricks)

    def from_seat(self, seat: str) -> tuple[str, ...]:
        """The crew in playing order when this seat leads."""
        index = self.seats.index(seat)
        return self.seats[index:] + self.seats[:index]

    def legal_cards(self) -> tuple[Card, ...]:
        if self.over or self.awaits_draws:
            return ()
        return in_order(card for card in self.hands[self.turn] if not self._objection(card))

    def play(self, card: Card) -> None:
        """Play the next card, or raise `Foul` and change nothing."""
        seat, table = self.turn, self.table
        hand = self.hands[seat]
        plainly_legal = (
            (card.suit is table[0].suit if table else len(self.tricks) < self.last_trick)
            and card in hand
            and not self.draw_ahead
        )
        if not plainly_legal and (why := self._objection(card)):
            raise Foul(why)
        hand.remove(card)
        table.append(card)
        self.turn = self._left_of[seat]
        if self.turn == self.leader:
            self._collect()

    def _objection(self, card: Card) -> Phrase | None:
        seat, trick = self.turn, len(self.tricks) + 1
        hand = self.hands[seat]
        if self.over:
            return say("{card:code} comes after the final trick", card=card)
        if self.awaits_draws:
            return say("from trick 2 on, `draws` must say which card each seat lost")
        if card not in hand:
            return self._why_not_in_hand(card)
        if self.table and card.suit is not (led := self.table[0].suit):
            for held in hand:
                if held.suit is led:
                    return say(
                        "trick {trick}: {seat} plays {card:code}, "
                        "but has to follow {suit} with {cards:code}",
                        trick=trick,
                        seat=seat,
                        card=card,
                        suit=led,
                        cards=Either(of_suit(hand, led)),
                    )
        if self.draw_ahead and self.draws:
            drawn = self.draws[seat]
            if drawn is card or (drawn not in hand and self.face_down.get(card) is not drawn):
                return say(
                    "trick 1: {seat} cannot play {card:code}, "
                    "because {drawn:code} is drawn from it after this trick",
                    seat=seat,
                    card=card,
                    drawn=drawn,
                )
        return None

    def _why_not_in_hand(self, card: Card) -> Phrase:
        if card in self.face_down.values():
            where = say("is still face down")
        elif holder := self.holders().get(card):
            where = say("is in {seat}'s hand", seat=holder)
        else:
            where = say("is no longer in play")
        return say(
            "trick {trick}: it is {seat}'s turn, but {card:code} {where}",
            trick=len(self.tricks) + 1,
            seat=self.turn,
            card=card,
            where=where,
        )

    def _collect(self) -> None:
        cards = tuple(self.table)
        seats = self.seats
        winner = seats[(seats.index(self.leader) + cards.index(best_of(cards))) % len(seats)]
        self.tricks.append(Trick(self.leader, cards, winner))
        self.trick_of.update(dict.fromkeys(cards, len(self.tricks)))
        for card in cards if self.face_down else ():
            if card in self.face_down:
                self.hands[JARVIS].append(self.face_down.pop(card))
        self.table = []
        self.leader = self.turn = winner
        if self.draw_ahead and self.draws:
            self._pass_on(self.draws, 1)
            self.draw_ahead = False

    def _pass_on(self, cards: Mapping[str, Card], step: int) -> None:
        """All at once. The card that JARVIS receives takes the place of the one it gives."""
        for seat in self.seats:
            if cards[seat] not in self.hands[seat]:
                raise Foul(
                    say("{seat} has no {card:code} in hand to give up", seat=seat, card=cards[seat])
                )
        for index, seat in enumerate(self.seats):
            given, received = cards[seat], cards[self.seats[(index - step) % len(self.seats)]]
            hand = self.hands[seat]
            hand[hand.index(given)] = received
            if seat == JARVIS and given in self.face_down:
                self.face_down[received] = self.face_down.pop(given)
