"""The part of a review that asks what each seat could have known."""

from collections.abc import Iterator

from crew_solver.analysis.advice.hindsight import Hindsight, JudgedCard
from crew_solver.analysis.advice.in_plain_sight import loses_in_plain_sight
from crew_solver.analysis.review import Mistake
from crew_solver.budget import OutOfTime
from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.game.json_form import Json, call_data
from crew_solver.knowledge.facts import describe_shown
from crew_solver.reports.advice import what_chances_mean
from crew_solver.reports.blocks import Block, Sentences, paragraph
from crew_solver.wording import Phrase, say

_A_WIDE_LEAD = 0.15
_A_SLIM_CHANCE = 0.1
_NOTICEABLY_MORE = 0.02
_DEALS_BY_CHANCE = 2
"""In a sample, a lead of so few deals shows nothing."""


def hindsight_data(hindsight: Hindsight, in_full: bool) -> Json:
    """What the time limit leaves no room for is left out."""
    data: Json = {}
    try:
        data["known"] = hindsight.known and _judged_data(hindsight.known)
        if in_full and hindsight.known:
            data["known"]["call"] = hindsight.call and call_data(hindsight.call)
        if in_full:
            data["worst"] = {s: card and _judged_data(card) for s, card in hindsight.worst.items()}
    except OutOfTime:
        pass
    return data


def _judged_data(judged: JudgedCard) -> Json:
    return {
        "trick": judged.trick,
        "card": judged.card,
        "judgement": judged.judgement,
        "better": judged.better,
        "chances": judged.chances,
        "deals": judged.deals,
        "exact": judged.exact,
    }


def could_it_be_known(
    game: Game, hindsight: Hindsight, mistake: Mistake, with_a_call: bool
) -> Iterator[Block]:
    try:
        judged = hindsight.known
        call = hindsight.call if with_a_call else None
    except OutOfTime:
        yield paragraph(say("The time ran out before it was clear what the seat could have known."))
        return
    if not judged:
        return
    decider = game.decider_for(judged.seat)
    if loses_in_plain_sight(game.up_to(judged.index), judged.card):
        sentences = [
            say(
                "Yes, it was avoidable: {card} lost wherever the other cards lay.", card=judged.card
            )
        ]
    else:
        sentences = _by_the_odds(judged, hindsight.best_that_wins, mistake, decider)
    if call:
        sentences.append(
            say(
                "The radio would have shown the way, had {seat} shown {what} before this trick.",
                seat=call.seat,
                what=describe_shown(call),
            )
        )
    elif with_a_call and not judged.better:
        sentences.append(say("No radio call that was still unused would clearly have helped."))
    heading = say("Could {seat} have known?", seat=decider)
    if decider != judged.seat:
        heading = say("Could {seat}, who plays for JARVIS, have known?", seat=decider)
    yield Sentences(heading, sentences)


def _by_the_odds(judged: JudgedCard, best: Card, mistake: Mistake, decider: str) -> list[Phrase]:
    """`best` is the card that looked best of those that win."""
    other = judged.better or best
    loses_too = other not in (*mistake.better, *mistake.unknown)
    if judged.better:
        was_hidden = loses_too and judged.chances[best] <= judged.chances[judged.card]
        sentences = [_avoidable(judged, other, decider, loses_too, was_hidden)]
    else:
        sentences = [_a_guess(judged, other)]
    if judged.exact and judged.deals == 1:
        sentences.append(say("By then {seat} could work out where every card was.", seat=decider))
    else:
        sentences += [_figures(judged, other), what_chances_mean(judged.deals, judged.exact)]
    if other in mistake.better and not judged.chances[other]:
        sentences.append(
            say("The sample missed the deals in which {card} wins, such as this one.", card=other)
        )
    if judged.chances[judged.card] == 1:
        sentences.append(
            say(
                "The sample missed the deals in which {card} loses, such as this one.",
                card=judged.card,
            )
        )
    if loses_too:
        sentences.append(
            say(
                "As the cards lay, {card} would have lost too, while {best}, which wins, had "
                "odds of {share}.",
                card=other,
                best=best,
                share=_percentage(judged.chances[best]),
            )
        )
    return sentences


def _a_guess(judged: JudgedCard, other: Card) -> Phrase:
    """If the odds favour the other card, it says why that does not settle it."""
    lead = judged.chances[other] - judged.chances[judged.card]
    is_beyond_chance = judged.exact or round(-lead * judged.deals) > _DEALS_BY_CHANCE
    if is_beyond_chance and -lead >= _NOTICEABLY_MORE:
        return say(
            "No, it was bad luck: no card that wins looked as good as {card}.", card=judged.card
        )
    if other in judged.hard_to_follow_up:
        return say(
            "No, it was a guess: {other} has the better odds with perfect play, but did worse "
            "when simulated players who see only their own hands played on from it.",
            other=other,
        )
    if judged.exact and judged.chances[other] == 1:
        return say(
            "Hardly: {card} was only a small risk, though {other} was sure to keep the game "
            "winnable.",
            card=judged.card,
            other=other,
        )
    if lead >= _A_WIDE_LEAD and not judged.exact:
        return say(
            "No, it was a guess: {other} is ahead in the sample, but that may be chance.",
            other=other,
        )
    return say("No, it was a guess, with no card clearly better.")


