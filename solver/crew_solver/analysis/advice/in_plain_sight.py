"""Cards that lose wherever the hidden cards lie, as their player can see."""

from crew_solver.game.cards import ROCKET, Card, Suit, of_suit
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.setup import JARVIS
from crew_solver.game.tasks import token_pairs
from crew_solver.game.trick import best_of, may_follow_with


def loses_in_plain_sight(game: Game, card: Card) -> bool:
    """For a card of the seat to move. False proves nothing."""
    after = game.play(card)
    if after.ending:
        return not after.ending.won
    if _gives_a_task_away(game, card) or _comes_too_soon(game, card, game.position.turn):
        return True
    if _is_too_high_for_jarvis(after) or _is_an_unbeatable_nine(game, card):
        return True
    if _meets_another_rocket(game, card) or _is_a_task_led_too_low(game, card):
        return True
    drawn = _drawn_from_jarvis(after)
    return drawn is not None and _comes_too_soon(after, drawn, JARVIS)


def _gives_a_task_away(game: Game, card: Card) -> bool:
    """A task is in the trick, and its owner's card is beaten already, or is sure to be."""
    table, position = (*game.table, card), game.position
    played = dict(zip(position.from_seat(position.leader), table, strict=False))
    owners = {task.owner for task in game.tasks if task.card in table}
    best = best_of(table)
    if owners - {None, *played} and _is_unbeatable(game, best):
        return True
    return any(seat in owners and own is not best for seat, own in played.items())


def _is_too_high_for_jarvis(game: Game) -> bool:
    """A task of JARVIS is in the trick, and no card that it may still play there would win."""
    table, position = game.table, game.position
    if not any(task.owner == JARVIS and task.card in table for task in game.tasks):
        return False
    if JARVIS in position.seats_that_have_played():
        return False
    hand = position.hands[JARVIS]
    legal = [card for card in hand if may_follow_with(card, hand, table[0].suit)]
    return not any(card.beats(best_of(table)) for card in legal)


def _is_an_unbeatable_nine(game: Game, card: Card) -> bool:
    """It may not win, and it is on top with no rocket left in another hand."""
    if Rule.NO_NINES not in game.all_rules or card.rank != 9:
        return False
    return card is best_of((*game.table, card)) and _is_unbeatable(game, card)


def _meets_another_rocket(game: Game, card: Card) -> bool:
    """Each has to win a trick. A rocket lead draws another, unless that may lie face down."""
    rules = {Rule.ROCKETS_WIN, Rule.ROCKETS_IN_ORDER}
    if card.suit is not ROCKET or rules.isdisjoint(game.all_rules):
        return False
    if game.table:
        return bool(of_suit(game.table, ROCKET))
    return len(_of_others(game, ROCKET)) > len(game.position.face_down)


def _is_a_task_led_too_low(game: Game, card: Card) -> bool:
    """The seat's own. Some other seat has to follow suit, and only higher cards are left."""
    seat, others = game.position.turn, _of_others(game, card.suit)
    if game.table or not any(task.card is card and task.owner == seat for task in game.tasks):
        return False
    return len(others) > len(game.position.face_down) and all(c.beats(card) for c in others)


def _is_unbeatable(game: Game, card: Card) -> bool:
    """By any card that another seat may still have."""
    rivals = (*_of_others(game, card.suit), *_of_others(game, ROCKET))
    return not any(rival.beats(card) for rival in rivals)


def _of_others(game: Game, suit: Suit) -> tuple[Card, ...]:
    """Its cards that are still to be played, and are not in the hand of the seat to move."""
    own = game.position.hands[game.position.turn]
    return of_suit(set(game.cards) - {*game.played, *own}, suit)


def _comes_too_soon(game: Game, card: Card, seat: str) -> bool:
    """An earlier card is still to be won, and cannot be won in the same trick."""
    if card.suit is ROCKET and Rule.ROCKETS_IN_ORDER in game.all_rules:
        to_come = set(game.cards) - set(game.played)
        return any(card.beats(other) for other in of_suit(to_come, ROCKET))
    owners = {task.card: task.owner for task in game.tasks}
    own_hand = game.position.hands[seat]
    return any(
        early in own_hand or (None not in owners.values() and owners[early] != owners[card])
        for early, late in (*token_pairs(game.tasks), *game.order)
        if late is card and early not in game.played
    )


def _drawn_from_jarvis(game: Game) -> Card | None:
    """Its only face-up card of the led suit, if it has yet to play to the trick in progress."""
    position = game.position
    if not game.table or JARVIS not in game.seats or JARVIS in position.seats_that_have_played():
        return None
    cards = of_suit(position.hands[JARVIS], game.table[0].suit)
    return cards[0] if len(cards) == 1 else None
