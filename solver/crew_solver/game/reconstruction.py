"""Working back to the deal from what a table has after play: the tricks and the cards left."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from crew_solver.game.cards import Card, Suit, in_order
from crew_solver.game.errors import IllegalPlay
from crew_solver.game.game import Game
from crew_solver.game.position import Position
from crew_solver.game.setup import JARVIS
from crew_solver.game.trick import best_of


class PlayedCard(NamedTuple):
    card: Card
    seat: str | None = None
    """Who played it, if that is known."""


@dataclass(frozen=True)
class TableRecord:
    """What is known of a game after some play."""

    game: Game
    """Each of its hands is either as dealt or what is left. Its `played` is not used."""
    played: Sequence[PlayedCard]
    """Trick by trick. A trick is in playing order, unless all its cards' holders are known."""

    def in_playing_order(self, first_leader: str) -> list[PlayedCard]:
        """Each card with the seat whose turn it is. Nothing here checks that it may be played."""
        seats, leader = self.game.seats, first_leader
        ordered: list[PlayedCard] = []
        for start in range(0, len(self.played), len(seats)):
            trick = self.played[start : start + len(seats)]
            in_turn = [self.game.neighbour(leader, step) for step in range(len(trick))]
            card_of = {
                seat or self._holder(card, after_the_draw=start > 0): card for card, seat in trick
            }
            if card_of.keys() == set(in_turn):
                cards = [card_of[seat] for seat in in_turn]
            else:
                cards = [each.card for each in trick]
            ordered += map(PlayedCard, cards, in_turn)
            leader = in_turn[cards.index(best_of(cards))]
        return ordered

    def dealt_to(self, card: Card, seat: str) -> str:
        """Who was dealt a card that is found with this seat, perhaps passed or drawn."""
        game = self.game
        if game.draws and game.draws.get(game.neighbour(seat, -1)) is card:
            seat = game.neighbour(seat, -1)
        if game.distress:
            giver = game.neighbour(seat, -game.distress.direction.step)
            if game.distress.cards.get(giver) is card:
                seat = giver
        return seat

    def dealt_cards(self, ordered: Sequence[PlayedCard]) -> dict[str, list[Card]]:
        """Each seat's cards in the deal, as far as the game and these tricks show them."""
        found = self.game.exchanged_cards
        found |= {card: seat for card, seat in ordered if seat}
        found |= {card: seat for seat in self.game.seats for card in self.game.cards_of(seat)}
        dealt: dict[str, list[Card]] = {seat: [] for seat in self.game.seats}
        for card, seat in found.items():
            dealt[self.dealt_to(card, seat)].append(card)
        return dealt

    def first_revoke(self, ordered: Sequence[PlayedCard]) -> tuple[int, str, Card] | None:
        """A trick in which a person did not follow suit, with a card that they could have played.

        This needs no whole deal, so a record can be checked while it is being made.
        """
        game, size = self.game, len(self.game.seats)
        left = [PlayedCard(card, seat) for seat in game.seats for card in game.hands[seat]]
        drawn = (game.draws or {}).values()
        for index, (card, seat) in enumerate(ordered):
            trick, led = index // size + 1, ordered[index - index % size].card.suit
            if card.suit is led or seat == JARVIS:
                continue
            for held, holder in (*ordered[index:], *left):
                if (
                    holder
                    and holder == seat
                    and held.suit is led
                    and (trick > 1 or held not in drawn)
                ):
                    return trick, holder, held
        return None

    def games(
        self, ordered: Sequence[PlayedCard], dealt: Mapping[str, Sequence[Card]]
    ) -> Iterator[Game]:
        """The game with these hands, once for each way in which JARVIS's cards may have lain."""
        hands = {seat: in_order(cards) for seat, cards in dealt.items()}
        game = replace(self.game, hands=hands, played=tuple(each.card for each in ordered))
        if JARVIS not in hands:
            yield game
            return
        for columns in _ColumnFinder(self, ordered, hands[JARVIS]).layouts():
            face_down = {cover: under for cover, under in columns.items() if under}
            yield replace(game, hands=hands | {JARVIS: tuple(columns)}, face_down=face_down)

    def _holder(self, card: Card, after_the_draw: bool) -> str | None:
        """Who plays a card that one of the hands holds."""
        game = self.game
        written = next((seat for seat in game.seats if card in game.cards_of(seat)), None)
        if written is None:
            return None
        seat = self.dealt_to(card, written)
        if game.distress and game.distress.cards.get(seat) is card:
            seat = game.neighbour(seat, game.distress.direction.step)
        if after_the_draw and game.draws and game.draws.get(seat) is card:
            seat = game.neighbour(seat)
        return seat


