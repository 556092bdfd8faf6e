"""Facts in words."""

from typing import assert_never

from crew_solver.analysis.reasons import facts
from crew_solver.analysis.reasons.clauses import lemma
from crew_solver.analysis.reasons.facts import Way
from crew_solver.game.ending import describe_breach
from crew_solver.game.game import Game
from crew_solver.game.setup import JARVIS
from crew_solver.wording import Either, Phrase, say, say_count


def worded(fact: facts.Fact, game: Game) -> Phrase:
    match fact:
        case facts.Asked(early, late, by_tokens):
            if by_tokens:
                return say(
                    "The tokens do not let {late} be won before {early}.", early=early, late=late
                )
            return say(
                "The game does not let {late} be won before {early}.", early=early, late=late
            )
        case facts.KeptToTheEnd(card):
            return say("{card} has to be kept for the last trick.", card=card)
        case facts.Covered(card, cover):
            return say(
                "{card} lies face down until {cover} has been played.", card=card, cover=cover
            )
        case facts.Drawn(losses):
            gains = [
                say("{seat} {card}", seat=game.neighbour(seat), card=card) for seat, card in losses
            ]
            return say("Count each drawn card in the hand that it goes to: {gains}.", gains=gains)
        case facts.MayNotWin(cards):
            return say("But the mission does not let {cards} win a trick.", cards=Either(cards))
        case facts.Lacks():
            return _lacks(fact)
        case facts.OnlyWay():
            return _only_way(fact)
        case facts.MustShed():
            return _must_shed(fact)
        case facts.MustFollowWith(seat, loser, card):
            return say(
                "So {seat} still has to follow when {card} is played, "
                "and only {loser} does no harm there.",
                seat=seat,
                loser=loser,
                card=card,
            )
        case facts.NeedsATrick(seat, card):
            return say("{seat} has to win a trick, to get {card}.", seat=seat, card=card)
        case facts.MustLead(seat, card):
            return say(
                "Nobody else can lead {suit} then, so {seat} has to get the lead with another "
                "card.",
                seat=seat,
                suit=card.suit,
            )
        case facts.Rounds():
            return _rounds(fact)
        case facts.Discards(seat, _, most, card, on):
            if not most:
                return say(
                    "{seat} gets no discard before {card}: no other suit can go round more often "
                    "than {seat} can follow it.",
                    seat=seat,
                    card=card,
                )
            return say_count(
                "{seat} gets at most one discard before {card}, by running out of {suits}.",
                "{seat} gets at most {count} discards before {card}, by running out of {suits}.",
                most,
                seat=seat,
                card=card,
                suits=[_suit_cards(suit) for suit in on],
            )
        case facts.TooFew(seat, cards, most, _, _):
            if not most:
                return say(
                    "So {seat} cannot get rid of {cards} in time.", seat=seat, cards=Either(cards)
                )
            return say(
                "So {seat} can get rid of only {most} of those {count} cards in time.",
                seat=seat,
                most=most,
                count=len(cards),
            )
        case facts.Stuck(stuck, card, _):
            return say(
                "So {stuck} would have to go before {card}, and it cannot.", stuck=stuck, card=card
            )
        case facts.NoDiscard(holder, card):
            return say(
                "{seat} cannot discard {card} in time: no other suit can go round more often "
                "than {seat} "
                "can follow it.",
                seat=holder,
                card=card,
            )
        case facts.NoWay(seat, card):
            return say("That leaves {seat} no way to win {card}.", seat=seat, card=card)
        case facts.TooManyRounds(cards, card):
            return say_count(
                "But {cards} needs a {suit} trick before {card}.",
                "But {cards} each need a {suit} trick of their own before {card}.",
                len(cards),
                cards=cards,
                card=card,
                suit=cards[0].suit,
            )
        case facts.NeededTwice(needed, (a, b)):
            if needed is b:
                return say("But {a} and {b} cannot be won in the same trick.", a=a, b=b)
            return say(
                "{needed} can be played only once, and {a} and {b} cannot be won in the same "
                "trick.",
                needed=needed,
                a=a,
                b=b,
            )
        case facts.Suppose(card, others):
            return say(
                "Suppose that {card} is won no later than {others}.", card=card, others=others
            )
        case facts.SoEarlier(early, late):
            return say(
                "That fails, so {early} has to be won before {late}.", early=early, late=late
            )
        case facts.NoneFirst(cards):
            return say("So none of {cards} can be the first to be won.", cards=cards)
        case facts.RocketsWin():
            return _rockets_win(fact)
        case facts.Allows(seat, most, no_rocket):
            if no_rocket:
                return say("But {seat} may not win with a rocket.", seat=seat)
            if not most:
                return say("But {seat} may not win any of the tricks to come.", seat=seat)
            return say_count(
                "But {seat} may win only one of the tricks to come.",
                "But {seat} may win only {count} of the tricks to come.",
                most,
                seat=seat,
            )
        case facts.Forced():
            return lemma(fact, game)
        case facts.ShortStreak():
            return _short_streak(fact, game)
        case facts.OnTheTable(seat, card, best, has_played):
            if has_played:
                return say(
                    "{seat} has to win {card}, but has already played to its trick, "
                    "and {best} is winning it.",
                    seat=seat,
                    card=card,
                    best=best,
                )
            return say(
                "{seat} has to win {card}, which is on the table, "
                "but has no card to play that beats {best}.",
                seat=seat,
                card=card,
                best=best,
            )
        case facts.Broken():
            return say(
                "The mission was lost in trick {trick}: {what}.",
                trick=fact.trick,
                what=describe_breach(fact.breach),
            )
        case facts.NoShortArgument(None, out_of_time=True):
            return say("The loss is proved, but the time ran out before an argument was found.")
        case facts.NoShortArgument(broken):
            if not broken:
                return say("The loss is proved, but no short argument in cards turned up.")
            return say(
                "The loss is proved, but no short argument in cards turned up. "
                "The furthest line found breaks in trick {trick}: {what}.",
                trick=broken.trick,
                what=describe_breach(broken.breach),
            )
        case _:
            assert_never(fact)


