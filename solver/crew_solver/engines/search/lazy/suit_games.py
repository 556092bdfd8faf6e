"""A relaxation: each colour as a game of its own, solved exactly and remembered.

In a colour's game any seat may lead, and a seat may discard whenever it likes. So if the colour's
goals cannot be met there, they cannot be met at the table. The game's cost is only a guide for the
move ordering.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import (
    ALL_RANKS,
    CARDS,
    COLOURS,
    COST_AT,
    FEWEST_ROUNDS_AT,
    FIRST_ROCKET,
    MOST_ROUNDS_AT,
    MOST_SEATS,
    NEVER,
    NIBBLE,
    NIBBLE_BITS,
    NONE,
    RANKS,
    ROCKETS,
    SUITS,
)
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.lazy.memory import Memory

BIT = bits.BIT
COUNT = bits.COUNT
HIGHEST = bits.HIGHEST
LOWEST = bits.LOWEST
SUIT = bits.SUIT
SUIT_OF = bits.SUIT_OF

ONE_ROUND = 1 << FEWEST_ROUNDS_AT | 1 << MOST_ROUNDS_AT
ONE_COST = 1 << COST_AT

EVEN_NIBBLES = 0x0F0F0F
"""Half of the six of which the least is best."""
BIT_ABOVE_EACH = 0x101010

ROUND_COST = 2
RUFF_COST = 2
TASK_DISCARD_COST = 3
DEAREST_DISCARD = 12


class SuitGames:
    def __init__(self, board: Bitboard, memory: Memory) -> None:
        self.board = board
        self.memory = memory
        self.start = 0
        """Where in the memory the game lies that is being solved."""
        self.layout = [0] * COLOURS
        """A colour's number, and the holder of each of its cards."""
        self.columns = [0] * COLOURS
        """A nibble for each rank that lies under a card of its own colour: that card's rank."""
        self.cover = [0] * CARDS
        """For such a card, its cover as a mask."""
        self.under_their_colour = 0
        self.may_be_face_down = 0
        """Those under another suit. A game cannot see them turn up, so they may stay hidden."""
        self.goal_cards = board.tasks | board.must_win | board.never_win
        self.discard_cost = [0] * (COLOURS * MOST_SEATS)
        self.relevant = [0] * COLOURS
        """Each colour with the rockets that might take a goal of it. The others cannot matter."""
        self.held = [0] * MOST_SEATS
        self._note_the_hands()
        self._note_the_columns()
        for suit in range(COLOURS):
            self.layout[suit] = self._layout(suit)

    def _layout(self, suit: int) -> int:
        layout = suit
        for seat in range(self.board.seats):
            layout = layout << RANKS | self.held[seat] >> RANKS * suit & ALL_RANKS
        return layout

    def _note_the_hands(self) -> None:
        board = self.board
        for seat in range(board.seats):
            self.held[seat] = board.cards_of(seat)
        for seat in range(board.seats):
            for suit in range(COLOURS):
                self.discard_cost[suit * MOST_SEATS + seat] = self._cost_of_a_discard(seat, suit)
        for card in range(FIRST_ROCKET):
            self.relevant[SUIT_OF[card]] |= BIT[card]
            if board.never_win & BIT[card]:
                self.relevant[SUIT_OF[card]] |= SUIT[ROCKETS]
            elif board.owner[card] != NONE:
                self.relevant[SUIT_OF[card]] |= self.held[board.owner[card]] & SUIT[ROCKETS]

    def _note_the_columns(self) -> None:
        for cover in range(FIRST_ROCKET):
            card = self.board.under[cover]
            if card != NONE and SUIT_OF[card] == SUIT_OF[cover]:
                self.cover[card] = BIT[cover]
                self.under_their_colour |= BIT[card]
                nibble = BIT[NIBBLE_BITS * (card % RANKS)]
                self.columns[SUIT_OF[card]] += nibble * (cover % RANKS + 1)

    def _cost_of_a_discard(self, seat: int, except_suit: int) -> int:
        cost = DEAREST_DISCARD
        for suit in range(SUITS):
            length = self.board.size_in(self.board.hand[seat], suit)
            rounds = self._most_rounds(self.board.left, suit, self.board.face_down)
            if suit != except_suit and length < rounds:
                cost = min(cost, ROUND_COST + length)
        return cost

    def is_lost(self, suit: int, left: int, face_down: int) -> bool:
        if not left & self.goal_cards & SUIT[suit]:
            return False
        return self.result(suit, left, face_down) >> COST_AT >= NEVER

    def result(self, suit: int, left: int, face_down: int) -> int:
        self.may_be_face_down = face_down & SUIT[suit] & ~self.under_their_colour
        return self._solve_with_its_rockets(suit, left & self.relevant[suit])

    def lost_result(self) -> int:
        return NEVER * ONE_COST

    def _most_rounds(self, left: int, suit: int, face_down: int) -> int:
        longest = 0
        for seat in range(self.board.seats):
            cards = self.held[seat] & left & ~face_down
            longest = max(longest, COUNT[(cards >> RANKS * suit) & ALL_RANKS])
        return longest + COUNT[((left & face_down) >> RANKS * suit) & ALL_RANKS]

    def _solve_with_its_rockets(self, suit: int, left: int) -> int:
        """Each set of rockets makes another game."""
        outer = self.start
        circumstances = self.columns[suit] << RANKS | self.may_be_face_down >> RANKS * suit
        circumstances = circumstances << NIBBLE_BITS | left >> FIRST_ROCKET
        self.start = self.memory.start_of(self.layout[suit], circumstances)
        result = self._solve(suit, left)
        self.start = outer
        return result

    def _solve(self, suit: int, left: int) -> int:
        """The result when these cards of the colour, and these rockets, are left."""
        board = self.board
        if not left & self.goal_cards & SUIT[suit]:
            return self._most_rounds(left, suit, self.may_be_face_down) << MOST_ROUNDS_AT
        at = self.start + (left >> RANKS * suit & ALL_RANKS)
        if self.memory.results[at]:
            return self.memory.results[at] - 1
        distinct = self._distinct(suit, left)
        result = self._best_round(suit, left, distinct, 0, 0)
        rest = distinct & ~board.must_win  # Or any of these is discarded.
        while rest:
            card = RANKS * suit + LOWEST[rest >> RANKS * suit]
            rest ^= BIT[card]
            seat = board.holders[card]
            if board.owner[card] != seat and not self._has_to_wait(card, left):
                cost = self.discard_cost[suit * MOST_SEATS + seat]
                if board.tasks & BIT[card]:
                    cost += TASK_DISCARD_COST
                step = cost * ONE_COST + BIT[NIBBLE_BITS * seat]
                result = self.best_of(result, self._solve(suit, left ^ BIT[card]), step)
        self.memory.results[at] = result + 1
        return result

    def _distinct(self, suit: int, left: int) -> int:
        """The colour's cards that are not covered, with only the lowest of each touching run."""
        board = self.board
        rest = left & SUIT[suit]
        distinct = rest
        holder_below = NONE
        while rest:
            card = RANKS * suit + LOWEST[rest >> RANKS * suit]
            rest ^= BIT[card]
            holder = board.holders[card]
            if self.cover[card] & left:
                distinct ^= BIT[card]
            if board.named & BIT[card] or holder == board.jarvis:
                holder = NONE
            elif holder == holder_below:
                distinct ^= BIT[card]
            holder_below = holder
        return distinct

    def _has_to_wait(self, card: int, left: int) -> bool:
        """Whether another seat has yet to win a card that comes before this one."""
        board = self.board
        rest = board.earlier[card] & left & ~board.open_tasks
        while rest and board.owner[card] != NONE:
            early = board.lowest(rest)
            rest ^= BIT[early]
            if board.owner[early] != board.owner[card]:
                return True
        return False

    def _best_round(self, suit: int, left: int, distinct: int, seat: int, cards: int) -> int:
        """The best result of playing one round, to which the seats before this played `cards`."""
        board = self.board
        if seat == board.seats:
            return self._after_round(suit, left, cards)
        result = NEVER * ONE_COST
        rest = self.held[seat] & distinct
        if not rest & ~self.may_be_face_down:
            result = self._best_round(suit, left, distinct, seat + 1, cards)
        while rest:
            card = RANKS * suit + LOWEST[rest >> RANKS * suit]
            rest ^= BIT[card]
            result = self.best_of(
                result, self._best_round(suit, left, distinct, seat + 1, cards | BIT[card]), 0
            )
        return result

    def _after_round(self, suit: int, left: int, cards: int) -> int:
        """The result if these cards make a round, won by the best of them or else by a rocket."""
        board = self.board
        result = NEVER * ONE_COST
        if not cards:
            return result
        best = RANKS * suit + HIGHEST[cards >> RANKS * suit]
        taker = NONE
        rest = cards & board.tasks
        while rest:
            card = RANKS * suit + LOWEST[rest >> RANKS * suit]
            rest ^= BIT[card]
            if board.earlier[card] & left & ~cards:
                return result
            if board.owner[card] != NONE:
                if taker != NONE and board.owner[card] != taker:
                    return result
                taker = board.owner[card]
        step = ROUND_COST * ONE_COST + ONE_ROUND
        if cards & board.must_win & ~BIT[best]:
            return result
        if not board.never_win & BIT[best] and (taker == NONE or taker == board.holders[best]):
            return self.best_of(result, self._solve(suit, left ^ cards), step)
        for seat in range(board.seats):
            rockets = self.held[seat] & left & SUIT[ROCKETS]
            can_ruff = rockets and not self.held[seat] & cards and not cards & board.must_win
            if can_ruff and (taker == NONE or taker == seat):
                rocket = BIT[board.lowest(rockets)]
                result = self.best_of(
                    result,
                    self._solve_with_its_rockets(suit, left ^ cards ^ rocket),
                    step + RUFF_COST * ONE_COST,
                )
        return result

    def best_of(self, result: int, other: int, step: int) -> int:
        """Field by field, the better of `result`, and of `other` with `step` added to it."""
        if other >> COST_AT >= NEVER:
            return result
        other += step
        if result >> COST_AT >= NEVER:
            return other
        best = min(result >> COST_AT, other >> COST_AT) << NIBBLE_BITS
        best |= max(result >> MOST_ROUNDS_AT & NIBBLE, other >> MOST_ROUNDS_AT & NIBBLE)
        even = self._least(result & EVEN_NIBBLES, other & EVEN_NIBBLES)
        odd = self._least(result >> NIBBLE_BITS & EVEN_NIBBLES, other >> NIBBLE_BITS & EVEN_NIBBLES)
        return best << MOST_ROUNDS_AT | odd << NIBBLE_BITS | even

    def _least(self, one: int, other: int) -> int:
        """Of numbers that have a nibble in each byte: the lesser nibble of each byte."""
        # The subtraction leaves the bit above a nibble only where `one` is not the lesser.
        from_other = (((one | BIT_ABOVE_EACH) - other & BIT_ABOVE_EACH) >> NIBBLE_BITS) * NIBBLE
        return other & from_other | one & ~from_other
