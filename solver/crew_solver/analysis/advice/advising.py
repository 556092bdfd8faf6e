"""`advise`: all that one seat has to decide now."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from crew_solver.analysis.advice.choosing import Choice, Chooser
from crew_solver.analysis.advice.decisions import Job, Kind, decisions_of, is_set_up
from crew_solver.analysis.advice.reasons import reasons_for, why_nothing_is_due
from crew_solver.budget import Budget
from crew_solver.game.cards import Card
from crew_solver.game.setup import Call
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.wording import Phrase


@dataclass(frozen=True)
class Advice:
    """Each of the five choices is None unless it is this seat's to make now."""

    seat: str
    """The commander, if JARVIS was asked for."""
    pick: Card | None = None
    answer: bool | None = None
    """To the commander's question whether this seat can take `job`."""
    nominee: str | None = None
    """Whom the commander should give `job`, going by its own hand alone."""
    radio: Call | None = None
    card: Card | None = None
    job: Job = None
    chances: Mapping[Card, float] = field(default_factory=dict)
    """For each legal card, the share of fitting deals that perfect play then wins."""
    deals: int = 0
    """How many deals `chances` rests on."""
    exact: bool = False
    """They are all the deals that fit."""
    playouts: Mapping[str, float] = field(default_factory=dict)
    """For the card, pick or seat advised, and the next best: the share that blind seats won."""
    phrases: tuple[Phrase, ...] = ()

    @property
    def reasons(self) -> tuple[str, ...]:
        return tuple(map(str, self.phrases))


def advise(known: Knowledge, seed: int, effort: int, budget: Budget) -> Advice:
    """`known` is one seat's. If the time runs out, the advice rests on fewer deals."""
    assert known.seat
    chooser = Chooser(known, seed, effort, budget)
    ending = chooser.deals.game(0).ending if is_set_up(known) else None
    if ending:
        return Advice(known.seat, phrases=(ending.phrase,))
    choices = [chooser.choose(decision) for decision in decisions_of(known)]
    if not choices:
        return Advice(known.seat, phrases=(why_nothing_is_due(known),))
    chosen = {choice.decision.kind: choice.option for choice in choices}
    pick, answer, nominee, radio, card = (chosen.get(kind) for kind in Kind)
    chances = chooser.chances if card else None
    return Advice(
        known.seat,
        pick=pick if isinstance(pick, Card) else None,
        answer=answer if isinstance(answer, bool) else None,
        nominee=nominee if isinstance(nominee, str) else None,
        radio=radio if isinstance(radio, Call) else None,
        card=card if isinstance(card, Card) else None,
        job=choices[0].decision.job,
        chances=chances.shares if chances else {},
        deals=chances.deals if chances else 0,
        exact=bool(chances and chances.exact),
        playouts=_playouts(choices[-1]),
        phrases=tuple(phrase for choice in choices for phrase in reasons_for(known, choice)),
    )


def _playouts(choice: Choice) -> dict[str, float]:
    if choice.decision.kind is Kind.RADIO:
        return {}
    best_two = choice.tried[:2]
    deals = min(len(tried.outcomes) for tried in best_two)
    return {str(tried.option): tried.rate(deals) for tried in best_two if deals}
