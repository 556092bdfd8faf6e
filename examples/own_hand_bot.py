"""A bot that sees only its own hand. Try it with:

crew survey --tasks 2 --players own-hand --bot examples/own_hand_bot.py:choose
"""

from crew_solver import Decision, Knowledge, Option


def choose(known: Knowledge, decision: Decision) -> Option:
    """It plays high if one of its own tasks is in the suit, and low if not. It never calls."""
    if decision.kind != "card":
        return decision.options[0]
    cards = sorted(known.legal_cards, key=lambda card: card.rank)
    own_suits = {task.card.suit for task in known.tasks if task.owner == decision.seat}
    wanted = [card for card in cards if card.suit in own_suits]
    return wanted[-1] if wanted else cards[0]
