"""How many tricks it takes to get rid of some cards, and the quickest way."""

from crew_solver.analysis.reasons.words.parts import (
    drawn_by_more_rounds,
    so_many_tricks,
    with_causes,
)
from crew_solver.prover import facts
from crew_solver.wording import Either, Phrase, say, say_count


def tricks_to_shed(shedding: facts.Shedding) -> Phrase:
    work = say("getting rid of {cards}", cards=shedding.cards)
    total = sum(stint.rounds for stint in shedding.cheapest)
    if shedding.is_of_one_seat and total < len(shedding.cards):  # Some may have gone already.
        work = say("getting rid of what is left of {cards}", cards=shedding.cards)
    if shedding.tasks:
        work = say("{work}, and winning {tasks},", work=work, tasks=shedding.tasks)
    suits = {card.suit for card in shedding.cards} | {stint.suit for stint in shedding.cheapest}
    if total == 1:
        return say("{work} still takes at least one trick", work=work)
    least = say("{work} takes at least {count} tricks", work=work, count=total)
    if len(suits) == 1 or total == shedding.most_in_one_hand:
        return least
    if shedding.is_of_one_seat:
        best = say("at best {rounds}", rounds=list(map(_for_one_seat, shedding.cheapest)))
    else:
        best = say("at best {rounds:list}", rounds=list(map(_seat_by_seat, shedding.cheapest)))
    return with_causes(least, [say("{clauses:list}", clauses=[best, *_no_quicker_way(shedding)])])


def _for_one_seat(stint: facts.Stint) -> Phrase:
    rounds = so_many_tricks(stint.rounds, stint.suit)
    if not stint.discards:
        return rounds
    ((_, count),) = stint.discards
    return say_count(
        "{rounds} for one discard", "{rounds} for {count} discards", count, rounds=rounds
    )


def _seat_by_seat(stint: facts.Stint) -> Phrase:
    rounds = so_many_tricks(stint.rounds, stint.suit)
    if not stint.discards:
        return rounds
    discards = [
        say_count(
            "{seat} can discard one card", "{seat} can discard {count} cards", count, seat=seat
        )
        for seat, count in stint.discards
    ]
    return say("{rounds}, in which {discards}", rounds=rounds, discards=discards)


def _no_quicker_way(shedding: facts.Shedding) -> list[Phrase]:
    suits, cards = drawn_by_more_rounds(shedding.in_the_way)
    if not cards:
        return []
    return [
        say(
            "any quicker way leads {suits:all} so often that it draws {cards}, which must be kept",
            suits=Either(suits),
            cards=Either(cards),
        )
    ]
