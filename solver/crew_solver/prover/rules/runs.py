"""The rule that a seat which is owed several tricks in a row has to cash a winner in each."""

from itertools import takewhile

from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, ROCKETS, SUIT, cards_of, each
from crew_solver.prover.situation import Situation
from crew_solver.prover.store import Store


def a_run_of_tricks_needs_its_winners(store: Store) -> None:
    situation = store.situation
    tricks = range(situation.trick, situation.mission.last_trick + 1)
    owed = [situation.mission.owed_to(trick) for trick in tricks]
    if len(owed) < 2 or owed[0] is None or owed[1] != owed[0]:
        return
    seat = owed[0]
    needed = len(list(takewhile(lambda other: other == seat, owed)))
    # Each trick that the seat wins may let another seat discard, and so free a further winner.
    ruffs = [_may_ruff_at_once(situation, seat, suit) for suit in ALL_SUITS]
    won = [0 for _ in ALL_SUITS]
    for _ in range(needed):
        rounds = [count + ruff for count, ruff in zip(won, ruffs, strict=True)]
        won = [_most_won(situation, seat, suit, rounds) for suit in ALL_SUITS]
    if sum(won) + any(ruffs) < needed:
        hand = situation.may_hold[seat]
        winners = [
            card for suit in ALL_SUITS for card in cards_of(hand & SUIT[suit])[::-1][: won[suit]]
        ]
        fact = facts.ShortRun(situation.names[seat], needed, tuple(winners), any(ruffs))
        store.contradict(fact, ())


def _most_won(situation: Situation, seat: int, suit: int, played: list[int]) -> int:
    """How many rounds the seat can win in a suit, if the others go round as often as `played`."""
    own = each(situation.may_hold[seat] & SUIT[suit])
    most = len(own)
    for rival in situation.seats:
        if rival == seat:
            continue
        follows = situation.fewest[rival][suit] - situation.most_discards(rival, suit, played)
        lowest = each(situation.may_hold[rival] & SUIT[suit])
        for rounds in range(1, min(len(own), follows) + 1):
            if any(low > high for low, high in zip(lowest, own[-rounds:], strict=False)):
                most = min(most, rounds - 1)
    return most


def _may_ruff_at_once(situation: Situation, seat: int, suit: int) -> bool:
    """In all later tricks of the run it is on lead."""
    leads = sum(situation.may_hold[leader] for leader in situation.leaders if leader != seat)
    has_a_rocket = situation.may_hold[seat] & SUIT[ROCKETS]
    return bool(has_a_rocket and leads & SUIT[suit]) and not situation.fewest[seat][suit]
