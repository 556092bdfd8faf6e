"""The app in a real browser: on a phone by touch, and on a desktop by keyboard."""

from dataclasses import replace
from functools import partial

import pytest

from app_user import User
from browsing import (
    DEVICES,
    ODD_NAME,
    cards_at,
    findings_of_axe,
    is_in_sight,
    needs_a_browser,
    needs_axe,
)
from crew_solver import DealOptions, Game, deal, hint, read_game, read_knowledge, solve
from tables import EXAMPLES

pytestmark = needs_a_browser

WON = read_game(EXAMPLES / "won-in-four.yaml")


@pytest.fixture(params=DEVICES)
def user(request, browser, address):
    errors = []
    page = browser.new_page(**DEVICES[request.param])
    page.set_default_timeout(60_000)
    page.on("console", lambda message: errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda r: r.url.startswith((address, "blob:")) or errors.append(r.url))
    yield User(page, address, has_touch=request.param == "phone")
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


def test_jarviss_columns_and_a_role_go_in_by_tapping(user):
    game = read_game(EXAMPLES / "jarvis.yaml")
    user.open().press("Enter a game").choose("Mission", str(game.mission)).do("crew:2")
    if user.page.get_by_label("Seat 2").input_value() != game.seats[1]:
        user.press("Move JARVIS")
    user.press("Hands ›").do("seat:0")
    for card in game.hands[game.seats[0]]:
        user.card(card, ".grid", waits=False)
    user.wait().do(f"seat:{game.seats.index('JARVIS')}")
    for card in (*game.face_down, *game.face_down.values()):
        user.card(card, ".grid", waits=False)
    user.wait().do("step:more").choose("the chosen seat", "0").press("Solve")
    entered = Game.from_dict(user.game)
    assert entered.face_down == game.face_down and entered.roles == {"chosen": "North"}
    assert "the chosen seat" in user.reads("#board .seat[aria-label=North]")


def test_tokens_a_signal_and_a_radio_call_go_in_by_tapping(user):
    user.open(replace(WON, mission=None)).press("Edit").do("step:tasks")
    user.choose(f"Token of {WON.tasks[0].card.worded()}", ">")
    user.do("step:more").choose("Distress signal", "left")
    passes = {seat: hand[0] for seat, hand in WON.hands.items()}
    for seat, card in passes.items():
        user.choose(f"{seat} passed", card)
    user.page.locator("select[name=card]").select_option("Y3")
    user.press("Add the call").press("Solve")
    entered = Game.from_dict(user.game)
    assert entered.tasks[0].token == ">" and entered.distress.cards == passes
    assert [(call.seat, call.card, call.claim) for call in entered.radio] == [
        ("North", "Y3", "only")
    ]
    assert user.page.locator("#board .seat[aria-label=North] .call").count() == 1


def test_a_slip_shows_at_its_card_and_can_be_undone_even_after_a_reload(user):
    user.open(WON).press("Edit")
    user.do("step:crew")
    user.page.get_by_label("Seat 2").fill(ODD_NAME)
    user.do("step:tricks").card("P1", ".grid").card("B2", ".grid")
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
    assert user.do("line:0").game["played"] == bad
    assert not user.press("Hide spoilers").page.locator(".step").count()


def test_a_loss_lights_its_cards_and_a_repair_is_one_tap_away(user):
    lost = read_game(EXAMPLES / "lost-by-one-discard.yaml")
    user.open(lost).press(user.page.locator(".step").first)
    assert "P2" in cards_at(user.page, "#board .lit") and is_in_sight(
        user.page.locator(".lit").first
    )
    near_miss = user.page.locator(".replay")
    user.press(near_miss.get_by_label("Next trick")).press(near_miss.get_by_label("Next trick"))
    assert "Against the rules" in near_miss.inner_text() and "Trick 2" in user.reads(
        ".replay .caption"
    )
    assert "Winnable" in user.press("Try it").reads("h1")
    user.open(lost)
    user.press(user.page.locator("#panel [data-lit-here] .step").first)
    lit = set(cards_at(user.page, "#panel [data-lit-here] .lit"))
    assert lit == {"P2", "P4", "P7", "P8"}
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
    while not user.page.locator("#board button").count():
        user.press(user.page.locator("[data-do^=choose]").first)
    recent_moves = user.reads(".log")
    user.page.reload()
    assert user.wait().reads(".log") == recent_moves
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
        found += serious_findings(user.do(do).page)
    user.open(read_game(EXAMPLES / "jarvis.yaml"))
    for do in ("tab:analysis", "tab:draft"):
        found += serious_findings(user.do(do).page)
    found += serious_findings(user.open().choose("Players", "2").press("Practise").page)
    assert not found
