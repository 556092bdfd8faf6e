"""The sentence of a plan on how one card is won."""

from collections.abc import Sequence

from crew_solver.analysis.walkthrough.story import Story
from crew_solver.game.cards import ROCKET, Card, Suit, of_suit
from crew_solver.wording import Phrase, say, say_count


def how_they_are_won(story: Story, number: int, cards: Sequence[Card]) -> Phrase:
    """Any after the first are discards in the same trick."""
    first, *others = cards
    way = how_it_is_won(story, number, first, is_hard=False)
    if not others:
        return way
    more = [say("{seat}'s {cards}", seat=story.holder(card), cards=card) for card in others]
    return say_count(
        "{way} {cards} is discarded there too.",
        "{way} {cards} are discarded there too.",
        len(more),
        way=way,
        cards=more,
    )


def how_it_is_won(story: Story, number: int, card: Card, is_hard: bool) -> Phrase:
    trick, holder = story.tricks[number], story.holder(card)
    winner, best, led = trick.winner, trick.winning_card, trick.cards[0].suit
    if card is best and best.suit is led:
        return say(
            "{seat} has to win with {card} itself, so no higher {suit} card may be played with it.",
            seat=winner,
            card=card,
            suit=led,
        )
    if card is best and story.has_none(winner, led):
        return say(
            "{seat} has no {suit} card, and plays {card} on a {suit} trick.",
            seat=winner,
            card=card,
            suit=led,
        )
    if card is best:
        return say(
            "{seat} first runs out of {suit}, to play {card} on a {suit} trick.",
            seat=winner,
            card=card,
            suit=led,
        )
    if card.suit is not led and best.suit is not led:
        way = say(
            "{void} discards {card} on a {suit} trick that {seat} trumps with {best}",
            void=_out_of(story, card, led),
            card=card,
            suit=led,
            seat=winner,
            best=best,
        )
    elif card.suit is not led:
        way = say(
            "{void} discards {card} under {seat}'s {best}",
            void=_out_of(story, card, led),
            card=card,
            seat=winner,
            best=best,
        )
    elif best.suit is ROCKET:
        way = say(
            "{void} takes {card} with {best}",
            void=_out_of(story, best, led),
            card=card,
            best=best,
        )
    else:
        way = say(
            "{seat} takes {card} from {holder} with {best}",
            seat=winner,
            card=card,
            holder=holder,
            best=best,
        )
    has_none = story.has_none(winner, card.suit)
    # That no card is higher than a 9 goes without saying, and a trump has told of the void.
    if not is_hard or card.rank == 9 or (has_none and card.suit is led):
        return say("{clause}.", clause=way)
    if has_none:
        return say(
            "{seat} has no {suit} card; instead {way}.", seat=winner, suit=card.suit, way=way
        )
    return say(
        "{seat} has no higher {suit} card; instead {way}.", seat=winner, suit=card.suit, way=way
    )


def _out_of(story: Story, card: Card, suit: Suit) -> Phrase:
    """The start of a clause on a card that is played in place of following the suit."""
    seat = story.holder(card)
    if story.has_none(seat, suit):
        return say("{seat}, with no {suit} card,", seat=seat, suit=suit)
    if story.hides_the_led_suit(card):
        return say("{seat}, with no {suit} card face up,", seat=seat, suit=suit)
    played = story.cards_to_come(seat, before=story.trick_of[card])
    if not of_suit(played, suit) and story.game.position.draw_ahead:
        return say("{seat}, with no {suit} card after the draw,", seat=seat, suit=suit)
    return say("{seat}, once out of {suit:all},", seat=seat, suit=suit)
