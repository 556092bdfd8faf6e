"""Clauses on the trick in progress, and on those that follow it one by one."""

from collections.abc import Collection
from typing import assert_never

from crew_solver.analysis.reasons.words.parts import (
    flawed_cards,
    kept_apart,
    with_causes,
    worded_flaws,
)
from crew_solver.game.cards import COLOURS, ROCKET, SUITS
from crew_solver.prover import facts
from crew_solver.wording import Either, Phrase, say, say_count


def trick_clause(fact: facts.TrickFact, supposed: Collection[facts.Supposition]) -> Phrase:
    match fact:
        case facts.Leads(trick, seats, suits) if len(suits) == len(SUITS):
            return say("{seats} leads trick {trick}", seats=Either(seats), trick=trick)
        case facts.Leads(trick, seats, suits) if suits == COLOURS:
            return say(
                "{seats} leads trick {trick}, and has no rocket", seats=Either(seats), trick=trick
            )
        case facts.Leads(trick, seats, suits):
            return say(
                "{seats} leads trick {trick}, and has only {suits:all}",
                seats=Either(seats),
                trick=trick,
                suits=suits,
            )
        case facts.Falls():
            return _falls(fact, supposed)
        case facts.NothingToPlay(trick, seat, True, flaws):
            return say(
                "{flaws}, and {seat} has just played it", flaws=worded_flaws(flaws), seat=seat
            )
        case facts.NothingToPlay(trick, seat, _, ()):
            return say(
                "{seat} has nothing harmless to play to trick {trick}", seat=seat, trick=trick
            )
        case facts.NothingToPlay(trick, seat, _, flaws):
            return say(
                "{seat} has to play {cards} to trick {trick}, though {flaws}",
                seat=seat,
                cards=Either(flawed_cards(flaws)),
                trick=trick,
                flaws=worded_flaws(flaws),
            )
        case facts.TooLow():
            return _too_low(fact)
        case facts.OwedTrick(trick, seat):
            return say("the mission asks {seat} to win trick {trick}", seat=seat, trick=trick)
        case facts.MayNotTake(trick, seats):
            return say(
                "the mission does not let {seats} win trick {trick}",
                seats=Either(seats),
                trick=trick,
            )
        case facts.Spoiled():
            return _spoiled(fact)
        case facts.NoOtherWinner():
            return _no_other_winner(fact)
        case facts.TrickPlayed():
            return _trick_played(fact, supposed)
        case facts.Choice(trick, seat, cards):
            return say(
                "{seat} has to play {cards} to trick {trick}",
                seat=seat,
                cards=Either(cards),
                trick=trick,
            )
        case facts.Contenders(trick, seats):
            return say("only {seats} can take trick {trick}", seats=Either(seats), trick=trick)
        case _:
            assert_never(fact)


def with_the_suits_to_lead(trick_played: Phrase, fact: facts.Leads) -> Phrase:
    """The clause on the trick before has said who leads."""
    if len(fact.suits) == len(SUITS):
        return trick_played
    if fact.suits == COLOURS:
        return say("{clause}; no rocket can then be led", clause=trick_played)
    return say_count(
        "{clause}; {seats} then has only {suits:all}",
        "{clause}; {seats} then have only {suits:all}",
        len(fact.seats),
        clause=trick_played,
        seats=fact.seats,
        suits=fact.suits,
    )


def _falls(fact: facts.Falls, supposed: Collection[facts.Supposition]) -> Phrase:
    card, holder, taker = fact.aim
    if fact.is_on_the_table and holder == taker:
        return say("{card} is on the table, and has to win this trick itself", card=card)
    if fact.is_on_the_table:
        return say("{card} is on the table, so {seat} has to win this trick", card=card, seat=taker)
    if facts.IfPlays(fact.trick, holder, card) in supposed:
        return say("{seat} has to win the trick, for {card}", seat=taker, card=card)
    if card.suit is fact.led:
        falls = say(
            "{card} is the only {suit} card that {seat} has for trick {trick}",
            card=card,
            suit=card.suit,
            seat=holder,
            trick=fact.trick,
        )
    else:
        falls = say(
            "{card} is the only card that {seat} has for trick {trick}",
            card=card,
            seat=holder,
            trick=fact.trick,
        )
    return say(
        "{falls}, so it falls there and {seat} has to win the trick", falls=falls, seat=taker
    )


