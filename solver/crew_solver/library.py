"""The questions, with the arguments that later releases keep. Each gets a budget of its own.

All raise `InputError` for a game that breaks the rules.
"""

from typing import TYPE_CHECKING

from crew_solver.analysis import draft as drafts
from crew_solver.analysis import every_deal, hints, puzzles, solving
from crew_solver.analysis import review as reviews
from crew_solver.analysis.walkthrough import assemble
from crew_solver.budget import DEFAULT_SECONDS, Budget, Progress, quietly
from crew_solver.engines.deciding import Engine
from crew_solver.engines.outcomes import Winnable
from crew_solver.game.dealing import DealOptions
from crew_solver.game.game import Game
from crew_solver.knowledge.knowledge import Knowledge

if TYPE_CHECKING:
    from crew_solver.analysis.advice.advising import Advice
    from crew_solver.analysis.advice.hindsight import Hindsight


def solve(
    game: Game, *, seconds: float = DEFAULT_SECONDS, engine: str = Engine.AUTO
) -> solving.Outcome:
    """Can this game be won? `engine` is `auto`, or `cpsat` for the model alone."""
    return solving.solve(game, Budget(seconds), Engine(engine))


def walk_through(
    game: Game,
    won: Winnable,
    *,
    shortest: bool = False,
    critical: bool = False,
    seconds: float = DEFAULT_SECONDS,
    progress: Progress = quietly,
) -> assemble.Walkthrough:
    """A short line with notes, made from any win of this game.

    The time limit bears only on `shortest`, `critical` and `luck`.
    """
    return assemble.walk_through(game, won, Budget(seconds, progress), shortest, critical)


def hint(
    game: Game,
    *,
    cards: hints.Spoilers = "all",
    seconds: float = DEFAULT_SECONDS,
    progress: Progress = quietly,
) -> hints.Hint:
    """The verdict after the cards that could be played next: `all`, `one` good one, or `none`."""
    return hints.hint(game, Budget(seconds, progress), cards)


def review(
    game: Game, *, seconds: float = DEFAULT_SECONDS, progress: Progress = quietly
) -> reviews.Review:
    """The first card of `played` after which the game could no longer be won."""
    return reviews.review(game, Budget(seconds, progress))


def advise(
    game: "Game | Knowledge",
    seat: str | None = None,
    *,
    seed: int = 0,
    effort: int | None = None,
    seconds: float = DEFAULT_SECONDS,
) -> "Advice":
    """What the seat should do now, on what it may know, even if `game` holds more.

    The seat is by default the only one whose hand is known, or else the one to move.
    """
    from crew_solver.analysis.advice import advising
    from crew_solver.analysis.advice.choosing import DEFAULT_EFFORT

    if effort is not None and effort < 1:
        raise ValueError("the effort has to be at least 1")
    return advising.advise(
        Knowledge.of(game, seat), seed, effort or DEFAULT_EFFORT, Budget(seconds)
    )


def solve_every_deal(
    known: Knowledge, *, seconds: float = DEFAULT_SECONDS, progress: Progress = quietly
) -> every_deal.OverAllDeals:
    """Can this game be won, wherever its unknown cards are?"""
    return every_deal.solve_every_deal(known, Budget(seconds, progress))


def hindsight(game: Game, *, seconds: float = DEFAULT_SECONDS) -> "Hindsight":
    """The cards of `played`, judged on what each seat knew when it played them."""
    from crew_solver.analysis.advice.hindsight import Hindsight

    budget = Budget(seconds)
    return Hindsight(game, reviews.review(game, budget).mistake, budget)


def draft(
    game: Game, *, seconds: float = DEFAULT_SECONDS, progress: Progress = quietly
) -> drafts.Draft:
    """Who can take which open task, and who can fill which open role."""
    return drafts.draft(game, Budget(seconds, progress))


def puzzle(
    options: DealOptions,
    seed: int = 0,
    number: int = 1,
    *,
    difficulty: float = 0.5,
    seconds: float = DEFAULT_SECONDS,
    progress: Progress = quietly,
) -> puzzles.Puzzle:
    """At least this difficult, and the same for the same seed. Raises `TimeoutError`.

    Where no fresh deal is hard enough, the puzzle starts after some tricks, which are in `played`.
    """
    return puzzles.puzzle(options, seed, number, difficulty, Budget(seconds, progress))
