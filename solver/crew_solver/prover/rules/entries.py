"""Rules on the lead: who has to lead a trick, and with which card that seat can get in."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from crew_solver.game.cards import FULL_DECK, SUITS, Card
from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, BEATS, SUIT, SUIT_OF, cards_of, each
from crew_solver.prover.proof import Step, Support, facts_behind
from crew_solver.prover.rules.chances import ChanceCounter
from crew_solver.prover.rules.ways import WayFinder, as_a_way
from crew_solver.prover.rules.winners import able_to_win, why_unable_to_win
from crew_solver.prover.store import Store, Trick, WayKey, for_each_trick

_MOST_LEADERS = 2
"""With more seats that could lead, there are too many entries to go through."""


@for_each_trick
def each_leader_needs_an_entry(store: Store, trick: Trick) -> None:
    must_lead = _must_lead(store, trick)
    if not must_lead:
        return
    hands = sum(store.situation.may_hold[seat] for seat in must_lead[0])
    if not _has_an_entry(store, trick, hands, _who_leads_to_an_entry(store)):
        store.contradictions.append(_entries(store, trick, *must_lead))


@for_each_trick
def the_first_entry_comes_on_anothers_lead(store: Store, trick: Trick) -> None:
    must_lead = _must_lead(store, trick)
    if not must_lead:
        return
    situation, (leaders, why_these) = store.situation, must_lead
    hands = sum(situation.may_hold[seat] for seat in leaders)
    others = _others(store, leaders)
    if set(situation.leaders) <= set(others) and not _has_an_entry(store, trick, hands, others):
        kept = _kept_that_matter(store, trick, hands, others)
        on_own_lead = able_to_win(store, hands & ~kept, kept)
        fact = facts.NoFirstEntry(
            FULL_DECK[trick.card],
            situation.named(leaders),
            cards_of(on_own_lead),
            _why_no_entry(store, hands & ~on_own_lead, kept),
        )
        store.contradict(fact, (why_these, *trick.kept.why(kept)))


def entries_for(store: Store, trick: Trick) -> Step | None:
    """The cards that could win the trick just before this one, if few seats can lead this one."""
    must_lead = _must_lead(store, trick)
    return _entries(store, trick, *must_lead) if must_lead else None


def first_win_of(store: Store, seat: int) -> facts.FirstWin | None:
    """For a seat that is not on lead and has a task, unless a case has settled its first trick."""
    situation = store.situation
    own = [trick for trick in store.tricks.values() if trick.taker == seat]
    if not own or seat in situation.leaders or any(trick.first_win for trick in own):
        return None
    winners = able_to_win(store, situation.may_hold[seat], led_by=_others(store, [seat]))
    name, task = situation.names[seat], FULL_DECK[own[0].card]
    return facts.FirstWin(name, task, cards_of(winners), _high_tasks_of_others(store, seat))


def _high_tasks_of_others(store: Store, seat: int) -> tuple[facts.Flaw, ...]:
    """Those of the seat's cards that are higher than one of their suit in another hand."""
    situation = store.situation
    leads = sum(situation.may_hold) & ~situation.may_hold[seat]
    return tuple(
        facts.Flaw(facts.Trouble.TASK_OF_ANOTHER, (FULL_DECK[card],), situation.names[taker])
        for card, taker in situation.mission.takers.items()
        if taker != seat and situation.holder[card] == seat
        if leads & SUIT[SUIT_OF[card]] & ~BEATS[card]
    )


@for_each_trick
def another_seat_leads_to_a_first_win(store: Store, trick: Trick) -> None:
    if trick.first_win and trick.taker is not None:
        leave_the_lead_to(store, trick, _others(store, [trick.taker]), trick.first_win)


def _others(store: Store, seats: Sequence[int]) -> tuple[int, ...]:
    return tuple(other for other in store.situation.seats if other not in seats)


def _who_leads_to_an_entry(store: Store) -> tuple[int, ...]:
    """That is known only if it has to be the very next trick."""
    return store.situation.leaders if store.situation.tricks_left == 2 else ()


def _has_an_entry(store: Store, trick: Trick, hands: int, led_by: tuple[int, ...]) -> bool:
    """A high card is the likeliest to win, and one is enough."""
    if store.situation.tricks_left == 1:
        return False
    kept = trick.kept.mask
    return any(able_to_win(store, 1 << c, kept, led_by) for c in reversed(each(hands & ~kept)))


