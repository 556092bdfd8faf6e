"""Reasons as a player would find them: the ways to win each card, and what must go first."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from crew_solver.analysis.reasons import facts
from crew_solver.analysis.reasons.counting import Counting, Layout, Support, most
from crew_solver.analysis.reasons.facts import Step, Way
from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, Card, Suit
from crew_solver.game.rules import Demand
from crew_solver.game.trick import best_of, may_follow_with


class Need(NamedTuple):
    """A card that a seat has to win, and the part of the game that says so."""

    card: Card
    seat: str
    demand: Demand


class Deduction:
    """Derives facts until nothing is new. Owners must be fixed."""

    def __init__(
        self, layout: Layout, wanted: Sequence[tuple[Demand, goals.Goal]], by_tokens: bool
    ) -> None:
        self.layout = layout
        self.needs: dict[Card, Need] = {}
        self.never: dict[Card, Demand] = {}
        self.no_later: dict[tuple[Card, Card], Support] = {}
        """(a, b): b cannot be played before a."""
        self.earlier: dict[tuple[Card, Card], Support] = {}
        self.only_way: dict[Card, Step] = {}
        self.sheds: dict[tuple[Card, str], Step] = {}
        self.together: dict[tuple[Card, Card], Step] = {}
        for demand, goal in wanted:
            self._note(demand, goal, by_tokens)
        self.cover_of = {
            card: cover
            for cover, card in layout.position.face_down.items()
            if cover in layout.holder
        }
        for card, cover in self.cover_of.items():
            if card in self.needs:
                self.learn_earlier(
                    cover, card, Step(facts.Covered(card, cover), uses=(self.needs[card].demand,))
                )

    def _note(self, demand: Demand, goal: goals.Goal, by_tokens: bool) -> None:
        holder = self.layout.holder
        match goal:
            case goals.Take(card, seat) if seat and card in holder:
                self.needs[card] = Need(card, seat, demand)
            case goals.CardsWin(cards, count) if count == len(cards):
                self.needs.update({c: Need(c, holder[c], demand) for c in cards if c in holder})
            case goals.NeverWins(card):
                self.never[card] = demand
            case goals.NoLater(early, late) if early in holder and late in holder:
                fact = facts.Asked(early, late, by_tokens and isinstance(demand, tuple))
                uses = (demand, early, late) if isinstance(demand, tuple) else (demand,)
                self.no_later[early, late] = (Step(fact, uses=uses),)
            case goals.InLastTrick(card) if card in holder:
                step = Step(facts.KeptToTheEnd(card), uses=(demand, card))
                self.no_later.update(
                    {(other, card): (step,) for other in self.needs if other is not card}
                )

    def suppose(self, step: Step, card: Card, others: Sequence[Card]) -> None:
        for other in others:
            self.no_later.setdefault((card, other), (step,))

    def learn_earlier(self, early: Card, late: Card, step: Step) -> None:
        self.earlier.setdefault((early, late), (step,))
        self.no_later.setdefault((early, late), (step,))

    def contradiction(self) -> Step | None:
        """The shortest one of those that show first."""
        known = -1
        while known < (
            known := len(self.no_later)
            + len(self.earlier)
            + len(self.only_way)
            + len(self.together)
        ):
            self._close()
            found = [step for need in self.needs.values() if (step := self._examine(need))]
            found += [*self._circles(), *self._round_shortages(), *self._double_needs()]
            if found:
                return min(found, key=lambda step: len(step.argument))
        return None

    def must_lead(self, card: Card) -> Step | None:
        """If its owner has to lead the card itself, and does not have the lead now."""
        need, layout = self.needs[card], self.layout
        position, others = (
            layout.position,
            [s for s in layout.seats if s != need.seat and layout.cards[s, card.suit]],
        )
        if card not in self.only_way or self._way_of(card) is not Way.ITSELF:
            return None
        if layout.late or any((card, seat) not in self.sheds for seat in others):
            return None
        if position.leader == need.seat and not position.table:
            return None
        return Step(
            facts.MustLead(need.seat, card),
            (self.only_way[card], *(self.sheds[card, s] for s in others)),
        )

    def _close(self) -> None:
        for middle in self.needs:
            for (a, b), first in [*self.no_later.items()]:
                for (c, d), second in [*self.no_later.items()] if b is middle else ():
                    if c is middle and a is not d:
                        self.no_later.setdefault((a, d), first + second)
                        if strict := self.earlier.get((a, b)):
                            self.earlier.setdefault((a, d), strict + second)

    def _counting(self, card: Card) -> Counting:
        frozen = {late: why for (early, late), why in self.no_later.items() if early is card}
        return Counting(self.layout, card, {**frozen, card: ()})

    def _examine(self, need: Need) -> Step | None:
        """Rule out ways to win the card. One way left gives new facts, and none a contradiction."""
        if need.card.suit is ROCKET or self._may_fall_now(need):
            return None
        ways, lacks = self._ways(need)
        if Way.ITSELF in ways:
            self._only(need, Way.ITSELF, ways[Way.ITSELF], ())
            if rule := self.never.get(need.card):
                return Step(facts.MayNotWin((need.card,)), (self.only_way[need.card],), (rule,))
        obstacles = {way: self._obstacle(need, way, winners) for way, winners in ways.items()}
        ruled_out = (*lacks, *filter(None, obstacles.values()))
        live = [way for way, obstacle in obstacles.items() if not obstacle]
        if len(live) == 1:
            self._only(need, live[0], ways[live[0]], ruled_out)
        if live:
            return None
        if need.card in self.only_way:
            return obstacles[self._way_of(need.card)]
        return Step(facts.NoWay(need.seat, need.card), ruled_out, (need.demand,))

    def _may_fall_now(self, need: Need) -> bool:
        """Every count assumes that the card falls after the trick in progress."""
        position = self.layout.position
        if not position.table:
            return False
        order, done = position.from_seat(position.leader), len(position.table)
        holder, led = self.layout.holder[need.card], position.table[0].suit
        playable = holder in order[done:] and may_follow_with(
            need.card, position.hands[holder], led
        )
        return playable and (
            need.seat in order[done:]
            or need.seat == order[position.table.index(best_of(position.table))]
        )

    def _claims_on(self, card: Card, need: Need) -> Demand | None:
        """What keeps a card out of the trick that this need is about."""
        other = self.needs.get(card)
        if other and card is not need.card and other.seat != need.seat:
            return other.demand
        return None

    def _ways(self, need: Need) -> tuple[dict[Way, tuple[Card, ...]], Support]:
        card, seat, layout = need.card, need.seat, self.layout
        if layout.holder[card] == seat:
            return {Way.ITSELF: (card,)}, ()
        higher = [c for c in layout.cards[seat, card.suit] if c.beats(card)]
        barred = {
            c: demand for c in higher if (demand := self.never.get(c) or self._claims_on(c, need))
        }
        ways = {
            Way.HIGHER: tuple(c for c in higher if c not in barred),
            Way.ROCKET: layout.cards[seat, ROCKET],
        }
        lacking = tuple(way for way, winners in ways.items() if not winners)
        spoken_for = tuple(barred) if Way.HIGHER in lacking else ()
        lacks = Step(
            facts.Lacks(seat, card, lacking, spoken_for), uses=(need.demand, *barred.values())
        )
        return {**{w: cards for w, cards in ways.items() if cards}, Way.DISCARD: ()}, (
            lacks,
        ) * bool(lacking)

    def _uses(self, need: Need) -> tuple[Demand, ...]:
        """The need, and whatever bars its seat from using a higher card."""
        if self.layout.holder[need.card] == need.seat:
            return (need.demand,)
        higher = [c for c in self.layout.cards[need.seat, need.card.suit] if c.beats(need.card)]
        return need.demand, *filter(
            None, (self.never.get(c) or self._claims_on(c, need) for c in higher)
        )

    def _harmless(self, need: Need, seat: str, winners: tuple[Card, ...]) -> list[Card]:
        cards = self.layout.cards[seat, need.card.suit]
        return [c for c in cards if not c.beats(winners[-1]) and not self._claims_on(c, need)]

    def _must_shed(self, need: Need, way: Way, winners: tuple[Card, ...]) -> Iterator[Step]:
        layout, card = self.layout, need.card
        only = self.only_way.get(card)
        for seat in layout.seats:
            cards = layout.face_up[seat, card.suit]
            if seat == need.seat:
                in_the_way = way is Way.ROCKET
                buried: Support = ()
            else:
                harmless = self._harmless(need, seat, winners)
                reasons = [self._buried(each, card) for each in harmless]
                in_the_way = seat != layout.holder[card] and all(reasons)
                buried = tuple(step for reason in reasons for step in reason)
            if cards and in_the_way:
                claimed = (
                    () if seat == need.seat else tuple(c for c in cards if not c.beats(winners[-1]))
                )
                fact = facts.MustShed(
                    seat,
                    cards,
                    card,
                    need.seat,
                    way,
                    winners,
                    claimed,
                    bool(only),
                    cards != layout.cards[seat, card.suit],
                )
                uses = (*self._uses(need), *self._claims(need, seat))
                yield Step(fact, ((only,) if only else ()) + buried, uses)

    def _claims(self, need: Need, seat: str) -> list[Demand]:
        claims = (self._claims_on(card, need) for card in self.layout.cards[seat, need.card.suit])
        return [demand for demand in claims if demand]

    def _buried(self, hidden: Card, card: Card) -> Support:
        """Why a card is still face down when `card` is played, if it must be."""
        cover = self.cover_of.get(hidden)
        if cover and (cover is card or (card, cover) in self.no_later):
            return (*self.no_later.get((card, cover), ()), Step(facts.Covered(hidden, cover)))
        return ()

    def _obstacle(self, need: Need, way: Way, winners: tuple[Card, ...]) -> Step | None:
        if need.card in self.only_way and self._way_of(need.card) is not way:
            return self.only_way[need.card]
        if way is Way.DISCARD:
            return self._no_discard(need)
        found = [
            step
            for shed in self._must_shed(need, way, winners)
            if isinstance(shed.fact, facts.MustShed)
            and (step := self._cannot_shed(shed.fact.seat, need.card, way, winners, (shed,)))
        ]
        return min(found, key=lambda step: len(step.argument), default=None)

    def _cannot_shed(
        self, seat: str, card: Card, way: Way, winners: tuple[Card, ...], why: Support
    ) -> Step | None:
        counting = self._counting(card)
        cards = self.layout.face_up[seat, card.suit]
        for stuck in cards:
            if stuck in counting.frozen:
                return Step(facts.Stuck(stuck, card, way), why + counting.frozen[stuck])
        rounds, discards = (
            self._rounds_in_way(card, way, winners),
            counting.discards(seat, card.suit),
        )
        able = most(rounds) - self.layout.spent(seat, card.suit) + most(discards)
        if able < len(cards):
            return Step(
                facts.TooFew(seat, cards, max(able, 0), card, way), (*why, rounds, discards)
            )
        return None

    def _rounds_in_way(self, card: Card, way: Way, winners: tuple[Card, ...]) -> Step:
        rounds = self._counting(card).rounds(card.suit, way, winners)
        return Step(rounds.fact, rounds.needs, self._uses(self.needs[card]))

    def _no_discard(self, need: Need) -> Step | None:
        card, holder = need.card, self.layout.holder[need.card]
        if card in self.layout.late:
            return None  # Until it arrives, its seat can discard on its own suit too.
        chances, support = self._counting(card).chances(holder, card.suit, this_trick_too=True)
        return None if chances else Step(facts.NoDiscard(holder, card), support)

    def _only(self, need: Need, way: Way, winners: tuple[Card, ...], why: Support) -> None:
        card, layout = need.card, self.layout
        fact = facts.OnlyWay(need.seat, card, way, winners, layout.holder[card])
        only = self.only_way.setdefault(card, Step(fact, why, self._uses(need)))
        if way is Way.DISCARD:
            return
        for shed in self._must_shed(need, way, winners):
            assert isinstance(shed.fact, facts.MustShed)
            self.sheds.setdefault((card, shed.fact.seat), shed)
            for early in shed.fact.cards:
                self.learn_earlier(early, card, shed)
        if len(winners) == 1 and way is not Way.ITSELF:
            self._falls_with(winners[0], card, only)
        for seat in layout.seats:
            harmless = self._harmless(need, seat, winners)
            if (
                seat not in (need.seat, layout.holder[card])
                and len(harmless) == 1
                and layout.face_up[seat, card.suit]
                and (stays := self._cannot_shed(seat, card, way, winners, ()))
            ):
                step = Step(
                    facts.MustFollowWith(seat, harmless[0], card),
                    (only, *stays.needs),
                    tuple(self._claims(need, seat)),
                )
                self._falls_with(harmless[0], card, step)

    def _falls_with(self, other: Card, card: Card, step: Step) -> None:
        self.together.setdefault((other, card), step)
        self.no_later.setdefault((card, other), (step,))
        self.no_later.setdefault((other, card), (step,))

    def _way_of(self, card: Card) -> Way:
        fact = self.only_way[card].fact
        assert isinstance(fact, facts.OnlyWay)
        return fact.way

    def _apart(self, a: Card, b: Card) -> bool:
        holder = self.layout.holder
        return self.needs[a].seat != self.needs[b].seat or holder[a] == holder[b]

    def _circles(self) -> Iterator[Step]:
        for (early, late), why in self.earlier.items():
            if against := self.no_later.get((late, early)):
                yield Step(facts.Stuck(early, late, None), why + against)

    def _round_shortages(self) -> Iterator[Step]:
        in_suit = [card for card in self.only_way if self._way_of(card) is not Way.DISCARD]
        for card in self.needs:
            before = [early for early in in_suit if self._precedes(early, card)]
            for suit in dict.fromkeys(early.suit for early in before):
                rounds = self._rounds_before(card, suit)
                for group in combinations([c for c in before if c.suit is suit], most(rounds) + 1):
                    if all(self._apart(a, b) for a, b in combinations(group, 2)):
                        why = [
                            s for c in group for s in (*self._precedes(c, card), self.only_way[c])
                        ]
                        uses = (self.needs[card].demand,)
                        yield Step(facts.TooManyRounds(group, card), (*why, rounds), uses)

    def _precedes(self, early: Card, late: Card) -> Support:
        """Why `early` falls in a strictly earlier trick, if it must."""
        if early is not late and self._apart(early, late) and (early, late) in self.no_later:
            return self.no_later[early, late]
        return self.earlier.get((early, late), ())

    def _rounds_before(self, card: Card, suit: Suit) -> Step:
        only = self.only_way.get(card)
        if (
            only
            and isinstance(only.fact, facts.OnlyWay)
            and card.suit is suit
            and only.fact.way is not Way.DISCARD
        ):
            rounds = self._rounds_in_way(card, only.fact.way, only.fact.winners)
            return Step(rounds.fact, (only, *rounds.needs))
        return self._counting(card).rounds(suit)

    def _double_needs(self) -> Iterator[Step]:
        for ((one, a), first), ((other, b), second) in combinations(self.together.items(), 2):
            if one is other and self._apart(a, b):
                yield Step(facts.NeededTwice(one, (a, b)), (first, second))
        for (other, card), step in self.together.items():
            if other in self.needs and self._apart(other, card):
                yield Step(
                    facts.NeededTwice(other, (card, other)), (step,), (self.needs[other].demand,)
                )
