"""Games small enough to lay out on a table, written down or dealt at random."""

from dataclasses import replace
from itertools import combinations
from random import Random

from builds import ROOT
from crew_solver.game.cards import COLOURS, FULL_DECK, ROCKET, Card, in_order
from crew_solver.game.choices import legal_shares, role_assignments
from crew_solver.game.dealing import NAMES
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.position import Position
from crew_solver.game.setup import JARVIS, Role
from crew_solver.game.tasks import Task, Token

EXAMPLES = ROOT / "examples"
GAME_FILES = sorted(path for path in EXAMPLES.glob("*.*") if path.suffix != ".py")


def cards(text):
    return tuple(map(Card, text.split()))


def table(*, tasks="", rules="", roles=None, played="", draws=None, extra=None, **hands):
    """The first seat leads. Tasks read `P1:North`, `P1:North:>>` or, if open, `P1`."""
    columns = [word.split("/") for word in hands.get(JARVIS, "").split() if "/" in word]
    parts = [(*word.split(":"), None, None) for word in tasks.split()]
    return Game(
        hands={
            seat: tuple(Card(word[:2]) for word in text.split()) for seat, text in hands.items()
        },
        face_down={Card(up): Card(down) for up, down in columns},
        leader=next(iter(hands)),
        tasks=tuple(Task(Card(p[0]), p[1] or None, p[2] and Token(p[2])) for p in parts),
        rules=tuple(map(Rule, rules.split())),
        roles={Role(role): seat for role, seat in (roles or {}).items()},
        played=cards(played),
        draws=draws and {seat: Card(card) for seat, card in draws.items()},
        **(extra or {}),
    )


def small_game(
    seed, rules=(), *, mission=None, jarvis=None, distress=False, open_draws=False, under_way=None
):
    """A few tricks in a few suits, with every kind of setup."""
    random = Random(seed)
    rules = tuple(rules)
    jarvis = random.random() < 0.25 if jarvis is None else jarvis
    costly = distress or open_draws
    seats = 3 if jarvis or costly or Rule.SPLIT_TRICKS in rules else random.choice([3, 3, 4, 5])
    tricks = random.randint(2, 3 if costly or seats == 5 else 4)
    tricks = 5 if Rule.SPLIT_TRICKS in rules else tricks
    game = _small_deal(random, seats, tricks, jarvis, rules)
    game = replace(game, tasks=_tasks(random, game), distress_allowed=distress, mission=mission)
    if Rule.DRAW in rules and not open_draws:
        game = replace(game, draws={s: random.choice(game.cards_of(s)) for s in game.seats})
    under_way = random.random() < 0.25 if under_way is None else under_way
    if under_way or random.random() < 0.6:
        shares = random.choice(legal_shares(game))
        owners = [s for s, count in zip(game.seats, shares, strict=True) for _ in range(count)]
        random.shuffle(owners)
        if not under_way and owners and random.random() < 0.2:
            owners[0] = None
        tasks = tuple(replace(t, owner=o) for t, o in zip(game.tasks, owners, strict=True))
        game = replace(game, tasks=tasks, roles=random.choice(role_assignments(game)))
    if under_way:
        position, played = Position(game), []
        for _ in range(random.randint(1, seats + 2)):
            if legal := position.legal_cards():
                played.append(random.choice(legal))
                position.play(played[-1])
        game = replace(game, played=tuple(played))
    return game


def crowded_game(seed):
    """A random line, and a game that it wins, with a task in nearly every trick."""
    random = Random(seed)
    jarvis = random.random() < 0.2
    seats = 3 if jarvis else random.choice([3, 4])
    game = _small_deal(random, seats, random.randint(4, 5), jarvis, ())
    end = Position(game)
    end.play_out(random)
    won = [
        Task(card, trick.winner)
        for trick in end.tricks
        for card in random.sample(trick.cards, random.choice([1, 1, 2]))
        if card.suit is not ROCKET
    ]
    pairs = list(combinations([task.card for task in won], 2))
    order = random.sample(pairs, random.randint(0, len(pairs) // 2))
    line = tuple(card for trick in end.tricks for card in trick.cards)
    return replace(game, tasks=tuple(won), order=tuple(order)), line


def _small_deal(random, seats, tricks, jarvis, rules):
    size = seats * tricks
    if seats == 3 and random.random() < 0.5:
        size += 1
    suits = {ROCKET, *random.sample(COLOURS, random.randint(2, 3))}
    wanted = [Card.P9] if Rule.ALL_PINK in rules else []
    pool = [card for card in FULL_DECK if card.suit in suits and card not in wanted]
    if {Rule.ONE_WINS, Rule.TWO_ONES_WIN, Rule.NO_NINES} & set(rules):
        wanted += random.sample(
            [c for c in FULL_DECK[:36] if c.rank in (1, 9) and c not in wanted], 4
        )
    deck = wanted + random.sample([c for c in pool if c not in wanted], size - len(wanted))
    random.shuffle(deck)
    names = list(NAMES[:seats])
    if jarvis:
        names[random.randint(1, 2)] = JARVIS
    long_first = random.sample(names, seats)
    hands = {name: deck[long_first.index(name) :: seats] for name in names}
    face_down = {}
    if jarvis:
        pile = hands[JARVIS]
        hands[JARVIS], hidden = pile[len(pile) // 2 :], pile[: len(pile) // 2]
        face_down = dict(zip(hands[JARVIS], hidden, strict=False))
    hands = {name: in_order(hand) for name, hand in hands.items()}
    return Game(hands=hands, face_down=face_down, leader=names[0], rules=rules)


def _tasks(random, game):
    colours = [card for card in game.cards if card.suit is not ROCKET]
    special = set(game.rules) - {Rule.DRAW}
    count = random.choice([0, 0, 0, 1] if special else [1, 1, 2, 2, 3])
    marks = random.choice(["", "", "1", "1 2", "> >>", "> >> >>>", "omega", "1 omega"]).split()
    if Rule.OMEGA_LAST in game.rules:
        count, marks = count + 1, ["omega"]
    tokens = [*map(Token, marks), None, None, None]
    chosen = random.sample(colours, min(count, len(colours)))
    return tuple(Task(card, None, token) for card, token in zip(chosen, tokens, strict=False))
