"""The page in a real browser. With CREW_NEED_BROWSER set, a missing browser is a failure."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from running import crew
from tables import EXAMPLES

BROWSER = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
NAME = "</script><b>[red]x"

pytestmark = pytest.mark.skipif(
    not BROWSER and not os.environ.get("CREW_NEED_BROWSER"), reason="no Chromium on the PATH"
)


@pytest.fixture
def open_page(tmp_path):
    requests, errors = [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=BROWSER, args=["--disable-background-networking"]
        )

        def open_page(*arguments, stdin=""):
            crew(*arguments, "--html", tmp_path / "page.html", stdin=stdin)
            page = browser.new_page(viewport={"width": 360, "height": 1400})
            page.on("request", lambda request: requests.append(request.url))
            page.on("console", lambda message: errors.append(message.text))
            page.on("pageerror", lambda error: errors.append(error))
            page.goto((tmp_path / "page.html").as_uri())
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            return page

        yield open_page
        browser.close()
    assert requests == [(tmp_path / "page.html").as_uri()] and not errors


def test_stepping_through_a_win(open_page):
    page = open_page(
        "solve",
        "-",
        stdin=(EXAMPLES / "won-in-four.yaml").read_text().replace("North:", f'"{NAME}":'),
    )

    def seen():
        return [
            page.locator(f".view {part}").count()
            for part in (".hand .card", ".middle .card", ".task.done")
        ]

    assert NAME in page.locator(".view .seat").first.inner_text()
    assert seen() == [40, 0, 0]
    page.get_by_text("Next card").click()
    page.keyboard.press("ArrowRight")
    assert seen()[:2] == [38, 2]
    page.get_by_text("Next trick").click()
    assert seen()[:2] == [36, 4]
    for _ in range(5):
        page.keyboard.press("ArrowDown")
    assert seen() == [24, 4, 3] and "Trick 4" in page.locator(".caption").inner_text()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowUp")
    assert seen()[:2] == [28, 4]


def test_a_lost_deal_has_its_cards_marked(open_page):
    page = open_page("solve", EXAMPLES / "lost-in-order.yaml")
    marked = page.locator(".card.marked").evaluate_all("cards => cards.map(c => c.ariaLabel)")
    assert marked == ["green 7", "green 5"]
    assert "own green 5 has to win a trick" in page.locator("ol").first.inner_text()


def test_a_review_opens_at_the_card_that_lost(open_page):
    page = open_page("review", EXAMPLES / "lost-at-the-table.yaml", "--lang", "tr")
    assert page.locator(".view .middle .marked").first.get_attribute("aria-label") == "yeşil 1"


def test_a_puzzle_hides_its_solution(open_page):
    page = open_page("puzzle", "--mission", 22, "--crew", 5, "--seed", 1)
    assert not page.locator(".board").is_visible()
    page.get_by_text("The solution").click()
    assert page.locator(".board").is_visible()
