"""Reads `tasks` and `order`, and checks them against the deal and the mission."""

from collections.abc import Iterator
from typing import NamedTuple

from crew_solver.game import objections
from crew_solver.game.cards import ROCKET, Card
from crew_solver.game.choices import fits, legal_shares, shares_of
from crew_solver.game.game import Game
from crew_solver.game.tasks import OrderPair, Task, Token
from crew_solver.reading.card_text import no_such_token
from crew_solver.reading.faults import Place, printable
from crew_solver.reading.parser import Parser, place_within, scalar
from crew_solver.reading.tree import Node, Pairs
from crew_solver.reading.vocabulary import TASK_KEYS, TOKENS
from crew_solver.wording import Phrase, say, say_count
from crew_solver.wording.spelling import fold, normal

_OPEN = {"open", "acik"}
"""In English and Turkish, the key for the tasks that have no owner."""


class WrittenTask(NamedTuple):
    task: Task
    where: Node | Place


def read_tasks(parser: Parser, node: Node) -> Iterator[WrittenTask]:
    """From a list of `{card, owner, token}`, a mapping of owner to cards, or just the cards."""
    if isinstance(node, Pairs):
        if _is_a_record(parser, node):
            yield from _from_record(parser, node)
            return
        for key, cards in node:
            word = normal(scalar(key))
            is_open = word in _OPEN and word not in map(normal, parser.seats)
            yield from _from_text(parser, cards, None if is_open else parser.seat(key))
    elif isinstance(node, list):
        for item in node:
            yield from read_tasks(parser, item)
    else:
        yield from _from_text(parser, node, None)


def _is_a_record(parser: Parser, pairs: Pairs) -> bool:
    return any(
        key not in parser.seats and (key == "card" or normal(scalar(key)) in TASK_KEYS)
        for key, _ in pairs
    )


def _from_text(parser: Parser, node: Node, owner: str | None) -> Iterator[WrittenTask]:
    for mention, text in parser.mentions(node, tokens=True):
        yield WrittenTask(
            Task(mention.card, owner, mention.token), place_within(text, mention.start, mention.end)
        )


def _from_record(parser: Parser, pairs: Pairs) -> Iterator[WrittenTask]:
    fields = parser.fields(pairs, TASK_KEYS)
    if "card" not in fields:
        parser.wrong_shape(pairs, "{card: G5, owner: North}")
        return
    card = parser.card(fields["card"])
    owner = parser.seat(fields["owner"]) if fields.get("owner", "") != "" else None
    token = None
    if mark := scalar(fields.get("token")):
        token = TOKENS.get(mark) or TOKENS.get(fold(mark).strip().removesuffix(".0"))
        if token is None:
            parser.fault("token", fields["token"], no_such_token(printable(mark)))
    if card:
        yield WrittenTask(Task(card, owner, token), fields["card"])


def read_order(parser: Parser, node: Node, tasks: list[WrittenTask]) -> Iterator[OrderPair]:
    task_cards = {written.task.card for written in tasks}
    for item in node if isinstance(node, list) else [node]:
        faults = len(parser.faults)
        cards = parser.cards(item)
        if len(parser.faults) > faults:
            continue
        if len(cards) != 2 or cards[0] is cards[1]:
            parser.wrong_shape(item, "order: [[G5, G7]]")
        elif strangers := [card for card in cards if card not in task_cards]:
            parser.fault(
                "order",
                item,
                say("{card:code} is in `order`, but is not a task", card=strangers[0]),
            )
        else:
            yield cards[0], cards[1]


def check_tasks(
    parser: Parser, tasks: list[WrittenTask], in_play: set[Card] | None, endgame: bool
) -> None:
    """`in_play` is None if the hands are too faulty to tell."""
    seen: set[Card] = set()
    marked: dict[Token, WrittenTask] = {}
    for written in tasks:
        (card, token), where = (written.task.card, written.task.token), written.where
        if card.suit is ROCKET:
            parser.fault(
                "rocket-task",
                where,
                say("{task} cannot be: a rocket is never a task", task=_named(written.task)),
            )
        elif card in seen:
            parser.fault("repeated", where, say("{card:code} is a task twice", card=card))
        elif in_play is not None and card not in in_play:
            parser.fault(
                "no-such-card", where, say("{task} is in no hand", task=_named(written.task))
            )
        if token in marked:
            message = say(
                "{task} has the token {token}, and so has {other}",
                task=_named(written.task),
                token=token,
                other=_named(marked[token].task),
            )
            parser.fault("token", where, message)
        elif token:
            marked[token] = written
        seen.add(card)
    numbers = sorted(int(token) for token in marked if token.isdigit())
    first = numbers[0] if numbers and endgame else 1  # In an endgame, earlier tasks may be done.
    for due, number in enumerate(numbers, first):
        if number != due:
            written = marked[Token(str(number))]
            message = say(
                "{task} has the token {token}, but no task has the token {due}",
                task=_named(written.task),
                token=number,
                due=due,
            )
            parser.fault("token", written.where, message)
            break


def _named(task: Task) -> Phrase:
    if task.owner:
        return say("{seat}'s task {card:code}", seat=task.owner, card=task.card)
    return say("the task {card:code}", card=task.card)


def mission_mismatch(game: Game) -> Phrase | None:
    """What the mission needs, if the tasks or tokens are not that."""
    entry = game.logbook_entry
    tokens = [task.token for task in game.tasks if task.token]
    if not game.mission or game.leader:
        return None
    if len(game.tasks) == entry.tasks and sorted(tokens) == sorted(entry.tokens):
        return None
    needs, has = (
        _tasks_and_tokens(entry.tasks, entry.tokens),
        _tasks_and_tokens(len(game.tasks), sorted(tokens)),
    )
    return say(
        "mission {mission} needs {needs}, but this game has {has}",
        mission=game.mission,
        needs=needs,
        has=has,
    )


def _tasks_and_tokens(count: int, tokens: list[Token]) -> Phrase:
    tasks = say_count("{count} task", "{count} tasks", count)
    if not tokens:
        return say("{tasks} with no tokens", tasks=tasks) if count else say("no tasks")
    return say_count(
        "{tasks} with the token {tokens}",
        "{tasks} with the tokens {tokens}",
        len(tokens),
        tasks=tasks,
        tokens=tokens,
    )


def check_shares(parser: Parser, game: Game, tasks: list[WrittenTask]) -> None:
    unowned = [written for written in tasks if not written.task.owner]
    if unowned and (game.played or game.leader):
        message = objections.needs_an_owner(unowned[0].task.card)
        parser.fault("open-setup", unowned[0].where, message)
    elif tasks and not game.leader:
        shares, legal = shares_of(game, game.tasks), legal_shares(game)
        if shares not in legal and not any(fits(shares, final) for final in legal):
            message = say(
                "the rules cannot share out the tasks as {shares}; they give, for instance, "
                "{legal}",
                shares=_counts(game, shares),
                legal=_counts(game, legal[0]),
            )
            # Owners that are all given stand, since the crew may have played by a house rule.
            report = parser.fault if unowned else parser.warn
            report("shares", parser.keys["tasks"], message)


def _counts(game: Game, shares: tuple[int, ...]) -> list[Phrase]:
    return [say("{seat} {count}", seat=s, count=n) for s, n in zip(game.seats, shares, strict=True)]
