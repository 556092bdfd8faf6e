"""Why a card of a line is played, wherever the choice is proved to matter.

The line suggests a purpose, and names the other cards that would not serve it. The purpose is
told only if the search proves that one of those loses the mission.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from crew_solver.analysis.walkthrough.losing import (
    is_lost_in_this_trick,
    is_soon_lost,
    what_goes_wrong,
)
from crew_solver.analysis.walkthrough.story import Cause, Role, Story
from crew_solver.game.cards import ROCKET, Card, cards_in
from crew_solver.game.errors import InputError
from crew_solver.game.game import Game
from crew_solver.game.trick import best_of
from crew_solver.wording import Phrase, say

_MOST_RIVALS = 3


class _Purpose(NamedTuple):
    clause: Phrase
    rivals: Sequence[Card]
    topic: object
    """Purposes with the same topic say the same thing."""
    aim: Sequence[Card] = ()
    """If given, a rival does not count that loses for the sake of other tasks."""


class Choice(NamedTuple):
    """A card, why it is played, and another that is proved to lose."""

    card: Card
    clause: Phrase
    loser: Card
    failure: Phrase | None
    """What goes wrong after that other card, if a brief look shows it."""

    def repeats(self, earlier: "Choice") -> bool:
        """Whether it warns of the same card, for the same reason."""
        is_alike = (self.loser, self.failure) == (earlier.loser, earlier.failure)
        return is_alike and self.failure is not None

    @property
    def phrase(self) -> Phrase:
        loss = say("{card} would lose", card=self.loser)
        if self.loser in cards_in(self.clause):
            loss = say("playing {card} now would lose", card=self.loser)
        if self.failure:
            loss = say("{loss} (then {failure})", loss=loss, failure=self.failure)
        else:
            loss = say("the solver proves that {loss}", loss=loss)
        return say("{clause}; {loss}.", clause=self.clause, loss=loss)


def choices_that_matter(story: Story) -> list[Choice]:
    """Each purpose is told once, at the first card for which it matters."""
    game, told = replace(story.game, distress_allowed=False), set()
    choices: list[Choice] = []
    for card in story.cards[len(game.played) :]:
        is_the_point_of_the_lead = any(
            each.card in game.table[:1] and card in cards_in(each.clause) for each in choices
        )
        for purpose in () if is_the_point_of_the_lead else _purposes(story, game, card):
            choice = None if purpose.topic in told else _if_it_matters(story, game, card, purpose)
            if choice and not any(map(choice.repeats, choices)):
                choices.append(choice)
                told.add(purpose.topic)
                break
        game = game.play(card)
    return choices


def _if_it_matters(story: Story, game: Game, card: Card, purpose: _Purpose) -> Choice | None:
    losers = (each for each in purpose.rivals[:_MOST_RIVALS] if _loses_later(game.play(each)))
    loser = next(losers, None)
    if not loser:
        return None
    failure = what_goes_wrong(game.play(loser))
    lost_tasks = story.to_take.intersection(cards_in(failure) if failure else ())
    if purpose.aim and lost_tasks and lost_tasks.isdisjoint(purpose.aim):
        return None
    return Choice(card, purpose.clause, loser, failure)


def _loses_later(game: Game) -> bool:
    """A rival that ruins the very trick that it is played to shows nothing about a later one."""
    return is_soon_lost(game) and not is_lost_in_this_trick(game)


def _purposes(story: Story, game: Game, card: Card) -> Iterator[_Purpose]:
    if game.position.draw_ahead:
        return  # Another card may lose just by ruling out the draws of this line.
    number, seat = story.trick_of[card], story.holder(card)
    wins = story.tricks[number].winning_card is card
    # It needs no telling that a task may not be thrown away, nor this very trick be spoilt.
    others = [
        other
        for other in game.legal_cards
        if other not in {card, *story.named} and not _spoils_the_trick(story, game, other)
    ]
    if not others or card in story.to_take:
        return
    if not game.table and story.is_owed(number):
        return  # Another lead may lose just by giving the trick to the wrong seat.
    if not game.table and number not in story.counting and not story.seats_take_turns:
        yield from _of_a_lead(story, card, others)
    if wins and game.table and number not in story.counting and number + 1 in story.tricks:
        lower_cards = [each for each in others if not each.beats(best_of(game.table))]
        suit = story.tricks[number + 1].cards[0].suit
        clause = say(
            "{seat} takes the lead with {card}, to play {suit:all} next",
            seat=seat,
            card=card,
            suit=suit,
        )
        yield _Purpose(clause, [c for c in lower_cards if not story.keep_of(c)], card)
    if not wins:
        yield from _of_getting_rid(story, card, [c for c in others if not story.keep_of(c)])
    for other in others:
        keep = story.keep_of(other)
        if keep and story.trick_of[other] > number and not story.has_a_stand_in(keep):
            clause = say(
                "{seat} keeps {card} {purpose}",
                seat=seat,
                card=other,
                purpose=story.purpose_of(keep),
            )
            yield _Purpose(clause, [other], keep, story.prizes(keep.number))
    if not wins and game.table and number not in story.counting and number + 1 in story.tricks:
        trick = story.tricks[number]
        higher = [each for each in others if each.beats(trick.winning_card)]
        if not story.avoids_tricks(seat) and not story.seats_take_turns:
            clause = say(
                "{seat} stays low, to leave the lead to {winner}", seat=seat, winner=trick.winner
            )
            if story.is_discarded(card) and card.suit is not ROCKET:
                clause = say(
                    "{seat} does not trump, to leave the lead to {winner}",
                    seat=seat,
                    winner=trick.winner,
                )
            yield _Purpose(
                clause, [c for c in higher if not story.keep_of(c)], (seat, trick.winner)
            )


def _spoils_the_trick(story: Story, game: Game, card: Card) -> bool:
    """Whether the mission is lost at once, if the rest of the trick stays as it is in the line."""
    rest = story.tricks[len(game.tricks) + 1].cards[len(game.table) + 1 :]
    try:
        for each in (card, *rest):
            game = game.play(each)
    except InputError:
        return False
    return game.ending is not None and not game.ending.won


def _of_a_lead(story: Story, card: Card, others: Sequence[Card]) -> Iterator[_Purpose]:
    number = story.trick_of[card]
    trick, rivals = story.tricks[number], _one_of_each_suit(others, but=card)
    obstacle, keep = story.first_obstacle_in(number), story.keep_of(trick.winning_card)
    gives_an_entry = keep is not None and keep.role is Role.ENTRY
    passes_the_lead = trick.winner != trick.leader and number + 1 in story.counting
    if passes_the_lead and (gives_an_entry or not obstacle):
        clause = say(
            "{seat} passes the lead to {winner}, who wins with {best} and then leads {what}",
            seat=trick.leader,
            winner=trick.winner,
            best=trick.winning_card,
            what=story.lead_to(number + 1),
        )
        yield _Purpose(clause, rivals, card)
    elif obstacle and obstacle.seat == trick.leader and obstacle.cause is not Cause.SPOILS:
        yield _Purpose(story.clearing(obstacle, number), rivals, obstacle)
    elif obstacle and obstacle.cause is Cause.SPOILS:
        clause = say(
            "{seat} leads {suit:all} to get {what}",
            seat=trick.leader,
            suit=card.suit,
            what=story.spoilers_in(number, obstacle.number),
        )
        yield _Purpose(clause, rivals, obstacle.number)
    elif obstacle:
        clause = say(
            "{seat} leads {suit:all} so that {gain}",
            seat=trick.leader,
            suit=card.suit,
            gain=story.clearing(obstacle, number),
        )
        yield _Purpose(clause, rivals, obstacle.number)


def _of_getting_rid(story: Story, card: Card, others: Sequence[Card]) -> Iterator[_Purpose]:
    seat = story.holder(card)
    if obstacle := story.obstacle_with(card):
        rivals = [c for c in others if c not in obstacle.cards]
        if obstacle.cause is Cause.SPOILS:
            clause = say(
                "{seat} gets rid of {card}, which is in the way of {aim}",
                seat=seat,
                card=card,
                aim=story.winner_for(obstacle.number),
            )
        else:
            clause = story.clearing(obstacle, story.trick_of[card])
        yield _Purpose(clause, rivals, obstacle)
    has_to_lose = story.avoids_tricks(seat) or story.seats_take_turns
    if card in story.to_lose or (has_to_lose and story.is_dangerous(card, seat)):
        safe = [c for c in others if not story.is_dangerous(c, seat)]
        clause = say("{seat} takes this chance to get rid of {card}", seat=seat, card=card)
        yield _Purpose(clause, safe, card)


def _one_of_each_suit(cards: Sequence[Card], but: Card) -> list[Card]:
    return list({card.suit: card for card in cards if card.suit is not but.suit}.values())
