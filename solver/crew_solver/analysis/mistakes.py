"""What a losing card used up or allowed, and what a better card would have kept.

The first sentence states a fact of the game that was played. The second reads what the better card
is good for off a winning line, which the report shows below it.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product

from propcache import cached_property

from crew_solver.analysis.walkthrough.story import Cause, Story
from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, Card, of_suit
from crew_solver.game.game import Game
from crew_solver.game.trick import best_of, may_follow_with
from crew_solver.wording import Either, Phrase, say

Cost = tuple[Phrase, Phrase]


def cost_of(card: Card, better: Sequence[Card], story: Story) -> Cost:
    """`story` is that of a win from the position before the card."""
    return next(_Mistake(card, better, story).costs())


class _Mistake:
    def __init__(self, card: Card, better: Sequence[Card], story: Story) -> None:
        self.card, self.better, self.story = card, better, story
        self.position = story.game.position
        self.seat = self.position.turn
        self.instead = story.cards[len(story.game.played)]
        self.number = story.to_come[0]
        self.trick = story.tricks[self.number]

    def costs(self) -> Iterator[Cost]:
        """The most telling first."""
        yield from self._the_card_itself()
        if self.story.to_take & set(self.position.table):
            yield from self._who_wins_the_trick()
        if self._is_needed_elsewhere():
            what = say(
                "That spent {card}, which the mission needs in another trick.", card=self.card
            )
            yield what, self._kept()
        yield from self._a_task_missed()
        yield from self._a_trick_forced_on_a_seat()
        is_about_the_card = self.position.table or self.instead.suit is self.card.suit
        if is_about_the_card and self._loses_this_trick():
            yield from self._who_wins_the_trick()
            yield self._no_way_to_finish(), self._with_the_better_card()
        others_of_its_suit = set(of_suit(self.position.legal_cards(), self.card.suit)) - {self.card}
        if (
            self.story.keep_of(self.card)
            and others_of_its_suit
            and others_of_its_suit <= set(self.better)
        ):
            yield self._used_up(), self._kept()
        if is_about_the_card:
            yield from self._who_wins_the_trick()
        else:
            yield self._the_suit_led()
        if self._passes_up_a_task():
            yield self._a_chance_passed_up(), self._with_the_better_card()
        if all(self.story.obstacle_with(card) for card in self.better):
            yield from self._what_was_left()
        if self.story.keep_of(self.card):
            yield self._used_up(), self._kept()
        yield from self._what_was_left()
        yield self._used_up(), self._kept()

    def _is_needed_elsewhere(self) -> bool:
        """Of several cards that may do the winning, only those count that do it in the line."""
        story = self.story
        return self.card in story.to_take | story.to_lose | (story.to_win & story.winners)

    def _the_card_itself(self) -> Iterator[Cost]:
        story, card = self.story, self.card
        for goal in story.goals:
            if (
                isinstance(goal, goals.Take)
                and goal.card is card
                and goal.seat not in (None, *self._possible_winners)
            ):
                what = say(
                    "That put {card} into a trick that {seat} could not win.",
                    card=card,
                    seat=goal.seat,
                )
                yield what, self._kept()
        in_the_trick = {*self.position.trick_of, *self.position.table}
        for goal in story.goals:
            if (
                isinstance(goal, goals.NoLater)
                and goal.late is card
                and goal.early not in in_the_trick
            ):
                what = say(
                    "That played {card} while {early} was still to come.",
                    card=card,
                    early=goal.early,
                )
                yield what, self._kept()
        best = self.trick.winning_card
        overtaking = [each for each in (card, *self.better) if each.beats(best)]
        if best in story.to_win and best in self.position.table and overtaking == [card]:
            what = say("That beat {card}, which had to win its trick.", card=best)
            yield what, self._with_the_better_card()
        if card in story.to_lose and self._bound_to_win == self.seat:
            yield say("Nobody could beat {card}, which may not win.", card=card), self._kept()

    def _endings_of_the_trick(self) -> Iterator[tuple[Card, ...]]:
        """Each way in which the whole trick can go after the losing card."""
        table = [*self.position.table, self.card]
        seats = self.position.from_seat(self.position.leader)
        choices = [[card] for card in table]
        for seat in seats[len(table) :]:
            hand = self.position.hands[seat]
            choices.append([card for card in hand if may_follow_with(card, hand, table[0].suit)])
        return product(*choices)

    @cached_property
    def _possible_winners(self) -> list[str]:
        """The seats that can still win the trick after the losing card."""
        seats = self.position.from_seat(self.position.leader)
        return list({seats[cards.index(best_of(cards))] for cards in self._endings_of_the_trick()})

    @property
    def _bound_to_win(self) -> str | None:
        return self._possible_winners[0] if len(self._possible_winners) == 1 else None

    def _loses_this_trick(self) -> bool:
        """Whether the mission is lost when it ends, whatever the others play."""
        game, played = self.story.game, len(self.position.table)
        if self.position.draw_ahead:
            return False  # Stated draws rule out some ways to play the trick.
        games = (reduce(Game.play, cards[played:], game) for cards in self._endings_of_the_trick())
        return all(each.ending and not each.ending.won for each in games)

    def _no_way_to_finish(self) -> Phrase:
        return say("After {card}, that trick could only end in a loss.", card=self.card)

    def _a_trick_forced_on_a_seat(self) -> Iterator[Cost]:
        seat = self._bound_to_win
        if seat and seat not in (self.seat, self.trick.winner) and self.story.avoids_tricks(seat):
            what = say("After {card}, {seat} was stuck with that trick.", card=self.card, seat=seat)
            yield what, self._with_the_better_card()

    def _a_task_missed(self) -> Iterator[Cost]:
        if list(self.better) == [self.instead] and self._passes_up_a_task():
            what = say("That held back {card}, which had to go in this trick.", card=self.instead)
            yield what, self._with_the_better_card()

    def _passes_up_a_task(self) -> bool:
        """The better card is one that the trick of the line is about."""
        return self.instead in self.story.prizes(self.number)

    def _a_chance_passed_up(self) -> Phrase:
        return say(
            "That passed up the chance to win {aim} in this trick.",
            aim=self.story.aim_of(self.number),
        )

    def _who_wins_the_trick(self) -> Iterator[Cost]:
        winner = self.trick.winner
        rivals = [
            card for card in self.trick.cards if card.suit in (self.trick.cards[0].suit, ROCKET)
        ]
        best = best_of(
            self.position.table or [c for c in rivals if c is not self.instead] or rivals
        )
        comparable = self.better if self.position.table else of_suit(self.better, self.card.suit)
        all_better_overtake = all(card.beats(best) for card in comparable)
        if winner == self.seat and not self.card.beats(best) and all_better_overtake:
            yield self._too_low(best), self._with_the_better_card()
        wins = self.trick.winning_card
        all_better_stay_under = not any(card.beats(wins) for card in comparable)
        if winner != self.seat and self.card.beats(wins) and all_better_stay_under:
            what = say(
                "{card} was too high for {seat} to win the trick with {best}.",
                card=self.card,
                seat=winner,
                best=wins,
            )
            yield what, self._with_the_better_card()

    def _too_low(self, best: Card) -> Phrase:
        if self.position.table:
            return say(
                "{card} let the trick go: it does not beat {best}.", card=self.card, best=best
            )
        return say(
            "{card} was too low a lead: {seat} can beat it with {best}.",
            card=self.card,
            seat=self.story.holder(best),
            best=best,
        )

    def _the_suit_led(self) -> Cost:
        story, suit = self.story, self.card.suit
        vital = story.to_take | story.to_win | story.to_lose | {keep.card for keep in story.keeps}
        drawn = [
            self._only_card(seat, cards[0])
            for seat, hand in self.position.hands.items()
            for cards in [of_suit(hand, suit)]
            if seat != self.seat and len(cards) == 1 and cards[0] in vital
        ]
        later = [n for n in story.counting if story.tricks[n].cards[0].suit is suit]
        if drawn:
            what = say("The {suit} lead drew out {cards:list}.", suit=suit, cards=drawn)
        elif self._bound_to_win == self.seat and self.trick.winner != self.seat:
            what = say(
                "Nobody could beat {card}, so {seat} was stuck with that trick.",
                card=self.card,
                seat=self.seat,
            )
        elif self._loses_this_trick():
            what = self._no_way_to_finish()
        elif self._any_other_lead_wins():
            return self._used_up(), self._kept()
        elif self.story.prizes(self.number):
            what = self._a_chance_passed_up()
        elif later:
            what = say(
                "That used up a {suit} trick, and the suit was needed later, for {aim}.",
                suit=suit,
                aim=story.aim_of(later[0]),
            )
        elif self.seat in self._possible_winners and story.keep_of(self.card):
            return self._used_up(), self._kept()
        elif self.seat in self._possible_winners:
            what = say(
                "The {suit} lead used up a trick that was needed for another suit.", suit=suit
            )
        else:
            what = say(
                "The {suit} lead used up {seat}'s turn to lead, which was needed for another suit.",
                suit=suit,
                seat=self.seat,
            )
        return what, self._with_the_better_card()

    def _any_other_lead_wins(self) -> bool:
        """Of several suits. Then the loss is that of the card, and not that of the lead."""
        others = set(self.position.legal_cards()) - {self.card}
        return others <= set(self.better) and len({card.suit for card in others}) > 1

    def _only_card(self, seat: str, card: Card) -> Phrase:
        if len(of_suit(self.position.cards_of(seat), card.suit)) > 1:
            return say(
                "{seat}'s only face-up {suit} card, {card}", seat=seat, suit=card.suit, card=card
            )
        return say("{seat}'s only {suit} card, {card}", seat=seat, suit=card.suit, card=card)

    def _what_was_left(self) -> Iterator[Cost]:
        obstacle = self.story.obstacle_with(self.instead)
        if not obstacle or self.card in obstacle.cards:
            return
        what = say(
            "{card} used up a chance for {seat} to get rid of {cards}.",
            card=self.card,
            seat=self.seat,
            cards=Either(obstacle.cards),
        )
        if obstacle.cause is Cause.SPOILS:
            need = say(
                "{seat} has to be rid of {cards} before {aim}",
                seat=self.seat,
                cards=obstacle.cards,
                aim=self.story.aim_of(obstacle.number),
            )
        else:
            need = say(
                "{seat} has to be out of {suit:all} to play {card} in trick {trick}",
                seat=self.seat,
                suit=self.instead.suit,
                card=self.story.plays[obstacle.number][self.seat],
                trick=obstacle.number,
            )
        yield (
            what,
            say(
                "{card} would have taken that chance: in the winning line below, {need}.",
                card=self.instead,
                need=need,
            ),
        )

    def _used_up(self) -> Phrase:
        if len(of_suit(self.position.hands[self.seat], self.card.suit)) == 1:
            return say(
                "That used up {seat}'s last {suit} card.", seat=self.seat, suit=self.card.suit
            )
        return say(
            "That used up {card}, where {seat} could have spent {other}.",
            card=self.card,
            seat=self.seat,
            other=self.instead,
        )

    def _kept(self) -> Phrase:
        story, card = self.story, self.card
        number = story.trick_of.get(card)
        if not number and not self._is_needed_elsewhere():
            return self._with_the_better_card()
        if not number:
            return say(
                "By playing {better}, {seat} would have kept {card}, which the winning line "
                "below never has to play.",
                seat=self.seat,
                card=card,
                better=self.instead,
            )
        trick = story.tricks[number]
        if keep := story.keep_of(card):
            purpose = story.purpose_of(keep)
        elif card in story.prizes(number):
            purpose = say(
                "to play under {seat}'s {best}", seat=trick.winner, best=trick.winning_card
            )
            if card is trick.winning_card:
                purpose = say("to win a trick with it")
        elif card is trick.winning_card:
            purpose = say("to win the lead")
        elif card is trick.cards[0]:
            purpose = say("to pass the lead to {seat}", seat=trick.winner)
        elif card.suit is trick.cards[0].suit:
            purpose = say("to play under {card}", card=trick.winning_card)
        else:
            purpose = say("as a discard")
        return say(
            "By playing {better}, {seat} would have kept {card} {purpose}, as in trick {trick} of "
            "the winning line below.",
            seat=self.seat,
            card=card,
            better=self.instead,
            purpose=purpose,
            trick=number,
        )

    def _with_the_better_card(self) -> Phrase:
        story, number, winner = self.story, self.number, self.trick.winner
        obstacle = story.first_obstacle_in(number)
        if story.prizes(number) and story.to_take.isdisjoint(self.trick.cards):
            gain = say("{card} wins the trick", card=self.trick.winning_card)
        elif number in story.counting:
            gain = say("{seat} wins {aim}", seat=winner, aim=story.aim_of(number))
        elif obstacle and not self.position.table and self.instead.suit is not self.card.suit:
            gain = story.clearing(obstacle, number)
        elif number + 1 in story.tricks:
            gain = say(
                "{seat} wins the trick and can lead {suit:all} next",
                seat=winner,
                suit=story.tricks[number + 1].cards[0].suit,
            )
        else:
            gain = say("{seat} wins the trick", seat=winner)
        return say(
            "With {card}, as in the winning line below, {gain}.", card=self.instead, gain=gain
        )
