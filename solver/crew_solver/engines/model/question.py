"""All that one problem asks of the play, as constraints, and how its solution is read."""

from itertools import product

from crew_solver.engines.model.deadlines import deadlines
from crew_solver.engines.model.formula import TRUE, Assignment, Literal
from crew_solver.engines.model.goals import GoalConstraints
from crew_solver.engines.model.going_first import going_first
from crew_solver.engines.model.holdings import Holding
from crew_solver.game.cards import Card
from crew_solver.game.choices import most_tasks_in
from crew_solver.game.goals import Goal, Take
from crew_solver.game.problem import Problem, Solution
from crew_solver.game.setup import Distress


class Question:
    """It binds only while `asked` holds. So one formula can take one question after another."""

    def __init__(self, goals: GoalConstraints, problem: Problem, asked: Literal) -> None:
        self.goals, self.play, self.formula = goals, goals.play, goals.formula
        self.problem, self.asked = problem, asked
        self._chosen = self.formula.one_of(len(problem.variants), asked)
        self._asked_by: dict[Goal, list[Literal]] = {}
        for variant, chosen in zip(problem.variants, self._chosen, strict=True):
            for goal in dict.fromkeys(variant.goals):
                self._asked_by.setdefault(goal, []).append(chosen)
        self._meet_the_goals()
        self._owners = {
            goal.card: goals.owners[goal.card]
            for goal in self._asked_by
            if isinstance(goal, Take) and not goal.seat
        }
        self._meet_the_deadlines()
        self._share_out()
        self._keep_to_the_wishes()
        self._some_cards_go_first()
        self._place_the_foul()

    @property
    def assumptions(self) -> list[Literal]:
        """This question is asked, and the goals of the others are off."""
        switches = self.goals.switches
        return [self.asked, *(~switches[goal] for goal in switches if goal not in self._asked_by)]

    def followed_by(self, problem: Problem) -> "Question":
        """This one is given up. The play must be open to the new problem."""
        self.formula.add_clause(~self.asked)
        return Question(self.goals, problem, self.formula.new())

    def _meet_the_goals(self) -> None:
        for goal, chosen in self._asked_by.items():
            always = len(chosen) == len(self._chosen)
            when = self.asked if always else self.formula.any_of_exclusive(chosen)
            if self.asked == TRUE:
                self.goals.require(goal, when)
            else:
                self.formula.add_clause(~when, self.goals.switch_for(goal))

    def _meet_the_deadlines(self) -> None:
        for variant, chosen in zip(self.problem.variants, self._chosen, strict=True):
            for card, trick in deadlines(self.problem, variant).items():
                self.goals.only_in(self.play.falls(card), self.play.up_to(trick), chosen)

    def _share_out(self) -> None:
        """No seat takes more open tasks than some one legal share-out gives it."""
        if all_shares := self.problem.open_shares:
            chosen = self.formula.one_of(len(all_shares), self.asked)
            for seat in range(len(self.play.seats)):
                places = [
                    c
                    for c, open_shares in zip(chosen, all_shares, strict=True)
                    for _ in range(open_shares[seat])
                ]
                taken = [owners[seat] for owners in self._owners.values()]
                self.formula.add_count(places, 0, len(places), minus=taken, when=self.asked)
            # This follows from the rest, but only slowly.
            for is_chosen, shares in zip(chosen, all_shares, strict=True):
                if most_tasks_in(self.play.position.tricks_left, shares) < len(self._owners):
                    self.formula.add_clause(~is_chosen)

    def _keep_to_the_wishes(self) -> None:
        problem, seats = self.problem, self.play.seats
        if problem.wishes:
            changed = [
                ~self._owners[task.card][seats.index(task.owner)]
                for task in problem.wishes
                if task.owner and task.card in self._owners
            ]
            self.formula.add_count(changed, 0, problem.most_changes, when=self.asked)

    def _some_cards_go_first(self) -> None:
        play, formula, asked = self.play, self.formula, self.asked
        for early, late in going_first(self.problem):
            if isinstance(early, Card):
                first, count = play.falls(early), 1
            else:
                first, count = play.plays_suit[early.seat][early.suit], early.length
            second = play.falls(late)
            formula.add_count(first, count, count, when=asked)
            formula.add_clause(~asked, *second)
            formula.add_clauses(
                (~asked, ~first[a], ~second[b], play.before[a][b])
                for a, b in product(play.slots, play.slots)
            )

    def _place_the_foul(self) -> None:
        play, problem, asked = self.play, self.problem, self.asked
        if rows := [play.falls(card) for card in problem.foul_with]:
            self.formula.add_clauses(
                (~asked, ~fouls[slot], *(row[slot] for row in rows))
                for fouls, slot in product(play.fouls, play.slots)
            )
        if problem.foul_after:
            too_early = play.up_to(problem.foul_after)
            self.formula.add_clauses(
                (~asked, ~fouls[slot], ~too_early[slot])
                for fouls, slot in product(play.fouls, play.slots)
            )

    def solution(self, holds: Assignment) -> Solution:
        play, problem, holdings = self.play, self.problem, self.play.holdings

        def picked(by_seat: dict[str, Holding]) -> dict[str, Card]:
            return {s: card for s, cards in by_seat.items() for card in cards if holds(cards[card])}

        variant = problem.variants[list(map(holds, self._chosen)).index(True)]
        owners = {
            card: play.seats[list(map(holds, takers)).index(True)]
            for card, takers in self._owners.items()
        }
        direction = holdings.direction
        distress = Distress(direction, picked(holdings.passes)) if direction else None
        draws = picked(holdings.loses) if problem.draws_open else None
        return Solution(variant, play.line(holds), owners, distress, draws)
