"""Games whose goals are made to fit a random line, which is then known to win."""

from dataclasses import replace
from random import Random

from crew_solver import DealOptions, deal
from crew_solver.game import goals
from crew_solver.game.cards import ROCKET
from crew_solver.game.position import Position
from crew_solver.game.problem import Variant, lower
from crew_solver.game.setup import Direction, Distress


def tasks_that_fit(end, tricks_left, random):
    tricks = end.tricks[-tricks_left:]
    takers = {c: trick.winner for trick in tricks for c in trick.cards if c.suit is not ROCKET}
    cards = random.sample(list(takers), min(len(takers), random.randint(2, 9)))
    cards.sort(key=end.trick_of.__getitem__)
    yield from (goals.Take(card, takers[card]) for card in cards)
    ordered = [card for card in cards if random.random() < 0.6] if random.random() < 0.7 else []
    for index, early in enumerate(ordered):
        yield from (goals.NoLater(early, late) for late in ordered[index + 1 :])


def rules_that_fit(end, tricks_left, random):
    """Now and then, some that the line happens to keep."""
    tricks = end.tricks[-tricks_left:]
    winners = tuple(trick.winning_card for trick in tricks)
    colours = [card for trick in tricks for card in trick.cards if card.suit is not ROCKET]
    losers = [card for card in colours if card not in winners]
    seat = random.choice(end.seats)
    rules = [
        goals.CardsWin(tuple(random.sample(winners, 2)), 2),
        goals.CardsWin((random.choice(winners), random.choice(losers)), 1),
        goals.NeverWins(random.choice(losers)),
        goals.NeverWins(random.choice(losers)),
        goals.TrickCount(seat, end.tricks_won(seat)),
        goals.WinsTricks(tricks[-1].winner, last=True, only=False),
    ]
    yield from (rule for rule in rules if random.random() < 0.15)


def game_made_to_fit_a_line(crew, seed):
    """The problem, and the tricks of the line that are still to come."""
    random = Random(seed)
    game = replace(deal(DealOptions(tasks=1, crew=crew), 4, seed), tasks=())
    end = Position(game)
    end.play_out(random)
    line = [card for trick in end.tricks for card in trick.cards]
    tricks_left = random.choice([3, 5, 7, end.last_trick])
    played = (end.last_trick - tricks_left) * len(game.seats) + random.choice([0, 0, 1, 2])
    problem = lower(replace(game, played=tuple(line[:played])))
    wanted = [*tasks_that_fit(end, tricks_left, random), *rules_that_fit(end, tricks_left, random)]
    return replace(problem, variants=[Variant((), {}, wanted)]), end.tricks[-tricks_left:]


def random_signal(game, random):
    colours = {s: [c for c in hand if c.suit is not ROCKET] for s, hand in game.hands.items()}
    passes = {seat: random.choice(cards) for seat, cards in colours.items()}
    return Distress(random.choice(list(Direction)), passes)


def game_made_to_fit_a_signal_and_a_line(crew, seed):
    """The problem, in which the signal is open, then the tricks of the line and the signal."""
    random = Random(seed)
    game = replace(deal(DealOptions(tasks=1, crew=crew), 4, seed), tasks=())
    signal = random_signal(game, random)
    end = Position(replace(game, distress=signal))
    end.play_out(random)
    tricks = end.last_trick
    wanted = [*tasks_that_fit(end, tricks, random), *rules_that_fit(end, tricks, random)]
    problem = replace(lower(game), variants=[Variant((), {}, wanted)], with_signal=True)
    return problem, end.tricks, signal
