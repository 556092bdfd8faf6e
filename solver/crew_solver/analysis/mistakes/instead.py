"""What the better card does in the winning line."""

from crew_solver.analysis.mistakes.moment import Moment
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
    trick = story.tricks[number]
    if keep := story.keep_of(card):
        purpose = story.purpose_of(keep)
    elif card in story.prizes(number):
        purpose = say("to play under {seat}'s {best}", seat=trick.winner, best=trick.winning_card)
        if card is trick.winning_card:
            purpose = say("to win a trick with it")
    elif card is trick.winning_card:
        purpose = say("to win the lead")
    elif card is trick.cards[0]:
        purpose = say("to pass the lead to {seat}", seat=trick.winner)
    elif card.suit is trick.cards[0].suit:
        purpose = say("to play under {card}", card=trick.winning_card)
    else:
        purpose = say("as a discard")
    return say(
        "By playing {better}, {seat} would have kept {card} {purpose}, as in trick {trick} of "
        "the winning line below.",
        seat=moment.seat,
        card=card,
        better=moment.instead,
        purpose=purpose,
        trick=number,
    )


def with_the_better_card(moment: Moment) -> Phrase:
    story, number, winner = moment.story, moment.number, moment.trick.winner
    obstacle = story.first_obstacle_in(number)
    if story.prizes(number) and story.to_take.isdisjoint(moment.trick.cards):
        gain = say("{card} wins the trick", card=moment.trick.winning_card)
    elif number in story.counting:
        gain = say("{seat} wins {aim}", seat=winner, aim=story.aim_of(number))
    elif obstacle and not moment.position.table and moment.instead.suit is not moment.card.suit:
        gain = story.clearing(obstacle, number)
    elif number + 1 in story.tricks:
        gain = say(
            "{seat} wins the trick and can lead {suit:all} next",
            seat=winner,
            suit=story.tricks[number + 1].cards[0].suit,
        )
    else:
        gain = say("{seat} wins the trick", seat=winner)
    return say("With {card}, as in the winning line below, {gain}.", card=moment.instead, gain=gain)
