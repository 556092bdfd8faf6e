"""The tricks that can be played in a position of the lazy search."""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import (
    AFTER_AT,
    ALL_RANKS,
    ALL_SEATS,
    ANY_WINNER,
    BEST_AT,
    CARDS_AT,
    COLOURS,
    FOLLOWERS_AT,
    LED_SUIT_AT,
    MOST_SEATS,
    NEVER,
    NIBBLE,
    NIBBLE_BITS,
    NONE,
    PLAIN_AT,
    RANKS,
    ROCKETS,
    SHEDDERS_AT,
    STATE,
    STATE_BITS,
    WINNER_AT,
)
from crew_solver.engines.search.lazy.agenda import Agenda
from crew_solver.engines.search.lazy.bounds import Bounds
from crew_solver.engines.search.lazy.colours import Colours
from crew_solver.engines.search.lazy.guide import Guide
from crew_solver.engines.search.lazy.losses import Losses
from crew_solver.engines.search.moves import Moves

BEATS = bits.BEATS
BIT = bits.BIT
BIT_OF_STATE = bits.BIT_OF_STATE
SUIT = bits.SUIT
SUIT_OF = bits.SUIT_OF


class Tricks:
    def __init__(self, colours: Colours, losses: Losses, bounds: Bounds, guide: Guide) -> None:
        self.colours = colours
        self.board = self.colours.board
        self.losses = losses
        self.bounds = bounds
        self.guide = guide
        self.moves = Moves(self.board)
        self.agenda = Agenda()

        # Of the position, for each seat:
        self.credit = [0] * MOST_SEATS
        self.explicit = [0] * MOST_SEATS
        """The explicit cards that it may play, if they follow suit."""
        self.has_plain = 0
        """A bit for each seat that may play a plain card."""
        self.all_explicit = 0
        self.on_the_table = 0

        # Of the trick being put together:
        self.suit = 0
        self.shedders = 0
        self.best = 0

    def list_from(self, states: int) -> None:
        """Put those on the agenda that no bound rules out."""
        board = self.board
        self.moves.prepare(True)
        self.has_plain = 0
        self.all_explicit = 0
        self.on_the_table = 0
        lengths = self.bounds.lengths_in(states)
        for seat in range(board.seats):
            played = board.forced[seat] if board.depth == 0 else 0
            explicit = self.colours.explicit | played
            self.on_the_table |= played
            self.explicit[seat] = self.moves.playable_by(seat) & explicit
            self.all_explicit |= self.explicit[seat]
            self.credit[seat] = 0 if played else self.bounds.credit_of(seat, lengths)
            if not played and self.bounds.cards_left(seat) > board.size(
                board.cards_of(seat) & explicit
            ):
                self.has_plain |= BIT[seat]
        for suit in range(COLOURS):
            self.suit = suit
            state = states >> STATE_BITS * suit & STATE
            if self._length(state, board.leader):
                self._choose_shedders(states & ~(STATE * BIT_OF_STATE[suit]), state, 0, 0)
        if self.explicit[board.leader] & SUIT[ROCKETS]:
            self.suit = ROCKETS
            self.shedders = 0
            self._choose_a_rocket(states, 0, BIT[board.seats] - 1)

    def _length(self, state: int, seat: int) -> int:
        return self.colours.lengths[state] >> NIBBLE_BITS * seat & NIBBLE

    def _choose_shedders(self, others: int, state: int, seat: int, shedders: int) -> None:
        """`others` are the states of the colours that are not led."""
        board = self.board
        if seat == board.seats:
            self.shedders = shedders
            self._choose_a_round(others, state)
            return
        self._choose_shedders(others, state, seat + 1, shedders)
        held = self.colours.held[seat] & SUIT[self.suit]
        length = self._length(state, seat)
        if length == 0 or length > self.credit[seat] or seat == board.leader:
            return
        if not held & board.left & self.colours.explicit:
            after = self.colours.without(state, held)
            if after:
                self._choose_shedders(others, after, seat + 1, shedders | BIT[seat])

    def _choose_a_round(self, others: int, state: int) -> None:
        board, suit = self.board, self.suit
        everyone = BIT[board.seats] - 1
        must_follow = BIT[board.leader]
        if board.jarvis != NONE and board.hand[board.jarvis] & SUIT[suit]:
            must_follow |= BIT[board.jarvis]
        at = self.colours.rounds_from(state, self.on_the_table & SUIT[suit])
        while self.colours.rounds[at]:
            each_round = self.colours.rounds[at]
            at += 1
            cards = (each_round & ALL_RANKS) << RANKS * suit
            absent = everyone & ~(each_round >> FOLLOWERS_AT)
            if cards & ~self.all_explicit or absent & must_follow:
                continue
            if each_round >> PLAIN_AT & ALL_SEATS & ~self.has_plain:
                continue
            states = others | (each_round >> AFTER_AT) * BIT_OF_STATE[suit]
            if each_round >> WINNER_AT & NIBBLE != ANY_WINNER:
                self._let_it_win(
                    states, cards, absent, RANKS * suit + (each_round >> BEST_AT & NIBBLE)
                )
            elif absent:
                self._choose_a_rocket(states, cards, absent)

    def _choose_a_rocket(self, states: int, cards: int, seats: int) -> None:
        """One of these seats wins with it. All of them have yet to play."""
        for seat in range(self.board.seats):
            if seats & BIT[seat] and not self.board.no_rocket >> seat & 1:
                rest = self.explicit[seat] & SUIT[ROCKETS]
                while rest:
                    rocket = self.board.lowest(rest)
                    rest ^= BIT[rocket]
                    self._let_it_win(states, cards | BIT[rocket], seats ^ BIT[seat], rocket)

    def _let_it_win(self, states: int, cards: int, seats: int, best: int) -> None:
        board = self.board
        winner = board.holders[best]
        if board.never_win & BIT[best] or cards & board.must_win & ~BIT[best]:
            return
        if self.moves.may_win_this_trick(winner) and not cards & ~self.moves.collectable_by(winner):
            self.best = best
            self._finish(states, cards, seats)

    def _finish(self, states: int, cards: int, seats: int) -> None:
        """These seats play a losing rocket, discard an explicit card, or earn a credit."""
        board, best = self.board, self.best
        if not seats:
            self._weigh(states, cards)
            return
        seat = board.lowest(seats)
        seats ^= BIT[seat]
        rest = self.explicit[seat] & self.moves.collectable_by(board.holders[best])
        rest &= ~BEATS[best] & ~board.must_win
        if self.suit == ROCKETS and board.hand[seat] & SUIT[ROCKETS]:
            rest &= SUIT[ROCKETS]
        elif self.has_plain & BIT[seat]:
            self._finish(states, cards, seats)
        while rest:
            card = board.lowest(rest)
            rest ^= BIT[card]
            after = self._without(states, card)
            if after:
                self._finish(after, cards | BIT[card], seats)

    def _without(self, states: int, card: int) -> int:
        """0 if that loses the card's colour."""
        suit = SUIT_OF[card]
        if suit == ROCKETS or not self.colours.explicit & BIT[card]:
            return states  # A plain discard on the table has left the states from the start.
        state = states >> STATE_BITS * suit & STATE
        after = self.colours.without(state, BIT[card])
        return states + (after - state) * BIT_OF_STATE[suit] if after else 0

    def _weigh(self, states: int, cards: int) -> None:
        board = self.board
        if not board.play(cards, board.holders[self.best], self.best):
            return
        trick = cards << CARDS_AT | self.shedders << SHEDDERS_AT
        trick |= self.suit << LED_SUIT_AT | self.best
        if board.is_won():
            self.agenda.add(-NEVER * NEVER, states, trick)
        elif not self.losses.cover(states) and not self.bounds.is_lost(states):
            self.agenda.add(self.guide.distance(), states, trick)
        board.undo()
