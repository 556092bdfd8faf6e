"""The slow and obvious twin of `FittingDeals`: every way to deal, tried by the referee."""

from dataclasses import replace
from itertools import combinations, permutations, product
from random import Random

from crew_solver import Call, InputError
from crew_solver.game import radio
from crew_solver.game.cards import ROCKET, in_order
from crew_solver.game.dealing import random_draws
from crew_solver.game.logbook import Rule
from crew_solver.game.setup import JARVIS, Direction, Distress
from tables import small_game


def small_record(seed, *, jarvis=False, distress=False, draw=False, dead_zone=False):
    """A small game with some cards played and some calls made, and the seat to move."""
    random = Random(seed)
    for attempt in range(1000):
        game = (
            small_game(
                1000 * seed + attempt,
                [Rule.DRAW] * draw,
                jarvis=jarvis,
                open_draws=True,
                under_way=False,
            )
            if draw or distress
            else small_game(1000 * seed + attempt, jarvis=jarvis, under_way=False)
        )
        has_colours = all(any(c.suit is not ROCKET for c in hand) for hand in game.hands.values())
        if 9 <= len(game.cards) <= 12 and has_colours and all(task.owner for task in game.tasks):
            break
    game = replace(game, mission=6 if dead_zone else None)
    if distress:
        colours = {s: [c for c in hand if c.suit is not ROCKET] for s, hand in game.hands.items()}
        passes = {seat: random.choice(cards) for seat, cards in colours.items()}
        game = replace(game, distress=Distress(random.choice(list(Direction)), passes))
    for _ in range(random.randint(0, 2 * len(game.seats) - 1)):
        game = _with_some_calls(game, random).play(random.choice(game.legal_cards))
        if game.position.awaits_draws:
            game = replace(game, draws=random_draws(game.position, random, game.undrawable))
    return game, game.decider_for(game.turn)


def _with_some_calls(game, random):
    trick = len(game.tricks) + 1
    for seat in () if game.table else game.seats:
        hand = game.position.hands[seat]
        card = random.choice(hand)
        claim = radio.true_claim(card, hand)
        if claim and radio.may_call(game, seat, trick) and random.random() < 0.5:
            claim = None if game.logbook_entry.dead_zone else claim
            game = replace(game, radio=(*game.radio, Call(seat, card, claim, trick)))
    return game


def fitting_games(game, seat):
    """Those that the seat cannot tell from this one."""
    found = set()
    for dealt in _deals(game, seat):
        for distress in _signals(dealt):
            for draws in _draws(replace(dealt, distress=distress)):
                other = replace(dealt, distress=distress, draws=draws)
                if _is_lawful(other) and _in_sight(other, seat) == _in_sight(game, seat):
                    found.add(other)
    return found


def _deals(game, seat):
    others = [other for other in game.seats if other not in (seat, JARVIS)]
    hidden = {*game.face_down.values(), *(card for other in others for card in game.hands[other])}
    for under in permutations(hidden, len(game.face_down)):
        face_down = dict(zip(game.face_down, under, strict=True))
        for hands in _hands(game, others, hidden - set(under)):
            yield replace(game, hands={**game.hands, **hands}, face_down=face_down)


def _hands(game, seats, cards):
    if not seats:
        yield {}
        return
    for hand in combinations(in_order(cards), len(game.hands[seats[0]])):
        for rest in _hands(game, seats[1:], cards - set(hand)):
            yield {seats[0]: hand, **rest}


def _signals(game):
    if not game.distress:
        return [None]
    passes = (dict(zip(game.seats, cards, strict=True)) for cards in product(*game.hands.values()))
    return [Distress(game.distress.direction, cards) for cards in passes]


def _draws(game):
    if not game.draws:
        return [None]
    try:
        start = replace(game, played=(), draws=None).position
    except InputError:
        return []
    left = [set(start.cards_of(seat)) - set(game.played[:3]) for seat in game.seats]
    return [dict(zip(game.seats, cards, strict=True)) for cards in product(*left)]


def _is_lawful(game):
    try:
        game.check()
    except InputError:
        return False
    return not any(radio.objection(game, c, game.radio[:i]) for i, c in enumerate(game.radio))


def _in_sight(game, seat):
    """The seat's own hand and JARVIS's face-up cards, as dealt and before each card."""
    seen = [each for each in (seat, JARVIS) if each in game.seats]
    moments = [replace(game, played=game.played[:count]) for count in range(len(game.played) + 1)]
    hands = [[list(moment.position.hands[each]) for each in seen] for moment in moments]
    passes = game.distress.cards if game.distress else {}
    exchanged = [(passes.get(each), (game.draws or {}).get(each)) for each in seen]
    turned_up = {top: card for top, card in game.face_down.items() if card in game.exchanged_cards}
    return hands, exchanged, turned_up
