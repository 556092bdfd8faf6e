"""The harm of leading the wrong suit."""

from crew_solver.analysis.mistakes.harms import Cost, a_chance_passed_up, no_way_to_finish, used_up
from crew_solver.analysis.mistakes.instead import kept, with_the_better_card
from crew_solver.analysis.mistakes.moment import Moment
from crew_solver.game.cards import Card, of_suit
from crew_solver.wording import Phrase, say


def the_suit_led(moment: Moment) -> Cost:
    if harm := _harm_in_this_trick(moment):
        return harm, with_the_better_card(moment)
    if not _any_other_lead_wins(moment) and (harm := _harm_to_the_plan(moment)):
        return harm, with_the_better_card(moment)
    taker = moment.wrong_winner
    if taker and moment.card not in moment.story.trick_of:
        harm = say("After {card}, {seat} was bound to get the lead.", card=moment.card, seat=taker)
        return harm, with_the_better_card(moment)
    return used_up(moment), kept(moment)


def _harm_in_this_trick(moment: Moment) -> Phrase | None:
    if drawn := _vital_cards_drawn(moment):
        return say("The {suit} lead drew out {cards:list}.", suit=moment.card.suit, cards=drawn)
    if moment.bound_to_win == moment.seat and moment.trick.winner != moment.seat:
        return say(
            "Nobody could beat {card}, so {seat} was stuck with that trick.",
            card=moment.card,
            seat=moment.seat,
        )
    return no_way_to_finish(moment) if moment.loses_this_trick() else None


def _harm_to_the_plan(moment: Moment) -> Phrase | None:
    """None if the line has more need of the card than of the trick."""
    story, suit = moment.story, moment.card.suit
    if story.prizes(moment.number):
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


def _vital_cards_drawn(moment: Moment) -> list[Phrase]:
    story = moment.story
    vital = story.named | {keep.card for keep in story.keeps}
    return [
        _only_card(moment, seat, cards[0])
        for seat, hand in moment.position.hands.items()
        for cards in [of_suit(hand, moment.card.suit)]
        if seat != moment.seat and len(cards) == 1 and cards[0] in vital
    ]


def _only_card(moment: Moment, seat: str, card: Card) -> Phrase:
    if len(of_suit(moment.position.cards_of(seat), card.suit)) > 1:
        return say(
            "{seat}'s only face-up {suit} card, {card}", seat=seat, suit=card.suit, card=card
        )
    return say("{seat}'s only {suit} card, {card}", seat=seat, suit=card.suit, card=card)


def _any_other_lead_wins(moment: Moment) -> bool:
    """Of several suits. Then the loss is that of the card, and not that of the lead."""
    others = set(moment.position.legal_cards()) - {moment.card}
    return others <= set(moment.better) and len({card.suit for card in others}) > 1
