"""The dialogue of `crew draft --pick`: the tasks and roles are given out one by one."""

from dataclasses import replace

from crew_cli.output import show_on_stderr
from crew_cli.progress_bar import thinking
from crew_cli.prompts import is_quit, object_to, read_reply, tell
from crew_solver.analysis.advice.decisions import next_question, with_job_given
from crew_solver.analysis.advice.reasons import describe_job
from crew_solver.game.cards import Card
from crew_solver.game.choices import next_pick
from crew_solver.game.errors import InputError
from crew_solver.game.game import Game
from crew_solver.interview.answers import CardParser, bad_answer, seat_named
from crew_solver.reports import sections
from crew_solver.reports.blocks import Hands
from crew_solver.reports.draft import DraftReport
from crew_solver.wording import Either, Phrase, say
from crew_solver.wording.spelling import normal


class DraftDialogue:
    def __init__(self, game: Game, seconds: float) -> None:
        self._games = [game]
        """As given, and after each choice."""
        self._seconds = seconds
        self._card_parser = CardParser()

    @property
    def game(self) -> Game:
        return self._games[-1]

    def run(self) -> bool:
        """True if every task and role has its seat."""
        tell(sections.title(self.game), "bold")
        for block in (Hands(self.game), *sections.the_rules(self.game)):
            show_on_stderr(block)
        tell(say("Type your choice, or: undo, quit."), "dim")
        try:
            while True:
                with thinking(self._seconds) as budget:
                    report = DraftReport(self.game, budget)
                    blocks = list(report.brief_blocks())
                for block in blocks:
                    show_on_stderr(block)
                question = self._question()
                if not question:
                    return True
                self._ask(question)
        except EOFError:
            return False

    def _question(self) -> Phrase | None:
        if question := next_question(self.game):
            seats = Either(question.candidates)
            return say("Who gets {job} ({seats})?", job=describe_job(question.job), seats=seats)
        if picker := next_pick(self.game):
            return say(
                "{seat} takes a task ({cards:code}):", seat=picker, cards=Either(self._on_offer())
            )
        return None

    def _on_offer(self) -> list[Card]:
        return [task.card for task in self.game.tasks if not task.owner]

    def _ask(self, question: Phrase) -> None:
        """Until the game has changed. Raises `EOFError` if the player leaves."""
        while not is_quit(reply := read_reply(question)):
            try:
                if normal(reply) not in ("undo", "u", "geri"):
                    self._games.append(self._after(reply))
                elif len(self._games) > 1:
                    self._games.pop()
                else:
                    raise bad_answer(say("there is no choice to take back"))
            except InputError as error:
                object_to(error)
            else:
                return
        raise EOFError

    def _after(self, reply: str) -> Game:
        game = self.game
        if question := next_question(game):
            job, seat = question.job, seat_named(reply, game.seats)
            if seat not in question.candidates:
                raise bad_answer(say("name one of {seats}", seats=Either(question.candidates)))
        else:
            is_forced = not reply and len(self._on_offer()) == 1
            job = self._on_offer()[0] if is_forced else self._card_parser.card(reply)
            seat = str(next_pick(game))
            if job not in self._on_offer():
                raise bad_answer(
                    say("choose one of {options:code}", options=Either(self._on_offer()))
                )
        tasks, roles = with_job_given(game, job, seat)
        return replace(game, tasks=tasks, roles=roles)
