"""Rules for a seat that is owed several tricks in a row, and so leads to all but the first."""

from itertools import takewhile
from typing import NamedTuple

from crew_solver.game.cards import FULL_DECK
from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, BEATS, ROCKETS, SUIT, cards_of, each, highest
from crew_solver.prover.rules.winners import count_winners
from crew_solver.prover.situation import Situation
from crew_solver.prover.store import Store


class _Limit(NamedTuple):
    wins: int
    stopper: facts.Stopper | None = None


def _run(situation: Situation) -> tuple[int, int] | None:
    """The seat that is owed this trick and the next, and how many it is owed in a row."""
    tricks = range(situation.trick, situation.mission.last_trick + 1)
    owed = [situation.mission.owed_to(trick) for trick in tricks]
    if len(owed) < 2 or owed[0] is None or owed[1] != owed[0]:
        return None
    return owed[0], len(list(takewhile(lambda seat: seat == owed[0], owed)))


def a_run_may_leave_rockets_stranded(store: Store) -> None:
    """If the seat cannot lead them in its run, and may win no other trick, they have to lose."""
    situation = store.situation
    if not (run := _run(situation)):
        return
    seat, tricks = run
    own = situation.may_hold[seat] & SUIT[ROCKETS]
    if not own or situation.most_tricks(seat) > tricks:
        return
    may_ruff = any(may_ruff_at_once(situation, seat, suit) for suit in ALL_SUITS)
    for rival in situation.seats:
        rockets = situation.may_hold[rival] & SUIT[ROCKETS]
        if situation.fewest[rival][ROCKETS] and not rockets & ~BEATS[highest(own)]:
            name, rival_name = situation.named([seat, rival])
            fact = facts.NoRocketLead(name, tricks, rival_name, cards_of(rockets), may_ruff)
            stranded = situation.sure_rockets(seat)
            count_winners(store, seat, ROCKETS, stranded, int(may_ruff), (store.step(fact),))


def a_run_of_tricks_needs_its_winners(store: Store) -> None:
    situation = store.situation
    if not (run := _run(situation)):
        return
    seat, needed = run
    # Each trick that the seat wins may let another seat discard, and so free a further winner.
    ruffs = [may_ruff_at_once(situation, seat, suit) for suit in ALL_SUITS]
    limits = [_Limit(0) for _ in ALL_SUITS]
    for _ in range(needed):
        rounds = [limit.wins + ruff for limit, ruff in zip(limits, ruffs, strict=True)]
        limits = [_most_won(situation, seat, suit, rounds, ruffs[suit]) for suit in ALL_SUITS]
    if sum(limit.wins for limit in limits) + any(ruffs) < needed:
        hand = situation.may_hold[seat]
        winners = tuple(
            card
            for suit, limit in enumerate(limits)
            for card in cards_of(hand & SUIT[suit])[::-1][: limit.wins]
        )
        stoppers = tuple(limit.stopper for limit in limits if limit.stopper)
        fact = facts.ShortRun(situation.names[seat], needed, winners, any(ruffs), stoppers)
        store.contradict(fact, ())


def _most_won(
    situation: Situation, seat: int, suit: int, played: list[int], may_ruff: bool
) -> _Limit:
    """How many rounds the seat can win in a suit, if the others go round as often as `played`.

    JARVIS may trump a suit and turn up cards of it later. The trumped round has then cost each
    rival one card, which can be its highest.
    """
    own = each(situation.may_hold[seat] & SUIT[suit])
    limit = _Limit(len(own))
    for rival in situation.seats:
        if rival == seat:
            continue
        shed = situation.most_discards(rival, suit, played) + may_ruff
        follows = situation.fewest[rival][suit] - shed
        lowest = each(situation.may_hold[rival] & SUIT[suit])
        for rounds in range(1, min(limit.wins, follows) + 1):
            higher = [low for low, high in zip(lowest, own[-rounds:], strict=False) if low > high]
            if higher:
                cards = FULL_DECK[higher[-1]], FULL_DECK[own[-rounds]]
                limit = _Limit(rounds - 1, facts.Stopper(situation.names[rival], *cards))
                break
    return limit


def may_ruff_at_once(situation: Situation, seat: int, suit: int) -> bool:
    """In all later tricks of the run it is on lead."""
    leads = sum(situation.may_hold[leader] for leader in situation.leaders if leader != seat)
    has_a_rocket = situation.may_hold[seat] & SUIT[ROCKETS]
    return bool(has_a_rocket and leads & SUIT[suit]) and not situation.fewest[seat][suit]
