"""The one reader: from a tree to a `Game`, finding all the faults that it can."""

from crew_solver.game.game import Distress, Game
from crew_solver.reading import record, setup, tasks, vocabulary
from crew_solver.reading.hands import read_hands
from crew_solver.reading.sheet import Sheet
from crew_solver.reading.tree import Node, Pairs
from crew_solver.wording import say


def read_tree(sheet: Sheet, tree: Node, game_id: str | int) -> Game | None:
    """None if the sheet has faults."""
    if not isinstance(tree, Pairs):
        sheet.fault(
            "shape",
            tree,
            say("this is not a game: a game starts with `hands:` and a line for each seat"),
        )
        return None
    fields = sheet.fields(tree, vocabulary.GAME_KEYS, top=True)
    mission = setup.read_mission(sheet, fields["mission"]) if "mission" in fields else None
    challenge = "deck" in fields and bool(sheet.word(fields["deck"], vocabulary.IS_CHALLENGE_DECK))
    if "hands" not in fields:
        if len(sheet.faults) != 1:  # One unknown key is probably `hands`, misspelt.
            sheet.faults.clear()
            sheet.fault(
                "missing",
                tree,
                say("this game has no `hands:` line with the seats indented under it"),
            )
        return None

    endgame, faults = "leader" in fields, len(sheet.faults)
    hands = read_hands(sheet, fields["hands"], challenge, endgame)
    if len(set(sheet.seats)) < max(3, len(hands)):
        return None
    in_play = (
        {card for hand in hands for card in hand.cards} if len(sheet.faults) == faults else None
    )

    faults = len(sheet.faults)
    written = [*tasks.read_tasks(sheet, fields["tasks"])] if "tasks" in fields else []
    tasks_are_whole = len(sheet.faults) == faults and all(
        f.kind != "unknown-key" for f in sheet.faults
    )
    tasks.check_tasks(sheet, written, in_play, endgame)
    calls = [*record.read_calls(sheet, fields["radio"])] if "radio" in fields else []
    distress = "distress" in fields and setup.read_distress(sheet, fields["distress"])
    game = Game(
        id=game_id,
        mission=mission,
        challenge_deck=challenge,
        hands={hand.seat: hand.face_up for hand in hands},
        face_down={cover: card for hand in hands for cover, card in hand.face_down.items()},
        tasks=tuple(each.task for each in written),
        order=tuple(tasks.read_order(sheet, fields["order"], written)) if "order" in fields else (),
        rules=tuple(dict.fromkeys(setup.read_rules(sheet, fields["rules"])))
        if "rules" in fields
        else (),
        roles=setup.read_roles(sheet, fields["roles"]) if "roles" in fields else {},
        draws=setup.read_card_for_each_seat(sheet, fields["draws"]) if "draws" in fields else None,
        distress=distress if isinstance(distress, Distress) else None,
        distress_allowed=distress is True,
        played=tuple(sheet.cards(fields["played"])) if "played" in fields else (),
        leader=sheet.seat(fields["leader"]) if endgame else None,
        radio=tuple(call for call, _ in calls),
    )
    if tasks_are_whole and (why := tasks.misfit(game)):
        sheet.fault("mission", fields["mission"], why)

    # Each stage of the checks needs a game that has passed the one before.
    if not sheet.faults:
        tasks.check_shares(sheet, game, written)
        setup.check_rules(sheet, game)
        setup.check_roles(sheet, game)
        setup.check_exchanges(sheet, game)
    if game.played and not sheet.faults:
        record.check_play(sheet, game, fields["played"])
    if not sheet.faults:
        record.check_calls(sheet, game, calls)
    return None if sheet.faults else game
