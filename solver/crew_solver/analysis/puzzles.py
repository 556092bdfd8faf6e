"""Winnable games that few opening leads win.

Every choice here rests on verdicts alone, never on the line that an engine found or the work that
it took. So a seed gives the same puzzle with any build of the search.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from crew_solver.analysis.hints import Advisor
from crew_solver.budget import Budget
from crew_solver.engines.outcomes import Winnable
from crew_solver.game.cards import ROCKET, Card, in_order
from crew_solver.game.dealing import DealOptions, Owners, deal
from crew_solver.game.game import Game
from crew_solver.game.goals import CardsWin
from crew_solver.game.position import Position
from crew_solver.game.problem import lower
from crew_solver.game.setup import JARVIS

_FRESH_CANDIDATES = 250
"""After so many fresh deals, a puzzle is looked for in the middle of a game."""

_FRUITLESS_SWAPS = 80
_SAMPLED_TRICKS = 6
_FEWEST_LEADS = 4


@dataclass(frozen=True)
class Puzzle:
    """Its difficulty is the share of the legal opening leads that lose."""

    game: Game
    leads: tuple[Card, ...]
    winning_leads: tuple[Card, ...]
    solution: Winnable

    @property
    def difficulty(self) -> float:
        return 1 - len(self.winning_leads) / len(self.leads)

    def renamed(self, names: Mapping[str, str]) -> "Puzzle":
        """This puzzle with other names for some seats."""
        names = {seat: names.get(seat, seat) for seat in self.game.seats}
        return replace(self, game=self.game.renamed(names), solution=self.solution.renamed(names))


def puzzle(
    options: DealOptions, seed: int, number: int, difficulty: float, budget: Budget
) -> Puzzle:
    """Raises `OutOfTime`."""
    name = f"puzzle-{options.label}-s{seed}-{number}"
    random = Random(name)

    def deals(owners: str) -> Iterator[Game]:
        wanted = replace(options, owners=owners, distress=False)
        while True:
            yield replace(deal(wanted, random.getrandbits(32)), id=name)

    # When 1s or rockets have to win, a deal leaves so much slack that the first lead hardly counts.
    goals = lower(deal(options)).variants[0].goals
    has_slack = any(isinstance(goal, CardsWin) for goal in goals)
    fresh = chain.from_iterable(_hill_climb(game, random, budget) for game in deals(options.owners))
    # Play can begin only when every task and role has its seat.
    begun = chain.from_iterable(
        _positions_in_play(game, random, budget) for game in deals(Owners.BLIND)
    )
    candidates = begun if has_slack else chain(islice(fresh, _FRESH_CANDIDATES), begun)
    for done, found in enumerate(candidates):
        budget.check()
        budget.report_progress(done, 0)
        if found and found.difficulty >= difficulty - 1e-9:
            return found
    raise AssertionError("there is no end of deals")


def _as_a_puzzle(advisor: Advisor, game: Game, budget: Budget) -> Puzzle | None:
    """None if the game is lost."""
    solution = advisor.line(game.played, budget)
    if not solution:
        return None
    leads = game.legal_cards
    wins = dict(advisor.judge(game.played, leads, budget))
    winning = [lead for lead in leads if wins[lead]]
    return Puzzle(game, leads, tuple(winning), solution)


class _Tightness(NamedTuple):
    """How easily a game is thrown away at its start."""

    losing_leads: float
    losing_tricks: int
    """Of some first tricks played at random. This shows the way while no lead loses."""


def _hill_climb(game: Game, random: Random, budget: Budget) -> Iterator[Puzzle | None]:
    """Swaps cards at random, and keeps each swap that leaves the game at least as tight.

    It yields every game that it tries, or None for one that is lost.
    """
    tightest, fruitless, candidate = None, 0, game
    while fruitless < _FRUITLESS_SWAPS:
        advisor = Advisor(candidate)
        found = _as_a_puzzle(advisor, candidate, budget)
        yield found
        fruitless += 1
        if found and (not tightest or found.difficulty >= tightest.losing_leads):
            tightness = _Tightness(found.difficulty, _losing_tricks(advisor, budget))
            if not tightest or tightness > tightest:
                fruitless = 0
            if not tightest or tightness >= tightest:
                game, tightest = candidate, tightness
        if not tightest:
            return
        candidate = _with_a_swap(game, random)


def _losing_tricks(advisor: Advisor, budget: Budget) -> int:
    random, losing = Random(0), 0
    for _ in range(_SAMPLED_TRICKS):
        position, cards = Position(advisor.game), []
        while not position.tricks and position.legal_cards():
            cards.append(random.choice(position.legal_cards()))
            position.play(cards[-1])
        if not advisor.line(tuple(cards), budget):
            losing += 1
    return losing


def _with_a_swap(game: Game, random: Random) -> Game:
    """Two cards trade places, or a task moves to another card. The commander stays."""
    cards: list[Card] = [card for card in in_order(game.cards) if card is not Card.R4]
    a, b = random.sample(cards, 2)

    def moved(card: Card) -> Card:
        return {a: b, b: a}.get(card, card)

    if game.tasks and b.suit is not ROCKET and random.random() < 0.2:
        a = random.choice(game.tasks).card
        return replace(game, tasks=tuple(replace(t, card=moved(t.card)) for t in game.tasks))
    return replace(
        game,
        hands={
            seat: tuple(map(moved, hand)) if seat == JARVIS else in_order(map(moved, hand))
            for seat, hand in game.hands.items()
        },
        face_down={moved(cover): moved(card) for cover, card in game.face_down.items()},
        draws=game.draws and {seat: moved(card) for seat, card in game.draws.items()},
    )


def _positions_in_play(game: Game, random: Random, budget: Budget) -> Iterator[Puzzle | None]:
    """The game after each trick of aimless play that still leaves it winnable."""
    advisor, position = Advisor(game), Position(game)
    if not advisor.line((), budget):
        return
    while position.tricks_left > _FEWEST_LEADS and not game.ending:
        for _ in game.seats:
            legal = position.legal_cards()
            shuffled = random.sample(legal, len(legal))
            card = next(card for card in shuffled if advisor.line((*game.played, card), budget))
            position.play(card)
            game = replace(game, played=(*game.played, card))
        if len(position.legal_cards()) >= _FEWEST_LEADS:
            yield _as_a_puzzle(advisor, game, budget)
