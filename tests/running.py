"""Running `crew` as a player does."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pexpect

from builds import ROOT

CREW = [sys.executable, "-m", "crew_cli"]
ENVIRONMENT = {
    **{key: value for key, value in os.environ.items() if "COLOR" not in key},
    "PYTHONPATH": os.pathsep.join([str(ROOT / "solver"), str(ROOT / "cli")]),
    "LANGUAGE": "",
    "LC_ALL": "C.UTF-8",
    "COLUMNS": "80",
    "TERM": "xterm",
}


def crew(*arguments, stdin="", cwd=None, **environment):
    command = [*CREW, *map(str, arguments)]
    return subprocess.run(
        command,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=ENVIRONMENT | environment,
    )


def answers(*arguments, **options):
    return [json.loads(line) for line in crew(*arguments, "--json", **options).stdout.splitlines()]


def in_shell(line, cwd=None):
    """With redirections."""
    script = f'crew() {{ {shlex.join(CREW)} "$@"; }}; {line}'
    return subprocess.run(
        ["bash", "-c", script], capture_output=True, encoding="utf-8", cwd=cwd, env=ENVIRONMENT
    )


def wait_for_lines(path, count):
    while not path.exists() or path.read_text().count("\n") < count:
        time.sleep(0.02)


def start(*arguments, **options):
    command = [*CREW, *map(str, arguments)]
    return subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=ENVIRONMENT,
        start_new_session=True,
        **options,
    )


def in_terminal(*arguments, **environment):
    environment = ENVIRONMENT | {"NO_COLOR": "1", "TERM": "dumb"} | environment
    return pexpect.spawn(
        CREW[0], [*CREW[1:], *map(str, arguments)], env=environment, encoding="utf-8", timeout=60
    )


@contextmanager
def serving(*arguments):
    """The process of `crew serve`, and the address that it has printed."""
    server = start("serve", "--no-browser", "--port", 0, *arguments, text=True)
    try:
        yield server, server.stdout.readline().strip()
    finally:
        server.send_signal(signal.SIGINT)
        _, errors = server.communicate(timeout=30)
    assert server.returncode == 130 and "Traceback" not in errors, errors
