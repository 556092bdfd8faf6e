"""Why no deal fits a record: as few of its facts as already cannot all be true."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from crew_solver.knowledge.counting import Placings, barred_by, open_routes
from crew_solver.knowledge.deals import FittingDeals
from crew_solver.knowledge.facts import Fact
from crew_solver.wording import Phrase, say


class Clash(NamedTuple):
    message: Phrase
    key: str
    """The key of the game file under which its last fact stands."""


def clash_in(deals: FittingDeals) -> Clash:
    """For a record that no deal fits."""
    known, routes, facts = deals.known, deals.routes, deals.facts

    def leaves_a_card_no_place(some: Sequence[Fact]) -> bool:
        barred = barred_by(some, len(routes))
        return not all(open_routes(card, barred) for card in known.in_play)

    def denies_a_claim(some: Sequence[Fact]) -> bool:
        barred = barred_by(some, len(routes))
        needs = [fact.needs for fact in some if fact.needs]
        return any(not any(cards & ~barred[r] for r in held) for cards, held in needs)

    for is_a_clash in (leaves_a_card_no_place, denies_a_claim):
        if is_a_clash(facts):
            fewest = _fewest(facts, is_a_clash)
            return Clash(_message([fact.text for fact in fewest]), fewest[-1].key)

    of_cards = [fact for fact in facts if not fact.is_about_a_suit]
    of_suits = [fact for fact in facts if fact.is_about_a_suit]
    fewest = _fewest(of_suits, lambda some: not Placings(known, routes, [*of_cards, *some]).count)
    rest = say("each hand has its size, and the cards that it is known to have had")
    texts = [fact.text for fact in fewest] or [_overfull(deals)]
    return Clash(_message([*texts, rest]), fewest[-1].key if fewest else "hands")


def _fewest(facts: Sequence[Fact], clashes: Callable[[Sequence[Fact]], bool]) -> list[Fact]:
    """Those that say the most at once are kept, if there is a choice."""
    kept = list(facts)
    latest_first = facts[::-1]
    for fact in sorted(latest_first, key=lambda fact: fact.is_about_a_suit):
        fewer = [other for other in kept if other is not fact]
        if clashes(fewer):
            kept = fewer
    return kept


def _overfull(deals: FittingDeals) -> Phrase:
    known = deals.known
    for move in known.moves:
        before = [m.card for m in known.moves if m.seat == move.seat and m.trick <= move.trick]
        cards = {*known.cards_of(move.seat), *before}
        gained = len(known.exchanges_of(move.seat))
        if len(cards) - gained > known.sizes.get(move.seat, len(cards)):
            return say(
                "{seat} played {card:code} in trick {trick}",
                seat=move.seat,
                card=move.card,
                trick=move.trick,
            )
    return say("every card is dealt to some seat")


def _message(texts: Sequence[Phrase]) -> Phrase:
    if len(texts) == 1:
        return say("no deal fits, because this cannot be true: {fact}", fact=texts[0])
    return say("no deal fits, because these clash: {facts:list}", facts=texts)