def is_legally_played(game: Game) -> bool:
    try:
        Position.after(game, game.played)
    except IllegalPlay:
        return False
    return True


Columns = dict[Card, Card | None]
"""JARVIS's face-up cards as dealt, each with the card under it."""


class _ColumnFinder:
    """Finds which of JARVIS's cards may have covered which.

    A card that JARVIS received took the place of the one that it gave, so each card here is named
    after the one that was dealt to its place.
    """

    def __init__(
        self, record: TableRecord, ordered: Sequence[PlayedCard], dealt: Sequence[Card]
    ) -> None:
        game = record.game
        self._game = game
        self._played_in: dict[Card, int] = {}
        """The trick in which JARVIS played each card."""
        self._hidden_in: dict[Card, int] = {}
        """The last trick in which JARVIS would have had to follow with a card, and did not."""
        self._read_the_tricks(ordered, dealt)
        self._face_up_after: dict[Card, int] = {}
        """The trick after which JARVIS gave a card away, and so had it face up. 0 is the deal."""
        if game.draws:
            self._face_up_after[self._place_of(game.draws[JARVIS], after_the_draw=False)] = 1
        if game.distress:
            self._face_up_after[game.distress.cards[JARVIS]] = 0
        self._whole_columns = self._columns_still_whole(ordered)
        placed = {*self._whole_columns, *self._whole_columns.values()}
        unplayed = [card for card in dealt if card not in self._played_in]
        self._loose = [card for card in (*self._played_in, *unplayed) if card not in placed]

    def layouts(self) -> Iterator[Columns]:
        for columns in self._pairings(self._loose):
            yield self._whole_columns | columns

    def _columns_still_whole(self, ordered: Sequence[PlayedCard]) -> Columns:
        """The columns that the hands give, and in an endgame also their played single cards."""
        game = self._game
        played = {each.card for each in ordered if each.seat == JARVIS}
        as_dealt = len(game.cards_of(JARVIS)) >= len(game.deck) / 3
        after_the_draw = not as_dealt and len(ordered) >= len(game.seats)
        return {
            self._place_of(card, after_the_draw): game.face_down.get(card)
            for card in game.hands[JARVIS]
            if card in game.face_down or card in played
        }

    def _read_the_tricks(self, ordered: Sequence[PlayedCard], dealt: Sequence[Card]) -> None:
        size = len(self._game.seats)
        last_not_followed: dict[Suit, int] = {}
        for index, (card, seat) in enumerate(ordered):
            if seat == JARVIS:
                trick, led = index // size + 1, ordered[index - index % size].card.suit
                place = self._place_of(card, after_the_draw=trick > 1)
                self._played_in[place] = trick
                if place is card and card.suit in last_not_followed:
                    self._hidden_in[place] = last_not_followed[card.suit]
                if card.suit is not led:
                    last_not_followed[led] = trick
        for card in dealt:
            is_kept = card not in self._played_in and card not in self._game.exchanged_cards
            if is_kept and card.suit in last_not_followed:
                self._hidden_in[card] = last_not_followed[card.suit]

    def _place_of(self, card: Card, after_the_draw: bool) -> Card:
        game = self._game
        if after_the_draw and game.draws and game.draws[game.neighbour(JARVIS, -1)] is card:
            card = game.draws[JARVIS]
        if game.distress:
            giver = game.neighbour(JARVIS, -game.distress.direction.step)
            if game.distress.cards[giver] is card:
                card = game.distress.cards[JARVIS]
        return card

    def _pairings(self, cards: Sequence[Card]) -> Iterator[Columns]:
        """The cards are in the order played, so the first of them was dealt face up."""
        if not cards:
            yield {}
            return
        cover, *others = cards
        if cover in self._hidden_in:
            return
        if self._game.leader:  # In an endgame a column may be down to one card.
            for rest in self._pairings(others):
                yield {cover: None} | rest
        if cover not in self._played_in:
            return
        turned_up = self._played_in[cover]
        for under in others:
            earliest, latest = self._hidden_in.get(under, 0), self._face_up_after.get(under, inf)
            if earliest <= turned_up <= latest:
                for rest in self._pairings([card for card in others if card is not under]):
                    yield {cover: under} | rest
