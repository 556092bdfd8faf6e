"""The entry point: picks the language, and sees that no accident looks like a verdict."""

import io
import os
import signal
import sys
from collections.abc import Mapping, Sequence
from itertools import pairwise

from crew_cli.status import Status


def main() -> None:
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from crew_solver.wording import language

        # The help texts are worded as the commands are imported, so the language comes first.
        with language(chosen_language(sys.argv[1:], os.environ)):
            from crew_cli.app import app

            app(prog_name="crew")
    except KeyboardInterrupt:
        sys.exit(Status.INTERRUPTED)
    except Exception:
        import traceback

        traceback.print_exc()
        sys.exit(Status.CRASH)


def chosen_language(arguments: Sequence[str], environment: Mapping[str, str]) -> str:
    """`--lang`, or else the locale, in the order in which gettext looks for it."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    asked = [value for flag, value in pairwise(words) if flag == "--lang"][::-1]
    asked += [environment.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        import locale

        asked.append(locale.getlocale()[0] or "")
    first = next(filter(None, asked), "")
    return "tr" if first.lower().startswith(("tr", "turkish")) else "en"
