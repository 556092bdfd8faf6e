"""The page that `--html` writes, in a real browser, and the other forms for sharing."""

import json
from xml.etree import ElementTree

import pytest

from browsing import (
    DEVICES,
    ODD_NAME,
    cards_at,
    findings_of_axe,
    has_touch,
    is_in_sight,
    needs_a_browser,
    needs_axe,
    press,
)
from crew_solver import DealOptions, puzzle, read_game
from running import answers, crew
from tables import EXAMPLES, table

pytestmark = needs_a_browser

WON = (EXAMPLES / "won-in-four.yaml").read_text().replace("North:", f'"{ODD_NAME}":')
PUZZLE = "puzzle", "--mission", 33, "--seed", 2


@pytest.fixture(params=DEVICES)
def open_page(request, browser, tmp_path):
    device = DEVICES[request.param]
    requests, errors, file = [], [], tmp_path / "page.html"

    def open_page(*arguments, stdin="", **options):
        crew(*arguments, "--html", file, stdin=stdin)
        page = browser.new_page(**device, **options)
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(file.as_uri())
        assert page.locator("html").bounding_box()["width"] <= device["viewport"]["width"]
        return page

    yield open_page
    assert set(requests) == {file.as_uri()} and not errors


def seen(page):
    parts = ".hand .card", ".played .card", ".task.done"
    return [page.locator(f".view {part}").count() for part in parts]


@pytest.mark.parametrize("open_page", ["desktop"], indirect=True)
def test_stepping_through_a_win_by_keyboard(open_page):
    page = open_page("solve", "-", stdin=WON)
    assert page.locator(".view .name").first.inner_text() == ODD_NAME
    assert seen(page) == [40, 0, 0] and "leads" in page.locator(".view .turn").inner_text()
    page.keyboard.press("ArrowRight")
    assert seen(page) == [40, 0, 0], "the keys belong to the page until a board has the focus"
    press(page.get_by_label("Next card"))
    page.keyboard.press("ArrowRight")
    assert seen(page)[:2] == [38, 2]
    for _ in range(6):
        page.keyboard.press("Shift+ArrowRight")
    assert seen(page) == [24, 4, 3]
    assert "The mission was won in trick 4" in page.locator(".view .caption").inner_text()
    assert page.evaluate("document.activeElement.ariaLabel") == "Next card"


def test_a_tapped_trick_is_shown_where_it_can_be_seen(open_page):
    page = open_page("solve", EXAMPLES / "jarvis.yaml")
    row = page.locator(".tricks li").last
    press(row if has_touch(page) else row.locator("button"))
    assert "Trick 13" in page.locator(".view .caption").inner_text()
    assert is_in_sight(page.locator(".view .seat").first)
    assert "the chosen seat" in page.locator(".view .board").inner_text()


def test_jarviss_cards_keep_their_columns(open_page):
    page = open_page("solve", EXAMPLES / "jarvis.yaml")
    game = read_game(EXAMPLES / "jarvis.yaml")
    columns = page.locator(".view .seat[aria-label=JARVIS] .column")
    for step in range(1, 13):
        press(page.get_by_label("Next card"))
        for column, top in zip(columns.all(), game.hands["JARVIS"], strict=True):
            assert set(cards_at(column, ".card")) <= {top, game.face_down[top]}
        on_the_table = cards_at(page, ".view .seat[aria-label=JARVIS] .played .card")
        if step % 3 and on_the_table and on_the_table[0] in game.face_down:
            assert game.face_down[on_the_table[0]] in cards_at(page, ".view .down")


def test_the_deal_is_shown_before_the_distress_signal(open_page):
    text = (EXAMPLES / "lost-in-order.yaml").read_text() + "distress: allowed\n"
    passed = answers("solve", "-", stdin=text)[0]["setup"]["distress"]["cards"]["North"]
    page = open_page("solve", "-", stdin=text)
    assert passed in cards_at(page, ".view .seat[aria-label=North] .card")
    press(page.get_by_label("Next card"))
    assert "After the distress signal" in page.locator(".view .caption").inner_text()
    assert passed not in cards_at(page, ".view .seat[aria-label=North] .card")


@needs_axe
def test_a_step_of_an_argument_lights_its_cards(open_page):
    page = open_page("solve", EXAMPLES / "lost-in-order.yaml")
    assert cards_at(page, "[data-lit-here] .card.marked") == ["G7", "G5"]
    assert not findings_of_axe(page)
    press(page.get_by_role("button", name="own green 5 has to win a trick"))
    assert "G5" in cards_at(page, ".lit") and is_in_sight(page.locator(".lit").first)


def test_a_step_on_several_suits_has_a_line_for_each(open_page):
    game = table(North="B2 Y7 R3", East="B6 Y9 R1", South="B1 Y3 R4", tasks="Y9:South")
    page = open_page("solve", "-", stdin=json.dumps(game.to_dict()))
    lines = page.locator(".step").first.inner_text().splitlines()
    assert lines[-2].startswith("East has one blue") and lines[-1].startswith("East has one rocket")


def test_a_review_opens_at_the_card_that_lost(open_page):
    page = open_page("review", EXAMPLES / "lost-at-the-table.yaml", "--lang", "tr")
    assert page.locator(".view .played .marked").first.get_attribute("aria-label") == "yeşil 1"


def test_a_review_with_no_argument_shows_the_hands_that_it_announces(open_page):
    game = table(North="G8 P1", East="G1 G9", South="G5 P2", tasks="G8:North", played="G8 G9")
    page = open_page("review", "-", stdin=json.dumps(game.to_dict()))
    assert page.locator("p:has-text('The hands just after') + .beside .board").is_visible()


@needs_axe
def test_a_puzzle_can_be_tried(open_page):
    page, made = open_page(*PUZZLE), puzzle(DealOptions(mission=33, owners="blind"), 2)
    board, feedback = page.locator(".puzzle"), page.locator(".puzzle .feedback")
    assert board.locator(".tricks li").count() == len(made.game.tricks) > 0
    assert "the chosen seat" in board.inner_text() and "4 tricks" in board.inner_text()
    assert not page.locator(".spoiler .replay").is_visible() and not findings_of_axe(page)
    loser = next(card for card in made.leads if card not in made.winning_leads)
    press(board.locator(f"button[data-card={loser}]"))
    assert "loses the mission" in feedback.inner_text()
    while board.locator(".view button").count():
        press(board.get_by_text("Hint"))
        press(board.get_by_role("button", name=feedback.locator(".word").inner_text()))
        assert "keeps the mission alive" in feedback.inner_text()
    assert "The mission was won" in board.locator(".caption").inner_text()


def test_without_scripts_and_colours_there_are_still_hands_and_suits(open_page):
    page = open_page("solve", "-", stdin=WON, java_script_enabled=False, forced_colors="active")
    page.emulate_media(media="print")
    shapes = page.locator(".view .hand .card svg")
    assert shapes.count() == 40 and all(shape.is_visible() for shape in shapes.all()[::9])


def test_a_puzzle_for_a_forum(tmp_path):
    picture = tmp_path / "deal.svg"
    question, answer = crew(*PUZZLE, "--markdown", "--picture", picture).stdout.split("<details>")
    assert "The tricks so far" in question and "The lead has to be" not in question
    assert "The lead has to be" in answer and answer.rstrip().endswith("</details>")
    assert "4 tricks" in picture.read_text()
    crew("convert", "-", "--picture", picture, stdin=WON)
    assert ODD_NAME in "".join(ElementTree.parse(picture).getroot().itertext())
