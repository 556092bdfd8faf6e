"""What is known of the cards at the start of a trick.

In the game's own position all is known. After a trick that a case describes only in part, such as
"pink is led", a seat may have played any of several cards. So a situation has bounds.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil

from crew_solver.game import goals
from crew_solver.game.cards import FULL_DECK, mask_of
from crew_solver.game.choices import Shares
from crew_solver.game.position import Position
from crew_solver.prover.facts import Aim
from crew_solver.prover.masks import ALL_SUITS, ROCKETS, SUIT, SUIT_OF, each, is_single
from crew_solver.prover.mission import Mission


@dataclass
class Situation:
    names: tuple[str, ...]
    mission: Mission
    trick: int
    """The number of the trick that starts now."""
    leaders: tuple[int, ...]
    """One of these seats leads it."""
    holder: list[int]
    may_hold: list[int]
    """For each seat, the cards that it may still have, face up or down."""
    holds: list[int]
    """The cards that it surely has, face up."""
    fewest: list[list[int]]
    """For each seat and suit, how many face-up cards it has at least."""
    most: list[list[int]]
    """How many cards it has at most, face up or down."""
    spare: list[int]
    """How many cards each seat has left over at the end."""
    fewest_won: list[int]
    most_won: list[int]
    late: int
    """The cards that may not be in a hand yet: face down, or still to be drawn."""
    cover_of: Mapping[int, int]
    draws: Mapping[int, int]
    """Each card that is drawn after this trick, with the seat that gets it."""

    @classmethod
    def at(
        cls, position: Position, wanted: Iterable[goals.Goal], open_shares: Sequence[Shares]
    ) -> "Situation":
        """For a position between two tricks."""
        names = position.seats
        holder = [-1] * len(FULL_DECK)
        for card, name in position.holders().items():
            holder[card.number] = names.index(name)
        draws = {}
        if position.draw_ahead and position.draws:
            for name, card in position.draws.items():
                draws[card.number] = (names.index(name) + 1) % len(names)
        final_holder = [draws.get(card, seat) for card, seat in enumerate(holder)]
        mission = Mission.of(wanted, position, final_holder)
        mission.open_shares = open_shares
        may_hold = [mask_of(position.cards_of(name)) for name in names]
        holds = [mask_of(position.hands[name]) for name in names]
        won = [position.tricks_won(name) for name in names]
        return cls(
            names=names,
            mission=mission,
            trick=len(position.tricks) + 1,
            leaders=(names.index(position.leader),),
            holder=holder,
            may_hold=may_hold,
            holds=holds,
            fewest=[_lengths(cards) for cards in holds],
            most=[_lengths(cards) for cards in may_hold],
            spare=[cards.bit_count() - position.tricks_left for cards in may_hold],
            fewest_won=won,
            most_won=won,
            late=mask_of(position.face_down.values()),
            cover_of={card.number: cover.number for cover, card in position.face_down.items()},
            draws=draws,
        )

    @property
    def seats(self) -> range:
        return self.mission.seats

    @property
    def tricks_left(self) -> int:
        return self.mission.last_trick - self.trick + 1

    def aim(self, card: int, taker: int) -> Aim:
        return Aim(FULL_DECK[card], self.names[self.holder[card]], self.names[taker])

    def named(self, seats: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.names[seat] for seat in seats)

    def most_rounds(self, suit: int, never_played: int = 0) -> int:
        """The longest holding, and one more for each card that comes late."""
        early = SUIT[suit] & ~self.late
        longest = max(
            min(self.most[seat][suit], (self.may_hold[seat] & early).bit_count())
            for seat in self.seats
        )
        late = self.late & SUIT[suit] & ~never_played
        return min(longest + late.bit_count(), self.tricks_left)

    def most_discards(self, seat: int, suit: int, rounds: Sequence[int]) -> int:
        """Of its cards of one suit, if each other suit goes round as often as `rounds` says."""
        lengths = self.fewest[seat]
        return sum(max(0, rounds[led] - lengths[led]) for led in ALL_SUITS if led != suit)

    def may_have_more(self, seat: int, suit: int) -> bool:
        """Than `fewest` says, leaving aside the cards that come late."""
        late = self.may_hold[seat] & self.late & SUIT[suit]
        return self.most[seat][suit] - late.bit_count() > self.fewest[seat][suit]

    def _covered(self, seat: int) -> int:
        """The seat's cards that surely still lie face down."""
        cards = 0
        for card in each(self.may_hold[seat] & self.late):
            if card in self.cover_of and self.holds[seat] >> self.cover_of[card] & 1:
                cards |= 1 << card
        return cards

    def within_reach(self, seat: int) -> int:
        """The cards that the seat may have face up now."""
        return self.may_hold[seat] & ~self._covered(seat)

    def sure_rockets(self, seat: int) -> int:
        """Those that the seat surely has, face up or down."""
        return (self.holds[seat] | self._covered(seat)) & SUIT[ROCKETS]

    def may_be_left_over(self, seat: int, cards: int) -> int:
        """How many of them. A cover cannot be, since the card below it would be left over too."""
        for card in each(self._covered(seat)):
            cards &= ~(1 << self.cover_of[card])
        return self.spare[seat] if cards else 0

    def may_win_now(self, seat: int) -> bool:
        mission = self.mission
        if mission.owed_to(self.trick) not in (None, seat) or mission.is_barred(seat, self.trick):
            return False
        if mission.balance and self.fewest_won[seat] > min(self.most_won):
            return False
        return self.most_tricks(seat) > 0

    def most_tricks(self, seat: int) -> int:
        """How many more tricks the special rules let the seat win."""
        mission = self.mission
        tricks = range(self.trick, mission.last_trick + 1)
        most = len([trick for trick in tricks if not mission.is_barred(seat, trick)])
        if seat in mission.quotas:
            most = min(most, mission.quotas[seat] - self.fewest_won[seat])
        if mission.balance:
            most = min(most, ceil(mission.last_trick / len(self.seats)) - self.fewest_won[seat])
        return most

    def fewest_tricks(self, seat: int) -> int:
        """How many more tricks the special rules ask of the seat."""
        mission = self.mission
        tricks = range(self.trick, mission.last_trick + 1)
        fewest = len([trick for trick in tricks if mission.owed_to(trick) == seat])
        fewest = max(fewest, mission.quotas.get(seat, 0) - self.most_won[seat])
        if mission.balance:
            fewest = max(fewest, mission.last_trick // len(self.seats) - self.most_won[seat])
        return fewest

    def after_trick(
        self, played: Sequence[int], winners: Sequence[int], winning_cards: int
    ) -> "Situation":
        """Each seat has played one of its cards in `played`, and one of `winners` has won."""
        after = self._copy()
        any_played = 0
        for seat, cards in enumerate(played):
            after._take_one_of(seat, cards)
            any_played |= cards
        after.mission = self.mission.without(any_played)
        after.mission.groups = [
            (cards, needed - 1 if cards & winning_cards else needed)
            for cards, needed in self.mission.groups
        ]
        after.trick += 1
        after.leaders = tuple(winners)
        for seat in winners:
            after.most_won[seat] += 1
        if len(winners) == 1:
            after.fewest_won[winners[0]] += 1
        after._make_the_draws(have_happened=True)
        return after

    def with_draws_foreseen(self) -> "Situation":
        """A card that is to be drawn counts as one that comes late to the seat that gets it."""
        foreseen = self._copy()
        foreseen.cover_of = {
            card: cover
            for card, cover in self.cover_of.items()
            if card not in self.draws and cover not in self.draws
        }
        foreseen._make_the_draws(have_happened=False)
        return foreseen

    def _copy(self) -> "Situation":
        return replace(
            self,
            may_hold=list(self.may_hold),
            holds=list(self.holds),
            fewest=[list(row) for row in self.fewest],
            most=[list(row) for row in self.most],
            fewest_won=list(self.fewest_won),
            most_won=list(self.most_won),
        )

    def _take_one_of(self, seat: int, cards: int) -> None:
        fewest, most = self.fewest[seat], self.most[seat]
        suits = [suit for suit in ALL_SUITS if cards & SUIT[suit]]
        for suit in suits:
            fewest[suit] = max(0, fewest[suit] - 1)
        if len(suits) == 1:
            most[suits[0]] -= 1
        self.holds[seat] &= ~cards
        if is_single(cards):
            self.may_hold[seat] &= ~cards
            self.late &= ~cards
        for suit in suits:
            sure = self.holds[seat] & SUIT[suit]
            if most[suit] == sure.bit_count():
                self.may_hold[seat] &= sure | ~SUIT[suit]
        self.late &= sum(self.may_hold)
        for card in each(self.late & self.may_hold[seat]):
            if cards == 1 << self.cover_of[card]:
                self.late &= ~(1 << card)
                self.holds[seat] |= 1 << card
                fewest[SUIT_OF[card]] += 1

    def _make_the_draws(self, have_happened: bool) -> None:
        self.holder = list(self.holder)
        for card, seat in self.draws.items():
            giver, suit = self.holder[card], SUIT_OF[card]
            self.holder[card] = seat
            self.may_hold[giver] &= ~(1 << card)
            self.holds[giver] &= ~(1 << card)
            self.fewest[giver][suit] = max(0, self.fewest[giver][suit] - 1)
            self.most[giver][suit] -= 1
        for card, seat in self.draws.items():
            self.may_hold[seat] |= 1 << card
            self.most[seat][SUIT_OF[card]] += 1
            if have_happened:
                self.holds[seat] |= 1 << card
                self.fewest[seat][SUIT_OF[card]] += 1
            else:
                self.late |= 1 << card
        self.draws = {}


def _lengths(cards: int) -> list[int]:
    return [(cards & SUIT[suit]).bit_count() for suit in ALL_SUITS]
