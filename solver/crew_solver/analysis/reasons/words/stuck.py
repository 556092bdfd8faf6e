"""Why a seat cannot run out of some suits, suit by suit."""

from collections.abc import Iterator, Sequence

from crew_solver.analysis.reasons.words.parts import (
    one_of_each,
    one_round_is_needed,
    so_many_tricks,
    what_is_kept,
    with_causes,
)
from crew_solver.game.cards import SUITS
from crew_solver.prover import facts
from crew_solver.wording import Either, Phrase, say, say_count


def why_stuck(seat: str, ways: Sequence[facts.Way], stuck: Sequence[facts.Stuck]) -> list[Phrase]:
    """`stuck` has the obstacle of each way."""
    causes = []
    if kept := one_of_each(each.kept for each in stuck):
        causes.append(say("{seat} has to keep {cards}", seat=seat, cards=kept))
    counted = {way: each for way, each in zip(ways, stuck, strict=True) if not each.kept}
    for suit in SUITS:
        plain, trumped = (counted.get(facts.Way(suit, by_rocket)) for by_rocket in (False, True))
        causes += _in_one_suit(seat, plain, trumped)
    return causes


def _in_one_suit(
    seat: str, plain: facts.Stuck | None, trumped: facts.Stuck | None
) -> Iterator[Phrase]:
    """The winner keeps a card of the suit or else a rocket, so each way has its own count."""
    if not plain or not trumped or _covers(trumped, plain):
        if stuck := trumped or plain:
            yield too_long(_holding(seat, stuck), stuck)
        return
    yield say(
        "if a {suit} card is to win, {cause}",
        suit=plain.suit,
        cause=too_long(_holding(seat, plain), plain),
    )
    yield say("if a rocket is to win, {cause}", cause=too_long(_holding(seat, trumped), trumped))


def _covers(one: facts.Stuck, other: facts.Stuck) -> bool:
    """Whether its count is true of the other way too: that has no more rounds, nor discards."""
    if not one.chances or not other.chances:
        return one.chances == other.chances
    has_the_outlets = set(other.chances.outlets) <= set(one.chances.outlets)
    return has_the_outlets and other.chances.rounds <= one.chances.rounds


def _holding(seat: str, stuck: facts.Stuck) -> Phrase:
    return say_count(
        "{seat} has one {suit} card",
        "{seat} has {count} {suit} cards",
        stuck.length,
        seat=seat,
        suit=stuck.suit,
    )


def too_long(held: Phrase, stuck: facts.Stuck) -> Phrase:
    clause = say("{held}, and no chance to play one first", held=held)
    if stuck.can_shed:
        clause = say("{held}, and gets only {chances} first", held=held, chances=_chances_of(stuck))
    chances = stuck.chances
    if not chances:
        return clause
    if chances.keeper:
        clause = with_causes(clause, [what_is_kept(chances)])
    elif chances.is_one_fewer and not stuck.can_shed:
        clause = with_causes(clause, [one_round_is_needed(chances)])
    if 0 < stuck.can_shed == chances.rounds:
        return say("{clause}, and no discard", clause=clause)
    return clause


def _chances_of(stuck: facts.Stuck) -> list[Phrase]:
    if not stuck.chances:
        return [say_count("one trick", "{count} tricks", stuck.can_shed)]
    rounds, chances = stuck.chances.rounds, []
    if rounds:
        chances.append(so_many_tricks(rounds, stuck.suit))
    if discards := stuck.can_shed - rounds:
        suits = Either(outlet.suit for outlet in stuck.chances.outlets)
        chances.append(
            say_count(
                "one discard on {suits:all}",
                "{count} discards on {suits:all}",
                discards,
                suits=suits,
            )
        )
    return chances
