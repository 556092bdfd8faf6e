"""The blocks that explain a loss: the conflict, the argument, the near miss and the repairs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from crew_solver.analysis.conflict import Conflict, demands_of
from crew_solver.analysis.solving import Unwinnable
from crew_solver.game.cards import COLOURS, Card, in_order
from crew_solver.game.describing import describe_choices, describe_demands, describe_pair
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.rules import Demand
from crew_solver.game.tasks import Task
from crew_solver.reports.blocks import Block, Hands, Line, NumberedStep, Sentences, Steps, paragraph
from crew_solver.reports.sections import the_rules
from crew_solver.wording import Phrase, say, say_count

if TYPE_CHECKING:
    from crew_solver.analysis.reasons.dead_end import DeadEnd
    from crew_solver.analysis.reasons.near_miss import NearMiss
    from crew_solver.analysis.reasons.reason import Reason


def why_lost(game: Game, loss: Unwinnable) -> Iterator[Block]:
    yield Hands(game, _cards_concerned(game, loss.conflict, loss.reasons))
    yield from the_rules(game)
    yield from the_argument(game, loss)
    if loss.argument.kind != "direct":
        yield paragraph(
            say("To try a line of your own, use `crew play`, and type `why` at any point.")
        )


def the_argument(game: Game, loss: Unwinnable) -> Iterator[Block]:
    argument = loss.argument
    if not game.ending:
        yield _the_conflict(game, loss.conflict)
        if argument.also_uses:
            yield paragraph(_what_else_is_used(game, argument.also_uses))
        if ones := list(_the_ones_so_far(game, loss.conflict)):
            yield paragraph(*ones)
    steps = _numbered(argument.reasons)
    has_an_idea = len(steps) > 2 or argument.near_miss
    heading = say("Why, counting from here") if game.played and not game.ending else say("Why")
    if argument.kind == "none":
        heading = say("{heading} (in part: no short argument turned up)", heading=heading)
    elif argument.kind == "lemma":
        heading = say("{heading} (in part: the last step rests on the solver)", heading=heading)
    yield Steps(heading, argument.idea if has_an_idea else None, steps)
    if argument.near_miss:
        yield from _the_near_miss(game, loss.conflict, argument.near_miss)
    if loss.dead_end:
        yield from _the_dead_end(loss.conflict, loss.dead_end)


def _cards_concerned(game: Game, conflict: Conflict, reasons: Sequence["Reason"]) -> set[Card]:
    concerned = {*conflict.tasks, *(card for reason in reasons for card in reason.cards)}
    return concerned - game.position.trick_of.keys()


def _the_conflict(game: Game, conflict: Conflict) -> Sentences:
    demands = conflict.demands
    if not game.position.draw_ahead and len(demands) > 1:
        demands = [demand for demand in demands if demand is not Rule.DRAW]  # It has happened.
    clauses = [say("{clause}.", clause=each) for each in describe_demands(demands, game)]
    heading = say("This cannot be done") if len(clauses) == 1 else say("These cannot all be done")
    if not conflict.minimal:
        heading = say("{heading} (time ran out, so fewer may be enough)", heading=heading)
    return Sentences(heading, clauses)


def _what_else_is_used(game: Game, also_uses: Sequence[Demand]) -> Phrase:
    more = describe_demands([each for each in also_uses if isinstance(each, Card)], game)
    more += [describe_pair(each) for each in also_uses if isinstance(each, tuple)]
    return say(
        "That alone is enough to lose. To be shorter, the steps below use more of the mission: "
        "{more}.",
        more=more,
    )


def _the_ones_so_far(game: Game, conflict: Conflict) -> Iterator[Phrase]:
    """The hands show which colour 1s are left, but not what became of the others."""
    if {Rule.ONE_WINS, Rule.TWO_ONES_WIN}.isdisjoint(conflict.rules):
        return
    gone = in_order(c for c in game.position.trick_of if c.rank == 1 and c.suit in COLOURS)
    winners = {trick.winning_card for trick in game.tricks}
    if won := [card for card in gone if card in winners]:
        yield say("So far {cards} has won a trick.", cards=won)
    if lost := [card for card in gone if card not in winners]:
        yield say("{cards} fell without winning a trick.", cards=lost)


def _numbered(reasons: Sequence["Reason"]) -> list[NumberedStep]:
    return [
        NumberedStep(number, reason.depth, reason.opens_a_case, _with_references(reasons[:number]))
        for number, reason in enumerate(reasons, 1)
    ]


def _with_references(reasons: Sequence["Reason"]) -> Phrase:
    """The last of them. It needs none to the steps that it names, or that come just before it."""
    reason, number = reasons[-1], len(reasons)
    used = sorted(set(reason.uses) - set(reason.repeats))
    if reason.by_solver:
        return reason.phrase
    borrowed = [each for each in used if _has_left_its_case(reasons[each - 1 :])]
    used = [each for each in used if each not in borrowed]
    references = []
    if used != list(range(number - len(used), number)):
        references.append(
            say_count("With step {numbers}.", "With steps {numbers}.", len(used), numbers=used)
        )
    if borrowed:
        references.append(
            say_count(
                "What it uses of step {numbers} holds here too.",
                "What it uses of steps {numbers} holds here too.",
                len(borrowed),
                numbers=borrowed,
            )
        )
    if not references:
        return reason.phrase
    return say("{sentence} ({references:run})", sentence=reason.phrase, references=references)


def _has_left_its_case(reasons: Sequence["Reason"]) -> bool:
    """Whether the case of the first of them has ended before the last."""
    first, *later = reasons
    return any(each.opens_a_case and each.depth <= first.depth for each in later)


def _the_near_miss(game: Game, conflict: Conflict, near_miss: "NearMiss") -> Iterator[Block]:
    if choices := describe_choices(game, near_miss.setup):
        yield Sentences(say("The near miss assumes"), choices)
    notes: list[list[Phrase]] = [[] for _ in near_miss.tricks]
    notes[near_miss.trick - 1].append(near_miss.note)
    yield Line(
        _heading_of(near_miss, game, conflict),
        _with_only(conflict, game.under(near_miss.setup)),
        near_miss.tricks,
        notes,
        marked=[near_miss.foul.card],
        has_a_foul=True,
        start=len(game.played),
        first_shown=len(game.tricks) + 1,
    )


def _heading_of(near_miss: "NearMiss", game: Game, conflict: Conflict) -> Phrase:
    """It says what else the line breaks or leaves undone, beside the rules of play."""
    heading = say("A near miss, made up by the solver")
    left_aside = set(demands_of(game)) - {*conflict.demands, *game.position.trick_of}
    pairs = {each for each in left_aside if isinstance(each, tuple)}
    trick_of = {card: n for n, trick in enumerate(near_miss.tricks) for card in trick.cards}
    among_its_tasks = (pair for pair in pairs if set(pair) <= set(conflict.tasks))
    if any(trick_of[late] < trick_of[early] for early, late in among_its_tasks):
        return say(
            "{heading} (it ignores the rest of the order, and of the mission)", heading=heading
        )
    if left_aside - pairs:
        return say("{heading} (it leaves the rest of the mission aside)", heading=heading)
    return heading


def _the_dead_end(conflict: Conflict, dead_end: "DeadEnd") -> Iterator[Block]:
    game = _with_only(conflict, dead_end.game)
    seat, trick = game.turn, len(game.tricks) + 1
    if game.table:
        moment = say("{seat} is to play to trick {trick}", seat=seat, trick=trick)
    else:
        moment = say("{seat} is to lead trick {trick}", seat=seat, trick=trick)
    yield paragraph(
        say(
            "To see why that line has to break a rule, stop it when {moment}. What follows "
            "explains this one line, and not why every line fails.",
            moment=moment,
        )
    )
    yield Hands(game, _cards_concerned(game, conflict, dead_end.reasons), is_made_up=True)
    steps = _numbered(dead_end.reasons)
    idea = dead_end.idea if len(steps) > 2 else None
    yield Steps(say("Why no legal play wins from there"), idea, steps)


def _with_only(conflict: Conflict, game: Game) -> Game:
    """Without the other tasks, and without tokens."""
    tasks = [Task(task.card, task.owner) for task in game.tasks if task.card in conflict.tasks]
    return replace(game, tasks=tuple(tasks), order=conflict.order)


def what_would_have_won(game: Game, loss: Unwinnable) -> Iterator[Block]:
    repair_list = loss.repair_list
    sentences = []
    if repair_list.no_legal_choice and game.played:
        sentences.append(say("With the cards played so far, no other share-out or role would win."))
    elif repair_list.no_legal_choice:
        sentences.append(
            say("No legal choice would have won: no share-out, role or distress signal.")
        )
    sentences += [repair.phrase for repair in repair_list.repairs]
    if not repair_list.complete:
        sentences.append(say("The time ran out before every repair had been tried."))
    if game.played:
        sentences.append(say("Perhaps other play: `crew review` finds the card that lost it."))
    if sentences:
        yield Sentences(say("What would have saved it"), sentences)
    if repair_list.repairs:
        repair = repair_list.repairs[0]
        yield Line(
            say("With the first of these changes"),
            repair.game,
            repair.tricks,
            start=len(game.played),
        )
