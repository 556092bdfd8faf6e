"""The blocks that a report is made of. Terminal, Markdown and page can each show all of them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from propcache import cached_property

from crew_solver.engines.outcomes import Verdict
from crew_solver.game.cards import Card, in_order
from crew_solver.game.describing import task_label
from crew_solver.game.fouls import play_even_a_foul
from crew_solver.game.game import Game
from crew_solver.game.goals import Fate
from crew_solver.game.position import Position
from crew_solver.game.record import GameRecord
from crew_solver.game.referee import task_fates
from crew_solver.game.setup import JARVIS
from crew_solver.game.tasks import Task
from crew_solver.game.trick import Trick
from crew_solver.wording import Phrase, say


@dataclass(frozen=True)
class Headline:
    title: Phrase
    answer: Phrase
    verdict: Verdict


@dataclass(frozen=True)
class Hands:
    """The cards and tasks as they stand after `played`."""

    game: Game
    marked: Collection[Card] = ()
    is_made_up: bool = False
    """The solver has played on to get here. The next block argues from this position."""
    is_announced: bool = False
    """The block before leads up to them, so no view leaves them out."""

    @property
    def position(self) -> Position:
        return self.game.position

    def columns_on_the_table(self, seat: str) -> list[tuple[Card, Card]]:
        """The seat's card in this trick, if it leaves one face down until the trick is over."""
        face_down = self.position.face_down if seat == JARVIS else {}
        return [(card, face_down[card]) for card in self.position.table if card in face_down]

    @property
    def key_to_the_columns(self) -> Phrase | None:
        """It explains JARVIS's hand by one of its columns, if a card is still face down."""
        face_down = self.position.face_down
        if columns := self.columns_on_the_table(JARVIS):
            ((played, under),) = columns
            return say(
                "({played:code})/{under:code}: {played} is on the table, and {under} turns up "
                "after this trick.",
                played=played,
                under=under,
            )
        if not face_down:
            return None
        cover = in_order(face_down)[0]
        return say(
            "{cover:code}/{under:code}: {under} lies face down under {cover}.",
            cover=cover,
            under=face_down[cover],
        )

    def tasks_of(self, seat: str | None) -> list[Task]:
        return [task for task in self.game.tasks if task.owner == seat]

    def label_of(self, task: Task) -> Phrase:
        """With a tick if the task is done, and a cross if it has failed."""
        fate = task_fates(self.game, self.position).get(task.card)
        if not fate:
            return task_label(task)
        return say("{task}{mark}", task=task_label(task), mark="✓" if fate.kept else "✗")


@dataclass(frozen=True)
class Sentences:
    heading: Phrase | None
    sentences: Sequence[Phrase]


class NumberedStep(NamedTuple):
    number: int
    depth: int
    opens_a_case: bool
    sentence: Phrase


@dataclass(frozen=True)
class Steps:
    """An argument: its main idea, and then its sentences, indented by their cases."""

    heading: Phrase
    idea: Phrase | None
    steps: Sequence[NumberedStep]


@dataclass(frozen=True)
class Line:
    """The tricks of a game in which every task and role has its seat."""

    heading: Phrase
    game: Game
    tricks: Sequence[Trick]
    notes: Sequence[Sequence[Phrase]] = ()
    """For each trick."""
    marked: Collection[Card] = ()
    start: int = 0
    """How many cards are played when a page first shows it."""
    hidden: bool = False
    """A page keeps it out of sight until it is asked for."""
    unfinished: Sequence[Card] = ()
    """The cards of a further trick, in which play stopped."""
    first_shown: int = 1
    """The tricks before this one have been shown elsewhere."""
    has_a_foul: bool = False
    verdicts: Mapping[int, Mapping[Card, Verdict]] = field(default_factory=dict)
    """For a puzzle: by the number of cards played, the verdict after each legal card."""

    @property
    def cards(self) -> list[Card]:
        return [*(card for trick in self.tricks for card in trick.cards), *self.unfinished]

    @cached_property
    def position(self) -> Position:
        """After the last card."""
        *_, last = self.positions()
        return last

    def positions(self) -> Iterator[Position]:
        """Before the first card, and after each. The line may be a near miss."""
        position = Position(self.game)
        yield position.copy()
        for card in self.cards:
            play_even_a_foul(position, card)
            yield position.copy()

    def numbered_tricks(self) -> list[tuple[int, Trick]]:
        """Those that are shown."""
        return list(enumerate(self.tricks, 1))[self.first_shown - 1 :]

    def done_in(self, number: int) -> list[Task]:
        """The tasks done in the trick with this number."""
        fates = task_fates(self.game, self.position)
        return [task for task in self.game.tasks if fates.get(task.card) == Fate(True, number)]

    def notes_on(self, index: int) -> Sequence[Phrase]:
        return self.notes[index] if index < len(self.notes) else ()


@dataclass(frozen=True)
class Grid:
    """A table."""

    heads: Sequence[Phrase | str]
    rows: Sequence[Sequence[Phrase | str]]


Block = Headline | Hands | Sentences | Steps | Line | Grid


def trick_heads() -> list[Phrase]:
    return [say("Trick"), say("Leader"), say("Cards"), say("Winner"), say("Tasks done")]


def seat_label(game: GameRecord, seat: str) -> Phrase:
    if seat != game.commander:
        return say("{seat}", seat=seat)
    return say("{seat} (leads)", seat=seat) if game.leader else say("{seat} (commander)", seat=seat)


def paragraph(*sentences: Phrase) -> Sentences:
    """Sentences with no heading."""
    return Sentences(None, sentences)
