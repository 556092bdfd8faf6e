"""Clauses on the lead: who needs it, and who can get it."""

from collections.abc import Collection, Sequence
from typing import assert_never

from crew_solver.analysis.reasons.words.parts import (
    because,
    cannot_be_won,
    clauses_of_flaws,
    is_supposed,
    kept_apart,
    with_causes,
    worded_flaws,
)
from crew_solver.game.cards import SUITS
from crew_solver.prover import facts
from crew_solver.wording import Either, Phrase, say, say_count

_MOST_FLAWS_IN_BRACKETS = 2


def entry_clause(fact: facts.EntryFact, supposed: Collection[facts.Supposition]) -> Phrase:
    match fact:
        case facts.MustLead():
            return _must_lead(fact)
        case facts.Entries():
            return _entries(fact)
        case facts.NoFirstEntry(_, seats, winners, flaws):
            clause = say_count(
                "{seats} cannot get the lead in the first place: at best it could win with "
                "{cards}, and that only on its own lead",
                "{seats} cannot get the lead in the first place: at best they could win with "
                "{cards}, and that only on a lead of theirs",
                len(seats),
                seats=seats,
                cards=Either(winners),
            )
            return with_causes(clause, worded_flaws(flaws))
        case facts.FirstWin(seat, task, winners, barred):
            clause = say(
                "{seat} has to win {task}, and is not on lead; on another seat's lead it can win a "
                "trick only with {cards}",
                seat=seat,
                task=task,
                cards=Either(winners),
            )
            return with_causes(clause, worded_flaws(barred))
        case facts.LeadsNext(seat, card, later):
            return say(
                "{seat} wins {card}, and so has to lead to the trick of {later}",
                seat=seat,
                card=card,
                later=later,
            )
        case facts.OffLead():
            return _off_lead(fact)
        case facts.KeepsTheLead():
            return keeps_the_lead(fact)
        case facts.HasToWait(seat, card, until):
            return say(
                "{seat} therefore cannot win {card} before {until}",
                seat=seat,
                card=card,
                until=until,
            )
        case facts.CannotLead():
            return cannot_lead(fact, supposed)
        case facts.Gaps():
            return _gaps(fact)
        case facts.LockedOut(seat, card, _, True):
            return say(
                "{seat} has no card that beats the lead to the last trick, and needs {aim}",
                seat=seat,
                aim=card or say("a trick"),
            )
        case facts.LockedOut(seat, card, keepers):
            return say_count(
                "the lead never leaves {keepers}, since nobody else can beat any of its cards, "
                "and {seat} needs {aim}",
                "the lead never leaves {keepers}, since nobody else can beat any of their cards, "
                "and {seat} needs {aim}",
                len(keepers),
                keepers=keepers,
                seat=seat,
                aim=card or say("a trick"),
            )
        case facts.NoExit(seat, card, later, ()):
            return say(
                "{seat} wins {card} with its last card, and {later} is still to come",
                seat=seat,
                card=card,
                later=later,
            )
        case facts.NoExit(seat, card, later, suits):
            return say_count(
                "when {seat} has won {card} it has only {suits:all} to lead, and no further trick "
                "of that suit can be spared before {later}",
                "when {seat} has won {card} it has only {suits:all} to lead, and no further trick "
                "of any of these suits can be spared before {later}",
                len(suits),
                seat=seat,
                card=card,
                suits=Either(suits),
                later=later,
            )
        case _:
            assert_never(fact)


def _must_lead(fact: facts.MustLead) -> Phrase:
    clause = say_count(
        "only {seats} can lead {suits:all} to the trick of {card} without spoiling it, and "
        "has to win the trick before it",
        "only {seats} can lead {suits:all} to the trick of {card} without spoiling it, and "
        "one of them has to win the trick before it",
        len(fact.seats),
        seats=Either(fact.seats),
        suits=Either(fact.suits),
        card=fact.card,
    )
    if not fact.waits_for:
        return clause
    return say(
        "{card} cannot be won at once, since {first}, for one, has to go first; {clause}",
        card=fact.card,
        first=fact.waits_for,
        clause=clause,
    )


