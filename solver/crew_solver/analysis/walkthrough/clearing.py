"""The steps of a plan that get cards out of the way."""

from collections.abc import Sequence
from typing import NamedTuple

from crew_solver.analysis.walkthrough.story import Cause, Obstacle, Story
from crew_solver.game.cards import ROCKET, Card, in_order, of_suit
from crew_solver.wording import Phrase, say, say_count


class Clearing(NamedTuple):
    """A clause, and the tricks in which it happens."""

    numbers: list[int]
    clause: Phrase

    @property
    def with_its_tricks(self) -> Phrase:
        return say_count(
            "{step} (trick {numbers})",
            "{step} (tricks {numbers})",
            len(self.numbers),
            step=self.clause,
            numbers=self.numbers,
        )

    def as_a_step_to(self, card: Card) -> Phrase:
        """A sentence that opens with its tricks."""
        return say_count(
            "Trick {numbers}, to prepare {card}: {step}.",
            "Tricks {numbers}, to prepare {card}: {step}.",
            len(self.numbers),
            step=self.clause,
            numbers=self.numbers,
            card=card,
        )


def how_the_way_is_cleared(story: Story, obstacles: Sequence[Obstacle]) -> list[Clearing]:
    """By rounds of the suit, and by discards, in the order in which they start."""
    steps = []
    drawn = [card for each in obstacles for card in each.cards if not story.is_discarded(card)]
    if drawn:
        numbers, rounds = _tricks_of(story, drawn), _rounds(story, obstacles, in_order(drawn))
        steps.append(Clearing(numbers, _with_the_tasks_won(story, numbers, rounds)))
    for obstacle in obstacles:
        in_turn = sorted(obstacle.cards, key=story.trick_of.__getitem__)
        if discarded := [card for card in in_turn if card not in drawn]:
            clause = _discards(story, obstacle.seat, discarded)
            steps.append(Clearing(_tricks_of(story, discarded), clause))
    return sorted(steps, key=lambda step: step.numbers)


def _tricks_of(story: Story, cards: Sequence[Card]) -> list[int]:
    return sorted({story.trick_of[card] for card in cards})


def _rounds(story: Story, obstacles: Sequence[Obstacle], cards: Sequence[Card]) -> Phrase:
    """A seat that only has to be out of the suit is said to be so, if these rounds see to that."""
    suit, count = cards[0].suit, len(_tricks_of(story, cards))
    seats = list(dict.fromkeys(map(story.holder, cards)))
    void = [each.seat for each in obstacles if _is_a_void_made_by(story, each, cards)]
    if set(void) == set(seats):
        return say_count(
            "one {suit} trick leaves {seats} out of {suit:all}",
            "{count} {suit} tricks leave {seats} out of {suit:all}",
            count,
            suit=suit,
            seats=seats,
        )
    draws = say_count(
        "one {suit} trick draws {cards} from {seats}",
        "{count} {suit} tricks draw {cards} from {seats}",
        count,
        suit=suit,
        cards=cards,
        seats=seats,
    )
    if not void:
        return draws
    return say("{rounds}, leaving {seats} out of {suit:all}", rounds=draws, seats=void, suit=suit)


def _with_the_tasks_won(story: Story, numbers: Sequence[int], rounds: Phrase) -> Phrase:
    """A task that is discarded there has a step of its own."""
    cards_by_seat: dict[str, list[Card]] = {}
    for number in numbers:
        for card in story.prizes(number):
            if card in story.to_take and not story.is_discarded(card):
                cards_by_seat.setdefault(story.taker(card), []).append(card)
    wins = [say("{seat} wins {cards}", seat=seat, cards=won) for seat, won in cards_by_seat.items()]
    return say("{rounds}, and {wins} on the way", rounds=rounds, wins=wins) if wins else rounds


def _is_a_void_made_by(story: Story, obstacle: Obstacle, drawn: Sequence[Card]) -> bool:
    held = of_suit(story.game.position.cards_of(obstacle.seat), drawn[0].suit)
    is_the_whole_suit = obstacle.cause is not Cause.SPOILS and obstacle.cards == held
    return is_the_whole_suit and set(held) <= set(drawn)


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
