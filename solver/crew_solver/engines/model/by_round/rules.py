"""The rules of trick-taking, as constraints. A function for each."""

from itertools import combinations, pairwise, product

from crew_solver.engines.model.by_round.variables import ByRound
from crew_solver.engines.model.formula import FALSE, TRUE, Literal
from crew_solver.game.cards import ROCKET, SUITS, of_suit
from crew_solver.game.touching import touching_pairs


def every_card_goes_somewhere(variables: ByRound) -> None:
    """A card is played once, or is the one left over; and a seat's cards of a suit add up."""
    for seat in variables.seats:
        for card, rounds in variables.plays[seat].items():
            elsewhere = variables.discarded[seat][card], variables.left_over[seat][card]
            variables.formula.exactly_one(
                [*rounds, *elsewhere, ~variables.holdings.keeps[seat][card]]
            )
        for suit in SUITS:
            if of_suit(variables.cards[seat], suit):
                variables.add_up(seat, suit, variables.left_over[seat])
        if len(variables.position.cards_of(seat)) > variables.position.tricks_left:
            variables.formula.exactly_one(variables.left_over[seat].values())


def one_card_from_each_seat(variables: ByRound) -> None:
    """As many rounds are used as there are tricks, and every seat plays to each."""
    tricks = variables.position.tricks_left
    variables.formula.add_count(variables.used, tricks, tricks)
    for seat, r in product(variables.seats, variables.rounds):
        variables.formula.exactly_one(
            [~variables.used[r], *(row[r] for row in variables.plays_suit[seat].values())]
        )
    for rounds in variables.rounds_of.values():
        for early, late in pairwise(rounds):
            variables.formula.implies(
                [variables.used[late]], [variables.used[early], ~variables.last[early]]
            )
            for seat in filter(variables.has_a_fixed_hand, variables.seats):
                variables.formula.add_clause(
                    ~variables.follows[seat][late], variables.follows[seat][early]
                )


def a_signal_changes_the_lengths(variables: ByRound) -> None:
    """A seat follows only as often as it has cards. The counts say so too, but slowly."""
    formula = variables.formula
    for seat, suit in product(filter(variables.has_a_fixed_hand, variables.seats), SUITS):
        dealt, one_more, one_fewer = variables.holdings.lengths[seat][suit]
        for number, r in enumerate(variables.rounds_of[suit][: dealt + 1], start=1):
            has_enough = TRUE
            if number == dealt:
                has_enough = ~formula.any_of(one_fewer)
            elif number > dealt:
                has_enough = formula.any_of(one_more)
            follows = variables.follows[seat][r]
            formula.add_clause(~follows, has_enough)
            formula.add_clause(~variables.first[r], ~has_enough, follows)


def the_best_card_wins(variables: ByRound) -> None:
    """The highest rocket wins, or else the highest card of the led suit."""
    for r in variables.rounds:
        variables.formula.exactly_one(
            [~variables.used[r], *(variables.wins[seat][r] for seat in variables.seats)]
        )
        rivals = [
            (seat, card, variables.plays[seat][card][r], row[r])
            for seat in variables.seats
            for card, row in variables.wins_with[seat].items()
            if row[r] != FALSE
        ]
        for seat, card, played, wins in rivals:
            better = [p for other, c, p, _ in rivals if other != seat and c.beats(card)]
            variables.formula.implies([wins], [played, *(~literal for literal in better)])
            variables.formula.add_clause(~played, wins, *better)


def the_first_lead(variables: ByRound) -> None:
    """The leader plays the first round's suit, and so does everyone who is sure to have any."""
    formula, position = variables.formula, variables.position
    formula.exactly_one(variables.first)
    may_pass = 1 if variables.problem.with_signal else 0
    for suit, rounds in variables.rounds_of.items():
        if rounds:
            r = rounds[0]
            followers = [
                variables.need_not_be_void[seat][r]
                for seat, hand in position.hands.items()
                if len(of_suit(hand, suit)) > may_pass
            ]
            formula.implies(
                [variables.first[r]], [variables.on_lead[position.leader][r], *followers]
            )


def a_seat_that_leads_out_of_turn_has_the_suit(variables: ByRound) -> None:
    for r, out_of_turn in enumerate(variables.led_out_of_turn):
        followers = [follows[r] for follows in variables.follows.values()]
        variables.formula.add_clause(~out_of_turn, *followers)


def the_table_stands(variables: ByRound) -> None:
    """The cards already on the table are in the first round."""
    if table := variables.problem.table:
        r = variables.rounds_of[table[0].suit][0]
        players = zip(variables.position.from_seat(variables.position.leader), table, strict=False)
        variables.formula.implies(
            [], [variables.first[r], *(variables.plays[s][c][r] for s, c in players)]
        )


