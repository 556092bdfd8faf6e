"""What a plan says of JARVIS's face-down cards: that the line knows them, and which stay down."""

from collections.abc import Iterator

from crew_solver.analysis.walkthrough.story import Story
from crew_solver.game.cards import Card
from crew_solver.game.setup import JARVIS
from crew_solver.wording import Phrase, say, say_count

_MOST_FACE_DOWN_CARDS = 4


def face_down_cards(story: Story) -> Iterator[Phrase]:
    face_down = story.game.position.face_down
    turned_up = {
        card: cover
        for cover, card in face_down.items()
        if story.trick_of.get(cover, story.to_come[-1]) < story.to_come[-1]
    }
    vital = story.to_take | story.to_win | {keep.card for keep in story.keeps}
    needed = [card for card in turned_up if card in vital and card in story.trick_of]
    needed += [card for card in turned_up if card in story.leads_that_count - vital]
    columns = [say("{card} under {cover}", card=card, cover=turned_up[card]) for card in needed]
    if columns:
        yield say(
            "This line leans on JARVIS's face-down cards, which nobody at the table can see, "
            "above all {cards}.",
            cards=columns[:_MOST_FACE_DOWN_CARDS],
        )
    elif any(_depends_on(story, card, cover) for card, cover in turned_up.items()):
        yield say("This line knows which cards JARVIS turns up, which nobody at the table does.")


def cards_left_face_down(story: Story, number: int) -> list[Phrase]:
    """If JARVIS discards or trumps a task in that later trick: its hidden cards of the led suit."""
    trick, card = story.tricks[number], story.plays[number].get(JARVIS)
    led = trick.cards[0].suit
    if not card or card.suit is led or number == story.to_come[0]:
        return []
    if card not in (*story.prizes(number), trick.winning_card):
        return []
    columns = [
        say("{card} under {cover}", card=under, cover=cover)
        for cover, under in story.before[number].face_down.items()
        if under.suit is led
    ]
    clause = say_count(
        "{cards} stays face down, so that JARVIS need not follow suit",
        "{cards} stay face down, so that JARVIS need not follow suit",
        len(columns),
        cards=columns,
    )
    return [clause] if columns else []


def _depends_on(story: Story, card: Card, cover: Card) -> bool:
    """The line plays the turned-up card, or another card there might have had to follow suit."""
    later = [number for number in story.to_come if number > story.trick_of[cover]]
    return card in story.trick_of or any(
        story.plays[number][JARVIS].suit is not story.tricks[number].cards[0].suit
        for number in later
    )
