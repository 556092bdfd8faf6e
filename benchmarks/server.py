"""Holds a running `crew serve` against the command, and then under many clients at once.

It needs the `test` extra.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from random import Random
from time import monotonic, sleep
from typing import Any

import httpx
import psutil

CREW = [sys.executable, "-m", "crew_cli"]
QUESTIONS = ["solve", "review", "hint", "draft", "advise", "convert"]


def untimed(answer: dict[str, Any]) -> dict[str, Any]:
    """And without the lines of its warnings, which count from the top of the file."""
    warnings = [warning.partition(": ")[2] for warning in answer.get("warnings", ())]
    return {**answer, "seconds": None, "warnings": warnings}


def compare(address: str, path: Path, question: str) -> None:
    printed = subprocess.run([*CREW, question, path, "--json"], capture_output=True, text=True)
    games, different = path.read_text().splitlines(), 0
    with httpx.Client(base_url=address, timeout=None, trust_env=False) as client:
        for game, line in zip(games, printed.stdout.splitlines(), strict=True):
            served = client.post(f"/api/{question}", content=game).json()
            different += untimed(served) != untimed(json.loads(line))
    print(f"{question} on {path.name}: {different} of {len(games)} answers differ", flush=True)


def keep_asking(address: str, games: list[str], seed: int, until: float) -> Counter[str]:
    random, answers = Random(seed), Counter[str]()
    with httpx.Client(base_url=address, timeout=None, trust_env=False) as client:
        for question in cycle(random.sample(QUESTIONS, len(QUESTIONS))):
            if monotonic() > until:
                break
            response = client.post(f"/api/{question}", content=random.choice(games))
            answers[f"{response.status_code} {response.json().get('error', 'ok')}"] += 1
    return answers


def load(address: str, server: psutil.Process, games: list[str], seconds: float) -> None:
    until, megabytes = monotonic() + seconds, []
    with ThreadPoolExecutor(20) as clients:
        running = [clients.submit(keep_asking, address, games, seed, until) for seed in range(20)]
        while monotonic() < until:
            sleep(10)
            megabytes.append(server.memory_info().rss >> 20)
    print(dict(sum((client.result() for client in running), Counter[str]())))
    print(f"MB every ten seconds: {megabytes}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="JSON Lines")
    parser.add_argument("--compare", choices=QUESTIONS, action="append", default=[])
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    command = [*CREW, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().strip()
            for path in arguments.files:
                for question in arguments.compare:
                    compare(address, path, question)
            games = [line for path in arguments.files for line in path.read_text().splitlines()]
            load(address, psutil.Process(server.pid), games, arguments.seconds)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
