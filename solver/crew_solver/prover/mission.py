"""What is still to be done, in the prover's terms. Leaving a goal out is always sound."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import assert_never

from crew_solver.game import goals
from crew_solver.game.cards import mask_of
from crew_solver.game.choices import Shares
from crew_solver.game.position import Position
from crew_solver.prover.masks import each


@dataclass
class Mission:
    seats: range
    last_trick: int
    takers: dict[int, int] = field(default_factory=dict)
    """Each card that has to be won, with the seat that has to win its trick."""
    open_tasks: int = 0
    open_shares: Sequence[Shares] = ()
    must_win: int = 0
    never_win: int = 0
    last_only: int = 0
    order: list[tuple[int, int]] = field(default_factory=list)
    groups: list[tuple[int, int]] = field(default_factory=list)
    """Sets of cards, each with how many of them have to win a trick."""
    fixed_tricks: list[tuple[int, goals.WinsTricks]] = field(default_factory=list)
    quotas: dict[int, int] = field(default_factory=dict)
    no_rocket: set[int] = field(default_factory=set)
    balance: bool = False

    @classmethod
    def of(
        cls, wanted: Iterable[goals.Goal], position: Position, holder: Sequence[int]
    ) -> "Mission":
        mission = cls(range(len(position.seats)), position.last_trick)
        for goal in wanted:
            mission._add(goal, position, holder)
        return mission

    def _add(self, goal: goals.Goal, position: Position, holder: Sequence[int]) -> None:
        seat_number = position.seats.index
        match goal:
            case goals.Take(card, None):
                self.open_tasks |= 1 << card.number
            case goals.Take(card, seat):
                self.takers.setdefault(card.number, seat_number(seat))
            case goals.NoLater(early, late):
                self.order.append((early.number, late.number))
            case goals.CardsWin(cards):
                left = mask_of(cards) & mask_of(position.holders())
                if goal.still_needed(position) < left.bit_count():
                    self.groups.append((left, goal.still_needed(position)))
                    return
                for card_number in each(left):
                    if (
                        self.takers.setdefault(card_number, holder[card_number])
                        == holder[card_number]
                    ):
                        self.must_win |= 1 << card_number
            case goals.NeverWins(card):
                self.never_win |= 1 << card.number
            case goals.InLastTrick(card):
                self.last_only |= 1 << card.number
            case goals.WinsTricks(seat):
                self.fixed_tricks.append((seat_number(seat), goal))
            case goals.TrickCount(seat, count):
                self.quotas[seat_number(seat)] = count
            case goals.NoRocketWin(seat):
                self.no_rocket.add(seat_number(seat))
            case goals.Balance():
                self.balance = True
            case _:
                assert_never(goal)

    @property
    def to_be_won(self) -> int:
        return self.open_tasks | sum(1 << card for card in self.takers)

    def tasks_of_others(self, seat: int) -> int:
        return sum(1 << card for card, taker in self.takers.items() if taker != seat)

    def owed_to(self, trick: int) -> int | None:
        """The seat that has to win this trick, if there is one."""
        for seat, goal in self.fixed_tricks:
            if goal.must_win(trick, self.last_trick):
                return seat
        return None

    def is_barred(self, seat: int, trick: int) -> bool:
        return any(
            seat == limited and goal.only and not goal.must_win(trick, self.last_trick)
            for limited, goal in self.fixed_tricks
        )

    def without(self, cards: int) -> "Mission":
        """For when these cards have been won, or may have been."""
        return replace(
            self,
            takers={card: seat for card, seat in self.takers.items() if not cards >> card & 1},
            open_tasks=self.open_tasks & ~cards,
            open_shares=(),
            must_win=self.must_win & ~cards,
            last_only=self.last_only & ~cards,
            order=[(a, b) for a, b in self.order if not cards & (1 << a | 1 << b)],
        )

    def with_owner(self, card: int, seat: int) -> "Mission":
        shares = [
            (*each_share[:seat], each_share[seat] - 1, *each_share[seat + 1 :])
            for each_share in self.open_shares
            if each_share[seat]
        ]
        return replace(
            self,
            takers={card: seat} | self.takers,
            open_tasks=self.open_tasks & ~(1 << card),
            open_shares=shares,
        )
