"""The rules of trick-taking, as constraints. A function for each."""

from itertools import product

from crew_solver.engines.model.by_trick.variables import ByTrick
from crew_solver.engines.model.formula import FALSE, TRUE, Literal
from crew_solver.engines.model.play import Row
from crew_solver.game.cards import ROCKET, SUITS, Card, Suit
from crew_solver.game.setup import JARVIS


def every_card_goes_somewhere(play: ByTrick) -> None:
    """A card is played once, or is the one left over; and a seat's cards of a suit add up."""
    formula, position = play.formula, play.position
    for seat in play.seats:
        has_spare = len(position.cards_of(seat)) > position.tricks_left
        left_over = {card: formula.new() if has_spare else FALSE for card in play.cards[seat]}
        for card, row in play.plays[seat].items():
            formula.exactly_one([*row, left_over[card], ~play.holdings.keeps[seat][card]])
        if has_spare or play.has_columns(seat):  # For any other seat, following suit counts them.
            for suit in SUITS:
                play.add_up(seat, suit, left_over)


def one_card_from_each_seat(play: ByTrick) -> None:
    for seat, slot in product(play.seats, play.slots):
        play.formula.exactly_one(row[slot] for row in play.plays_suit[seat].values())


def the_leader_sets_the_suit(play: ByTrick) -> None:
    """That is the seat on lead, unless another that has the suit leads out of turn."""
    formula = play.formula
    for slot, out_of_turn in enumerate(play.led_out_of_turn):
        formula.exactly_one(row[slot] for row in play.led.values())
        for suit in SUITS:
            led = play.led[suit][slot]
            plays = {seat: rows[suit][slot] for seat, rows in play.plays_suit.items()}
            formula.add_clause(~out_of_turn, ~led, *plays.values())
            for seat in play.seats:
                excused = out_of_turn, ~play.on_lead[seat][slot]
                formula.add_clause(*excused, ~led, plays[seat])
                formula.add_clause(*excused, led, ~plays[seat])


def the_table_stands(play: ByTrick) -> None:
    """The cards already on the table are in the first slot."""
    players = play.position.from_seat(play.position.leader)
    for seat, card in zip(players, play.problem.table, strict=False):
        play.formula.add_clause(play.plays[seat][card][0])


def the_best_card_wins(play: ByTrick) -> None:
    """The highest rocket wins, or else the highest card of the led suit."""
    formula = play.formula
    for slot in play.slots:
        formula.exactly_one(row[slot] for row in play.is_best.values())
    for card, is_best in play.is_best.items():
        rivals = [
            play.falls(other)
            for other in play.is_best
            if other.suit in (card.suit, ROCKET) and other.beats(card)
        ]
        for slot, falls in enumerate(play.falls(card)):
            counts = TRUE if card.suit is ROCKET else play.led[card.suit][slot]
            better = [row[slot] for row in rivals]
            formula.implies([is_best[slot]], [falls, counts, *(~literal for literal in better)])
            formula.add_clause(is_best[slot], ~falls, ~counts, *better)


def the_best_card_wins_for_its_holder(play: ByTrick) -> None:
    formula = play.formula
    for slot in play.slots:
        formula.exactly_one(row[slot] for row in play.wins.values())
        for seat, plays in play.plays.items():
            wins, keeps = play.wins[seat][slot], play.holdings.keeps[seat]
            is_best = {card: play.is_best[card][slot] for card in plays}
            formula.add_clause(~wins, *is_best.values())
            formula.add_clauses((~is_best[card], ~keeps[card], wins) for card in plays)
            formula.add_clauses((~wins, ~row[slot], is_best[card]) for card, row in plays.items())


def follow_the_led_suit(play: ByTrick) -> None:
    """For the seats that have all their cards in hand."""
    for seat, suit in product(play.seats, SUITS):
        if not play.has_columns(seat):
            _follow_while_any_are_left(play, seat, suit)


def _follow_while_any_are_left(play: ByTrick, seat: str, suit: Suit) -> None:
    """The seat's cards of the suit are counted down. `left[n]` says that it has more than n."""
    formula, length = play.formula, play.holdings.lengths[seat][suit]
    surely = [TRUE] * (length.dealt - 1)
    as_dealt = [~formula.any_of(length.one_fewer)] if length.dealt else []
    left = [*surely, *as_dealt, formula.any_of(length.one_more)]
    in_hand = len(play.position.cards_of(seat))
    for slot, plays in enumerate(play.plays_suit[seat][suit]):
        formula.add_clause(~plays, left[0])
        formula.add_clause(~left[0], *_follows_if_led(play, seat, suit, slot))
        in_hand -= 1
        after = []
        for count, (has, has_more) in enumerate(zip(left, [*left[1:], FALSE], strict=True)):
            keeps = _left_after_a_trick(play, has, has_more, count < in_hand)
            formula.add_clauses([(~keeps, has), (~has_more, keeps)])
            formula.add_clauses([(plays, ~has, keeps), (~plays, ~keeps, has_more)])
            after.append(keeps)
        left = after


def _left_after_a_trick(play: ByTrick, has: Literal, has_more: Literal, fits: bool) -> Literal:
    if has == FALSE or not fits:
        return FALSE
    return TRUE if has_more == TRUE else play.formula.new()


def jarvis_plays_what_is_face_up(play: ByTrick) -> None:
    """It plays a card, or has to follow with it, only after the card's cover."""
    if not play.position.face_down:
        return
    plays = play.plays[JARVIS]
    gone = {card: [FALSE, *play.so_far(row[:-1])] for card, row in plays.items()}
    face_up = _face_up(play, gone)
    for card, slot in product(plays, play.slots):
        follows = _follows_if_led(play, JARVIS, card.suit, slot)
        play.formula.add_clause(~plays[card][slot], face_up[card][slot])
        play.formula.add_clause(~face_up[card][slot], gone[card][slot], *follows)


def _face_up(play: ByTrick, gone: dict[Card, Row]) -> dict[Card, Row]:
    """Whether each card has been within JARVIS's reach. `gone` is as each trick starts."""
    formula, holdings = play.formula, play.holdings
    dealt = play.position.cards_of(JARVIS)
    received_is_gone = play.merge([row for card, row in gone.items() if card not in dealt])
    face_up = {card: [holdings.keeps[JARVIS][card] for _ in play.slots] for card in gone}
    for cover, card in play.position.face_down.items():
        # If the cover is passed, the card that JARVIS receives takes its place.
        passed = holdings.passes[JARVIS][cover]
        rows = [[formula.all_of(passed, literal) for literal in received_is_gone]]
        face_up[card] = play.merge([*rows, gone[cover]] if cover in gone else rows)
    return face_up


def _follows_if_led(play: ByTrick, seat: str, suit: Suit, slot: int) -> list[Literal]:
    """One of these holds if the seat has a card of the suit."""
    foul = play.fails_to_follow[seat][slot]
    return [~play.led[suit][slot], play.plays_suit[seat][suit][slot], foul]
