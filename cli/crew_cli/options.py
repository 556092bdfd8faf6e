"""The arguments and options that commands share, so that each means the same everywhere."""

from enum import StrEnum
from math import isnan
from pathlib import Path
from random import randrange
from typing import Annotated

import typer

from crew_cli.status import CommandError
from crew_solver.engines.deciding import Engine
from crew_solver.game.dealing import NAMES, DealOptions, Owners, names_in_language
from crew_solver.wording import say


class Lang(StrEnum):
    EN = "en"
    TR = "tr"


class Deck(StrEnum):
    FULL = "full"
    CHALLENGE = "challenge"


def _a_number(seconds: float) -> float:
    if isnan(seconds):
        raise CommandError(say("the time limit must be a number of seconds"))
    return seconds


File = Annotated[
    Path,
    typer.Argument(
        metavar="FILE",
        allow_dash=True,
        show_default=False,
        help=str(say("One game or many, as YAML, JSON or JSON Lines; - is standard input.")),
    ),
]
Json = Annotated[
    bool, typer.Option("--json", help=str(say("Print JSON, one line for each answer.")))
]
Language = Annotated[
    Lang | None,
    typer.Option(
        "--lang",
        metavar="en|tr",
        show_default=False,
        help=str(say("The language; by default that of the locale.")),
    ),
]
"""`main` has already acted on it. It is declared so that it is accepted and shows in the help."""
TimeLimit = Annotated[
    float,
    typer.Option(
        "--time-limit",
        metavar="SECONDS",
        min=0,
        callback=_a_number,
        help=str(say("For each game. After it the verdict is unknown.")),
    ),
]
WhichEngine = Annotated[
    Engine,
    typer.Option(
        "--engine",
        metavar="auto|cpsat",
        help=str(say("auto tries the search first; cpsat uses the model alone.")),
    ),
]
Html = Annotated[
    Path | None, typer.Option("--html", metavar="OUT", help=str(say("Also write a page to share.")))
]
Picture = Annotated[
    Path | None,
    typer.Option("--picture", metavar="OUT.svg", help=str(say("Also draw the deal, for a forum."))),
]
Markdown = Annotated[
    bool, typer.Option("--markdown", help=str(say("Print Markdown, for a forum post.")))
]
Out = Annotated[
    Path | None,
    typer.Option(
        "--out", metavar="FILE", help=str(say("Where to save; by default beside the game."))
    ),
]
Explain = Annotated[
    bool, typer.Option("--explain/--no-explain", help=str(say("Say why a game is lost.")))
]
VerdictOnly = Annotated[
    bool,
    typer.Option("--verdict-only", help=str(say("No spoilers: say only whether it can be won."))),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        min=1,
        max=1024,
        metavar="N",
        help=str(say("How many processes; by default one for each core.")),
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option(
        "--scheduler", metavar="ADDRESS", help=str(say("Send the work to this Dask cluster."))
    ),
]

MISSION = typer.Option(
    "--mission", metavar="N", help=str(say("A mission of the logbook, 1 to 50."))
)
TASKS = typer.Option(
    "--tasks", metavar="K", help=str(say("So many tasks with no tokens, in place of a mission."))
)
CREW = typer.Option(
    "--crew", metavar="2..5", help=str(say("How many people play. Two play with JARVIS."))
)
OWNERS = typer.Option(
    "--owners",
    metavar="open|blind",
    help=str(say("open leaves tasks and roles to the solver; blind gives them out unseen.")),
)
Mission = Annotated[int | None, MISSION]
Tasks = Annotated[int | None, TASKS]
Crew = Annotated[int, CREW]
WhoOwns = Annotated[Owners, OWNERS]
WhichDeck = Annotated[
    Deck,
    typer.Option(
        "--deck",
        metavar="full|challenge",
        help=str(say("challenge has no green cards and no rocket 1.")),
    ),
]
Distress = Annotated[bool, typer.Option("--distress", help=str(say("Allow a distress signal.")))]
Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="S", help=str(say("The same seed gives the same result."))),
]
Effort = Annotated[
    int | None,
    typer.Option(
        "--effort",
        min=1,
        max=100_000,
        metavar="N",
        help=str(say("In how many deals at most each choice is played out; by default 400.")),
    ),
]
Count = Annotated[
    int, typer.Option("--count", min=1, metavar="N", help=str(say("How many games.")))
]


def deal_options(
    mission: int | None,
    tasks: int | None,
    crew: int,
    owners: Owners,
    deck: Deck,
    distress: bool = False,
) -> DealOptions:
    try:
        return DealOptions(
            mission=mission,
            tasks=tasks,
            crew=crew,
            owners=owners,
            challenge_deck=deck is Deck.CHALLENGE,
            distress=distress,
        )
    except ValueError as error:
        raise CommandError(error.args[0]) from None


def seat_names(as_json: bool) -> tuple[str, ...]:
    """For seats that the program names. JSON is the same in every language."""
    return NAMES if as_json else names_in_language()


def new_seat_names(as_json: bool) -> dict[str, str]:
    """For renaming the seats of a game that was dealt."""
    return dict(zip(NAMES, seat_names(as_json), strict=True))


def seed_or_random(seed: int | None) -> int:
    """A game's id holds its seed, so a random one can be dealt again."""
    return randrange(1_000_000) if seed is None else seed
