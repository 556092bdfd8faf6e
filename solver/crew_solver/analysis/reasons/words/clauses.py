"""Any fact as a clause, and any supposition as a condition."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import assert_never

from crew_solver.analysis.reasons.words.counts import count_clause
from crew_solver.analysis.reasons.words.discards import discard_clause
from crew_solver.analysis.reasons.words.entries import entry_clause
from crew_solver.analysis.reasons.words.harmless import harmless_clause
from crew_solver.analysis.reasons.words.nines import nine_clause
from crew_solver.analysis.reasons.words.order import order_clause
from crew_solver.analysis.reasons.words.parts import worded_ways
from crew_solver.analysis.reasons.words.schedule import schedule_clause
from crew_solver.analysis.reasons.words.tricks import trick_clause
from crew_solver.analysis.reasons.words.ways import way_clause
from crew_solver.game.describing import describe_role
from crew_solver.prover import facts
from crew_solver.wording import Either, Phrase, say

_ToldOneByOne = (
    facts.IfSetup
    | facts.IfOwner
    | facts.IfWay
    | facts.IfOrder
    | facts.IfLast
    | facts.IfFollows
    | facts.IfSaves
    | facts.IfKeeps
    | facts.IfRocket
    | facts.IfWinner
    | facts.IfPlays
)


def clause(fact: facts.Fact, supposed: Collection[facts.Supposition] = ()) -> Phrase:
    """It does not repeat what is `supposed`."""
    if isinstance(fact, facts.OrderFact):
        return order_clause(fact)
    if isinstance(fact, facts.WayFact):
        return way_clause(fact, supposed)
    if isinstance(fact, facts.EntryFact):
        return entry_clause(fact, supposed)
    if isinstance(fact, facts.DiscardFact):
        return discard_clause(fact)
    if isinstance(fact, facts.CountFact):
        return count_clause(fact)
    if isinstance(fact, facts.HarmlessFact):
        return harmless_clause(fact)
    if isinstance(fact, facts.NineFact):
        return nine_clause(fact)
    if isinstance(fact, facts.ScheduleFact):
        return schedule_clause(fact)
    return trick_clause(fact, supposed)


def condition(cases: Sequence[facts.Supposition]) -> Phrase:
    """For a case, or for several of one split that are told as one."""
    first = cases[0]
    if isinstance(first, facts.IfLed):
        suits = Either(each.suit for each in cases if isinstance(each, facts.IfLed))
        return say("on a {suit} lead", suit=suits)
    if isinstance(first, facts.IfWins):
        return _if_one_wins([each for each in cases if isinstance(each, facts.IfWins)])
    if isinstance(first, facts.IfSaves):
        saved = (card for each in cases if isinstance(each, facts.IfSaves) for card in each.cards)
        return _condition(replace(first, cards=tuple(saved)))
    others = (_condition(each) for each in cases if isinstance(each, _ToldOneByOne))
    return say("{conditions}", conditions=Either(others))


def _if_one_wins(cases: Sequence[facts.IfWins]) -> Phrase:
    if cases[0].is_first:
        return say(
            "if {seat} first wins with {card}",
            seat=cases[0].seat,
            card=Either(case.card for case in cases),
        )
    if not cases[0].entry_for:
        return say("if {card} wins a trick", card=Either(case.card for case in cases))
    conditions = Either(
        say(
            "if {card} gives {seat} the lead",
            seat=seat,
            card=Either(case.card for case in cases if case.seat == seat),
        )
        for seat in dict.fromkeys(case.seat for case in cases)
    )
    return say("{conditions}", conditions=conditions)


def _condition(supposition: _ToldOneByOne) -> Phrase:
    match supposition:
        case facts.IfSetup(roles, tasks):
            choices = [
                *(
                    say("{seat} is {role}", seat=seat, role=describe_role(role))
                    for role, seat in roles
                ),
                *(
                    say("the token {token} goes on {card}", token=task.token, card=task.card)
                    for task in tasks
                ),
            ]
            return say("if {choices}", choices=choices) if choices else say("if the tokens stay")
        case facts.IfOwner(card, seat):
            return say("if {seat} takes the task {card}", seat=seat, card=card)
        case facts.IfWay(aim, way, winners):
            return say(
                "if {seat} wins {card} {way}",
                seat=aim.taker,
                card=aim.card,
                way=worded_ways(aim, [way], winners),
            )
        case facts.IfOrder(early, late, True):
            return say("if {early} comes before {late}", early=early, late=late)
        case facts.IfOrder(early, late):
            return say("if {early} comes no later than {late}", early=early, late=late)
        case facts.IfLast(card, others):
            return say("if {card} comes no sooner than {others}", card=card, others=others)
        case facts.IfFollows(card, seat, suit, True, harmless):
            return say(
                "if {seat} follows to the trick of {card}, with {cards}",
                seat=seat,
                card=card,
                cards=Either(harmless),
            )
        case facts.IfFollows(card, seat, suit):
            return say(
                "if {seat} is out of {suit:all} before {card}", seat=seat, suit=suit, card=card
            )
        case facts.IfSaves(task, seat, cards):
            return say(
                "if {seat} plays {cards} to the trick of {card}",
                seat=seat,
                cards=Either(cards),
                card=task,
            )
        case facts.IfKeeps(task, seat, cards, True):
            return say(
                "if {seat} keeps {cards} until the trick of {card}",
                seat=seat,
                cards=Either(cards),
                card=task,
            )
        case facts.IfKeeps(task, seat, cards):
            return say("if {seat} plays {cards} before {card}", seat=seat, cards=cards, card=task)
        case facts.IfRocket(aim, True):
            return say("if a rocket wins the trick of {card}", card=aim.card)
        case facts.IfRocket(aim):
            return say("if a colour card wins the trick of {card}", card=aim.card)
        case facts.IfWinner(trick, seat):
            return say("if {seat} wins trick {trick}", seat=seat, trick=trick)
        case facts.IfPlays(trick, seat, card, True):
            return say("if {seat} plays {card} to trick {trick}", seat=seat, card=card, trick=trick)
        case facts.IfPlays(trick, seat, card):
            return say("if {seat} keeps {card} in trick {trick}", seat=seat, card=card, trick=trick)
        case _:
            assert_never(supposition)
