"""The notes on a seat that runs out of a suit, and on the later trick that makes use of it."""

from collections.abc import Iterable, Iterator

from crew_solver.analysis.walkthrough.story import Cause, Role, Story
from crew_solver.game.cards import Card, of_suit
from crew_solver.wording import Phrase, say


def void_made_by(story: Story, card: Card) -> int | None:
    """If it is its seat's last of a suit: the trick in which the line makes use of that."""
    if not story.obstacle_with(card):
        return _safe_chance_made_by(story, card)
    for obstacle in story.obstacles:
        is_last = card is max(obstacle.cards, key=story.trick_of.__getitem__)
        if is_last and obstacle.cause is not Cause.SPOILS:
            return obstacle.number
    return None


def _safe_chance_made_by(story: Story, card: Card) -> int | None:
    """If it is its seat's last of a suit: the trick in which that gets rid of a harmful card."""
    seat, number = story.holder(card), story.trick_of[card]
    if of_suit(story.before[number + 1].cards_of(seat), card.suit):
        return None
    covers = [keep.card for keep in story.keeps if keep.role is Role.COVERS]
    for later in range(number + 1, story.to_come.stop):
        played = story.plays[later][seat]
        is_led = story.tricks[later].cards[0].suit is card.suit
        has_to_go = played in (*story.dangers(later), *covers) or story.obstacle_with(played)
        if is_led and played.suit is not card.suit and has_to_go:
            return later
    return None


def free_to_discard(story: Story, card: Card, later: int) -> Phrase:
    return say(
        "{void}, so it can play {card} on the {suit} lead in trick {trick}.",
        void=_the_void(story, card, later),
        suit=card.suit,
        card=story.plays[later][story.holder(card)],
        trick=later,
    )


def _the_void(story: Story, card: Card, later: int) -> Phrase:
    """After this card, its seat need not follow its suit in the later trick."""
    seat, suit = story.holder(card), card.suit
    before = story.before[story.trick_of[card]]
    if before.draw_ahead and before.draws and before.draws[seat].suit is suit:
        return say("{seat} is out of {suit:all} after the draw", seat=seat, suit=suit)
    if story.hides_the_led_suit(story.plays[later][seat]):
        return say("{seat} now has no {suit} card face up", seat=seat, suit=suit)
    return say("{seat} is now out of {suit:all}", seat=seat, suit=suit)


def voids_by_following(story: Story, number: int, cards: Iterable[Card]) -> Iterator[Phrase]:
    """In brief, since these seats had to follow suit and the trick has another point."""
    suit, after = story.tricks[number].cards[0].suit, story.before[number + 1]
    by_trick: dict[int, list[str]] = {}
    for card in of_suit(cards, suit):
        seat, later = story.holder(card), void_made_by(story, card)
        if later and not of_suit(after.cards_of(seat), suit):
            by_trick.setdefault(later, []).append(seat)
    for later, seats in sorted(by_trick.items()):
        yield say(
            "This trick leaves {seats} out of {suit:all}, as trick {trick} needs.",
            seats=seats,
            suit=suit,
            trick=later,
        )
