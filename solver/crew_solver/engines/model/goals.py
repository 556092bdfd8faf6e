"""The goals, as constraints."""

from itertools import pairwise
from typing import assert_never

from crew_solver.engines.model.deadlines import deadlines
from crew_solver.engines.model.formula import FALSE, TRUE, Literal
from crew_solver.engines.model.variables import ByRound, Variables
from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, Card, of_suit
from crew_solver.game.choices import most_tasks_in


class GoalConstraints:
    """Each goal holds `when` its variant is the chosen one."""

    def __init__(self, variables: Variables) -> None:
        self.variables, self.formula = variables, variables.formula
        self.owners: dict[Card, list[Literal]] = {}
        """For each task with no owner, which seat takes it."""
        self._rounds_up_to: dict[int, ByRound] = {}
        self._fallen_by: dict[Card, ByRound] = {}

        variants = variables.problem.variants
        self.chosen = self.formula.one_of(len(variants))
        asked_by: dict[goals.Goal, list[Literal]] = {}
        for variant, chosen in zip(variants, self.chosen, strict=True):
            for goal in dict.fromkeys(variant.goals):
                asked_by.setdefault(goal, []).append(chosen)
        for goal, chosen_ones in asked_by.items():
            always = len(chosen_ones) == len(variants)
            self.require(goal, TRUE if always else self.formula.any_of_exclusive(chosen_ones))
        self._meet_the_deadlines()
        self._share_out()
        self._keep_to_the_wishes()

    def require(self, goal: goals.Goal, when: Literal) -> None:
        variables, formula = self.variables, self.formula
        win_by = variables.problem.win_by
        in_time = self.rounds_up_to(variables.position.last_trick if win_by is None else win_by)
        match goal:
            case goals.Take():
                self._take(goal, when)
                self._only_in(variables.falls(goal.card), in_time, when)
            case goals.NoLater():
                by, late = self.fallen_by(goal.early), variables.falls(goal.late)
                formula.add_clauses((~when, ~late[r], by[r]) for r in variables.rounds)
            case goals.CardsWin():
                wins = [
                    formula.any_of(
                        formula.all_of(row[r], in_time[r])
                        for row in (w[card] for w in variables.wins_with.values() if card in w)
                        for r in variables.rounds
                    )
                    for card in goal.cards
                ]
                formula.add_count(
                    wins, goal.still_needed(variables.position), len(goal.cards), when=when
                )
            case goals.NeverWins():
                formula.implies([when], [~wins for wins in variables.card_wins(goal.card)])
                if win_by is not None and win_by < variables.position.last_trick:
                    self._only_in(variables.falls(goal.card), in_time, when)
            case goals.InLastTrick():
                self._only_in(variables.falls(goal.card), variables.last, when)
            case goals.WinsTricks():
                self._wins_tricks(goal, when)
            case goals.TrickCount():
                lacking = goal.count - variables.position.tricks_won(goal.seat)
                formula.add_count(variables.wins[goal.seat], lacking, lacking, when=when)
            case goals.NoRocketWin():
                for rocket in of_suit(variables.cards[goal.seat], ROCKET):
                    formula.implies(
                        [when], [~wins for wins in variables.wins_with[goal.seat][rocket]]
                    )
            case goals.Balance():
                self._balance(when)
            case _:
                assert_never(goal)
        if win_by is not None and win_by < variables.position.last_trick and goal.lasts_to_the_end:
            formula.add_clause(~when)

    def rounds_up_to(self, trick: int) -> ByRound:
        """For each round that is used, whether it is played in or before this trick."""
        variables, formula = self.variables, self.formula
        count = trick - len(variables.position.tricks)
        if count <= 0 or count >= variables.position.tricks_left:
            return [FALSE if count <= 0 else TRUE] * len(variables.rounds)
        if count == 1:
            return variables.first
        if count not in self._rounds_up_to:
            early = [
                formula.new() if variables.index[r] < count else FALSE for r in variables.rounds
            ]
            formula.add_count(early, count, count)
            for a in variables.rounds:
                formula.add_clause(~early[a], variables.used[a])
                formula.add_clauses(
                    (~early[a], early[b], ~variables.before[b][a]) for b in variables.rounds
                )
            self._rounds_up_to[count] = early
        return self._rounds_up_to[count]

    def fallen_by(self, card: Card) -> ByRound:
        """For each round, a literal that is false if the card is played after that round."""
        if card not in self._fallen_by:
            variables, falls = self.variables, self.variables.falls(card)
            by = self._fallen_by[card] = [self.formula.new() for _ in variables.rounds]
            self.formula.add_clauses(
                (~by[b], ~falls[a], variables.before[a][b])
                for a in variables.rounds
                for b in variables.rounds
                if a != b
            )
        return self._fallen_by[card]

    def _only_in(self, falls: ByRound, allowed: ByRound, when: Literal) -> None:
        """The card is played, and in one of these rounds."""
        self.formula.add_clause(~when, *falls)
        self.formula.add_clauses((~when, ~a, b) for a, b in zip(falls, allowed, strict=True))

    def _take(self, goal: goals.Take, when: Literal) -> None:
        variables = self.variables
        if goal.seat:
            takers = {goal.seat: when}
        else:
            self.owners[goal.card] = self.formula.one_of(len(variables.seats))
            takers = dict(zip(variables.seats, self.owners[goal.card], strict=True))
        falls = variables.falls(goal.card)
        for seat, takes in takers.items():
            self.formula.add_clauses(
                (~takes, ~falls[r], variables.wins[seat][r]) for r in variables.rounds
            )

    def _meet_the_deadlines(self) -> None:
        problem = self.variables.problem
        for variant, chosen in zip(problem.variants, self.chosen, strict=True):
            for card, trick in deadlines(problem, variant).items():
                self._only_in(self.variables.falls(card), self.rounds_up_to(trick), chosen)
        for count, larger in pairwise(sorted(self._rounds_up_to)):
            early, less_early = self._rounds_up_to[count], self._rounds_up_to[larger]
            self.formula.add_clauses((~a, b) for a, b in zip(early, less_early, strict=True))

    def _share_out(self) -> None:
        """No seat takes more open tasks than some one legal share-out gives it."""
        if all_shares := self.variables.problem.open_shares:
            chosen = self.formula.one_of(len(all_shares))
            for seat in range(len(self.variables.seats)):
                places = [
                    c
                    for c, open_shares in zip(chosen, all_shares, strict=True)
                    for _ in range(open_shares[seat])
                ]
                taken = [owners[seat] for owners in self.owners.values()]
                self.formula.add_count(places, 0, len(places), minus=taken)
            # This follows from the rest, but only slowly.
            for is_chosen, shares in zip(chosen, all_shares, strict=True):
                if most_tasks_in(self.variables.position.tricks_left, shares) < len(self.owners):
                    self.formula.add_clause(~is_chosen)

    def _keep_to_the_wishes(self) -> None:
        problem, seats = self.variables.problem, self.variables.seats
        if problem.wishes:
            changed = [
                ~self.owners[task.card][seats.index(task.owner)]
                for task in problem.wishes
                if task.owner and task.card in self.owners
            ]
            self.formula.add_count(changed, 0, problem.most_changes)

    def _wins_tricks(self, goal: goals.WinsTricks, when: Literal) -> None:
        variables, formula = self.variables, self.formula
        wins, early = variables.wins[goal.seat], self.rounds_up_to(goal.first)
        for r in variables.rounds:
            last = variables.last[r] if goal.last else FALSE
            formula.add_clause(~when, ~variables.used[r], ~early[r], wins[r])
            formula.add_clause(~when, ~last, wins[r])
            if goal.only:
                formula.add_clause(~when, ~wins[r], early[r], last)
        self._count_its_tricks_and_leads(goal, when)

    def _count_its_tricks_and_leads(self, goal: goals.WinsTricks, when: Literal) -> None:
        """All of this follows from the rest, but only slowly."""
        variables, formula, position = self.variables, self.formula, self.variables.position
        early, done = self.rounds_up_to(goal.first), len(position.tricks)
        for r, on_lead in enumerate(variables.on_lead[goal.seat]):
            formula.add_clause(~when, ~variables.used[r], ~early[r], variables.first[r], on_lead)
            if goal.only and goal.first <= done:
                formula.add_clause(~when, ~on_lead, variables.first[r])
        if goal.only:
            tricks = range(done + 1, position.last_trick + 1)
            owed = sum(goal.must_win(trick, position.last_trick) for trick in tricks)
            formula.add_count(variables.wins[goal.seat], owed, owed, when=when)

    def _balance(self, when: Literal) -> None:
        """No seat gets two tricks ahead.

        That is so if all seats are level after each multiple of their number, and end at most one
        trick apart.
        """
        variables, position, seats = (
            self.variables,
            self.variables.position,
            len(self.variables.seats),
        )
        for trick in (*range(seats, position.last_trick, seats), position.last_trick):
            if trick <= len(position.tricks):
                continue
            early = self.rounds_up_to(trick)
            for seat in variables.seats:
                wins = [
                    self.formula.all_of(variables.wins[seat][r], early[r]) for r in variables.rounds
                ]
                lacking = trick // seats - position.tricks_won(seat)
                most = lacking + 1 if trick % seats else lacking
                self.formula.add_count(wins, lacking, most, when=when)
