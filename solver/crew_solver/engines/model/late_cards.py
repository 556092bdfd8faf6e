"""Cards that reach a hand during play: JARVIS's face-down cards, and those of the draw."""

from crew_solver.engines.model.formula import FALSE, Literal
from crew_solver.engines.model.variables import ByRound, Play
from crew_solver.game.cards import Card
from crew_solver.game.game import JARVIS


def a_cover_goes_first(play: Play) -> None:
    """A face-down card can be played, drawn, or needed to follow only after its cover."""
    formula = play.formula
    for cover, card in play.position.face_down.items():
        uncovered = _cover_played(play, cover)
        in_first = (formula.all_of(play.first[r], uncovered[r]) for r in play.rounds)
        if (lost := play.holdings.loses[JARVIS][card]) != FALSE:
            formula.either(~lost, *in_first)
        if card not in play.plays[JARVIS]:
            continue
        played = play.plays[JARVIS][card]
        formula.either(~formula.which_of(played), *uncovered)
        formula.either_each(
            (~uncovered[a], ~played[b], play.before[a][b]) for a in play.rounds for b in play.rounds
        )
        for r in play.rounds_of[card.suit]:
            hidden = formula.new()
            formula.either_each((~hidden, ~uncovered[a], ~play.before[a][r]) for a in play.rounds)
            _follows_once_held(play, JARVIS, card, r, hidden)


def the_draw_follows_the_first_trick(play: Play) -> None:
    """Until then a card is in the hand that loses it, where it counts for following suit."""
    formula, holdings = play.formula, play.holdings
    hidden = play.position.face_down.values()
    for seat in play.seats:
        for card, lost in holdings.loses[seat].items():
            if not (seat == JARVIS and card in hidden):
                for r in play.rounds_of[card.suit][:1]:
                    formula.either(~lost, ~play.first[r], play.follows[seat][r])
        for card, drawn in holdings.draws[seat].items():
            if drawn == FALSE:
                continue
            played = play.plays[seat][card]
            formula.either_each((~drawn, ~play.first[r], ~played[r]) for r in play.rounds)
            for r in play.rounds_of[card.suit]:
                _follows_once_held(play, seat, card, r, formula.all_of(drawn, play.first[r]))


def _cover_played(play: Play, cover: Card) -> ByRound:
    sitting = play.holdings.slot(JARVIS, cover)
    rows = [
        (sits, play.plays[JARVIS][card])
        for card, sits in sitting.items()
        if sits != FALSE and card in play.plays[JARVIS]
    ]
    formula = play.formula
    return [
        formula.which_of(formula.all_of(sits, row[r]) for sits, row in rows) for r in play.rounds
    ]


def _follows_once_held(play: Play, seat: str, card: Card, r: int, not_yet: Literal) -> None:
    """If the seat does not follow in round `r`, the card is gone or has not reached it yet."""
    excused = ~play.used[r], play.follows[seat][r], not_yet
    play.formula.either(*excused, ~play.left_over[seat][card])
    played = play.plays[seat][card]
    play.formula.either_each(
        (*excused, ~played[a], play.before[a][r]) for a in play.rounds if a != r
    )
