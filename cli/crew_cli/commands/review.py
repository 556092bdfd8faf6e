from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import crew_solver
from crew_cli import options
from crew_cli.reporting import Output, progress, report_on
from crew_cli.status import Status
from crew_cli.views import stories
from crew_cli.views.blocks import Block, Hands, Headline, Line, Sentences
from crew_cli.views.data import reasons_data
from crew_solver import Game
from crew_solver.analysis.review import Mistake
from crew_solver.bulk.answers import tricks_data
from crew_solver.engines.clock import DEFAULT_SECONDS
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.position import Position
from crew_solver.reading.writing import Json, setup_data
from crew_solver.wording import Either, say


def review(
    file: options.File,
    explain: options.Explain = True,
    html: options.Html = None,
    markdown: options.Markdown = False,
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> None:
    report_on(
        file,
        Output(as_json, markdown, html),
        partial(Reviewed, seconds=time_limit, explain=explain),
    )


@dataclass
class Reviewed:
    game: Game
    seconds: float = DEFAULT_SECONDS
    explain: bool = True

    status = Status.OK

    def __post_init__(self) -> None:
        self.found = crew_solver.review(self.game, seconds=self.seconds, progress=progress)

    def data(self) -> Json:
        found = self.found
        data: Json = {"verdict": found.verdict, "ended": found.ended, "complete": found.complete}
        if mistake := found.mistake:
            data["first_loss"] = {
                "trick": mistake.trick,
                "card": mistake.card,
                "better": mistake.better,
            }
            if mistake.unknown:
                data["first_loss"]["unknown"] = mistake.unknown
            data["seat"] = mistake.seat
        elif found.complete:
            data["first_loss"] = "deal" if found.loss else None
        if found.line:
            line = {"setup": setup_data(found.line.setup), "tricks": tricks_data(found.line.tricks)}
            data |= {"instead": line} if found.loss else line
        if found.loss:
            data |= {"proof": found.loss.proof} | (reasons_data(found.loss) if self.explain else {})
        return data

    def story(self) -> Iterator[Block]:
        game, found = self.game, self.found
        if not found.loss or not found.complete:
            yield stories.headline(game, found.verdict)
            if not game.played:
                yield Sentences(
                    None, [say("The file has no `played`, so there is no play to review.")]
                )
            elif found.verdict is Verdict.WINNABLE:
                yield Sentences(None, [say("No card so far has thrown the game away.")])
            elif found.loss:
                late = say(
                    "The time ran out before the card that lost it was found. "
                    "Try a higher --time-limit."
                )
                yield Sentences(None, [late])
            yield from self._as_played()
            if found.line and game.played and not found.ended:
                yield from self._going_on(len(game.played))
            return
        mistake = found.mistake
        yield from self._verdict(mistake)
        yield from self._as_played()
        played = game.played[: mistake.index + 1 if mistake else 0]
        then = replace(game, played=played, distress_allowed=game.may_signal)
        if mistake:
            yield Sentences(None, [say("The hands just after {card}:", card=mistake.card)])
        yield from stories.why_lost(then, found.loss) if self.explain else [Hands(then)]
        if mistake:
            yield from self._going_on(mistake.index)
        else:
            yield Sentences(
                None,
                [say("Without `played`, `crew solve` shows what would have saved it.")]
                if game.played
                else [say("`crew solve` shows what would have saved it.")],
            )

    def _verdict(self, mistake: Mistake | None) -> Iterator[Block]:
        sentences = []
        if mistake:
            answer = say(
                "Lost in trick {trick}, when {seat} played {card}.",
                trick=mistake.trick,
                seat=mistake.seat,
                card=mistake.card,
            )
            sentences.append(
                say("{cards} would have kept it winnable.", cards=Either(mistake.better))
            )
            if mistake.unknown:
                sentences.append(
                    say("Not settled in time, and perhaps as good: {cards}.", cards=mistake.unknown)
                )
        else:
            answer = say("Lost from the deal: no card was to blame.")
        yield Headline(stories.title(self.game), answer, Verdict.UNWINNABLE)
        if self.found.ended:
            sentences.append(
                say("The table saw the loss in trick {trick}.", trick=self.found.ended)
            )
        elif self.game.played:
            sentences.append(say("The table has not seen the loss yet."))
        if sentences:
            yield Sentences(None, sentences)

    def _as_played(self) -> Iterator[Block]:
        game, mistake = self.game, self.found.mistake
        position = Position.after(game, game.played)
        if game.played:
            yield Line(
                say("As it was played"),
                game,
                position.tricks[: self.found.ended],
                marked=[mistake.card] if mistake else [],
                start=mistake.index + 1 if mistake else 0,
                unfinished=() if self.found.ended else position.table,
            )

    def _going_on(self, cards: int) -> Iterator[Block]:
        assert self.found.line
        game = replace(self.game, played=self.game.played[:cards], distress_allowed=False)
        walk = crew_solver.walk_through(game, self.found.line, seconds=0)
        if walk.choices:  # Only open draws, since play has begun.
            yield Sentences(None, walk.choices)
        yield Line(
            say("How play could have gone on"),
            game.under(walk.setup),
            walk.tricks,
            walk.notes,
            start=cards,
        )