def _too_low(fact: facts.TooLow) -> Phrase:
    seat, contenders = fact.seat, [card for card in fact.cards if card.suit in (fact.led, ROCKET)]
    if fact.has_played and not contenders:
        return say("{seat} has already discarded {card}", seat=seat, card=fact.cards)
    if not contenders and fact.led is ROCKET:
        return say("{seat} can play no rocket to win it with", seat=seat)
    if not contenders:
        return say(
            "{seat} can play no {suit} card and no rocket to win it with", seat=seat, suit=fact.led
        )
    beaten = say("{rival}'s {cards} beats that", rival=fact.rival, cards=Either(fact.rival_cards))
    if fact.has_played:
        return say(
            "{seat} has played {card}, and {beaten}", seat=seat, card=fact.cards, beaten=beaten
        )
    return say(
        "the best that {seat} can play is {card}, and {beaten}",
        seat=seat,
        card=contenders[-1],
        beaten=beaten,
    )


def _no_other_winner(fact: facts.NoOtherWinner) -> Phrase:
    if not fact.too_low:
        return say("some seat has to take trick {trick}", trick=fact.trick)
    if not fact.card:
        return say("{seats} cannot take trick {trick} either", seats=fact.too_low, trick=fact.trick)
    if fact.is_certain:
        card = say("{seat}'s {cards}", seat=fact.rival, cards=fact.card)
    else:
        card = say("{card}, the lowest that {seat} can play", card=fact.card, seat=fact.rival)
    clause = say(
        "in trick {trick} {seats} cannot beat {card}",
        trick=fact.trick,
        seats=fact.too_low,
        card=card,
    )
    causes = [
        say("{seat} has already played {card}", seat=seat, card=played)
        for seat, played in fact.played
    ]
    if fact.followers:
        causes.append(
            say_count(
                "{seats} has to follow suit, and so cannot play a rocket",
                "{seats} have to follow suit, and so cannot play a rocket",
                len(fact.followers),
                seats=fact.followers,
            )
        )
    return with_causes(clause, kept_apart(causes))


def _spoiled(fact: facts.Spoiled) -> Phrase:
    cards = flawed_cards(fact.flaws)
    if fact.seat == fact.winner and fact.has_played:
        return say(
            "{seat} may not take trick {trick} with the {cards} that it has played, since {flaws}",
            seat=fact.winner,
            trick=fact.trick,
            cards=cards,
            flaws=worded_flaws(fact.flaws),
        )
    if fact.is_forced:
        return say(
            "{seat} has to play {cards} to trick {trick}, and {flaws}",
            seat=fact.winner,
            trick=fact.trick,
            cards=cards,
            flaws=worded_flaws(fact.flaws),
        )
    if fact.seat == fact.winner:
        return say(
            "{seat} could take trick {trick} only with {cards}, and {flaws}",
            seat=fact.winner,
            trick=fact.trick,
            cards=Either(cards),
            flaws=worded_flaws(fact.flaws),
        )
    clause = say("{seat} cannot safely take trick {trick}", seat=fact.winner, trick=fact.trick)
    if fact.has_played:
        cause = say("{seat} has played {cards} to it", seat=fact.seat, cards=cards)
    else:
        cause = say("{seat} has to play {card}", seat=fact.seat, card=Either(cards))
    cause = say("{need}, and {limit}", need=cause, limit=worded_flaws(fact.flaws))
    return say("{clause}: {cause}", clause=clause, cause=cause)


def _trick_played(fact: facts.TrickPlayed, supposed: Collection[facts.Supposition]) -> Phrase:
    is_supposed = facts.IfWinner(fact.trick, fact.winners[0]) in supposed
    if fact.is_last:
        clause = say("{seats} wins the last trick", seats=Either(fact.winners))
    elif is_supposed:
        clause = say("{seat} leads next", seat=fact.winners[0])
    elif fact.is_open:
        clause = say("whoever wins trick {trick} leads next", trick=fact.trick)
    else:
        clause = say(
            "{seats} wins trick {trick} and leads next",
            seats=Either(fact.winners),
            trick=fact.trick,
        )
    plays = [say("{seat} has to play {card}", seat=seat, card=card) for seat, card in fact.forced]
    if is_supposed and fact.needed:
        choices = [say("{seat} plays {card}", seat=seat, card=card) for seat, card in fact.needed]
        plays.append(say("the mission survives that only if {choices}", choices=choices))
    else:
        plays += [
            say("{seat} loses the mission with any card but {card}", seat=seat, card=card)
            for seat, card in fact.needed
        ]
    plays += [
        say("{seat} plays its last {suit} card", seat=seat, suit=fact.led) for seat in fact.emptied
    ]
    if fact.too_soon:
        waits = say(
            "it is too soon to win {cards} there, as {flaws}",
            cards=Either(flawed_cards(fact.too_soon)),
            flaws=worded_flaws(fact.too_soon),
        )
        plays = [say("{clauses:list}", clauses=[*plays, waits])]
    return with_causes(clause, plays)
