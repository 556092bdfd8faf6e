"""A person at the app: on a phone by touch, or on a desktop by keyboard alone."""

from browsing import press, tab_to
from crew_cli.server.screens.state import State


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
        press(control)
        return self.wait() if waits or not self.has_touch else self

    def do(self, action):
        return self.press(self.page.locator(f"[data-do='{action}']").first)

    def card(self, card, where="main", waits=True):
        return self.press(self.page.locator(f"{where} button[data-card={card}]"), waits)

    def choose(self, label, option):
        self.taps += 2
        field = self.page.get_by_label(label).first
        if not self.has_touch:
            tab_to(field)
        field.select_option(option)
        return self.wait()

    def reads(self, selector="main"):
        return self.page.locator(selector).first.inner_text()

    @property
    def game(self):
        return State.from_link(self.page.url.partition("#")[2]).game