def _entries(fact: facts.Entries) -> Phrase:
    seats = fact.seats
    if fact.entries:
        clause = say(
            "{seats} can win the trick before that of {card} only with {entries}",
            seats=Either(seats),
            card=fact.card,
            entries=Either(fact.entries),
        )
    elif fact.is_last_trick:
        return say_count(
            "only the last trick is left, and {seats} is not on lead",
            "only the last trick is left, and {seats} are not on lead",
            len(seats),
            seats=seats,
        )
    else:
        clause = say_count(
            "{seats} has no card to spare that could safely win the trick before that of {card}",
            "{seats} have no card to spare that could safely win the trick before that of {card}",
            len(seats),
            seats=seats,
            card=fact.card,
        )
    if fact.on_lead:
        clause = say(
            "{clause}, as that is the very next trick, and {seats} has to lead {suits:all} to it",
            suits=Either(fact.their_suits),
            clause=clause,
            seats=Either(fact.on_lead),
        )
    return with_causes(clause, worded_flaws(fact.flaws))


def _off_lead(fact: facts.OffLead) -> Phrase:
    clause = say(
        "with no trick to spare, {seats} cannot win the one just before that of {card}",
        seats=Either(fact.seats),
        card=fact.card,
    )
    return with_causes(clause, _not_just_before(fact))


def _not_just_before(fact: facts.OffLead) -> list[Phrase]:
    causes = []
    if fact.earlier:
        causes.append(
            say(
                "another task has to come between {cards} and {card}",
                cards=Either(fact.earlier),
                card=fact.card,
            )
        )
    if fact.later:
        causes.append(
            say_count(
                "{cards} is won only after {card}",
                "{cards} are won only after {card}",
                len(fact.later),
                cards=fact.later,
                card=fact.card,
            )
        )
    return causes


def cannot_lead(
    fact: facts.CannotLead,
    supposed: Collection[facts.Supposition],
    who_leads: facts.OffLead | facts.LeadsNext | None = None,
) -> Phrase:
    """With `who_leads`, it also says why one of those seats is on lead."""
    aim = fact.aim
    if is_supposed(aim, fact.ways, supposed):
        return _no_lead(fact, who_leads)
    if not aim.is_own_colour_card:
        return because(cannot_be_won(aim, fact.ways), [_no_lead(fact, who_leads)])
    return say(
        "{taker}'s own {card} has to win a {suit} trick, and {cause}",
        taker=aim.taker,
        card=aim.card,
        suit=aim.card.suit,
        cause=_no_lead(fact, who_leads),
    )


def _why_no_lead(fact: facts.CannotLead) -> list[Phrase]:
    aim = fact.aim
    busy = [
        say("{seat} has to play {card} to that trick", seat=seat, card=aim.card)
        if seat == aim.holder
        else say("{seat} has to play a rocket to that trick", seat=seat)
        for seat in fact.busy
    ]
    return kept_apart(busy + worded_flaws(fact.flaws))


def _gaps(fact: facts.Gaps) -> Phrase:
    return say_count(
        "the tricks of {tasks} cannot come in a row, and need one more between them, as the winner "
        "of a trick leads the next: {missing:points}",
        "the tricks of {tasks} cannot come in a row, and need {count} more between them, as the "
        "winner of a trick leads the next: {missing:points}",
        fact.count,
        tasks=fact.tasks,
        missing=[_missing_lead(each) for each in fact.missing_leads],
    )


def _missing_lead(fact: facts.CannotLead) -> Phrase:
    aim, suits = fact.aim, _suits_led(fact)
    if aim.is_own_colour_card:
        clause = say(
            "{seats} cannot lead {suits:all} for {taker}'s own {card}",
            seats=fact.seats,
            suits=suits,
            taker=aim.taker,
            card=aim.card,
        )
    else:
        clause = say(
            "{seats} cannot lead {suits:all} to the trick of {card}",
            seats=fact.seats,
            suits=suits,
            card=aim.card,
        )
    return with_causes(clause, _why_no_lead(fact))


