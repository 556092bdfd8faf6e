"""A relaxation: each colour as a game of its own, solved exactly and remembered.

In a colour's game any seat may lead, and a seat may discard whenever it likes. So if the colour's
goals cannot be met there, they cannot be met at the table. The game's cost is only a guide for the
move ordering.
"""

from array import array

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import (
    ALL_RANKS,
    CARDS,
    COLOURS,
    FIRST_ROCKET,
    MOST_SEATS,
    NEVER,
    NONE,
    RANKS,
    ROCKETS,
    SUITS,
)
from crew_solver.engines.search.board import Bitboard

BIT = bits.BIT
COUNT = bits.COUNT
HIGHEST = bits.HIGHEST
LOWEST = bits.LOWEST
SUIT = bits.SUIT
SUIT_OF = bits.SUIT_OF

# A result is one integer. From its low end: a field for the fewest discards that each seat needs,
# one for the most rounds, and then the least cost. Each of these may come from a different line.
FIELD_BITS = 4
FIELD = (1 << FIELD_BITS) - 1
ROUNDS_AT = FIELD_BITS * MOST_SEATS
COST_AT = ROUNDS_AT + FIELD_BITS

SETS_OF_ROCKETS = 16

ROUND_COST = 2
RUFF_COST = 2
TASK_DISCARD_COST = 3
DEAREST_DISCARD = 12


