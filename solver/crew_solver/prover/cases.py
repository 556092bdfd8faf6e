"""Reasoning between two tricks: all the rules, and the cases that can be made of later tricks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from propcache import cached_property

from crew_solver.game.cards import FULL_DECK, SUITS
from crew_solver.prover import facts
from crew_solver.prover.masks import SUIT, SUIT_OF, cards_of, each, is_single
from crew_solver.prover.next_trick import GoOn, leads
from crew_solver.prover.proof import ByCases, Node, Split, Step, Support, shortest
from crew_solver.prover.rules import (
    counts,
    crowding,
    discards,
    early,
    entries,
    gaps,
    harmless,
    last_task,
    nines,
    opening,
    order,
    reserves,
    room,
    rounds,
    runs,
    schedule,
    setting_aside,
    tempo,
    ways,
    winners,
)
from crew_solver.prover.situation import Situation
from crew_solver.prover.store import Cards, Kept, Rule, Store, Trick
from crew_solver.prover.topics import Topics

Stages = Sequence[Sequence[Rule]]

FIRST_RULES = (
    counts.the_game_may_be_over,
    order.the_mission_sets_an_order,
    counts.a_trick_holds_only_so_many_tasks,
    entries.the_lead_has_to_get_there,
    winners.enough_cards_have_to_win,
    runs.a_run_of_tricks_needs_its_winners,
    winners.some_cards_cannot_help_winning,
    runs.a_run_may_leave_rockets_stranded,
    schedule.rockets_need_their_chances,
    nines.the_first_nine_has_to_lose,
)
"""These read only the situation."""

PLAIN_RULES = (
    order.a_cover_goes_first,
    ways.each_card_needs_a_way,
    order.no_card_is_both_early_and_late,
    order.a_card_is_in_one_trick,
    order.order_carries_over,
    entries.an_entry_comes_just_before,
    order.no_card_is_both_early_and_late,
    counts.each_trick_is_a_round,
    counts.earlier_cards_need_their_chances,
    counts.each_trick_needs_its_own_winner,
    counts.there_are_only_so_many_tricks,
    crowding.rockets_need_tricks_too,
    entries.each_winner_needs_an_exit,
    entries.another_seat_leads_to_a_first_win,
)

DEEPER_RULES = (
    harmless.each_seat_needs_a_harmless_card,
    discards.some_cards_have_to_be_discarded,
    discards.a_seat_has_only_so_many_discards,
    discards.discards_shorten_a_suit,
    discards.discards_need_their_rounds,
    opening.the_lead_may_be_stuck,
)

PLAIN_STAGES = (PLAIN_RULES, (entries.each_leader_needs_an_entry, tempo.the_rounds_have_to_fit))
USUAL_STAGES = (
    *PLAIN_STAGES,
    DEEPER_RULES,
    (harmless.each_trick_needs_its_own_harmless_card, tempo.the_rounds_may_leave_no_trick_to_spare),
    (room.each_way_needs_room,),
    (order.a_card_serves_one_task,),
    (crowding.every_trick_may_be_taken,),
    (tempo.the_last_tricks_take_what_is_left, entries.the_first_entry_comes_on_anothers_lead),
    (opening.the_lead_may_be_stuck_after_a_task,),
    (reserves.a_seat_keeps_a_suit_for_the_trick, reserves.a_reserve_outlasts_earlier_tricks),
    (gaps.the_lead_takes_tricks_to_pass,),
    (early.a_way_may_come_too_early,),
    (order.a_trick_goes_with_its_winners,),
    (rounds.a_limit_holds_for_earlier_tricks, rounds.a_discarded_task_cannot_follow),
    (rounds.rounds_draw_all_that_is_not_kept,),
)
"""A stage is tried only when the earlier ones find nothing new. So a plain argument stays plain."""

ALL_STAGES = (
    *USUAL_STAGES,
    (last_task.a_seat_needs_a_card_for_the_last_task, setting_aside.some_cards_are_set_aside),
    (harmless.a_trick_draws_the_only_harmless_follower,),
)
"""The further rules are slow, and can lead a search away from a short argument without them."""

_MOST_CASES = 5
_MOST_ENTRIES = 7
"""Many of them are twins, which are told as one."""
_MOST_FIRST_WINNERS = 4
_MOST_OPEN_TASKS = 10
_FEW_TASKS = 4
_MOST_WAYS_OF_A_PAIR = 4
"""Among many tasks, little follows from the order of two that can still be won in many ways."""


class BetweenTricks(Node):
    def __init__(
        self,
        situation: Situation,
        level: int,
        store: Store | None = None,
        stages: Stages = USUAL_STAGES,
    ) -> None:
        """With a store, this is a case about later tricks, and the store has its supposition."""
        self.situation, self.level, self.stages = situation, level, stages
        self._is_a_case = store is not None
        self.store = store or Store(situation, level)

    @cached_property
    def plain_contradiction(self) -> Step | None:
        store, mission = self.store, self.situation.mission
        if not self._is_a_case:
            for card in each(mission.to_be_won):
                store.add_trick(card, mission.takers.get(card))
            for rule in FIRST_RULES:
                rule(store)
        return _apply(PLAIN_STAGES, store)

    @cached_property
    def contradiction(self) -> Step | None:
        if self.plain_contradiction:
            return self.plain_contradiction
        before_the_deeper_rules = self.store.copy()
        deep = _apply(self.stages, self.store, first=len(PLAIN_STAGES))
        if deep:
            self.store = before_the_deeper_rules  # Cases may still give a shorter argument.
        return deep

    def splits(self) -> Iterator[Split]:
        if not self._is_a_case:
            yield from self._by_owner()
            yield from leads(self.situation, self.level, with_rules(self.stages))
        if self.plain_contradiction:
            return
        _ = self.contradiction  # The deeper rules add to the store, and the cases build on that.
        tricks = [trick for trick in self.store.tricks.values() if trick.taker is not None]
        for trick in tricks:
            yield from self._by_way(trick)
            yield from self._by_entry(trick)
            yield from self._by_following(trick)
        if len(tricks) > _FEW_TASKS:  # Among few, the other cases do as well and read better.
            for trick in tricks:
                yield from self._by_harmless_card(trick)
            for seat in self.situation.seats:
                yield from self._by_first_win(seat)
        yield from self._by_winning_card()
        for one, other in combinations(tricks, 2):
            ways_left = len(one.winners) + len(other.winners)
            if len(tricks) <= _FEW_TASKS or ways_left <= _MOST_WAYS_OF_A_PAIR:
                yield from self._by_order(one, other)
        if len(tricks) > 2 and all(trick.entry is None for trick in tricks):
            yield from self._by_first(tricks)
            yield from self._by_last(tricks)

    def splits_like(self, model: ByCases) -> Iterator[Split]:
        supposed = model.cases[0].supposition
        if isinstance(supposed, facts.IfOrder):  # A deadlock may have tasks that `splits` skips.
            return self.by_first_of([card.number for card in (supposed.early, *supposed.late)])
        return self.splits()

    def without(self, topics: Topics) -> "BetweenTricks":
        twin = type(self)(self.situation, self.level, self.store.copy(), self.stages)
        twin._is_a_case = self._is_a_case
        twin.store.left_out |= topics
        return twin

    def by_first_of(self, cards: Sequence[int]) -> Iterator[Split]:
        """A case for each of these tasks that may be the first of them."""
        tricks = [trick for trick in self.store.tricks.values() if trick.card in cards]
        return self._by_order(*tricks) if len(tricks) == 2 else self._by_first(tricks)

    def by_way_of(self, card: int) -> Iterator[Split]:
        """A case for each way to win the task, if it has few."""
        return self._by_way(self.store.tricks[card])

    def if_first_of(self, card: int, cards: Sequence[int]) -> Node:
        others = [self.store.tricks[other] for other in cards if other != card]
        return self._if_first(self.store.tricks[card], others, False)[1]

    def _case(self) -> "BetweenTricks":
        return BetweenTricks(self.situation, self.level + 1, self.store.for_a_case(), self.stages)

    def _by_owner(self) -> Iterator[Split]:
        situation, mission = self.situation, self.situation.mission
        if not mission.open_shares or mission.open_tasks.bit_count() > _MOST_OPEN_TASKS:
            return
        seats = [seat for seat in situation.seats if any(s[seat] for s in mission.open_shares)]
        for card in each(mission.open_tasks):
            cases = []
            for seat in seats:
                owned = replace(situation, mission=mission.with_owner(card, seat))
                supposed = facts.IfOwner(FULL_DECK[card], situation.names[seat])
                cases.append((supposed, BetweenTricks(owned, self.level + 1, stages=self.stages)))
            yield Split((), cases)

    def _by_way(self, trick: Trick) -> Iterator[Split]:
        if not 1 < len(trick.winners) <= _MOST_CASES or trick.taker is None:
            return
        cases = []
        aim = self.situation.aim(trick.card, trick.taker)
        for way, cards in trick.winners.items():
            case = self._case()
            case.store.suppose_a_way(case.store.tricks[trick.card], way)
            cases.append((facts.IfWay(aim, ways.as_a_way(way), cards_of(cards)), case))
        yield Split(trick.why_these_ways, cases)

    def _by_entry(self, trick: Trick, most: int = _MOST_ENTRIES) -> Iterator[Split]:
        step = entries.entries_for(self.store, trick)
        if step and isinstance(step.fact, facts.Entries) and len(step.fact.entries) <= most:
            cases = [self._if_it_wins(card.number, trick) for card in step.fact.entries]
            yield Split((step,), cases)

    def _by_winning_card(self) -> Iterator[Split]:
        for fact in self.store.wanted_winners:
            # At least one of any so many of the able cards has to win.
            undecided = [card for card in fact.able if not self.store.must_win >> card.number & 1]
            spare = len(fact.able) - fact.needed
            if spare < len(undecided) and spare < _MOST_CASES:
                cases = [self._if_it_wins(card.number) for card in undecided[: spare + 1]]
                yield Split((self.store.step(fact),), cases)

    def _if_it_wins(
        self, card: int, entry_for: Trick | None = None
    ) -> tuple[facts.IfWins, "BetweenTricks"]:
        case, seat = self._case(), self.situation.holder[card]
        store = case.store
        store.add_winner(card)
        order.the_mission_sets_an_order(store)
        if entry_for:
            store.tricks[entry_for.card].entry = card
            store.add_before(store.tricks[entry_for.card], 1 << card, ())
        later = FULL_DECK[entry_for.card] if entry_for else None
        return facts.IfWins(FULL_DECK[card], self.situation.names[seat], later), case

    def _by_first_win(self, seat: int, most: int = _MOST_FIRST_WINNERS) -> Iterator[Split]:
        fact = entries.first_win_of(self.store, seat)
        if not fact or not 0 < len(fact.winners) <= most:
            return
        step, cases = self.store.step(fact), []
        for card in fact.winners:
            supposed, case = self._if_it_wins(card.number)
            case.store.tricks[card.number].first_win = step
            for trick in case.store.tricks.values():
                if trick.taker == seat:
                    case.store.add_by(trick, 1 << card.number, ())
            cases.append((replace(supposed, is_first=True), case))
        yield Split((step,), cases)

    def _by_harmless_card(self, trick: Trick) -> Iterator[Split]:
        """For a seat that cannot follow to the trick, and has two suits to discard from."""
        for finder, seat, cards in self._harmless_cards(trick):
            by_suit = [cards & suit for suit in SUIT if cards & suit]
            if len(by_suit) == 2 and all(SUIT_OF[card] != trick.led for card in each(cards)):
                yield self._by_saving(finder, seat, by_suit)

    def _harmless_cards(self, trick: Trick) -> Iterator[tuple[ways.WayFinder, int, int]]:
        """If the led suit is known: of each seat but the taker, unless one of them comes late."""
        if trick.taker is None or trick.led is None:
            return
        finder = ways.WayFinder(self.store, trick, trick.taker)
        for seat in self.situation.seats:
            cards = finder.harmless(seat, trick.winning_cards)
            if seat != trick.taker and not cards & self.situation.late:
                yield finder, seat, cards

    def _by_saving(self, finder: ways.WayFinder, seat: int, groups: Sequence[int]) -> Split:
        """A case for each group of the seat's harmless cards."""
        cases = [self._if_it_saves(finder.trick, seat, cards) for cards in groups]
        return Split((harmless.only_these(finder, seat, sum(groups)),), cases)

    def _if_it_saves(self, trick: Trick, seat: int, cards: int) -> tuple[facts.IfSaves, Node]:
        case = self._case()
        supposed = case.store.tricks[trick.card]
        if is_single(cards):
            case.store.add_together(supposed, cards, ())
        else:
            case.store.reserve(supposed, seat, Kept(cards, ()))
        name = self.situation.names[seat]
        return facts.IfSaves(FULL_DECK[trick.card], name, cards_of(cards)), case

    def _by_following(self, trick: Trick) -> Iterator[Split]:
        if len(trick.winners) != 1 or trick.taker is None:
            return
        situation, finder = self.situation, ways.WayFinder(self.store, trick, trick.taker)
        ((way, cards),) = trick.winners.items()
        for seat in situation.seats:
            held = situation.may_hold[seat] & SUIT[way[0]]
            lower = finder.harmless(seat, cards) & held
            is_known = seat in trick.follows or held & trick.kept.mask
            if seat == trick.taker or not lower or is_known or held & situation.late:
                continue
            following, void = self._case(), self._case()
            following.store.add_follower(following.store.tricks[trick.card], seat, ())
            void.store.add_before(void.store.tricks[trick.card], held, ())
            name, suit, card = situation.names[seat], SUITS[way[0]], FULL_DECK[trick.card]
            cases = [
                (facts.IfFollows(card, name, suit, True, cards_of(lower)), following),
                (facts.IfFollows(card, name, suit, False, ()), void),
            ]
            yield Split(trick.why_these_ways, cases)

    def _by_order(self, one: Trick, other: Trick) -> Iterator[Split]:
        if other.card in one.by or one.card in other.by:
            return
        is_apart = self.store.why_apart(one, other) == ()
        yield Split(
            (), [self._if_first(one, [other], True), self._if_first(other, [one], is_apart)]
        )

    def _by_first(self, tricks: list[Trick]) -> Iterator[Split]:
        """A case for each trick that may be the first of these, unless that is known."""
        cards = counts.mask_of_tricks(tricks)
        possible = [trick for trick in tricks if not trick.before.mask & cards]
        is_known = any(trick.kept.mask & cards == cards for trick in possible)
        if 1 < len(possible) <= _MOST_CASES and not is_known:
            cases = [
                self._if_first(first, [other for other in tricks if other is not first], False)
                for first in possible
            ]
            yield Split(_one_reason_each([trick.before for trick in tricks], cards), cases)

    def _by_last(self, tricks: list[Trick]) -> Iterator[Split]:
        cards = counts.mask_of_tricks(tricks)
        possible = [trick for trick in tricks if not trick.after.mask & cards]
        is_known = any(trick.by.mask & cards == cards for trick in possible)
        if 1 < len(possible) <= _MOST_CASES and not is_known:
            cases = [self._if_last(last, tricks) for last in possible]
            yield Split(_one_reason_each([trick.after for trick in tricks], cards), cases)

    def _if_last(self, last: Trick, tricks: list[Trick]) -> tuple[facts.IfLast, Node]:
        case = self._case()
        others = counts.mask_of_tricks(tricks) & ~(1 << last.card)
        case.store.add_by(case.store.tricks[last.card], others, ())
        return facts.IfLast(FULL_DECK[last.card], cards_of(others)), case

    def _if_first(
        self, first: Trick, others: list[Trick], strictly: bool
    ) -> tuple[facts.IfOrder, Node]:
        case = self._case()
        add = case.store.add_before if strictly else case.store.add_by
        for other in others:
            add(case.store.tricks[other.card], 1 << first.card, ())
        late = tuple(FULL_DECK[other.card] for other in others)
        return facts.IfOrder(FULL_DECK[first.card], late, strictly), case


def with_rules(stages: Stages) -> GoOn:
    return partial(BetweenTricks, stages=stages)


def _apply(stages: Stages, store: Store, first: int = 0) -> Step | None:
    """Until nothing is new. The stages before `first` have just found nothing."""
    stage = first
    while stage < len(stages) and not store.contradictions:
        store.has_changed = False
        for rule in stages[stage]:
            rule(store)
        stage = 0 if store.has_changed else stage + 1
    return shortest(store.contradictions)


def _one_reason_each(sets: list[Cards], cards: int) -> Support:
    """For each set that has one of the cards, the shortest reason for that."""
    support: Support = ()
    for known in sets:
        support += min(
            (known.why(1 << card) for card in each(known.mask & cards)), key=len, default=()
        )
    return support