def _entries(store: Store, trick: Trick, leaders: Sequence[int], why_these: Step) -> Step:
    situation, led_by = store.situation, _who_leads_to_an_entry(store)
    if situation.tricks_left == 1:
        fact = facts.Entries(
            FULL_DECK[trick.card], situation.named(leaders), (), is_last_trick=True
        )
        return Step(fact, (why_these,), store.level)
    hands = sum(situation.may_hold[seat] for seat in leaders)
    kept = _kept_that_matter(store, trick, hands, led_by)
    entries = able_to_win(store, hands & ~kept, kept, led_by)
    flaws: tuple[facts.Flaw, ...] = ()
    if not entries:
        of_others = each(kept & ~hands & ~(1 << trick.card))
        flaws = (*_why_no_entry(store, hands, kept), *(as_kept(store, card) for card in of_others))
    on_lead = led_by if entries != able_to_win(store, hands & ~kept, kept) else ()
    leads = sum(situation.may_hold[seat] for seat in on_lead)
    fact = facts.Entries(
        FULL_DECK[trick.card],
        situation.named(leaders),
        cards_of(entries),
        flaws,
        situation.named(on_lead),
        tuple(SUITS[suit] for suit in ALL_SUITS if leads & SUIT[suit]),
    )
    return Step(fact, (why_these, *trick.kept.why(kept)), store.level)


def as_kept(store: Store, card: int) -> facts.Flaw:
    """It names the seat that has to keep the card."""
    holder = store.situation.names[store.situation.holder[card]]
    return facts.Flaw(facts.Trouble.KEPT_BY, (FULL_DECK[card],), holder)


def _kept_that_matter(store: Store, trick: Trick, hands: int, led_by: tuple[int, ...]) -> int:
    """The trick's own card, and those of the kept cards that make a difference to the entries."""

    def entries_beside(kept: int) -> int:
        return able_to_win(store, hands & ~kept, kept, led_by)

    needed, only_itself = trick.kept.mask, 1 << trick.card
    entries = entries_beside(needed)
    if entries_beside(only_itself) == entries:
        return only_itself
    for card in each(needed & ~only_itself):
        if entries_beside(needed & ~(1 << card)) == entries:
            needed &= ~(1 << card)
    return needed


def _why_no_entry(store: Store, hands: int, kept: int) -> tuple[facts.Flaw, ...]:
    flaws = why_unable_to_win(store, hands & ~kept, kept)
    if hands & kept and (flaws or not hands & ~kept):
        return (facts.Flaw(facts.Trouble.NEEDED_LATER, cards_of(hands & kept)), *flaws)
    return flaws


def _must_lead(store: Store, trick: Trick) -> tuple[list[int], Step] | None:
    situation = store.situation
    if trick.taker is None or not trick.winners or trick.entry is not None:
        return None
    finder = WayFinder(store, trick, trick.taker)
    leaders = [
        seat
        for seat in situation.seats
        if any(finder.can_follow(seat, way, cards) for way, cards in trick.winners.items())
    ]
    if len(leaders) > _MOST_LEADERS:
        return None
    why = trick.why_these_ways
    for seat in situation.seats:
        if seat not in leaders:
            for way, cards in trick.winners.items():
                why += finder.why_void(seat, way, cards)[1]
    waits_for = None
    if set(leaders) & set(situation.leaders):
        earlier = _a_card_that_goes_first(store, trick)
        if earlier is None:
            return None
        why += trick.before.why(1 << earlier)
        waits_for = FULL_DECK[earlier]
    suits = tuple(SUITS[suit] for suit in sorted({suit for suit, _ in trick.winners}))
    fact = facts.MustLead(FULL_DECK[trick.card], situation.named(leaders), suits, waits_for)
    return leaders, store.step(fact, why)


def why_not_the_next_trick(store: Store, trick: Trick) -> Support | None:
    """None if it may be the very next."""
    earlier = _a_card_that_goes_first(store, trick)
    return None if earlier is None else trick.before.why(1 << earlier)


def _a_card_that_goes_first(store: Store, trick: Trick) -> int | None:
    """Of those that are surely still to be played, the one with the shortest reason."""
    earlier = each(trick.before.mask & sum(store.situation.holds))
    return min(
        earlier, key=lambda card: len(facts_behind(trick.before.why(1 << card))), default=None
    )


