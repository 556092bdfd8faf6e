"""The tricks that can be played in a position without breaking a goal at once.

A *plan* is a led suit and a winning card. Given a plan, each other seat picks one of its losing
cards on its own, so the tricks of a plan are all the combinations of those.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import CARDS, DEPTHS, MOST_SEATS, NONE, RANKS, ROCKETS
from crew_solver.engines.search.board import Bitboard

BEATS = bits.BEATS
BIT = bits.BIT
HIGHEST = bits.HIGHEST
SUIT = bits.SUIT
SUIT_OF = bits.SUIT_OF


class Moves:
    def __init__(self, board: Bitboard) -> None:
        self.board = board
        # For each depth and seat:
        self.playable = [0] * (DEPTHS * MOST_SEATS)
        """The cards that the seat may play to this trick, if they follow suit."""
        self.collectable = [0] * (DEPTHS * MOST_SEATS)
        """The cards that may be in this trick if the seat wins it."""

    def prepare(self, is_lazy: bool) -> None:
        """Call once in each position, first. The lazy search merges plain cards by itself."""
        board = self.board
        held_back = self._held_back()
        for seat in range(board.seats):
            at = board.depth * MOST_SEATS + seat
            if board.depth == 0 and board.forced[seat]:
                self.playable[at] = board.forced[seat] & ~held_back
            elif is_lazy:
                self.playable[at] = self._without_equals(seat, SUIT[ROCKETS]) & ~held_back
            else:
                self.playable[at] = self._without_equals(seat, board.left) & ~held_back
            self.collectable[at] = ~self._with_later_tasks(board.tasks_banned_for(seat))

    def playable_by(self, seat: int) -> int:
        return self.playable[self.board.depth * MOST_SEATS + seat]

    def collectable_by(self, seat: int) -> int:
        return self.collectable[self.board.depth * MOST_SEATS + seat]

    def may_win_this_trick(self, seat: int) -> bool:
        board = self.board
        if not board.may_win[board.tricks_done()] >> seat & 1:
            return False
        if board.tricks_won(seat) == board.quota[seat]:
            return False
        if board.balance:
            for other in range(board.seats):
                if board.tricks_won(other) < board.tricks_won(seat):
                    return False
        return True

    def winning_cards(self, seat: int, suit: int) -> int:
        """The cards with which a seat may try to win, if this suit is led."""
        board = self.board
        first = board.depth * MOST_SEATS
        if not self.playable[first + board.leader] & SUIT[suit]:
            return 0
        cards = self._following(seat, suit) & self.collectable[first + seat] & ~board.never_win
        if board.no_rocket >> seat & 1:
            cards &= ~SUIT[ROCKETS]
        return cards & (SUIT[suit] | SUIT[ROCKETS])

    def losing_cards(self, seat: int, suit: int, best: int, winner: int) -> int:
        """What a seat may play if this suit is led, and `winner` is to win with `best`."""
        collectable = self.collectable[self.board.depth * MOST_SEATS + winner]
        return self._following(seat, suit) & collectable & ~BEATS[best] & ~self.board.must_win

    def _following(self, seat: int, suit: int) -> int:
        cards = self.playable[self.board.depth * MOST_SEATS + seat]
        return cards & SUIT[suit] if self.board.hand[seat] & SUIT[suit] else cards

    def _without_equals(self, seat: int, among: int) -> int:
        """The hand with only the lowest of each run of touching cards that no goal names."""
        board = self.board
        hand = board.hand[seat]
        if seat == board.jarvis:
            return hand
        unnamed = hand & among & ~board.named
        rest = unnamed
        while rest:
            card = board.lowest(rest)
            rest ^= BIT[card]
            first_of_suit = RANKS * SUIT_OF[card]
            ranks_below = (board.left & (BIT[card] - 1)) >> first_of_suit
            if ranks_below and unnamed & BIT[first_of_suit + HIGHEST[ranks_below]]:
                hand ^= BIT[card]
        return hand

    def _held_back(self) -> int:
        """The cards that nobody may play to this trick."""
        board = self.board
        cards = board.last_only if board.tricks_left() > 1 else 0
        if not board.draw_ahead():
            return cards
        for seat in range(board.seats):
            cards |= BIT[board.drawn[seat]]
        if board.jarvis != NONE and board.face_down & BIT[board.drawn[board.jarvis]]:
            # JARVIS has to play the cover of the card that it is to lose.
            for card in range(CARDS):
                if board.under[card] != board.drawn[board.jarvis]:
                    cards |= board.hand[board.jarvis] & BIT[card]
        return cards

    def _with_later_tasks(self, banned: int) -> int:
        """These cards, and each task that waits for a card which cannot be in the same trick.

        That is a card which is banned, or which is in the same hand as the task.
        """
        board = self.board
        rest = board.ordered & board.left
        while rest:
            card = board.lowest(rest)
            rest ^= BIT[card]
            if board.earlier[card] & board.left & (banned | board.cards_of(board.holders[card])):
                banned |= BIT[card]
        return banned
