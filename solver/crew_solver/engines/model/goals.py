"""The goals, as constraints."""

from typing import assert_never

from crew_solver.engines.model.deadlines import deadlines
from crew_solver.engines.model.formula import FALSE, TRUE, Literal
from crew_solver.engines.model.play import Play, Row
from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, Card, of_suit
from crew_solver.game.choices import most_tasks_in


class GoalConstraints:
    """Each goal holds `when` its variant is the chosen one."""

    def __init__(self, play: Play) -> None:
        self.play, self.formula = play, play.formula
        self.owners: dict[Card, list[Literal]] = {}
        """For each task with no owner, which seat takes it."""

        variants = play.problem.variants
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
        play, formula = self.play, self.formula
        win_by = play.problem.win_by
        in_time = play.up_to(play.position.last_trick if win_by is None else win_by)
        match goal:
            case goals.Take():
                self._take(goal, when)
                self._only_in(play.falls(goal.card), in_time, when)
            case goals.NoLater():
                by, late = play.fallen_by(goal.early), play.falls(goal.late)
                formula.add_clauses((~when, ~late[slot], by[slot]) for slot in play.slots)
            case goals.CardsWin():
                wins = [
                    formula.any_of(map(formula.all_of, play.card_wins(card), in_time))
                    for card in goal.cards
                ]
                formula.add_count(
                    wins, goal.still_needed(play.position), len(goal.cards), when=when
                )
            case goals.NeverWins():
                formula.implies([when], [~wins for wins in play.card_wins(goal.card)])
                if win_by is not None and win_by < play.position.last_trick:
                    self._only_in(play.falls(goal.card), in_time, when)
            case goals.InLastTrick():
                self._only_in(play.falls(goal.card), play.last, when)
            case goals.WinsTricks():
                self._wins_tricks(goal, when)
            case goals.TrickCount():
                lacking = goal.count - play.position.tricks_won(goal.seat)
                formula.add_count(play.wins[goal.seat], lacking, lacking, when=when)
            case goals.NoRocketWin():
                for rocket in of_suit(play.cards[goal.seat], ROCKET):
                    both = zip(play.card_wins(rocket), play.wins[goal.seat], strict=True)
                    formula.add_clauses((~when, ~it_wins, ~wins) for it_wins, wins in both)
            case goals.Balance():
                self._balance(when)
            case _:
                assert_never(goal)
        if win_by is not None and win_by < play.position.last_trick and goal.lasts_to_the_end:
            formula.add_clause(~when)

    def _only_in(self, falls: Row, allowed: Row, when: Literal) -> None:
        """The card is played, and in one of these slots."""
        self.formula.add_clause(~when, *falls)
        self.formula.add_clauses((~when, ~a, b) for a, b in zip(falls, allowed, strict=True))

    def _take(self, goal: goals.Take, when: Literal) -> None:
        play = self.play
        if goal.seat:
            takers = {goal.seat: when}
        else:
            self.owners[goal.card] = self.formula.one_of(len(play.seats))
            takers = dict(zip(play.seats, self.owners[goal.card], strict=True))
        falls = play.falls(goal.card)
        for seat, takes in takers.items():
            self.formula.add_clauses(
                (~takes, ~falls[slot], play.wins[seat][slot]) for slot in play.slots
            )

    def _meet_the_deadlines(self) -> None:
        problem = self.play.problem
        for variant, chosen in zip(problem.variants, self.chosen, strict=True):
            for card, trick in deadlines(problem, variant).items():
                self._only_in(self.play.falls(card), self.play.up_to(trick), chosen)

    def _share_out(self) -> None:
        """No seat takes more open tasks than some one legal share-out gives it."""
        if all_shares := self.play.problem.open_shares:
            chosen = self.formula.one_of(len(all_shares))
            for seat in range(len(self.play.seats)):
                places = [
                    c
                    for c, open_shares in zip(chosen, all_shares, strict=True)
                    for _ in range(open_shares[seat])
                ]
                taken = [owners[seat] for owners in self.owners.values()]
                self.formula.add_count(places, 0, len(places), minus=taken)
            # This follows from the rest, but only slowly.
            for is_chosen, shares in zip(chosen, all_shares, strict=True):
                if most_tasks_in(self.play.position.tricks_left, shares) < len(self.owners):
                    self.formula.add_clause(~is_chosen)

    def _keep_to_the_wishes(self) -> None:
        problem, seats = self.play.problem, self.play.seats
        if problem.wishes:
            changed = [
                ~self.owners[task.card][seats.index(task.owner)]
                for task in problem.wishes
                if task.owner and task.card in self.owners
            ]
            self.formula.add_count(changed, 0, problem.most_changes)

    def _wins_tricks(self, goal: goals.WinsTricks, when: Literal) -> None:
        play, formula = self.play, self.formula
        wins, early = play.wins[goal.seat], play.up_to(goal.first)
        for slot in play.slots:
            last = play.last[slot] if goal.last else FALSE
            formula.add_clause(~when, ~play.used[slot], ~early[slot], wins[slot])
            formula.add_clause(~when, ~last, wins[slot])
            if goal.only:
                formula.add_clause(~when, ~wins[slot], early[slot], last)
        self._count_its_tricks_and_leads(goal, when)

    def _count_its_tricks_and_leads(self, goal: goals.WinsTricks, when: Literal) -> None:
        """All of this follows from the rest, but only slowly."""
        play, formula, position = self.play, self.formula, self.play.position
        early, done = play.up_to(goal.first), len(position.tricks)
        for slot, on_lead in enumerate(play.on_lead[goal.seat]):
            formula.add_clause(~when, ~play.used[slot], ~early[slot], play.first[slot], on_lead)
            if goal.only and goal.first <= done:
                formula.add_clause(~when, ~on_lead, play.first[slot])
        if goal.only:
            tricks = range(done + 1, position.last_trick + 1)
            owed = sum(goal.must_win(trick, position.last_trick) for trick in tricks)
            formula.add_count(play.wins[goal.seat], owed, owed, when=when)

    def _balance(self, when: Literal) -> None:
        """No seat gets two tricks ahead.

        That is so if all seats are level after each multiple of their number, and end at most one
        trick apart.
        """
        play, position, seats = self.play, self.play.position, len(self.play.seats)
        for trick in (*range(seats, position.last_trick, seats), position.last_trick):
            if trick <= len(position.tricks):
                continue
            early = play.up_to(trick)
            for seat in play.seats:
                wins = [
                    self.formula.all_of(play.wins[seat][slot], early[slot]) for slot in play.slots
                ]
                lacking = trick // seats - position.tricks_won(seat)
                most = lacking + 1 if trick % seats else lacking
                self.formula.add_count(wins, lacking, most, when=when)