def _suits_led(fact: facts.CannotLead) -> Either:
    return Either(dict.fromkeys(way.led for way in fact.ways))


def _no_lead(fact: facts.CannotLead, who_leads: facts.OffLead | facts.LeadsNext | None) -> Phrase:
    suits, causes = _suits_led(fact), _why_no_lead(fact)
    if isinstance(who_leads, facts.OffLead):
        seats = Either(who_leads.seats)
        only = say("only {seats} could lead {suits:all} for that", seats=seats, suits=suits)
        clause = say_count(
            "{only}, and with no trick to spare, it cannot win the one just before",
            "{only}, and with no trick to spare, none of them can win the one just before",
            len(seats),
            only=with_causes(only, causes),
        )
        return with_causes(clause, _not_just_before(who_leads))
    if who_leads:
        clause = say(
            "{seat}, on lead after winning {card}, has no {suits} card that it could lead for that",
            seat=who_leads.seat,
            card=who_leads.card,
            suits=suits,
        )
    elif len(fact.seats) == 1:
        clause = say(
            "{seats} is on lead and has no {suits} card that it could lead for that",
            seats=fact.seats,
            suits=suits,
        )
    else:
        clause = say(
            "whoever is on lead by then ({seats}) has no {suits} card that it could lead for that",
            seats=Either(fact.seats),
            suits=suits,
        )
    return with_causes(clause, causes)


def keeps_the_lead(fact: facts.KeepsTheLead, results: Sequence[Phrase] = ()) -> Phrase:
    """`results` are clauses on what follows from it. Many flaws come after those, as points."""
    flaws = clauses_of_flaws(fact.flaws)
    has_points = bool(fact.suits) and len(flaws) > _MOST_FLAWS_IN_BRACKETS
    stays = _the_lead_stays(fact, [] if has_points else flaws)
    clause = say("{clauses:list}", clauses=[stays, *results])
    if has_points:
        return say("{clause}; bear in mind that: {flaws:points}", clause=clause, flaws=flaws)
    return clause


def _the_lead_stays(fact: facts.KeepsTheLead, flaws: list[Phrase]) -> Phrase:
    drawn = [
        say(
            "a {suit} lead would draw {seat}'s {cards}",
            suit=cards[0].suit,
            seat=seat,
            cards=Either(cards),
        )
        for seat, cards in fact.drawn
    ]
    when = say("before {card}", card=fact.card)
    if fact.after:
        when = say(
            "between {seat}'s win of {earlier} and the trick of {card}",
            seat=fact.after.taker,
            earlier=fact.after.card,
            card=fact.card,
        )
    if not fact.suits:
        clause = say(
            "{seats} has nothing that it may lead {when}, so its lead has to be to the trick of "
            "that card",
            seats=Either(fact.keepers),
            when=when,
        )
        return with_causes(clause, drawn)
    leads, shut_out = _leads_and_losers(fact, when)
    if flaws:
        shut_out = say(
            "{clause} (bear in mind that {flaws})", clause=shut_out, flaws=kept_apart(flaws)
        )
    if leads:
        shut_out = say(
            "{leads}, and {shut_out}", leads=with_causes(leads, drawn), shut_out=shut_out
        )
    return say(
        "{shut_out}, so the lead stays with {keepers}",
        shut_out=shut_out,
        keepers=Either(fact.keepers),
    )


def _leads_and_losers(fact: facts.KeepsTheLead, when: Phrase) -> tuple[Phrase | None, Phrase]:
    """Of many suits it names those that are left out, since the seats may lack others too."""
    seats, others = fact.keepers, fact.others
    barred = Either(suit for suit in SUITS if suit not in fact.suits)
    if not barred:
        return None, say("{others} cannot safely win any trick {when}", others=others, when=when)
    if len(barred) < len(fact.suits):
        return (
            say("{when}, {seats} cannot lead {suits:all}", when=when, seats=seats, suits=barred),
            say("{others} cannot safely win a trick on any other lead", others=others),
        )
    return (
        say("{when}, {seats} can lead only {suits:all}", when=when, seats=seats, suits=fact.suits),
        say("{others} cannot safely win any of those tricks", others=others),
    )
