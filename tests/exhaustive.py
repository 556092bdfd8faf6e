"""The slow and obvious twin of the engines: every setup and every legal card.

It plays by `plain_rules`, so it shares nothing with the solver but the fields of a game.
"""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

import plain_rules as rules
from crew_solver.game.setup import Direction, Distress, Setup


class Trick(NamedTuple):
    leader: str
    cards: tuple
    winner: str


class Win(NamedTuple):
    setup: Setup
    tricks: tuple

    @property
    def cards(self):
        return tuple(card for trick in self.tricks for card in trick.cards)


def can_be_won(game, only=None):
    return next(wins(game, only), None) is not None


def wins(game, only=None, to_the_end=False):
    """Every winning line, up to the win or else through the final trick."""
    for setup in setups(game):
        set_up = replace(game, **vars(setup))
        mission = rules.Mission(set_up, only)
        for tricks in _wins_from(mission, first_hands(set_up), (), to_the_end):
            yield Win(setup, tricks)


def _wins_from(mission, hands, tricks, to_the_end):
    game, result = mission.game, mission.result(tricks)
    has_cards_to_replay = len(tricks) * len(hands) < len(game.played)
    goes_on = has_cards_to_replay or (to_the_end and len(tricks) < mission.length)
    if result is True and not goes_on:
        yield tricks
    elif result is not False:
        for trick, following in next_tricks(game, hands, tricks):
            yield from _wins_from(mission, following, (*tricks, trick), to_the_end)


def first_hands(game):
    """A hand is a tuple of piles, each from its top card down. Only JARVIS's have two cards."""
    hands = {
        seat: tuple((c, game.face_down[c]) if c in game.face_down else (c,) for c in hand)
        for seat, hand in game.hands.items()
    }
    if game.distress:
        giver = -1 if game.distress.direction == "left" else 1
        return _exchanged(game, hands, game.distress.cards, giver)
    return hands


def next_tricks(game, hands, tricks):
    """Every legal trick that agrees with `played`, with the hands after it."""
    seats = rules.clockwise_from(game, tricks[-1].winner if tricks else rules.commander(game))
    on_record = game.played[len(tricks) * len(seats) :][: len(seats)]
    for lead in _tops(hands[seats[0]]):
        choices = []
        for seat in seats[1:]:
            cards = _tops(hands[seat])
            choices.append([card for card in cards if card[0] == lead[0]] or cards)
        for cards in product([lead], *choices):
            if cards[: len(on_record)] != on_record:
                continue
            following = {seat: _without(hand, cards) for seat, hand in hands.items()}
            if game.draws and not tricks:
                following = _exchanged(game, following, game.draws, giver=-1)
            if following:
                winner = seats[cards.index(rules.winning_card(cards))]
                yield Trick(seats[0], cards, winner), following


def _tops(hand):
    return [pile[0] for pile in hand]


def _without(hand, played):
    piles = (pile[1:] if pile[0] in played else pile for pile in hand)
    return tuple(pile for pile in piles if pile)


def _exchanged(game, hands, given_up, giver):
    """None if a seat does not have its card on top of a pile."""
    if any(given_up[seat] not in _tops(hand) for seat, hand in hands.items()):
        return None
    exchanged = {}
    for seat, hand in hands.items():
        received = given_up[rules.clockwise_from(game, seat)[giver]]
        exchanged[seat] = tuple(
            (received, *pile[1:]) if pile[0] == given_up[seat] else pile for pile in hand
        )
    return exchanged


def setups(game):
    for tasks, roles, distress in product(
        _share_outs(game), rules.role_choices(game), _signals(game)
    ):
        for draws in _draws(replace(game, distress=distress)):
            yield Setup(tasks, roles, distress, draws)


def _share_outs(game):
    if all(task.owner for task in game.tasks):
        yield game.tasks
        return
    counts = rules.task_counts(game)
    for owners in product(*([task.owner] if task.owner else game.hands for task in game.tasks)):
        if {seat: owners.count(seat) for seat in game.hands} in counts:
            for tokens in rules.token_layouts(game):
                yield tuple(
                    replace(task, owner=owner, token=token)
                    for task, owner, token in zip(game.tasks, owners, tokens, strict=True)
                )


def _signals(game):
    yield game.distress
    if game.distress_allowed and not game.played and not game.radio:
        colours = [[c for c in hand if not rules.is_rocket(c)] for hand in game.hands.values()]
        for direction, *passed in product(Direction, *colours):
            yield Distress(direction, dict(zip(game.hands, passed, strict=True)))


def _draws(game):
    if "draw" not in rules.rules_of(game):
        yield None
        return
    shown = {call.card for call in game.radio if call.before == 1}
    held = [[card for pile in hand for card in pile] for hand in first_hands(game).values()]
    for lost in product(*held):
        draws = dict(zip(game.hands, lost, strict=True))
        if draws == game.draws or (not game.draws and shown.isdisjoint(lost)):
            yield draws
