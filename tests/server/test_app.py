"""The app in a real browser: on a phone by touch, and on a desktop by keyboard."""

from functools import partial

import pytest

from browsing import (
    DESKTOP,
    ODD_NAME,
    PHONE,
    cards_at,
    findings_of_axe,
    is_in_sight,
    needs_a_browser,
    needs_axe,
)
from crew_cli.server.screens.state import State
from crew_solver import DealOptions, deal, hint, read_game, read_knowledge, solve
from tables import EXAMPLES

pytestmark = needs_a_browser

WON = read_game(EXAMPLES / "won-in-four.yaml")


class User:
    def __init__(self, page, address, has_touch):
        self.page, self.taps = page, 0
        self._address, self.has_touch = address, has_touch

    def open(self, game=None, waits=True):
        self.page.goto("about:blank")
        self.page.goto(f"{self._address}#{(State.of(game) if game else State()).link()}")
        return self.wait() if waits else self

    def wait(self):
        self.page.wait_for_selector("#app[aria-busy=false]")
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        return self

    def press(self, control, waits=True):
        """A button by its words, or a locator."""
        if isinstance(control, str):
            control = self.page.get_by_role("button", name=control).first
        self.taps += 1
        if self.has_touch:
            control.tap()
        else:
            control.press("Enter")
        return self.wait() if waits else self

    def card(self, card, where="main", waits=True):
        return self.press(self.page.locator(f"{where} button[data-card={card}]"), waits)

    def choose(self, label, option):
        self.taps += 2
        self.page.get_by_label(label).first.select_option(option)
        return self.wait()

    def reads(self, selector="main"):
        return self.page.locator(selector).first.inner_text()

    @property
    def game(self):
        return State.from_link(self.page.url.partition("#")[2]).game


@pytest.fixture(params=["phone", "desktop"])
def user(request, browser, address):
    is_a_phone, errors = request.param == "phone", []
    page = browser.new_page(**(PHONE if is_a_phone else DESKTOP))
    page.set_default_timeout(60_000)
    page.on("console", lambda message: errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda r: r.url.startswith((address, "blob:")) or errors.append(r.url))
    yield User(page, address, is_a_phone)
    page.close()
    assert not errors


def test_a_deal_with_three_tasks_goes_in_with_45_taps_or_fewer(user):
    game = deal(DealOptions(mission=4), 7)
    user.open().press("Enter a game").choose("Mission", "4").press("Hands ›")
    for seat in game.seats[:3]:
        for card in game.hands[seat]:
            user.card(card, ".grid", waits=False)
    user.wait()
    for task in game.tasks:
        user.card(task.card, ".grid")
    user.press("Solve")
    assert user.taps <= 45 and user.game["hands"] == game.to_dict()["hands"]
    assert "winnable" in user.reads("h1").lower()


def test_a_slip_shows_at_its_card_and_can_be_undone_even_after_a_reload(user):
    user.open(WON).press("Edit")
    user.press(user.page.locator("[data-do='step:crew']"))
    user.page.get_by_label("Seat 2").fill(ODD_NAME)
    user.press(user.page.locator("[data-do='step:tricks']")).card("P1", ".grid").card("B2", ".grid")
    assert ODD_NAME in user.reads(".fault") and "B2" in cards_at(user.page, ".faulty")
    user.page.reload()
    user.wait().press("Undo").press("Solve")
    assert user.game["played"] == "P1" and ODD_NAME in user.reads("#board")


def test_playing_going_back_branching_and_following_the_line(user):
    game = read_game(EXAMPLES / "mission-22.yaml")
    game = game.under(solve(game).setup)
    verdicts = hint(game).cards
    good = [card for card in verdicts if verdicts[card] == "winnable"]
    bad = next(card for card in verdicts if card not in good)
    user.open(game)
    assert cards_at(user.page, "#board .winnable") == good
    assert "Unwinnable" in user.card(bad, "#board").reads("h1")
    assert user.page.evaluate("document.activeElement.closest('#board') !== null")
    assert "Still winnable" in user.press("Previous card").card(good[0], "#board").reads("h1")
    user.press("Play its next card").press(user.page.locator("#panel .tricks button").last)
    assert "already won" in user.reads("h1") and is_in_sight(
        user.page.locator("#board .seat").first
    )
    user.page.keyboard.press("Shift+ArrowLeft")
    assert "Still winnable" in user.wait().reads("h1")
    assert user.press(user.page.locator("[data-do='line:0']")).game["played"] == bad
    assert not user.press("Hide spoilers").page.locator(".step").count()


