"""Rules on which cards can win a trick, and which cannot help it."""

from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, BEATS, ROCKETS, SUIT, cards_of, each, highest
from crew_solver.prover.proof import Support
from crew_solver.prover.rules.chances import ChanceCounter
from crew_solver.prover.rules.ways import WayFinder
from crew_solver.prover.store import Store, Trick

_MOST_LOSERS_TO_EXPLAIN = 3


def able_to_win(
    store: Store, cards: int, kept_until_after: int = 0, led_by: tuple[int, ...] = ()
) -> int:
    """Those of the cards that could win a trick, which one of `led_by` leads if that is given.

    If some cards are kept until after it, one of them is a task that needs a later trick.
    """
    able = 0
    for card in each(cards):
        foreign = store.tasks_of_others(store.situation.holder[card])
        question = card, kept_until_after, foreign, store.must_win, *led_by
        if question not in store.can_win:
            finder = _as_a_winner(store, card, kept_until_after)
            store.can_win[question] = finder.has_a_way(led_by or store.situation.seats)
        able |= store.can_win[question] << card
    return able


def why_unable_to_win(
    store: Store, cards: int, kept_until_after: int = 0
) -> tuple[facts.Flaw, ...]:
    """What stands in the way of these cards, none of which can win.

    Of many cards, only the highest of each suit is explained.
    """
    if cards.bit_count() > _MOST_LOSERS_TO_EXPLAIN:
        cards = sum(1 << highest(cards & suit) for suit in SUIT if cards & suit)
    finders = (_as_a_winner(store, card, kept_until_after) for card in each(cards))
    flaws = (flaw for finder in finders for flaw in finder.flaws_of_closed_ways())
    # What other seats keep has been said, and here it would read as this seat's.
    return tuple(flaw for flaw in flaws if flaw.trouble is not facts.Trouble.NEEDED_LATER)


def _as_a_winner(store: Store, card: int, kept_until_after: int) -> WayFinder:
    seat = store.situation.holder[card]
    trick = Trick(card, seat, is_an_entry=kept_until_after != 0)
    trick.by.add(1 << card, ())
    trick.kept.add(1 << card | kept_until_after, ())
    trick.after.add(kept_until_after, ())
    return WayFinder(store.with_plain_rounds(), trick, seat)


def _sets_that_must_win(store: Store) -> list[facts.CanWin]:
    """Each group of cards, and each hand, of which a special rule needs some to win."""
    situation = store.situation
    held = sum(situation.may_hold)
    wanted: list[tuple[int, int, str | None]] = [
        (cards & held, needed, None) for cards, needed in situation.mission.groups
    ]
    for seat in situation.seats:
        wanted.append(
            (situation.may_hold[seat], situation.fewest_tricks(seat), situation.names[seat])
        )
    return [_can_win(store, cards, needed, name) for cards, needed, name in wanted if needed > 0]


def _can_win(store: Store, cards: int, needed: int, seat: str | None) -> facts.CanWin:
    able = able_to_win(store, cards)
    flaws = why_unable_to_win(store, cards & ~able)
    return facts.CanWin(cards_of(cards), cards_of(able), needed, seat, flaws)


def enough_cards_have_to_win(store: Store) -> None:
    store.wanted_winners = _sets_that_must_win(store)
    for fact in store.wanted_winners:
        if len(fact.able) < fact.needed:
            store.contradict(fact, ())


def some_cards_cannot_help_winning(store: Store) -> None:
    """A card loses only under a higher one, under a rocket, as a discard, or by being left over."""
    situation, mission = store.situation, store.situation.mission
    for seat in situation.seats:
        most = situation.most_tricks(seat)
        for suit in ALL_SUITS:
            # A face-down colour card is left out: while it is hidden, its suit gives discards.
            cards = (
                situation.sure_rockets(seat)
                if suit == ROCKETS
                else situation.holds[seat] & SUIT[suit]
            )
            if suit == ROCKETS and seat in mission.no_rocket:
                count_winners(store, seat, suit, cards, allowed=0)
            elif most < situation.tricks_left:
                count_winners(store, seat, suit, cards, allowed=max(most, 0))
            count_winners(store, seat, suit, cards & mission.never_win, allowed=0)


def count_winners(
    store: Store, seat: int, suit: int, cards: int, allowed: int, why: Support = ()
) -> None:
    """A contradiction if more of these cards win than are allowed to, for the reason `why`."""
    situation = store.situation
    others = [other for other in situation.seats if other != seat]
    rivals = sum(situation.may_hold[other] for other in others) & SUIT[suit]
    for lowest in reversed(each(cards)):
        top = cards & (BEATS[lowest] | 1 << lowest)
        higher = rivals & BEATS[lowest]
        left_over = situation.may_be_left_over(seat, top)
        unbeaten = top.bit_count() - higher.bit_count() - left_over
        if unbeaten <= allowed:
            continue
        ruffs = discards = 0
        if suit != ROCKETS:
            counter = ChanceCounter(store, Trick(lowest, None))
            discards = counter.discards(seat, except_suits=1 << suit).total
            for other in others:
                before = situation.most[seat][suit] - 1
                if (
                    situation.fewest[other][suit]
                    <= before + counter.discards(other, 1 << suit).total
                ):
                    ruffs += situation.most[other][ROCKETS]
        if unbeaten - ruffs - discards > allowed:
            fact = facts.BoundToWin(
                situation.names[seat],
                cards_of(top),
                unbeaten - ruffs - discards,
                allowed,
                cards_of(higher),
                ruffs,
                discards,
                left_over,
                are_covers=left_over < situation.spare[seat],
                seats_take_turns=situation.mission.balance,
            )
            store.contradict(fact, why)
