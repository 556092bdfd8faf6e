"""A real browser. With CREW_NEED_BROWSER set, a missing browser or axe is a failure."""

import os
import shutil

import pytest

from builds import ROOT

BROWSER = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
IS_NEEDED = bool(os.environ.get("CREW_NEED_BROWSER"))
MOST_TABS = 200
ODD_NAME = "</script><b>[red]x & a long name"

needs_a_browser = pytest.mark.skipif(
    not BROWSER and not IS_NEEDED, reason="no Chromium on the PATH"
)
needs_axe = pytest.mark.skipif(not AXE.exists() and not IS_NEEDED, reason="run `npm install`")

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
DEVICES = {"phone": PHONE, "desktop": DESKTOP}


def findings_of_axe(page, is_dark_too=True):
    """Those that are serious or worse."""
    page.evaluate(AXE.read_text())
    found = []
    for theme in ["light", "dark"] if is_dark_too else ["light"]:
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        found += [
            (theme, each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"])
            for each in violations
            if each["impact"] in ("serious", "critical")
        ]
    return found


def is_in_sight(locator):
    """Its middle is in the window, and nothing covers it."""
    return locator.evaluate(
        """element => {
            const box = element.getBoundingClientRect();
            const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
            return element.contains(document.elementFromPoint(x, y));
        }"""
    )


def cards_at(page, selector):
    return page.locator(selector).evaluate_all("cards => cards.map(card => card.dataset.card)")


def tab_to(control):
    """Move the focus there with the Tab key alone. It has to end up in sight."""
    keys = """control => {
        const focused = document.activeElement;
        const isPast = control.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
        return focused === control ? null : isPast ? "Shift+Tab" : "Tab";
    }"""
    for _ in range(MOST_TABS):
        key = control.evaluate(keys)
        if not key:
            assert is_in_sight(control)
            return
        control.page.keyboard.press(key)
    pytest.fail(f"the Tab key does not reach {control}")


def has_touch(page):
    return bool(page.evaluate("navigator.maxTouchPoints"))


def press(control):
    """By touch where there is a touch screen, and otherwise by keyboard."""
    if has_touch(control.page):
        control.tap()
    else:
        tab_to(control)
        control.page.keyboard.press("Enter")