def test_a_loss_lights_its_cards_and_a_repair_is_one_tap_away(user):
    user.open(read_game(EXAMPLES / "lost-three-ways.yaml")).press(user.page.locator(".step").first)
    assert "Y2" in cards_at(user.page, "#board .lit") and is_in_sight(
        user.page.locator(".lit").first
    )
    near_miss = user.page.locator(".replay")
    user.press(near_miss.get_by_label("Next trick")).press(near_miss.get_by_label("Next trick"))
    assert "Against the rules" in near_miss.inner_text() and "Trick 2" in user.reads(
        ".replay .caption"
    )
    assert "Winnable" in user.press("Try it").reads("h1")
    user.open(read_game(EXAMPLES / "lost-for-an-entry.yaml"))
    steps = user.page.locator(".step:visible").count()
    user.press(user.page.locator(".steps summary").first)
    assert user.page.locator(".step:visible").count() < steps


def test_review_draft_and_advice(user):
    user.open(read_game(EXAMPLES / "lost-at-the-table.yaml")).press("Review")
    assert "when West played green 1" in user.reads("#panel")
    assert cards_at(user.page, "#board .seat[aria-label=West] .played .card") == ["G1"]
    assert "worst avoidable card" in user.press("Previous card").reads("#panel")
    game = deal(DealOptions(mission=2), 1)
    assert "Won unseen" in user.open(game).press("Draft").reads("#panel")
    assert "should take" in user.press("Advice").reads("#panel")
    assert len(cards_at(user.page, "#board .hand [data-card]")) == 10
    user.card(game.tasks[0].card, ".prompt").card(game.tasks[1].card, ".prompt")
    assert "should play" in user.reads("#panel")


def test_the_pad_and_a_refusal_stay_in_sight_at_a_real_table(user):
    user.open(read_knowledge(EXAMPLES / "unknown-cards" / "one-hand.yaml")).press("Advice")
    user.card("G7", "#board").press(user.page.get_by_text("Add a radio call")).press("Add the call")
    assert is_in_sight(user.page.locator(".fault"))
    user.page.evaluate("scrollTo(0, 2000)")
    user.page.locator(".grid button[data-card=P4]").dispatch_event("click")
    assert is_in_sight(user.wait().page.locator(".prompt .ask"))


def test_practice_and_a_puzzle(user):
    user.open().choose("Mission", "1").press("Practise")
    assert "should" in user.press("Advice").reads("#advice")
    while user.page.locator("main.on-practice").count():
        assert len(cards_at(user.page, "#board .hand [data-card]")) <= 10
        user.press(user.page.locator("[data-do^=choose], #board button").first)
    assert "worst avoidable card" in user.reads("#panel")
    user.open().choose("Mission", "22").press("Puzzle")
    assert not user.page.locator("#board .winnable").count()
    hinted = user.press("Hint").reads(".notice .word")
    assert "Still winnable" in user.press(hinted).reads("h1")


def test_files_links_and_turkish(user, tmp_path):
    file = tmp_path / "oyun.yaml"
    file.write_bytes((EXAMPLES / "won-in-four.yaml").read_text().encode("utf-16"))
    user.open().page.get_by_label("Or choose one").set_input_files(file)
    user.page.wait_for_selector("#verdict .winnable")
    for kind, start in [("the game", b"id: "), ("a page", b"<!doctype"), ("a picture", b"\x89PNG")]:
        with user.page.expect_download() as saving:
            user.press(f"Save {kind}")
        assert saving.value.path().read_bytes().lstrip().startswith(start)
    assert "Kazanılabilir" in user.press("Türkçe").reads("h1")
    user.page.goto(user.page.url.partition("#")[0])
    assert "Kazanılabilir" in user.wait().reads("h1") and user.game == WON.to_dict()
    user.open().page.get_by_role("textbox").fill((EXAMPLES / "lost-in-order.yaml").read_text())
    assert "kazanılamaz" in user.press(user.page.locator("button[data-do=open]")).reads("h1")


def test_long_work_shows_progress_and_can_be_cancelled(user):
    """This loss takes CP-SAT seconds to prove, and far longer to explain."""
    options = DealOptions(mission=49, crew=5, owners="blind", distress=True)
    user.open(deal(options, 2, 2198), waits=False).page.get_by_role("progressbar").wait_for()
    user.press("Cancel")
    assert (
        "Cancelled" in user.reads("#trouble") and not user.page.get_by_role("progressbar").count()
    )


@needs_axe
def test_axe_finds_nothing_serious_on_any_screen(user):
    """Both themes are tried on the phone. The desktop has the same colours, and tries one."""
    serious_findings = partial(findings_of_axe, is_dark_too=user.has_touch)
    found = serious_findings(user.open().page)
    user.open(read_game(EXAMPLES / "lost-at-the-table.yaml"))
    for do in (
        "tab:review",
        "tab:advice",
        "edit",
        "step:crew",
        "step:tasks",
        "step:more",
        "step:tricks",
    ):
        found += serious_findings(user.press(user.page.locator(f"[data-do='{do}']").first).page)
    user.open(read_game(EXAMPLES / "jarvis.yaml"))
    for do in ("tab:analysis", "tab:draft"):
        found += serious_findings(user.press(user.page.locator(f"[data-do='{do}']").first).page)
    found += serious_findings(user.open().choose("Players", "2").press("Practise").page)
    assert not found
