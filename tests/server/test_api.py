"""The API and its guards, on a real server."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

import httpx
import pytest

from crew_cli.server import work
from crew_cli.server.screens.state import State
from crew_solver import read_game
from crew_solver.budget import Budget
from crew_solver.reports import solve as solve_reports
from running import answers, crew, serving
from tables import EXAMPLES

WON, PLAYED = EXAMPLES / "won-in-four.yaml", EXAMPLES / "lost-at-the-table.yaml"


def post(address, path, content=b"", **options):
    return httpx.post(f"{address}{path}", content=content, trust_env=False, timeout=60, **options)


def untimed(answer):
    return {key: value for key, value in answer.items() if key != "seconds"}


@pytest.mark.parametrize(
    ("question", "file"),
    [
        ("solve", WON),
        ("solve", EXAMPLES / "lost-in-order.yaml"),
        ("solve", EXAMPLES / "unknown-cards" / "forgotten-cards.yaml"),
        ("review", PLAYED),
        ("hint", WON),
        ("draft", EXAMPLES / "jarvis.yaml"),
        ("advise", EXAMPLES / "unknown-cards" / "one-hand.yaml"),
        ("convert", EXAMPLES / "lost-from-the-tricks.yaml"),
    ],
)
def test_it_gives_the_commands_json(address, question, file):
    response = post(address, f"api/{question}", file.read_bytes())
    assert response.status_code == 200
    assert [untimed(response.json())] == list(map(untimed, answers(question, file)))


def test_the_query_has_the_commands_options(address):
    def solved(query):
        return post(address, f"api/solve?{query}", WON.read_bytes()).json()

    assert solved("time-limit=0")["verdict"] == "unknown"
    assert untimed(solved("verdict-only=true")).keys() == {"id", "verdict"}
    assert solved("lang=tr")["plan"] != solved("")["plan"]


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("api/solve", b"hands: none", 400, "line 1"),
        ("api/solve", b"", 400, "no game"),
        ("api/convert", b"\x00\xff", 400, "line 1"),
        ("api/solve", str(WON).encode(), 400, "line 1"),
        ("api/hint", (EXAMPLES / "games.jsonl").read_bytes(), 400, "one game at a time"),
        ("api/advise?seat=Nobody", WON.read_bytes(), 400, "not a seat"),
        ("api/solve?time-limit=nan", WON.read_bytes(), 400, "time-limit"),
        ("api/solve?html=x", WON.read_bytes(), 400, "html"),
        ("api/solve", b"#" * 1_000_001, 413, "1 MB"),
        ("api/play", WON.read_bytes(), 404, "Not Found"),
        ("screen", b"[]", 400, "Bad Request"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_bad_request_gets_a_plain_error(address, path, body, status, words):
    response = post(address, path, body)
    assert response.status_code == status and words in response.json()["error"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "localhost.example.org:80"},
        {"Host": "192.168.1.5"},
        {"Origin": "http://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_other_hosts_and_origins_are_refused(address, headers):
    assert post(address, "api/solve", WON.read_bytes(), headers=headers).status_code == 403


def test_it_listens_on_loopback_under_a_strict_policy_and_serves_only_its_own_files(address):
    assert address.startswith("http://127.0.0.1:")
    with httpx.Client(base_url=address, trust_env=False) as client:
        policy = client.get("/").headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert client.get("/static/app.js").status_code == 200
        assert client.get("/static/..%2Froutes.py").status_code == 404


def test_on_the_network_every_request_needs_the_token():
    with serving("--lan", WON) as (_, link):
        base, _, rest = link.partition("?token=")
        token, _, game = rest.partition("#")
        assert State.from_link(game).game == read_game(WON).to_dict() and len(token) > 20
        with httpx.Client(base_url=base, trust_env=False) as phone:
            assert phone.get("/").status_code == phone.get("/?token=wröng").status_code == 403
            assert phone.get(f"/?token={token}", headers={"Host": "a.test"}).status_code == 403
            assert phone.get(f"/?token={token}", headers={"Host": "10.0.0.7"}).status_code == 200
            phone.get(f"/?token={token}")
            assert phone.get("/static/app.js").status_code == 200
        bearer = {"Authorization": f"Bearer {token}"}
        assert post(base, "api/hint", WON.read_bytes()).status_code == 403
        assert post(base, "api/hint", WON.read_bytes(), headers=bearer).status_code == 200


def test_a_port_that_is_taken_is_bad_input():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = crew("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert done.returncode == 2 and "cannot listen" in done.stderr


def test_a_screen_comes_before_its_verdict_and_that_before_its_reasons(address):
    link = State.of(read_game(EXAMPLES / "lost-in-order.yaml")).link()
    lines = post(address, "screen", json.dumps({"link": link})).text.splitlines()
    kinds = [next(iter(event)) for event in map(json.loads, lines) if "progress" not in event]
    assert kinds[:3] == ["link", "slot", "more"] and kinds[-1] == "whole"


def test_one_games_work_never_waits_for_anothers(monkeypatch):
    """Each thread has to get inside the same property of its own report, or neither goes on."""
    both_inside, solve = Barrier(2, timeout=30), solve_reports.solve
    monkeypatch.setattr(
        solve_reports, "solve", lambda *given: (both_inside.wait(), solve(*given))[1]
    )
    reports = [solve_reports.SolveReport(read_game(WON), Budget()) for _ in range(2)]
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(lambda report: report.verdict, reports)) == ["winnable"] * 2


class Client:
    """In place of a request. Its work lasts until it is cancelled."""

    def __init__(self):
        self.has_left, self.has_begun, self.has_stopped = False, Event(), Event()

    async def is_disconnected(self):
        return self.has_left

    def slow_work(self, budget):
        self.has_begun.set()
        while not budget.is_spent:
            self.has_stopped.wait(0.01)
        self.has_stopped.set()
        yield "stopped"

    async def ask(self, workers, job=None):
        try:
            results = workers.results(self, job or self.slow_work, "en", 60)
            return [each async for each in results if not isinstance(each, work.Progress)]
        except work.Busy:
            return "busy"


def test_work_stops_when_its_client_leaves():
    async def story():
        client = Client()
        asking = asyncio.create_task(client.ask(work.Workers(60)))
        await asyncio.to_thread(client.has_begun.wait)
        client.has_left = True
        assert await asking == []
        assert await asyncio.to_thread(client.has_stopped.wait, 30)

    asyncio.run(story())


def test_the_servers_time_limit_caps_the_work():
    assert asyncio.run(Client().ask(work.Workers(0.05))) == ["stopped"]


def test_slow_work_never_takes_all_the_room(monkeypatch):
    monkeypatch.setattr(work, "SECONDS_UNTIL_SLOW", 0.3)

    async def story():
        workers = work.Workers(60)
        slow = [asyncio.create_task(Client().ask(workers)) for _ in range(work.MOST_JOBS)]
        await asyncio.sleep(0)
        assert await Client().ask(workers, lambda budget: iter(["quick"])) == ["quick"]
        while sum(task.done() for task in slow) < work.MOST_JOBS - work.MOST_SLOW_JOBS:
            await asyncio.sleep(0.01)
        workers.cancel_all()
        return await asyncio.gather(*slow)

    assert asyncio.run(story()).count(["stopped"]) == work.MOST_SLOW_JOBS
