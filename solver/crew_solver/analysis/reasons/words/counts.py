"""Clauses that count: what is needed, and then what there is."""

from typing import assert_never

from crew_solver.analysis.reasons.words.parts import (
    apart_from_kept,
    because,
    discards_to_spare,
    flawed_cards,
    kept_apart,
    most_discards,
    with_causes,
    worded_chances,
    worded_flaws,
    worded_rounds,
)
from crew_solver.analysis.reasons.words.rounds import rounds_left
from crew_solver.analysis.reasons.words.shedding import tricks_to_shed
from crew_solver.game.cards import ROCKET
from crew_solver.prover import facts
from crew_solver.wording import Either, Phrase, say, say_count


def count_clause(fact: facts.CountFact) -> Phrase:
    match fact:
        case facts.TooManyToShed():
            return _too_many_to_shed(fact)
        case facts.Drained():
            return apart_from_kept(_drained(fact), fact.kept)
        case facts.TooFewRounds():
            return _too_few_rounds(fact)
        case facts.RoundsLeft():
            return rounds_left(fact)
        case facts.TooFewWinners(seat, cards, winners):
            return say(
                "{seat} needs a separate trick for each of {cards}, and has only {winners} to win "
                "them with",
                seat=seat,
                cards=cards,
                winners=winners,
            )
        case facts.TooFewTricks():
            return _too_few_tricks(fact)
        case facts.TricksTaken():
            return _tricks_taken(fact)
        case facts.SharesATrick(card, host):
            return say(
                "{card} has to fall in the trick of {host}, since no other is left for it",
                card=card,
                host=host,
            )
        case facts.TooManyRounds():
            return _too_many_rounds(fact)
        case facts.NoTrickToSpare(later=later):
            return say_count(
                "{shedding}, which leaves just the last trick, for {cards}",
                "{shedding}, which leaves just the last {count} tricks, for {cards}",
                len(later),
                shedding=tricks_to_shed(fact.shedding),
                cards=later,
            )
        case facts.ComesLate(card, shedding, trick, last_trick):
            return say(
                "{shedding}, so {card} cannot be won before trick {trick} of {last}",
                shedding=tricks_to_shed(shedding),
                card=card,
                trick=trick,
                last=last_trick,
            )
        case facts.LastTricks():
            return _last_tricks(fact)
        case facts.ShortRun():
            return _short_run(fact)
        case facts.NoRocketLead():
            return _no_rocket_lead(fact)
        case facts.TooManyTasks(needed, left, size):
            return say(
                "a trick holds only {size} cards, so however the tasks are shared out the seats "
                "need {needed} tricks, and {left}",
                size=size,
                needed=needed,
                left=_tricks_left(left),
            )
        case facts.BoundToWin():
            return _bound_to_win(fact)
        case facts.CanWin():
            return _can_win(fact)
        case _:
            assert_never(fact)


def _tricks_left(count: int) -> Phrase:
    if not count:
        return say("no trick is left")
    return say_count("only one trick is left", "only {count} tricks are left", count)


def _too_many_to_shed(fact: facts.TooManyToShed) -> Phrase:
    suits = Either(dict.fromkeys(card.suit for card in fact.cards))
    chances = worded_chances(suits, fact.chances)
    if fact.count < len(fact.cards):
        chances = say(
            "whatever it has played so far, it still has at least {count} of them, {chances}",
            count=fact.count,
            chances=chances,
        )
    return say(
        "{seat} cannot get rid of {cards} before {card}: {chances}",
        seat=fact.seat,
        cards=fact.cards,
        card=fact.card,
        chances=chances,
    )


def _drained(fact: facts.Drained) -> Phrase:
    if fact.chances:
        need = say_count(
            "{seat} needs a {suit} trick to get rid of {cards} before {card}",
            "{seat} needs {count} {suit} tricks to get rid of {cards} before {card}",
            fact.rounds,
            seat=fact.shedder,
            suit=fact.suit,
            cards=fact.causes,
            card=fact.card,
        )
        need = say("{clause}: {cause}", clause=need, cause=discards_to_spare(fact.chances))
        return say(
            "{need}; so by then {seats} will have no {suit} card left",
            need=need,
            seats=fact.seats,
            suit=fact.suit,
        )
    need = say_count(
        "the {suit} trick for {cards} comes before {card}",
        "the {count} {suit} tricks for {cards} come before {card}",
        fact.rounds,
        suit=fact.suit,
        cards=fact.causes,
        card=fact.card,
    )
    return say(
        "{need}, which leaves {seats} with no {suit} card by then",
        need=need,
        seats=fact.seats,
        suit=fact.suit,
    )


