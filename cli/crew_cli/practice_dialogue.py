"""The dialogue of `crew play --blind`: one hand, with partners who see only their own."""

from crew_cli.output import show_on_stderr
from crew_cli.progress_bar import thinking
from crew_cli.prompts import is_quit, is_yes, object_to, read_reply, tell
from crew_solver.analysis.advice.blind_game import BlindGame
from crew_solver.analysis.advice.choosing import DEFAULT_EFFORT, Chooser
from crew_solver.analysis.advice.decisions import Decision, Kind, Option
from crew_solver.analysis.advice.reasons import describe_job, reasons_for
from crew_solver.game.cards import Card
from crew_solver.game.errors import InputError
from crew_solver.game.game import Game
from crew_solver.interview.answers import CardParser, bad_answer, seat_named
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.reports import knowledge, sections
from crew_solver.reports.practice import events, options_by_name
from crew_solver.reports.review import ReviewReport
from crew_solver.wording import Either, Phrase, say
from crew_solver.wording.spelling import normal


class PracticeDialogue:
    """All that it shows before the end comes from the player's `Knowledge`."""

    def __init__(self, game: Game, seat: str, seed: int, seconds: float) -> None:
        self._blind_game = BlindGame(game, self._decide, seed)
        self._seat, self._seconds = game.decider_for(seat), seconds
        self._card_parser = CardParser()
        self._last_shown: Knowledge | None = None

    @property
    def game(self) -> Game:
        return self._blind_game.game

    def run(self) -> bool:
        """True if the game was played to its end."""
        tell(sections.title(self.game), "bold")
        for block in knowledge.the_mission(Knowledge.of(self.game, self._seat)):
            show_on_stderr(block)
        tell(say("You are {seat}. The others see only their own hands, too.", seat=self._seat))
        _show_help()
        try:
            for decision, option in self._blind_game.choices():
                for event in events(self.game, self._seat, decision, option):
                    tell(event)
        except EOFError:
            return False
        self._review()
        return True

    def _decide(self, known: Knowledge, decision: Decision) -> Option:
        if known.seat == self._seat:
            return self._ask(known, decision)
        with thinking(self._seconds) as budget:
            return Chooser(known, 0, DEFAULT_EFFORT, budget).choose(decision).option

    def _ask(self, known: Knowledge, decision: Decision) -> Option:
        """Raises `EOFError` if the player leaves."""
        if known != self._last_shown:
            for block in knowledge.the_table(known):
                show_on_stderr(block)
            self._last_shown = known
        while True:
            reply = read_reply(_question(decision))
            if is_quit(reply):
                raise EOFError
            if normal(reply) in ("advise", "advice", "a", "hint", "tavsiye", "ipucu"):
                self._advise(known, decision)
            elif normal(reply) in ("help", "?", "yardim"):
                _show_help()
            else:
                try:
                    return self._option_in(reply, decision)
                except InputError as error:
                    object_to(error)

    def _option_in(self, reply: str, decision: Decision) -> Option:
        if decision.kind is Kind.RADIO and normal(reply) in ("", "no", "n", "hayir"):
            return None
        if not reply and len(decision.options) == 1:
            return decision.options[0]
        if decision.kind is Kind.ANSWER:
            return is_yes(reply, default=False)
        chosen: Card | str
        if decision.kind is Kind.ASSIGN:
            chosen = seat_named(reply, self.game.seats)
        else:
            chosen = self._card_parser.card(reply)
        by_name = options_by_name(decision)
        if chosen not in by_name:
            raise bad_answer(say("choose one of {options:code}", options=Either(by_name)))
        return by_name[chosen]

    def _advise(self, known: Knowledge, decision: Decision) -> None:
        with thinking(self._seconds) as budget:
            choice = Chooser(known, 0, DEFAULT_EFFORT, budget).choose(decision)
        for sentence in reasons_for(known, choice):
            tell(sentence)

    def _review(self) -> None:
        ending = self.game.ending
        assert ending
        if ending.won:
            tell(say("The mission is won in trick {trick}!", trick=ending.trick), "bold green")
        else:
            tell(ending.phrase, "bold red")
        with thinking(self._seconds) as budget:
            blocks = list(ReviewReport(self.game, budget).brief_blocks())
        for block in blocks:
            show_on_stderr(block)


def _question(decision: Decision) -> Phrase:
    seat, options = decision.seat, Either(options_by_name(decision))
    match decision.kind:
        case Kind.PICK:
            return say("{seat} takes a task ({cards:code}):", seat=seat, cards=options)
        case Kind.ANSWER:
            return say("Can you take {job}? [y/N]", job=describe_job(decision.job))
        case Kind.ASSIGN:
            return say("Who gets {job} ({seats})?", job=describe_job(decision.job), seats=options)
        case Kind.RADIO:
            return say("Radio ({cards:code}, or Enter for none):", cards=options)
        case Kind.CARD:
            return say("{seat} to play ({cards:code}):", seat=seat, cards=options)


def _show_help() -> None:
    tell(say("Type your choice, or: advise, quit. Enter takes an only choice."), "dim")
