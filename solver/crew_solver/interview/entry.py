"""A game that is being entered by tapping, in any order. It need not be complete or legal.

Seats are numbered, so that a name can change. The reader checks what comes of it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from crew_solver.game.cards import CHALLENGE_DECK, FULL_DECK, Card, in_order
from crew_solver.game.json_form import Json, game_data, with_plain_strings, without_empty
from crew_solver.game.logbook import FREE_PLAY, LOGBOOK, Mission, Rule
from crew_solver.game.record import GameRecord
from crew_solver.game.rules import ROLES_OF
from crew_solver.game.setup import JARVIS, Claim, Direction, Role
from crew_solver.game.tasks import Token
from crew_solver.game.trick import players_of
from crew_solver.knowledge.knowledge import UNKNOWN

_KEPT_KEYS = ("id", "rules", "order", "leader")


@dataclass
class EnteredTask:
    card: Card
    owner: int | None = None
    token: Token | None = None


@dataclass
class EnteredCall:
    seat: int
    card: Card
    claim: Claim | None
    before: int


@dataclass
class Entry:
    names: list[str]
    hands: list[list[Card]]
    """The cards that were tapped for each seat. For JARVIS, the face-up ones."""
    under: dict[Card, Card] = field(default_factory=dict)
    mission: int | None = None
    challenge_deck: bool = False
    tasks: list[EnteredTask] = field(default_factory=list)
    roles: dict[Role, int] = field(default_factory=dict)
    announced: dict[Card, int] = field(default_factory=dict)
    """Who was dealt R4 or P9, where no hand shows it."""
    may_signal: bool = False
    signal: Direction | None = None
    passes: dict[int, Card] = field(default_factory=dict)
    draws: dict[int, Card] = field(default_factory=dict)
    radio: list[EnteredCall] = field(default_factory=list)
    played: list[Card] = field(default_factory=list)
    kept: dict[str, Any] = field(default_factory=dict)
    """The keys of an opened file that cannot be tapped."""
    seat: int = 0
    """Whose hand is being tapped."""
    column: Card | None = None
    """The cover under which JARVIS's next card goes, if one has been chosen."""

    def __post_init__(self) -> None:
        self.check()

    def check(self) -> None:
        """Raises `ValueError` for an entry that no taps can lead to."""
        seats = [self.seat, *self.roles.values(), *self.announced.values(), *self.passes]
        seats += [*self.draws, *(call.seat for call in self.radio)]
        seats += [task.owner for task in self.tasks if task.owner is not None]
        is_a_crew = 3 <= len(self.names) == len(self.hands) <= 5
        if not is_a_crew or not all(0 <= seat < len(self.names) for seat in seats):
            raise ValueError("the seats do not match")
        if not set(map(str, self.kept.get("rules") or ())) <= set(Rule):
            raise ValueError("there is no such rule")
        if self.mission is not None and self.mission not in LOGBOOK:
            raise ValueError("there is no such mission")

    @staticmethod
    def of(game: GameRecord, announced: Mapping[Card, str]) -> "Entry":
        number, signal = game.seats.index, game.distress
        return Entry(
            names=list(game.seats),
            hands=[list(hand) for hand in game.hands.values()],
            under=dict(game.face_down),
            mission=game.mission,
            challenge_deck=game.challenge_deck,
            tasks=[
                EnteredTask(task.card, number(task.owner) if task.owner else None, task.token)
                for task in game.tasks
            ],
            roles={role: number(seat) for role, seat in game.roles.items()},
            announced={card: number(seat) for card, seat in announced.items()},
            may_signal=game.distress_allowed,
            signal=signal.direction if signal else None,
            passes={number(seat): card for seat, card in (signal.cards if signal else {}).items()},
            draws={number(seat): card for seat, card in (game.draws or {}).items()},
            radio=[EnteredCall(number(c.seat), c.card, c.claim, c.before) for c in game.radio],
            played=list(game.played),
            kept={key: value for key, value in game_data(game).items() if key in _KEPT_KEYS},
        )

    @property
    def seats(self) -> range:
        return range(len(self.names))

    @property
    def jarvis(self) -> int | None:
        return self.names.index(JARVIS) if JARVIS in self.names else None

    @property
    def deck(self) -> tuple[Card, ...]:
        return CHALLENGE_DECK if self.challenge_deck else FULL_DECK

    @property
    def logbook_entry(self) -> Mission:
        return LOGBOOK[self.mission] if self.mission else FREE_PLAY

    @property
    def rules(self) -> list[Rule]:
        return [*self.logbook_entry.rules, *map(Rule, self.kept.get("rules", ()))]

    @property
    def roles_needed(self) -> list[Role]:
        roles = [role for rule in self.rules for role in ROLES_OF.get(rule, ())]
        return list(dict.fromkeys(roles + [Role.SILENT] * self.logbook_entry.silent_seat))

    @property
    def is_an_endgame(self) -> bool:
        return "leader" in self.kept

    def tapped(self, seat: int) -> list[Card]:
        return [*self.hands[seat], *(self.under.values() if seat == self.jarvis else ())]

    def holder_of(self, card: Card) -> int | None:
        return next((seat for seat in self.seats if card in self.tapped(seat)), None)

    @property
    def commander(self) -> int | None:
        """Who leads the first trick, if that is known yet."""
        if self.kept.get("leader") in self.names:
            return self.names.index(self.kept["leader"])
        holder = self.holder_of(Card.R4)
        if holder is None:
            holder = self.announced.get(Card.R4)
        return self._seat_with_the_rest(self.tapped) if holder is None else holder

    def players(self) -> list[int]:
        """Of each card of `played`, and of the next. Empty while the commander is not known."""
        leader = self.commander
        return [] if leader is None else players_of(self.played, leader, len(self.names))

    def known_cards(self, seat: int) -> list[Card]:
        """As dealt: those that were tapped, and those that the tricks give it."""
        dealt_to = dict(zip(self.played, self.players(), strict=False))
        dealt_to |= {card: giver for giver, card in (*self.draws.items(), *self.passes.items())}
        is_open = seat != self.jarvis and not self.is_an_endgame
        shown = [
            c for c in dealt_to if is_open and dealt_to[c] == seat and self.holder_of(c) is None
        ]
        return [*self.tapped(seat), *shown]

    def size_of(self, seat: int) -> int:
        """The fewest cards that it is dealt. One of three people has one more."""
        each, spare = divmod(len(self.deck), len(self.names))
        return each + spare if seat == self.jarvis else each

    def most_cards_of(self, seat: int) -> int:
        has_the_spare = self.jarvis is None and len(self.deck) % len(self.names) > 0
        return self.size_of(seat) + has_the_spare

    def is_full(self, seat: int) -> bool:
        """Of three people, a hand is not full while it may still get the spare card."""
        sizes = [len(self.known_cards(each)) for each in self.seats]
        is_spare_taken = max(sizes) > self.size_of(seat)
        return sizes[seat] >= (self.size_of(seat) if is_spare_taken else self.most_cards_of(seat))

    def has_room(self, seat: int) -> bool:
        """A person may have one card too many for a while, so that two can trade places."""
        most = self.most_cards_of(seat) + (seat != self.jarvis)
        return self.is_an_endgame or len(self.known_cards(seat)) < most

    def dealt_cards(self, seat: int) -> list[Card]:
        """Those that are known, and for the last hand all that are left."""
        if seat != self._seat_with_the_rest(self.known_cards):
            return self.known_cards(seat)
        others = {card for other in self.seats if other != seat for card in self.known_cards(other)}
        return [card for card in self.deck if card not in others]

    def is_dealt(self) -> bool:
        dealt = sum(len(self.dealt_cards(seat)) for seat in self.seats)
        return self.is_an_endgame or dealt >= len(self.deck)

    def _seat_with_the_rest(self, cards_of: Callable[[int], list[Card]]) -> int | None:
        short = [seat for seat in self.seats if len(cards_of(seat)) < self.size_of(seat)]
        is_the_last = len(short) == 1 and short[0] != self.jarvis and not self.is_an_endgame
        return short[0] if is_the_last else None

    def data(self) -> Json:
        """A game file, with a `?` for each card that is missing."""
        names = self.names
        signal: object = "allowed" if self.may_signal else None
        if self.signal:
            signal = {"direction": self.signal, "cards": self._for_every_seat(self.passes)}
        announced = {c: names[s] for c, s in self.announced.items() if self.holder_of(c) is None}
        data = without_empty(
            mission=self.mission,
            deck="challenge" if self.challenge_deck else None,
            hands={names[seat]: self._written_hand(seat) for seat in self.seats},
            commander=announced.get(Card.R4),
            pink_nine=announced.get(Card.P9),
            tasks=[self._task_data(task) for task in self.tasks],
            roles={role: names[seat] for role, seat in self.roles.items()},
            distress=signal,
            draws=self.draws and self._for_every_seat(self.draws),
            radio=[
                without_empty(seat=names[c.seat], card=c.card, claim=c.claim, before=c.before)
                for c in self.radio
            ],
            played=" ".join(self.played),
        )
        return with_plain_strings(
            {key: self.kept[key] for key in self.kept.keys() & _KEPT_KEYS} | data
        )

    def _task_data(self, task: EnteredTask) -> Json:
        owner = None if task.owner is None else self.names[task.owner]
        return without_empty(card=task.card, owner=owner, token=task.token)

    def _for_every_seat(self, cards: Mapping[int, Card]) -> dict[str, str]:
        return {name: cards.get(seat, UNKNOWN) for seat, name in enumerate(self.names)}

    def _written_hand(self, seat: int) -> str:
        if seat == self.jarvis:
            under = {
                top: UNKNOWN for top in self.hands[seat] if not self.is_an_endgame
            } | self.under
            return " ".join(f"{c}/{under[c]}" if c in under else c for c in self.hands[seat])
        cards = in_order(self.dealt_cards(seat))
        if self.is_dealt():
            return " ".join(cards)
        if not self.hands[seat] and len(cards) <= self.size_of(seat):
            return UNKNOWN
        return " ".join([*cards, *UNKNOWN * (self.size_of(seat) - len(cards))])
