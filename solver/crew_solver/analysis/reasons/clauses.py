"""The words for what CP-SAT proved."""

from collections.abc import Sequence

from crew_solver.analysis.reasons import facts
from crew_solver.game.cards import Card
from crew_solver.game.describing import describe_demands
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.statements import Earlier, FallsOn, RoundsBefore, Statement, WonWith
from crew_solver.wording import Either, Phrase, say, say_count


def lemma(fact: facts.Forced, game: Game) -> Phrase:
    what = _statements(fact.statements)
    if not fact.demands:
        if fact.truth:
            return say("However the crew plays, {what}.", what=what)
        return say("But there is no way to play in which {what}.", what=what)
    demands, first = describe_demands(fact.demands, game), fact.statements[0]
    owner = next((task.owner for task in game.tasks if (task.card,) == fact.demands), None)
    if (
        owner
        and not fact.truth
        and isinstance(first, WonWith)
        and first.card in fact.demands
        and not (game.distress or game.may_signal or Rule.DRAW in game.all_rules)
        and all(game.dealt_to(card) != owner for card in first.cards)
    ):
        return say("But it is {seat} who has to win {card}.", seat=owner, card=first.card)
    if fact.truth:
        return say("In every line in which {demands}, {what}.", demands=demands, what=what)
    return say("But if {what}, there is no line in which {demands}.", demands=demands, what=what)


def _statements(statements: Sequence[Statement]) -> Phrase:
    first = statements[0]
    if isinstance(first, RoundsBefore):
        return say_count(
            "{suit} is led before {card} is played",
            "{suit} is led at least {count} times before {card} is played",
            first.count,
            suit=first.suit,
            card=first.card,
        )
    if isinstance(first, FallsOn):
        return say("{card} falls on a {suit} trick", suit=first.suit, card=first.card)
    if isinstance(first, Earlier):
        cards: list[Card] = [
            card for each in statements if isinstance(each, Earlier) for card in each.cards
        ]
        return say_count(
            "{cards} goes before {card}",
            "{cards} go before {card}",
            len(cards),
            cards=cards,
            card=first.card,
        )
    if isinstance(first, WonWith):
        return say("{card} is won with {cards}", card=first.card, cards=Either(first.cards))
    if first.count == 1:
        return say("{cards} wins a trick", cards=Either(first.cards))
    return say("at least {count} of {cards} win a trick", count=first.count, cards=first.cards)
