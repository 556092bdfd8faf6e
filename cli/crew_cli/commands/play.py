import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import typer

from crew_cli import files, options
from crew_cli.console import complain, err, fail, show, working, write_json
from crew_cli.prompts import confirm, line, object_to, tell
from crew_cli.reporting import entries
from crew_cli.status import Status
from crew_cli.views import stories, terminal
from crew_cli.views.blocks import Block, Hands
from crew_solver import Card, Game, InputError
from crew_solver.analysis.sitting import Sitting
from crew_solver.engines.clock import DEFAULT_SECONDS, OutOfTime
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.describing import describe_choices
from crew_solver.game.position import Foul
from crew_solver.interview.answers import CardParser, seat_named
from crew_solver.reading.vocabulary import normal
from crew_solver.reading.writing import game_data, game_yaml
from crew_solver.wording import Either, Phrase, say


def play(
    file: options.File,
    seat: Annotated[
        list[str] | None,
        typer.Option(
            "--seat",
            metavar="NAME",
            help=str(say("Play this seat only; the solver plays the others.")),
        ),
    ] = None,
    warn: Annotated[
        bool, typer.Option("--warn", help=str(say("Ask before a card that loses.")))
    ] = False,
    out: Annotated[
        Path | None,
        typer.Option(
            "--out", metavar="FILE", help=str(say("Where to save; by default beside the game."))
        ),
    ] = None,
    seed: options.Seed = None,
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> None:
    if file == files.STANDARD_INPUT:
        fail(say("play needs a file, because your cards come from standard input"))
    out = out or file.parent / f"{file.stem.removesuffix('-played')}-played.yaml"
    files.check_writable(out)
    status = Status.OK
    for entry, _ in entries(file, as_json):
        if not entry.game:
            status = Status.BAD_INPUT
            continue
        try:
            mine = [seat_named(name, entry.game.seats) for name in seat or entry.game.seats]
        except InputError as error:
            fail(error.faults[0].message)
        with working(say("Thinking")):
            sitting = Sitting(entry.game, time_limit, options.seed_or_random(seed))
        table = _Table(sitting, mine, warn, out)
        try:
            table.introduce(entry.game)
            finished = table.run()
        finally:
            if not table.keep():
                status = Status.IO_ERROR
            if as_json:
                write_json(game_data(sitting.game))
        if not finished:
            break
    raise typer.Exit(status)


@dataclass
class _Table:
    sitting: Sitting
    mine: list[str]
    warn: bool
    path: Path
    _written: set[Path] = field(default_factory=set)
    _parser: CardParser = field(default_factory=CardParser)

    def __post_init__(self) -> None:
        self._saved = self.sitting.game.played

    def introduce(self, game: Game) -> None:
        tell(stories.title(game), "bold")
        for block in stories.the_rules(self.sitting.game):
            _show(block)
        for choice in describe_choices(game, self.sitting.setup):
            tell(choice)
        if self.sitting.verdict is Verdict.UNKNOWN:
            tell(say("Whether this game can be won was not settled in time."), "yellow")
        self._help()

    def run(self) -> bool:
        """True if the game was played to its end."""
        sitting, shown = self.sitting, None
        try:
            while not self._is_over():
                position = sitting.position
                if position.turn not in self.mine and position.legal_cards():
                    self._play(self._solvers_card())
                    continue
                if shown != (shown := sitting.game.played):
                    _show(Hands(sitting.game))
                if not self._obey(
                    line(
                        say(
                            "{seat} to play ({cards:code}):",
                            seat=position.turn,
                            cards=Either(position.legal_cards()),
                        )
                    )
                ):
                    return False
        except EOFError:
            err.print()
            return False
        except KeyboardInterrupt:
            err.print()
            raise
        return True

    def keep(self) -> bool:
        """Whatever ends the sitting, the cards are saved. False if they could only be shown."""
        if self.sitting.game.played == self._saved or self._save(self._own_file()):
            return True
        err.print(game_yaml(self.sitting.game), soft_wrap=True)
        return False

    def _is_over(self) -> bool:
        if not (ending := self.sitting.ending):
            return False
        if ending.won:
            tell(say("The mission is won in trick {trick}!", trick=ending.trick), "bold green")
        else:
            tell(self.sitting.how_lost(), "bold red")
        if (
            ending.won
            or not self.sitting.game.played
            or not confirm(say("Take back your last card?"))
        ):
            return True
        self._undo()
        return self._is_over()

    def _obey(self, reply: str) -> bool:
        """False to quit."""
        word, _, rest = reply.partition(" ")
        match normal(word):
            case "quit" | "q" | "exit" | "cik":
                return False
            case "hint" | "h" | "ipucu":
                with working(say("Thinking")) as progress:
                    found = self.sitting.hint(progress)
                for sentence in stories.advice(found)[1:]:
                    tell(sentence)
            case "undo" | "u" | "geri":
                self._undo()
            case "warn" | "uyar":
                self.warn = not self.warn
                tell(say("Warnings are on.") if self.warn else say("Warnings are off."))
            case "save" | "kaydet" if "\0" not in rest:
                self._save_as(rest.strip())
            case "" | "help" | "?" | "yardim":
                self._help()
            case _:
                self._try(reply)
        return True

    def _help(self) -> None:
        tell(say("Type a card, or: hint, undo, warn, save [FILE], quit."), "dim")

    def _try(self, reply: str) -> None:
        try:
            card = self._parser.card(reply)
            self.sitting.position.play(card)
        except InputError as error:
            object_to(error)
        except Foul as foul:
            tell(foul.why, "red")
        else:
            warning = self._warning_of(card) if self.warn else None
            if not warning or confirm(warning):
                self._play(card)

    def _warning_of(self, card: Card) -> Phrase | None:
        try:
            with working(say("Thinking")):
                loses = self.sitting.loses(card)
        except OutOfTime:
            return say("Whether {card} loses was not settled in time. Play it anyway?", card=card)
        return say("{card} loses the mission. Play it anyway?", card=card) if loses else None

    def _solvers_card(self) -> Card:
        try:
            with working(say("Thinking")):
                return self.sitting.solvers_card()
        except OutOfTime:
            position = self.sitting.position
            tell(say("The time ran out, so {seat} has to guess.", seat=position.turn), "yellow")
            return position.legal_cards()[0]

    def _play(self, card: Card) -> None:
        before = self.sitting.position
        self.sitting.play(card)
        tell(say("{seat} plays {card}.", seat=before.turn, card=card))
        after, draws = self.sitting.position, self.sitting.game.draws
        if not after.table:
            tell(
                say("Trick {trick}: {seat} wins", trick=len(after.tricks), seat=after.leader),
                "bold",
            )
            if before.draw_ahead and draws:
                lost = [
                    say("{card} from {seat}", seat=seat, card=drawn)
                    for seat, drawn in draws.items()
                ]
                tell(say("The cards drawn are {cards}.", cards=lost))

    def _undo(self) -> None:
        """Back to the player's own last card."""
        if not self.sitting.game.played:
            tell(say("There is no card to take back."))
        while played := self.sitting.game.played:
            self.sitting.undo()
            tell(say("{seat} takes back {card}.", seat=self.sitting.position.turn, card=played[-1]))
            if self.sitting.position.turn in self.mine:
                break

    def _save_as(self, name: str) -> None:
        # Unlike `Path.expanduser`, this leaves the name of an unknown user as it is.
        path = Path(os.path.expanduser(name)) if name else self._own_file()  # noqa: PTH111
        if (
            path in self._written
            or not os.path.lexists(path)
            or confirm(say("{path} exists. Overwrite it?", path=str(path)))
        ):
            self._save(path)

    def _own_file(self) -> Path:
        """Never a file that was there before."""
        return self.path if self.path in self._written else files.free_name(self.path)

    def _save(self, path: Path) -> bool:
        try:
            files.write_text(path, game_yaml(self.sitting.game))
        except OSError as error:
            complain(files.cannot_write(path, error))
            return False
        self._written.add(path)
        self.path, self._saved = path, self.sitting.game.played
        tell(say("Saved as {path}.", path=str(path)))
        return True


def _show(block: Block) -> None:
    show(err, "", terminal.render(block))