def _suit_cards(suit: object) -> Phrase:
    return say("{suit} cards", suit=suit)


def _lacks(fact: facts.Lacks) -> Phrase:
    seat, card = fact.seat, fact.card
    if Way.HIGHER not in fact.ways:
        return say("{seat} has to win {card}, and has no rocket.", seat=seat, card=card)
    if fact.spoken_for:
        higher = say("may not use {cards} for it", cards=Either(fact.spoken_for))
    else:
        higher = say("has no higher {suit} card", suit=card.suit)
    if Way.ROCKET in fact.ways:
        return say(
            "{seat} has to win {card}, but {lack}, and has no rocket.",
            seat=seat,
            card=card,
            lack=higher,
        )
    return say("{seat} has to win {card}, but {lack}.", seat=seat, card=card, lack=higher)


def _only_way(fact: facts.OnlyWay) -> Phrase:
    seat, card = fact.seat, fact.card
    if fact.way is Way.ITSELF:
        return say(
            "{seat} holds {card} and has to win it, so the {rank} itself must take a {suit} trick.",
            seat=seat,
            card=card,
            rank=card.rank,
            suit=card.suit,
        )
    if fact.way is Way.DISCARD:
        return say(
            "So {holder} has to discard {card} on a trick that {seat} wins.",
            seat=seat,
            card=card,
            holder=fact.holder,
        )
    return say(
        "So {seat} can win {card} only with {winners}, on a {suit} trick.",
        seat=seat,
        card=card,
        winners=Either(fact.winners),
        suit=card.suit,
    )


