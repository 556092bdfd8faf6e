"""The states of the colours, and how a round, a discard or shedding leads from one to the next.

A *remainder* is a colour's number and the ranks that are left of it, in one integer. Its *shape* is
all that the table would know of it with the plain cards face down: the explicit cards, and how many
each seat has. A state is a shape and a bit for each of some remainders with that shape. State 0 is
the empty one. Remainders in which the colour's goals cannot be met are left out.
"""

from array import array

from crew_solver.engines.search import bits
from crew_solver.engines.search.arrays import doubled, zeros
from crew_solver.engines.search.bits import (
    AFTER_AT,
    ALL_RANKS,
    ANY_WINNER,
    BEST_AT,
    COLOURS,
    FOLLOWERS_AT,
    MOST_SEATS,
    NEVER,
    NIBBLE_BITS,
    NONE,
    PLAIN_AT,
    RANKS,
    ROCKETS,
    STATE,
    WINNER_AT,
)
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.lazy.suit_games import SuitGames
from crew_solver.engines.search.table import Table

BIT = bits.BIT
COUNT = bits.COUNT
HIGHEST = bits.HIGHEST
LOWEST = bits.LOWEST
SUIT = bits.SUIT

REMAINDERS = COLOURS << RANKS
HOLDER_BITS = 3
FIRST_STATES = 512


