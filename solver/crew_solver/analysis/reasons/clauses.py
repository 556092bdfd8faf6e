"""The words for what the referee saw go wrong, and for what CP-SAT proved."""

from collections.abc import Sequence

from crew_solver.analysis.reasons import facts
from crew_solver.game import goals
from crew_solver.game.cards import Card
from crew_solver.game.describing import describe_parts
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.statements import Earlier, FallsOn, RoundsBefore, Statement, WonWith
from crew_solver.wording import Either, Phrase, say, say_count


def breach(fact: facts.Broken) -> Phrase:
    """What went wrong in a trick."""
    goal, winner, best = fact.goal, fact.winner, fact.winning_card
    match goal:
        case goals.Take(card) | goals.InLastTrick(card) if card in fact.left_over:
            return say("{card} is left over, and nobody wins it", card=card)
        case goals.Take(card, seat):
            return say(
                "{seat} does not get {card}, as {winner} wins with {best}",
                seat=seat,
                card=card,
                winner=winner,
                best=best,
            )
        case goals.NoLater(early, late):
            return say("{late} falls before {early}", early=early, late=late)
        case goals.CardsWin(cards):
            return say("too few of {cards} can still win a trick", cards=cards)
        case goals.NeverWins(card):
            return say("{card} wins the trick", card=card)
        case goals.InLastTrick(card):
            return say("{card} does not fall in the last trick", card=card)
        case goals.WinsTricks(seat) | goals.TrickCount(seat) if seat != winner:
            return say(
                "{seat} needs the trick, but {winner} wins it with {best}",
                seat=seat,
                winner=winner,
                best=best,
            )
        case goals.TrickCount():
            return say("{winner} wins one trick too many, with {best}", winner=winner, best=best)
        case goals.NoRocketWin():
            return say(
                "{winner} wins with {best}, and may not win with a rocket", winner=winner, best=best
            )
        case goals.Balance():
            return say(
                "{winner} wins with {best} and is two tricks ahead", winner=winner, best=best
            )
    return say(
        "{winner} wins it with {best}, but is not allowed this trick", winner=winner, best=best
    )


def lemma(fact: facts.Forced, game: Game) -> Phrase:
    what = _statements(fact.statements)
    if not fact.parts:
        if fact.truth:
            return say("However the crew plays, {what}.", what=what)
        return say("But there is no way to play in which {what}.", what=what)
    demands, first = describe_parts(fact.parts, game), fact.statements[0]
    owner = next((task.owner for task in game.tasks if (task.card,) == fact.parts), None)
    if (
        owner
        and not fact.truth
        and isinstance(first, WonWith)
        and first.card in fact.parts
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
