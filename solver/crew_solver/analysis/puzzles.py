"""Winnable games that few opening leads win.

Every choice here rests on verdicts alone, never on the line that an engine found or the work that
it took. So a seed gives the same puzzle with any build of the search.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from crew_solver.analysis.hints import Advisor
from crew_solver.analysis.progress import Progress, quietly
from crew_solver.engines.clock import DEFAULT_SECONDS, check, deadline_in
from crew_solver.engines.outcomes import Winnable
from crew_solver.game.cards import ROCKET, Card, in_order
from crew_solver.game.dealing import DealOptions, Owners, deal
from crew_solver.game.game import JARVIS, Game
from crew_solver.game.goals import CardsWin
from crew_solver.game.position import Position
from crew_solver.game.problem import lower
from crew_solver.game.referee import ending_of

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


def puzzle(
    options: DealOptions,
    seed: int = 0,
    number: int = 1,
    *,
    difficulty: float = 0.5,
    seconds: float = DEFAULT_SECONDS,
    progress: Progress = quietly,
) -> Puzzle:
    """At least this difficult, and the same for the same seed. Raises `TimeoutError`.

    Where no fresh deal is hard enough, the puzzle starts after some tricks, which are in `played`.
    """
    name = f"puzzle-{options.label}-s{seed}-{number}"
    deadline, random = deadline_in(seconds), Random(name)

    def deals(owners: str) -> Iterator[Game]:
        wanted = replace(options, owners=owners, distress=False)
        while True:
            yield replace(deal(wanted, random.getrandbits(32)), id=name)

    # When 1s or rockets have to win, a deal leaves so much slack that the first lead hardly counts.
    goals = lower(deal(options)).variants[0].goals
    has_slack = any(isinstance(goal, CardsWin) for goal in goals)
    fresh = chain.from_iterable(
        _harder_and_harder(game, random, deadline) for game in deals(options.owners)
    )
    # Play can begin only when every task and role has its seat.
    begun = chain.from_iterable(
        _further_and_further(game, random, deadline) for game in deals(Owners.BLIND)
    )
    for done, found in enumerate(
        chain(islice(fresh, 0 if has_slack else _FRESH_CANDIDATES), begun)
    ):
        check(deadline)
        progress(done, 0)
        if found and found.difficulty >= difficulty - 1e-9:
            return found
    raise AssertionError("there is no end of deals")


def _as_a_puzzle(advisor: Advisor, game: Game, deadline: float) -> Puzzle | None:
    """None if the game is lost."""
    solution = advisor.line(game.played, deadline)
    if not solution:
        return None
    leads = Position.after(game, game.played).legal_cards()
    winning = [lead for lead in leads if advisor.line((*game.played, lead), deadline)]
    return Puzzle(game, leads, tuple(winning), solution)


class _Tightness(NamedTuple):
    losing_leads: float
    losing_tricks: int
    """Of some first tricks played at random. This shows the way while no lead loses."""


def _harder_and_harder(game: Game, random: Random, deadline: float) -> Iterator[Puzzle | None]:
    """Each candidate in turn, or None for a lost one. A swap is kept unless it loosens the game."""
    tightest, fruitless, candidate = None, 0, game
    while fruitless < _FRUITLESS_SWAPS:
        advisor = Advisor(candidate)
        found = _as_a_puzzle(advisor, candidate, deadline)
        yield found
        fruitless += 1
        if found and (not tightest or found.difficulty >= tightest.losing_leads):
            tightness = _Tightness(found.difficulty, _losing_tricks(advisor, deadline))
            if not tightest or tightness > tightest:
                fruitless = 0
            if not tightest or tightness >= tightest:
                game, tightest = candidate, tightness
        if not tightest:
            return
        candidate = _with_a_swap(game, random)


def _losing_tricks(advisor: Advisor, deadline: float) -> int:
    random, losing = Random(0), 0
    for _ in range(_SAMPLED_TRICKS):
        position, cards = Position(advisor.game), []
        while not position.tricks and position.legal_cards():
            cards.append(random.choice(position.legal_cards()))
            position.play(cards[-1])
        losing += not advisor.line(tuple(cards), deadline)
    return losing


def _with_a_swap(game: Game, random: Random) -> Game:
    """Two cards trade places, or a task moves to another card. The commander stays."""
    cards: list[Card] = [card for card in in_order(game.cards) if card is not Card.R4]
    a, b = random.sample(cards, 2)

    def moved(card: Card) -> Card:
        return b if card is a else a if card is b else card

    if game.tasks and b.suit is not ROCKET and random.random() < 0.2:
        a = random.choice(game.tasks).card
        return replace(game, tasks=tuple(replace(t, card=moved(t.card)) for t in game.tasks))
    return replace(
        game,
        hands={
            s: (tuple if s == JARVIS else in_order)(map(moved, hand))
            for s, hand in game.hands.items()
        },
        face_down={moved(cover): moved(card) for cover, card in game.face_down.items()},
        draws=game.draws and {seat: moved(card) for seat, card in game.draws.items()},
    )


def _further_and_further(game: Game, random: Random, deadline: float) -> Iterator[Puzzle | None]:
    """The game after each trick of aimless play that still leaves it winnable."""
    advisor, position = Advisor(game), Position(game)
    if not advisor.line((), deadline):
        return
    while position.tricks_left > _FEWEST_LEADS and not ending_of(game):
        for _ in game.seats:
            legal = position.legal_cards()
            shuffled = random.sample(legal, len(legal))
            card = next(card for card in shuffled if advisor.line((*game.played, card), deadline))
            position.play(card)
            game = replace(game, played=(*game.played, card))
        if len(position.legal_cards()) >= _FEWEST_LEADS:
            yield _as_a_puzzle(advisor, game, deadline)
