"""Winnable games that few opening leads win."""

from dataclasses import dataclass, replace
from math import log
from random import Random

from crew_solver.analysis.hints import Advisor
from crew_solver.analysis.progress import Progress, quietly
from crew_solver.engines.clock import DEFAULT_SECONDS, check, deadline_in
from crew_solver.engines.outcomes import Winnable
from crew_solver.engines.search.restarts import Search
from crew_solver.game.cards import ROCKET, Card, in_order
from crew_solver.game.dealing import DealOptions, deal
from crew_solver.game.game import JARVIS, Game
from crew_solver.game.position import Position
from crew_solver.game.problem import lower

_NODES = 120
_CHANGES_TO_A_DEAL = 400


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

    Few random deals of an easy mission are hard. So it swaps cards, keeps each swap that makes
    the search work harder for its wins, and has the leads proved once enough of them resist.
    """
    deadline, random = deadline_in(seconds), Random(f"puzzle-{options.label}-{seed}-{number}")
    name = f"puzzle-{options.label}-s{seed}-{number}"
    while True:
        game = replace(deal(options, random.getrandbits(32)), id=name, distress_allowed=False)
        hardest = proved_up_to = 0.0
        for change in range(_CHANGES_TO_A_DEAL):
            check(deadline)
            progress(change, _CHANGES_TO_A_DEAL)
            candidate = _with_a_swap(game, random) if change else game
            effort, resisting = _resistance(candidate)
            if effort < hardest or resisting == 1:
                continue
            game, hardest = candidate, effort
            if resisting >= difficulty and effort > proved_up_to:
                proved_up_to = effort
                if found := _proved(game, difficulty, deadline):
                    return found


def _resistance(game: Game) -> tuple[float, float]:
    """The search's mean effort for an opening lead, and the share of leads that it cannot win."""
    leads = Position(game).legal_cards()
    effort = resisting = 0.0
    for lead in leads:
        search = Search(lower(replace(game, played=(lead,))))
        won = search.run(_NODES)
        effort += log(search.nodes + 1) if won else log(_NODES) + 1 + 3 * search.exhausted
        resisting += not won
    return (effort / len(leads), resisting / len(leads)) if leads else (0, 1)


def _proved(game: Game, difficulty: float, deadline: float) -> Puzzle | None:
    advisor, leads = Advisor(game), Position(game).legal_cards()
    winning: list[Card] = []
    for lead in leads:
        winning += [lead] * bool(advisor.line((lead,), deadline))
        if len(winning) > (1 - difficulty) * len(leads) + 1e-9:
            return None
    solution = advisor.line((), deadline)
    return solution and Puzzle(game, leads, tuple(winning), solution)


def _with_a_swap(game: Game, random: Random) -> Game:
    """Two cards trade places, or a task moves to another card. The commander stays."""
    a, b = random.sample([card for card in in_order(game.cards) if card is not Card.R4], 2)
    if game.tasks and b.suit is not ROCKET and random.random() < 0.2:
        a = random.choice(game.tasks).card
        trade = {a: b, b: a}
        return replace(
            game, tasks=tuple(replace(t, card=trade.get(t.card, t.card)) for t in game.tasks)
        )

    def moved(card: Card) -> Card:
        return b if card is a else a if card is b else card

    return replace(
        game,
        hands={
            s: (tuple if s == JARVIS else in_order)(map(moved, hand))
            for s, hand in game.hands.items()
        },
        face_down={moved(cover): moved(card) for cover, card in game.face_down.items()},
        draws=game.draws and {seat: moved(card) for seat, card in game.draws.items()},
    )
