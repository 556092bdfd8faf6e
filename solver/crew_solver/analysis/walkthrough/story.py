"""What a winning line does: which tricks count, what stood in their way, what was kept for them.

All of it is read off the line. The plan, the notes and the radio calls put it into words.
"""

from collections.abc import Container, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, Card, Suit, in_order, of_suit
from crew_solver.game.game import Game
from crew_solver.game.position import Position
from crew_solver.game.rules import goals_of
from crew_solver.game.trick import Trick, best_of, may_follow_with
from crew_solver.wording import Phrase, say


class Cause(Enum):
    """Why a seat gets rid of cards of a suit."""

    SPOILS = auto()
    """Each of the cards would beat the winner, or is a task that belongs in another trick."""
    TO_PLAY_A_ROCKET = auto()
    TO_DISCARD = auto()


class Obstacle(NamedTuple):
    """The cards of the led suit that a seat gets rid of before a trick that counts."""

    seat: str
    cards: tuple[Card, ...]
    cause: Cause
    number: int
    """That trick's."""


class Role(Enum):
    WINS = auto()
    ENTRY = auto()
    """It wins the trick before, so that its seat can lead."""
    STAYS_UNDER = auto()
    """It is its seat's only card of the led suit that does not spoil the trick."""
    COVERS = auto()
    """It beats a card that must not win."""


class Keep(NamedTuple):
    """A card that the trick with this number depends on."""

    seat: str
    card: Card
    role: Role
    number: int