class Colours:
    def __init__(self, board: Bitboard, games: SuitGames) -> None:
        self.board = board
        self.games = games
        self.rockets = board.left & SUIT[ROCKETS]
        self.face_down = board.face_down
        self.held = [0] * MOST_SEATS
        for seat in range(board.seats):
            self.held[seat] = self.board.cards_of(seat)
        self.explicit = board.named | SUIT[ROCKETS]
        if board.jarvis != NONE:
            self.explicit |= self.held[board.jarvis]
        self.is_full = False
        """There were too many states to number, so some were taken for empty."""

        # For each remainder. Those that differ only in their ranks, not their order, share a bit.
        self.shape_of = zeros(REMAINDERS)
        self.bit_of = array("q", [NONE]) * REMAINDERS
        self.pattern_of = zeros(REMAINDERS)
        self.next_of_shape = array("q", [NONE]) * REMAINDERS
        self.first_of_shape = array("q", [NONE]) * REMAINDERS

        # For each state.
        self.shapes = zeros(FIRST_STATES)
        self.members = zeros(FIRST_STATES)
        self.lengths = zeros(FIRST_STATES)
        """How many cards each seat has, a nibble for each."""
        self.numbers = Table()
        self.after_removal = Table()
        self.results = Table()
        self.states = 1
        self.latest_result = zeros(FIRST_STATES)
        self.result_is_for = zeros(FIRST_STATES)
        """The rockets and face-down cards that `latest_result` holds for."""
        self.first_round = zeros(FIRST_STATES)

        self.rounds = zeros(FIRST_STATES)
        self.end_of_rounds = 0

        # For the rounds being listed, by winner.
        self.found = [0] * (MOST_SEATS + 1)
        self.lowest_best = [0] * (MOST_SEATS + 1)
        self.shape_after = 0

    def state_of(self, suit: int, cards: int) -> int:
        """The state in which exactly these cards are left."""
        remainder = suit << RANKS | cards >> RANKS * suit & ALL_RANKS
        members = self._bit(remainder)
        return self._number(self.shape_of[remainder], members)

    def without(self, state: int, cards: int) -> int:
        """The cards are explicit, or all that a seat has of the colour."""
        known = self.after_removal.get(state, cards)
        if known:
            return known - 1
        shape, members = self.shapes[state], self.members[state]
        ranks = cards >> RANKS * (shape >> RANKS) & ALL_RANKS
        found = 0
        shape_after = 0
        remainder = self.first_of_shape[shape]
        while remainder != NONE:
            if members & self.bit_of[remainder]:
                found |= self._bit(remainder & ~ranks)
                shape_after = self.shape_of[remainder & ~ranks]
            remainder = self.next_of_shape[remainder]
        after = self._number(shape_after, found)
        self.after_removal.add(state, cards, after + 1)
        return after

    def result(self, state: int) -> int:
        """Of the colour's own game: field by field, the best of the state's remainders."""
        rockets = self.board.left & SUIT[ROCKETS]
        face_down = self.board.face_down & SUIT[self.shapes[state] >> RANKS]
        if self.result_is_for[state] != rockets | face_down:
            self.result_is_for[state] = rockets | face_down
            self.latest_result[state] = self._result(state, rockets, face_down)
        return self.latest_result[state]

    def _result(self, state: int, rockets: int, face_down: int) -> int:
        known = self.results.get(state, rockets | face_down)
        if known:
            return known - 1
        shape, members = self.shapes[state], self.members[state]
        suit = shape >> RANKS
        result = self.games.lost_result()
        remainder = self.first_of_shape[shape]
        while remainder != NONE:
            if members & self.bit_of[remainder]:
                left = (remainder & ALL_RANKS) << RANKS * suit | rockets
                result = self.games.best_of(result, self.games.result(suit, left, face_down), 0)
            remainder = self.next_of_shape[remainder]
        self.results.add(state, rockets | face_down, result + 1)
        return result

    def rounds_from(self, state: int, on_the_table: int) -> int:
        """Every round in which all seats follow that have the colour. JARVIS need not.

        It gives their first place in `rounds`, where a 0 comes after the last.
        """
        if not on_the_table and self.first_round[state] != NONE:
            return self.first_round[state]
        first = self.end_of_rounds
        self._list_rounds(state, on_the_table, 0, 0, 0)
        self._append_round(0)
        if not on_the_table:
            self.first_round[state] = first
        return first

    def _append_round(self, each_round: int) -> None:
        if self.end_of_rounds == len(self.rounds):
            self.rounds = doubled(self.rounds)
        self.rounds[self.end_of_rounds] = each_round
        self.end_of_rounds += 1

    def _list_rounds(
        self, state: int, on_the_table: int, seat: int, explicit: int, plain: int
    ) -> None:
        """The seats before this one play the `explicit` ranks, or have a bit in `plain`."""
        board = self.board
        if seat == board.seats:
            if explicit or plain:
                self._add_rounds(state, explicit, plain)
            return
        shape = self.shapes[state]
        first = RANKS * (shape >> RANKS)
        own = self.held[seat] >> first & ALL_RANKS
        if on_the_table >> first & own:
            played = on_the_table >> first & own
            self._list_rounds(state, on_the_table, seat + 1, explicit | played, plain)
            return
        if not shape & own or seat == board.jarvis:
            self._list_rounds(state, on_the_table, seat + 1, explicit, plain)
        if shape & own & ~(self.explicit >> first):
            self._list_rounds(state, on_the_table, seat + 1, explicit, plain | BIT[seat])
        rest = shape & own & self.explicit >> first
        while rest:
            rank = BIT[LOWEST[rest]]
            rest ^= rank
            self._list_rounds(state, on_the_table, seat + 1, explicit | rank, plain)

    def _add_rounds(self, state: int, explicit: int, plain: int) -> None:
        """One for each seat that may win a round with these explicit cards."""
        shape, members = self.shapes[state], self.members[state]
        first = RANKS * (shape >> RANKS)
        taker = self._taker_of(explicit << first)
        if taker == NEVER:
            return
        for winner in range(ANY_WINNER + 1):
            self.found[winner] = 0
            self.lowest_best[winner] = RANKS
        remainder = self.first_of_shape[shape]
        while remainder != NONE:
            if members & self.bit_of[remainder]:
                self._play_plain_cards(remainder, plain, explicit)
            remainder = self.next_of_shape[remainder]
        followers = plain
        for seat in range(self.board.seats):
            if self.held[seat] >> first & explicit:
                followers |= BIT[seat]
        for winner in range(ANY_WINNER + 1):
            if self.found[winner] and (taker in (NONE, winner) or winner == ANY_WINNER):
                after = self._number(self.shape_after, self.found[winner])
                best = self.lowest_best[winner]
                seats = plain << PLAIN_AT | followers << FOLLOWERS_AT
                self._append_round(
                    after << AFTER_AT | seats | best << BEST_AT | winner << WINNER_AT | explicit
                )

    def _taker_of(self, cards: int) -> int:
        """The seat that has to win a trick with these cards: NONE if any may, NEVER if none."""
        taker = NONE
        while cards:
            card = self.board.lowest(cards)
            cards ^= BIT[card]
            owner = self.board.owner[card]
            if owner != NONE:
                if taker != NONE and taker != owner:
                    return NEVER
                taker = owner
        return taker

    def _play_plain_cards(self, remainder: int, seats: int, played: int) -> None:
        first = RANKS * (remainder >> RANKS)
        if seats:
            seat = LOWEST[seats]
            rest = remainder & (self.held[seat] & ~self.explicit) >> first & ALL_RANKS
            while rest:
                rank = BIT[LOWEST[rest]]
                rest ^= rank
                self._play_plain_cards(remainder, seats ^ BIT[seat], played | rank)
            return
        member = self._bit(remainder ^ played)
        if member:
            winner = self.board.holders[first + HIGHEST[played]]
            self.found[winner] |= member
            self.found[ANY_WINNER] |= member
            self.lowest_best[winner] = min(self.lowest_best[winner], HIGHEST[played])
            self.shape_after = self.shape_of[remainder ^ played]

    def _bit(self, remainder: int) -> int:
        """Its bit among those of its shape, or 0 if the colour's goals cannot be met from it.

        Nine cards in several hands have at most 60 orders with one shape, so the bits suffice.
        """
        if self.bit_of[remainder] != NONE:
            return self.bit_of[remainder]
        suit = remainder >> RANKS
        cards = (remainder & ALL_RANKS) << RANKS * suit
        shape = self.shape_of[remainder] = self._shape(remainder)
        if self.games.is_lost(suit, cards | self.rockets, self.face_down):
            self.bit_of[remainder] = 0
            return 0
        pattern = self.pattern_of[remainder] = self._pattern(cards)
        bit = 1
        other = self.first_of_shape[shape]
        while other != NONE:
            if self.pattern_of[other] == pattern:
                self.bit_of[remainder] = self.bit_of[other]
                return self.bit_of[other]
            bit <<= 1
            other = self.next_of_shape[other]
        self.next_of_shape[remainder] = self.first_of_shape[shape]
        self.first_of_shape[shape] = remainder
        self.bit_of[remainder] = bit
        return bit

    def _shape(self, remainder: int) -> int:
        """As a remainder: that in which each seat has kept its lowest plain cards."""
        first = RANKS * (remainder >> RANKS)
        shape = remainder
        for seat in range(self.board.seats):
            plain = (self.held[seat] & ~self.explicit) >> first & ALL_RANKS
            shape &= ~plain
            for _ in range(COUNT[remainder & plain]):
                shape |= BIT[LOWEST[plain & ~shape]]
        return shape

    def _pattern(self, cards: int) -> int:
        """Who holds each card, from low to high. All the explicit ones count as one more seat's."""
        pattern = 0
        while cards:
            card = self.board.lowest(cards)
            cards ^= BIT[card]
            holder = MOST_SEATS if self.explicit & BIT[card] else self.board.holders[card]
            pattern = pattern << HOLDER_BITS | holder
        return pattern

    def _number(self, shape: int, members: int) -> int:
        if not members:
            return 0
        state = self.numbers.get(shape, members)
        if state:
            return state
        state = self.states
        if state > STATE:
            self.is_full = True
            return 0
        lengths = 0
        for seat in range(self.board.seats):
            ranks = shape & self.held[seat] >> RANKS * (shape >> RANKS) & ALL_RANKS
            lengths |= COUNT[ranks] << NIBBLE_BITS * seat
        self.numbers.add(shape, members, state)
        if state == len(self.lengths):
            self.shapes = doubled(self.shapes)
            self.members = doubled(self.members)
            self.lengths = doubled(self.lengths)
            self.latest_result = doubled(self.latest_result)
            self.result_is_for = doubled(self.result_is_for)
            self.first_round = doubled(self.first_round)
        self.shapes[state] = shape
        self.members[state] = members
        self.lengths[state] = lengths
        self.result_is_for[state] = self.first_round[state] = NONE
        self.states += 1
        return state
