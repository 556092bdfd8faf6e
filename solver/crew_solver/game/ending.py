"""How a mission ended at the table, and the words for it."""

from dataclasses import dataclass
from typing import assert_never

from crew_solver.game import goals
from crew_solver.game.cards import Card
from crew_solver.game.trick import Trick
from crew_solver.wording import Phrase, say, say_count


@dataclass(frozen=True)
class Breach:
    """A goal, and the trick that broke it."""

    goal: goals.Goal
    trick: Trick
    left_over: tuple[Card, ...]
    """The card that is never played, if this was the final trick."""


@dataclass(frozen=True)
class Ending:
    won: bool
    trick: int
    """The number of the trick that decided the mission. 0 if it was decided before any."""
    breach: Breach | None = None

    @property
    def reason(self) -> str:
        return str(self.phrase)

    @property
    def phrase(self) -> Phrase:
        if self.won:
            return say("The mission was won in trick {trick}.", trick=self.trick)
        if not self.breach:
            return say("The mission asks for cards that are not in play.")
        what = describe_breach(self.breach)
        return say("The mission was lost in trick {trick}: {what}.", trick=self.trick, what=what)


def describe_breach(breach: Breach) -> Phrase:
    goal, winner, best = breach.goal, breach.trick.winner, breach.trick.winning_card
    match goal:
        case goals.Take(card) | goals.InLastTrick(card) if card in breach.left_over:
            return say("{card} is left over, and nobody wins it", card=card)
        case goals.Take(card, seat):
            return say(
                "{seat} does not get {card}, as {winner} wins with {best}",
                seat=seat,
                card=card,
                winner=winner,
                best=best,
            )
        case goals.NoLater(early, late):
            return say("{late} falls before {early}", early=early, late=late)
        case goals.CardsWin():
            return _too_few_winners(goal, breach)
        case goals.NeverWins(card):
            return say("{card} wins the trick", card=card)
        case goals.InLastTrick(card):
            return say("{card} does not fall in the last trick", card=card)
        case goals.WinsTricks(seat) | goals.TrickCount(seat) if seat != winner:
            return say(
                "{seat} needs the trick, but {winner} wins it with {best}",
                seat=seat,
                winner=winner,
                best=best,
            )
        case goals.TrickCount():
            return say("{winner} wins one trick too many, with {best}", winner=winner, best=best)
        case goals.NoRocketWin():
            return say(
                "{winner} wins with {best}, and may not win with a rocket", winner=winner, best=best
            )
        case goals.Balance():
            return say(
                "{winner} wins with {best} and is two tricks ahead", winner=winner, best=best
            )
        case goals.WinsTricks():
            return say(
                "{winner} wins it with {best}, but is not allowed this trick",
                winner=winner,
                best=best,
            )
        case _:
            assert_never(goal)


def _too_few_winners(goal: goals.CardsWin, breach: Breach) -> Phrase:
    if goal.count < len(goal.cards):
        return say_count(
            "none of {cards} has won a trick, and now none can",
            "{count} of {cards} had to win a trick, and now too few can",
            goal.count,
            cards=goal.cards,
        )
    gone = {*breach.trick.cards, *breach.left_over} - {breach.trick.winning_card}
    wasted = [card for card in goal.cards if card in gone]
    return say("{cards} had to win a trick, and now cannot", cards=wasted)