class Story:
    """For a game in which every task and role has its seat. Tricks go by their numbers, from 1."""

    def __init__(self, game: Game, tricks: Sequence[Trick]) -> None:
        self.game = game
        self.tricks = dict(enumerate(tricks, 1))
        self.cards = tuple(card for trick in tricks for card in trick.cards)
        self.goals = [goal for _, goal in goals_of(game, game.tasks, game.roles)]
        position = Position(game)
        self.before = {1: position}
        """The position before each trick, and after the last."""
        for number, trick in self.tricks.items():
            position = self.before[number + 1] = position.copy()
            for card in trick.cards:
                position.play(card)
        self.plays = {
            number: dict(zip(position.from_seat(trick.leader), trick.cards, strict=True))
            for number, trick in self.tricks.items()
        }
        self.trick_of = position.trick_of
        self.to_come = range(len(game.tricks) + 1, len(tricks) + 1)
        """The tricks that `played` has not finished."""
        self.leads = {trick.cards[0] for trick in tricks}
        self.winners = {trick.winning_card for trick in tricks}
        self.to_take = {goal.card for goal in self.goals if isinstance(goal, goals.Take)}
        self.to_win = {c for g in self.goals if isinstance(g, goals.CardsWin) for c in g.cards}
        self.to_lose = {goal.card for goal in self.goals if isinstance(goal, goals.NeverWins)}
        self.seats_take_turns = goals.Balance() in self.goals
        self.named = self.to_take | self.to_win | self.to_lose
        """The cards of which the mission asks something."""
        self.counting = [n for n in self.to_come if self.prizes(n) or self.is_owed(n)]
        self.leads_that_count = {self.tricks[number].cards[0] for number in self.counting}
        self.obstacles = [each for number in self.counting for each in self._obstacles(number)]
        self.keeps = [each for number in self.counting for each in self._keeps(number)]
        self.keeps += [
            Keep(self.tricks[number].winner, self.tricks[number].winning_card, Role.COVERS, number)
            for number in self.to_come
            if self._covered(number)
        ]

    @property
    def has_a_choice_of_winners(self) -> bool:
        """Whether a rule asks some of several cards to win, and more are left than it needs."""
        position = self.game.position
        return any(
            0 < goal.still_needed(position) < len(position.holders().keys() & goal.cards)
            for goal in self.goals
            if isinstance(goal, goals.CardsWin)
        )

    def prizes(self, number: int) -> list[Card]:
        """The cards of the trick that have to be won, or that have to win."""
        trick = self.tricks[number]
        if taken := [card for card in trick.cards if card in self.to_take]:
            return taken
        return [trick.winning_card] if trick.winning_card in self.to_win else []

    def is_owed(self, number: int) -> bool:
        """Whether a special rule gives the trick to its winner."""
        winner, last = self.tricks[number].winner, self.before[1].last_trick
        return any(
            (isinstance(goal, goals.WinsTricks) and goal.must_win(number, last))
            or (isinstance(goal, goals.TrickCount) and goal.seat == winner)
            for goal in self.goals
        )

    def aim_of(self, number: int) -> Phrase:
        """What a trick that counts is for: "blue 1", or "trick 10"."""
        if prizes := self.prizes(number):
            return say("{cards}", cards=prizes)
        return say("trick {number}", number=number)

    def lead_to(self, number: int) -> Phrase:
        """What is led to a trick that counts: "blue 1", or "blue for green 8"."""
        lead = self.tricks[number].cards[0]
        if self.prizes(number) == [lead]:
            return say("{cards}", cards=lead)
        return say("{suit:all} for {aim}", suit=lead.suit, aim=self.aim_of(number))

    def winner_for(self, number: int) -> Phrase:
        """The winning card, with the aim if that is another one."""
        best, aim = self.tricks[number].winning_card, self.aim_of(number)
        if best in self.prizes(number):
            return say("{cards}", cards=best)
        return say("{best} (which is to win {aim})", best=best, aim=aim)

    @property
    def limits_who_wins(self) -> bool:
        return self.seats_take_turns or any(map(self.avoids_tricks, self.game.seats))

    def avoids_tricks(self, seat: str) -> bool:
        return any(
            goal.seat == seat and (isinstance(goal, goals.TrickCount) or goal.only)
            for goal in self.goals
            if isinstance(goal, goals.TrickCount | goals.WinsTricks)
        )

    def is_dangerous(self, card: Card, seat: str) -> bool:
        """For a seat that has to lose tricks: a rocket, or a card that at most one other can beat.

        But not of a suit whose holders never lead in this line.
        """
        holders = self.game.position.holders()
        others = of_suit([other for other in holders if holders[other] != seat], card.suit)
        leaders = {self.tricks[number].leader for number in self.to_come}
        can_be_led = any(holders[each] in leaders for each in of_suit(holders, card.suit))
        higher = [other for other in others if other.beats(card)]
        return card.suit is ROCKET or (can_be_led and len(higher) <= 1)

    def has_to_go_safely(self, card: Card, seat: str) -> bool:
        """It might well win a trick, and must not."""
        return card in self.to_lose or (self.avoids_tricks(seat) and self.is_dangerous(card, seat))

    def dangers(self, number: int) -> list[Card]:
        """Those that the trick takes out of the game."""
        return [
            card
            for seat, card in self.plays[number].items()
            if self.has_to_go_safely(card, seat) and seat != self.tricks[number].winner
        ]

    def is_a_late_danger(self, card: Card) -> bool:
        """A seat that has to lose tricks discards it, once the others have only lower ones left."""
        seat, position = self.holder(card), self.before[self.trick_of[card]]
        if not self.avoids_tricks(seat) or not self.is_discarded(card):
            return False
        others = [c for c, holder in position.holders().items() if holder != seat]
        rivals = of_suit(others, card.suit)
        is_the_highest = bool(rivals) and card.beats(rivals[-1])
        return is_the_highest and position.tricks_left > 1 and not self.has_to_go_safely(card, seat)

    def _covered(self, number: int) -> list[Card]:
        led = self.tricks[number].cards[0].suit
        return [card for card in self.dangers(number) if card.suit in (led, ROCKET)]

    def cards_to_come(self, seat: str, before: int | None = None) -> list[Card]:
        """Those that the seat plays after `played`, in their order."""
        cards = [self.plays[n][seat] for n in self.to_come if before is None or n < before]
        return [card for card in cards if card not in self.game.played]

    def holder(self, card: Card) -> str:
        return next(seat for seat, own in self.plays[self.trick_of[card]].items() if own is card)

    def taker(self, card: Card) -> str:
        return self.tricks[self.trick_of[card]].winner

    def is_discarded(self, card: Card) -> bool:
        """Whether it falls on another suit, as a trump does too."""
        return card.suit is not self.tricks[self.trick_of[card]].cards[0].suit

    def is_a_winning_trump(self, card: Card) -> bool:
        return self.is_discarded(card) and card in self.winners

    def hides_the_led_suit(self, card: Card) -> bool:
        """For a card that does not follow suit: whether its seat has that suit face down."""
        number = self.trick_of[card]
        held = self.before[number].cards_of(self.holder(card))
        return bool(of_suit(held, self.tricks[number].cards[0].suit))

    def has_none(self, seat: str, suit: Suit) -> bool:
        """From the start of the line, face up or down."""
        return not of_suit(self.game.position.cards_of(seat), suit)

    def obstacles_of(self, number: int) -> list[Obstacle]:
        return [obstacle for obstacle in self.obstacles if obstacle.number == number]

    def in_the_way_of(self, numbers: Container[int]) -> set[Card]:
        """The cards of the obstacles of these tricks."""
        return {card for each in self.obstacles if each.number in numbers for card in each.cards}

    def obstacle_with(self, card: Card) -> Obstacle | None:
        return next((each for each in self.obstacles if card in each.cards), None)

    def clearing(self, obstacle: Obstacle, number: int) -> Phrase:
        """What the trick with this number does about the obstacle, and others like it."""
        if obstacle.cause is not Cause.SPOILS:
            card = self.plays[number][obstacle.seat]
            more = [each for each in obstacle.cards if self.trick_of[each] > number]
            return say(
                "{seat} plays {card}, to be out of {suit:all} and play {later} in trick {trick}",
                seat=obstacle.seat,
                card=say("{card} now and {more} later", card=card, more=more) if more else card,
                suit=card.suit,
                later=self.plays[obstacle.number][obstacle.seat],
                trick=obstacle.number,
            )
        return say("the trick gets {what}", what=self.spoilers_in(number, obstacle.number))

    def spoilers_in(self, number: int, later: int) -> Phrase:
        """The cards of one trick that would spoil a later one, as the object of "get"."""
        obstacles = [each for each in self.obstacles_of(later) if each.cause is Cause.SPOILS]
        cards = [c for c in self.tricks[number].cards if any(c in each.cards for each in obstacles)]
        return self.out_of_the_way(cards, later)

    def out_of_the_way(self, cards: Sequence[Card], number: int) -> Phrase:
        return say("{cards} out of the way of {aim}", cards=cards, aim=self.winner_for(number))

    def first_obstacle_in(self, number: int) -> Obstacle | None:
        """Of those that have a card in this trick."""
        return next(filter(None, map(self.obstacle_with, self.tricks[number].cards)), None)

    def keep_of(self, card: Card) -> Keep | None:
        return next((each for each in self.keeps if each.card is card), None)

    def has_a_stand_in(self, keep: Keep) -> bool:
        """Whether a spare card of the suit would win that trick as well as the winner does."""
        number = self.trick_of[keep.card]
        trick = self.tricks[number]
        best, hand = trick.winning_card, self.before[number].hands[trick.winner]
        return best not in self.to_take | self.to_win and any(
            best_of([spare if card is best else card for card in trick.cards]) is spare
            and (keep.role is not Role.STAYS_UNDER or self._frees(keep, spare))
            for spare in of_suit(hand, best.suit)
            if spare not in self.named and not self.keep_of(spare)
        )

    def _frees(self, keep: Keep, winner: Card) -> bool:
        """Whether the seat would have another card to play under that winner."""
        cards = of_suit(self.game.position.cards_of(keep.seat), keep.card.suit)
        free = [card for card in cards if not self._is_anothers_task(card, keep.number)]
        return any(card is not keep.card and winner.beats(card) for card in free)

    def purpose_of(self, keep: Keep) -> Phrase:
        aim = self.aim_of(keep.number)
        if keep.role is Role.COVERS:
            return say("to beat {cards}", cards=self._covered(keep.number))
        if keep.role is Role.ENTRY:
            return say("to get the lead and then lead {what}", what=self.lead_to(keep.number))
        trick = self.tricks[keep.number]
        if keep.role is Role.STAYS_UNDER and keep.card in self.leads:
            return say("to lead it to {seat}'s {best}", seat=trick.winner, best=trick.winning_card)
        if keep.role is Role.STAYS_UNDER:
            return say("to play under {card}", card=trick.winning_card)
        return say("to win {aim}", aim=aim)

    def _spoils(self, card: Card, number: int) -> bool:
        return card.beats(self.tricks[number].winning_card) or self._is_anothers_task(card, number)

    def _is_anothers_task(self, card: Card, number: int) -> bool:
        return card in self.to_take and self.taker(card) != self.tricks[number].winner

    def _could_win_over(self, cards: Sequence[Card], number: int) -> bool:
        """Whether the winner has a spare card that would take the trick with any of these in it."""
        trick = self.tricks[number]
        are_anothers = any(c in self.named and self.taker(c) != trick.winner for c in cards)
        if trick.winning_card in self.named or are_anothers:
            return False
        hand = of_suit(self.before[number].hands[trick.winner], trick.winning_card.suit)
        spares = set(hand) - self.named - self.winners
        return any(all(spare.beats(card) for card in cards) for spare in spares)

    def _obstacles(self, number: int) -> Iterator[Obstacle]:
        trick = self.tricks[number]
        led = trick.cards[0].suit
        for seat, card in self.plays[number].items():
            gone = of_suit(self.cards_to_come(seat, before=number), led)
            if card.suit is led or not gone:
                continue
            spoiling = tuple(other for other in gone if self._spoils(other, number))
            is_all_in_the_way = spoiling == gone and trick.winning_card in self.prizes(number)
            if seat == trick.winner:
                yield Obstacle(seat, gone, Cause.TO_PLAY_A_ROCKET, number)
            elif card in self.to_take and not is_all_in_the_way:
                yield Obstacle(seat, gone, Cause.TO_DISCARD, number)
            elif spoiling and not self._could_win_over(spoiling, number):
                yield Obstacle(seat, spoiling, Cause.SPOILS, number)

    def could_be_taken_by(self, number: int) -> list[str]:
        """The seats that have a legal card which would beat the trick's winner."""
        trick = self.tricks[number]
        best, led = trick.winning_card, trick.cards[0].suit
        return [
            seat
            for seat, hand in self.before[number].hands.items()
            if seat != trick.winner
            and any(card.beats(best) and may_follow_with(card, hand, led) for card in hand)
        ]

    def could_lead(self, seat: str, number: int) -> bool:
        """Whether the same cards would go to the same winner if this seat led its own."""
        plays, hands = self.plays[number], self.before[number].hands
        led = plays[seat]
        are_legal = all(may_follow_with(card, hands[s], led.suit) for s, card in plays.items())
        return are_legal and best_of([led, *plays.values()]) is self.tricks[number].winning_card

    def _keeps(self, number: int) -> Iterator[Keep]:
        trick = self.tricks[number]
        if trick.winning_card not in self.to_take | self.to_win:
            yield Keep(trick.winner, trick.winning_card, Role.WINS, number)
        if number - 1 in self.to_come and number - 1 not in self.counting:
            previous = self.tricks[number - 1]
            if not self.could_lead(previous.leader, number):
                yield Keep(trick.leader, previous.winning_card, Role.ENTRY, number)
        for seat, card in self.plays[number].items():
            if seat == trick.winner or card.suit is not trick.cards[0].suit or card in self.to_take:
                continue
            held = {*self.game.position.cards_of(seat), *self.cards_to_come(seat)}
            others = [other for other in of_suit(in_order(held), card.suit) if other is not card]
            if others and all(self._spoils(other, number) for other in others):
                yield Keep(seat, card, Role.STAYS_UNDER, number)
