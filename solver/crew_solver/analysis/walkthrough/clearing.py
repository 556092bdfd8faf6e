"""The steps of a plan that get cards out of the way."""

from collections.abc import Sequence

from crew_solver.analysis.walkthrough.story import Cause, Obstacle, Story
from crew_solver.game.cards import ROCKET, Card, in_order, of_suit
from crew_solver.wording import Phrase, say, say_count


def how_the_way_is_cleared(story: Story, obstacles: Sequence[Obstacle]) -> list[Phrase]:
    """By rounds of the suit, and by discards, in the order in which they start."""
    steps: list[tuple[Phrase, Sequence[Card]]] = []
    drawn = [card for each in obstacles for card in each.cards if not story.is_discarded(card)]
    if drawn:
        words = _rounds_for_voids if _are_for_voids(story, drawn) else _rounds
        steps.append((words(story, in_order(drawn)), drawn))
    for obstacle in obstacles:
        in_turn = sorted(obstacle.cards, key=story.trick_of.__getitem__)
        if discarded := [card for card in in_turn if card not in drawn]:
            steps.append((_discards(story, obstacle.seat, discarded), discarded))
    steps.sort(key=lambda step: _tricks_of(story, step[1]))
    return [_with_its_tricks(step, _tricks_of(story, cards)) for step, cards in steps]


def _tricks_of(story: Story, cards: Sequence[Card]) -> list[int]:
    return sorted({story.trick_of[card] for card in cards})


def _with_its_tricks(step: Phrase, numbers: Sequence[int]) -> Phrase:
    return say_count(
        "{step} (trick {numbers})",
        "{step} (tricks {numbers})",
        len(numbers),
        step=step,
        numbers=numbers,
    )


def _rounds(story: Story, cards: Sequence[Card]) -> Phrase:
    return say_count(
        "one earlier {suit} trick draws {cards} from {seats}",
        "{count} earlier {suit} tricks draw {cards} from {seats}",
        len(_tricks_of(story, cards)),
        suit=cards[0].suit,
        cards=cards,
        seats=list(dict.fromkeys(map(story.holder, cards))),
    )


def _are_for_voids(story: Story, drawn: Sequence[Card]) -> bool:
    """The seats have to be out of the suit, and these rounds alone see to that."""
    obstacles = filter(None, map(story.obstacle_with, drawn))
    return all(
        each.cause is not Cause.SPOILS
        and set(each.cards) == set(of_suit(story.game.position.cards_of(each.seat), drawn[0].suit))
        and set(each.cards) <= set(drawn)
        for each in obstacles
    )


def _rounds_for_voids(story: Story, cards: Sequence[Card]) -> Phrase:
    return say_count(
        "one earlier {suit} trick leaves {seats} out of {suit:all}",
        "{count} earlier {suit} tricks leave {seats} out of {suit:all}",
        len(_tricks_of(story, cards)),
        suit=cards[0].suit,
        seats=list(dict.fromkeys(map(story.holder, cards))),
    )


def _discards(story: Story, seat: str, cards: Sequence[Card]) -> Phrase:
    led = list(dict.fromkeys(story.tricks[story.trick_of[card]].cards[0].suit for card in cards))
    why = say("which by then it cannot follow")
    played = story.cards_to_come(seat, before=story.trick_of[cards[-1]])
    if not any(card.suit in led for card in played):
        why = say("which it cannot follow")
    if cards[0].suit is ROCKET:
        trumps = say(
            "{seat} trumps {suits:all}, {why}, with {cards}",
            seat=seat,
            suits=led,
            why=why,
            cards=cards,
        )
        won = [story.trick_of[card] for card in cards if story.is_a_winning_trump(card)]
        tasks = [task for number in won for task in story.prizes(number) if task not in cards]
        return say("{step}, and so wins {tasks}", step=trumps, tasks=tasks) if tasks else trumps
    named = [
        say("{card} ({seat}'s task)", seat=story.taker(card), card=card)
        if any(task.card is card for task in story.game.tasks)
        else card
        for card in cards
    ]
    return say(
        "{seat} discards {cards} on {suits:all}, {why}", seat=seat, cards=named, suits=led, why=why
    )
