"""Clauses on the ways to win a card."""

from collections.abc import Collection, Sequence
from typing import assert_never

from crew_solver.analysis.reasons.words.counts import count_clause
from crew_solver.analysis.reasons.words.parts import (
    because,
    because_of_voids,
    cannot_be_won,
    flaws_of,
    is_supposed,
    kept_apart,
    one_of_each,
    with_causes,
    worded_chances,
    worded_flaws,
    worded_ways,
)
from crew_solver.analysis.reasons.words.stuck import why_stuck
from crew_solver.game.cards import ROCKET, Card, Suit, in_order
from crew_solver.prover import facts
from crew_solver.wording import Either, Phrase, say, say_count


def way_clause(fact: facts.WayFact, supposed: Collection[facts.Supposition]) -> Phrase:
    match fact:
        case facts.Ways():
            return _own_card(fact) if fact.aim.holder == fact.aim.taker else _anothers_card(fact)
        case facts.MustShed():
            return _must_shed(fact)
        case facts.TurnsUp(card, cover, later):
            return say(
                "{card} turns up when {cover} is played, so it has to go before {later} too",
                card=card,
                cover=cover,
                later=later,
            )
        case facts.CannotShed(is_only_way=True):
            return _shortage(fact)
        case facts.CannotShed() | facts.NoRoom():
            return closed_alike([fact], supposed)
        case facts.CannotPlay(aim, ways, winners, seat, flaws, True):
            obstacle = say(
                "{seat} has no harmless card of the led suit for the trick of {card}",
                seat=seat,
                card=aim.card,
            )
            return _closed(aim, ways, winners, because(obstacle, worded_flaws(flaws)), supposed)
        case facts.CannotPlay(aim, ways, winners, seat, flaws):
            obstacle = say(
                "every card that {seat} could play to the trick of {card} spoils it",
                seat=seat,
                card=aim.card,
            )
            return _closed(aim, ways, winners, because(obstacle, worded_flaws(flaws)), supposed)
        case facts.TooEarly():
            return _too_early(fact)
        case facts.NobodyLeads(aim, way, flaws):
            clause = say(
                "{closed}, since that suit would have to be led by a seat other than {seats}, and "
                "none has a {suit} card that it could safely lead",
                closed=cannot_be_won(aim, [way]),
                seats=Either(dict.fromkeys([aim.taker, aim.holder])),
                suit=way.led,
            )
            return with_causes(clause, worded_flaws(flaws))
        case facts.NoDiscard(aim, ways, stuck):
            clause = say(
                "{taker} cannot win {card} {ways}, since {holder} cannot be out of the led suit "
                "in time",
                taker=aim.taker,
                card=aim.card,
                ways=worded_ways(aim, ways),
                holder=aim.holder,
            )
            causes = why_stuck(aim.holder, ways, stuck)
            return say("{clause}: {causes:points}", clause=clause, causes=causes)
        case facts.NoRuff(aim, ways, stuck):
            clause = say(
                "{taker} cannot win {card} with a rocket on a {suits} trick, since it cannot run "
                "out of that suit in time",
                taker=aim.taker,
                card=aim.card,
                suits=Either(way.led for way in ways),
            )
            causes = why_stuck(aim.taker, ways, stuck)
            return say("{clause}: {causes:points}", clause=clause, causes=causes)
        case facts.StillFollows(aim, seat, suit, harmless) if (
            facts.IfFollows(aim.card, seat, suit, True, harmless) in supposed
        ):
            return say("{seat} has to keep {card} until then", seat=seat, card=harmless)
        case facts.StillFollows():
            return _still_follows(fact)
        case facts.OnlyCards(card, seat, harmless, flaws):
            clause = say(
                "{seat} has to keep {harmless} for the trick of {card}",
                seat=seat,
                harmless=Either(harmless),
                card=card,
            )
            return because(clause, worded_flaws(flaws))
        case _:
            assert_never(fact)


def closed_alike(
    closed: Sequence[facts.CannotShed | facts.NoRoom], supposed: Collection[facts.Supposition]
) -> Phrase:
    """Ways to win one card that meet the same obstacle."""
    first = closed[0]
    if isinstance(first, facts.NoRoom):
        obstacle = _lack_of_room(first)
    else:
        need = _would_have_to_be_out(
            [first.seat], first.way.led, first.aim.card, _unsaid_flaws(first)
        )
        obstacle = say("{need}, but {shortage}", need=need, shortage=_cause_of_shortage(first))
    ways = tuple(fact.way for fact in closed)
    return _closed(first.aim, ways, winners_of(closed), obstacle, supposed)