def follow_the_led_suit(variables: ByRound) -> None:
    """A seat that does not follow has played all its cards of the suit in earlier rounds."""
    formula = variables.formula
    for seat, suit in product(variables.seats, SUITS):
        cards = [
            c for c in of_suit(variables.cards[seat], suit) if not variables.comes_late(seat, c)
        ]
        if not cards:
            continue
        played = variables.plays_suit[seat][suit]
        if len(cards) < len(of_suit(variables.cards[seat], suit)):
            rows = [
                *(variables.plays[seat][card] for card in cards),
                variables.discards[seat][suit],
            ]
            played = [formula.any_of_exclusive(row[r] for row in rows) for r in variables.rounds]
        for r in variables.rounds_of[suit]:
            void = [variables.used[r], ~variables.need_not_be_void[seat][r]]
            formula.implies(void, [~variables.left_over[seat][card] for card in cards])
            # An unused round needs no exception here, since it comes after all the used ones.
            if (
                variables.follows[seat][r] == FALSE
                and variables.index[r]
                and variables.follows[seat][r - 1] == FALSE
            ):
                continue  # The round before it says as much.
            formula.add_clauses(
                (variables.need_not_be_void[seat][r], ~played[other], variables.before[other][r])
                for other in variables.rounds
                if other != r
            )


def touching_cards_go_in_order(variables: ByRound) -> None:
    """Two unnamed cards in one hand with none between them are alike: the lower goes first."""
    if variables.problem.with_signal:
        return
    holders = variables.position.holders()
    for low, high in touching_pairs(variables.position, variables.named):
        seat = holders[low]
        if low.suit is not ROCKET and variables.discarded[seat][low] == FALSE:
            continue  # It has a variable for each round, so the order below would not cover it.
        earlier: list[Literal] = []
        for r in variables.rounds:
            variables.formula.add_clause(~variables.plays[seat][high][r], *earlier)
            earlier.append(variables.plays[seat][low][r])
        variables.formula.add_clause(~variables.left_over[seat][low])


def rounds_keep_their_order(variables: ByRound) -> None:
    """What comes before a round also comes before the later rounds of its suit."""
    formula, before = variables.formula, variables.before
    for a in variables.rounds:
        others = [b for b in variables.rounds if variables.suit_of[b] is not variables.suit_of[a]]
        formula.implies([variables.first[a]], [before[a][b] for b in others])
        formula.add_clauses(
            (~before[a][b], before[a][b + 1])
            for b in others
            if b + 1 in variables.rounds and variables.index[b + 1]
        )
        formula.add_clauses((~before[b][a], ~variables.used[a], variables.used[b]) for b in others)
        formula.add_clauses((~variables.last[a], ~variables.used[b], before[b][a]) for b in others)
        if not variables.index[a]:
            earlier = [before[b][a] for b in others if not variables.index[b]]
            formula.add_clause(variables.first[a], *earlier)


def early_rounds_stay_early(variables: ByRound) -> None:
    """A round among the next three tricks is among the next five. That follows, but slowly."""
    for count, larger in pairwise(sorted(variables.early)):
        both = zip(variables.early[count], variables.early[larger], strict=True)
        variables.formula.add_clauses((~early, less_early) for early, less_early in both)


def no_circle_of_rounds(variables: ByRound) -> None:
    """`before` is transitive across three suits."""
    before = variables.before
    for suits in combinations(variables.rounds_of.values(), 3):
        variables.formula.add_clauses(
            clause
            for a, b, c in product(*suits)
            for clause in (
                (before[a][b], before[b][c], before[c][a]),
                (before[b][a], before[c][b], before[a][c]),
            )
        )


def the_winner_leads_next(variables: ByRound) -> None:
    """The used rounds form one chain, in the order of `before`."""
    formula, before = variables.formula, variables.before
    formula.exactly_one(variables.last)
    next_ = [
        [
            formula.new()
            if variables.suit_of[a] is not variables.suit_of[b] or b == a + 1
            else FALSE
            for b in variables.rounds
        ]
        for a in variables.rounds
    ]
    for a in variables.rounds:
        formula.exactly_one([~variables.used[a], variables.last[a], *next_[a]])
        formula.exactly_one([~variables.used[a], variables.first[a], *(row[a] for row in next_)])
        for b in variables.rounds:
            # Neither the next round of a's suit nor the previous one of b's can come between.
            order = [before[a][b]]
            if a + 1 in variables.rounds and variables.index[a + 1] and b != a + 1:
                order.append(before[b][a + 1])
            if variables.index[b] and b != a + 1:
                order.append(before[b - 1][a])
            formula.implies([next_[a][b]], order)
        on_lead = variables.on_lead
        formula.exactly_one([~variables.used[a], *(row[a] for row in on_lead.values())])
        for seat in variables.seats:
            formula.add_clause(~on_lead[seat][a], variables.may_lead[seat][a])
            wins = variables.wins[seat][a]
            for is_next, leads in zip(next_[a], on_lead[seat], strict=True):
                formula.add_clauses([(~is_next, ~wins, leads), (~is_next, wins, ~leads)])
