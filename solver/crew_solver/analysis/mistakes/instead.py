"""What the better card does in the winning line."""

from crew_solver.analysis.mistakes.moment import Moment
from crew_solver.analysis.walkthrough.story import Role, Story
from crew_solver.game.cards import ROCKET, Card
from crew_solver.wording import Phrase, say


def kept(moment: Moment) -> Phrase:
    story, card = moment.story, moment.card
    number = story.trick_of.get(card)
    if not number and not moment.is_needed_elsewhere():
        return with_the_better_card(moment)
    if not number:
        return say(
            "By playing {better}, {seat} would have kept {card}, which the winning line "
            "below never has to play.",
            seat=moment.seat,
            card=card,
            better=moment.instead,
        )
    return say(
        "By playing {better}, {seat} would have kept {card} {use}.",
        seat=moment.seat,
        card=card,
        better=moment.instead,
        use=_use_of(card, story),
    )


def kept_by_another(moment: Moment, seat: str, card: Card) -> Phrase:
    if moment.story.trick_of.get(card, moment.number) == moment.number:
        return with_the_better_card(moment)
    return say(
        "After {better}, {seat} can keep {card} {use}.",
        better=moment.instead,
        seat=seat,
        card=card,
        use=_use_of(card, moment.story),
    )


def turned_up(moment: Moment, card: Card) -> Phrase:
    return say(
        "By playing {better}, {seat} would have turned up {card} {use}.",
        seat=moment.seat,
        card=card,
        better=moment.instead,
        use=_use_of(card, moment.story),
    )


def _use_of(card: Card, story: Story) -> Phrase:
    number = story.trick_of[card]
    trick, keep = story.tricks[number], story.keep_of(card)
    if keep and keep.role is Role.WINS and not story.prizes(number):
        return say("to win trick {trick}, as in the winning line below", trick=number)
    if keep:
        purpose = story.purpose_of(keep)
    elif card in story.prizes(number):
        purpose = _use_of_a_prize(card, story)
    elif card is trick.winning_card:
        purpose = say("to win the lead")
    elif card is trick.cards[0] and number in story.counting:
        purpose = say("to lead for {aim}", aim=story.aim_of(number))
    elif card is trick.cards[0]:
        purpose = say("to pass the lead to {seat}", seat=trick.winner)
    elif card.suit in (trick.cards[0].suit, ROCKET):
        purpose = say("to play under {card}", card=trick.winning_card)
    else:
        purpose = say("as a discard")
    return say(
        "{purpose}, as in trick {trick} of the winning line below", purpose=purpose, trick=number
    )


def _use_of_a_prize(card: Card, story: Story) -> Phrase:
    trick = story.tricks[story.trick_of[card]]
    seat, best = trick.winner, trick.winning_card
    if card is best:
        return say("to win a trick with it")
    if story.is_discarded(card):
        return say("to discard it under {seat}'s {best}", seat=seat, best=best)
    if card in story.leads:
        return say("to lead it to {seat}'s {best}", seat=seat, best=best)
    return say("to play under {seat}'s {best}", seat=seat, best=best)


def with_the_better_card(moment: Moment, is_about_the_lead: bool = False) -> Phrase:
    gain = _gain(moment, is_about_the_lead)
    return say("With {card}, as in the winning line below, {gain}.", card=moment.instead, gain=gain)


def _gain(moment: Moment, is_about_the_lead: bool) -> Phrase:
    story, number, winner = moment.story, moment.number, moment.trick.winner
    if story.prizes(number) and story.to_take.isdisjoint(moment.trick.cards):
        return say("{card} wins the trick", card=moment.trick.winning_card)
    if number in story.counting:
        return say("{seat} wins {aim}", seat=winner, aim=story.aim_of(number))
    if _is_about_a_barred_winner(moment):
        return say("{seat} wins the trick instead", seat=winner)
    obstacle = story.first_obstacle_in(number)
    leads_another_suit = not moment.position.table and moment.instead.suit is not moment.card.suit
    if obstacle and leads_another_suit and not is_about_the_lead:
        return story.clearing(obstacle, number)
    if number + 1 in story.counting:
        return say(
            "{seat} wins the trick and can then lead {what}",
            seat=winner,
            what=story.lead_to(number + 1),
        )
    if number + 1 in story.tricks:
        return say(
            "{seat} wins the trick and can lead {suit:all} next",
            seat=winner,
            suit=story.tricks[number + 1].cards[0].suit,
        )
    return say("{seat} wins the trick", seat=winner)


def _is_about_a_barred_winner(moment: Moment) -> bool:
    """Then it does not matter what the right one leads next."""
    story, winners = moment.story, moment.possible_winners
    has_limits = story.seats_take_turns or all(map(story.avoids_tricks, winners))
    return has_limits and moment.trick.winner not in winners and moment.loses_this_trick()