class SuitGames:
    def __init__(self, board: Bitboard) -> None:
        self.board = board
        self.known = array("q", [0]) * (COLOURS * SETS_OF_ROCKETS << RANKS)
        """By colour, rockets left and ranks left: the result plus 1, or 0 if it is not known."""
        self.goal_cards = board.tasks | board.must_win | board.never_win
        self.may_be_face_down = board.face_down
        """These games do not follow when a card is turned up, so it may always be out of reach."""
        self.discard_cost = [0] * (COLOURS * MOST_SEATS)
        self.relevant = [0] * COLOURS
        """Each colour with the rockets that might take a goal of it. The others cannot matter."""
        self.held = [0] * MOST_SEATS
        self.holder = [0] * CARDS
        self._note_the_holders()

    def _note_the_holders(self) -> None:
        """As they are once any draw is over. These games are not consulted before that."""
        board = self.board
        for seat in range(board.seats):
            self.held[seat] = board.cards_of(seat)
            if board.draw_ahead():
                self.held[seat] ^= BIT[board.drawn[seat]]
                self.held[seat] ^= BIT[board.drawn[(seat + board.seats - 1) % board.seats]]
            for card in range(CARDS):
                if self.held[seat] & BIT[card]:
                    self.holder[card] = seat
        for seat in range(board.seats):
            for suit in range(COLOURS):
                self.discard_cost[suit * MOST_SEATS + seat] = self._cost_of_a_discard(seat, suit)
        for card in range(FIRST_ROCKET):
            self.relevant[SUIT_OF[card]] |= BIT[card]
            if board.never_win & BIT[card]:
                self.relevant[SUIT_OF[card]] |= SUIT[ROCKETS]
            elif board.owner[card] != NONE:
                self.relevant[SUIT_OF[card]] |= self.held[board.owner[card]] & SUIT[ROCKETS]

    def _cost_of_a_discard(self, seat: int, except_suit: int) -> int:
        cost = DEAREST_DISCARD
        for suit in range(SUITS):
            length = self.board.size_in(self.board.hand[seat], suit)
            if suit != except_suit and length < self._most_rounds(self.board.left, suit):
                cost = min(cost, ROUND_COST + length)
        return cost

    def cost(self, suit: int, left: int) -> int:
        """How far a colour is from its goals when these cards are left; NEVER if it is lost."""
        if not left & self.goal_cards & SUIT[suit]:
            return 0
        return self._solve(suit, left & self.relevant[suit]) >> COST_AT

    def is_lost(self) -> bool:
        """Some colour's game is lost, or needs more discards than a seat can ever make."""
        board = self.board
        for suit in range(COLOURS):
            if self.cost(suit, board.left) >= NEVER:
                return True
        for suit in range(COLOURS):
            if board.left & self.goal_cards & SUIT[suit]:
                result = self._solve(suit, board.left & self.relevant[suit])
                for seat in range(board.seats):
                    needed = result >> FIELD_BITS * seat & FIELD
                    if needed and seat != board.jarvis and needed > self._most_discards(seat, suit):
                        return True
        return False

    def _most_discards(self, seat: int, except_suit: int) -> int:
        board = self.board
        chances = 0
        if board.never_win & board.hand[seat]:  # Being left over is as good as a discard.
            chances = board.size(board.hand[seat]) - board.tricks_left()
        for suit in range(SUITS):
            if suit != except_suit:
                rounds = self._most_rounds(board.left, suit)
                if board.left & self.goal_cards & SUIT[suit] and suit != ROCKETS:
                    rounds = (
                        self._solve(suit, board.left & self.relevant[suit]) >> ROUNDS_AT & FIELD
                    )
                chances += max(0, rounds - board.size_in(board.hand[seat], suit))
        return chances

    def _most_rounds(self, left: int, suit: int) -> int:
        longest = 0
        for seat in range(self.board.seats):
            cards = self.held[seat] & left & ~self.may_be_face_down
            longest = max(longest, COUNT[(cards >> RANKS * suit) & ALL_RANKS])
        return longest + COUNT[((left & self.may_be_face_down) >> RANKS * suit) & ALL_RANKS]

    def _solve(self, suit: int, left: int) -> int:
        """The result when these cards of the colour, and these rockets, are left."""
        board = self.board
        rockets = left >> FIRST_ROCKET
        at = (suit * SETS_OF_ROCKETS + rockets) << RANKS | left >> RANKS * suit & ALL_RANKS
        if self.known[at]:
            return self.known[at] - 1
        if not left & self.goal_cards & SUIT[suit]:
            self.known[at] = (self._most_rounds(left, suit) << ROUNDS_AT) + 1
            return self.known[at] - 1
        result = self._best_round(suit, left, 0, 0)
        rest = left & SUIT[suit] & ~board.must_win  # Or any of these is discarded.
        while rest:
            card = RANKS * suit + LOWEST[rest >> RANKS * suit]
            rest ^= BIT[card]
            seat = self.holder[card]
            if board.owner[card] != seat and not self._has_to_wait(card, left):
                cost = self.discard_cost[suit * MOST_SEATS + seat]
                if board.tasks & BIT[card]:
                    cost += TASK_DISCARD_COST
                step = cost * BIT[COST_AT] + BIT[FIELD_BITS * seat]
                result = self._best_of(result, self._solve(suit, left ^ BIT[card]), step)
        self.known[at] = result + 1
        return result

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

    def _best_round(self, suit: int, left: int, seat: int, cards: int) -> int:
        """The best result of playing one round, to which the seats before this played `cards`."""
        board = self.board
        if seat == board.seats:
            return self._after_round(suit, left, cards)
        result = NEVER * BIT[COST_AT]
        rest = self.held[seat] & left & SUIT[suit]
        if not rest & ~self.may_be_face_down:
            result = self._best_round(suit, left, seat + 1, cards)
        while rest:
            card = RANKS * suit + LOWEST[rest >> RANKS * suit]
            rest ^= BIT[card]
            result = self._best_of(
                result, self._best_round(suit, left, seat + 1, cards | BIT[card]), 0
            )
        return result

    def _after_round(self, suit: int, left: int, cards: int) -> int:
        """The result if these cards make a round, won by the best of them or else by a rocket."""
        board = self.board
        result = NEVER * BIT[COST_AT]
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
        step = ROUND_COST * BIT[COST_AT] + BIT[ROUNDS_AT]
        if cards & board.must_win & ~BIT[best]:
            return result
        if not board.never_win & BIT[best] and (taker == NONE or taker == self.holder[best]):
            return self._best_of(result, self._solve(suit, left ^ cards), step)
        for seat in range(board.seats):
            rockets = self.held[seat] & left & SUIT[ROCKETS]
            can_ruff = rockets and not self.held[seat] & cards and not cards & board.must_win
            if can_ruff and (taker == NONE or taker == seat):
                rocket = BIT[board.lowest(rockets)]
                result = self._best_of(
                    result,
                    self._solve(suit, left ^ cards ^ rocket),
                    step + RUFF_COST * BIT[COST_AT],
                )
        return result

    def _best_of(self, result: int, other: int, step: int) -> int:
        """Field by field, the better of `result`, and of `other` with `step` added to it."""
        if other >> COST_AT >= NEVER:
            return result
        other += step
        if result >> COST_AT >= NEVER:
            return other
        best = min(result >> COST_AT, other >> COST_AT) << FIELD_BITS
        best |= max(result >> ROUNDS_AT & FIELD, other >> ROUNDS_AT & FIELD)
        for seat in range(MOST_SEATS - 1, -1, -1):
            best = best << FIELD_BITS | min(
                result >> FIELD_BITS * seat & FIELD, other >> FIELD_BITS * seat & FIELD
            )
        return best
