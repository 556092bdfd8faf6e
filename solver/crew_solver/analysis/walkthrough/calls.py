"""Radio calls that would point the crew at the cards on which a line depends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from crew_solver.analysis.walkthrough.difficulty import difficulty
from crew_solver.analysis.walkthrough.story import Cause, Keep, Role, Story
from crew_solver.game.cards import ROCKET, Card, of_suit
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.radio import objection, true_claim
from crew_solver.game.setup import JARVIS, Call
from crew_solver.wording import Phrase, say, say_count

_LOWEST_PLAIN_WINNER = 7
"""Nobody would take a lower card that is shown for a winner."""


class _News(NamedTuple):
    """A card worth showing, and what that tells whom."""

    card: Card
    listeners: list[str]
    message: Phrase
    is_for_rivals: bool = False
    """It concerns only listeners who still have a higher card of the suit."""


def suggested_calls(story: Story) -> list[tuple[Call, Phrase]]:
    """At most one a seat, each as early as it is legal, with a sentence on what it tells whom."""
    game = replace(story.game, played=story.cards)
    calls, found = list(game.radio), []
    for news in _news(story):
        call = _first_legal_call(story, game, news.card, calls)
        listeners = _listeners(story, news, call) if call else []
        if call and listeners:
            sentence = say(
                "{call} That tells {seats} {message}.",
                call=_worded_call(call),
                seats=_in_few_words(game, listeners),
                message=news.message,
            )
            calls.append(call)
            found.append((call, sentence))
    return sorted(found, key=lambda each: each[0].before)


def _in_few_words(game: Game, listeners: list[str]) -> Phrase | list[str]:
    is_everybody = len(listeners) == len(game.seats) - 1
    return say("the others") if is_everybody and len(listeners) > 2 else listeners


def _listeners(story: Story, news: _News, call: Call) -> list[str]:
    """The commander plays for JARVIS, and so listens for it."""
    position, game = story.before[call.before], story.game
    people = {
        game.commander if seat == JARVIS else seat
        for seat in news.listeners
        if not news.is_for_rivals or _has_a_higher_one(position.cards_of(seat), call.card)
    }
    return [seat for seat in game.seats if seat in people and seat != call.seat]


def _has_a_higher_one(cards: Sequence[Card], card: Card) -> bool:
    return any(other.beats(card) for other in of_suit(cards, card.suit))


def _first_legal_call(story: Story, game: Game, card: Card, calls: list[Call]) -> Call | None:
    for number in range(story.game.tricks_begun + 1, len(story.tricks) + 1):
        for seat, hand in story.before[number].hands.items():
            claim = true_claim(card, hand) if card in hand else None
            call = Call(seat, card, None if game.logbook_entry.dead_zone else claim, number)
            if claim and not objection(game, call, calls):
                return call
    return None


def _news(story: Story) -> Iterator[_News]:
    """The most telling first."""
    for number in sorted(story.counting, key=lambda n: difficulty(story, n), reverse=True):
        trick = story.tricks[number]
        spoilers = [
            obstacle.seat
            for obstacle in story.obstacles
            if obstacle.number == number and obstacle.cause is Cause.SPOILS
            if any(card.beats(trick.winning_card) for card in obstacle.cards)
        ]
        for card in story.prizes(number):
            if card is Card.P9 and Rule.ALL_PINK in story.game.all_rules:
                continue  # The rule names its seat by who has this card.
            if story.holder(card) != trick.winner:
                message = say("where its task is")
                if trick.winner == JARVIS:
                    message = say("where the card is that {seat} has to win", seat=trick.winner)
                elif not story.game.tasks:
                    message = say("where one of the cards is that it has to win")
                yield _News(card, [trick.winner], message)
            elif spoilers and card is trick.winning_card:
                yield _News(card, spoilers, _wins_by_itself(story, card), is_for_rivals=True)
    face_down = set(story.game.position.face_down.values())
    for keep in story.keeps:
        trick = story.tricks[keep.number]
        if keep.card.rank < _LOWEST_PLAIN_WINNER:
            continue
        if keep.role is Role.WINS and not face_down.isdisjoint(story.prizes(keep.number)):
            continue  # Nobody knows yet where that card is.
        if keep.role is Role.WINS and story.prizes(keep.number):
            holders = [story.holder(card) for card in story.prizes(keep.number)]
            message = say("that {aim} can be played under it", aim=story.aim_of(keep.number))
            if all(map(story.is_discarded, story.prizes(keep.number))):
                message = _can_be_discarded(story, keep, holders)
            yield _News(keep.card, holders, message)
        elif keep.role in (Role.WINS, Role.ENTRY):
            leader = story.tricks[story.trick_of[keep.card]].leader
            yield _News(keep.card, [leader], _has_a_high_card(story, keep, leader))
    for obstacle in story.obstacles:
        is_a_task = obstacle.cards[0] in story.to_take
        waiting = of_suit(story.prizes(obstacle.number), obstacle.cards[0].suit)
        if obstacle.cause is Cause.SPOILS and waiting and not is_a_task:
            message = say_count(
                "to wait with {cards} until {seat} is rid of that card",
                "to wait with {cards} until {seat} is rid of that card and its higher ones",
                len(obstacle.cards),
                cards=[_as_played_by_a_person(story, card) for card in waiting],
                seat=obstacle.seat,
            )
            yield _News(obstacle.cards[0], [story.holder(card) for card in waiting], message)
    for card, seat in reversed(story.game.position.holders().items()):
        if card not in story.winners and story.has_to_go_safely(card, seat):
            yield _News(card, list(story.game.seats), _must_not_win(story, card, seat))


def _wins_by_itself(story: Story, card: Card) -> Phrase:
    seat = story.holder(card)
    aim = say("{seat} has to win with this card itself", seat=seat)
    if card not in story.to_take and story.has_a_choice_of_winners:
        aim = say("{seat} means to win with this card", seat=seat)
    return say(
        "that {aim}, so every higher {suit} card has to stay out of that trick",
        aim=aim,
        suit=card.suit,
    )


def _must_not_win(story: Story, card: Card, seat: str) -> Phrase:
    """With the help that the card gets in this line."""
    if card not in story.trick_of:
        need = say("{seat} means to keep it to the end", seat=seat)
    elif story.is_discarded(card):
        need = say("{seat} is looking for a chance to discard it", seat=seat)
    elif story.tricks[story.trick_of[card]].winning_card.suit is ROCKET:
        need = say("another seat has to be ready to trump it")
    else:
        need = say("another seat has to be ready to beat it")
    return say("that this card must not win, so {need}", need=need)


def _has_a_high_card(story: Story, keep: Keep, leader: str) -> Phrase:
    seat, suit = keep.seat, keep.card.suit
    if keep.role is Role.WINS and story.avoids_tricks(seat):
        return say(
            "that {seat} has a high card to take trick {trick} with, on a {suit} lead",
            seat=seat,
            trick=keep.number,
            suit=suit,
        )
    if leader == JARVIS:
        return say(
            "that {seat} has a high card to take the trick with, if JARVIS leads {suit:all}",
            suit=suit,
            seat=seat,
        )
    return say("that {seat} has a high card to take a {suit} lead with", suit=suit, seat=seat)


def _can_be_discarded(story: Story, keep: Keep, holders: Sequence[str]) -> Phrase:
    message = say("that {aim} can be discarded under it", aim=story.aim_of(keep.number))
    led = story.tricks[keep.number].cards[0].suit
    followers = [seat for seat in holders if _has_to_run_out(story, seat, keep.number)]
    if not followers:
        return message
    return say_count(
        "{message}, once {seats} is out of {suit:all}",
        "{message}, once {seats} are out of {suit:all}",
        len(followers),
        message=message,
        seats=followers,
        suit=led,
    )


def _has_to_run_out(story: Story, seat: str, number: int) -> bool:
    """Whether it has a card of that trick's suit to play at some time before."""
    led = story.tricks[number].cards[0].suit
    return any(of_suit(story.before[n].hands[seat], led) for n in story.to_come if n < number)


def _as_played_by_a_person(story: Story, card: Card) -> Card | Phrase:
    """The listener does not hold a card of JARVIS, and only plays it."""
    if story.holder(card) == JARVIS:
        return say("{seat}'s {cards}", seat=JARVIS, cards=card)
    return card


def _worded_call(call: Call) -> Phrase:
    if call.claim is None:
        return say(
            "Before trick {trick}, {seat} shows {card}.",
            trick=call.before,
            seat=call.seat,
            card=call.card,
        )
    claim = {"highest": say("highest"), "lowest": say("lowest"), "only": say("only")}[call.claim]
    return say(
        "Before trick {trick}, {seat} shows {card} as its {claim} {suit} card.",
        trick=call.before,
        seat=call.seat,
        card=call.card,
        claim=claim,
        suit=call.card.suit,
    )
