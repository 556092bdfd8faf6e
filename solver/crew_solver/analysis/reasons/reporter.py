"""Turns the tree of a proof into numbered sentences, in reading order.

A fact is said once. If several cases need it, it stands before them where it does not depend on
them; otherwise the first case says it and the others refer to it. A case that is the twin of an
earlier one is only named beside it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from crew_solver.analysis.reasons.reason import Reason
from crew_solver.analysis.reasons.twins import are_twins
from crew_solver.analysis.reasons.words.clauses import condition
from crew_solver.analysis.reasons.words.grouping import GIVEN, has_a_lead_in, in_sentences
from crew_solver.analysis.reasons.words.joining import joined
from crew_solver.analysis.reasons.words.tricks import with_the_suits_to_lead
from crew_solver.prover import facts
from crew_solver.prover.proof import ByCases, Case, Proof, Step, Support, facts_behind, steps_behind
from crew_solver.wording import Phrase, say, say_count

_CONCLUSION = facts.Circle | facts.NothingBetween | facts.Ways | facts.CannotShare | facts.NineWins
"""An end of this kind only sums up the steps before it."""


def report(proof: Proof) -> tuple[Reason, ...]:
    reporter = _Reporter()
    reporter.tell_proof(proof, _Scope(), level=0)
    return tuple(reporter.reasons)


def report_steps(steps: Sequence[Step]) -> tuple[Reason, ...]:
    """For facts that end in no contradiction."""
    reporter = _Reporter()
    reporter.tell_steps(steps, _Scope())
    return tuple(reporter.reasons)


@dataclass
class _Scope:
    """A case, or the argument as a whole."""

    depth: int = 0
    supposed: tuple[facts.Supposition, ...] = ()
    known: set[facts.Fact] = field(default_factory=set)
    """What has been shown to hold here."""
    condition: Phrase | None = None
    """It opens the case's first sentence, and is None once that has been said."""
    repeated: set[int] = field(default_factory=set)
    """The reasons of other cases that hold here too, and that it has yet to cite."""
    last_said: facts.Fact | None = None


def _inside(scope: _Scope, cases: Sequence[Case], twins: Sequence[Case]) -> _Scope:
    """The scope of cases that are told as one. Their twins are only named."""
    supposed = [case.supposition for case in cases if case.supposition]
    words = condition(supposed)
    if alike := [case.supposition for case in twins if case.supposition]:
        words = say("{condition} (and likewise {other})", condition=words, other=condition(alike))
    return _Scope(
        scope.depth + 1,
        (*scope.supposed, *supposed) if len(cases) == 1 else scope.supposed,
        set(scope.known),
        words,
    )


