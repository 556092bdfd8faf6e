"""The one reader: from a tree to a `Game`, finding all the faults that it can."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from crew_solver.game.cards import Card
from crew_solver.game.game import JARVIS, Distress, Game
from crew_solver.reading import record, setup, tasks, vocabulary
from crew_solver.reading.deals import Deal, Hand
from crew_solver.reading.hands import read_hands
from crew_solver.reading.played import WrittenCard, read_played
from crew_solver.reading.sheet import Sheet
from crew_solver.reading.table import TableReader, hands_are_as_dealt
from crew_solver.reading.tree import Node, Pairs
from crew_solver.wording import say


def read_tree(sheet: Sheet, tree: Node, game_id: str | int) -> Game | None:
    """None if the sheet has faults."""
    if not isinstance(tree, Pairs):
        message = say("this is not a game: a game starts with `hands:` and a line for each seat")
        sheet.fault("shape", tree, message)
        return None
    fields = sheet.fields(tree, vocabulary.GAME_KEYS, top=True)
    mission = setup.read_mission(sheet, fields["mission"]) if "mission" in fields else None
    challenge = "deck" in fields and bool(sheet.word(fields["deck"], vocabulary.IS_CHALLENGE_DECK))
    if "hands" not in fields and not fields.keys() >= {"seats", "played"}:
        _report_no_hands(sheet, tree, fields)
        return None
    sheet.keys.setdefault("hands", sheet.keys.get("seats"))

    before_hands = len(sheet.faults)
    hands = read_hands(sheet, fields)
    if len(set(sheet.seats)) < max(3, len(hands)):
        return None
    hand_faults = [fault.kind for fault in sheet.faults[before_hands:]]

    before_tasks = len(sheet.faults)
    written_tasks = [*tasks.read_tasks(sheet, fields["tasks"])] if "tasks" in fields else []
    tasks_are_whole = len(sheet.faults) == before_tasks and all(
        fault.kind != "unknown-key" for fault in sheet.faults
    )
    order = [*tasks.read_order(sheet, fields["order"], written_tasks)] if "order" in fields else []
    calls = [*record.read_calls(sheet, fields["radio"])] if "radio" in fields else []
    rules = [*setup.read_rules(sheet, fields["rules"])] if "rules" in fields else []
    distress = "distress" in fields and setup.read_distress(sheet, fields["distress"])
    played = [*read_played(sheet, fields["played"])] if "played" in fields else []
    commander = sheet.seat(fields["commander"]) if "commander" in fields else None
    game = Game(
        id=game_id,
        mission=mission,
        challenge_deck=challenge,
        hands={hand.seat: hand.face_up for hand in hands},
        face_down={cover: card for hand in hands for cover, card in hand.face_down.items()},
        tasks=tuple(each.task for each in written_tasks),
        order=tuple(order),
        rules=tuple(dict.fromkeys(rules)),
        roles=setup.read_roles(sheet, fields["roles"]) if "roles" in fields else {},
        draws=setup.read_card_for_each_seat(sheet, fields["draws"]) if "draws" in fields else None,
        distress=distress if isinstance(distress, Distress) else None,
        distress_allowed=distress is True,
        leader=sheet.seat(fields["leader"]) if "leader" in fields else None,
        radio=tuple(call for call, _ in calls),
    )

    dealt = _with_the_deal(sheet, fields, game, hands, hand_faults, played, commander)
    tasks.check_tasks(sheet, written_tasks, set(dealt.cards) if dealt else None, "leader" in fields)
    if tasks_are_whole and (why := tasks.misfit(game)):
        sheet.fault("mission", fields["mission"], why)
    if not dealt or sheet.faults:
        return None

    # Each stage of the checks needs a game that has passed the one before.
    game = dealt
    tasks.check_shares(sheet, game, written_tasks)
    setup.check_rules(sheet, game)
    setup.check_roles(sheet, game)
    setup.check_exchanges(sheet, game)
    if game.played and not sheet.faults:
        record.check_play(sheet, game, played, fields["played"])
    if not sheet.faults:
        record.check_calls(sheet, game, calls)
    return None if sheet.faults else game


def _report_no_hands(sheet: Sheet, tree: Node, fields: Mapping[str, Node]) -> None:
    if len(sheet.faults) == 1:  # One unknown key is probably `hands`, misspelt.
        return
    sheet.faults.clear()
    if "played" in fields:
        message = say(
            "this game does not say who sat where; "
            "add the names clockwise, in a line like `seats: [North, East, South, West]`"
        )
    else:
        message = say("this game has no `hands:` line with the seats indented under it")
    sheet.fault("missing", tree, message)


def _with_the_deal(
    sheet: Sheet,
    fields: Mapping[str, Node],
    game: Game,
    hands: list[Hand],
    hand_faults: Sequence[str],
    played: Sequence[WrittenCard],
    commander: str | None,
) -> Game | None:
    """The game with its hands as dealt and `played` in playing order. None if they have faults."""
    faults = len(sheet.faults)
    deal = Deal(sheet, hands, game.challenge_deck, "leader" in fields, complete=not hand_faults)
    if hands_are_as_dealt(game, hands, played):
        # After a word that is no card, the check still says which card it may stand for.
        if all(kind == "no-such-card" for kind in hand_faults):
            deal.check()
        if hand_faults or len(sheet.faults) > faults:
            return None
        if any(hand.is_rest for hand in hands):
            game = replace(game, hands={hand.seat: hand.face_up for hand in hands})
        if played and not sheet.faults:
            game = TableReader(sheet, game, hands, played, fields["played"]).with_tricks_in_order()
    else:
        if sheet.faults or not deal.check_what_is_left(game.exchanged_cards):
            return None
        reader = TableReader(sheet, game, hands, played, fields.get("played"))
        found = reader.with_hands_as_dealt(commander)
        if found is None:
            return None
        game = found
        _fill_in_hands(hands, game)
        deal.check()
    if commander and len(sheet.faults) == faults:
        _check_commander(sheet, game, commander, fields["commander"])
    return game if len(sheet.faults) == faults else None


def _fill_in_hands(hands: list[Hand], game: Game) -> None:
    for hand in hands:
        cards = list(game.cards_of(hand.seat))
        hand.cards_played = len(set(cards).intersection(game.played).difference(hand.cards))
        hand.cards, hand.is_rest = cards, False
        hand.face_down = dict(game.face_down) if hand.seat == JARVIS else {}


def _check_commander(sheet: Sheet, game: Game, commander: str, where: Node) -> None:
    if Card.R4 in game.cards and game.dealt_to(Card.R4) != commander:
        message = say(
            "{seat} is named as the commander, but it is {holder} who was dealt R4",
            seat=commander,
            holder=game.dealt_to(Card.R4),
        )
        sheet.fault("commander", where, message)
