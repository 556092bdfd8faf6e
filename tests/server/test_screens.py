"""The app's turns, without a browser."""

import html
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from crew_cli.server.screens import panels, practice
from crew_cli.server.screens.state import State
from crew_cli.server.screens.turn import Tap, events_after
from crew_solver import DealOptions, Game, deal, parse_game, read_game, read_games, solve
from crew_solver.budget import Budget
from tables import EXAMPLES, GAME_FILES

FIRST_LINK = Path(__file__).with_name("link-version-1.txt").read_text().strip()
"""As version 1.1.0 wrote it."""


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(practice, "DEFAULT_EFFORT", 4)
    monkeypatch.setattr(panels, "DEFAULT_EFFORT", 4)


class App:
    def __init__(self, game=None, link=""):
        self.link = State.of(game).link() if game else link
        self.tap("")

    def tap(self, do, in_full=False, **values):
        """It stops at the new screen, unless the slow parts are wanted too."""
        self.html = ""
        for event in events_after(Tap(link=self.link, do=do, values=values), Budget(5)):
            self.link = event.get("link", self.link)
            self.html += event.get("html", "") + event.get("more", "")
            self.download = event.get("download", getattr(self, "download", None))
            if "link" in event and not in_full:
                break
        return self

    def taps(self, verb, items):
        for item in items:
            self.tap(f"{verb}:{item}")
        return self

    @property
    def state(self):
        return State.from_link(self.link)

    @property
    def game(self):
        return Game.from_dict(self.state.game)

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", "", self.html)).split())

    def offered(self):
        return re.findall(r'<button[^>]* data-do="([^"]*)"', self.html)


def cards_alone(game):
    return replace(game, id=1, tasks=(), mission=None, roles={}, draws=None)


@pytest.mark.parametrize("crew", [2, 3, 4, 5])
def test_the_hands_go_in_one_after_another_and_the_last_fills_itself(crew):
    games = (deal(DealOptions(tasks=1, crew=crew), seed) for seed in range(99))
    game = next(g for g in games if crew > 3 or len(g.cards_of(g.seats[1])) == 14)
    app = App().tap("new").tap(f"crew:{crew}").tap("step:hands")
    app.taps("tap", game.hands["North"])
    if crew == 3:
        assert "One of three players has a card more" in app.text
        app.tap("seat:1")
    if crew == 2:
        app.taps("tap", [*game.hands["JARVIS"], *game.face_down.values()])
    else:
        app.taps("tap", [card for seat in game.seats[1:-1] for card in game.hands[seat]])
    assert app.state.step == "tasks"
    app.tap(f"tap:{game.tasks[0].card}").tap("finish")
    assert cards_alone(app.game) == cards_alone(game)
    assert app.game.tasks[0].owner == game.commander


def test_a_whole_game_goes_in_trick_by_trick():
    game = deal(DealOptions(mission=29), 1)
    game = replace(game, id=1, played=solve(game).cards)
    app = App().tap("new").tap("mission", value="29").tap("step:tricks")
    app.tap("announce:R4", value=str(game.seats.index(game.commander)))
    assert app.taps("tap", game.played).tap("finish").game == game


def test_some_tricks_and_the_cards_left_go_in():
    game = read_game(EXAMPLES / "lost-at-the-table.yaml")
    app = App().tap("new").tap("step:tricks").tap("announce:R4", value="1").taps("tap", game.played)
    app.tap("step:hands").taps("tap", [c for s in game.seats[:3] for c in game.position.hands[s]])
    assert cards_alone(app.tap("tap:G9").tap("finish").game) == cards_alone(game)


def test_two_cards_trade_places_in_two_taps():
    game = read_game(EXAMPLES / "won-in-four.yaml")
    mine, theirs = game.hands["North"][0], game.hands["East"][0]
    after = App(game).tap("edit").taps("tap", [theirs, mine]).tap("finish").game
    assert theirs in after.hands["North"] and mine in after.hands["East"]


def test_a_signal_a_role_a_name_and_a_call_go_in():
    game = deal(DealOptions(mission=5), 1)
    app = App(game).tap("edit").tap("step:more").tap("name:0", value="Ada")
    app.tap("role:chosen", value=str((game.seats.index(game.commander) + 1) % 4))
    app.tap("signal", value="left")
    for seat, hand in enumerate(game.hands.values()):
        app.tap(f"pass:{seat}", value=hand[0])
    shown = [card for card in game.hands["North"] if card.suit != "R"][-1]
    entered = app.tap("call", seat="0", card=shown, claim="", before="1").tap("finish").game
    assert entered.distress.cards["Ada"] == game.hands["North"][0] and entered.roles
    assert (entered.radio[0].seat, entered.radio[0].card) == ("Ada", shown)


@pytest.mark.parametrize("path", GAME_FILES, ids=lambda path: path.name)
def test_a_file_that_is_opened_edited_and_saved_is_the_same_game(path):
    game = next(read_games(path))
    app = App().tap("open", text=path.read_text()).tap("edit").tap("finish").tap("save:game")
    saved = parse_game(app.download["text"])
    assert saved.hands.keys() == game.hands.keys() and set(saved.tasks) == set(game.tasks)
    assert replace(saved, tasks=game.tasks) == game


