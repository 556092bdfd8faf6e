"""Median, total and worst time for a set of games, on one core, beside other solvers."""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import Any

Answers = dict[str, dict[str, Any]]


def by_id(lines: Iterable[str]) -> Answers:
    return {str(row["id"]): row for row in map(json.loads, filter(str.strip, lines))}


def run(games: Path, engine: str) -> Answers:
    command = ["batch", str(games), "--json", "--jobs", "1", "--engine", engine]
    done = subprocess.run(
        [sys.executable, "-m", "crew_cli", *command], capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(done.stderr)
    return by_id(done.stdout.splitlines())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="JSON Lines; an `expected` verdict is checked")
    parser.add_argument("others", type=Path, nargs="*", help="answers with id, verdict and seconds")
    arguments = parser.parse_args()

    ours = run(arguments.games, "auto")
    solvers = {"crew": ours, "crew --engine cpsat": run(arguments.games, "cpsat")}
    solvers |= {path.name: by_id(path.read_text().splitlines()) for path in arguments.others}
    games = by_id(arguments.games.read_text().splitlines())
    truth = {key: games[key].get("expected", ours[key]["verdict"]) for key in ours}

    print(f"{'':24}{'median':>22}{'total':>22}{'worst':>22}{'wrong':>7}")
    faults = 0
    for name, answers in solvers.items():
        shared = [key for key in ours if key in answers]
        cells = ""
        for measure in (median, sum, max):
            theirs, mine = (
                measure([side[key]["seconds"] for key in shared]) for side in (answers, ours)
            )
            cells += f"{1000 * theirs:,.2f} ms {theirs / mine:6.1f}x".rjust(22)
        wrong = sum(answers.get(key, {}).get("verdict") != truth[key] for key in ours)
        print(f"{name:24}{cells}{wrong:7}")
        faults += wrong
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