def winners_of(closed: Sequence[facts.CannotShed | facts.NoRoom | facts.CannotPlay]) -> facts.Cards:
    return in_order({card for fact in closed for card in fact.winners})


def closed_by_kept_cards(closed: Sequence[facts.CannotShed]) -> Phrase:
    """Ways to win one card, each of which needs a seat to be out of a suit that it has to keep."""
    aim, ways = closed[0].aim, [fact.way for fact in closed]
    keepers = []
    for seat in dict.fromkeys(fact.seat for fact in closed):
        its_facts = [fact for fact in closed if fact.seat == seat]
        keeps = say(
            "{seat} has to keep {cards} until then",
            seat=seat,
            cards=one_of_each(fact.kept for fact in its_facts),
        )
        flaws = worded_flaws(flaw for fact in its_facts for flaw in _unsaid_flaws(fact))
        keepers.append(with_causes(keeps, flaws))
    return say(
        "{clause}: each of those needs a seat to be out of the led suit, but {keepers:points}",
        clause=cannot_be_won(aim, ways, winners_of(closed)),
        keepers=keepers,
    )


def _unsaid_flaws(fact: facts.CannotShed) -> list[facts.Flaw]:
    """The sentence says anyway that the seat has to keep a card."""
    repetition = facts.Flaw(facts.Trouble.NEEDED_LATER, fact.kept)
    return [flaw for flaw in fact.flaws if flaw != repetition]


def void_in_vain(void: facts.MustShed, stuck: facts.CannotShed) -> Phrase:
    return say(
        "{need}, and cannot be: {cause}", need=_must_shed(void), cause=_cause_of_shortage(stuck)
    )


def own_cards(aims: Sequence[facts.Aim]) -> Phrase:
    holdings = [
        say(
            "{seat} holds {cards}",
            seat=seat,
            cards=in_order(aim.card for aim in aims if aim.taker == seat),
        )
        for seat in dict.fromkeys(aim.taker for aim in aims)
    ]
    return say(
        "{holdings}, so each of those cards has to win a trick of its own suit",
        holdings=kept_apart(holdings),
    )


def voids_for(ways: facts.Ways | None, voids: Sequence[facts.MustShed]) -> Phrase:
    """The seats that have to be out of the led suit, after the ways if those are said with them."""
    aim, suit, seats = voids[0].aim, voids[0].suit, [void.seat for void in voids]
    if not ways:
        need = say(
            "{seats} have to be out of {suit:all} before {card} is played",
            seats=seats,
            suit=suit,
            card=aim.card,
        )
        return because_of_voids(need, voids)
    if aim.is_own_colour_card:
        cause = say("{seat}'s own {card} has to win a trick", seat=aim.taker, card=aim.card)
    else:
        cause = way_clause(ways, ())
    need = say_count(
        "{cause}, so {seats} has to be out of {suit:all} by then",
        "{cause}, so {seats} have to be out of {suit:all} by then",
        len(seats),
        cause=cause,
        seats=seats,
        suit=suit,
    )
    return because_of_voids(need, voids)


def _too_early(fact: facts.TooEarly) -> Phrase:
    aim, winners = fact.obstacle.aim, fact.obstacle.winners
    return say_count(
        "{closed}: that card has to be played before {later}, and in a trick that early {obstacle}",
        "{closed}: those cards have to be played before {later}, and in a trick that early "
        "{obstacle}",
        len(winners),
        closed=cannot_be_won(aim, [fact.way], winners),
        later=fact.later,
        obstacle=way_clause(fact.obstacle, [facts.IfWay(aim, fact.way, winners)]),
    )


def _lack_of_room(fact: facts.NoRoom) -> Phrase:
    count = count_clause(fact.count)
    if not fact.voids:
        return say("in that case {count}", count=count)
    seats = [void.seat for void in fact.voids]
    need = _would_have_to_be_out(seats, fact.way.led, fact.aim.card, flaws_of(fact.voids))
    return say("{need}, but {shortage}", need=need, shortage=count)


def _would_have_to_be_out(
    seats: Sequence[str], suit: Suit, card: Card, flaws: Sequence[facts.Flaw]
) -> Phrase:
    need = say(
        "{seat} would have to be out of {suit:all} before {card}", seat=seats, suit=suit, card=card
    )
    return with_causes(need, worded_flaws(flaws))


