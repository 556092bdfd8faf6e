"""Draws board.png, the README's picture of the app. It needs the `test` extra and Chromium."""

import shutil
import subprocess
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from crew_cli.server.screens.state import State
from crew_solver import read_game, solve
from crew_solver.interview.entry import Entry

DOCS = Path(__file__).parent
WIDTH, HEIGHT, GAP, SCALE = 390, 700, 16, 2

lost = read_game(DOCS.parent / "examples" / "lost-in-order.yaml")
entry = Entry.of(lost, {})
entry.hands[1:], entry.seat = [entry.hands[1][:6], [], []], 1
won = read_game(DOCS.parent / "examples" / "won-in-four.yaml")
for card in solve(won).cards[:5]:
    won = won.play(card)
shots = [
    (State(screen="editor", step="hands", entry=entry), "light"),
    (State.of(won), "dark"),
    (State.of(lost), "light"),
]

picture = Image.new("RGBA", (SCALE * (3 * WIDTH + 2 * GAP), SCALE * HEIGHT))
command = ["crew", "serve", "--no-browser", "--port", "0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as p:
    address = server.stdout.readline().strip()
    browser = p.chromium.launch(executable_path=shutil.which("chromium"))
    for index, (state, theme) in enumerate(shots):
        viewport = {"width": WIDTH, "height": HEIGHT}
        page = browser.new_page(viewport=viewport, device_scale_factor=SCALE, color_scheme=theme)
        page.goto(f"{address}#{state.link()}")
        page.wait_for_selector("#app[aria-busy=false]")
        if page.locator(".step").count():
            page.locator(".step").last.dispatch_event("click")
            page.evaluate("scrollTo(0, 266)")
        shot = Image.open(BytesIO(page.screenshot(animations="disabled")))
        picture.paste(shot, (SCALE * index * (WIDTH + GAP), 0))
    server.terminate()
picture.save(DOCS / "board.png", optimize=True)
