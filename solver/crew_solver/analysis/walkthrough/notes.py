"""What each trick of a line is for, read off the line itself."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, Card, in_order, of_suit
from crew_solver.game.game import Game
from crew_solver.game.position import Position
from crew_solver.game.rules import goals_of
from crew_solver.game.trick import Trick
from crew_solver.wording import Phrase, say, say_count


class Blocker(NamedTuple):
    """Had the seat kept this card, it would have had to follow with it and spoil a later trick."""

    seat: str
    card: Card
    thrown: int
    """The trick in which the seat got rid of it."""
    spoils: int
    """The trick that it would have spoilt."""


class Notes:
    """For a game in which every task and role has its seat. Tricks are counted from 0 here."""

    def __init__(self, game: Game, tricks: Sequence[Trick]) -> None:
        self.game, self.tricks = game, tricks
        self.goals = [goal for _, goal in goals_of(game, game.tasks, game.roles)]
        position = Position(game)
        self.starts = [position]
        """The position before each trick, and after the last."""
        for trick in tricks:
            position = position.copy()
            for card in trick.cards:
                position.play(card)
            self.starts.append(position)
        self.plays = [dict(zip(position.from_seat(t.leader), t.cards, strict=True)) for t in tricks]
        self.to_take = {goal.card for goal in self.goals if isinstance(goal, goals.Take)}
        self.to_win = {c for g in self.goals if isinstance(g, goals.CardsWin) for c in g.cards}
        self.to_lose = {goal.card for goal in self.goals if isinstance(goal, goals.NeverWins)}
        self.scoring = [
            index
            for index, trick in enumerate(tricks)
            if self.to_take & set(trick.cards)
            or trick.winning_card in self.to_win
            or self._is_required(index)
        ]
        self.blockers = list(self._blockers())

    @property
    def key_cards(self) -> list[Card]:
        """What the line depends on, the most telling first."""
        winners = [self.tricks[index].winning_card for index in self.scoring]
        blockers = [blocker.card for blocker in self.blockers]
        named = [
            c for trick in self.tricks for c in trick.cards if c in self.to_take | self.to_lose
        ]
        return list(dict.fromkeys([*winners, *named, *blockers]))

    def plan(self) -> list[Phrase]:
        first = self.game.tricks_begun
        plan = []
        if blockers := [b for b in self.blockers if b.thrown >= first]:
            plan.append(
                say(
                    "Clear {cards} out of the way in time.",
                    cards=list(dict.fromkeys(b.card for b in blockers))[:5],
                )
            )
        steps = [
            say(
                "{seat} wins {cards} in trick {trick}",
                seat=trick.winner,
                cards=self._cards_scored(trick),
                trick=number,
            )
            for number, trick in enumerate(self.tricks, 1)
            if self._cards_scored(trick)
        ]
        if len(steps) > 4:
            order = [card for trick in self.tricks for card in self._cards_scored(trick)]
            plan.append(say("Win the cards in this order: {cards:code}.", cards=order))
        elif steps:
            plan.append(say("{steps:list}.", steps=steps))
        if self.to_lose:
            plan.append(
                say(
                    "Each of {cards} is discarded, beaten or left over.",
                    cards=in_order(self.to_lose),
                )
            )
        elif not steps:
            plan += self._plan_of_tricks()
        return plan[-2:]

    def _cards_scored(self, trick: Trick) -> list[Card]:
        if taken := [card for card in trick.cards if card in self.to_take]:
            return taken
        return [trick.winning_card] if trick.winning_card in self.to_win else []

    def _plan_of_tricks(self) -> Iterator[Phrase]:
        for seat in filter(self._avoids_tricks, self.game.seats):
            high = [
                p[seat]
                for p, t in zip(self.plays, self.tricks, strict=True)
                if t.winner != seat and _is_high(p[seat])
            ]
            if high:
                yield say("{seat} loses {cards} on other seats' tricks.", seat=seat, cards=high)
                break
        told = range(len(self.tricks)) if goals.Balance() in self.goals else self.scoring
        shares = []
        for seat in self.game.seats:
            won = [index + 1 for index in told if self.tricks[index].winner == seat]
            if won:
                shares.append(
                    say_count(
                        "{seat} wins trick {numbers}",
                        "{seat} wins tricks {numbers}",
                        len(won),
                        seat=seat,
                        numbers=won,
                    )
                )
        if shares:
            yield say("{steps:list}.", steps=shares)

    def on(self, index: int) -> list[Phrase]:
        """Never empty. The lead is told only when there is little else to tell."""
        notes = [*self._achievements(index), *self._preparations(index)]
        trick, is_last = self.tricks[index], index == len(self.tricks) - 1
        if len(notes) < 2 and not is_last and (trick.winner != trick.leader or not notes):
            suit = self.tricks[index + 1].cards[0].suit
            if trick.winner == trick.leader:
                notes.append(
                    say("{seat} keeps the lead, to play {suit} next.", seat=trick.winner, suit=suit)
                )
            else:
                notes.append(
                    say(
                        "The lead passes to {seat}, to play {suit} next.",
                        seat=trick.winner,
                        suit=suit,
                    )
                )
        return notes or [say("{seat} takes the trick.", seat=trick.winner)]

    def _is_required(self, index: int) -> bool:
        winner, last = self.tricks[index].winner, self.starts[0].last_trick
        return any(
            (isinstance(goal, goals.WinsTricks) and goal.must_win(index + 1, last))
            or (isinstance(goal, goals.TrickCount) and goal.seat == winner)
            for goal in self.goals
        )

    def _achievements(self, index: int) -> Iterator[Phrase]:
        trick = self.tricks[index]
        best = trick.winning_card
        if taken := [card for card in trick.cards if card in self.to_take]:
            own_tasks = [task.card for task in self.game.tasks if task.owner == trick.winner]
            if taken == [best] and best in own_tasks:
                yield say("{seat} wins with its own task, {card}.", seat=trick.winner, card=best)
            elif taken == [best]:
                yield say("{card} wins its trick.", card=best)
            else:
                yield say(
                    "{seat} wins {cards} with {best}.", seat=trick.winner, cards=taken, best=best
                )
        if best in self.to_win and taken != [best]:
            yield say("{card} wins its trick.", card=best)
        if self._is_required(index):
            yield say(
                "{seat} wins a trick that it has to win, with {best}.", seat=trick.winner, best=best
            )
        if goals.Balance() in self.goals and (index + 1) % len(self.game.hands) == 0:
            yield say("All seats are level again.")
        for seat, card in self.plays[index].items():
            if card in self.to_lose or (
                self._avoids_tricks(seat) and card is not best and _is_high(card)
            ):
                yield say("{seat} gets rid of {card} without winning.", seat=seat, card=card)

    def _avoids_tricks(self, seat: str) -> bool:
        return any(
            (
                isinstance(goal, goals.TrickCount)
                or (isinstance(goal, goals.WinsTricks) and goal.only)
            )
            and goal.seat == seat
            for goal in self.goals
        )

    def _preparations(self, index: int) -> Iterator[Phrase]:
        before, after = self.starts[index], self.starts[index + 1]
        for seat, card in self.plays[index].items():
            if blocker := next((b for b in self.blockers if b.card is card), None):
                best = self.tricks[blocker.spoils].winning_card
                yield say(
                    "{seat} gets rid of {card}, which would beat {best} in trick {trick}.",
                    seat=seat,
                    card=card,
                    best=best,
                    trick=blocker.spoils + 1,
                )
            elif not of_suit(after.hands[seat], card.suit):
                use = self._use_of_void(seat, card, index)
                if use:
                    yield use
            under = before.face_down.get(card)
            if under in self.key_cards:
                yield say("That turns up {card}.", card=under)
        if before.draw_ahead and before.draws and len(self.tricks) > 1:
            drawn = [
                say("{seat} {card}", seat=self.game.neighbour(s), card=c)
                for s, c in before.draws.items()
            ]
            yield say("Then the cards are drawn: {drawn}.", drawn=drawn)

    def _use_of_void(self, seat: str, last: Card, index: int) -> Phrase | None:
        useful = self.to_take | self.to_lose | {blocker.card for blocker in self.blockers}
        for later in range(index + 1, len(self.tricks)):
            trick, card = self.tricks[later], self.plays[later][seat]
            if trick.cards[0].suit is not last.suit:
                continue
            if card.suit is last.suit:
                return None
            if card is trick.winning_card:
                return say(
                    "{seat} runs out of {suit}, to win with {card} in trick {trick}.",
                    seat=seat,
                    suit=last.suit,
                    card=card,
                    trick=later + 1,
                )
            if card in useful:
                return say(
                    "{seat} runs out of {suit}, to discard {card} in trick {trick}.",
                    seat=seat,
                    suit=last.suit,
                    card=card,
                    trick=later + 1,
                )
        return None

    def _blockers(self) -> Iterator[Blocker]:
        for spoils in self.scoring:
            trick = self.tricks[spoils]
            led = trick.cards[0].suit
            for seat, played in self.plays[spoils].items():
                if played.suit is led or seat == trick.winner:
                    continue
                for thrown in range(spoils):
                    card = self.plays[thrown][seat]
                    if (
                        card.suit is led
                        and card.beats(trick.winning_card)
                        and card not in self.to_take
                    ):
                        yield Blocker(seat, card, thrown, spoils)


def _is_high(card: Card) -> bool:
    return card.rank > 6 or card.suit is ROCKET
