"""The words for a card or a hand that the rules do not allow."""

from collections.abc import Sequence

from crew_solver.game.cards import Card
from crew_solver.wording import Either, Phrase, say, say_count


def after_the_final_trick(card: Card) -> Phrase:
    return say("{card:code} comes after the final trick", card=card)


def draws_are_missing() -> Phrase:
    return say("from trick 2 on, `draws` must say which card each seat lost")


def not_in_hand(trick: int, seat: str, card: Card, holder: str | None, face_down: bool) -> Phrase:
    if face_down:
        where = say("is still face down")
    elif holder:
        where = say("is in {seat}'s hand", seat=holder)
    else:
        where = say("is no longer in play")
    return say(
        "trick {trick}: it is {seat}'s turn, but {card:code} {where}",
        trick=trick,
        seat=seat,
        card=card,
        where=where,
    )


def out_of_turn(trick: int, seat: str | None, player: str | None, card: Card) -> Phrase:
    return say(
        "trick {trick}: it is {seat}'s turn, but {other} plays {card:code}",
        trick=trick,
        seat=seat,
        other=player,
        card=card,
    )


def has_to_follow(trick: int, seat: str, card: Card, of_the_led_suit: Sequence[Card]) -> Phrase:
    return say(
        "trick {trick}: {seat} plays {card:code}, but has to follow {suit} with {cards:code}",
        trick=trick,
        seat=seat,
        card=card,
        suit=of_the_led_suit[0].suit,
        cards=Either(of_the_led_suit),
    )


def spoils_the_draw(seat: str, card: Card, drawn: Card) -> Phrase:
    return say(
        "trick 1: {seat} cannot play {card:code}, "
        "because {drawn:code} is drawn from it after this trick",
        seat=seat,
        card=card,
        drawn=drawn,
    )


def passes_a_rocket(seat: str, card: Card) -> Phrase:
    return say("{seat} passes {card:code}, but no rocket may be passed", seat=seat, card=card)


def cannot_give_up(seat: str, card: Card) -> Phrase:
    return say("{seat} has no {card:code} in hand to give up", seat=seat, card=card)


def needs_an_owner(task: Card) -> Phrase:
    return say("{card:code} needs an owner, because play has begun", card=task)


def needs_roles(roles: Sequence[str]) -> Phrase:
    return say("`roles` must name {roles}, because play has begun", roles=roles)


def not_in_the_deck(card: Card) -> Phrase:
    return say("{card:code} is not in the challenge deck", card=card)


def already_held(seat: str, card: Card) -> Phrase:
    return say("{seat} already has {card:code}", seat=seat, card=card)


def wrong_hand_size(seat: str, count: int, due: int) -> Phrase:
    return say_count(
        "{seat} has {count} card, and should have {due}",
        "{seat} has {count} cards, and should have {due}",
        count,
        seat=seat,
        due=due,
    )


def only_jarvis_has_columns(seat: str) -> Phrase:
    return say("only JARVIS has face-down cards, and this seat is {seat}", seat=seat)


def played_twice(card: Card, trick: int) -> Phrase:
    return say("{card:code} is played twice, here and in trick {trick}", card=card, trick=trick)
