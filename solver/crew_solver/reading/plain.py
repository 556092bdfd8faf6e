"""A short cut for what programs write by the thousand: a whole deal with its setup, in JSON.

It accepts only games in which the reader would find no fault and nothing to warn of, and makes
the same `Game`. It never says what is wrong: anything else goes to the reader.
"""

from collections.abc import Container
from functools import lru_cache

from crew_solver.game.cards import FULL_DECK, ROCKET, Card, in_order
from crew_solver.game.choices import is_shared_legally, role_assignments, roles_needed
from crew_solver.game.deal_rules import column_count, due_sizes, jarvis_fault
from crew_solver.game.game import Game
from crew_solver.game.logbook import LOGBOOK
from crew_solver.game.position import Position
from crew_solver.game.setup import JARVIS, Role
from crew_solver.game.tasks import Task
from crew_solver.reading import limits
from crew_solver.reading.card_text import CARDS_BY_NAME, plain_cards, plain_columns
from crew_solver.reading.deals import is_compass_out_of_order
from crew_solver.reading.tasks import mission_mismatch
from crew_solver.reading.tree import Node, Pairs
from crew_solver.reading.vocabulary import TOKENS

_KEYS = {"id", "mission", "hands", "tasks", "roles", "expected"}
_ID_TYPES = (str, int)
_ROLES: dict[Node, Role] = {role.value: role for role in Role}

_shared_task = lru_cache(maxsize=4096)(Task)
"""Looking a task up is quicker than making it."""


def plain_game(tree: Node, default_id: int) -> Game | None:
    fields = _as_a_dict(tree)
    game_id, mission = fields.get("id", default_id), fields.get("mission")
    if not _KEYS.issuperset(fields) or not isinstance(game_id, _ID_TYPES):
        return None
    if isinstance(game_id, bool) or game_id == "":
        return None
    if mission is not None and (type(mission) is not int or mission not in LOGBOOK):
        return None
    deal = _deal(_as_a_dict(fields.get("hands")))
    if not deal:
        return None
    hands, face_down = deal
    tasks = _tasks(fields.get("tasks", []), hands)
    roles = _roles(fields["roles"], hands) if "roles" in fields else {}
    if tasks is None or roles is None:
        return None
    game = Game(
        id=game_id, mission=mission, hands=hands, face_down=face_down, tasks=tasks, roles=roles
    )
    if not _has_the_right_tasks(game) or (roles and not _has_the_right_roles(game)):
        return None
    game.mark_as_checked(Position(game))
    return game


def _as_a_dict(node: Node) -> dict[Node, Node]:
    """Empty for anything but a mapping that has each key once."""
    if not isinstance(node, Pairs):
        return {}
    fields = dict(node)
    return fields if len(fields) == len(node) else {}


def _deal(written: dict[Node, Node]) -> tuple[dict[str, tuple[Card, ...]], dict[Card, Card]] | None:
    """The face-up hands, and JARVIS's face-down cards."""
    hands, face_down, sizes = {}, {}, {}
    dealt: set[Card] = set()
    for seat, text in written.items():
        if not isinstance(seat, str) or not isinstance(text, str):
            return None
        if seat == JARVIS:
            cards = plain_columns(text)
            seats, due = [str(name) for name in written], column_count(FULL_DECK)
            if not cards or jarvis_fault(seats, cards, len(cards) // 2, due):
                return None
            face_down = dict(zip(cards[::2], cards[1::2], strict=True))
            hands[seat] = tuple(face_down)
        else:
            cards = plain_cards(text)
            if not cards or not _is_a_plain_name(seat):
                return None
            hands[seat] = in_order(cards)
        sizes[seat] = len(cards)
        dealt.update(cards)
    is_a_deal = (
        3 <= len(hands) <= 5
        and len(dealt) == len(FULL_DECK)
        and sizes == due_sizes(FULL_DECK, hands, sizes)
    )
    return (hands, face_down) if is_a_deal and not is_compass_out_of_order(hands) else None


def _is_a_plain_name(name: str) -> bool:
    is_a_word = name.isascii() and name.isalnum() and len(name) <= limits.NAME_CHARACTERS
    return is_a_word and name.upper() != JARVIS


def _tasks(written: Node, hands: dict[str, tuple[Card, ...]]) -> tuple[Task, ...] | None:
    if not isinstance(written, list):
        return None
    tasks: dict[Card, Task] = {}
    for record in written:
        task = _task(_as_a_dict(record), hands)
        if not task or task.card.suit is ROCKET or task.card in tasks:
            return None
        tasks[task.card] = task
    return tuple(tasks.values())


def _task(fields: dict[Node, Node], seats: Container[Node]) -> Task | None:
    name, owner, mark = fields.get("card"), fields.get("owner"), fields.get("token")
    if not isinstance(name, str) or not isinstance(owner, str) or owner not in seats:
        return None
    card, token = CARDS_BY_NAME.get(name), TOKENS.get(mark) if isinstance(mark, str) else None
    return _shared_task(card, owner, token) if card and len(fields) == (3 if token else 2) else None


def _roles(written: Node, seats: Container[Node]) -> dict[Role, str] | None:
    roles = {}
    for name, seat in _as_a_dict(written).items():
        if name not in _ROLES or not isinstance(seat, str) or seat not in seats:
            return None
        roles[_ROLES[name]] = seat
    return roles or None


def _has_the_right_roles(game: Game) -> bool:
    is_whole = game.roles.keys() == set(roles_needed(game)) and bool(role_assignments(game))
    return is_whole and game.roles.get(Role.CHOSEN) != game.commander


def _has_the_right_tasks(game: Game) -> bool:
    if game.mission:
        is_right = not mission_mismatch(game)
    else:
        is_right = bool(game.tasks) and not any(task.token for task in game.tasks)
    return is_right and (not game.tasks or is_shared_legally(game, game.tasks))
