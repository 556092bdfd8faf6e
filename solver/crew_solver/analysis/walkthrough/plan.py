"""The plan of a line: which card is hard to win, what stands in its way, and what must be kept."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

from crew_solver.analysis.walkthrough import special_plans
from crew_solver.analysis.walkthrough.clearing import Clearing, how_the_way_is_cleared
from crew_solver.analysis.walkthrough.difficulty import difficulty, hard_prize, has_to_wait
from crew_solver.analysis.walkthrough.face_down import cards_left_face_down, face_down_cards
from crew_solver.analysis.walkthrough.story import Cause, Keep, Role, Story
from crew_solver.analysis.walkthrough.winning import how_it_is_won, how_they_are_won
from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, Card, cards_in, in_order, of_suit
from crew_solver.game.describing import task_label
from crew_solver.game.trick import may_follow_with
from crew_solver.wording import Phrase, say, say_count

_MOST_OTHER_CARDS = 3
_MOST_KEEPS = 4
_MOST_STEPS_IN_A_SENTENCE = 2


class _Step(NamedTuple):
    """A sentence on the course of play, and the trick in which that starts."""

    number: int
    sentence: Phrase


def plan_of(story: Story) -> list[Phrase]:
    """First the idea, and then the steps in the order of play."""
    if not story.to_come:
        return []
    plan = list(special_plans.plan_for_the_rules(story))
    scoring = [number for number in story.counting if story.prizes(number)]
    hardest = max(scoring, key=lambda number: difficulty(story, number), default=None)
    hard = hardest if hardest and story.obstacles_of(hardest) else None
    others = _steps_for_the_others(story, scoring, hardest, hard)
    keeps = _worth_keeping(story, [number for number in scoring if number not in others], hardest)
    steps = list(_steps_on_hiding(story, scoring))
    steps += [step for its_steps in others.values() for step in its_steps]
    steps += _steps_on_keeping(story, keeps, [number for number in scoring if number != hard])
    if hard:
        card, is_hard = _the_point_of(story, hard)
        plan += _the_hard_card(story, hard, card, is_hard, is_one_of_many=len(scoring) > 1)
        if kept := _what_to_keep(story, _not_yet_told(keeps, plan), hard):
            plan.append(say("{steps:list}.", steps=kept))
        is_alone = all(step.number > hard for step in steps)
        steps += _steps_to_the_hard_card(story, hard, card, is_alone)
    elif scoring and not plan:
        plan.append(_nothing_in_the_way(story, scoring))
    if len(scoring) > 1:
        plan.append(_the_order(story, scoring))
    plan += [step.sentence for step in sorted(steps, key=lambda step: step.number)]
    return [*plan, *special_plans.the_last_trick(story), *face_down_cards(story)]


def _steps_for_the_others(
    story: Story, scoring: Sequence[int], hardest: int | None, hard: int | None
) -> dict[int, list[_Step]]:
    """By trick, for the few hardest of the cards that are not won in a plain way."""
    told = (hard, *_won_by_the_way(story, hard)) if hard else ()
    ways = {n: list(_unusual_way(story, n, hardest)) for n in scoring if n not in told}
    unusual = [number for number in ways if ways[number]]
    chosen = nlargest(_MOST_OTHER_CARDS, unusual, key=lambda number: difficulty(story, number))
    return {number: ways[number] for number in sorted(chosen)}


def _steps_on_keeping(story: Story, keeps: Sequence[Keep], numbers: list[int]) -> Iterator[_Step]:
    for number in numbers:
        if kept := _what_to_keep(story, keeps, number):
            yield _for_the_trick(number, kept)


def _steps_on_hiding(story: Story, scoring: Sequence[int]) -> Iterator[_Step]:
    for number in scoring:
        if left := cards_left_face_down(story, number):
            yield _for_the_trick(number, left)


def _for_the_trick(number: int, clauses: Sequence[Phrase]) -> _Step:
    return _Step(number, say("For trick {number}, {steps:list}.", number=number, steps=clauses))


def _the_order(story: Story, scoring: Sequence[int]) -> Phrase:
    labels = {task.card: task_label(task) for task in story.game.tasks}
    cards = [labels.get(card, card) for number in scoring for card in _by_token(story, number)]
    return say("The cards are won in this order: {cards:code}.", cards=cards)


def _by_token(story: Story, number: int) -> list[Card]:
    """The cards of one trick are won together, but named in the order that is asked for."""
    prizes = story.prizes(number)

    def waits_for(card: Card) -> int:
        return sum(goals.NoLater(early, card) in story.goals for early in prizes)

    return sorted(prizes, key=waits_for)


def _won_by_the_way(story: Story, number: int) -> Iterator[int]:
    """The tricks whose discarded tasks, or else whose trump, all clear the way for this one."""
    in_the_way = story.in_the_way_of([number])
    for card in in_the_way:
        earlier = story.trick_of[card]
        discards = set(filter(story.is_discarded, story.prizes(earlier)))
        if discards <= in_the_way and (discards or story.is_a_winning_trump(card)):
            yield earlier


def _the_point_of(story: Story, number: int) -> tuple[Card, bool]:
    """The card that the way is cleared for, and whether it is hard to win in any line."""
    obstacles, hard = story.obstacles_of(number), hard_prize(story, number)
    best = story.tricks[number].winning_card
    if best in story.prizes(number) and any(c.beats(best) for c in story.in_the_way_of([number])):
        return best, True
    card = hard or story.prizes(number)[0]
    if all(each.cause is Cause.TO_DISCARD for each in obstacles) and not story.is_discarded(card):
        return story.plays[number][obstacles[0].seat], False  # All the work is for that one.
    return card, hard is not None


def _the_hard_card(
    story: Story, number: int, card: Card, is_hard: bool, is_one_of_many: bool
) -> Iterator[Phrase]:
    if card in story.to_win and story.has_a_choice_of_winners:
        ones = [one for each in story.counting for one in story.prizes(each) if one in story.to_win]
        yield say("Any colour 1 counts for the mission; this line uses {card}.", card=ones)
    elif is_one_of_many and not has_to_wait(story, number):
        yield _singled_out(story, card, is_hard)
    yield how_it_is_won(story, number, card, is_hard)
    yield from _the_only_card(story, card)
    if any(each.cause is Cause.SPOILS for each in story.obstacles_of(number)):
        yield from _what_is_in_the_way(story, number, card)
        yield from _higher_cards_held_back(story, number)
    best, led = story.tricks[number].winning_card, story.tricks[number].cards[0].suit
    if discards := [c for c in story.prizes(number) if c not in (card, best) and c.suit is not led]:
        way = how_they_are_won(story, number, discards)
        yield say("In the trick of {card}: {way}", card=card, way=way)


def _singled_out(story: Story, card: Card, is_hard: bool) -> Phrase:
    if not is_hard:
        return say("In this line {card} takes the most preparing.", card=card)
    if any(task.card is card for task in story.game.tasks):
        return say("The hard task is {card}.", card=card)
    return say("The hard card is {card}.", card=card)


def _steps_to_the_hard_card(
    story: Story, number: int, card: Card, is_alone: bool
) -> Iterator[_Step]:
    """If no other step comes between them, a few make one sentence."""
    clearings = how_the_way_is_cleared(story, story.obstacles_of(number))
    if not is_alone or len(clearings) > _MOST_STEPS_IN_A_SENTENCE:
        yield from _one_by_one(story, number, card, clearings)
        return
    end = say("{card} is won in trick {number}", card=card, number=number)
    if card is story.tricks[number].winning_card:
        end = say("{card} wins trick {number}", card=card, number=number)
    clauses = [each.with_its_tricks for each in clearings]
    yield _Step(clearings[0].numbers[0], say("{steps:list}; then {end}.", steps=clauses, end=end))


def _one_by_one(
    story: Story, number: int, card: Card, clearings: Sequence[Clearing]
) -> Iterator[_Step]:
    yield from (_Step(each.numbers[0], each.as_a_step_to(card)) for each in clearings)
    end = say(
        "Trick {number}: {seat} wins {card}.", number=number, seat=story.taker(card), card=card
    )
    if card is story.tricks[number].winning_card:
        end = say("Trick {number}: {card} wins.", number=number, card=card)
    yield _Step(number, end)


def _the_only_card(story: Story, card: Card) -> Iterator[Phrase]:
    """It tells why the line leaves a suit alone, though another seat could lead it."""
    position, seat = story.game.position, story.holder(card)
    is_alone = of_suit(position.cards_of(seat), card.suit) == (card,)
    leaders = {story.tricks[n].leader for n in story.to_come if n < story.trick_of[card]} - {seat}
    could_be_led = any(of_suit(position.hands[leader], card.suit) for leader in leaders)
    if is_alone and card in position.hands[seat] and could_be_led and not position.draw_ahead:
        yield say(
            "{card} is {seat}'s only {suit} card, so an earlier {suit} lead would draw it.",
            card=card,
            seat=seat,
            suit=card.suit,
        )


def _what_is_in_the_way(story: Story, number: int, card: Card) -> Iterator[Phrase]:
    best = story.tricks[number].winning_card
    spoilers = {
        each.seat: [_as_a_spoiler(story, c, best) for c in cards]
        for each in story.obstacles_of(number)
        if (cards := [c for c in each.cards if each.cause is Cause.SPOILS or c.beats(best)])
    }
    listed = [say("{seat}'s {cards}", seat=seat, cards=cards) for seat, cards in spoilers.items()]
    if best is card:
        yield say("In its way: {cards:list}.", cards=listed)
    else:
        yield say("In the way of {best}: {cards:list}.", best=best, cards=listed)


def _as_a_spoiler(story: Story, card: Card, best: Card) -> Card | Phrase:
    if card.beats(best):
        return card
    seat = story.taker(card)
    if card.suit is best.suit:
        return say("{card} (lower, but it has to go to {seat})", card=card, seat=seat)
    return say("{card} (it has to go to {seat}, so it may not be trumped)", card=card, seat=seat)


def _higher_cards_held_back(story: Story, number: int) -> Iterator[Phrase]:
    """A reader would look for them among those in the way."""
    others = [seat for seat in story.plays[number] if seat != story.tricks[number].winner]
    if clauses := [clause for seat in others for clause in _held_back_by(story, number, seat)]:
        yield say("{steps:list}.", steps=clauses)


def _held_back_by(story: Story, number: int, seat: str) -> Iterator[Phrase]:
    best, card = story.tricks[number].winning_card, story.plays[number][seat]
    own = set(of_suit(story.game.position.cards_of(seat), best.suit))
    higher = {other for other in own - story.in_the_way_of([number]) if other.beats(best)}
    if higher and card.suit is best.suit:
        instead = say("can stay under with {card}", card=card)
        if card in story.to_take:
            instead = say("plays the task {card} to that trick", card=card)
        yield say(
            "{seat} starts with {higher} too, but {instead}",
            seat=seat,
            higher=in_order(higher),
            instead=instead,
        )
    elif hidden := in_order(higher.intersection(story.before[number].face_down.values())):
        yield say_count(
            "JARVIS's {cards} stays face down until then",
            "JARVIS's {cards} stay face down until then",
            len(hidden),
            cards=hidden,
        )


def _unusual_way(story: Story, number: int, hardest: int | None) -> Iterator[_Step]:
    """For a card that is discarded, taken with a rocket, or wins after its way is cleared."""
    trick = story.tricks[number]
    prizes, best, led = story.prizes(number), trick.winning_card, trick.cards[0].suit
    if best.suit is ROCKET and best in story.to_win:
        return  # The plan for the special rule has told it.
    discards = [card for card in prizes if card is not best and card.suit is not led]
    if discards or best.suit is not led:
        way = how_they_are_won(story, number, discards or prizes[:1])
        yield _Step(number, say("Trick {number}: {way}", number=number, way=way))
        return
    told = story.in_the_way_of(range(number))
    if hardest:
        told |= story.in_the_way_of([hardest])
    told |= story.to_take  # How a task is won is told with its own trick.
    obstacles = [each for each in story.obstacles_of(number) if not told.issuperset(each.cards)]
    if obstacles and hard_prize(story, number) is best:
        yield from _one_by_one(story, number, best, how_the_way_is_cleared(story, obstacles))


def _nothing_in_the_way(story: Story, scoring: Sequence[int]) -> Phrase:
    number = scoring[0]
    trick, hands = story.tricks[number], story.before[number].hands
    best, led = trick.winning_card, trick.cards[0].suit
    others = [seat for seat in hands if seat != trick.winner]
    gone = [card for seat in others for card in story.cards_to_come(seat, before=number)]
    if len(scoring) > 1 or any(card.beats(best) for card in of_suit(gone, best.suit)):
        return say("In this line no suit has to be cleared first.")
    win = say(
        "on a {suit} lead, {seat}'s {best} can win the trick",
        suit=led,
        seat=trick.winner,
        best=best,
    )
    if rivals := story.could_be_taken_by(number):
        win = say_count(
            "{win} if {seats} does not beat it",
            "{win} if {seats} do not beat it",
            len(rivals),
            win=win,
            seats=rivals,
        )
    return say("Nothing has to be cleared first: {win}.", win=win)


def _worth_keeping(story: Story, scoring: Sequence[int], hardest: int | None) -> list[Keep]:
    """Above all for the hard card. A card that its seat cannot play sooner needs no keeping."""
    keeps = [
        keep
        for keep in story.keeps
        if keep.number in scoring
        and _could_go_sooner(story, keep)
        and (keep.number == hardest or keep.role is Role.WINS or not story.obstacles)
        and keep is story.keep_of(keep.card)
        and not story.has_a_stand_in(keep)
    ]
    keeps.sort(key=lambda keep: keep.number != hardest)
    return sorted(keeps[:_MOST_KEEPS], key=lambda keep: story.trick_of[keep.card])


def _not_yet_told(keeps: Sequence[Keep], plan: Sequence[Phrase]) -> list[Keep]:
    """The plan may have said with which card a seat stays under."""
    named = {card for sentence in plan for card in cards_in(sentence)}
    return [keep for keep in keeps if keep.role is not Role.STAYS_UNDER or keep.card not in named]


def _could_go_sooner(story: Story, keep: Keep) -> bool:
    for number in range(story.to_come[0], story.trick_of[keep.card]):
        trick, hand = story.tricks[number], story.before[number].hands[keep.seat]
        may_follow = may_follow_with(keep.card, hand, trick.cards[0].suit)
        if keep.card in hand and (may_follow or keep.seat == trick.leader):
            return True
    return False


def _what_to_keep(story: Story, keeps: Sequence[Keep], number: int) -> list[Phrase]:
    """A clause for each card that is kept for this trick."""
    return [
        say(
            "{seat} keeps {card} {purpose}",
            seat=keep.seat,
            card=keep.card,
            purpose=story.purpose_of(keep),
        )
        for keep in keeps
        if keep.number == number
    ]