def _must_shed(fact: facts.MustShed) -> Phrase:
    seat, cards, card = fact.seat, fact.cards, fact.card
    if seat == fact.taker:
        return say(
            "To win {card} with a rocket, {seat} must first be rid of {cards}.",
            seat=seat,
            cards=cards,
            card=card,
        )
    beating = tuple(each for each in cards if each not in fact.spoken_for)
    best = fact.winners[-1]
    harms = []
    if beating:
        harms.append(
            say_count(
                "{cards} would beat {best}",
                "{cards} would each beat {best}",
                len(beating),
                cards=beating,
                best=best,
            )
        )
    if fact.spoken_for:
        harms.append(
            say("{taker} may not take {cards}", taker=fact.taker, cards=Either(fact.spoken_for))
        )
    if seat == JARVIS and fact.is_only_way:
        return say(
            "JARVIS would have no harmless {suit} card face up, "
            "so it has to play {cards} before {card}: in the same trick, {harms}.",
            suit=card.suit,
            cards=cards,
            card=card,
            harms=harms,
        )
    if not fact.is_only_way:
        return say(
            "To let {taker} win {card} with {winners}, {seat} must first be out of {suit}, "
            "since {harms}.",
            taker=fact.taker,
            card=card,
            winners=Either(fact.winners),
            seat=seat,
            suit=card.suit,
            harms=harms,
        )
    return say_count(
        "{cards} is the only {suit} card in {seat}'s hand, so it has to go before {card}: "
        "in the same trick, {harms}.",
        "{seat} has to be out of {suit} before {card}: in the same trick, {harms}.",
        len(cards) + fact.more_to_come,
        cards=cards,
        seat=seat,
        suit=card.suit,
        harms=harms,
        card=card,
    )


def _rounds(fact: facts.Rounds) -> Phrase:
    if not fact.keeper:
        why = say("the longest holding allows no more")
    else:
        kept = Either(fact.kept) if fact.way else fact.kept
        why = say("{seat} has to follow and must keep {cards}", seat=fact.keeper, cards=kept)
    if fact.most <= 0:
        return say(
            "There can be no {suit} trick before {card} is played, because {why}.",
            suit=fact.suit,
            card=fact.card,
            why=why,
        )
    return say_count(
        "There can be at most one {suit} trick before {card} is played, because {why}.",
        "There can be at most {count} {suit} tricks before {card} is played, because {why}.",
        fact.most,
        suit=fact.suit,
        card=fact.card,
        why=why,
    )


def _rockets_win(fact: facts.RocketsWin) -> Phrase:
    rivals = (
        say("only {cards} can beat one", cards=fact.higher)
        if fact.higher
        else say("no other seat has a higher rocket")
    )
    if fact.one_left_over:
        rivals = say("{rivals}, and only one card is left over", rivals=rivals)
    return say_count(
        "{seat} holds {rockets}, and {rivals}, so {seat} wins a trick with a rocket.",
        "{seat} holds {rockets}, and {rivals}, so {seat} wins {count} tricks with rockets.",
        fact.count,
        seat=fact.seat,
        rockets=fact.rockets,
        rivals=rivals,
    )


def _short_streak(fact: facts.ShortStreak, game: Game) -> Phrase:
    if game.played:
        return say_count(
            "{seat} has to win the first trick, but however it is finished, "
            "somebody else takes it.",
            "{seat} has to win the first {wanted} tricks, but from here, however the crew plays, "
            "misses one by trick {count}.",
            fact.most + 1,
            seat=fact.seat,
            wanted=fact.wanted,
        )
    if not fact.most:
        return say(
            "{seat} has to win the first trick, but whatever {leader} leads, "
            "somebody else takes it.",
            seat=fact.seat,
            leader=game.commander,
        )
    return say_count(
        "{seat} has to win the first {wanted} tricks, but however the crew plays, "
        "its cards take only the first.",
        "{seat} has to win the first {wanted} tricks, but however the crew plays, "
        "its cards take only the first {count}.",
        fact.most,
        seat=fact.seat,
        wanted=fact.wanted,
    )
