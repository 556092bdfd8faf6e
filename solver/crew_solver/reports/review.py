"""Which card lost the game, why, and how play could have gone on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from propcache import cached_property

from crew_solver.analysis.advice.hindsight import Hindsight
from crew_solver.analysis.advice.in_plain_sight import loses_in_plain_sight
from crew_solver.analysis.mistakes.missed_win import missed_win
from crew_solver.analysis.review import Mistake, Review, review, with_a_line_from
from crew_solver.analysis.solving import Unwinnable
from crew_solver.analysis.walkthrough.assemble import walk_through
from crew_solver.analysis.walkthrough.notes import worth_showing
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.outcomes import Verdict, Winnable
from crew_solver.game.describing import describe_draws
from crew_solver.game.ending import describe_breach
from crew_solver.game.game import Game
from crew_solver.game.json_form import Json
from crew_solver.reports import json_data, sections
from crew_solver.reports.blocks import Block, Hands, Headline, Line, Sentences, paragraph
from crew_solver.reports.hindsight import could_it_be_known, each_seats_worst, hindsight_data
from crew_solver.reports.loss import why_lost
from crew_solver.wording import Either, Phrase, say


@dataclass
class ReviewReport:
    game: Game
    budget: Budget
    explain: bool = True

    @cached_property
    def review(self) -> Review:
        return review(self.game, self.budget)

    @cached_property
    def hindsight(self) -> Hindsight:
        return Hindsight(self.game, self.review.mistake, self.budget)

    @property
    def verdict(self) -> Verdict:
        return self.review.verdict

    def data(self) -> Json:
        # What the seats knew comes after the explanation, which has the first call on the time.
        data = json_data.review_data(self.review, self.explain)
        return data | hindsight_data(self.hindsight, in_full=self.explain)

    def blocks(self) -> Iterator[Block]:
        found = self.review
        if found.loss and found.mistake:
            yield from self._lost_by_a_card(self._with_the_likeliest_line())
        elif found.loss and found.complete:
            yield from self._lost_from_the_deal(found.loss)
        else:
            yield from self._with_no_losing_card_found()
        if self.explain and self.game.played and found.complete:
            yield from each_seats_worst(self.game, self.hindsight, found.mistake)

    def brief_blocks(self) -> Iterator[Block]:
        """For the end of a practice game."""
        found = self.review
        yield paragraph(say("The hands were:"))
        dealt = replace(self.game, played=())
        yield Hands(dealt)
        if dealt.draws:
            yield paragraph(say("The cards drawn are {cards}.", cards=describe_draws(dealt.draws)))
        if found.mistake:
            yield from self._the_losing_card(found.mistake)
            yield from could_it_be_known(self.game, self.hindsight, found.mistake, with_a_call=True)
        elif found.loss and found.complete:
            yield paragraph(say("With these tasks and roles it was lost before the first card."))
        yield from each_seats_worst(self.game, self.hindsight, found.mistake)
        if found.loss:
            yield paragraph(say("`crew review` on the saved game says why in full."))

    def _the_losing_card(self, mistake: Mistake) -> Iterator[Block]:
        answer = say(
            "Lost in trick {trick}, when {seat} played {card}.",
            trick=mistake.trick,
            seat=mistake.seat,
            card=mistake.card,
        )
        yield Headline(sections.title(self.game), answer, Verdict.UNWINNABLE)
        sentences = [say("{cards} would have kept it winnable.", cards=Either(mistake.better))]
        if mistake.unknown:
            sentences.append(
                say("Not settled in time, and perhaps as good: {cards}.", cards=mistake.unknown)
            )
        if missed := missed_win(self.game, mistake.index):
            sentences.append(
                say(
                    "In trick {trick}, {card} from {seat} would have won the mission on the spot.",
                    trick=missed.trick,
                    card=missed.card,
                    seat=missed.seat,
                )
            )
        yield paragraph(*sentences, self._what_the_table_saw())

    def _with_the_likeliest_line(self) -> Review:
        """So the mistake, the odds and the line all speak of the same better card."""
        try:
            better = self.hindsight.best_that_wins
            return with_a_line_from(better, self.game, self.review, self.budget)
        except OutOfTime:
            return self.review

    def _lost_by_a_card(self, found: Review) -> Iterator[Block]:
        mistake = found.mistake
        assert mistake and found.loss and found.line
        yield from self._the_losing_card(mistake)
        yield Sentences(say("The card that lost"), mistake.cost)
        yield from could_it_be_known(self.game, self.hindsight, mistake, self.explain)
        yield self._as_played()
        yield paragraph(say("The hands just after {card}:", card=mistake.card))
        is_plain = loses_in_plain_sight(self.game.up_to(mistake.index), mistake.card)
        yield from self._why(found.loss, cards_played=mistake.index + 1, is_plain=is_plain)
        yield from self._a_winning_continuation(found.line, cards_played=mistake.index)

    def _lost_from_the_deal(self, loss: Unwinnable) -> Iterator[Block]:
        answer = say("Lost from the deal: no card was to blame.")
        yield Headline(sections.title(self.game), answer, Verdict.UNWINNABLE)
        if self.game.played:
            yield paragraph(self._what_the_table_saw())
            yield self._as_played()
        yield from self._why(loss, cards_played=0)
        if self.game.played:
            yield paragraph(say("Without `played`, `crew solve` shows what would have saved it."))
        else:
            yield paragraph(say("`crew solve` shows what would have saved it."))

    def _with_no_losing_card_found(self) -> Iterator[Block]:
        """The game can still be won, or the time ran out."""
        game, found = self.game, self.review
        if found.loss:
            answer = say("Lost, but the time ran out before the card that lost it was found.")
            yield Headline(sections.title(game), answer, Verdict.UNWINNABLE)
            yield paragraph(self._what_the_table_saw(), say("Try a higher --time-limit."))
        else:
            yield sections.headline(game, found.verdict)
        if not game.played:
            yield paragraph(say("The file has no `played`, so there is no play to review."))
            return
        if found.verdict is Verdict.WINNABLE:
            yield paragraph(say("No card so far has thrown the game away."))
        yield self._as_played()
        if found.line and not found.ended:
            yield from self._a_winning_continuation(found.line, len(game.played))

    def _what_the_table_saw(self) -> Phrase:
        ending = self.game.ending
        if not ending or not ending.breach:
            return say("The table has not seen the loss yet.")
        return say(
            "The table saw the loss in trick {trick}: {what}.",
            trick=ending.trick,
            what=describe_breach(ending.breach),
        )

    def _as_played(self) -> Line:
        game, mistake, ended = self.game, self.review.mistake, self.review.ended
        return Line(
            say("As it was played"),
            game,
            game.tricks[:ended],
            marked=[mistake.card] if mistake else [],
            start=mistake.index + 1 if mistake else 0,
            unfinished=() if ended else game.table,
        )

    def _why(self, loss: Unwinnable, cards_played: int, is_plain: bool = False) -> Iterator[Block]:
        game = self.game
        then = replace(game, played=game.played[:cards_played], distress_allowed=game.may_signal)
        hands = Hands(then, is_announced=cards_played > 0)
        if not self.explain:
            yield hands
        elif then.ending or is_plain:  # The report has told the whole reason.
            yield hands
            yield from sections.the_rules(then)
        else:
            yield from why_lost(then, loss)

    def _a_winning_continuation(self, line: Winnable, cards_played: int) -> Iterator[Block]:
        game = replace(self.game, played=self.game.played[:cards_played], distress_allowed=False)
        shorten = not self.review.mistake  # That line is short already, and the report cites it.
        walkthrough = walk_through(game, line, Budget(seconds=0), shorten=shorten)
        if walkthrough.choices:  # Only open draws, since play has begun.
            yield paragraph(*walkthrough.choices)
        heading = say("How play could have gone on, in a line of the solver's")
        yield Line(
            heading,
            game.under(walkthrough.setup),
            walkthrough.tricks,
            worth_showing(walkthrough.tricks, walkthrough.notes),
            start=cards_played,
            first_shown=len(game.tricks) + 1,
        )
