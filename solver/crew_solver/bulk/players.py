"""Who plays the deals of a survey, if the solver does not."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from runpy import run_path

from crew_solver.analysis.advice.blind_game import BlindGame, Player, advised
from crew_solver.analysis.advice.choosing import DEFAULT_EFFORT
from crew_solver.analysis.advice.decisions import Decision, Option
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.game import Game
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.wording import say


class BotError(Exception):
    """A bot cannot be loaded, has failed, or has broken the rules. Its argument says how."""


@dataclass(frozen=True)
class OwnHand:
    """Every seat sees only its own hand, and follows the advice or else the `bot`."""

    bot: str | None = None
    """`file.py:function` or `module:function`. It is a name, so that every worker can load it."""
    effort: int = DEFAULT_EFFORT

    def check(self) -> None:
        """Raises `BotError`."""
        if self.bot:
            _loaded(self.bot)

    def result_of(self, game: Game, budget: Budget) -> Verdict:
        """`winnable` stands for won here, and `unwinnable` for lost. Raises `BotError`."""
        player = _guarded(self.bot, game, budget) if self.bot else advised(budget, 0, self.effort)
        try:
            ending = BlindGame(game, player, seed=str(game.id)).play().ending
        except OutOfTime:
            return Verdict.UNKNOWN
        return Verdict.WINNABLE if ending and ending.won else Verdict.UNWINNABLE


def _guarded(name: str, game: Game, budget: Budget) -> Player:
    bot = _loaded(name)

    def player(known: Knowledge, decision: Decision) -> Option:
        budget.check()
        try:
            option = bot(known, decision)
        except Exception as error:
            message = say(
                "the bot failed in the game {id}: {why}", id=str(game.id), why=repr(error)
            )
            raise BotError(message) from error
        if option not in decision.options:
            message = say(
                "in the game {id} the bot chose {option}, which is not one of its options",
                id=str(game.id),
                option=repr(option)[:100],
            )
            raise BotError(message)
        return option

    return player


@cache
def _loaded(name: str) -> Player:
    source, _, function = name.rpartition(":")
    if not source:
        raise BotError(say("name a bot as file.py:function or module:function"))
    try:
        names = run_path(source) if Path(source).suffix == ".py" else vars(import_module(source))
    except Exception as error:
        raise BotError(
            say("{name} cannot be loaded: {why}", name=source, why=repr(error))
        ) from error
    bot: Player | None = names.get(function)
    if not callable(bot):
        raise BotError(say("{name} has no function {function}", name=source, function=function))
    return bot