def _too_few_rounds(fact: facts.TooFewRounds) -> Phrase:
    count, suit, chances = len(fact.cards), fact.suit, fact.chances
    if fact.before:
        return say_count(
            "{cards} needs a {suit} trick before {card}, and {rounds}",
            "{cards} need a {suit} trick each before {card}, and {rounds}",
            count,
            cards=fact.cards,
            suit=suit,
            card=fact.before,
            rounds=worded_rounds(suit, chances),
        )
    return say_count(
        "{cards} need a {suit} trick each, and that suit can be led only once",
        "{cards} need a {suit} trick each, and that suit can be led only {count} times",
        chances.rounds,
        cards=fact.cards,
        suit=suit,
    )


def _a_trick_each(fact: facts.TooFewTricks | facts.TricksTaken) -> Phrase:
    cards = fact.cards
    need = say_count("{cards} needs a trick", "{cards} need a trick each", len(cards), cards=cards)
    if fact.are_plainly_apart and len(cards) > 2:
        return with_causes(need, [say("any two of them go to different seats or lie in one hand")])
    return need


def _with_gaps(need: Phrase, gaps: int) -> Phrase:
    if not gaps:
        return need
    return say_count(
        "{need}, with one more between them",
        "{need}, with {count} more between them",
        gaps,
        need=need,
    )


def _too_few_tricks(fact: facts.TooFewTricks) -> Phrase:
    need = _with_gaps(_a_trick_each(fact), fact.gaps)
    if fact.seat:
        need = say_count(
            "{seat} needs a trick to get rid of {cards}, then {need}",
            "{seat} needs {count} tricks to get rid of {cards}, then {need}",
            len(fact.to_shed),
            seat=fact.seat,
            cards=fact.to_shed,
            need=need,
        )
        total = len(fact.to_shed) + len(fact.cards) + fact.gaps
        return say("{clause}: {cause}", clause=need, cause=_too_many(total, fact.tricks_left))
    return say("{need}, and {limit}", need=need, limit=_tricks_left(fact.tricks_left))


def _too_many(total: int, tricks_left: int) -> Phrase:
    needed = say("that makes {count}", count=total)
    return say("{need}, and {limit}", need=needed, limit=_tricks_left(tricks_left))


def _tricks_taken(fact: facts.TricksTaken) -> Phrase:
    need, total = _a_trick_each(fact), len(fact.cards) + len(fact.rockets)
    if fact.seat:
        need = say_count(
            "{need}, and {seat} needs one more for {rockets}, which it has to play and which would "
            "spoil such a trick",
            "{need}, and {seat} needs {count} more for {rockets}, which it has to play and which "
            "would spoil such a trick",
            len(fact.rockets),
            need=need,
            seat=fact.seat,
            rockets=fact.rockets,
        )
    if total > fact.tricks_left:
        count = _too_many(total, fact.tricks_left)
    elif total < fact.tricks_left:
        count = say("that is {count} of the {all} tricks", count=total, all=fact.tricks_left)
    else:
        count = say_count(
            "that is the only trick left", "that is all {count} tricks, with none to spare", total
        )
    return say("{clause}: {cause}", clause=need, cause=count)


def _too_many_rounds(fact: facts.TooManyRounds) -> Phrase:
    clause = say(
        "{shedding}, and only {available} can come before {card}",
        shedding=tricks_to_shed(fact.shedding),
        available=fact.tricks_left - len(fact.later) - fact.gaps,
        card=fact.card,
    )
    if len(fact.later) < 2:
        return clause
    cause = say("{cards} need a trick each from then on", cards=fact.later)
    return with_causes(clause, [_with_gaps(cause, fact.gaps)])


def _last_tricks(fact: facts.LastTricks) -> Phrase:
    clause = say_count(
        "{seat} has to get rid of {cards} before that last trick too",
        "{seat} has to get rid of {cards} before those last tricks too",
        len(fact.tasks),
        seat=fact.seat,
        cards=fact.spoilers,
    )
    clause = because(clause, worded_flaws(fact.flaws))
    if not fact.own_tasks:
        return clause
    own = say(
        "nor can it win {tasks} with {cards}",
        tasks=Either(fact.own_tasks),
        cards=Either(fact.spoilers),
    )
    return with_causes(clause, [own])


