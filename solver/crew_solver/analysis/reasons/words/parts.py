"""Parts that many clauses share: flaws, ways and chances."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from crew_solver.game.cards import COLOURS, ROCKET, SUITS, Card, Suit, in_order, of_suit
from crew_solver.prover.facts import (
    Aim,
    BarrenSuits,
    Cards,
    Chances,
    Flaw,
    IfWay,
    MustShed,
    Outlet,
    Supposition,
    Trouble,
    Way,
)
from crew_solver.wording import Either, Phrase, say, say_count

_MOST_WINNERS_TO_NAME = 3


def because(clause: Phrase, causes: Sequence[Phrase]) -> Phrase:
    return say("{clause}, since {causes}", clause=clause, causes=causes) if causes else clause


def with_causes(clause: Phrase, causes: Sequence[Phrase]) -> Phrase:
    return say("{clause} ({cause})", clause=clause, cause=causes) if causes else clause


def some_of(cards: Cards, count: int) -> Cards | Phrase:
    if count >= len(cards):
        return cards
    if count == 1:
        return say("one of {cards}", cards=cards)
    return say("{count} of {cards}", count=count, cards=cards)


def one_of_each(kept: Iterable[Cards]) -> list[Cards | Phrase]:
    return [some_of(group, 1) for group in _each_once(kept)]


def _each_once(groups: Iterable[Cards]) -> list[Cards]:
    """Single cards first, where they cannot be read as part of a group."""
    found = {group for group in groups if group}
    return sorted(found, key=lambda group: (len(group), [card.number for card in group]))


def flawed_cards(flaws: Iterable[Flaw]) -> Cards:
    """Each once, in order."""
    return in_order({card for flaw in flaws for card in flaw.cards})


def worded_flaws(flaws: Iterable[Flaw]) -> list[Phrase]:
    return kept_apart(clauses_of_flaws(flaws))


def clauses_of_flaws(flaws: Iterable[Flaw]) -> list[Phrase]:
    """Each kind of trouble once."""
    cards_by_flaw: dict[Flaw, set[Card]] = {}
    for flaw in flaws:
        cards_by_flaw.setdefault(flaw._replace(cards=()), set()).update(flaw.cards)
    others: dict[Flaw, list[Card | Cards | str | None]] = {}
    for flaw, cards in cards_by_flaw.items():
        others.setdefault(flaw._replace(cards=in_order(cards), other=None), []).append(flaw.other)
    return [_worded_flaw(flaw, other) for flaw, other in others.items()]


def kept_apart(clauses: list[Phrase]) -> list[Phrase]:
    """In a plain list, the cards that end one clause would run into those that start the next."""
    if len(clauses) == 2:
        return [say("{one}, and {other}", one=clauses[0], other=clauses[1])]
    if len(clauses) > 2:
        return [say("{clauses:list}", clauses=clauses)]
    return clauses


def flaws_of(voids: Iterable[MustShed]) -> list[Flaw]:
    return [flaw for void in voids for flaw in void.flaws]


def because_of_voids(need: Phrase, voids: Sequence[MustShed]) -> Phrase:
    clause = because(need, worded_flaws(flaws_of(voids)))
    face_down = [card for void in voids for card in void.face_down]
    if not face_down and len(voids) == 1 and _is_one_low_card(voids[0].flaws):
        (void,) = voids
        only = say("{seat} has no other {suit} card to play", seat=void.seat, suit=void.suit)
        return with_causes(clause, [only])
    if not face_down:
        return clause
    proviso = say_count(
        "{cards} counts only once it is face up",
        "{cards} count only once they are face up",
        len(face_down),
        cards=face_down,
    )
    return with_causes(clause, [proviso])


def _is_one_low_card(flaws: Sequence[Flaw]) -> bool:
    """Then it is not plain why its seat cannot simply follow suit."""
    cards = [card for flaw in flaws for card in flaw.cards]
    return len(cards) == 1 and flaws[0].trouble is Trouble.GOES_ASTRAY


def _worded_flaw(flaw: Flaw, other: Sequence[Card | Cards | str | None]) -> Phrase:
    trouble, cards, count = flaw.trouble, flaw.cards, len(flaw.cards)
    match trouble:
        case Trouble.BEATS:
            return say("{cards} would beat {other}", cards=cards, other=other)
        case Trouble.TASK_OF_ANOTHER:
            return say_count(
                "{cards} has to go to {seat}",
                "{cards} have to go to {seat}",
                count,
                cards=cards,
                seat=other,
            )
        case Trouble.GOES_ASTRAY:
            return say("{cards} would go to the wrong seat", cards=cards)
        case Trouble.HAS_TO_WIN:
            return say_count(
                "{cards} has to win a trick of its own",
                "{cards} have to win tricks of their own",
                count,
                cards=cards,
            )
        case Trouble.MAY_NOT_WIN:
            return say("{cards} may not win a trick", cards=cards)
        case Trouble.WAITS:
            return say("{cards} may not come before {other}", cards=cards, other=other)
        case Trouble.COMES_LATER:
            return say(
                "{cards} may come only in a later trick than {other}", cards=cards, other=other
            )
        case Trouble.FOR_THE_LAST_TRICK:
            return say("{cards} has to be kept for the last trick", cards=cards)
        case Trouble.GONE_BY_THEN:
            return say_count(
                "{cards} has to be gone by then",
                "{cards} have to be gone by then",
                count,
                cards=cards,
            )
        case Trouble.NEEDED_LATER:
            return say_count(
                "{cards} has to be kept for later",
                "{cards} have to be kept for later",
                count,
                cards=cards,
            )
        case Trouble.KEPT_BY:
            return say("{seat} has to keep {cards}", seat=other, cards=cards)
        case Trouble.CANNOT_DUCK:
            return say(
                "{cards} cannot safely win, as {seat} would have to follow with {spoilers}",
                seat=other,
                cards=cards,
                spoilers=Either(flaw.spoilers),
            )
        case Trouble.CANNOT_TRUMP:
            return say("{seats} cannot run out of a suit in time to trump", seats=other)
        case Trouble.NEEDED_ELSEWHERE:
            return say_count(
                "{cards} is needed for the trick of {other}",
                "{cards} are needed for the trick of {other}",
                count,
                cards=cards,
                other=[Either(tasks) for tasks in other if isinstance(tasks, tuple)],
            )
        case Trouble.ANOTHER_IS_DUE:
            return say(
                "{other} has to be played in place of {cards}", cards=Either(cards), other=other
            )
        case _:
            assert_never(trouble)


def worded_ways(aim: Aim, ways: Sequence[Way], winners: Cards = ()) -> Either:
    """Such as "with pink 9, or as East's discard under blue 9". The winners are named if few."""
    own_suit = aim.card.suit
    if aim.holder == aim.taker:
        return Either([say("on a {suits} trick", suits=Either(way.led for way in ways))])
    phrases = []
    if Way(own_suit, by_rocket=False) in ways:
        if higher := _few(winners, own_suit):
            phrases.append(say("with {cards}", cards=higher))
        else:
            phrases.append(say("with a higher {suit} card", suit=own_suit))
    if led_to_a_rocket := Either(way.led for way in ways if way.by_rocket):
        rocket = _few(winners, ROCKET) or say("a rocket")
        if len(led_to_a_rocket) == len(COLOURS):
            phrases.append(say("with {rocket} on any colour", rocket=rocket))
        else:
            phrases.append(
                say("with {rocket} on a {suits} trick", rocket=rocket, suits=led_to_a_rocket)
            )
    others = Either(way.led for way in ways if not way.by_rocket and way.led is not own_suit)
    if len(others) == 1 and isinstance(others[0], Suit) and _few(winners, others[0]):
        cards = _few(winners, others[0])
        phrases.append(say("as {seat}'s discard under {cards}", seat=aim.holder, cards=cards))
    elif len(others) == len(SUITS) - 1:
        phrases.append(say("as {seat}'s discard on any other suit", seat=aim.holder))
    elif others:
        phrases.append(
            say("as {seat}'s discard under a {suits} card", seat=aim.holder, suits=others)
        )
    return Either(phrases)


def is_supposed(aim: Aim, ways: Sequence[Way], supposed: Iterable[Supposition]) -> bool:
    """Whether the case says that the card is won in one of these ways."""
    return any(
        isinstance(each, IfWay) and each.aim == aim and each.way in ways for each in supposed
    )


def cannot_be_won(aim: Aim, ways: Sequence[Way], winners: Cards = ()) -> Phrase:
    """In any of these ways."""
    way = worded_ways(aim, ways, winners)
    if aim.holder == aim.taker:
        return say("{card} cannot win {way}", card=aim.card, way=way)
    return say("{seat} cannot win {card} {way}", seat=aim.taker, card=aim.card, way=way)


def _few(cards: Cards, suit: Suit) -> Either:
    found = of_suit(cards, suit)
    return Either(found if len(found) <= _MOST_WINNERS_TO_NAME else ())


def worded_rounds(suit: Suit | Either, chances: Chances) -> Phrase:
    """How often the suit can be led before some trick, and why not more often."""
    if count := chances.rounds:
        rounds = say_count(
            "only one {suit} trick can come first",
            "only {count} {suit} tricks can come first",
            count,
            suit=suit,
        )
    else:
        rounds = say("no {suit} trick can come first", suit=suit)
    return with_causes(rounds, why_no_more_rounds(chances))


def why_no_more_rounds(chances: Chances) -> list[Phrase]:
    """The clause, unless the hands or an earlier step show it."""
    count, keeper, kept = chances.rounds, chances.keeper, chances.kept
    if chances.is_one_fewer:
        return [one_round_is_needed(chances)]
    if not keeper:
        return []
    if chances.one_is_to_follow:
        cause = what_is_kept(chances)
    elif len(kept) != 1 and count:
        cause = say(
            "one more would draw a card that {seat} has to keep, {cards}",
            seat=keeper,
            cards=Either(kept),
        )
    elif len(kept) != 1:
        cause = say(
            "it would draw a card that {seat} has to keep, {cards}", seat=keeper, cards=Either(kept)
        )
    elif count:
        cause = say("one more would draw {seat}'s {card}", seat=keeper, card=kept)
    elif chances.keeper_discards:
        cause = say("it would draw {seat}'s {card}", seat=keeper, card=kept)
    else:
        cause = say("it would draw {card}, the only one that {seat} has", seat=keeper, card=kept)
    if chances.keeper_discards:
        cause = say("{cause}, given what {seat} must discard", cause=cause, seat=keeper)
    return [cause]


def so_many_tricks(count: int, suit: Suit) -> Phrase:
    return say_count("one {suit} trick", "{count} {suit} tricks", count, suit=suit)


def one_round_is_needed(chances: Chances) -> Phrase:
    return say_count(
        "the suit can be led only once, and the card needs that round",
        "the suit can be led only {count} times, and the card needs one of those rounds",
        chances.rounds + 1,
    )


def what_is_kept(chances: Chances) -> Phrase:
    """By the seat that limits the rounds."""
    keeper, kept, count = chances.keeper, chances.kept, chances.keeps
    if chances.one_is_to_follow:
        return say(
            "{seat} has to keep {cards}: one to follow with, and the rest for later",
            seat=keeper,
            cards=some_of(kept, count),
        )
    return say("{seat} has to keep {cards}", seat=keeper, cards=kept if count > 1 else Either(kept))


def apart_from_kept(emptied: Phrase, kept: Cards) -> Phrase:
    """After a clause that a seat is left with no card of a suit."""
    if not kept:
        return emptied
    return say("{clause}, apart from {cards}, which it has to keep", clause=emptied, cards=kept)


def most_discards(count: int) -> Phrase:
    if not count:
        return say("it gets no discard, since no suit that it runs out of can be led again in time")
    return say_count("it gets at most one discard", "it gets at most {count} discards", count)


def _worded_outlet(outlet: Outlet) -> Phrase:
    suit, rounds, held, kept = outlet
    led = say_count(
        "{suit:all} can be led only once",
        "{suit:all} can be led at most {count} times",
        rounds,
        suit=suit,
    )
    if kept:
        led = say("{led} without drawing {cards},", led=led, cards=Either(kept))
    if held:
        return say("{led} and it holds {count}", led=led, count=held)
    return say("{led} and it holds none", led=led)


def cards_in_the_way(kept: Iterable[Cards]) -> list[Phrase]:
    """The clause, if there are any, on why their suits give no discards."""
    suits, cards = drawn_by_more_rounds(kept)
    clause = say_count(
        "{suits:all} cannot be led often enough without drawing {cards}, which has to be kept",
        "{suits:all} cannot be led often enough without drawing {cards}, which have to be kept",
        len(cards),
        suits=suits,
        cards=cards,
    )
    return [clause] if cards else []


def drawn_by_more_rounds(kept: Iterable[Cards]) -> tuple[list[Suit], list[Card | Phrase]]:
    groups = _each_once(kept)
    cards = [
        say("the last of {cards}", cards=group) if len(group) > 1 else group[0] for group in groups
    ]
    return list(dict.fromkeys(group[0].suit for group in groups)), cards


def _why_barren(suits: BarrenSuits) -> list[Phrase]:
    causes = []
    if suits.limited:
        causes.append(say("{suits:all} cannot be led often enough by then", suits=suits.limited))
    if suits.long:
        causes.append(say("no other seat has more {suits} cards than it", suits=Either(suits.long)))
    return causes


def counted_discards(chances: Chances) -> Phrase:
    """How many discards a seat gets, and from which suits."""
    causes = list(map(_worded_outlet, chances.outlets))
    causes += cards_in_the_way(chances.in_the_way)
    if not chances.discards:
        causes += _why_barren(chances.barren)
    if chances.ruffer:
        causes.append(say("{seat} has to keep a rocket for the trick", seat=chances.ruffer))
    discards = most_discards(chances.discards)
    return with_causes(discards, [say("{clauses:list}", clauses=causes)]) if causes else discards


def discards_to_spare(chances: Chances) -> Phrase:
    """The same, with those that it needs for other suits."""
    if not (chances.spent and chances.discards):
        return counted_discards(chances)
    return say(
        "{discards}, and needs {count} for {suits:all}",
        discards=counted_discards(chances),
        count=chances.spent,
        suits=chances.spent_on,
    )


def worded_chances(suit: Suit | Either, chances: Chances) -> Phrase:
    rounds = worded_rounds(suit, chances)
    return say("{rounds}, and {discards}", rounds=rounds, discards=discards_to_spare(chances))
