"""Cards that reach a hand during play: JARVIS's face-down cards, and those of the draw."""

from crew_solver.engines.model.by_round.variables import ByRound
from crew_solver.engines.model.formula import FALSE, Literal
from crew_solver.engines.model.play import Row
from crew_solver.game.cards import Card
from crew_solver.game.setup import JARVIS


def a_cover_goes_first(variables: ByRound) -> None:
    """A face-down card can be played, drawn, or needed to follow only after its cover."""
    formula = variables.formula
    covers_played = _covers_played(variables)
    for cover, card in variables.position.face_down.items():
        uncovered = covers_played[cover]
        in_first = (formula.all_of(variables.first[r], uncovered[r]) for r in variables.rounds)
        lost = variables.holdings.loses[JARVIS][card]
        if lost != FALSE:
            formula.add_clause(~lost, *in_first)
        if card not in variables.plays[JARVIS]:
            continue
        played = variables.plays[JARVIS][card]
        formula.add_clause(~formula.any_of_exclusive(played), *uncovered)
        formula.add_clauses(
            (~uncovered[a], ~played[b], variables.before[a][b])
            for a in variables.rounds
            for b in variables.rounds
        )
        for r in variables.rounds_of[card.suit]:
            hidden = formula.new()
            formula.add_clauses(
                (~hidden, ~uncovered[a], ~variables.before[a][r]) for a in variables.rounds
            )
            _follows_once_held(variables, JARVIS, card, r, hidden)


def the_draw_follows_the_first_trick(variables: ByRound) -> None:
    """Until then a card is in the hand that loses it, where it counts for following suit."""
    formula, holdings = variables.formula, variables.holdings
    hidden = variables.position.face_down.values()
    for seat in variables.seats:
        for card, lost in holdings.loses[seat].items():
            is_face_down = seat == JARVIS and card in hidden
            if variables.rounds_of[card.suit] and not is_face_down:
                r = variables.rounds_of[card.suit][0]
                formula.add_clause(~lost, ~variables.first[r], variables.follows[seat][r])
        for card, drawn in holdings.draws[seat].items():
            if drawn == FALSE:
                continue
            played = variables.plays[seat][card]
            formula.add_clauses((~drawn, ~variables.first[r], ~played[r]) for r in variables.rounds)
            for r in variables.rounds_of[card.suit]:
                _follows_once_held(
                    variables, seat, card, r, formula.all_of(drawn, variables.first[r])
                )


def _covers_played(variables: ByRound) -> dict[Card, Row]:
    """When each cover is played, or the card that has taken its place."""
    formula, position = variables.formula, variables.position
    if not position.face_down:
        return {}
    if position.draw_ahead:
        return {cover: _played_after_a_draw(variables, cover) for cover in position.face_down}
    plays, dealt = variables.plays[JARVIS], position.cards_of(JARVIS)
    if not variables.problem.with_signal:
        return {cover: plays[cover] for cover in position.face_down}
    # All that JARVIS was dealt is tracked, so any other discard is the card that it was passed.
    rows = [plays[card] for card in plays if card not in dealt]
    received = variables.merge([*rows, *variables.discards[JARVIS].values()])
    passes = variables.holdings.passes[JARVIS]
    played = {}
    for cover in position.face_down:
        in_its_place = [formula.all_of(passes[cover], literal) for literal in received]
        played[cover] = (
            variables.merge([plays[cover], in_its_place]) if cover in plays else received
        )
    return played


def _played_after_a_draw(variables: ByRound, cover: Card) -> Row:
    lying_there = variables.holdings.card_in_column(JARVIS, cover)
    rows = [
        (lies_there, variables.plays[JARVIS][card])
        for card, lies_there in lying_there.items()
        if lies_there != FALSE and card in variables.plays[JARVIS]
    ]
    formula = variables.formula
    return [
        formula.any_of_exclusive(formula.all_of(lies_there, row[r]) for lies_there, row in rows)
        for r in variables.rounds
    ]


def _follows_once_held(variables: ByRound, seat: str, card: Card, r: int, not_yet: Literal) -> None:
    """If the seat does not follow in round `r`, the card is gone or has not reached it yet."""
    excused = ~variables.used[r], variables.need_not_be_void[seat][r], not_yet
    variables.formula.add_clause(*excused, ~variables.left_over[seat][card])
    played = variables.plays[seat][card]
    variables.formula.add_clauses(
        (*excused, ~played[a], variables.before[a][r]) for a in variables.rounds if a != r
    )
