"""What makes hands a deal: their sizes, and JARVIS's columns."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil

from crew_solver.game import objections
from crew_solver.game.cards import Card
from crew_solver.game.errors import Fault
from crew_solver.game.setup import JARVIS
from crew_solver.wording import Phrase, say

SEATS_WITH_JARVIS = 3


def column_count(deck: Collection[Card]) -> int:
    """JARVIS gets the longest of three hands, laid out two cards to a column."""
    return ceil(len(deck) / SEATS_WITH_JARVIS) // 2


def due_sizes(
    deck: Collection[Card], seats: Collection[str], sizes: Mapping[str, int]
) -> dict[str, int]:
    """How many cards each hand in `sizes` should have. Other seats' hands may still be unknown.

    Of three seats, one gets a spare card: JARVIS if it plays, and otherwise any of them.
    """
    each, spare = divmod(len(deck), len(seats))
    due = dict.fromkeys(sizes, each)
    if not spare:
        return due
    longest = max(sizes, key=sizes.__getitem__)
    if JARVIS in seats:
        long_hand = JARVIS
    elif sizes[longest] > each or len(sizes) == len(seats):
        long_hand = longest
    else:
        return due
    if long_hand in due:
        due[long_hand] += spare
    return due


def due_sizes_in_an_endgame(deck: Collection[Card], sizes: Mapping[str, int]) -> dict[str, int]:
    """The size that most hands have, and one more for a hand that may hold the spare card."""
    each = max(1, sorted(sizes.values())[len(sizes) // 2])
    due = dict.fromkeys(sizes, each)
    if len(deck) % len(sizes) and each + 1 in sizes.values():
        due[max(sizes, key=sizes.__getitem__)] += 1
    return due


def jarvis_fault(
    seats: Collection[str], cards: Collection[Card], columns: int, due_columns: int | None
) -> Fault | None:
    """What is wrong with JARVIS's cards. In an endgame no number of columns is due."""
    if len(seats) != SEATS_WITH_JARVIS:
        return Fault("seats", say("JARVIS plays with exactly two people"))
    if Card.R4 in cards:
        return Fault("columns", say("JARVIS is never dealt R4"))
    if due_columns not in (None, columns):
        message = say(
            "JARVIS needs {count} columns of a face-up and a face-down card, as in B3/P7",
            count=due_columns,
        )
        return Fault("columns", message)
    return None


def objection_to_hands(
    deck: Collection[Card],
    seats: Collection[str],
    hands: Mapping[str, Sequence[Card]],
    is_endgame: bool = False,
) -> Phrase | None:
    """The first thing wrong with these hands, which may be only some of a deal's."""
    holders: dict[Card, str] = {}
    for seat, cards in hands.items():
        for card in cards:
            if card in holders:
                return objections.already_held(holders[card], card)
            holders[card] = seat
    if strangers := holders.keys() - deck:
        return objections.not_in_the_deck(min(strangers))
    sizes = {seat: len(cards) for seat, cards in hands.items()}
    due = due_sizes_in_an_endgame(deck, sizes) if is_endgame else due_sizes(deck, seats, sizes)
    for seat, size in sizes.items():
        if size != due[seat]:
            return objections.wrong_hand_size(seat, size, due[seat])
    return None
