"""The rule that a seat which is owed several tricks in a row has to cash a winner in each."""

from itertools import takewhile

from crew_solver.game.cards import SUITS
from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, ROCKETS, SUIT, each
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
    won = [0 for _ in ALL_SUITS]
    for _ in range(needed):
        won = [_most_won(situation, seat, suit, won) for suit in ALL_SUITS]
    if sum(won) < needed:
        winners = tuple((SUITS[suit], won[suit]) for suit in ALL_SUITS if won[suit])
        store.contradict(facts.ShortRun(situation.names[seat], needed, winners), ())


def _most_won(situation: Situation, seat: int, suit: int, won: list[int]) -> int:
    """How many rounds of the suit the seat can win, if it wins `won` of the other suits."""
    own = each(situation.may_hold[seat] & SUIT[suit])
    most = len(own)
    for rival in situation.seats:
        if rival == seat:
            continue
        lengths = situation.fewest[rival]
        discards = sum(max(0, won[other] - lengths[other]) for other in ALL_SUITS if other != suit)
        lowest = each(situation.may_hold[rival] & SUIT[suit])
        for rounds in range(1, min(len(own), lengths[suit] - discards) + 1):
            if any(low > high for low, high in zip(lowest, own[-rounds:], strict=False)):
                most = min(most, rounds - 1)
    return most + 1 if _may_ruff_at_once(situation, seat, suit) else most


def _may_ruff_at_once(situation: Situation, seat: int, suit: int) -> bool:
    """In all later tricks of the run it is on lead."""
    leads = sum(situation.may_hold[leader] for leader in situation.leaders if leader != seat)
    has_a_rocket = situation.may_hold[seat] & SUIT[ROCKETS]
    return bool(has_a_rocket and leads & SUIT[suit]) and not situation.fewest[seat][suit]
