"""A game that can be played, card by card."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from propcache import cached_property

from crew_solver.game.cards import Card, in_order
from crew_solver.game.checks import check_ready_for_play, checked_position
from crew_solver.game.ending import Ending
from crew_solver.game.errors import IllegalPlay, InputError
from crew_solver.game.json_form import Json, game_data, with_plain_strings
from crew_solver.game.position import Position
from crew_solver.game.record import GameRecord
from crew_solver.game.referee import ending_at
from crew_solver.game.trick import Trick
from crew_solver.wording import say


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(GameRecord):
    """A game never changes: `play` and `undo` give a new one. Nothing here solves anything."""

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Game":
        """The game in the JSON form of a game file, checked as a file is. Raises `InputError`."""
        from crew_solver.reading.files import game_from_data

        return game_from_data(data)

    def to_dict(self) -> Json:
        return with_plain_strings(game_data(self))

    @cached_property
    def position(self) -> Position:
        """Where the cards are after `played`. It is shared, so copy it before you play on it.

        Raises `InputError` if the game breaks the rules, as one made with `replace` may.
        """
        return checked_position(self)

    def check(self) -> None:
        """Raises `InputError` if the game breaks the rules. The work is done only once."""
        _ = self.position

    def mark_as_checked(self, position: Position) -> None:
        """For whoever has just checked this game and played through it, to save doing so again."""
        vars(self)["position"] = position

    @property
    def turn(self) -> str | None:
        """The seat that plays next. None after the final trick."""
        return None if self.position.over else self.position.turn

    @property
    def legal_cards(self) -> tuple[Card, ...]:
        """There are none after the final trick, or while mission 12 waits for its `draws`."""
        return self.position.legal_cards()

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return tuple(self.position.tricks)

    @property
    def table(self) -> tuple[Card, ...]:
        """The cards of the trick in progress, from its lead on."""
        return tuple(self.position.table)

    @cached_property
    def ending(self) -> Ending | None:
        """None until the table has seen the mission won or lost."""
        return ending_at(self, self.position)

    def play(self, card: Card | str) -> "Game":
        """The game after one more card. Raises `InputError` if it may not be played."""
        card = _as_a_card(card)
        check_ready_for_play(self)
        position = self.position.copy()
        try:
            position.play(card)
        except IllegalPlay as illegal:
            raise InputError.of("illegal-card", illegal.why) from None
        following = replace(self, played=(*self.played, card))
        following.mark_as_checked(position)
        return following

    def undo(self) -> "Game":
        """The game before its last card, without any radio call that came after that card."""
        if not self.played:
            raise InputError.of("nothing-played", say("there is no card to take back"))
        return self.up_to(len(self.played) - 1)

    def __repr__(self) -> str:
        return f"Game.from_dict({self.to_dict()!r})"

    def __str__(self) -> str:
        """The hands and tasks as they stand, and whose turn it is."""
        width = max(map(len, self.seats))
        lines = [f"{seat:<{width}}  {self._hand_and_tasks(seat)}".rstrip() for seat in self.seats]
        if open_tasks := self._tasks_text(None):
            label = say("Still to share out:")
            lines.append(f"{label} {open_tasks}")
        if self.table:
            led = say("On the table, led by {seat}:", seat=self.position.leader)
            lines.append(f"{led} {' '.join(self.table)}")
        if self.ending:
            lines.append(self.ending.reason)
        else:
            lines.append(str(say("{seat} to play.", seat=self.turn)))
        return "\n".join(lines)

    def _hand_and_tasks(self, seat: str) -> str:
        face_down = self.position.face_down
        hand = " ".join(
            f"{card}/{face_down[card]}" if card in face_down else card
            for card in in_order(self.position.hands[seat])
        )
        tasks = self._tasks_text(seat)
        return f"{hand}  [{tasks}]" if tasks else hand

    def _tasks_text(self, owner: str | None) -> str:
        return " ".join(str(task) for task in self.tasks if task.owner == owner)


def _as_a_card(name: object) -> Card:
    try:
        return Card(str(name).strip().upper())
    except ValueError:
        message = say("{word} is not a card", word=str(name)[:40])
        raise InputError.of("no-such-card", message) from None
