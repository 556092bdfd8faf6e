"""The goals, as constraints."""

from typing import assert_never

from crew_solver.engines.model.formula import FALSE, TRUE, Literal
from crew_solver.engines.model.variables import ByRound, Play
from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, Card, of_suit


class GoalConstraints:
    """Each goal holds `when` its variant is the chosen one."""

    def __init__(self, play: Play) -> None:
        self.play, self.formula = play, play.formula
        self.owners: dict[Card, list[Literal]] = {}
        """For each task with no owner, which seat takes it."""
        self._openings: dict[int, ByRound] = {}
        self._fallen_by: dict[Card, ByRound] = {}

        variants = play.problem.variants
        self.chosen = self.formula.one_of(len(variants))
        asked_by: dict[goals.Goal, list[Literal]] = {}
        for variant, chosen in zip(variants, self.chosen, strict=True):
            for goal in dict.fromkeys(variant.goals):
                asked_by.setdefault(goal, []).append(chosen)
        for goal, chosen_ones in asked_by.items():
            always = len(chosen_ones) == len(variants)
            self.require(goal, TRUE if always else self.formula.which_of(chosen_ones))
        self._share_out()

    def require(self, goal: goals.Goal, when: Literal) -> None:
        play, formula = self.play, self.formula
        within = play.problem.within
        in_time = self.opening(play.position.last_trick if within is None else within)
        match goal:
            case goals.Take():
                self._take(goal, when)
                self._only_in(play.falls(goal.card), in_time, when)
            case goals.NoLater():
                by, late = self.fallen_by(goal.early), play.falls(goal.late)
                formula.either_each((~when, ~late[r], by[r]) for r in play.rounds)
            case goals.CardsWin():
                wins = [
                    formula.any_of(
                        formula.all_of(row[r], in_time[r])
                        for row in (w[card] for w in play.wins_with.values() if card in w)
                        for r in play.rounds
                    )
                    for card in goal.cards
                ]
                formula.count(wins, goal.still_needed(play.position), len(goal.cards), when=when)
            case goals.NeverWins():
                formula.implies([when], [~wins for wins in play.card_wins(goal.card)])
                if within is not None and within < play.position.last_trick:
                    self._only_in(play.falls(goal.card), in_time, when)
            case goals.InLastTrick():
                self._only_in(play.falls(goal.card), play.last, when)
            case goals.WinsTricks():
                self._wins_tricks(goal, when)
            case goals.TrickCount():
                lacking = goal.count - play.position.tricks_won(goal.seat)
                formula.count(play.wins[goal.seat], lacking, lacking, when=when)
            case goals.NoRocketWin():
                for rocket in of_suit(play.cards[goal.seat], ROCKET):
                    formula.implies([when], [~wins for wins in play.wins_with[goal.seat][rocket]])
            case goals.Balance():
                self._balance(when)
            case _:
                assert_never(goal)
        if (
            within is not None
            and within < play.position.last_trick
            and isinstance(goal, goals.LASTING)
        ):
            formula.either(~when)

    def opening(self, trick: int) -> ByRound:
        """Whether a used round is one of the tricks up to this one."""
        play, formula = self.play, self.formula
        count = trick - len(play.position.tricks)
        if count <= 0 or count >= play.position.tricks_left:
            return [FALSE if count <= 0 else TRUE] * len(play.rounds)
        if count == 1:
            return play.first
        if count not in self._openings:
            early = [formula.new() if play.index[r] < count else FALSE for r in play.rounds]
            formula.count(early, count, count)
            for a in play.rounds:
                formula.either(~early[a], play.used[a])
                formula.either_each((~early[a], early[b], ~play.before[b][a]) for b in play.rounds)
            self._openings[count] = early
        return self._openings[count]

    def fallen_by(self, card: Card) -> ByRound:
        """True only if the card is played in that round or an earlier one."""
        if card not in self._fallen_by:
            play, falls = self.play, self.play.falls(card)
            by = self._fallen_by[card] = [self.formula.new() for _ in play.rounds]
            self.formula.either_each(
                (~by[b], ~falls[a], play.before[a][b])
                for a in play.rounds
                for b in play.rounds
                if a != b
            )
        return self._fallen_by[card]

    def _only_in(self, falls: ByRound, allowed: ByRound, when: Literal) -> None:
        """The card is played, and in one of these rounds."""
        self.formula.either(~when, *falls)
        self.formula.either_each((~when, ~a, b) for a, b in zip(falls, allowed, strict=True))

    def _take(self, goal: goals.Take, when: Literal) -> None:
        play = self.play
        if goal.seat:
            takers = {goal.seat: when}
        else:
            self.owners[goal.card] = self.formula.one_of(len(play.seats))
            takers = dict(zip(play.seats, self.owners[goal.card], strict=True))
        falls = play.falls(goal.card)
        for seat, takes in takers.items():
            self.formula.either_each((~takes, ~falls[r], play.wins[seat][r]) for r in play.rounds)

    def _share_out(self) -> None:
        """No seat takes more open tasks than some one legal share-out gives it."""
        if rooms := self.play.problem.room:
            chosen = self.formula.one_of(len(rooms))
            for seat in range(len(self.play.seats)):
                places = [
                    c for c, room in zip(chosen, rooms, strict=True) for _ in range(room[seat])
                ]
                taken = [owners[seat] for owners in self.owners.values()]
                self.formula.count(places, 0, len(places), minus=taken)

    def _wins_tricks(self, goal: goals.WinsTricks, when: Literal) -> None:
        play, formula = self.play, self.formula
        wins, early = play.wins[goal.seat], self.opening(goal.first)
        for r in play.rounds:
            last = play.last[r] if goal.last else FALSE
            formula.either(~when, ~play.used[r], ~early[r], wins[r])
            formula.either(~when, ~last, wins[r])
            if goal.only:
                formula.either(~when, ~wins[r], early[r], last)

    def _balance(self, when: Literal) -> None:
        """All are level whenever they can be, and at most one trick apart at the end."""
        play, position, seats = self.play, self.play.position, len(self.play.seats)
        for trick in (*range(seats, position.last_trick, seats), position.last_trick):
            if trick <= len(position.tricks):
                continue
            early = self.opening(trick)
            for seat in play.seats:
                wins = [self.formula.all_of(play.wins[seat][r], early[r]) for r in play.rounds]
                lacking = trick // seats - position.tricks_won(seat)
                self.formula.count(wins, lacking, lacking + bool(trick % seats), when=when)
