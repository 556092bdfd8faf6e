"""The rule on rockets in a game whose special rule leaves one winner for each trick.

A seat that leads a colour and has to win the trick cannot be trumped. So rockets fall only on
rocket leads, and in the tricks in which the lead changes hands.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, BEATS, ROCKETS, SUIT, cards_of, highest
from crew_solver.prover.rules.runs import may_ruff_at_once
from crew_solver.prover.situation import Situation
from crew_solver.prover.store import Store


class _Run(NamedTuple):
    seat: int
    first: int
    last: int


def rockets_need_their_chances(store: Store) -> None:
    situation = store.situation
    runs = _runs(situation)
    if len(runs) < 2 or runs[-1].first < runs[-1].last or len({r.seat for r in runs}) < len(runs):
        return
    for seat in situation.seats:
        if stranded := _stranded(situation, runs, seat):
            named = (facts.Run(situation.names[winner], *tricks) for winner, *tricks in runs)
            store.contradict(stranded, (store.step(facts.Schedule(tuple(named))),))


def _runs(situation: Situation) -> list[_Run]:
    """None unless each trick has just one seat that may win it."""
    mission, winners = situation.mission, {}
    for trick in range(situation.trick, mission.last_trick + 1):
        allowed = [seat for seat in situation.seats if not mission.is_barred(seat, trick)]
        owed = mission.owed_to(trick)
        if owed is None and len(allowed) != 1:
            return []
        winners[trick] = allowed[0] if owed is None else owed
    grouped = ((seat, list(tricks)) for seat, tricks in groupby(winners, key=winners.__getitem__))
    return [_Run(seat, tricks[0], tricks[-1]) for seat, tricks in grouped]


def _stranded(situation: Situation, runs: Sequence[_Run], seat: int) -> facts.Stranded | None:
    rockets, last_winner = situation.sure_rockets(seat), runs[-1].seat
    blocks = dict(_blocks(situation, runs[:-1]))
    leads = sum(situation.most[run.seat][ROCKETS] for run in runs[:-1] if run not in blocks)
    tricks = [run.first for run in runs[:-1] if _may_ruff(situation, runs, run, seat)]

    # Another seat's rocket needs a higher one in the last trick, and rocket leads draw those.
    to_win_with = situation.most[last_winner][ROCKETS]
    are_face_up = not situation.may_hold[last_winner] & SUIT[ROCKETS] & situation.late
    is_one_or_the_other = are_face_up and 0 < to_win_with <= leads
    if to_win_with:
        tricks.append(runs[-1].first)

    chances = leads + len(tricks) - is_one_or_the_other
    left_over = situation.may_be_left_over(seat, rockets)
    if rockets.bit_count() <= chances + left_over:
        return None
    return facts.Stranded(
        situation.names[seat],
        cards_of(rockets),
        tuple(tricks),
        leads,
        tuple(blocks.values()),
        situation.names[last_winner] if is_one_or_the_other else None,
        bool(left_over),
    )


def _blocks(situation: Situation, runs: Sequence[_Run]) -> Iterator[tuple[_Run, facts.Block]]:
    """The runs whose seat has rockets and cannot lead one, since a later winner's are higher."""
    so_far = 0
    for run in runs:
        own = situation.may_hold[run.seat] & SUIT[ROCKETS]
        so_far |= own
        for rival in situation.seats:
            theirs = situation.may_hold[rival] & SUIT[ROCKETS]
            if own and situation.fewest[rival][ROCKETS] and not theirs & ~BEATS[highest(so_far)]:
                name, rival_name = situation.named([run.seat, rival])
                yield run, facts.Block(name, rival_name, cards_of(theirs))
                break


def _may_ruff(situation: Situation, runs: Sequence[_Run], run: _Run, seat: int) -> bool:
    """In the first trick of the run, which its seat then has to win with a rocket."""
    if not situation.most[run.seat][ROCKETS]:
        return False
    if run is runs[0]:
        return any(
            may_ruff_at_once(situation, seat, suit) and may_ruff_at_once(situation, run.seat, suit)
            for suit in ALL_SUITS
        )
    return seat != runs[runs.index(run) - 1].seat
