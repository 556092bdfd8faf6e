"""Which trick of a line is the hard one."""

from crew_solver.analysis.walkthrough.story import Story
from crew_solver.game import goals
from crew_solver.game.cards import Card, of_suit


def difficulty(story: Story, number: int) -> tuple[bool, bool, int]:
    """Of a trick that counts, only to compare. A card counts for the first that it would spoil."""
    cards = len(story.in_the_way_of([number]) - story.in_the_way_of(range(number)))
    is_hard = cards > 0 and hard_prize(story, number) is not None
    return has_to_wait(story, number), is_hard, cards


def has_to_wait(story: Story, number: int) -> bool:
    return any(goals.InLastTrick(card) in story.goals for card in story.prizes(number))


def hard_prize(story: Story, number: int) -> Card | None:
    """One that its seat could not simply win with a high card of the suit, in any line."""
    winner, position = story.tricks[number].winner, story.game.position
    own = position.cards_of(winner)
    for card in story.prizes(number):
        higher = [other for other in of_suit(position.holders(), card.suit) if other.beats(card)]
        if card in own and not set(higher) <= set(own):
            return card
        if card not in own and set(higher).isdisjoint(own):
            return card
    return None
