"""Turns a problem into a bitboard."""

from collections.abc import Mapping
from typing import assert_never

from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.lazy.memory import Memory
from crew_solver.game import goals
from crew_solver.game.cards import Card, mask_of
from crew_solver.game.position import Position
from crew_solver.game.problem import Problem, Variant
from crew_solver.game.setup import JARVIS, Distress


def load(
    problem: Problem, variant: Variant, position: Position, draws: Mapping[str, Card] | None
) -> Bitboard:
    seats = position.seats
    leader = seats.index(position.leader)
    board = Bitboard(len(seats), leader, len(position.tricks), position.last_trick)
    for seat, name in enumerate(seats):
        board.deal(seat, mask_of(position.hands[name]), position.tricks_won(name))
    if JARVIS in seats:
        board.jarvis = seats.index(JARVIS)
    for cover, card in position.face_down.items():
        board.lay_face_down(card.number, cover.number)
    for turn, card in enumerate(problem.table):
        board.force((leader + turn) % len(seats), card.number)
    if draws:
        board.draw_after_first_trick([draws[name].number for name in seats])
    if problem.win_by is not None:
        board.win_by = problem.win_by
    board.open_shares = [int.from_bytes(bytes(shares), "little") for shares in problem.open_shares]
    for goal in variant.goals:
        _add(goal, board, position)
    return board


class SignalBoard:
    """One board for every distress signal, if no draw is ahead. That saves loading each."""

    def __init__(self, problem: Problem, variant: Variant) -> None:
        self._position = position = problem.position
        self._hands = [mask_of(position.hands[name]) for name in position.seats]
        self._board = load(problem, variant, position, None)
        self.memory = Memory()

    def after(self, signal: Distress) -> Bitboard:
        passed = [signal.cards[name].number for name in self._position.seats]
        step = signal.direction.step
        replaced = dict(zip(passed, passed[-step:] + passed[:-step], strict=True))
        hands = [
            hand ^ 1 << gives | 1 << replaced[gives]
            for hand, gives in zip(self._hands, passed, strict=True)
        ]
        columns = [
            (card.number, replaced.get(cover.number, cover.number))
            for cover, card in self._position.face_down.items()
        ]
        self._board.redeal(hands, columns)
        return self._board


def _add(goal: goals.Goal, board: Bitboard, position: Position) -> None:
    match goal:
        case goals.Take():
            if goal.seat is None:
                board.add_open_task(goal.card.number)
            else:
                board.add_task(goal.card.number, position.seats.index(goal.seat))
        case goals.NoLater():
            board.add_order(goal.early.number, goal.late.number)
        case goals.CardsWin():
            board.require_winners(mask_of(goal.cards) & board.left, goal.still_needed(position))
        case goals.NeverWins():
            board.never_win |= 1 << goal.card.number
        case goals.InLastTrick():
            board.last_only |= 1 << goal.card.number
        case goals.WinsTricks():
            seat = 1 << position.seats.index(goal.seat)
            for trick in range(position.last_trick):
                if goal.must_win(trick + 1, position.last_trick):
                    board.limit_winner(trick, seat)
                elif goal.only:
                    board.limit_winner(trick, ~seat)
        case goals.TrickCount():
            board.set_quota(position.seats.index(goal.seat), goal.count)
        case goals.NoRocketWin():
            board.no_rocket |= 1 << position.seats.index(goal.seat)
        case goals.Balance():
            board.balance = board.counts_matter = True
        case _:
            assert_never(goal)
    board.named |= mask_of(goal.named_cards)
    board.to_the_end |= goal.lasts_to_the_end
