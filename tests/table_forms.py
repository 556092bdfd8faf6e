"""A played game, written down in each of the forms in which a table has it."""

from dataclasses import replace
from random import Random

from crew_solver import deal
from crew_solver.game.cards import ROCKET
from crew_solver.game.dealing import random_draws
from crew_solver.game.json_form import game_data
from crew_solver.game.position import Position
from crew_solver.game.setup import JARVIS, Direction, Distress


def played_game(options, seed, cards, signal=False):
    """A deal with up to so many random cards played."""
    game, random = deal(options, seed), Random(seed)
    if signal:
        passed = {
            seat: random.choice([card for card in hand if card.suit is not ROCKET])
            for seat, hand in game.hands.items()
        }
        game = replace(game, distress=Distress(random.choice(list(Direction)), passed))
    if game.draws:
        game = replace(game, draws=random_draws(Position(game), random))
    position, played = Position(game), []
    while len(played) < cards and position.legal_cards():
        played.append(random.choice(position.legal_cards()))
        position.play(played[-1])
    return replace(game, played=tuple(played))


def tricks_of(game):
    """Each trick as a mapping of seat to card, in playing order."""
    position, tricks = Position(game), []
    for card in game.played:
        if not position.table:
            tricks.append({})
        tricks[-1][position.turn] = card
        position.play(card)
    return tricks


def cards_left(game):
    """JARVIS's columns stay as dealt, because the tricks seldom show how they lay."""
    position = Position.after(game, game.played)
    hands = {seat: " ".join(hand) for seat, hand in position.hands.items()}
    return hands | {seat: text for seat, text in game_data(game)["hands"].items() if seat == JARVIS}


def in_seat_order(game):
    return [
        {seat: trick[seat] for seat in game.seats if seat in trick} for trick in tricks_of(game)
    ]


def hands_left(game):
    return game_data(game) | {"hands": cards_left(game), "commander": game.commander}


def one_hand_left_as_the_rest(game):
    last_person = [seat for seat in game.seats if seat != JARVIS][-1]
    return hands_left(game) | {"hands": cards_left(game) | {last_person: "rest"}}


def no_empty_hands(game):
    """Once every card is played, these are only the tricks."""
    hands = {seat: text for seat, text in cards_left(game).items() if text}
    data = hands_left(game) | {"seats": list(game.seats), "hands": hands}
    return {key: value for key, value in data.items() if value}


def named_tricks(game):
    lines = [", ".join(f"{seat} {card}" for seat, card in t.items()) for t in tricks_of(game)]
    return game_data(game) | {"hands": cards_left(game), "played": lines}


def a_line_for_each_card(game):
    lines = [
        f"{seat} plays {card.rank} {card.suit.name.title()}"
        for trick in tricks_of(game)
        for seat, card in trick.items()
    ]
    return game_data(game) | {"played": lines}


def names_after_the_cards(game):
    lines = [" ".join(f"{card} ({seat})" for seat, card in t.items()) for t in tricks_of(game)]
    return game_data(game) | {"played": lines}


def tricks_in_seat_order(game):
    return game_data(game) | {"played": [" ".join(t.values()) for t in in_seat_order(game)]}


def named_tricks_in_seat_order(game):
    return hands_left(game) | {"played": in_seat_order(game)}


def sorted_keys(game):
    data = game_data(game)
    return data | {"seats": list(game.seats), "hands": dict(sorted(data["hands"].items()))}


FORMS = {
    form.__name__: form
    for form in (
        hands_left,
        one_hand_left_as_the_rest,
        no_empty_hands,
        named_tricks,
        a_line_for_each_card,
        names_after_the_cards,
        tricks_in_seat_order,
        named_tricks_in_seat_order,
        sorted_keys,
    )
}
