"""The rules of trick-taking, as constraints. A function for each."""

from itertools import combinations, pairwise, product

from crew_solver.engines.model.formula import FALSE, Literal
from crew_solver.engines.model.variables import Play
from crew_solver.game.cards import ROCKET, SUITS, of_suit


def every_card_goes_somewhere(play: Play) -> None:
    """A card is played once, or is the one left over; and a seat's cards of a suit add up."""
    for seat in play.seats:
        for card, rounds in play.plays[seat].items():
            elsewhere = play.discarded[seat][card], play.left_over[seat][card]
            play.formula.exactly_one([*rounds, *elsewhere, ~play.holdings.keeps[seat][card]])
        for suit in SUITS:
            if cards := of_suit(play.cards[seat], suit):
                gone = [*play.plays_suit[seat][suit], *(play.left_over[seat][c] for c in cards)]
                play.formula.count(gone, 0, 0, minus=[play.holdings.keeps[seat][c] for c in cards])
        if len(play.position.cards_of(seat)) > play.position.tricks_left:
            play.formula.exactly_one(play.left_over[seat].values())


def one_card_from_each_seat(play: Play) -> None:
    """As many rounds are used as there are tricks, and every seat plays to each."""
    tricks = play.position.tricks_left
    play.formula.count(play.used, tricks, tricks)
    for seat, r in product(play.seats, play.rounds):
        play.formula.exactly_one(
            [~play.used[r], *(row[r] for row in play.plays_suit[seat].values())]
        )
    for rounds in play.rounds_of.values():
        for early, late in pairwise(rounds):
            play.formula.implies([play.used[late]], [play.used[early], ~play.last[early]])
            for seat in filter(play.is_steady, play.seats):
                play.formula.either(~play.follows[seat][late], play.follows[seat][early])


def the_best_card_wins(play: Play) -> None:
    """The highest rocket wins, or else the highest card of the led suit."""
    for r in play.rounds:
        play.formula.exactly_one([~play.used[r], *(play.wins[seat][r] for seat in play.seats)])
        rivals = [
            (seat, card, play.plays[seat][card][r], row[r])
            for seat in play.seats
            for card, row in play.wins_with[seat].items()
            if row[r] != FALSE
        ]
        for seat, card, played, wins in rivals:
            better = [p for other, c, p, _ in rivals if other != seat and c.beats(card)]
            play.formula.implies([wins], [played, *(~literal for literal in better)])
            play.formula.either(~played, wins, *better)


def the_first_lead(play: Play) -> None:
    """The leader plays the first round's suit, and so does everyone who was dealt any."""
    play.formula.exactly_one(play.first)
    for suit, rounds in play.rounds_of.items():
        holders = [
            seat
            for seat, hand in play.position.hands.items()
            if of_suit(hand, suit) and not play.problem.may_signal
        ]
        for r in rounds[:1]:
            followers = (play.follows[seat][r] for seat in (play.position.leader, *holders))
            play.formula.implies([play.first[r]], followers)


def the_table_stands(play: Play) -> None:
    """The cards already on the table are in the first round."""
    if table := play.problem.table:
        r = play.rounds_of[table[0].suit][0]
        players = zip(play.position.from_seat(play.position.leader), table, strict=False)
        play.formula.implies([], [play.first[r], *(play.plays[s][c][r] for s, c in players)])


def follow_the_led_suit(play: Play) -> None:
    """A seat that does not follow has played all its cards of the suit in earlier rounds."""
    formula = play.formula
    for seat, suit in product(play.seats, SUITS):
        cards = [c for c in of_suit(play.cards[seat], suit) if not play.comes_late(seat, c)]
        if not cards:
            continue
        played = play.plays_suit[seat][suit]
        if len(cards) < len(of_suit(play.cards[seat], suit)):
            rows = [*(play.plays[seat][card] for card in cards), play.discards[seat][suit]]
            played = [formula.which_of(row[r] for row in rows) for r in play.rounds]
        for r in play.rounds_of[suit]:
            void = [play.used[r], ~play.follows[seat][r]]
            formula.implies(void, [~play.left_over[seat][card] for card in cards])
            # An unused round needs no exception here, since it comes after all the used ones.
            if (
                play.follows[seat][r] == FALSE
                and play.index[r]
                and play.follows[seat][r - 1] == FALSE
            ):
                continue  # The round before it says as much.
            formula.either_each(
                (play.follows[seat][r], ~played[other], play.before[other][r])
                for other in play.rounds
                if other != r
            )


def touching_cards_go_in_order(play: Play) -> None:
    """Two unnamed cards in one hand with none between them are alike: the lower goes first."""
    if play.problem.may_signal or play.problem.draws_open:
        return
    holders = play.position.holders()
    special = {*play.named, *play.position.face_down, *play.position.face_down.values()}
    special.update((play.position.draws or {}).values() if play.position.draw_ahead else ())
    for suit in SUITS:
        for low, high in pairwise(of_suit(holders, suit)):
            seat = holders[low]
            if holders[high] != seat or low in special or high in special:
                continue
            if suit is not ROCKET and play.discarded[seat][low] == FALSE:
                continue
            earlier: list[Literal] = []
            for r in play.rounds:
                play.formula.either(~play.plays[seat][high][r], *earlier)
                earlier.append(play.plays[seat][low][r])
            play.formula.either(~play.left_over[seat][low])


def rounds_keep_their_order(play: Play) -> None:
    """What comes before a round also comes before the later rounds of its suit."""
    formula, before = play.formula, play.before
    for a in play.rounds:
        others = [b for b in play.rounds if play.suit_of[b] is not play.suit_of[a]]
        formula.implies([play.first[a]], [before[a][b] for b in others])
        formula.either_each(
            (~before[a][b], before[a][b + 1])
            for b in others
            if b + 1 in play.rounds and play.index[b + 1]
        )
        formula.either_each((~before[b][a], ~play.used[a], play.used[b]) for b in others)


def no_circle_of_rounds(play: Play) -> None:
    """`before` is transitive across three suits."""
    before = play.before
    for suits in combinations(play.rounds_of.values(), 3):
        play.formula.either_each(
            clause
            for a, b, c in product(*suits)
            for clause in (
                (before[a][b], before[b][c], before[c][a]),
                (before[b][a], before[c][b], before[a][c]),
            )
        )


def the_winner_leads_next(play: Play) -> None:
    """The used rounds form one chain, in the order of `before`."""
    formula, before = play.formula, play.before
    formula.exactly_one(play.last)
    next_ = [
        [
            formula.new() if play.suit_of[a] is not play.suit_of[b] or b == a + 1 else FALSE
            for b in play.rounds
        ]
        for a in play.rounds
    ]
    for a in play.rounds:
        formula.exactly_one([~play.used[a], play.last[a], *next_[a]])
        formula.exactly_one([~play.used[a], play.first[a], *(row[a] for row in next_)])
        for b in play.rounds:
            # Neither the next round of a's suit nor the previous one of b's can come between.
            order = [before[a][b]]
            if a + 1 in play.rounds and play.index[a + 1] and b != a + 1:
                order.append(before[b][a + 1])
            if play.index[b] and b != a + 1:
                order.append(before[b - 1][a])
            formula.implies([next_[a][b]], order)
        for seat in play.seats:
            wins, follows = play.wins[seat][a], play.follows[seat]
            formula.implies([wins], (~next_[a][b] for b in play.rounds if follows[b] == FALSE))
            formula.either_each(
                (~next_[a][b], ~wins, follows[b]) for b in play.rounds if follows[b] != FALSE
            )
