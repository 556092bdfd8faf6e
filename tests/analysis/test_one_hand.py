"""Advice, and the review of a card, on what one seat knows."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import builds
from crew_solver import (
    Call,
    Card,
    DealOptions,
    Game,
    Knowledge,
    advise,
    deal,
    hindsight,
    parse_game,
    review,
)
from crew_solver.analysis.advice.blind_game import BlindGame, advised
from crew_solver.budget import Budget
from crew_solver.engines.search.blind.terms import CALL, PICK
from crew_solver.game.problem import lower
from crew_solver.game.setup import JARVIS, Claim
from crew_solver.knowledge.deals import FittingDeals
from exhaustive import can_be_won
from fitting import fitting_games, small_record
from tables import table


@pytest.mark.parametrize(
    "kind", [{}, {"dead_zone": True}, {"jarvis": True}, {"distress": True}, {"draw": True}]
)
def test_the_chances_are_those_of_exhaustive_play(kind):
    shares = set()
    for seed in range(10 if kind.keys() & {"distress", "draw"} else 25):
        game, seat = small_record(seed, **kind)
        if game.ending or (kind.get("draw") and not game.tricks and seed > 3):
            continue  # Exhaustive play of every draw is slow.
        games, advice = fitting_games(game, seat), advise(game, effort=24)
        wins = {c: sum(can_be_won(each.play(c)) for each in games) for c in game.legal_cards}
        assert advice.chances == {card: wins[card] / len(games) for card in wins}, game
        assert (advice.deals, advice.exact) == (len(games), True)
        assert wins[advice.card] or not any(wins.values())
        shares.update(advice.chances.values())
    assert len(shares - {0, 1}) >= 2


def some_moment(mission, crew, random):
    """Of a game that is played at random, with the seat that has to decide."""
    moments = []

    def any_option(known, decision):
        moments.append((blind_game.game, known.seat))
        return random.choice(decision.options)

    options = DealOptions(mission=mission, crew=crew)
    blind_game = BlindGame(deal(options, random.randrange(1000)), any_option)
    blind_game.play()
    return random.choice(moments[:20])


def reshuffled(game, seat, random):
    """Two cards that the seat has not seen change places, as often as the record allows."""
    seen = {*game.played, *game.exchanged_cards, Card.R4, Card.P9, *(c.card for c in game.radio)}
    seen |= {*game.hands[seat], *game.position.hands.get(JARVIS, ())}
    shown_suits = {call.card.suit for call in game.radio}
    hidden = [card for card in game.cards if card not in seen and card.suit not in shown_suits]
    for _ in range(30 if len(hidden) > 1 else 0):
        a, b = random.sample(hidden, 2)
        if a.suit is b.suit or not game.played:
            swap = {a: b, b: a}
            hands = {s: tuple(swap.get(c, c) for c in hand) for s, hand in game.hands.items()}
            face_down = {top: swap.get(card, card) for top, card in game.face_down.items()}
            game = replace(game, hands=hands, face_down=face_down, id="another")
    return game


@settings(max_examples=60)
@given(st.integers(1, 50), st.integers(2, 5), st.randoms(use_true_random=True))
def test_reshuffling_what_a_seat_cannot_see_changes_nothing(mission, crew, random):
    game, seat = some_moment(mission, crew, random)
    other = reshuffled(game, seat, random)
    assert Knowledge.of(other, seat) == Knowledge.of(game, seat)
    if len(game.tasks) < 5 or not game.played:
        assert advise(other, seat, effort=8) == advise(game, seat, effort=8)


@pytest.mark.parametrize(("mission", "shown"), [(20, 0), (24, 1), (22, 5)])
def test_tasks_that_the_commander_has_not_turned_up_are_not_known(mission, shown):
    game = deal(DealOptions(mission=mission))
    assert Knowledge.of(game).tasks == game.tasks[:shown]


@pytest.mark.parametrize("mission", [20, 24])
def test_no_card_is_advised_while_a_task_is_face_down(mission):
    game = deal(DealOptions(mission=mission, owners="blind"))
    known = replace(Knowledge.of(game), tasks=game.tasks[:1], hidden_tasks=(None,))
    advice = advise(known)
    assert (advice.card, advice.radio) == (None, None) and "face down" in advice.reasons[0]


def test_a_task_in_the_hand_is_not_said_to_be_kept_for_itself():
    game = table(North="P9 B1", East="P3 P4", South="P2 B3", tasks="P4:East", played="P9")
    assert "keeps the task pink 4 back" in advise(game).reasons[0]


def test_draws_are_not_known_before_they_are_made():
    game = deal(DealOptions(mission=12, owners="blind"))
    assert game.draws and Knowledge.of(game) == Knowledge.of(replace(game, draws=None))


def test_a_call_rules_out_just_the_deals_in_which_it_would_be_false():
    game = table(North="G1 G9 B1", East="G5 B2 B7", South="G7 B3 B8", tasks="G5:North")
    dead_zone = replace(game, mission=6, radio=(Call("East", Card.G5, None, 1),))
    told = replace(game, radio=(Call("East", Card.G5, Claim.LOWEST, 1),))
    only = replace(game, radio=(Call("East", Card.G5, Claim.ONLY, 1),))
    counts = [FittingDeals(Knowledge.of(each)).count for each in (game, dead_zone, told, only)]
    assert counts == [20, 10, 4, 6]


def test_a_seat_takes_its_task_and_gives_a_partner_theirs():
    game = table(North="G9 B1", East="G5 B2", South="G7 B3", tasks="G5:North")
    assert advise(game).card == "G9"
    game = table(North="G9 B1", East="G2 G5", South="G7 B3", tasks="G5:North", played="G9")
    advice = advise(game)
    assert advice.card == "G5" and "North wins green 5" in advice.reasons[0]


def test_only_what_is_due_is_advised():
    game = deal(DealOptions(mission=10), 4)
    picker, other = game.commander, game.neighbour(game.commander)
    advice = advise(game, effort=24)
    assert advice.seat == picker and advice.pick in [task.card for task in game.tasks]
    assert (advice.card, advice.radio, advise(game, other).pick) == (None, None, None)


def test_a_seat_with_low_cards_is_willing_to_win_no_trick():
    game = parse_game(
        "{mission: 5, hands: {N: P789 B789 G89 R34, E: P123 B123 G12 Y12, "
        "S: P456 B4 G34 Y345 R1, W: rest}}"
    )
    assert (advise(game, "E").answer, advise(game, "W").answer) == (True, False)
    assert advise(game).nominee in ("E", "S", "W")


@pytest.mark.parametrize("mission", [5, 6, 11, 12, 13, 19, 20, 23, 24, 26, 33, 34, 46, 48, 50])
def test_the_advice_is_legal_from_the_deal_to_the_end(mission):
    game = deal(DealOptions(mission=mission, crew=2 + mission % 4), 9)
    played = BlindGame(game, advised(Budget(600), effort=2)).play()
    assert Game.from_dict(played.to_dict()).ending


def test_a_crew_that_follows_the_advice_mostly_wins_two_tasks():
    games = [deal(DealOptions(tasks=2), 9, number) for number in range(10)]
    endings = [BlindGame(game, advised(Budget(600), effort=24)).play().ending for game in games]
    assert sum(ending.won for ending in endings) >= 8


def by_instinct(build, game):
    """The game as the playout has it, and whether the playout calls that won."""
    state = build.state_of(lower(game), dict.fromkeys(game.seats, game.deck))
    playouts, owners, cards = build.Playouts(state, build.weights), {}, []
    while not state.is_over():
        decision, seat, option = state.decision(), game.seats[state.seat()], playouts.by_instinct()
        if decision == PICK:
            owners[option] = seat
        elif decision != CALL:
            cards.append(list(Card)[option])
        state.choose(option)
    tasks = tuple(replace(task, owner=owners[task.card.number]) for task in game.tasks)
    return replace(game, tasks=tasks, played=tuple(cards)), state.is_won()


def with_roles(mission, number):
    options = DealOptions(mission=mission, crew=2 + number % 4)
    return replace(
        deal(options, 0, number), roles=deal(replace(options, owners="blind"), 0, number).roles
    )


def test_a_playout_ends_as_the_referee_says():
    results = set()
    for mission in set(range(1, 51)) - {12}:
        for number in range(12):
            played, is_won = by_instinct(builds.as_installed(), with_roles(mission, number))
            assert not is_won or played.ending.won, played
            assert is_won or not played.ending or not played.ending.won, played
            results.add((bool(played.all_rules), is_won))
    assert len(results) == 4


@pytest.mark.parametrize("mission", [9, 17, 22, 34, 44, 48])
def test_both_builds_have_the_same_instinct(mission):
    game = with_roles(mission, mission)
    assert by_instinct(builds.uncompiled(), game) == by_instinct(builds.as_installed(), game)


def test_the_instinct_does_not_peek():
    build, random = builds.as_installed(), Random(0)
    for number in range(40):
        game = deal(DealOptions(mission=22, crew=2 + number % 4, owners="blind"), 0, number)
        game = game.play(random.choice(game.legal_cards))
        scores = []
        for each in (game, reshuffled(game, game.decider_for(game.turn), random)):
            state = build.state_of(lower(each), dict.fromkeys(each.seats, each.deck))
            playouts = build.Playouts(state, build.weights)
            scores.append(playouts.scores(playouts.options()))
        assert scores[0] == scores[1]


def test_a_blunder_is_avoidable():
    game = table(North="G9 B1", East="G5 B2", South="P1 B3", tasks="G5:North", played="B1")
    found = hindsight(game)
    assert (found.known.judgement, found.known.better, found.call) == ("avoidable", "G9", None)
    assert found.known.chances["G9"] == 1 > found.known.chances["B1"] and found.known.exact
    assert found.worst == {"North": found.known, "East": None, "South": None}


def test_throwing_away_a_task_is_avoidable_however_slim_the_other_chance():
    hands = {"North": "B4 B9 R3", "East": "P4 Y5 Y8", "South": "P1 G5 Y7", "West": "B7 Y2 R2"}
    known = hindsight(table(**hands, tasks="Y5:East Y7:West", played="R3 Y5")).known
    assert known.chances["Y5"] == 0 < max(known.chances.values()) < 0.05
    assert known.judgement == "avoidable"


def test_a_task_given_away_in_plain_sight_is_avoidable_though_no_sampled_deal_can_be_won():
    game = parse_game(
        "mission: 49\nhands: {North: P468 G456 Y69 R23, East: P237 B189 G3 Y125,"
        " South: P19 B23467 G78 Y4, West: rest}\n"
        "tasks: {North: G5(>>>) G6 P9, East: B3(>) Y4, South: B2 Y9, West: Y8(>>) B5 Y2}\n"
        "played: B5 Y6 B1 B4 R4 R2 G3 P1 R1 R3 B8 P9 G4 B9 G7 G1 B2 P5 G5"
    )
    known = hindsight(game).known
    assert not any(known.chances.values())
    assert (known.judgement, known.better) == ("avoidable", "Y9")


def test_of_equally_safe_cards_the_review_names_the_one_in_its_line():
    game = table(North="G1 G2 G9", East="G5 B1 B2", South="B3 B4 B5", tasks="G5:East", played="G9")
    assert hindsight(game).known.better == review(game).line.cards[0] == "G2"


def test_an_even_chance_is_a_guess_that_the_radio_would_have_settled():
    """North has to lead to the 9 that East holds, and cannot tell which that is."""
    game = table(North="G1 B1", East="G9 P2", South="B9 P3", tasks="P2:East", played="B1")
    found = hindsight(game)
    assert found.known.judgement == "guess" and len(set(found.known.chances.values())) == 1
    assert found.call.seat in ("East", "South") and not any(found.worst.values())
    assert advise(replace(game, played=(), radio=(found.call,))).card == "G1"
