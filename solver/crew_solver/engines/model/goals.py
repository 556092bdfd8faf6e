"""The goals, as constraints."""

from typing import assert_never

from crew_solver.engines.model.formula import FALSE, Literal
from crew_solver.engines.model.play import Play, Row
from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, Card, of_suit


class GoalConstraints:
    """Each goal holds `when` some literal does."""

    def __init__(self, play: Play) -> None:
        self.play, self.formula = play, play.formula
        self.owners: dict[Card, list[Literal]] = {}
        """For each task with no owner, which seat takes it."""
        self.switches: dict[goals.Goal, Literal] = {}

    def switch_for(self, goal: goals.Goal) -> Literal:
        """A literal that turns the goal on. All the questions that have this goal share it."""
        if goal not in self.switches:
            switch = self.formula.new()
            self.require(goal, switch)
            self.switches[goal] = switch
        return self.switches[goal]

    def require(self, goal: goals.Goal, when: Literal) -> None:
        play, formula = self.play, self.formula
        win_by = play.problem.win_by
        in_time = play.up_to(play.position.last_trick if win_by is None else win_by)
        match goal:
            case goals.Take():
                self._take(goal, when)
                self.only_in(play.falls(goal.card), in_time, when)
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
                    self.only_in(play.falls(goal.card), in_time, when)
            case goals.InLastTrick():
                self.only_in(play.falls(goal.card), play.last, when)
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

    def only_in(self, falls: Row, allowed: Row, when: Literal) -> None:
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
