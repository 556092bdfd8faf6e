"""The harm of leading the wrong suit."""

from collections.abc import Set

from crew_solver.analysis.mistakes.harms import (
    Cost,
    a_chance_passed_up,
    no_way_to_finish,
    stuck_with_the_trick,
    used_up,
)
from crew_solver.analysis.mistakes.instead import kept, kept_by_another, with_the_better_card
from crew_solver.analysis.mistakes.lost_lead import seat_that_needed_the_lead
from crew_solver.analysis.mistakes.moment import Moment
from crew_solver.game.cards import Card, of_suit
from crew_solver.wording import Phrase, say


def the_suit_led(moment: Moment) -> Cost:
    if cost := _only_cards_drawn(moment, _vital_cards(moment)):
        return cost
    if harm := _harm_in_this_trick(moment):
        next_trick_counts = moment.number + 1 in moment.story.counting
        return harm, with_the_better_card(moment, is_about_the_lead=next_trick_counts)
    seat = seat_that_needed_the_lead(moment)
    if seat != moment.trick.winner and (cost := _only_cards_drawn(moment, _later_leads(moment))):
        return cost
    if seat:
        gain = with_the_better_card(moment, is_about_the_lead=seat == moment.trick.winner)
        return _the_lead_given_away(moment, seat), gain
    is_about_the_suit = _is_the_suit_to_blame(moment) and not _any_other_lead_wins(moment)
    if is_about_the_suit and (harm := _harm_to_the_plan(moment)):
        return harm, with_the_better_card(moment)
    return used_up(moment), kept(moment)


def _harm_in_this_trick(moment: Moment) -> Phrase | None:
    if moment.is_stuck_with_the_trick:
        return stuck_with_the_trick(moment)
    return no_way_to_finish(moment) if moment.loses_this_trick() else None


def _the_lead_given_away(moment: Moment, seat: str) -> Phrase:
    harm = say("after {card}, {seat} could not safely win the trick", card=moment.card, seat=seat)
    if seat not in moment.possible_winners:
        harm = say("after {card}, {seat} could not win the trick", card=moment.card, seat=seat)
    if winner := moment.bound_to_win:
        harm = say("{card} gave the lead to {seat}", card=moment.card, seat=winner)
    return say(
        "{harm}; with {seat} on lead next, the game could still have been won.",
        harm=harm,
        seat=seat,
    )


def _harm_to_the_plan(moment: Moment) -> Phrase | None:
    """None if the line has more need of the card than of the trick."""
    story, suit = moment.story, moment.card.suit
    is_the_only_suit = len({card.suit for card in moment.better}) == 1
    if story.prizes(moment.number) and is_the_only_suit and not story.keep_of(moment.card):
        return a_chance_passed_up(moment)
    if later := [n for n in story.counting if story.tricks[n].cards[0].suit is suit]:
        return say(
            "That used up a {suit} trick, which the winning line below saves for {aim}.",
            suit=suit,
            aim=story.aim_of(later[0]),
        )
    if moment.seat not in moment.possible_winners:
        return say(
            "The {suit} lead used up {seat}'s turn to lead, which was needed for another suit.",
            suit=suit,
            seat=moment.seat,
        )
    if story.keep_of(moment.card):
        return None
    return say("The {suit} lead used up a trick that was needed for another suit.", suit=suit)


def _vital_cards(moment: Moment) -> set[Card]:
    """A task that its owner can win in this trick is no loss in itself."""
    story = moment.story
    safe = {card for card in story.to_take if story.taker(card) in moment.possible_winners}
    named = story.named if moment.loses_this_trick() else story.named - safe
    return named | {keep.card for keep in story.keeps}


def _later_leads(moment: Moment) -> set[Card]:
    """The plain cards that the line leads to a later trick that counts."""
    story = moment.story
    later = (number for number in story.counting if number > moment.number)
    return {story.tricks[number].cards[0] for number in later} - story.named


def _only_cards_drawn(moment: Moment, vital: Set[Card]) -> Cost | None:
    drawn = {
        seat: cards[0]
        for seat, hand in moment.position.hands.items()
        for cards in [of_suit(hand, moment.card.suit)]
        if seat != moment.seat and len(cards) == 1 and cards[0] in vital
    }
    if not drawn or not _is_the_suit_to_blame(moment):
        return None
    named = [_only_card(moment, seat, card) for seat, card in drawn.items()]
    what = say("The {suit} lead drew out {cards:list}.", suit=moment.card.suit, cards=named)
    return what, kept_by_another(moment, *next(iter(drawn.items())))


def _only_card(moment: Moment, seat: str, card: Card) -> Phrase:
    if len(of_suit(moment.position.cards_of(seat), card.suit)) > 1:
        return say(
            "{seat}'s only face-up {suit} card, {card}", seat=seat, suit=card.suit, card=card
        )
    return say("{seat}'s only {suit} card, {card}", seat=seat, suit=card.suit, card=card)


def _is_the_suit_to_blame(moment: Moment) -> bool:
    """Not if another lead of it wins."""
    return not of_suit(moment.better, moment.card.suit)


def _any_other_lead_wins(moment: Moment) -> bool:
    """Of several suits. Then the loss is that of the card, and not that of the lead."""
    others = set(moment.position.legal_cards()) - {moment.card}
    return others <= set(moment.better) and len({card.suit for card in others}) > 1
