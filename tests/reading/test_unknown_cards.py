import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crew_solver import (
    DealOptions,
    InputError,
    Knowledge,
    advise,
    deal,
    parse_game,
    parse_knowledge,
    read_knowledge,
    solve_every_deal,
)
from crew_solver.analysis.advice.blind_game import BlindGame
from crew_solver.knowledge import counting
from crew_solver.knowledge.deals import FittingDeals
from crew_solver.knowledge.knowledge import all_of
from crew_solver.writing.yaml_text import game_yaml
from tables import EXAMPLES, cards, table

ONE_HAND = (EXAMPLES / "unknown-cards" / "one-hand.yaml").read_text()
FORGOTTEN = (EXAMPLES / "unknown-cards" / "forgotten-cards.yaml").read_text()


def edited(text, *changes):
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize(
    "change",
    [
        ("East:  ?", 'East: "?"'),
        ("East:  ?", "East: [?]"),
        ("East:  ?", "East:\n    - ?"),
        ("East:  ?", "East: ?  # who knows?"),
        ("East:  ?", "East: ? ? ? ? ? ? ? ? ? ?"),
        ("East:  ?", "East: ????????"),
        ("East:  ?", "East: [R4, ?, ?, ?, ?, ?, ?, ?, ?, ?]"),
        ("West:  ?", "West:  ? ? ? ? ? ? ? ? ? ?"),
        ("West:  ?", "West: rest"),
        ("P268", "P68"),
        ("  - P9 P1 P3 P2", "  - North P2, East P9, South P1, West P3"),
    ],
)
def test_other_ways_to_write_the_same(change):
    assert Knowledge.of(parse_knowledge(edited(ONE_HAND, change))) == Knowledge.of(
        parse_knowledge(ONE_HAND)
    )


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (
            [("P9 P1 P3 P2", "P9 B1 P3 P2"), ("G3 G9 G2", "P4 P5")],
            ["South did not follow pink in trick 1", "South played P5 in trick 2"],
        ),
        (
            [("card: G9, claim: highest", "card: G5, claim: highest")],
            ["South showed green 5 as its highest green", "South played G9 in trick 2"],
        ),
        ([("card: G9", "card: G7")], ["North was dealt G7", "South showed green 7"]),
        ([("G3 G9", "G4 G9")], ["North was dealt G4", "East played G4 in trick 2"]),
        ([("R2", "R4")], ["East was dealt R4", "North was dealt R4"]),
        (
            [("P9 P1 P3 P2", "P9 B1 B2 P2"), ("G3 G9 G2", "Y9 G9 G2")],
            ["did not follow", "each hand has its size"],
        ),
        ([("card: G9", "card: B1")], ["cannot be true: South showed blue 1 as its highest"]),
        ([("commander: East\n", "")], ["who was dealt R4"]),
        ([("East:  ?", "East: ? ? ?")], ["East has 3 cards"]),
        ([("East:  ?", "East: B?")], ["B? is not a card"]),
        ([("G3 G9 G2", "G3 G9 P1")], ["P1 is played twice"]),
        ([("claim: highest, ", "")], ["needs its `claim`"]),
        ([("before: 1", "before: 5")], ["does not reach trick 5"]),
        ([("commander: East", "leader: East")], ["does not say which cards are left"]),
    ],
)
def test_a_record_that_cannot_be_names_what_clashes(changes, words):
    with pytest.raises(InputError) as raised:
        parse_knowledge(edited(ONE_HAND, *changes))
    (fault,) = raised.value.faults
    assert fault.line and all(word in str(fault) for word in words), fault


def test_too_little_knowledge_is_refused(monkeypatch):
    monkeypatch.setattr(counting, "_MOST_STATES", 100)
    with pytest.raises(InputError, match="line 4: too little is known"):
        parse_knowledge(ONE_HAND)


def test_a_game_needs_every_card():
    with pytest.raises(InputError, match=r"line 4: .* only `solve` and `advise`"):
        parse_game(ONE_HAND)
    assert len(parse_game(edited(FORGOTTEN, ("B346 ?", "B346 G2"))).hands["South"]) == 10


def test_a_question_mark_elsewhere_stays_text():
    text = edited(FORGOTTEN, ("id: forgotten-cards", "id: who had it ?"), ("North", "Who ?"))
    known = parse_knowledge(text)
    assert (known.id, known.seats[0]) == ("who had it ?", "Who ?")


def test_of_three_seats_either_unknown_one_may_have_the_spare_card():
    game = deal(DealOptions(tasks=2, crew=3), 1)
    seat = next(s for s in game.seats if len(game.hands[s]) == 13)
    data = Knowledge.of(game, seat).to_dict()
    data["hands"] = {s: hand if s == seat else "?" for s, hand in data["hands"].items()}
    either = FittingDeals(parse_knowledge(json.dumps(data)))
    sizes = {len(either.game(n).hands[game.neighbour(seat)]) for n in (0, either.count - 1)}
    assert sizes == {13, 14} and either.count > FittingDeals(Knowledge.of(game, seat)).count


@settings(max_examples=80)
@given(st.integers(1, 50), st.integers(2, 5), st.randoms(use_true_random=True))
def test_what_a_seat_knows_is_written_and_read_back(mission, crew, random):
    moments = []

    def any_option(known, decision):
        moments.append(known)
        return random.choice(decision.options)

    BlindGame(deal(DealOptions(mission=mission, crew=crew), mission), any_option).play()
    known = random.choice(moments)
    assert Knowledge.of(parse_knowledge(json.dumps(known.to_dict())), known.seat) == known
    from_yaml = Knowledge.of(parse_knowledge(game_yaml(known)), known.seat)
    assert replace(from_yaml, tasks=known.tasks) == known
    assert set(from_yaml.tasks) == set(known.tasks)


def test_a_verdict_that_does_not_depend_on_the_unknown_cards_is_proved():
    found = solve_every_deal(read_knowledge(EXAMPLES / "unknown-cards" / "forgotten-cards.yaml"))
    assert (found.verdict, found.share, found.deals, found.exact) == ("unwinnable", 0, 2, True)


def test_a_verdict_that_depends_on_a_card_names_it():
    """North can win green 5 unless South, who has no other green, has the 9."""
    game = table(North="G7 B1", East="G5 G1", South="G9 B3", tasks="G5:North")
    hands = {**game.hands, "East": cards("G5"), "South": cards("B3")}
    found = solve_every_deal(replace(all_of(game), hands=hands))
    assert (found.verdict, found.share, found.exact) == ("unknown", 0.5, True)
    (dependence,) = found.depends_on
    shares = {place.seat: share for place, share in dependence.shares.items()}
    assert dependence.card == "G1" and shares == {"East": 0, "South": 1}


def test_a_sample_proves_nothing_but_the_tables_ending_does():
    found = solve_every_deal(parse_knowledge(ONE_HAND))
    assert found.verdict == "unknown" and not found.exact and found.share > 0.9
    lost = edited(ONE_HAND, ("G3 G9 G2", "G3 G9 G2 G7\n  - Y9 Y2 Y5 Y1"))
    assert solve_every_deal(parse_knowledge(lost)).verdict == "unwinnable"


def test_advice_needs_the_seats_own_hand():
    with pytest.raises(InputError, match="whole hand"):
        advise(parse_knowledge(ONE_HAND), "East")
