"""How many lost games get an argument in cards, and what the whole explanation costs.

A game with `played` is reviewed, and any other is solved. With `--again`, the games of the files
are also dealt anew, each for the same crew and mission. With `--fresh N`, N games lost by a card
are dealt.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random
from statistics import median
from time import perf_counter

from crew_solver import DealOptions, Game, Unwinnable, Winnable, deal, read_games, review, solve
from crew_solver.game.setup import JARVIS

SHORT = 15


def measure(name: str, games: Iterable[Game]) -> None:
    kinds: Counter[str] = Counter()
    lengths, seconds, near_misses, dead_ends = [], [], [], []
    for game in games:
        start = perf_counter()
        loss = review(game).loss if game.played else solve(game)
        if not isinstance(loss, Unwinnable):
            continue
        kinds[str(loss.argument.kind)] += 1
        if loss.argument.kind == "direct":
            lengths.append(len(loss.reasons))
        elif not loss.conflict.rules:
            near_misses.append(loss.near_miss is not None)
        if loss.near_miss:
            dead_ends.append(loss.dead_end is not None)
        if not game.played and not loss.repair_list.complete:
            kinds["repairs cut short"] += 1
        seconds.append(perf_counter() - start)
    short = len([length for length in lengths if length <= SHORT])
    print(f"{name}: {len(seconds)} losses, {dict(kinds)}")
    print(f"  direct in {SHORT} sentences or fewer: {short} ({short / len(seconds):.1%})")
    print(f"  sentences of a direct argument: median {median(lengths)}, most {max(lengths)}")
    print(f"  near misses, with no special rule: {sum(near_misses)} of {len(near_misses)}")
    print(f"  near misses with a dead end: {sum(dead_ends)} of {len(dead_ends)}")
    print(
        f"  seconds: median {median(seconds):.2f}, most {max(seconds):.1f}, all {sum(seconds):.0f}"
    )


def fresh_deals(seed: int) -> Iterator[Game]:
    for number in count():
        options = DealOptions(mission=1 + number % 50, crew=2 + number // 50 % 4, owners="blind")
        yield deal(options, seed, number)


def dealt_again(games: Iterable[Game], seed: int) -> Iterator[Game]:
    for number, game in enumerate(games):
        tasks = None if game.mission else len(game.tasks)
        crew = len([seat for seat in game.seats if seat != JARVIS])
        options = DealOptions(mission=game.mission, tasks=tasks, crew=crew, owners="blind")
        yield deal(options, seed, number)


def lost_by_a_card(seed: int) -> Iterator[Game]:
    """Some cards of a winning line, and then random ones."""
    random = Random(seed)
    for game in fresh_deals(seed):
        won = solve(game)
        if isinstance(won, Winnable):
            start = won.cards[: random.randrange(len(won.cards))]
            played = replace(game.under(won.setup), played=start)
            while not played.ending and played.legal_cards:
                played = played.play(random.choice(played.legal_cards))
            if played.ending and not played.ending.won:
                yield played


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*")
    parser.add_argument("--again", action="store_true")
    parser.add_argument("--fresh", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    games = [game for path in arguments.files for game in read_games(path)]
    if games:
        measure("files", games)
    if arguments.again:
        measure("dealt again", dealt_again(games, arguments.seed))
    if arguments.fresh:
        measure("fresh play", islice(lost_by_a_card(arguments.seed), arguments.fresh))


if __name__ == "__main__":
    main()
