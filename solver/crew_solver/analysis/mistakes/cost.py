"""What a losing card used up or allowed, and what a better card would have kept.

The first sentence states a fact of the game that was played. The second reads what the better card
is good for off a winning line, which the report shows below it.
"""

from collections.abc import Iterator, Sequence

from crew_solver.analysis.mistakes.harms import (
    Cost,
    a_card_held_on_to,
    a_card_left_face_down,
    a_card_turned_up,
    a_chance_passed_up,
    a_danger_held_on_to,
    a_task_missed,
    a_trick_forced_on_a_seat,
    a_trick_given_up,
    an_entry_left_blocked,
    no_way_to_finish,
    played_too_early,
    the_card_itself,
    the_wrong_column,
    used_up,
    what_was_left,
    who_wins_the_trick,
)
from crew_solver.analysis.mistakes.instead import kept, with_the_better_card
from crew_solver.analysis.mistakes.leads import the_suit_led
from crew_solver.analysis.mistakes.lost_lead import needed_the_lead
from crew_solver.analysis.mistakes.moment import Moment
from crew_solver.analysis.walkthrough.story import Story
from crew_solver.game.cards import ROCKET, Card, of_suit


def cost_of(card: Card, better: Sequence[Card], unknown: Sequence[Card], story: Story) -> Cost:
    """`story` is that of a win from the position before the card."""
    return next(_costs(Moment(card, better, unknown, story)))


def _costs(moment: Moment) -> Iterator[Cost]:
    """The most telling first."""
    yield from the_card_itself(moment)
    table, tasks = moment.position.table, moment.story.to_take
    is_for_a_task = table and tasks & set(moment.trick.cards)
    if is_for_a_task and (tasks & set(table) or moment.loses_this_trick()):
        yield from who_wins_the_trick(moment)
    if moment.is_needed_elsewhere():
        yield played_too_early(moment), kept(moment)
    yield from a_task_missed(moment)
    yield from a_trick_forced_on_a_seat(moment)
    yield from a_trick_given_up(moment)
    is_about_the_card = table or moment.instead.suit is moment.card.suit
    wrong_height = list(who_wins_the_trick(moment)) if is_about_the_card else []
    if is_about_the_card and moment.loses_this_trick():
        yield from wrong_height
        yield no_way_to_finish(moment), with_the_better_card(moment)
    if wrong_height and needed_the_lead(moment.trick.winner, moment):
        yield from wrong_height
    if other_column := list(the_wrong_column(moment)):
        yield from a_card_turned_up(moment)
        yield from other_column
    if moment.story.keep_of(moment.card) and _any_other_of_its_suit_wins(moment):
        yield used_up(moment), kept(moment)
    yield from a_card_turned_up(moment)
    yield from wrong_height
    if not moment.loses_this_trick():
        yield from a_card_left_face_down(moment)
    if not is_about_the_card:
        yield the_suit_led(moment)
    if moment.passes_up_a_task() and not _a_plain_discard_wins(moment):
        yield a_chance_passed_up(moment), with_the_better_card(moment)
    if all(moment.story.obstacle_with(card) for card in moment.better):
        yield from what_was_left(moment)
    if moment.story.keep_of(moment.card):
        yield used_up(moment), kept(moment)
    yield from what_was_left(moment)
    yield from a_danger_held_on_to(moment)
    yield from an_entry_left_blocked(moment)
    yield from a_card_held_on_to(moment)
    yield used_up(moment), kept(moment)


def _a_plain_discard_wins(moment: Moment) -> bool:
    """It passes up the task as well, so that cannot be the fault."""
    suits = (moment.trick.cards[0].suit, ROCKET)
    plain = set(moment.better) - moment.story.named
    return bool(moment.position.table) and any(card.suit not in suits for card in plain)


def _any_other_of_its_suit_wins(moment: Moment) -> bool:
    """A task may fail for a reason of its own."""
    others = set(of_suit(moment.position.legal_cards(), moment.card.suit)) - {moment.card}
    better = set(moment.better)
    return bool(others & better) and others <= better | moment.story.to_take
