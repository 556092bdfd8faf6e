"""The one reader: from a tree to a `Game`, finding all the faults that it can."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.game.setup import JARVIS, Distress
from crew_solver.knowledge.deals import FittingDeals
from crew_solver.reading import record, setup, tasks, vocabulary
from crew_solver.reading.after_play import AfterPlayReader, hands_are_as_dealt
from crew_solver.reading.deals import WrittenDeal, WrittenHand
from crew_solver.reading.hands import read_hands
from crew_solver.reading.parser import Parser
from crew_solver.reading.played import WrittenCard, read_played
from crew_solver.reading.tree import Node, Pairs
from crew_solver.reading.unknown_cards import UnknownCardsReader, hidden_tasks_of
from crew_solver.wording import say


def read_tree(parser: Parser, tree: Node, game_id: str | int) -> Game | FittingDeals | None:
    """None if there are faults, which the parser then has."""
    if not isinstance(tree, Pairs):
        message = say("this is not a game: a game starts with `hands:` and a line for each seat")
        parser.fault("shape", tree, message)
        return None
    fields = parser.fields(tree, vocabulary.GAME_KEYS, top=True)
    mission = setup.read_mission(parser, fields["mission"]) if "mission" in fields else None
    challenge = "deck" in fields and bool(parser.word(fields["deck"], vocabulary.IS_CHALLENGE_DECK))
    if "hands" not in fields and not fields.keys() >= {"seats", "played"}:
        _report_no_hands(parser, tree, fields)
        return None
    parser.keys.setdefault("hands", parser.keys.get("seats"))

    before_hands = len(parser.faults)
    hands = read_hands(parser, fields)
    if len(set(parser.seats)) < max(3, len(hands)):
        return None
    hand_faults = [fault.kind for fault in parser.faults[before_hands:]]

    before_tasks = len(parser.faults)
    written_tasks = list(tasks.read_tasks(parser, fields["tasks"])) if "tasks" in fields else []
    tasks_are_whole = len(parser.faults) == before_tasks and all(
        fault.kind != "unknown-key" for fault in parser.faults
    )
    order = (
        list(tasks.read_order(parser, fields["order"], written_tasks)) if "order" in fields else []
    )
    calls = list(record.read_calls(parser, fields["radio"])) if "radio" in fields else []
    rules = list(setup.read_rules(parser, fields["rules"])) if "rules" in fields else []
    distress = "distress" in fields and setup.read_distress(parser, fields["distress"])
    played = list(read_played(parser, fields["played"])) if "played" in fields else []
    commander = parser.seat(fields["commander"]) if "commander" in fields else None
    game = Game(
        id=game_id,
        mission=mission,
        challenge_deck=challenge,
        hands={hand.seat: hand.face_up for hand in hands},
        face_down={cover: card for hand in hands for cover, card in hand.face_down.items()},
        tasks=tuple(each.task for each in written_tasks),
        order=tuple(order),
        rules=tuple(dict.fromkeys(rules)),
        roles=setup.read_roles(parser, fields["roles"]) if "roles" in fields else {},
        draws=setup.read_card_for_each_seat(parser, fields["draws"]) if "draws" in fields else None,
        distress=distress if isinstance(distress, Distress) else None,
        distress_allowed=distress is True,
        leader=parser.seat(fields["leader"]) if "leader" in fields else None,
        radio=tuple(call for call, _ in calls),
    )

    pink_nine = parser.seat(fields["pink_nine"]) if "pink_nine" in fields else None
    deals = None
    if not parser.has_unknown_cards:
        dealt = _with_the_deal(parser, fields, game, hands, hand_faults, played, commander)
        if dealt and pink_nine and Card.P9 in dealt.cards:
            _check_pink_nine(parser, dealt, pink_nine, fields["pink_nine"])
    else:
        stated = {Card.R4: commander, Card.P9: pink_nine}
        reader = UnknownCardsReader(parser, game, hands, played, fields.get("played"))
        if not parser.faults:
            deals = reader.read({card: seat for card, seat in stated.items() if seat})
        dealt = deals.game(0) if deals else None  # The checks below hold for all fitting deals.
    hidden_tasks = hidden_tasks_of(game) if parser.has_unknown_cards else ()
    tasks.check_tasks(
        parser, written_tasks, set(dealt.cards) if dealt else None, "leader" in fields
    )
    misfit = None if hidden_tasks else tasks.mission_mismatch(game)
    if tasks_are_whole and misfit:
        if len(game.tasks) < game.logbook_entry.tasks and not played:
            advice = say("tasks that have no owner yet go on a line `open:`")
            misfit = say("{one}; {other}", one=misfit, other=advice)
        parser.fault("mission", fields["mission"], misfit)
    if not dealt or parser.faults:
        return None

    # Each stage of the checks needs a game that has passed the one before.
    game = dealt
    if not hidden_tasks:
        tasks.check_shares(parser, game, written_tasks)
        setup.check_rules(parser, game)
    setup.check_roles(parser, game)
    setup.check_exchanges(parser, game)
    if not parser.faults:
        record.check_play(parser, game, played, fields.get("played"))
    if not parser.faults:
        record.check_calls(parser, game, calls)
    return None if parser.faults else deals or game


def _report_no_hands(parser: Parser, tree: Node, fields: Mapping[str, Node]) -> None:
    if len(parser.faults) == 1:  # One unknown key is probably `hands`, misspelt.
        return
    parser.faults.clear()
    if "played" in fields:
        message = say(
            "this game does not say who sat where; "
            "add the names clockwise, in a line like `seats: [North, East, South, West]`"
        )
    else:
        message = say(
            "this game has no `hands:` line with the seats indented under it, "
            "each with its cards as dealt or the cards that it has left"
        )
    parser.fault("missing", tree, message)


def _with_the_deal(
    parser: Parser,
    fields: Mapping[str, Node],
    game: Game,
    hands: list[WrittenHand],
    hand_faults: Sequence[str],
    played: Sequence[WrittenCard],
    commander: str | None,
) -> Game | None:
    """The game with its hands as dealt and `played` in playing order. None if they have faults."""
    faults = len(parser.faults)
    deal = WrittenDeal(
        parser, hands, game.challenge_deck, "leader" in fields, all_words_are_cards=not hand_faults
    )
    if hands_are_as_dealt(game, hands, played):
        # After a word that is no card, the check still says which card it may stand for.
        if all(kind == "no-such-card" for kind in hand_faults):
            deal.check()
        if hand_faults or len(parser.faults) > faults:
            return None
        if any(hand.is_rest for hand in hands):
            game = replace(game, hands={hand.seat: hand.face_up for hand in hands})
        if played and not parser.faults:
            game = AfterPlayReader(
                parser, game, hands, played, fields["played"]
            ).with_tricks_in_order()
    else:
        if parser.faults or not deal.check_what_is_left(game.exchanged_cards):
            return None
        reader = AfterPlayReader(parser, game, hands, played, fields.get("played"))
        found = reader.with_hands_as_dealt(commander)
        if found is None:
            return None
        game = found
        _fill_in_hands(hands, game)
        deal.check()
    if commander and len(parser.faults) == faults:
        _check_commander(parser, game, commander, fields["commander"])
    return game if len(parser.faults) == faults else None


def _fill_in_hands(hands: list[WrittenHand], game: Game) -> None:
    for hand in hands:
        cards = list(game.cards_of(hand.seat))
        hand.cards_played = len(set(cards).intersection(game.played).difference(hand.cards))
        hand.cards, hand.is_rest = cards, False
        hand.face_down = dict(game.face_down) if hand.seat == JARVIS else {}


def _check_commander(parser: Parser, game: Game, commander: str, where: Node) -> None:
    if Card.R4 in game.cards and game.dealt_to(Card.R4) != commander:
        message = say(
            "{seat} is named as the commander, but it is {holder} who was dealt R4",
            seat=commander,
            holder=game.dealt_to(Card.R4),
        )
        parser.fault("commander", where, message)


def _check_pink_nine(parser: Parser, game: Game, stated: str, where: Node) -> None:
    holder = game.dealt_to(Card.P9)
    if holder != stated:
        message = say("it is {holder} who was dealt P9, not {seat}", holder=holder, seat=stated)
        parser.fault("pink-nine", where, message)
