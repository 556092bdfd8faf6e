import crew_solver
from crew_cli import options
from crew_cli.console import write, write_json
from crew_solver import Game
from crew_solver.game.dealing import Owners
from crew_solver.reading.writing import game_data, game_yaml


def deal(
    mission: options.Mission = None,
    tasks: options.Tasks = None,
    crew: options.Crew = 4,
    owners: options.WhoOwns = Owners.OPEN,
    deck: options.WhichDeck = options.Deck.FULL,
    distress: options.Distress = False,
    seed: options.Seed = None,
    count: options.Count = 1,
    as_json: options.Json = False,
    lang: options.Language = None,
) -> None:
    wanted = options.deal_options(mission, tasks, crew, owners, deck, distress)
    seed = options.seed_or_random(seed)
    for number in range(1, count + 1):
        game = options.with_seat_names(crew_solver.deal(wanted, seed, number), as_json)
        write_game(game, as_json, is_first=number == 1)


def write_game(game: Game, as_json: bool, is_first: bool) -> None:
    if as_json:
        write_json(game_data(game))
    else:
        write(("" if is_first else "---\n") + game_yaml(game))
