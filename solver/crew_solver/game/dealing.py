"""Random games. A deal depends on its options, the seed and its number, and on nothing else."""

from collections.abc import Container
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from crew_solver.game.cards import CHALLENGE_DECK, FULL_DECK, ROCKET, Card, in_order
from crew_solver.game.choices import legal_shares, role_assignments
from crew_solver.game.deal_rules import column_count
from crew_solver.game.game import Game
from crew_solver.game.logbook import LOGBOOK, Rule
from crew_solver.game.position import Position
from crew_solver.game.setup import JARVIS
from crew_solver.game.tasks import Task, Token
from crew_solver.wording import say

NAMES = ("North", "East", "South", "West", "Centre")


def names_in_language() -> tuple[str, ...]:
    """`NAMES`, for a text that a person will read."""
    return tuple(map(str, (say("North"), say("East"), say("South"), say("West"), say("Centre"))))


class Owners(StrEnum):
    """Whether tasks and roles are left to the solver, or given out at random."""

    OPEN = "open"
    BLIND = "blind"


@dataclass(frozen=True, kw_only=True)
class DealOptions:
    """What to deal: a mission, or else a number of tasks with no tokens."""

    mission: int | None = None
    tasks: int | None = None
    crew: int = 4
    owners: str = Owners.OPEN
    challenge_deck: bool = False
    distress: bool = False

    def __post_init__(self) -> None:
        colours = 27 if self.challenge_deck else 36
        if [self.mission, self.tasks].count(None) != 1:
            raise ValueError(say("give either a mission or a number of tasks"))
        if self.mission is not None and self.mission not in LOGBOOK:
            raise ValueError(
                say("there is no mission {text}: the logbook runs from 1 to 50", text=self.mission)
            )
        if self.tasks is not None and not 1 <= self.tasks <= colours:
            raise ValueError(say("the number of tasks runs from 1 to {most}", most=colours))
        if not 2 <= self.crew <= 5:
            raise ValueError(say("a crew has 2 to 5 players"))
        if self.challenge_deck and self.crew > 3:
            raise ValueError(say("the challenge deck is for 2 or 3 players"))
        Owners(self.owners)  # This raises `ValueError` for any other word.

    @property
    def label(self) -> str:
        what = f"m{self.mission}" if self.mission else f"t{self.tasks}"
        deck = "-challenge" if self.challenge_deck else ""
        return f"{what}-c{self.crew}{deck}"


def deal(options: DealOptions, seed: int = 0, number: int = 1) -> Game:
    """Open and blind games of the same seed and number have the same cards and tasks."""
    name = f"{options.label}-s{seed}-{number}"
    random = Random(name)
    deck = list(CHALLENGE_DECK if options.challenge_deck else FULL_DECK)
    if options.crew == 2:
        hands, face_down = _deal_with_jarvis(options.crew, deck, random)
    else:
        hands, face_down = _deal_to_people(options.crew, deck, random)
    entry = LOGBOOK.get(options.mission or 0)
    count = entry.tasks if entry else options.tasks or 0
    tokens: list[Token | None] = [*(entry.tokens if entry else ()), *[None] * count]
    cards = random.sample([card for card in in_order(deck) if card.suit is not ROCKET], count)
    game = Game(
        id=f"{name}-{options.owners}",
        mission=options.mission,
        hands=hands,
        face_down=face_down,
        tasks=tuple(Task(card, None, token) for card, token in zip(cards, tokens, strict=False)),
        challenge_deck=options.challenge_deck,
        distress_allowed=options.distress,
    )
    if Rule.DRAW in game.all_rules:
        game = replace(game, draws=random_draws(Position(game), random))
    if options.owners == Owners.BLIND:
        game = _blindly_shared(game, random)
    game.mark_as_checked(Position(game))
    return game


def random_draws(
    position: Position, random: Random, shown: Container[Card] = ()
) -> dict[str, Card]:
    return {
        seat: random.choice([card for card in in_order(hand) if card not in shown])
        for seat, hand in position.hands.items()
    }


DealtCards = tuple[dict[str, tuple[Card, ...]], dict[Card, Card]]
"""The hands, and JARVIS's face-down cards by their covers."""


def _deal_to_people(crew: int, deck: list[Card], random: Random) -> DealtCards:
    random.shuffle(deck)
    dealer = random.randrange(crew)
    return {NAMES[s]: in_order(deck[(s + dealer) % crew :: crew]) for s in range(crew)}, {}


def _deal_with_jarvis(crew: int, deck: list[Card], random: Random) -> DealtCards:
    columns = column_count(deck)
    laid = random.sample([card for card in deck if card is not Card.R4], 2 * columns)
    people, _ = _deal_to_people(crew, [card for card in deck if card not in laid], random)
    seats = list(people.items())
    seats.insert(random.randint(1, 2), (JARVIS, tuple(laid[:columns])))
    return dict(seats), dict(zip(laid[:columns], laid[columns:], strict=True))


def _blindly_shared(game: Game, random: Random) -> Game:
    """With random owners and roles. There is no hand-over, since that is a choice made on sight."""
    shares = random.choice(legal_shares(game, hand_over=False))
    owners = [seat for seat, count in zip(game.seats, shares, strict=True) for _ in range(count)]
    random.shuffle(owners)
    tasks = tuple(replace(task, owner=o) for task, o in zip(game.tasks, owners, strict=True))
    return replace(game, tasks=tasks, roles=random.choice(role_assignments(game)))
