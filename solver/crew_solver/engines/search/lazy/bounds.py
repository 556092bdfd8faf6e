"""Bounds that prove a position of the lazy search lost. Each has to hold in every line."""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import (
    COLOURS,
    COST_AT,
    FEWEST_ROUNDS_AT,
    FIRST_ROCKET,
    MOST_ROUNDS_AT,
    MOST_SEATS,
    NEVER,
    NIBBLE,
    NIBBLE_BITS,
    REMEMBERED_WINS,
    STATE,
    STATE_BITS,
)
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.lazy.colours import Colours

BIT = bits.BIT
COUNT = bits.COUNT
SUIT = bits.SUIT

LOWEST_OF_EACH_NIBBLE = 0x11111


class Bounds:
    """It keeps what it finds of a position that is not lost, for the move ordering to use."""

    def __init__(self, board: Bitboard, colours: Colours) -> None:
        self.board = board
        self.colours = colours
        self.spare = [0] * MOST_SEATS
        """How many cards each seat has left over at the end."""
        for seat in range(board.seats):
            self.spare[seat] = self.board.size(self.board.cards_of(seat)) - self.board.tricks_left()

        # The latest results of `_wins_for_tasks`, each with the tasks that were left.
        self.wins = [0] * REMEMBERED_WINS
        self.wins_are_for = [0] * REMEMBERED_WINS

        # For each colour: the result of its own game, and how many cards each seat has.
        self.result = [0] * COLOURS
        self.lengths = [0] * COLOURS
        self.useful_credits = 0
        """How many of the seats' credits pay for discards that they need."""
        self.shortfall = 0
        """The most discards that any one seat still has to earn."""

    def cards_left(self, seat: int) -> int:
        return self.board.tricks_left() + self.spare[seat]

    def lengths_in(self, states: int) -> int:
        """How many colour cards each seat has not yet played or shed, a nibble for each."""
        lengths = 0
        for suit in range(COLOURS):
            lengths += self.colours.lengths[states >> STATE_BITS * suit & STATE]
        return lengths

    def credit_of(self, seat: int, lengths: int) -> int:
        rockets = COUNT[self.board.cards_of(seat) >> FIRST_ROCKET]
        return (lengths >> NIBBLE_BITS * seat & NIBBLE) + rockets - self.cards_left(seat)

    def is_lost(self, states: int) -> bool:
        """For a position between two tricks that is not yet won. False proves nothing."""
        board = self.board
        tricks = board.win_by - board.tricks_done()
        if tricks <= 0:
            return True
        total = 0
        lengths = 0
        for suit in range(COLOURS):
            state = states >> STATE_BITS * suit & STATE
            self.result[suit] = self.colours.result(state)
            if self.result[suit] >> COST_AT >= NEVER:
                return True
            self.lengths[suit] = self.colours.lengths[state]
            lengths += self.lengths[suit]
            total += self.result[suit]
        tricks_needed = self._fewest_tricks()
        if board.open_tasks:
            tricks_needed = max(tricks_needed, board.tricks_for_open_tasks())
        if max(tricks_needed, total >> FEWEST_ROUNDS_AT & NIBBLE) > tricks:
            return True
        self.shortfall = 0
        self.useful_credits = 0
        for seat in range(board.seats):
            credit = self.credit_of(seat, lengths)
            needed = total >> NIBBLE_BITS * seat & NIBBLE
            self.useful_credits += min(credit, needed)
            self.shortfall = max(self.shortfall, needed - credit)
            if needed > credit + tricks + self.spare[seat]:
                return True
            if needed > credit and seat != board.jarvis and not self._gets_discards(seat, credit):
                return True
        return False

    def _fewest_tricks(self) -> int:
        """Those that the seats have to win: for their tasks, and as entries."""
        board = self.board
        cards = (board.tasks | board.must_win) & board.left
        at = cards % REMEMBERED_WINS
        if self.wins_are_for[at] != cards:
            self.wins_are_for[at] = cards
            self.wins[at] = self._wins_for_tasks()
        wins = self.wins[at]
        total = wins >> NIBBLE_BITS * MOST_SEATS
        if not self._has_a_colour_in_one_hand():
            return total
        for seat in range(board.seats):
            has_to_lead = self._tasks_of(seat) & self._colours_of_no_other(seat)
            if has_to_lead and seat != board.leader:
                total += max(0, board.size(has_to_lead) + 1 - (wins >> NIBBLE_BITS * seat & NIBBLE))
        return total

    def _wins_for_tasks(self) -> int:
        """A nibble for each seat, and above those the sum. Tasks in one hand take a trick each."""
        board = self.board
        packed = 0
        for seat in range(board.seats):
            wins = 0
            for holder in range(board.seats):
                wins = max(wins, board.size(self._tasks_of(seat) & self.colours.held[holder]))
            packed += wins * (BIT[NIBBLE_BITS * seat] + BIT[NIBBLE_BITS * MOST_SEATS])
        return packed

    def _tasks_of(self, seat: int) -> int:
        board = self.board
        return (board.tasks_of[seat] | board.must_win & self.colours.held[seat]) & board.left

    def _has_a_colour_in_one_hand(self) -> bool:
        for suit in range(COLOURS):
            lengths = self.lengths[suit]
            holders = (lengths | lengths >> 1 | lengths >> 2 | lengths >> 3) & LOWEST_OF_EACH_NIBBLE
            if not holders & (holders - 1):
                return True
        return False

    def _colours_of_no_other(self, seat: int) -> int:
        cards = 0
        for suit in range(COLOURS):
            if not self.lengths[suit] & ~(NIBBLE * BIT[NIBBLE_BITS * seat]):
                cards |= SUIT[suit]
        return cards

    def _gets_discards(self, seat: int, credit: int) -> bool:
        """Whether it can earn the discards that the colours' own games need of it."""
        board = self.board
        rocket_rounds = 0
        for other in range(board.seats):
            rocket_rounds = max(rocket_rounds, COUNT[board.hand[other] >> FIRST_ROCKET])
        rocket_rounds += COUNT[board.face_down >> FIRST_ROCKET]
        chances = credit + rocket_rounds - COUNT[board.hand[seat] >> FIRST_ROCKET]
        if board.never_win & board.hand[seat]:  # Being left over is as good as a discard.
            chances += self.spare[seat]
        balance = chances
        least_regained = NEVER
        greatest_need = 0
        for suit in range(COLOURS):
            length = self.lengths[suit] >> NIBBLE_BITS * seat & NIBBLE
            beyond = (self.result[suit] >> MOST_ROUNDS_AT & NIBBLE) - length
            need = self.result[suit] >> NIBBLE_BITS * seat & NIBBLE
            chances += max(0, beyond)
            balance += max(beyond, -need)
            if need:
                # A colour's own rounds give discards only after the seat has run out of it.
                least_regained = min(least_regained, max(0, beyond + need))
                greatest_need = max(greatest_need, need + max(0, beyond))
        return greatest_need <= chances and least_regained <= balance
