"""What each tap does to an `Entry`. One that cannot be done raises `InputError`."""

from crew_solver.game.cards import ROCKET, Card
from crew_solver.game.deal_rules import column_count
from crew_solver.game.dealing import names_in_language
from crew_solver.game.logbook import Rule, Sharing
from crew_solver.game.radio import true_claim
from crew_solver.game.setup import JARVIS, Claim
from crew_solver.interview.answers import bad_answer, stop_at_faults
from crew_solver.interview.entry import EnteredCall, EnteredTask, Entry
from crew_solver.reading.hands import check_name
from crew_solver.reading.parser import Parser, name_of
from crew_solver.wording import say
from crew_solver.wording.spelling import normal


def new_entry(people: int = 4, like: Entry | None = None) -> Entry:
    """With the mission and the names of `like`, but no cards."""
    kept = [name for name in like.names if name != JARVIS] if like else []
    names = list(dict.fromkeys([*kept, *names_in_language()]))[:people]
    if people == 2:
        names.insert(1, JARVIS)
    return Entry(
        names,
        hands=[[] for _ in names],
        mission=like.mission if like else None,
        challenge_deck=bool(like and like.challenge_deck and people < 4),
    )


def rename(entry: Entry, seat: int, text: str) -> None:
    parser, name = Parser(), name_of(text)
    parser.seats = [other for index, other in enumerate(entry.names) if index != seat]
    check_name(parser, name, name)
    stop_at_faults(parser)
    if seat == entry.jarvis or normal(name) == normal(JARVIS):
        raise bad_answer(say("JARVIS plays with exactly two people"))
    if entry.kept.get("leader") == entry.names[seat]:
        entry.kept["leader"] = name
    entry.names[seat] = name


def set_mission(entry: Entry, mission: int | None) -> None:
    entry.mission = mission
    entry.roles = {role: seat for role, seat in entry.roles.items() if role in entry.roles_needed}
    if Rule.DRAW not in entry.rules:
        entry.draws = {}
    tokens = entry.logbook_entry.tokens
    for index, task in enumerate(entry.tasks if mission else ()):
        task.token = tokens[index] if index < len(tokens) else None


def deal_card(entry: Entry, card: Card) -> None:
    """To the seat that is being tapped. A card that it has already is taken back."""
    seat, holder = entry.seat, entry.holder_of(card)
    if holder == seat:
        _take_back(entry, card)
        return
    if card not in entry.known_cards(seat) and not entry.has_room(seat):
        message = say("{seat} has no room for {card}", seat=entry.names[seat], card=card)
        raise bad_answer(message)
    if seat == entry.jarvis and card is Card.R4:
        raise bad_answer(say("JARVIS is never dealt {card:code}", card=card))
    _take_back(entry, card)
    if top := _column_to_fill(entry):
        entry.under[top], entry.column = card, None
    else:
        entry.hands[seat].append(card)
    if entry.is_full(seat) and not entry.is_dealt():
        _turn_to_the_next_hand(entry)


def _take_back(entry: Entry, card: Card) -> None:
    entry.hands = [[held for held in hand if held is not card] for hand in entry.hands]
    entry.under = {top: c for top, c in entry.under.items() if card not in (top, c)}
    if entry.column is card:
        entry.column = None


def _column_to_fill(entry: Entry) -> Card | None:
    """JARVIS's face-up cards come first, and then those underneath, from the left."""
    if entry.seat != entry.jarvis:
        return None
    tops = entry.hands[entry.seat]
    if entry.column in tops:
        return entry.column
    if len(tops) < column_count(entry.deck):
        return None
    return next((top for top in tops if top not in entry.under), None)


def _turn_to_the_next_hand(entry: Entry) -> None:
    size = len(entry.names)
    later = [(entry.seat + step) % size for step in range(1, size)]
    entry.seat = next((seat for seat in later if not entry.is_full(seat)), entry.seat)


def tap_task(entry: Entry, card: Card) -> None:
    """A new task gets the mission's next token, and the seat whose pick it would be."""
    mission = entry.logbook_entry
    if any(task.card is card for task in entry.tasks):
        entry.tasks = [task for task in entry.tasks if task.card is not card]
        return
    if card.suit is ROCKET:
        raise bad_answer(say("{card} cannot be a task, as no rocket is", card=card))
    if entry.mission and len(entry.tasks) >= mission.tasks and not entry.is_an_endgame:
        raise bad_answer(say("this mission has no room for {card} as a task", card=card))
    used = [task.token for task in entry.tasks]
    token = next((token for token in mission.tokens if token not in used), None)
    entry.tasks.append(EnteredTask(card, _next_owner(entry), token))


def _next_owner(entry: Entry) -> int | None:
    owners, commander = [task.owner for task in entry.tasks], entry.commander
    sharing = entry.logbook_entry.sharing
    if sharing is Sharing.DECISION and owners:
        return owners[-1]
    if sharing is not Sharing.DRAFT or commander is None or None in owners:
        return None
    in_turn = [(commander + step) % len(entry.names) for step in entry.seats]
    return min(in_turn, key=owners.count)


def play_card(entry: Entry, card: Card) -> None:
    """The last card of the tricks is taken back by tapping it again."""
    if entry.played[-1:] == [card]:
        entry.played.pop()
        return
    players = entry.players()
    if not players:
        raise bad_answer(say("say first who is the commander"))
    if card in entry.played or len(entry.played) >= len(entry.deck) // len(entry.names) * len(
        entry.names
    ):
        raise bad_answer(say("{card} cannot be played again, or after the last trick", card=card))
    entry.played.append(card)


def add_call(entry: Entry, seat: int, card: Card, claim: Claim | None, before: int) -> None:
    """Without a claim, the true one is filled in where the hand is known."""
    earlier = entry.played[: (before - 1) * len(entry.names)]
    hand = [held for held in entry.dealt_cards(seat) if held not in earlier]
    if entry.logbook_entry.dead_zone:
        claim = None
    elif not claim and entry.is_dealt():
        claim = true_claim(card, hand)
    entry.radio = [call for call in entry.radio if call.seat != seat]
    entry.radio.append(EnteredCall(seat, card, claim, before))