def _own_card(fact: facts.Ways) -> Phrase:
    card, seat = fact.aim.card, fact.aim.taker
    if fact.barred:
        return say(
            "{seat} holds {card}, so that card itself would have to win a trick, but {flaws}",
            seat=seat,
            card=card,
            flaws=worded_flaws(fact.barred),
        )
    if not fact.ways:
        return say("{card} cannot win a trick, and {seat} needs it to", card=card, seat=seat)
    if card.suit is ROCKET:
        return say(
            "{card} has to win a trick, and can do so only {ways}",
            card=card,
            ways=worded_ways(fact.aim, fact.ways),
        )
    return say(
        "{seat} holds {card}, so that card itself has to win a {suit} trick",
        seat=seat,
        card=card,
        suit=card.suit,
    )


def _anothers_card(fact: facts.Ways) -> Phrase:
    aim, causes = fact.aim, []
    lacks_higher = fact.lacks_higher and aim.card.rank < 9  # Nobody looks for a card above a 9.
    if lacks_higher and fact.lacks_rocket:
        causes.append(say("it has no higher {suit} card and no rocket", suit=aim.card.suit))
    elif lacks_higher:
        causes.append(say("it has no higher {suit} card", suit=aim.card.suit))
    elif fact.lacks_rocket:
        causes.append(say("it has no rocket"))
    if fact.barred:
        causes.append(
            say("of the cards it might win with, {flaws}", flaws=worded_flaws(fact.barred))
        )
    if fact.ways:
        ways = worded_ways(aim, fact.ways, fact.winners)
        clause = say("{seat} can win {card} only {ways}", seat=aim.taker, card=aim.card, ways=ways)
    else:
        clause = say("{seat} has no way left to win {card}", seat=aim.taker, card=aim.card)
    return with_causes(clause, [say("{clauses:list}", clauses=causes)] if causes else [])


def _must_shed(fact: facts.MustShed) -> Phrase:
    aim, seat, suit = fact.aim, fact.seat, fact.suit
    if seat == aim.taker:
        return say(
            "{seat} has to be out of {suit:all} before it can win {card} with a rocket",
            seat=seat,
            suit=suit,
            card=aim.card,
        )
    if seat == aim.holder and suit is not aim.card.suit:
        return say(
            "{seat} has to be out of {suit:all} before it can discard {card}",
            seat=seat,
            suit=suit,
            card=aim.card,
        )
    clause = say(
        "{seat} has to be out of {suit:all} before {card} is played",
        seat=seat,
        suit=suit,
        card=aim.card,
    )
    return because_of_voids(clause, [fact])


def _shortage(fact: facts.CannotShed) -> Phrase:
    return say(
        "{seat} cannot be out of {suit:all} in time for {card}: {cause}",
        seat=fact.seat,
        card=fact.aim.card,
        suit=fact.way.led,
        cause=_cause_of_shortage(fact),
    )


def _cause_of_shortage(fact: facts.CannotShed) -> Phrase:
    if fact.kept:
        return say("it has to keep {cards} until then", cards=Either(fact.kept))
    length = say_count("it has one to get rid of", "it has {count} to get rid of", fact.length)
    if fact.may_have_more:
        length = say_count(
            "it still has at least one to get rid of",
            "it still has at least {count} to get rid of",
            fact.length,
        )
    if fact.chances:
        limit = worded_chances(fact.way.led, fact.chances)
    elif fact.tricks:
        limit = say_count(
            "only one trick can come first", "only {count} tricks can come first", fact.tricks
        )
    else:
        limit = say("this is the last trick")
    return say("{length}, while {limit}", length=length, limit=limit)


def _closed(
    aim: facts.Aim,
    ways: tuple[facts.Way, ...],
    winners: facts.Cards,
    obstacle: Phrase,
    supposed: Collection[facts.Supposition],
) -> Phrase:
    """A way is not named again if the case supposes it, or if the card can have no other."""
    if is_supposed(aim, ways, supposed) or aim.is_own_colour_card:
        return obstacle
    return say("{clause}: {cause}", clause=cannot_be_won(aim, ways, winners), cause=obstacle)


def _still_follows(fact: facts.StillFollows) -> Phrase:
    only = say("its only {suit} card", suit=fact.suit)
    if fact.has_others:
        only = say("its only harmless {suit} card", suit=fact.suit)
    clause = say(
        "{seat} still has to follow when {card} is played, so it has to keep {harmless}, {only}",
        seat=fact.seat,
        card=fact.aim.card,
        harmless=fact.harmless,
        only=only,
    )
    causes = worded_flaws(fact.flaws)
    if fact.kept:
        causes.append(say("it still has {card} then", card=Either(fact.kept)))
    clause = with_causes(clause, kept_apart(causes))
    if fact.chances:
        return say(
            "{clause}: {cause}", clause=clause, cause=worded_chances(fact.suit, fact.chances)
        )
    return clause
