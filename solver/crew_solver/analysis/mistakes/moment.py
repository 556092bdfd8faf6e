"""The position in which a losing card was played, beside a line that wins from there."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product

from propcache import cached_property

from crew_solver.analysis.walkthrough.story import Story
from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.game.trick import best_of, may_follow_with


class Moment:
    def __init__(
        self, card: Card, better: Sequence[Card], unknown: Sequence[Card], story: Story
    ) -> None:
        self.card, self.better, self.story = card, better, story
        self.position = story.game.position
        self.seat = self.position.turn
        self.instead = story.cards[len(story.game.played)]
        self.number = story.to_come[0]
        self.trick = story.tricks[self.number]
        self.has_one_way = len(better) == 1 and not unknown
        """Every card but `instead` is proved to lose."""

    def is_needed_elsewhere(self) -> bool:
        """Of several cards that may do the winning, only those count that do it in the line."""
        story = self.story
        return self.card in story.to_take | story.to_lose | (story.to_win & story.winners)

    def passes_up_a_task(self) -> bool:
        """The better card is one that the trick of the line is about."""
        return self.instead in self.story.prizes(self.number)

    @cached_property
    def possible_winners(self) -> list[str]:
        """The seats that can still win the trick after the losing card."""
        seats = self.position.from_seat(self.position.leader)
        return list({seats[cards.index(best_of(cards))] for cards in self._endings_of_the_trick()})

    @property
    def bound_to_win(self) -> str | None:
        return self.possible_winners[0] if len(self.possible_winners) == 1 else None

    @property
    def wrong_winner(self) -> str | None:
        """Another seat that is bound to win the trick, and does not win it in the line."""
        return None if self.bound_to_win in (self.seat, self.trick.winner) else self.bound_to_win

    @property
    def is_stuck_with_the_trick(self) -> bool:
        """The seat is bound to win it with the losing card, and does not win it in the line."""
        return self.bound_to_win == self.seat != self.trick.winner

    def loses_this_trick(self) -> bool:
        """Whether the mission is lost when it ends, whatever the others play."""
        return not self.position.draw_ahead and not self.sequels

    @cached_property
    def sequels(self) -> list[Game]:
        """The game after each way to finish the trick in which the mission is not lost yet.

        There are none before the draw of mission 12, which rules out some ways to play the trick.
        """
        if self.position.draw_ahead:
            return []
        game, played = self.story.game, len(self.position.table)
        games = (reduce(Game.play, cards[played:], game) for cards in self._endings_of_the_trick())
        return [each for each in games if not each.ending]

    def _endings_of_the_trick(self) -> Iterator[tuple[Card, ...]]:
        """Each way in which the whole trick can go after the losing card."""
        table = [*self.position.table, self.card]
        seats = self.position.from_seat(self.position.leader)
        choices = [[card] for card in table]
        for seat in seats[len(table) :]:
            hand = self.position.hands[seat]
            choices.append([card for card in hand if may_follow_with(card, hand, table[0].suit)])
        return product(*choices)
