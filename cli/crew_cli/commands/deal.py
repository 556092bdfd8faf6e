"""`crew deal`: random games."""

from crew_cli import options
from crew_cli.output import write_game
from crew_cli.status import Status
from crew_solver.game import dealing
from crew_solver.game.dealing import Owners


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
) -> Status:
    wanted = options.deal_options(mission, tasks, crew, owners, deck, distress)
    seed = options.seed_or_random(seed)
    for number in range(1, count + 1):
        game = dealing.deal(wanted, seed, number).renamed(options.new_seat_names(as_json))
        write_game(game, as_json, is_first=number == 1)
    return Status.OK
