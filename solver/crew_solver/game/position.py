"""Where the cards are at some point of a game, and which may be played next."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from random import Random

from crew_solver.game import objections
from crew_solver.game.cards import ROCKET, Card, in_order, of_suit
from crew_solver.game.errors import IllegalPlay
from crew_solver.game.logbook import Rule
from crew_solver.game.record import GameRecord
from crew_solver.game.setup import JARVIS
from crew_solver.game.trick import Trick, best_of, may_follow_with
from crew_solver.wording import Phrase


@lru_cache
def _left_neighbours(seats: tuple[str, ...]) -> Mapping[str, str]:
    return dict(zip(seats, (*seats[1:], seats[0]), strict=True))


class Position:
    """A game at some point of its play. It starts before trick 1, after any distress signal."""

    def __init__(self, game: GameRecord) -> None:
        self.seats = game.seats
        self.hands = {seat: list(hand) for seat, hand in game.hands.items()}
        """For JARVIS, the face-up cards."""
        self.face_down = dict(game.face_down)
        self.leader = self.turn = game.commander
        self.table: list[Card] = []
        """The cards of the trick in progress."""
        self.tricks: list[Trick] = []
        self.trick_of: dict[Card, int] = {}
        """For each card of a finished trick, that trick's number, from 1."""
        dealt = sum(map(len, self.hands.values())) + len(self.face_down)
        self.last_trick = dealt // len(self.seats)
        self.draw_ahead = Rule.DRAW in game.all_rules
        """The draw of mission 12 is still to come."""
        self.draws = game.draws if self.draw_ahead else None
        self._left_of = _left_neighbours(self.seats)
        if game.distress:
            for seat, card in game.distress.cards.items():
                if card.suit is ROCKET:
                    raise IllegalPlay(objections.passes_a_rocket(seat, card))
            self._pass_on(game.distress.cards, game.distress.direction.step)

    @classmethod
    def after(cls, game: GameRecord, cards: Iterable[Card]) -> "Position":
        position = cls(game)
        position.play_all(cards)
        return position

    def play_all(self, cards: Iterable[Card]) -> None:
        """Raises `IllegalPlay` at the first card that breaks a rule, which is not played."""
        hands, left_of, table = self.hands, self._left_of, self.table
        led = table[0].suit if table else None
        # Every line is refereed, so the common case is settled here, with no words prepared.
        for card in cards:
            seat = self.turn
            hand = hands[seat]
            if led is None:
                led, is_in_order = card.suit, len(self.tricks) < self.last_trick
            else:
                is_in_order = card.suit is led or may_follow_with(card, hand, led)
            if not is_in_order or self.draw_ahead:
                self._check(card)
            try:
                hand.remove(card)
            except ValueError:
                raise IllegalPlay(self._not_in_hand(card)) from None
            table.append(card)
            self.turn = seat = left_of[seat]
            if seat == self.leader:
                self._finish_the_trick()
                table, led = self.table, None

    def play_out(self, random: Random) -> None:
        """Go on with random legal cards, as far as there are any."""
        while legal := self.legal_cards():
            self.play(random.choice(legal))

    def copy(self) -> "Position":
        twin = object.__new__(Position)
        twin.__dict__.update(self.__dict__)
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
        """All the cards that a seat still has, including face-down ones."""
        return in_order([*self.hands[seat], *(self.face_down.values() if seat == JARVIS else ())])

    def holders(self) -> dict[Card, str]:
        return {card: seat for seat in self.seats for card in self.cards_of(seat)}

    def tricks_won(self, seat: str) -> int:
        won = 0
        for trick in self.tricks:
            if trick.winner == seat:
                won += 1
        return won

    def from_seat(self, seat: str) -> tuple[str, ...]:
        """The crew in playing order when this seat leads."""
        index = self.seats.index(seat)
        return self.seats[index:] + self.seats[:index]

    def seats_that_have_played(self) -> tuple[str, ...]:
        """To the trick in progress, in playing order."""
        return self.from_seat(self.leader)[: len(self.table)]

    def legal_cards(self) -> tuple[Card, ...]:
        if self.over or self.awaits_draws:
            return ()
        return in_order(
            card
            for card in self.hands[self.turn]
            if self._follows_suit(card) and self._keeps_the_draw_possible(card)
        )

    def play(self, card: Card) -> None:
        """Play the next card, or raise `IllegalPlay` and change nothing."""
        self.play_all((card,))

    def put_on_the_table(self, card: Card) -> None:
        """Play a card of the seat to move, whether or not the rules allow it."""
        self.hands[self.turn].remove(card)
        self.table.append(card)
        self.turn = self._left_of[self.turn]
        if self.turn == self.leader:
            self._finish_the_trick()

    def _check(self, card: Card) -> None:
        seat, trick = self.turn, len(self.tricks) + 1
        hand = self.hands[seat]
        if self.over:
            raise IllegalPlay(objections.after_the_final_trick(card))
        if self.awaits_draws:
            raise IllegalPlay(objections.draws_are_missing())
        if card not in hand:
            raise IllegalPlay(self._not_in_hand(card))
        if not self._follows_suit(card):
            of_the_led_suit = of_suit(hand, self.table[0].suit)
            raise IllegalPlay(objections.has_to_follow(trick, seat, card, of_the_led_suit))
        if self.draws and not self._keeps_the_draw_possible(card):
            raise IllegalPlay(objections.spoils_the_draw(seat, card, self.draws[seat]))

    def _not_in_hand(self, card: Card) -> Phrase:
        holder, is_face_down = self.holders().get(card), card in self.face_down.values()
        return objections.not_in_hand(len(self.tricks) + 1, self.turn, card, holder, is_face_down)

    def _follows_suit(self, card: Card) -> bool:
        return not self.table or may_follow_with(card, self.hands[self.turn], self.table[0].suit)

    def _keeps_the_draw_possible(self, card: Card) -> bool:
        """The card that the seat is to lose after trick 1 has to be in its hand then, face up."""
        if not (self.draw_ahead and self.draws):
            return True
        drawn = self.draws[self.turn]
        if drawn in self.hands[self.turn]:
            return card is not drawn
        return self.face_down.get(card) is drawn

    def _finish_the_trick(self) -> None:
        cards, seats, trick_of = tuple(self.table), self.seats, self.trick_of
        winner = seats[(seats.index(self.leader) + cards.index(best_of(cards))) % len(seats)]
        self.tricks.append(Trick(self.leader, cards, winner))
        number = len(self.tricks)
        for card in cards:
            trick_of[card] = number
        if self.face_down:
            for card in cards:
                if card in self.face_down:
                    self.hands[JARVIS].append(self.face_down.pop(card))
        self.table = []
        self.leader = self.turn = winner
        if self.draw_ahead and self.draws:
            self._pass_on(self.draws, 1)
            self.draw_ahead = False

    def _pass_on(self, cards: Mapping[str, Card], step: int) -> None:
        """Each seat gives its card to the seat `step` places clockwise, all at the same time.

        The card that JARVIS receives takes the place of the one that it gives.
        """
        for seat in self.seats:
            if cards[seat] not in self.hands[seat]:
                raise IllegalPlay(objections.cannot_give_up(seat, cards[seat]))
        for index, seat in enumerate(self.seats):
            given, received = cards[seat], cards[self.seats[(index - step) % len(self.seats)]]
            hand = self.hands[seat]
            hand[hand.index(given)] = received
            if seat == JARVIS and given in self.face_down:
                self.face_down[received] = self.face_down.pop(given)