def leave_the_lead_to(store: Store, trick: Trick, leaders: Sequence[int], why: Step) -> None:
    """One of these seats leads to the trick, which closes each way that none of them can start."""
    assert trick.taker is not None
    finder = WayFinder(store, trick, trick.taker)
    closed = finder.ways_not_started_by(leaders)
    if not closed:
        return
    fact, why_not = why_no_lead(finder, leaders, closed)
    needs = (why, *why_not)
    if fact.aim.is_own_colour_card:
        store.contradict(fact, needs)
    elif closed == trick.winners:
        store.contradict(fact, trick.why_these_ways + needs)
    for way in closed:
        store.rule_out(trick, way, (store.step(fact, needs),))


def why_no_lead(
    finder: WayFinder, leaders: Sequence[int], closed: Mapping[WayKey, int]
) -> tuple[facts.CannotLead, Support]:
    """`closed` are the ways that none of these seats can start, with their winners."""
    situation = finder.situation
    flaws: list[facts.Flaw] = []
    needs: Support = ()
    for way, cards in closed.items():
        needs += finder.why_these_winners(way)
        for seat in leaders:
            its_flaws, why_these = finder.why_void(seat, way, cards)
            flaws += its_flaws
            needs += why_these
    busy = [
        seat
        for seat in leaders
        if seat in (finder.taker, finder.holder)
        and any(situation.may_hold[seat] & SUIT[led] for led, _ in closed)
    ]
    ways, names = tuple(map(as_a_way, closed)), situation.named(leaders)
    return facts.CannotLead(finder.aim, ways, names, situation.named(busy), tuple(flaws)), needs


def an_entry_comes_just_before(store: Store) -> None:
    """So all that goes before the trick is played by the entry's trick."""
    for trick in store.tricks.values():
        if trick.entry is not None:
            entry = store.tricks[trick.entry]
            for card in each(trick.before.mask & entry.after.mask):
                fact = facts.NothingBetween(
                    FULL_DECK[card], FULL_DECK[entry.card], FULL_DECK[trick.card]
                )
                store.contradict(fact, trick.before.why(1 << card) + entry.after.why(1 << card))
            for card in each(trick.before.mask & ~entry.by.mask):
                store.add_by(entry, 1 << card, trick.before.why(1 << card))
            for card in each(entry.after.mask & ~trick.kept.mask):
                store.add_kept(trick, 1 << card, entry.after.why(1 << card))


def each_winner_needs_an_exit(store: Store) -> None:
    """The seat that wins a trick leads the next, and some suits cannot be led yet."""
    for trick, later in permutations(store.tricks.values(), 2):
        if trick.taker is not None and later.winners and trick.card in later.before:
            _look_for_an_exit(store, trick, trick.taker, later)


def _look_for_an_exit(store: Store, trick: Trick, seat: int, later: Trick) -> None:
    situation, counter = store.situation, ChanceCounter(store, later)
    hand = situation.may_hold[seat]
    why = later.before.why(1 << trick.card) + later.why_these_ways
    suits = []
    for suit in ALL_SUITS:
        cards = hand & SUIT[suit]
        if not cards & ~trick.by.mask:
            why += trick.by.why(cards)
            continue
        if any(led == suit for led, _ in later.winners):
            return
        rounds = counter.rounds(suit)
        if rounds.most == 1 and trick.led == suit:
            why += trick.why_these_ways
        elif rounds.most > 0:
            return
        why += rounds.why
        suits.append(SUITS[suit])
    name = situation.names[seat]
    fact = facts.NoExit(name, FULL_DECK[trick.card], FULL_DECK[later.card], tuple(suits))
    store.contradict(fact, why)


def the_lead_has_to_get_there(store: Store) -> None:
    """A seat wins a trick only by beating a card that some seat on lead can lead."""
    situation, mission = store.situation, store.situation.mission
    keepers, can_be_led = set(situation.leaders), 0
    while can_be_led != sum(situation.may_hold[seat] for seat in keepers):
        can_be_led = sum(situation.may_hold[seat] for seat in keepers)
        keepers.update(
            seat
            for seat in situation.seats
            if any(situation.may_hold[seat] & BEATS[card] for card in each(can_be_led))
        )
    needs: list[tuple[int, Card | None]] = [(s, FULL_DECK[c]) for c, s in mission.takers.items()]
    needs += [(seat, None) for seat in situation.seats if situation.fewest_tricks(seat) > 0]
    for seat, card in needs:
        if seat not in keepers:
            names, is_last = situation.named(sorted(keepers)), situation.tricks_left == 1
            fact = facts.LockedOut(situation.names[seat], card, names, is_last)
            store.contradict(fact, ())
