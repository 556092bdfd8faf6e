"""Rules on the ways in which a card can be won: the suit that is led, and the card that wins."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import NamedTuple

from crew_solver.game.cards import FULL_DECK, SUITS, Card
from crew_solver.prover import facts
from crew_solver.prover.facts import Flaw, Trouble
from crew_solver.prover.masks import (
    ALL_SUITS,
    BEATS,
    ROCKETS,
    SUIT,
    SUIT_OF,
    cards_of,
    each,
    highest,
    is_single,
)
from crew_solver.prover.proof import Step, Support, shortest
from crew_solver.prover.rules.chances import ChanceCounter
from crew_solver.prover.store import Kept, Store, Trick, WayKey, for_each_trick
from crew_solver.prover.topics import closing


@for_each_trick
def each_card_needs_a_way(store: Store, trick: Trick) -> None:
    if trick.taker is not None:
        WayFinder(store, trick, trick.taker).apply()


def as_a_way(way: WayKey) -> facts.Way:
    return facts.Way(SUITS[way[0]], way[1])


class Shortage(NamedTuple):
    """Why a seat cannot be out of a suit in time: the fields of the facts that say so."""

    why: Support
    kept: int = 0
    chances: facts.Chances | None = None
    tricks: int | None = None
    can_shed: int = 0


class WayFinder:
    """For one trick, as the store knows it now."""

    def __init__(self, store: Store, trick: Trick, taker: int) -> None:
        self.store, self.trick, self.taker = store, trick, taker
        self.situation = situation = store.situation
        self.holder = situation.holder[trick.card]
        self.counter = ChanceCounter(store, trick)
        self._foreign = store.tasks_of_others(taker)
        self._elsewhere = trick.before.mask | trick.after.mask
        for card in trick.elsewhere:
            self._elsewhere |= 1 << card
        self._cards_of_others = sum(situation.may_hold) & ~situation.may_hold[taker]
        self._may_not_win = situation.mission.never_win
        if taker in situation.mission.no_rocket:
            self._may_not_win |= SUIT[ROCKETS]

    @property
    def aim(self) -> facts.Aim:
        return self.situation.aim(self.trick.card, self.taker)

    # What each seat could play.

    def _options(self, seat: int) -> int:
        cards = self.situation.may_hold[seat]
        return cards & self.trick.together or cards & ~self._elsewhere

    def _possible_winners(self, way: WayKey) -> int:
        """By the rules of play alone."""
        (led, by_rocket), card = way, self.trick.card
        cards = self.situation.may_hold[self.taker] & SUIT[ROCKETS if by_rocket else led]
        if self.holder == self.taker:
            return cards & 1 << card
        return cards & BEATS[card] if led == SUIT_OF[card] else cards

    def _usable(self, cards: int) -> int:
        return cards & self._options(self.taker) & ~self._foreign & ~self._may_not_win

    def harmless(self, seat: int, winners: int) -> int:
        """Of any suit. The winners have to be those of one led suit."""
        return self._options(seat) & ~self.spoilers(winners)

    def spoilers(self, winners: int) -> int:
        """The cards that may not fall under the best of the winners."""
        return BEATS[highest(winners)] | self._foreign | self.store.must_win

    def can_follow(self, seat: int, way: WayKey, winners: int) -> bool:
        if seat == self.taker:
            return not way[1]
        return self.harmless(seat, winners) & SUIT[way[0]] != 0

    def ways_not_started_by(self, leaders: Sequence[int]) -> dict[WayKey, int]:
        """Of those that are left, with their winners: none of these seats has a lead for them."""
        return {
            way: cards
            for way, cards in self.trick.winners.items()
            if not any(self.can_follow(seat, way, cards) for seat in leaders)
        }

    def flaws(self, cards: int, winners: int = 0) -> tuple[tuple[Flaw, ...], Support]:
        """Why these cards cannot lose to `winners`; or with none, why they cannot win."""
        trick, names = self.trick, self.situation.names
        flaws: list[Flaw] = []
        why: Support = ()

        def note(
            trouble: Trouble, troubled: int, other: Card | facts.Cards | str | None = None
        ) -> int:
            nonlocal cards
            found = cards & troubled
            if found:
                flaws.append(Flaw(trouble, cards_of(found), other))
                cards &= ~found
            return found

        if winners:
            note(Trouble.BEATS, BEATS[highest(winners)], FULL_DECK[highest(winners)])
            note(Trouble.HAS_TO_WIN, self.store.must_win)
            note(Trouble.GOES_ASTRAY, self._foreign)
        else:
            note(Trouble.MAY_NOT_WIN, self._may_not_win)
        for card in each(cards & self._foreign):
            owner = self.store.tricks[card].taker
            assert owner is not None
            note(Trouble.TASK_OF_ANOTHER, 1 << card, names[owner])
        why += trick.before.why(note(Trouble.GONE_BY_THEN, trick.before.mask))
        why += trick.after.why(note(Trouble.NEEDED_LATER, trick.after.mask))
        for card, use in trick.elsewhere.items():
            if note(Trouble.NEEDED_ELSEWHERE, 1 << card, cards_of(use.tasks)):
                why += use.why
        if cards:  # The seat has to play another card.
            hand = self.situation.may_hold[self.situation.holder[highest(cards)]]
            due = trick.together & hand
            why += trick.why_together(due)
            if due and winners:
                note(Trouble.ANOTHER_IS_DUE, ~due, FULL_DECK[highest(due)])
        return tuple(flaws), why

    def why_void(self, seat: int, way: WayKey, winners: int) -> tuple[tuple[Flaw, ...], Support]:
        if seat in (self.taker, self.holder):
            return (), ()
        return self.flaws(self.situation.may_hold[seat] & SUIT[way[0]], winners)

    def why_these_winners(self, way: WayKey) -> Support:
        possible = self._possible_winners(way)
        return self.flaws(possible & ~self._usable(possible))[1]

    # Whether a way is open.

    def shortage(self, seat: int, way: WayKey, winners: int) -> Shortage | None:
        """Why the seat cannot be out of the led suit by this trick, if it cannot."""
        situation, led = self.situation, way[0]
        if kept := self.counter.kept(seat, led):
            return Shortage(kept.why, kept=kept.cards)
        length = situation.fewest[seat][led]
        if not length:
            return None
        rounds = self.counter.rounds_of_the_led_suit(led, self._followers(way, winners))
        before = situation.tricks_left - (2 if self.trick.is_an_entry else 1)
        if length > before:
            return Shortage((), tricks=before, can_shed=before)
        if length <= rounds.most:
            return None
        if way[1]:
            discards = self.counter.discards_before_a_ruff(seat, led, self.taker)
        else:
            discards = self.counter.discards(seat, except_suits=1 << led)
        can_shed = rounds.most + discards.total
        if length > can_shed:
            chances = self.counter.as_a_fact(rounds, discards)
            return Shortage(rounds.why + discards.why, chances=chances, can_shed=can_shed)
        return None

    def _followers(self, way: WayKey, winners: int) -> dict[int, Kept]:
        """The seats that are sure to follow suit, each with what it keeps for that."""
        situation, trick, suit = self.situation, self.trick, SUIT[way[0]]
        spoilers = self._foreign | BEATS[highest(winners)]
        later = trick.kept.mask & suit & spoilers
        followers = {}
        for seat in situation.seats:
            if seat == self.taker and way[1]:
                continue
            wins_with_it = seat == self.taker
            for_later = later & situation.may_hold[seat]
            if not for_later & ~situation.late:
                for_later = 0  # Only a card that is face up makes the seat follow to every round.
            if not (wins_with_it or for_later or seat in trick.follows):
                continue
            cards = winners if wins_with_it else self.harmless(seat, winners) & suit
            if for_later and cards:
                count = for_later.bit_count() + 1
                followers[seat] = Kept(cards | for_later, trick.kept.why(for_later), count)
            elif wins_with_it or seat in trick.follows:
                followers[seat] = Kept(cards, () if wins_with_it else trick.follows[seat])
        return followers

    def is_open(self, way: WayKey, winners: int) -> bool:
        """A quick form of `obstacle`."""
        can_be_led = False
        for seat in self.situation.seats:
            if self.can_follow(seat, way, winners):
                can_be_led = True
            elif (
                seat in self.trick.follows
                or self.shortage(seat, way, winners)
                or (seat != self.taker and not self.harmless(seat, winners))
            ):
                return False
        return can_be_led

    def has_a_way(self, led_by: Sequence[int]) -> bool:
        return any(
            self.is_open(way, cards) and any(self.can_follow(seat, way, cards) for seat in led_by)
            for way, cards in self._candidates().items()
            if cards
        )

    def flaws_of_closed_ways(self) -> Iterator[Flaw]:
        for way, cards in self._candidates().items():
            if not cards:
                yield from self.flaws(self._possible_winners(way))[0]
            elif not self.is_open(way, cards):
                fact = self.obstacle(way, cards).fact
                assert isinstance(fact, facts.CannotShed | facts.CannotPlay | facts.NobodyLeads)
                yield from fact.flaws

    def obstacle(self, way: WayKey, winners: int, only: Support | None = None) -> Step:
        """The shortest reason why a way is closed. `only` says why there is no other way."""
        level, situation, found = self.store.level, self.situation, []
        start = (self.aim, as_a_way(way), cards_of(winners))
        spoiled = (self.aim, (as_a_way(way),), cards_of(winners))
        why_winners = (only or ()) + self.why_these_winners(way)
        why_all_void = why_winners
        all_flaws: tuple[Flaw, ...] = ()
        # Of equally short reasons the first is taken, and that of the card's holder is plainest.
        for seat in sorted(situation.seats, key=lambda seat: seat != self.holder):
            if self.can_follow(seat, way, winners):
                continue
            name = situation.names[seat]
            flaws, why = self.why_void(seat, way, winners)
            why_all_void += why
            all_flaws += flaws
            shortage = self.shortage(seat, way, winners)
            if shortage:
                length, kept = situation.fewest[seat][way[0]], cards_of(shortage.kept)
                fact = facts.CannotShed(
                    *start,
                    name,
                    flaws,
                    length,
                    kept,
                    shortage.chances,
                    shortage.tricks,
                    may_have_more=situation.may_have_more(seat, way[0]),
                )
                needs = why_winners + why
                if only is not None:
                    needs = (self._must_shed(seat, way, winners, why_winners),)
                    fact = replace(fact, is_only_way=True)
                found.append(Step(fact, needs + shortage.why, level))
            elif seat in self.trick.follows:
                needs = why_winners + why + self.trick.follows[seat]
                no_card = facts.CannotPlay(*spoiled, name, flaws, has_to_follow=True)
                found.append(Step(no_card, needs, level))
            elif seat != self.taker and not self.harmless(seat, winners):
                flaws, why = self.flaws(situation.may_hold[seat], winners)
                found.append(
                    Step(facts.CannotPlay(*spoiled, name, flaws), why_winners + why, level)
                )
        return shortest(found) or Step(
            facts.NobodyLeads(*start[:2], all_flaws), why_all_void, level
        )

    def _candidates(self) -> dict[WayKey, int]:
        """Each way that the taker has cards for, with those of them that it may use."""
        candidates = {}
        for way in [self.trick.supposed_way] if self.trick.supposed_way else _ALL_WAYS:
            can_be_led = not way[1] or self._cards_of_others & SUIT[way[0]]
            possible = self._possible_winners(way)
            if possible and can_be_led:
                candidates[way] = self._usable(possible)
        return candidates

    # The rule itself.

    def apply(self) -> None:
        trick = self.trick
        candidates = self._candidates()
        usable = {way: cards for way, cards in candidates.items() if cards}
        was_open = {way: cards for way, cards in usable.items() if way not in trick.ruled_out}
        still_open = {way: cards for way, cards in was_open.items() if self._stays(way, cards)}
        if len(was_open) == 1 and not still_open:
            ((way, winners),) = was_open.items()
            only = self._why_these_ways(candidates, was_open)
            self.store.contradictions.append(self.obstacle(way, winners, only))
            return
        closed = [way for way in was_open if way not in still_open]
        self._rule_out({way: self._in_vain(way, was_open[way]) for way in closed})
        if still_open != trick.winners or not still_open:
            self.store.leave_only(trick, still_open, self._why_these_ways(candidates, still_open))
        if not still_open:
            self.store.contradictions.append(trick.why_these_ways[-1])
        else:
            self._draw_conclusions()

    def _stays(self, way: WayKey, winners: int) -> bool:
        """A way counts as open, too, if the store leaves out what would close it."""
        left_out = self.store.left_out
        if left_out and closing(FULL_DECK[self.trick.card], as_a_way(way)) in left_out:
            return True
        return self.is_open(way, winners)

    def _in_vain(self, way: WayKey, usable: int) -> int:
        """For a closed way. Higher cards that may not be used count too, if they would not help."""
        higher = self._higher(way, usable)
        return usable if self._would_open(way, usable) else usable | higher

    def _rule_out(self, closed: dict[WayKey, int]) -> None:
        """Ways that fail alike share one step."""
        card, ruled_out = self.trick.card, self.trick.ruled_out
        if self.holder != self.taker:
            discards = {way: closed[way] for way in closed if way[0] != SUIT_OF[card]}
            self._rule_out_together(facts.NoDiscard, self.holder, discards)
        ruffs = {way: closed[way] for way in closed if way[1] and way not in ruled_out}
        self._rule_out_together(facts.NoRuff, self.taker, ruffs)
        spoiled: dict[facts.CannotPlay, dict[WayKey, Step]] = {}
        for way in [way for way in closed if way not in ruled_out]:
            step = self.obstacle(way, closed[way])
            ruled_out[way] = (step,)
            if isinstance(step.fact, facts.CannotPlay):
                spoiled.setdefault(replace(step.fact, ways=(), winners=()), {})[way] = step
        for alike, steps in spoiled.items():
            winners = reduce(or_, (closed[way] for way in steps))
            fact = replace(alike, ways=tuple(map(as_a_way, steps)), winners=cards_of(winners))
            needs = tuple(need for step in steps.values() for need in step.needs)
            ruled_out.update(dict.fromkeys(steps, (Step(fact, needs, self.store.level),)))

    def _rule_out_together(
        self, kind: type[facts.NoDiscard | facts.NoRuff], seat: int, closed: dict[WayKey, int]
    ) -> None:
        """The ways in which the seat cannot run out of the led suit. One alone is counted aloud."""
        ways, stuck = [], []
        needs: Support = ()
        for way, winners in closed.items():
            if shortage := self.shortage(seat, way, winners):
                ways.append(way)
                kept, length = cards_of(shortage.kept), self.situation.fewest[seat][way[0]]
                stuck.append(
                    facts.Stuck(SUITS[way[0]], kept, length, shortage.can_shed, shortage.chances)
                )
                needs += shortage.why + self.why_these_winners(way)
        if len(ways) > 1:
            fact = kind(self.aim, tuple(map(as_a_way, ways)), tuple(stuck))
            step = Step(fact, needs, self.store.level)
            self.trick.ruled_out.update(dict.fromkeys(ways, (step,)))

    def _why_these_ways(self, candidates: dict[WayKey, int], left: dict[WayKey, int]) -> Support:
        trick, own_suit = self.trick, SUIT_OF[self.trick.card]
        if trick.supposed_way and left:
            return self.why_these_winners(trick.supposed_way)
        if left and self.store.must_win >> trick.card & 1 and len(left) == len(candidates):
            return ()  # The case or the mission has said that the card wins.
        barred = winners = 0
        needs: Support = ()
        for way, cards in candidates.items():
            if way in trick.ruled_out:
                needs += trick.ruled_out[way]
                barred |= self._would_open(way, cards)
            else:
                barred |= self._possible_winners(way) & ~cards
                winners |= left.get(way, 0)
        flaws, why = self.flaws(barred)
        is_anothers = self.holder != self.taker and not trick.supposed_way
        fact = facts.Ways(
            self.aim,
            tuple(as_a_way(way) for way in left),
            cards_of(winners),
            lacks_higher=is_anothers and (own_suit, False) not in candidates,
            lacks_rocket=is_anothers and (own_suit, True) not in candidates,
            barred=flaws,
        )
        return (self.store.step(fact, needs + why),)

    def _would_open(self, way: WayKey, usable: int) -> int:
        """The higher cards that the taker may not use, if the way were open with them."""
        higher = self._higher(way, usable)
        return higher if higher and self.is_open(way, usable | higher) else 0

    def _higher(self, way: WayKey, usable: int) -> int:
        return self._possible_winners(way) & BEATS[highest(usable)] if usable else 0

    def _must_shed(self, seat: int, way: WayKey, winners: int, why_this_way: Support) -> Step:
        flaws, why = self.why_void(seat, way, winners)
        situation = self.situation
        late = situation.may_hold[seat] & SUIT[way[0]] & situation.late
        face_down = tuple(FULL_DECK[card] for card in each(late) if card in situation.cover_of)
        fact = facts.MustShed(self.aim, situation.names[seat], SUITS[way[0]], flaws, face_down)
        return self.store.step(fact, why_this_way + why)

    def _draw_conclusions(self) -> None:
        """What holds in every way that is left."""
        store, trick, situation = self.store, self.trick, self.situation
        winners = trick.winning_cards
        if is_single(winners):
            store.add_together(trick, winners, trick.why_these_ways)
        led = trick.led
        if led is None:
            return
        way = min(trick.winners)  # The one without a rocket, if it is left.
        for seat in situation.seats:
            in_hand = situation.may_hold[seat] & SUIT[led] & ~situation.late
            if not self.can_follow(seat, way, winners):
                if in_hand & ~trick.before.mask:
                    step = self._must_shed(seat, way, winners, trick.why_these_ways)
                    store.add_before(trick, in_hand, (step,))
                self._shed_what_turns_up(seat, way, winners)
            elif seat not in (self.taker, self.holder) and len(trick.winners) == 1:
                self._see_whether_it_follows(seat, way, winners)

    def _shed_what_turns_up(self, seat: int, way: WayKey, winners: int) -> None:
        """For a seat that has to be out of the led suit: a card counts once its cover is gone."""
        trick, situation = self.trick, self.situation
        hidden = situation.may_hold[seat] & SUIT[way[0]] & situation.late & ~trick.before.mask
        for card in each(hidden):
            cover = situation.cover_of.get(card)
            if cover is not None and cover in trick.before:
                void = self._must_shed(seat, way, winners, trick.why_these_ways)
                fact = facts.TurnsUp(FULL_DECK[card], FULL_DECK[cover], FULL_DECK[trick.card])
                step = self.store.step(fact, (void, *trick.before.why(1 << cover)))
                self.store.add_before(trick, 1 << card, (step,))

    def _see_whether_it_follows(self, seat: int, way: WayKey, winners: int) -> None:
        trick, situation = self.trick, self.situation
        harmless = self.harmless(seat, winners) & SUIT[way[0]]
        if not is_single(harmless) or harmless & trick.together:
            return
        why, chances, kept = trick.follows.get(seat), None, 0
        if why is None:
            shortage = self.shortage(seat, way, winners)
            if not shortage:
                return
            why, chances, kept = shortage.why, shortage.chances, shortage.kept
        others = situation.may_hold[seat] & SUIT[way[0]] & ~harmless
        # If all the others are too high, that goes without saying.
        to_explain = others if others & ~BEATS[highest(winners)] else 0
        flaws, why_no_other = self.flaws(to_explain, winners)
        fact = facts.StillFollows(
            self.aim,
            situation.names[seat],
            SUITS[way[0]],
            cards_of(harmless),
            chances,
            cards_of(kept),
            flaws,
            has_others=others != 0,
        )
        step = self.store.step(fact, trick.why_these_ways + why + why_no_other)
        self.store.add_together(trick, harmless, (step,))


_ALL_WAYS = [(suit, False) for suit in ALL_SUITS] + [(s, True) for s in ALL_SUITS if s != ROCKETS]