def _short_run(fact: facts.ShortRun) -> Phrase:
    need = say(
        "{seat} has to win the next {count} tricks, each of which leaves it on lead",
        seat=fact.seat,
        count=fact.needed,
    )
    winners: list[object] = [say("a rocket on the first")] if fact.may_ruff else []
    winners += fact.winners
    if winners:
        limit = say(
            "{need}, but it can win at most {count}, with {winners}: it cannot win one more round "
            "of any suit, as another seat has to follow with too high a card",
            need=need,
            count=len(winners),
            winners=winners,
        )
    else:
        limit = say("{need}, but in every suit another seat has to play higher", need=need)
    stoppers = [
        say("{seat}'s {card} beats {beaten}", seat=seat, card=card, beaten=beaten)
        for seat, card, beaten in fact.stoppers
    ]
    return with_causes(limit, kept_apart(stoppers))


def _no_rocket_lead(fact: facts.NoRocketLead) -> Phrase:
    if fact.may_ruff:
        result = say(
            "{seat} can use only one rocket in those tricks, to trump the first", seat=fact.seat
        )
    else:
        result = say(
            "{seat} can use no rocket in those tricks, as it cannot trump the first either",
            seat=fact.seat,
        )
    return say(
        "{seat} has to win the next {count} tricks and no others, and leads to all but the first, "
        "but on a rocket lead {rival} would have to win with {rockets}: so {result}",
        seat=fact.seat,
        count=fact.tricks,
        rival=fact.rival,
        rockets=Either(fact.rival_rockets),
        result=result,
    )


def _bound_to_win(fact: facts.BoundToWin) -> Phrase:
    suit = fact.cards[0].suit
    if fact.higher:
        ways = [_higher_cards(fact)]
    else:
        ways = [say("nobody else has a higher {suit} card", suit=suit)]
    if fact.ruffs:
        ways.append(say("rockets can take at most {count}", count=fact.ruffs))
    elif suit is not ROCKET:
        ways.append(say("no rocket can be played on that suit in time"))
    if fact.discards:
        ways.append(most_discards(fact.discards))
    elif suit is not ROCKET:
        ways.append(say("it gets no discard"))
    if fact.left_over:
        ways.append(say("only one card is left over"))
    elif fact.are_covers:
        ways.append(say("a card that covers another cannot be left over"))
    wins = say_count(
        "{seat} cannot help winning a trick with {cards}",
        "{seat} cannot help winning {count} tricks with {cards}",
        fact.count,
        seat=fact.seat,
        cards=Either(fact.cards) if fact.count == 1 else fact.cards,
    )
    if fact.allowed and fact.seats_take_turns:
        wins = say(
            "{wins}, and as no seat may get two tricks ahead of another, it can have only {count} "
            "of the tricks to come",
            wins=wins,
            count=fact.allowed,
        )
    elif fact.allowed:
        wins = say(
            "{wins}, and the mission lets it win only {count} of the tricks to come",
            wins=wins,
            count=fact.allowed,
        )
    else:
        wins = say("{wins}, which the mission does not allow", wins=wins)
    return say("{clause}: {cause}", clause=wins, cause=kept_apart(ways))


def _higher_cards(fact: facts.BoundToWin) -> Phrase:
    if len(fact.cards) == 1:
        return say("in the other hands only {cards} can beat it", cards=fact.higher)
    return say_count(
        "in the other hands only {cards} can beat one of them, and that only once",
        "in the other hands only {cards} can beat one of them, and each only once",
        len(fact.higher),
        cards=fact.higher,
    )


def _can_win(fact: facts.CanWin) -> Phrase:
    if not fact.cards and not fact.seat:
        return say("no card is left that could win the trick that the mission still needs")
    if fact.seat:
        need = say_count(
            "{seat} still has to win a trick",
            "{seat} still has to win {count} tricks",
            fact.needed,
            seat=fact.seat,
        )
    elif fact.needed == len(fact.cards):
        need = say_count(
            "{cards} has to win a trick of its own",
            "{cards} have to win tricks of their own",
            fact.needed,
            cards=fact.cards,
        )
    else:
        need = say_count(
            "one of {cards} has to win a trick",
            "{count} of {cards} have to win a trick",
            fact.needed,
            cards=fact.cards,
        )
    if fact.able == fact.cards:
        return need
    barred = flawed_cards(flaw for flaw in fact.flaws if flaw.trouble is facts.Trouble.MAY_NOT_WIN)
    if fact.able and set(fact.cards) <= {*fact.able, *barred}:
        clause = say("{need}, and only {able} can", need=need, able=fact.able)
    elif fact.able:
        clause = say(
            "{need}, and only {able} can: for any other card, some seat cannot get rid of what "
            "beats it in time",
            need=need,
            able=fact.able,
        )
    else:
        clause = say_count(
            "{need}, and cannot: some seat cannot get rid of what beats it in time",
            "{need}, and no card can: some seat cannot get rid of what beats it in time",
            len(fact.cards),
            need=need,
        )
    return with_causes(clause, worded_flaws(fact.flaws))
