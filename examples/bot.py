"""A bot that plays a card that keeps the mission alive, and a random one now and then."""

import random

from crew_solver import Card, DealOptions, Game, deal, hint, review


def choose(game: Game) -> Card:
    good = hint(game).good
    is_careless = random.random() < 0.1
    return random.choice(game.legal_cards if is_careless or not good else good)


game = deal(DealOptions(mission=22, owners="blind"), seed=3)
while not game.ending:
    game = game.play(choose(game))
print(game)
mistake = review(game).mistake
if mistake:
    print(f"{mistake.seat} lost it with {mistake.card}, in trick {mistake.trick}.")