class _Reporter:
    def __init__(self) -> None:
        self.reasons: list[Reason] = []
        self._number_of: dict[facts.Fact, int] = {}
        self._lead_ins: set[facts.Fact] = set()
        """Each is buried in a sentence on something else, so another case says it anew."""
        self._last_clause: Phrase | None = None

    def tell_proof(self, proof: Proof, scope: _Scope, level: int) -> None:
        if isinstance(proof, Step):
            self._tell_contradiction(proof, scope)
            return
        self.tell_steps([*_shared_steps(proof, level), *proof.support], scope)
        uses = self._cite(proof.support, scope)
        if len(proof.cases) == 1:
            supposition, rest = proof.cases[0]
            if supposition and not _goes_without_saying(proof.support):
                self._suppose_too(supposition, scope)
            self.tell_proof(rest, scope, level + 1)
            return
        groups = _with_their_twins(_grouped(sorted(proof.cases, key=_has_cases_of_its_own)))
        if scope.condition:
            self._add(
                say_count("there is one case", "there are {count} cases", len(groups)), scope, uses
            )
        for cases, twins in groups:
            self.tell_proof(cases[0].proof, _inside(scope, cases, twins), level + 1)

    def tell_steps(self, steps: Iterable[Step], scope: _Scope) -> None:
        """These, and all that they rest on, as far as it has not been said."""
        for sentence in in_sentences(self._unsaid(steps, scope)):
            self._tell_sentence(sentence, scope)

    def _unsaid(self, steps: Iterable[Step], scope: _Scope) -> list[Step]:
        new = []
        for step in steps_behind(steps, scope.known):
            if step.fact in self._number_of and step.fact not in self._lead_ins:
                scope.repeated.add(self._number_of[step.fact])
            else:
                new.append(step)
        return new

    def _tell_sentence(self, sentence: Sequence[Step], scope: _Scope) -> None:
        fact = sentence[-1].fact
        if isinstance(fact, facts.Leads) and _is_the_trick_before(scope.last_said, fact):
            assert self._last_clause
            self._reword_the_last(with_the_suits_to_lead(self._last_clause, fact))
        else:
            self._add(joined(sentence, scope.supposed), scope, self._cite_for(sentence, scope))
        scope.last_said = fact
        self._number(sentence)

    def _number(self, sentence: Sequence[Step]) -> None:
        self._number_of.update((step.fact, len(self.reasons)) for step in sentence)
        if has_a_lead_in(sentence):
            self._lead_ins.add(sentence[0].fact)

    def _tell_contradiction(self, step: Step, scope: _Scope) -> None:
        if step.fact not in self._number_of:
            *sentences, end = in_sentences(self._unsaid(step.needs, scope), step)
            for sentence in sentences:
                self._tell_sentence(sentence, scope)
            self._tell_the_end(end, scope)
            return
        self.tell_steps(step.needs, scope)
        numbers = tuple(sorted({*scope.repeated, self._number_of[step.fact]}))
        again = say_count(
            "the crew fails as in step {numbers}",
            "the crew fails as in steps {numbers}",
            len(numbers),
            numbers=numbers,
        )
        if scope.condition:
            self._add(again, scope)
        elif len(self.reasons[-1].phrase.in_points()) > 1:  # It would read as part of the last one.
            self._add(say("so {clause}", clause=again), scope, uses=(len(self.reasons),))
        else:
            self._reword_the_last(
                say("{clause}, and then {again}", clause=self._last_clause, again=again)
            )
        last = self.reasons[-1]
        self.reasons[-1] = replace(
            last, uses=tuple(sorted({*last.uses, *numbers})), repeats=numbers
        )

    def _tell_the_end(self, sentence: Sequence[Step], scope: _Scope) -> None:
        words, uses = joined(sentence, scope.supposed), self._cite_for(sentence, scope)
        if self.reasons and not scope.condition:
            is_a_conclusion = isinstance(sentence[-1].fact, _CONCLUSION)
            words = (
                say("so {clause}", clause=words)
                if is_a_conclusion and uses
                else say("but {clause}", clause=words)
            )
        self._add(words, scope, uses)
        self._number(sentence)

    def _add(self, words: Phrase, scope: _Scope, uses: tuple[int, ...] = ()) -> None:
        opens_a_case = scope.condition is not None and scope.depth > 0
        if scope.condition:
            words = say("{condition}, {clause}", condition=scope.condition, clause=words)
            scope.condition = None
        self._last_clause = words
        self.reasons.append(
            Reason(say("{clause}.", clause=words), scope.depth, uses, opens_a_case=opens_a_case)
        )

    def _reword_the_last(self, words: Phrase) -> None:
        self._last_clause = words
        self.reasons[-1] = replace(self.reasons[-1], phrase=say("{clause}.", clause=words))

    def _suppose_too(self, supposition: facts.Supposition, scope: _Scope) -> None:
        words = condition([supposition])
        scope.supposed += (supposition,)
        scope.condition = (
            say("{conditions}", conditions=[scope.condition, words]) if scope.condition else words
        )

    def _cite_for(self, sentence: Sequence[Step], scope: _Scope) -> tuple[int, ...]:
        own = {step.fact for step in sentence}
        needs = [need for step in sentence for need in step.needs if need.fact not in own]
        return self._cite(needs, scope)

    def _cite(self, steps: Sequence[Step], scope: _Scope) -> tuple[int, ...]:
        """Their numbers, and those of the reasons of other cases that they rest on."""
        repeated = scope.repeated & {self._number_of.get(fact) for fact in facts_behind(steps)}
        scope.repeated -= repeated
        return tuple(sorted({*repeated, *(self._number_of[step.fact] for step in steps)}))


def _is_the_trick_before(fact: facts.Fact | None, leads: facts.Leads) -> bool:
    return isinstance(fact, facts.TrickPlayed) and fact.trick + 1 == leads.trick


def _steps_of(proof: Proof) -> Iterator[Step]:
    if isinstance(proof, Step):
        yield from steps_behind([proof], set())
        return
    yield from steps_behind(proof.support, set())
    for case in proof.cases:
        yield from _steps_of(case.proof)


def _shared_steps(proof: ByCases, level: int) -> list[Step]:
    """Those that were derived before the split, and that several cases use or the game states."""
    users: Counter[Step] = Counter()
    for case in proof.cases:
        users.update(
            dict.fromkeys((step for step in _steps_of(case.proof) if step.level <= level), 1)
        )
    return [
        step
        for step, count in users.items()
        if count > 1 or isinstance(step.fact, GIVEN | facts.OwedTrick)
    ]


def _has_cases_of_its_own(case: Case) -> bool:
    """Such a case is told last, so that the reader need not come back from its depths."""
    proof = case.proof
    while isinstance(proof, ByCases) and len(proof.cases) == 1:
        proof = proof.cases[0].proof
    return isinstance(proof, ByCases)


def _grouped(cases: Sequence[Case]) -> list[list[Case]]:
    """Cases that fail by the very same steps are told as one."""
    groups: dict[object, list[Case]] = {}
    for case in cases:
        key = case.proof.facts if isinstance(case.proof, Step) else case.proof
        groups.setdefault(key, []).append(case)
    return list(groups.values())


def _with_their_twins(groups: Sequence[list[Case]]) -> list[tuple[list[Case], list[Case]]]:
    """Each group that is no twin of an earlier one, with the cases of its own twins."""
    told: list[tuple[list[Case], list[Case]]] = []
    for cases in groups:
        twins = next((twins for model, twins in told if are_twins(model[0], cases[0])), None)
        if twins is None:
            told.append((cases, []))
        else:
            twins.extend(cases)
    return told


def _goes_without_saying(support: Support) -> bool:
    """For the only case of a split, whose support has just said the same."""
    fact = support[0].fact if support else None
    if isinstance(fact, facts.CanWin):
        return fact.needed == len(fact.able)
    return isinstance(fact, facts.Leads | facts.Entries | facts.FirstWin)
