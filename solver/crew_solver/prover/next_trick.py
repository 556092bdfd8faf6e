"""Reasoning about the very next trick: forced cards, who can win it, and who leads after it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from propcache import cached_property

from crew_solver.game.cards import FULL_DECK, SUITS, Card
from crew_solver.prover import facts
from crew_solver.prover.facts import Flaw, Trouble
from crew_solver.prover.masks import (
    ALL_SUITS,
    BEATS,
    ROCKETS,
    SUIT,
    cards_of,
    each,
    highest,
    is_single,
)
from crew_solver.prover.proof import Node, Split, Step, Support
from crew_solver.prover.situation import Situation

GoOn = Callable[[Situation, int], Node]
"""Makes the node that follows a trick, given its situation and its level."""

_MOST_CARDS_TO_GO_THROUGH = 4


def leads(situation: Situation, level: int, go_on: GoOn) -> Iterator[Split]:
    """A case for each suit that may be led."""
    if not situation.tricks_left or situation.late & ~sum(1 << c for c in situation.cover_of):
        return
    cards = sum(situation.within_reach(seat) for seat in situation.leaders)
    suits = [suit for suit in ALL_SUITS if cards & SUIT[suit]]
    trick, names = situation.trick, situation.named(situation.leaders)
    step = Step(facts.Leads(trick, names, tuple(SUITS[suit] for suit in suits)), (), level)
    cases = [
        (
            facts.IfLed(trick, SUITS[suit]),
            NextTrick(situation, level + 1, go_on, suit, level_before_the_lead=level),
        )
        for suit in suits
    ]
    yield Split((step,), cases)


@dataclass(eq=False)
class NextTrick(Node):
    """The trick that starts in a situation, once its suit is known."""

    situation: Situation
    level: int
    go_on: GoOn
    led: int
    table: Mapping[int, int] = field(default_factory=dict)
    """The card that each seat has already played."""
    supposed_cards: Mapping[int, int] = field(default_factory=dict)
    """For some seats, the cards that a case leaves them."""
    supposed_winner: int | None = None
    level_before_the_lead: int | None = None
    """What the mission asks of this trick holds from there on, whatever is led."""

    @cached_property
    def options(self) -> list[int]:
        """What the rules of play let each seat play."""
        situation, led = self.situation, self.led
        to_be_drawn = sum(1 << card for card in situation.draws)
        can_lead = [s for s in situation.leaders if situation.within_reach(s) & SUIT[led]]
        options = []
        for seat in situation.seats:
            cards = situation.within_reach(seat) & ~to_be_drawn
            if seat in self.table:
                cards = 1 << self.table[seat]
            elif situation.fewest[seat][led] or can_lead == [seat]:
                cards &= SUIT[led]
            options.append(cards & self.supposed_cards.get(seat, cards))
        return options

    @cached_property
    def _waiting(self) -> dict[int, tuple[Trouble, Card]]:
        """The tasks that may not be played yet, each with one that has to come first."""
        mission, holder = self.situation.mission, self.situation.holder
        waiting = {}
        for early, late in mission.order:
            takers = {mission.takers.get(early), mission.takers.get(late)} - {None}
            may_come_too = (
                self.options[holder[early]] >> early & 1 and holder[early] != holder[late]
            )
            if not may_come_too:
                waiting[late] = Trouble.WAITS, FULL_DECK[early]
            elif len(takers) > 1:
                waiting[late] = Trouble.COMES_LATER, FULL_DECK[early]
        return waiting

    @cached_property
    def _held_back(self) -> int:
        last_only = self.situation.mission.last_only if self.situation.tricks_left > 1 else 0
        return last_only | sum(1 << card for card in self._waiting)

    def _flaws(
        self, cards: int, winner: int | None = None, best: int | None = None
    ) -> tuple[Flaw, ...]:
        """Why these cards cannot be played; under `best` if it is given, or else to win."""
        situation, mission = self.situation, self.situation.mission
        found: dict[tuple[Trouble, Card | str | None], int] = {}
        for card in each(cards):
            trouble: tuple[Trouble, Card | str | None] = Trouble.MAY_NOT_WIN, None
            if best is not None and BEATS[best] >> card & 1:
                trouble = Trouble.BEATS, FULL_DECK[best]
            elif card in self._waiting:
                trouble = self._waiting[card]
            elif self._held_back >> card & 1:
                trouble = Trouble.FOR_THE_LAST_TRICK, None
            elif best is not None and mission.must_win >> card & 1:
                trouble = Trouble.HAS_TO_WIN, None
            elif mission.takers.get(card, winner) != winner:
                trouble = Trouble.TASK_OF_ANOTHER, situation.names[mission.takers[card]]
            found[trouble] = found.get(trouble, 0) | 1 << card
        return tuple(Flaw(kind, cards_of(cards), other) for (kind, other), cards in found.items())

    def _high_enough(self, seat: int) -> int:
        """The seat's cards that could win, by the rules of play alone."""
        others = [cards for other, cards in enumerate(self.options) if other != seat]
        candidates = self.options[seat] & (SUIT[self.led] | SUIT[ROCKETS])
        return sum(
            1 << card for card in each(candidates) if all(cards & ~BEATS[card] for cards in others)
        )

    def _usable(self, seat: int, cards: int) -> int:
        mission = self.situation.mission
        if seat in mission.no_rocket:
            cards &= ~SUIT[ROCKETS]
        return cards & ~mission.never_win & ~mission.tasks_of_others(seat) & ~self._held_back

    def _harmless(self, seat: int, winner: int, best: int) -> int:
        mission = self.situation.mission
        spoiling = BEATS[best] | mission.tasks_of_others(winner) | mission.must_win
        return self.options[seat] & ~spoiling & ~self._held_back

    def _obstacle(self, winner: int, why: Support) -> Step | None:
        """Why a seat that has a high enough card cannot win the trick, if it cannot."""
        situation, cards = self.situation, self._high_enough(winner)
        trick, name, usable = situation.trick, situation.names[winner], self._usable(winner, cards)
        if not situation.may_win_now(winner):
            return Step(facts.MayNotTake(trick, (name,)), why, self.level)
        if not usable:
            flaws, is_forced = self._flaws(cards, winner), is_single(self.options[winner])
            fact = facts.Spoiled(trick, name, name, winner in self.table, flaws, is_forced)
            return Step(fact, why, self.level)
        for seat in situation.seats:
            if seat != winner and not self._harmless(seat, winner, highest(usable)):
                flaws = self._flaws(self.options[seat], winner, highest(usable))
                fact = facts.Spoiled(trick, name, situation.names[seat], seat in self.table, flaws)
                return Step(fact, why, self.level)
        return None

    def _too_low(self, seat: int, why: Support) -> Step:
        situation, cards = self.situation, self.options[seat]
        rival, rival_cards = None, 0
        if candidates := cards & (SUIT[self.led] | SUIT[ROCKETS]):
            higher = [
                other
                for other, theirs in enumerate(self.options)
                if other != seat and not theirs & ~BEATS[highest(candidates)]
            ]
            higher = [other for other in higher if is_single(self.options[other])] or higher
            if seat in self.table:  # Then a card on the table is the plainest to see.
                higher = [other for other in higher if other in self.table] or higher
            if higher:
                best = max(higher, key=self.options.__getitem__)
                rival, rival_cards = situation.names[best], self.options[best]
        fact = facts.TooLow(
            situation.trick,
            situation.names[seat],
            cards_of(cards),
            seat in self.table,
            rival,
            cards_of(rival_cards),
            SUITS[self.led],
        )
        return Step(fact, why, self.level)

    def _seats_that_have_to_win(self) -> Iterator[tuple[int, Support]]:
        situation = self.situation
        if self.supposed_winner is not None:
            yield self.supposed_winner, ()
        for seat, cards in enumerate(self.options):
            card = highest(cards)
            if is_single(cards) and card in situation.mission.takers:
                taker = situation.mission.takers[card]
                aim, suit = situation.aim(card, taker), SUITS[self.led]
                fact = facts.Falls(situation.trick, aim, suit, seat in self.table)
                yield taker, (Step(fact, (), self.level),)
        owed = situation.mission.owed_to(situation.trick)
        if owed is not None:
            fact_of_the_rule = facts.OwedTrick(situation.trick, situation.names[owed])
            level = self.level if self.level_before_the_lead is None else self.level_before_the_lead
            yield owed, (Step(fact_of_the_rule, (), level),)

    @cached_property
    def _contest(self) -> tuple[list[int], Support]:
        """The seats that can win the trick, and why no other can."""
        situation = self.situation
        high_enough = [seat for seat in situation.seats if self._high_enough(seat)]
        for seat, why in self._seats_that_have_to_win():
            if seat not in high_enough:
                return [], (self._too_low(seat, why),)
        for seat, why in self._seats_that_have_to_win():
            if obstacle := self._obstacle(seat, why):
                return [], (obstacle,)
            return [seat], why if len(high_enough) > 1 else ()
        barred = [seat for seat in high_enough if not situation.may_win_now(seat)]
        winners, why = [], ()
        if barred:
            why = (
                Step(facts.MayNotTake(situation.trick, situation.named(barred)), (), self.level),
            )
        for seat in high_enough:
            obstacle = self._obstacle(seat, ())
            if not obstacle:
                winners.append(seat)
            elif seat not in barred:
                why += (obstacle,)
        if not winners:
            too_low = [seat for seat in situation.seats if seat not in high_enough]
            why = (Step(self._no_other_winner(too_low), why, self.level),)
        return winners, why

    def _no_other_winner(self, too_low: Sequence[int]) -> facts.NoOtherWinner:
        situation, contenders = self.situation, SUIT[self.led] | SUIT[ROCKETS]
        # Rockets have the highest numbers, so among the contenders the higher number wins.
        lowest = [each(cards)[0] for cards in self.options if not cards & ~contenders]
        if not lowest:
            return facts.NoOtherWinner(situation.trick, situation.named(too_low), None, None, False)
        card = max(lowest)
        rival = situation.holder[card]
        seem_able = [seat for seat in too_low if situation.holds[seat] & contenders & BEATS[card]]
        played = {seat: self.table[seat] for seat in seem_able if seat in self.table}
        followers = [seat for seat in seem_able if self._may_not_trump(seat)]
        return facts.NoOtherWinner(
            situation.trick,
            situation.named(too_low),
            situation.names[rival],
            FULL_DECK[card],
            is_single(self.options[rival]),
            tuple((situation.names[seat], FULL_DECK[its]) for seat, its in played.items()),
            situation.named(followers),
        )

    def _may_not_trump(self, seat: int) -> bool:
        """It has a rocket, but is still to play, and has to follow a colour."""
        situation = self.situation
        has_to_follow = self.led != ROCKETS and situation.fewest[seat][self.led] > 0
        has_a_rocket = situation.holds[seat] & SUIT[ROCKETS] != 0
        return has_to_follow and has_a_rocket and seat not in self.table

    @cached_property
    def contradiction(self) -> Step | None:
        situation = self.situation
        for seat, cards in enumerate(self.options):
            if not cards & ~self._held_back:
                fact = facts.NothingToPlay(
                    situation.trick, situation.names[seat], seat in self.table, self._flaws(cards)
                )
                return Step(fact, (), self.level)
        winners, why = self._contest
        return None if winners else why[0]

    @cached_property
    def _outcome(self) -> tuple[list[int], int]:
        """The cards that each seat can really play, and those that can win."""
        played, winning_cards = [0] * len(self.options), 0
        for winner in self._contest[0]:
            for best in each(self._usable(winner, self._high_enough(winner))):
                trick = [self._harmless(seat, winner, best) for seat in self.situation.seats]
                trick[winner] = 1 << best
                if all(trick):
                    played = [some | more for some, more in zip(played, trick, strict=True)]
                    winning_cards |= 1 << best
        return played, winning_cards

    def splits(self) -> Iterator[Split]:
        if self.contradiction:
            return
        situation, level = self.situation, self.level
        (winners, why), (played, winning_cards) = self._contest, self._outcome
        forced: list[tuple[str, Card]] = []
        needed: list[tuple[str, Card]] = []
        for seat, cards in enumerate(played):
            is_said = seat in self.table or is_single(self.supposed_cards.get(seat, 0))
            if is_single(cards) and not is_said:
                found = forced if cards == self.options[seat] else needed
                found.append((situation.names[seat], FULL_DECK[highest(cards)]))
        after = situation.after_trick(played, winners, winning_cards)
        emptied = [
            seat
            for seat, cards in enumerate(played)
            if not is_single(cards)
            and situation.most[seat][self.led] > after.most[seat][self.led] == 0
        ]
        fact = facts.TrickPlayed(
            situation.trick,
            SUITS[self.led],
            situation.named(winners),
            tuple(forced),
            tuple(needed),
            situation.named(emptied),
            is_last=situation.tricks_left == 1,
            too_soon=self._flaws(self._tasks_held_back_from(winners)),
            is_open=len(winners) == len(played),
        )
        yield Split((Step(fact, why, level),), [(None, self.go_on(after, level + 1))])
        if len(winners) > 1:
            step = Step(facts.Contenders(situation.trick, situation.named(winners)), why, level)
            support = () if fact.is_open else (step,)
            yield Split(support, [self._if_winner(seat) for seat in winners])
        for seat, cards in enumerate(played):
            if not is_single(cards):
                yield from self._by_card(seat, cards, why)

    def _tasks_held_back_from(self, winners: Sequence[int]) -> int:
        """Only of the seats whose card is not certain, since that card says it all."""
        takers, (played, _) = self.situation.mission.takers, self._outcome
        undecided = [seat for seat, cards in enumerate(played) if not is_single(cards)]
        held_back = sum(self.options[seat] for seat in undecided) & self._held_back
        return sum(1 << card for card in each(held_back) if takers.get(card) in winners)

    def _if_winner(self, seat: int) -> tuple[facts.IfWinner, Node]:
        supposed = facts.IfWinner(self.situation.trick, self.situation.names[seat])
        return supposed, replace(self, level=self.level + 1, supposed_winner=seat)

    def _by_card(self, seat: int, cards: int, why: Support) -> Iterator[Split]:
        situation, mission = self.situation, self.situation.mission
        trick, name = situation.trick, situation.names[seat]

        def case(card: int, plays: bool) -> tuple[facts.IfPlays, Node]:
            left = 1 << card if plays else self.options[seat] & ~(1 << card)
            supposed = {**self.supposed_cards, seat: left}
            node = replace(self, level=self.level + 1, supposed_cards=supposed)
            return facts.IfPlays(trick, name, FULL_DECK[card], plays), node

        if cards.bit_count() <= _MOST_CARDS_TO_GO_THROUGH:
            needs = why if cards != self.options[seat] else ()
            step = Step(facts.Choice(trick, name, cards_of(cards)), needs, self.level)
            yield Split((step,), [case(card, True) for card in each(cards)])
        special = mission.to_be_won | mission.never_win | SUIT[ROCKETS]
        for group, _ in mission.groups:
            special |= group
        for card in each(cards & special):
            yield Split((), [case(card, True), case(card, False)])
