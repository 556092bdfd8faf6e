"""The search's own position: hands and goals as bit masks, with whole tricks played and undone.

Seats are numbered clockwise from 0. A *packed* count holds a number for every seat in one integer,
a byte for each.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import (
    ALL_RANKS,
    ALL_SEATS,
    BIT_MODULUS,
    CARDS,
    DEPTHS,
    MOST_GROUPS,
    MOST_SEATS,
    NEVER,
    NONE,
    RANKS,
    ROCKETS,
)

BIT = bits.BIT
CARD_BY_REMAINDER = bits.CARD_BY_REMAINDER
COUNT = bits.COUNT
LOWEST = bits.LOWEST
SUIT = bits.SUIT

BITS_A_SEAT = 8
ONE_SEATS_BYTE = 255
TOP_BIT_OF_EACH_BYTE = 0x8080808080

# The fields of a position's key, by their widths in bits.
HOLDER_BITS = 3
PATTERN_BITS = HOLDER_BITS * RANKS
OPEN_TASK_BITS = 6
TRICK_BITS = 4
GROUP_BITS = 3
SINGLED_OUT = 6
"""In a suit's pattern this stands in place of the holder, for a card that keeps its identity."""


class Bitboard:
    def __init__(self, seats: int, leader: int, tricks_done: int, last_trick: int) -> None:
        self.seats = seats
        self.tricks_before = tricks_done
        """How many tricks were played before the search starts."""
        self.last_trick = last_trick
        self.win_by = last_trick
        """The trick by which the mission has to be won."""
        self.jarvis = NONE
        self.under = [NONE] * CARDS
        """For each of JARVIS's covers, the card under it."""
        self.forced = [0] * MOST_SEATS
        """What each seat has already put on the first trick, as a mask."""
        self.drawn = [NONE] * MOST_SEATS
        """The card that each seat loses after the first trick, in mission 12."""

        # The goals.
        self.named = 0
        """The cards that are alike to no other, because a goal or the draw names them."""
        self.tasks = 0
        self.open_tasks = 0
        """The tasks that go to whichever seat wins them."""
        self.owner = [NONE] * CARDS
        self.tasks_of = [0] * MOST_SEATS
        self.open_shares: list[int] = []
        """For each legal share-out, the packed count of the open tasks that it gives out."""
        self.earlier = [0] * CARDS
        """For each card, the cards that it may not be played before."""
        self.later = [0] * CARDS
        """For each card, the cards that may not be played before it."""
        self.ordered = 0
        """The cards that have any `earlier` ones."""
        self.must_win = 0
        self.never_win = 0
        self.last_only = 0
        """The cards that have to be played in the final trick."""
        self.groups = 0
        """A group is a set of cards of which some, but not all, have to win a trick."""
        self.group_cards = [0] * MOST_GROUPS
        self.group_need = [0] * MOST_GROUPS
        self.may_win = [ALL_SEATS] * DEPTHS
        """For each trick of the game, a bit for each seat that may win it."""
        self.quota = [NONE] * MOST_SEATS
        """The exact number of tricks that a seat has to win."""
        self.no_rocket = 0
        """A bit for each seat that may not win with a rocket."""
        self.balance = False
        self.counts_matter = False
        """Some goal depends on how many tricks each seat has won."""
        self.to_the_end = False

        # What a trick changes.
        self.depth = 0
        self.hand = [0] * MOST_SEATS
        self.holders = [NONE] * CARDS
        self.face_down = 0
        self.left = 0
        """Every card that has not been played."""
        self.leader = leader
        self.packed_tricks = 0
        self.packed_open_tasks = 0
        self.winning_cards = 0

        # The same for each earlier depth, for `undo`.
        self.saved_hand = [0] * (DEPTHS * MOST_SEATS)
        self.saved_face_down = [0] * DEPTHS
        self.saved_left = [0] * DEPTHS
        self.saved_leader = [0] * DEPTHS
        self.saved_tricks = [0] * DEPTHS
        self.saved_open_tasks = [0] * DEPTHS
        self.saved_winning_cards = [0] * DEPTHS

    # Setting up.

    def deal(self, seat: int, cards: int, tricks_won: int) -> None:
        self.hand[seat] = cards
        self.left |= cards
        while cards:
            card = self.lowest(cards)
            cards ^= BIT[card]
            self.holders[card] = seat
        self.packed_tricks += BIT[BITS_A_SEAT * seat] * tricks_won

    def redeal(self, hands: list[int], columns: list[tuple[int, int]]) -> None:
        """The same cards in other places. `columns` are JARVIS's, as face-down card and cover."""
        for seat in range(self.seats):
            self.deal(seat, hands[seat], 0)
        self.face_down = 0
        for card in range(CARDS):
            self.under[card] = NONE
        for card, cover in columns:
            self.lay_face_down(card, cover)

    def lay_face_down(self, card: int, cover: int) -> None:
        self.under[cover] = card
        self.holders[card] = self.jarvis
        self.face_down |= BIT[card]
        self.left |= BIT[card]

    def force(self, seat: int, card: int) -> None:
        """The seat has already put this card on the first trick. NONE takes that back."""
        self.forced[seat] = 0 if card == NONE else BIT[card]

    def draw_after_first_trick(self, cards: list[int]) -> None:
        for seat in range(self.seats):
            self.drawn[seat] = cards[seat]
            self.named |= BIT[self.drawn[seat]]
        if self.jarvis != NONE:
            received = self.drawn[(self.jarvis + self.seats - 1) % self.seats]
            self.under[received] = self.under[self.drawn[self.jarvis]]

    def add_task(self, card: int, seat: int) -> None:
        if self.owner[card] != NONE and seat != self.owner[card]:
            self.win_by = 0  # Two seats cannot both win one card, so no trick is in time.
        self.tasks |= BIT[card]
        self.owner[card] = seat
        self.tasks_of[seat] |= BIT[card]

    def add_open_task(self, card: int) -> None:
        self.tasks |= BIT[card]
        self.open_tasks |= BIT[card]

    def give_open_task(self, card: int, seat: int) -> None:
        self.open_tasks ^= BIT[card]
        self.add_task(card, seat)

    def reopen_tasks(self, cards: int) -> None:
        """Take back `give_open_task`, for those of these cards that have an owner."""
        rest = cards & ~self.open_tasks
        self.open_tasks |= cards
        while rest:
            card = self.lowest(rest)
            rest ^= BIT[card]
            self.tasks_of[self.owner[card]] ^= BIT[card]
            self.owner[card] = NONE

    def add_order(self, early: int, late: int) -> None:
        self.earlier[late] |= BIT[early]
        self.later[early] |= BIT[late]
        self.ordered |= BIT[late]

    def require_winners(self, cards: int, need: int) -> None:
        """So many of these cards have to win a trick."""
        if need == self.size(cards):
            self.must_win |= cards
        else:
            self.group_cards[self.groups] = cards
            self.group_need[self.groups] = need
            self.groups += 1

    def limit_winner(self, trick: int, seats: int) -> None:
        self.may_win[trick] &= seats

    def set_quota(self, seat: int, tricks: int) -> None:
        self.quota[seat] = tricks
        self.counts_matter = True

    # Sets of cards.

    def size(self, cards: int) -> int:
        total = 0
        while cards:
            total += COUNT[cards & ALL_RANKS]
            cards >>= RANKS
        return total

    def size_in(self, cards: int, suit: int) -> int:
        return COUNT[cards >> RANKS * suit & ALL_RANKS]

    def lowest(self, cards: int) -> int:
        return CARD_BY_REMAINDER[(cards & -cards) % BIT_MODULUS]

    def cards_of(self, seat: int) -> int:
        """Including face-down cards."""
        return self.hand[seat] | self.face_down if seat == self.jarvis else self.hand[seat]

    # The rules.

    def tricks_done(self) -> int:
        return self.tricks_before + self.depth

    def tricks_left(self) -> int:
        return self.last_trick - self.tricks_before - self.depth

    def tricks_won(self, seat: int) -> int:
        return self.packed_tricks >> BITS_A_SEAT * seat & ONE_SEATS_BYTE

    def draw_ahead(self) -> bool:
        return self.depth == 0 and self.drawn[0] != NONE

    def group_lacks(self, group: int) -> int:
        """How many more cards of the group have to win."""
        have_won = self.size(self.winning_cards & self.group_cards[group])
        return max(0, self.group_need[group] - have_won)

    def may_take_open_tasks(self, seat: int, count: int) -> bool:
        """Whether some legal share-out lets the seat have so many more of them."""
        taken = self.packed_open_tasks + BIT[BITS_A_SEAT * seat] * count
        for index in range(len(self.open_shares)):
            shares = self.open_shares[index]
            # A byte loses its top bit only if that seat has taken more than its share.
            top_bits = ((shares | TOP_BIT_OF_EACH_BYTE) - taken) & TOP_BIT_OF_EACH_BYTE
            if top_bits == TOP_BIT_OF_EACH_BYTE:
                return True
        return False

    def tricks_for_open_tasks(self) -> int:
        """The fewest in which some legal share-out can take them: a trick holds a card a seat."""
        count = self.size(self.open_tasks & self.left)
        fewest = NEVER
        for index in range(len(self.open_shares)):
            shares = self.open_shares[index]
            places = (shares | TOP_BIT_OF_EACH_BYTE) - self.packed_open_tasks
            if places & TOP_BIT_OF_EACH_BYTE == TOP_BIT_OF_EACH_BYTE:
                fewest = min(fewest, self._tricks_to_fill(places ^ TOP_BIT_OF_EACH_BYTE, count))
        return fewest

    def _tricks_to_fill(self, places: int, count: int) -> int:
        """Each trick goes to the seat that has room for the most tasks."""
        tricks = 0
        while count > 0:
            most = 0
            roomiest = 0
            for seat in range(self.seats):
                room = min(places >> BITS_A_SEAT * seat & ONE_SEATS_BYTE, self.seats)
                if room > most:
                    most = room
                    roomiest = seat
            if not most:
                return NEVER
            places -= most * BIT[BITS_A_SEAT * roomiest]
            count -= most
            tricks += 1
        return tricks

    def tasks_banned_for(self, seat: int) -> int:
        """The task cards that this seat must not win."""
        banned = self.tasks & self.left & ~self.tasks_of[seat]
        if banned & self.open_tasks and self.may_take_open_tasks(seat, 1):
            banned &= ~self.open_tasks
        return banned

    def is_won(self) -> bool:
        if self.left & (self.tasks | self.must_win):
            return False
        if self.tricks_left() and (self.to_the_end or self.left & self.never_win):
            return False
        for group in range(self.groups):
            if self.group_lacks(group):
                return False
        for seat in range(self.seats):
            if self.tricks_won(seat) < self.quota[seat]:
                return False
        return self.depth > 0 or not self.forced[self.leader]  # A trick begun is finished first.

    def play(self, cards: int, winner: int, best: int) -> bool:
        """Play a trick that `best` wins. False, with no change, if a token or share forbids it."""
        rest = cards & self.ordered
        while rest:
            card = self.lowest(rest)
            rest ^= BIT[card]
            if self.earlier[card] & self.left & ~cards:
                return False
        open_tasks = self.size(cards & self.open_tasks)
        if open_tasks and not self.may_take_open_tasks(winner, open_tasks):
            return False
        self._save()
        if self.jarvis != NONE:
            turned_up = self.under[self.lowest(cards & self.hand[self.jarvis])]
            if turned_up != NONE:
                self.hand[self.jarvis] |= BIT[turned_up]
                self.face_down ^= BIT[turned_up]
        for seat in range(self.seats):
            self.hand[seat] &= ~cards
        if self.draw_ahead():
            for seat in range(self.seats):
                self.hand[seat] ^= BIT[self.drawn[seat]]
                self.hand[(seat + 1) % self.seats] ^= BIT[self.drawn[seat]]
                self.holders[self.drawn[seat]] = (seat + 1) % self.seats
        self.left ^= cards
        self.leader = winner
        self.packed_tricks += BIT[BITS_A_SEAT * winner]
        self.packed_open_tasks += BIT[BITS_A_SEAT * winner] * open_tasks
        self.winning_cards |= BIT[best]
        self.depth += 1
        return True

    def _save(self) -> None:
        depth = self.depth
        for seat in range(self.seats):
            self.saved_hand[depth * MOST_SEATS + seat] = self.hand[seat]
        self.saved_face_down[depth] = self.face_down
        self.saved_left[depth] = self.left
        self.saved_leader[depth] = self.leader
        self.saved_tricks[depth] = self.packed_tricks
        self.saved_open_tasks[depth] = self.packed_open_tasks
        self.saved_winning_cards[depth] = self.winning_cards

    def undo(self) -> None:
        self.depth -= 1
        depth = self.depth
        for seat in range(self.seats):
            self.hand[seat] = self.saved_hand[depth * MOST_SEATS + seat]
        if self.draw_ahead():
            for seat in range(self.seats):
                self.holders[self.drawn[seat]] = seat
        self.face_down = self.saved_face_down[depth]
        self.left = self.saved_left[depth]
        self.leader = self.saved_leader[depth]
        self.packed_tricks = self.saved_tricks[depth]
        self.packed_open_tasks = self.saved_open_tasks[depth]
        self.winning_cards = self.saved_winning_cards[depth]

    # Reading a line that starts here. `winners` are the winning cards, or others of their seats.

    def takers_of(self, winners: list[int]) -> list[int]:
        return [self._holder_in(index, winners[index]) for index in range(len(winners))]

    def in_playing_order(self, tricks: list[int], winners: list[int]) -> list[int]:
        cards = [0] * (len(tricks) * self.seats)
        leader = self.leader
        for index in range(len(tricks)):
            rest = tricks[index]
            while rest:
                card = self.lowest(rest)
                rest ^= BIT[card]
                turn = (self._holder_in(index, card) + self.seats - leader) % self.seats
                cards[index * self.seats + turn] = card
            leader = self._holder_in(index, winners[index])
        return cards

    def _holder_in(self, trick: int, card: int) -> int:
        """A card that is drawn moves on after trick 0."""
        holder = self.holders[card]
        return (holder + 1) % self.seats if trick and self.drawn[holder] == card else holder

    # The key for the transposition table.

    def key(self) -> tuple[int, int, int, int]:
        """Equal for positions that differ only in the ranks, not the order, of unnamed cards."""
        singled_out = self.named & self.left
        if self.jarvis != NONE:
            singled_out |= self.cards_of(self.jarvis)
        rockets_and_named = self._pattern(ROCKETS, singled_out) << CARDS | singled_out
        return (
            self._pattern(0, singled_out) << PATTERN_BITS | self._pattern(1, singled_out),
            self._pattern(2, singled_out) << PATTERN_BITS | self._pattern(3, singled_out),
            rockets_and_named << HOLDER_BITS | self.leader,
            self.progress(),
        )

    def _pattern(self, suit: int, singled_out: int) -> int:
        """Who holds each card that is left of a suit, from low to high."""
        pattern = 0
        rest = self.left & SUIT[suit]
        while rest:
            card = RANKS * suit + LOWEST[rest >> RANKS * suit]
            rest ^= BIT[card]
            holder = SINGLED_OUT if singled_out & BIT[card] else self.holders[card] + 1
            pattern = pattern << HOLDER_BITS | holder
        return pattern

    def progress(self) -> int:
        """All that the goals remember of earlier tricks."""
        progress = 0
        for seat in range(self.seats if self.open_tasks or self.counts_matter else 0):
            open_tasks = self.packed_open_tasks >> BITS_A_SEAT * seat & ONE_SEATS_BYTE
            tricks = self.tricks_won(seat) if self.counts_matter else 0
            progress = (progress << OPEN_TASK_BITS | open_tasks) << TRICK_BITS | tricks
        for group in range(self.groups):
            progress = progress << GROUP_BITS | self.group_lacks(group)
        return progress
