"""Winnable games that few opening leads win."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from math import log
from random import Random

from crew_solver.analysis.hints import Advisor
from crew_solver.analysis.progress import Progress, quietly
from crew_solver.engines.clock import DEFAULT_SECONDS, check, deadline_in
from crew_solver.engines.outcomes import Winnable
from crew_solver.engines.search.restarts import COMPILED, Search
from crew_solver.game.cards import ROCKET, Card, in_order
from crew_solver.game.dealing import DealOptions, deal
from crew_solver.game.game import JARVIS, Game
from crew_solver.game.goals import CardsWin
from crew_solver.game.position import Position
from crew_solver.game.problem import lower
from crew_solver.game.referee import ending_of

_NODES = 250
_WORK_ON_FRESH_DEALS = 2500 if COMPILED else 150
_FRUITLESS_SWAPS = 150
_REFUTED_WORTH = 12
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

    def deals() -> Iterator[Game]:
        while True:
            yield replace(deal(options, random.getrandbits(32)), id=name, distress_allowed=False)

    # When 1s or rockets have to win, a deal leaves so much slack that the first lead hardly counts.
    has_slack = any(isinstance(goal, CardsWin) for goal in lower(next(deals())).variants[0].goals)
    fresh = (each for game in deals() for each in _harder_and_harder(game, difficulty, random))
    begun = (each for game in deals() for each in _further_and_further(game, random, deadline))
    for done, game in enumerate(
        chain(islice(fresh, 0 if has_slack else _WORK_ON_FRESH_DEALS), begun)
    ):
        check(deadline)
        progress(done, 0)
        if game and (found := _proved(game, difficulty, deadline)):
            return found
    raise AssertionError("there is no end of deals")


def _harder_and_harder(game: Game, difficulty: float, random: Random) -> Iterator[Game | None]:
    """Keeps each swap of cards that raises the score. Yields None for each unit of work."""
    (hardest, refuted, _), stale = _resistance(game), 0
    yield game if hardest and refuted >= difficulty else None
    while hardest and stale < _FRUITLESS_SWAPS:
        candidate = _with_a_swap(game, random)
        score, refuted, nodes = _resistance(candidate)
        yield from [None] * (nodes // _NODES)
        stale = 0 if score > hardest else stale + 1
        if score >= hardest:
            game, hardest = candidate, score
        yield game if game is candidate and refuted >= difficulty else None


def _resistance(game: Game) -> tuple[float, float, int]:
    """A score (0 if the search wins no opening lead), the share that it refutes, and its nodes.

    Refuted leads count most. The effort on the others shows the way while none is refuted.
    """
    leads = Position(game).legal_cards()
    effort = won = refuted = 0.0
    nodes = 0
    for lead in leads:
        search = Search(lower(replace(game, played=(lead,))))
        won += bool(search.run(_NODES))
        refuted += search.exhausted
        nodes += search.nodes
        effort += log(search.nodes + 2) / log(_NODES)
    if not won:
        return 0, 0, nodes
    return (_REFUTED_WORTH * refuted + effort) / len(leads), refuted / len(leads), nodes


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


def _further_and_further(game: Game, random: Random, deadline: float) -> Iterator[Game]:
    """The game after each trick of aimless play that still leaves it winnable."""
    if not (won := Advisor(game).line((), deadline)):
        return
    game = game.under(won.setup)
    advisor, position = Advisor(game), Position(game)
    while position.tricks_left > _FEWEST_LEADS and not ending_of(game):
        for _ in game.seats:
            cards = random.sample(legal := position.legal_cards(), len(legal))
            card = next(card for card in cards if advisor.line((*game.played, card), deadline))
            position.play(card)
            game = replace(game, played=(*game.played, card))
        if len(position.legal_cards()) >= _FEWEST_LEADS:
            yield game


def _proved(game: Game, difficulty: float, deadline: float) -> Puzzle | None:
    advisor, leads = Advisor(game), Position.after(game, game.played).legal_cards()
    winning: list[Card] = []
    for lead in leads:
        winning += [lead] * bool(advisor.line((*game.played, lead), deadline))
        if len(winning) > (1 - difficulty) * len(leads) + 1e-9:
            return None
    solution = advisor.line(game.played, deadline)
    return Puzzle(game, leads, tuple(winning), solution) if solution else None
