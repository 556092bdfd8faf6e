"""The dialogue of `crew play`."""

import os
from pathlib import Path

from crew_cli import files
from crew_cli.console import complain, err
from crew_cli.output import show_on_stderr
from crew_cli.progress_bar import thinking
from crew_cli.prompts import confirm, is_quit, object_to, read_reply, tell
from crew_solver.analysis.session import PlaySession
from crew_solver.budget import OutOfTime
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.cards import Card
from crew_solver.game.describing import describe_choices, describe_draws
from crew_solver.game.errors import InputError
from crew_solver.game.game import Game
from crew_solver.interview.answers import CardParser
from crew_solver.reports import sections
from crew_solver.reports.blocks import Hands
from crew_solver.reports.hint import cards_by_verdict
from crew_solver.reports.why import why_blocks
from crew_solver.wording import Either, Phrase, say
from crew_solver.wording.spelling import normal
from crew_solver.writing.yaml_text import game_yaml


class PlayDialogue:
    def __init__(
        self, session: PlaySession, own_seats: list[str], warn: bool, path: Path, seconds: float
    ) -> None:
        self._session = session
        self._own_seats = own_seats
        """The solver plays the others."""
        self._warn = warn
        self._seconds = seconds
        self._path = path
        self._files_written: set[Path] = set()
        self._cards_saved = session.game.played
        self._card_parser = CardParser()

    @property
    def _game(self) -> Game:
        return self._session.game

    def introduce(self, as_given: Game) -> None:
        tell(sections.title(as_given), "bold")
        for block in sections.the_rules(self._game):
            show_on_stderr(block)
        for choice in describe_choices(as_given, self._session.setup):
            tell(choice)
        if self._session.verdict is Verdict.UNKNOWN:
            tell(say("Whether this game can be won was not settled in time."), "yellow")
        elif self._session.verdict is Verdict.UNWINNABLE and not self._game.ending:
            tell(
                say("This game cannot be won. Try any line, and type `why` at any point."), "yellow"
            )
        _show_help()

    def run(self) -> bool:
        """True if the game was played to its end."""
        last_shown = None
        try:
            while not self._is_over():
                game = self._game
                if game.turn not in self._own_seats and game.legal_cards:
                    self._play(self._solvers_card())
                    continue
                if game != last_shown:
                    show_on_stderr(Hands(game))
                    last_shown = game
                legal = Either(game.legal_cards)
                reply = read_reply(
                    say("{seat} to play ({cards:code}):", seat=game.turn, cards=legal)
                )
                if is_quit(reply):
                    return False
                self._obey(reply)
        except EOFError:
            err.print()
            return False
        except KeyboardInterrupt:
            err.print()
            raise
        return True

    def save_or_show(self) -> bool:
        """However play ends, the cards are saved. False if they could only be shown."""
        if self._game.played == self._cards_saved or self._save(self._own_file()):
            return True
        err.print(game_yaml(self._game), soft_wrap=True)
        return False

    def _is_over(self) -> bool:
        """After a loss, the player may take back cards and go on."""
        while ending := self._game.ending:
            if ending.won:
                tell(say("The mission is won in trick {trick}!", trick=ending.trick), "bold green")
                return True
            tell(ending.phrase, "bold red")
            if not confirm(say("Take back your last card?")):
                return True
            self._undo()
        return False

    def _obey(self, reply: str) -> None:
        word, _, rest = reply.partition(" ")
        match normal(word):
            case "hint" | "h" | "ipucu":
                with thinking(self._seconds) as budget:
                    found = self._session.hint(budget)
                for sentence in cards_by_verdict(found):
                    tell(sentence)
            case "why" | "w" | "neden":
                self._explain()
            case "undo" | "u" | "geri":
                self._undo()
            case "warn" | "uyar":
                self._warn = not self._warn
                tell(say("Warnings are on.") if self._warn else say("Warnings are off."))
            case "save" | "kaydet" if "\0" not in rest:
                self._save_as(rest.strip())
            case "" | "help" | "?" | "yardim":
                _show_help()
            case _:
                self._play_typed_card(reply)

    def _explain(self) -> None:
        with thinking(self._seconds) as budget:
            blocks = list(why_blocks(self._game, budget))
        for block in blocks:
            show_on_stderr(block)

    def _play_typed_card(self, reply: str) -> None:
        try:
            card = self._card_parser.card(reply)
            self._game.play(card)  # Only to see that it is legal.
        except InputError as error:
            object_to(error)
            return
        warning = self._warning_of(card) if self._warn else None
        if not warning or confirm(warning):
            self._play(card)

    def _warning_of(self, card: Card) -> Phrase | None:
        try:
            with thinking(self._seconds) as budget:
                loses = self._session.loses(card, budget)
        except OutOfTime:
            return say("Whether {card} loses was not settled in time. Play it anyway?", card=card)
        return say("{card} loses the mission. Play it anyway?", card=card) if loses else None

    def _solvers_card(self) -> Card:
        try:
            with thinking(self._seconds) as budget:
                return self._session.solvers_card(budget)
        except OutOfTime:
            tell(say("The time ran out, so {seat} has to guess.", seat=self._game.turn), "yellow")
            return self._game.legal_cards[0]

    def _play(self, card: Card) -> None:
        before = self._game
        self._session.play(card)
        after = self._game
        tell(say("{seat} plays {card}.", seat=before.turn, card=card))
        if after.table:
            return
        winner = after.tricks[-1].winner
        tell(say("Trick {trick}: {seat} wins", trick=len(after.tricks), seat=winner), "bold")
        if before.position.draw_ahead and after.draws:
            tell(say("The cards drawn are {cards}.", cards=describe_draws(after.draws)))

    def _undo(self) -> None:
        """Back to before the player's own last card."""
        if not self._game.played:
            tell(say("There is no card to take back."))
        while self._game.played:
            card = self._game.played[-1]
            self._session.undo()
            tell(say("{seat} takes back {card}.", seat=self._game.turn, card=card))
            if self._game.turn in self._own_seats:
                break

    def _save_as(self, name: str) -> None:
        # Unlike `Path.expanduser`, this leaves the name of an unknown user as it is.
        path = Path(os.path.expanduser(name)) if name else self._own_file()  # noqa: PTH111
        is_free = path in self._files_written or not os.path.lexists(path)
        if is_free or confirm(say("{path} exists. Overwrite it?", path=str(path))):
            self._save(path)

    def _own_file(self) -> Path:
        """The file last saved to, or else a name that no file has yet."""
        return self._path if self._path in self._files_written else files.free_name(self._path)

    def _save(self, path: Path) -> bool:
        try:
            files.write_text(path, game_yaml(self._game))
        except OSError as error:
            complain(files.cannot_write(path, error).message)
            return False
        self._files_written.add(path)
        self._path, self._cards_saved = path, self._game.played
        tell(say("Saved as {path}.", path=str(path)))
        return True


def _show_help() -> None:
    tell(say("Type a card, or: hint, why, undo, warn, save [FILE], quit."), "dim")