def test_a_bad_file_stays_in_its_field_with_the_fault_marked():
    text = (EXAMPLES / "won-in-four.yaml").read_text().replace("mission: 6", "mission: <b>")
    app = App().tap("open", text=text)
    assert "<mark>&lt;b&gt;</mark>" in app.html and html.escape(text, quote=False) in app.html


def test_a_line_that_is_left_is_kept():
    game = read_game(EXAMPLES / "won-in-four.yaml")
    first, second, *_ = game.legal_cards
    app = App(game).tap(f"play:{first}").tap("go:card-back").tap(f"play:{second}")
    assert app.game.played == (second,) and app.tap("line:0").game.played == (first,)
    assert app.tap("line:0").game.played == (second,)


def test_the_game_as_played_is_one_tap_away_and_no_other_line_has_its_name():
    game = read_game(EXAMPLES / "lost-at-the-table.yaml")
    app = App(game).tap("tab:review").tap("go:card-back").tap("play:Y1", in_full=True)
    assert "As it was played" not in app.text and "The line on the board" in app.text
    assert "As it was played" in app.tap("return", in_full=True).text and app.game == game


def test_an_advised_call_is_one_tap_away():
    app = App(deal(DealOptions(mission=47, owners="blind"), 1)).tap("tab:advice", in_full=True)
    (call,) = [do for do in app.offered() if do.startswith("call:")]
    assert app.tap(call).game.radio[0].card == call.split(":")[1]


def test_missing_tasks_lead_to_their_step():
    app = App().tap("new").tap("mission", value="7").tap("step:hands").tap("tap:R4").tap("finish")
    assert app.state.step == "tasks" and "has 3 tasks" in app.tap("finish").text


def test_without_spoilers_there_is_only_the_verdict():
    app = App(read_game(EXAMPLES / "won-in-four.yaml")).tap("", in_full=True)
    assert "The plan" in app.text and ", keeps the mission alive" in app.html
    app.tap("spoilers", in_full=True)
    assert "Winnable" in app.text and "The plan" not in app.text
    assert ", keeps the mission alive" not in app.html


def test_a_real_table_is_followed_with_one_hand():
    game = deal(DealOptions(tasks=1, crew=2), 6)
    seat, jarvis = game.commander, game.seats.index("JARVIS")
    app = App().tap("new").tap("crew:2")
    if jarvis == 2:
        app.tap("swap")
    app.tap("step:hands").tap(f"seat:{game.seats.index(seat)}").taps("tap", game.hands[seat])
    app.tap(f"seat:{jarvis}").taps("tap", game.hands["JARVIS"])
    app.tap("step:tasks").tap(f"tap:{game.tasks[0].card}").tap("finish", in_full=True)
    assert f"{seat} should play" in app.text
    game = game.under(solve(game).setup)
    for _ in range(3):
        game = game.play(game.legal_cards[0])
    app.taps("play", game.played)
    cover = next(card for card in game.played if card in game.face_down)
    assert f"Tap the card under {cover.worded()}" in app.text
    app.tap(f"under:{game.face_down[cover]}")
    assert f"{cover}/{game.face_down[cover]}" in app.state.game["hands"]["JARVIS"]


@pytest.mark.parametrize(("mission", "crew"), [(12, 4), (24, 2), (50, 3), (11, 5)])
def test_practice_shows_no_other_hand_and_ends_in_a_review(mission, crew):
    game = deal(DealOptions(mission=mission, crew=crew), 2)
    app = App(game).tap("practise:0")
    while app.state.screen == "practice":
        for seat in set(game.seats) - {"North", "JARVIS"}:
            hand = re.search(
                rf'aria-label="{seat}".*?class="hand">(.*?)class="played"', app.html, re.S
            )
            assert "data-card" not in hand[1]
        before = app.link
        assert App(link=before).link == before, "a reload changes nothing"
        assert app.tap("home").tap("resume").link == before
        app.tap(next(do for do in app.offered() if do.startswith(("choose", "play"))))
    assert app.game.ending and app.state.tab == "review"


@pytest.mark.parametrize("seed", range(12))
def test_no_run_of_taps_breaks_it(seed):
    random = Random(seed)
    app = App(deal(DealOptions(mission=random.randint(1, 50), crew=2 + seed % 4), seed))
    earlier = []
    for _ in range(60):
        offered = [do for do in app.offered() if not do.startswith(("home", "save:page", "start"))]
        earlier += random.sample(offered, 1)
        is_stale = random.random() < 0.1
        app.tap(random.choice(earlier if is_stale else offered), in_full=random.random() < 0.05)
        assert "damaged" not in app.text and "<main" in app.html


@pytest.mark.parametrize(
    "link", ["x", "!!", FIRST_LINK[:-30], State(screen="board", game={"hands": 1}).link()]
)
def test_a_damaged_link_says_so(link):
    assert "link is damaged" in App(link=link).text


def test_an_old_link_still_opens():
    app = App(link=FIRST_LINK)
    assert app.game == read_game(EXAMPLES / "lost-at-the-table.yaml") and app.state.at == 28
