"""All that a board shows of one position, so that its template needs no rule of the game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from crew_solver.engines.outcomes import Verdict
from crew_solver.game.cards import Card, in_order
from crew_solver.game.columns import Column, columns_of
from crew_solver.game.describing import describe_role
from crew_solver.game.game import Game
from crew_solver.game.goals import Fate
from crew_solver.game.position import Position
from crew_solver.game.record import GameRecord
from crew_solver.game.referee import ending_at, task_fates
from crew_solver.game.setup import JARVIS, Call
from crew_solver.game.tasks import Task
from crew_solver.game.trick import Trick
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.reports.blocks import Line
from crew_solver.wording import Phrase, say, say_count


@dataclass(frozen=True)
class Seat:
    name: str
    tags: Sequence[Phrase]
    """Commander, roles, and the tricks won."""
    columns: Sequence[Column]
    """A column for each card in the hand."""
    unknown: int
    """How many more cards it holds."""
    call: Call | None
    played: Card | None
    """Its card in the trick on the table."""
    leads: bool
    wins: bool
    is_to_play: bool


@dataclass(frozen=True)
class Board:
    seats: Sequence[Seat]
    tasks: Sequence[Task]
    fates: Mapping[Card, Fate]

    def tasks_of(self, seat: str | None) -> list[Task]:
        return [task for task in self.tasks if task.owner == seat]

    @property
    def task_cards(self) -> set[Card]:
        return {task.card for task in self.tasks}


class Frame(NamedTuple):
    """The table at one point of a line."""

    board: Board
    status: Phrase
    notes: Sequence[Phrase] = ()
    trick: int = 0
    """The number of the trick that is on the table."""
    is_a_stop: bool = True
    """No trick is unfinished."""
    cards: int = 0
    """How many have been played."""
    verdicts: Mapping[Card, Verdict] = {}
    next_card: Card | None = None


def board_of(game: Game, position: Position, keeps_the_trick: bool = False) -> Board:
    """With `keeps_the_trick`, a trick that has just ended still lies on the table."""
    hands = {seat: [Column(c) for c in in_order(hand)] for seat, hand in position.hands.items()}
    if JARVIS in hands:
        hands[JARVIS] = columns_of(game, position.trick_of, position.table, game.face_down)
    turn = None if position.over else position.turn
    last = position.tricks[-1] if keeps_the_trick and position.tricks else None
    seats = _seats(game, hands, {}, position.tricks, position.table, turn, last)
    return Board(seats, game.tasks, task_fates(game, position))


def board_of_knowledge(known: Knowledge, position: Position) -> Board:
    """Of `position`, which is in any deal that fits, it reads only what all the table can see."""
    hands: dict[str, list[Column]] = {}
    unknown = {}
    for seat in known.seats:
        is_sure = all(given for given, _ in known.exchanges_of(seat))
        hands[seat] = [Column(card) for card in known.known_hand(seat) if is_sure]
        unknown[seat] = len(position.hands[seat]) - len(hands[seat])
    if JARVIS in hands:
        tops = {*known.face_down, *known.unknown_columns}
        hands[JARVIS] = columns_of(known, position.trick_of, position.table, tops)
    last = known.tricks[-1] if known.tricks else None
    turn = None if position.over else known.turn
    seats = _seats(known, hands, unknown, known.tricks, known.table, turn, last)
    return Board(seats, known.tasks, task_fates(known, position))


def _seats(
    game: GameRecord,
    hands: Mapping[str, Sequence[Column]],
    unknown: Mapping[str, int],
    tricks: Sequence[Trick],
    table: Sequence[Card],
    turn: str | None,
    last: Trick | None,
) -> list[Seat]:
    leader, winner = tricks[-1].winner if tricks else game.commander, None
    if last and not table:
        leader, table, winner = last
    played = {game.neighbour(leader, step): card for step, card in enumerate(table)}
    calls = {call.seat: call for call in game.radio if call.before <= len(tricks) + 1}
    return [
        Seat(
            seat,
            list(_tags(game, seat, tricks)),
            hands[seat],
            unknown.get(seat, 0),
            calls.get(seat),
            played.get(seat),
            leads=seat == leader,
            wins=seat == winner,
            is_to_play=seat == turn,
        )
        for seat in game.seats
    ]


def _tags(game: GameRecord, seat: str, tricks: Sequence[Trick]) -> Iterator[Phrase]:
    if seat == game.commander and not game.leader:
        yield say("commander")
    yield from (describe_role(role) for role, holder in game.roles.items() if holder == seat)
    if won := sum(trick.winner == seat for trick in tricks):
        yield say_count("{count} trick", "{count} tricks", won)


def status_of(position: Position) -> Phrase:
    done = len(position.tricks)
    if position.table:
        return say("Trick {trick}", trick=done + 1)
    if done:
        return say("Trick {trick}: {seat} wins", trick=done, seat=position.tricks[-1].winner)
    return say("The deal")


def frames_of(line: Line) -> list[Frame]:
    """The deal, the hands after any distress signal, and the table after each card."""
    game, cards, frames = line.game, line.cards, []
    if game.distress:
        dealt = replace(game, distress=None)
        board = board_of(dealt, Position(dealt))
        frames.append(Frame(board, say("The deal"), cards=-1))
    for count, position in enumerate(line.positions()):
        done, is_a_stop = len(position.tricks), not position.table
        status = status_of(position)
        if game.distress and not count:
            status = say("After the distress signal")
        notes = list(line.notes_on(done - 1)) if done and is_a_stop else []
        ending = ending_at(game, position) if is_a_stop and not line.has_a_foul else None
        if ending and (ending.trick == done or count == len(cards)):
            notes.append(ending.phrase)
        frames.append(
            Frame(
                board_of(game, position, keeps_the_trick=True),
                status,
                notes,
                trick=done if is_a_stop else done + 1,
                is_a_stop=is_a_stop,
                cards=count,
                verdicts=line.verdicts.get(count, {}),
                next_card=cards[count] if count < len(cards) else None,
            )
        )
    return frames
