"""The entry point: picks the language, and sees that no accident looks like a verdict."""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Mapping, Sequence
from itertools import pairwise

from crew_cli.status import CommandError, Status
from crew_cli.streams import OutputFailed, prepare_streams


def main() -> None:
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is not signal.SIG_IGN:  # As under `nohup`.
            signal.signal(number, signal.default_int_handler)
    atexit.register(gc.freeze)  # Collecting garbage at the exit is a fifth of a short command.
    prepare_streams()
    try:
        from crew_solver.wording import language

        # The help texts are worded as the commands are imported, so the language comes first.
        with language(chosen_language(sys.argv[1:], os.environ)):
            _run()
    except KeyboardInterrupt:
        sys.exit(Status.INTERRUPTED)
    except Exception:
        import traceback

        traceback.print_exc()
        sys.exit(Status.CRASH)


def _run() -> None:
    from crew_cli.app import app
    from crew_cli.console import complain
    from crew_cli.files import why
    from crew_solver.wording import say

    try:
        try:
            app(prog_name="crew")
        finally:
            sys.stdout.flush()
    except CommandError as error:
        complain(error.message)
        sys.exit(error.status)
    except OutputFailed as failure:
        if isinstance(failure.cause, BrokenPipeError):
            sys.exit(Status.BROKEN_PIPE)
        complain(say("cannot write the output: {why}", why=why(failure.cause)))
        sys.exit(Status.IO_ERROR)
    except OSError as error:
        complain(say("cannot go on: {why}", why=why(error)))
        sys.exit(Status.IO_ERROR)


def chosen_language(arguments: Sequence[str], environment: Mapping[str, str]) -> str:
    """`--lang`, or else the locale, in the order in which gettext looks for it."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    asked = [value for flag, value in pairwise(words) if flag == "--lang"][::-1]
    asked += [environment.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        import locale

        asked.append(locale.getlocale()[0] or "")
    first = next((code for code in asked if code), "")
    return "tr" if first.lower().startswith(("tr", "turkish")) else "en"