def _avoidable(
    judged: JudgedCard, other: Card, decider: str, loses_too: bool, was_hidden: bool
) -> Phrase:
    """`was_hidden`: the cards that win looked no better than the one played."""
    card, chances = judged.card, judged.chances
    if chances[card] >= _A_SLIM_CHANCE and judged.loss < _A_WIDE_LEAD and not was_hidden:
        verdict = say("The risk was avoidable") if loses_too else say("It was avoidable")
        return say(
            "{verdict}, but a close call: by what {seat} knew, {other} had somewhat better odds "
            "than {card}.",
            verdict=verdict,
            seat=decider,
            other=other,
            card=card,
        )
    risk = say("{card} had no chance", card=card)
    if chances[card] >= _A_SLIM_CHANCE:
        risk = say("{card} was a gamble", card=card)
    elif chances[card]:
        risk = say("{card} had next to no chance", card=card)
    elif not judged.exact:
        risk = say("{card} lost in every deal that was tried", card=card)
    hope = say("{card} had better odds", card=other)
    if chances[other] == 1 and judged.exact:
        hope = say("{card} was sure to keep the game winnable", card=other)
    elif chances[other] == 1:
        hope = say("{card} looked safe", card=other)
    if was_hidden:
        return say(
            "No card that wins looked better. Still, by what {seat} knew, {risk}, and {other}.",
            seat=decider,
            risk=risk,
            other=hope,
        )
    if loses_too:
        return say(
            "The risk was avoidable: by what {seat} knew, {risk}, and {other}.",
            seat=decider,
            risk=risk,
            other=hope,
        )
    if chances[card] >= _A_SLIM_CHANCE and chances[other] < 1:
        return say(
            "Not for certain, but it was avoidable: by what {seat} knew, {other} had clearly "
            "better odds than {card}.",
            seat=decider,
            other=other,
            card=card,
        )
    return say(
        "Yes, it was avoidable: by what {seat} knew, {risk}, and {other}.",
        seat=decider,
        risk=risk,
        other=hope,
    )


def _figures(judged: JudgedCard, other: Card) -> Phrase:
    deals = say("the sampled deals that fit what it knew")
    if judged.exact:
        deals = say("the deals that fit what it knew")
    return say(
        "After {card} the game can be won in {share} of {deals}, and after {other} in "
        "{other_share}.",
        deals=deals,
        card=judged.card,
        share=_percentage(judged.chances[judged.card]),
        other=other,
        other_share=_percentage(judged.chances[other]),
    )


def _percentage(share: float) -> Phrase:
    """Rounding never makes it none or all."""
    if 0 < share < 0.01:
        return say("under 1%")
    if 0.99 < share < 1:
        return say("over 99%")
    return say("{share:.0%}", share=share)


def each_seats_worst(game: Game, hindsight: Hindsight, mistake: Mistake | None) -> Iterator[Block]:
    try:
        worst, losing_card = hindsight.worst, hindsight.known
    except OutOfTime:
        yield paragraph(say("The time ran out before each seat's cards were judged."))
        return
    sentences = []
    for seat, judged in worst.items():
        sentence = _worst_card(seat, game.decider_for(seat), judged, mistake)
        if judged and losing_card and _hides(judged, losing_card):
            sentence = _with_a_comparison(sentence, judged, losing_card)
        sentences.append(sentence)
    yield Sentences(say("Each seat's worst avoidable card"), sentences)


def _with_a_comparison(sentence: Phrase, worst: JudgedCard, losing_card: JudgedCard) -> Phrase:
    if worst.loss - losing_card.loss < _NOTICEABLY_MORE:
        return say(
            "{sentence} That gave away as many of the deals as {card}, which lost the game.",
            sentence=sentence,
            card=losing_card.card,
        )
    return say(
        "{sentence} That gave away more of the deals than {card}, which lost the game.",
        sentence=sentence,
        card=losing_card.card,
    )


def _hides(worst: JudgedCard, losing_card: JudgedCard) -> bool:
    """The card that lost was avoidable too, and of the same seat."""
    is_another_card = worst.seat == losing_card.seat and worst.index != losing_card.index
    return is_another_card and losing_card.better is not None


def _worst_card(
    seat: str, decider: str, judged: JudgedCard | None, mistake: Mistake | None
) -> Phrase:
    if not judged or not judged.better:
        return say("{seat}: none.", seat=seat)
    card = say("{seat}: {card} in trick {trick}", seat=seat, card=judged.card, trick=judged.trick)
    if mistake and judged.index == mistake.index:
        return say("{card}, which lost the game.", card=card)
    if mistake and judged.index < mistake.index:
        card = say("{card}, a risk, though the real deal could still be won", card=card)
    elif mistake:
        card = say("{card}, when the real deal was lost already", card=card)
    return say(
        "{card}. After it {share} of the {deals} that fit what {seat} knew can be won, against "
        "{better_share} after {better}.",
        card=card,
        seat=decider,
        share=_percentage(judged.chances[judged.card]),
        deals=say("deals") if judged.exact else say("sampled deals"),
        better=judged.better,
        better_share=_percentage(judged.chances[judged.better]),
    )
