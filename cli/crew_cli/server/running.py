"""Starts the server, and says where it is."""

import ctypes
import platform
import socket
import webbrowser
from collections.abc import Iterator
from io import StringIO
from ipaddress import ip_address
from secrets import token_urlsafe
from threading import Thread
from types import FrameType

import ifaddr
import segno
import uvicorn

from crew_cli.console import err, write
from crew_cli.files import why
from crew_cli.server.routes import application
from crew_cli.server.work import Workers
from crew_cli.status import CommandError
from crew_solver.wording import current_language, say

USUAL_PORT = 8009
_MOST_CONNECTIONS = 200
_M_ARENA_MAX = -8


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, workers: Workers) -> None:
        super().__init__(config)
        self._workers = workers

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._workers.cancel_all()
        super().handle_exit(sig, frame)


def serve(port: int | None, lan: bool, opens_a_browser: bool, link: str, seconds: float) -> None:
    """Until Ctrl-C. `link` holds the game to start with, if there is one."""
    token = token_urlsafe(16) if lan else None
    with _listening("0.0.0.0" if lan else "127.0.0.1", port) as listener:
        rest = f":{listener.getsockname()[1]}/{f'?token={token}' if token else ''}"
        address = f"http://127.0.0.1{rest}{f'#{link}' if link else ''}"
        write(f"{address}\n")
        if lan:
            _show_to_phones([f"http://{host}{rest}" for host in _addresses_on_the_network()])
        err.print(str(say("The board is at that address. Ctrl-C stops the server.")))
        if opens_a_browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        _share_one_heap()
        workers = Workers(seconds)
        config = uvicorn.Config(
            application(workers, current_language(), token),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=2,
        )
        _Server(config, workers).run([listener])


def _share_one_heap() -> None:
    """glibc gives each thread a heap of its own, and each then grows to its largest job."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _listening(host: str, port: int | None) -> socket.socket:
    """The browser's storage belongs to a port, so the usual one is tried first."""
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return socket.create_server((host, 0))
        message = say("cannot listen on port {port}: {why}", port=port, why=why(error))
        raise CommandError(message) from None


def _addresses_on_the_network() -> Iterator[str]:
    """Those of home networks come first."""
    hosts = [ip.ip for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]
    for host in sorted(hosts, key=lambda host: not host.startswith("192.168.")):
        if not ip_address(host).is_loopback and not ip_address(host).is_link_local:
            yield host


def _show_to_phones(addresses: list[str]) -> None:
    if not addresses:
        err.print(str(say("This machine does not seem to be on any network.")))
        return
    write("".join(f"{address}\n" for address in addresses))
    code = StringIO()
    segno.make(addresses[0], micro=False).terminal(code, compact=True, border=2)
    # The code has to be dark on light, whatever the terminal's own colours are.
    err.print(code.getvalue(), style="bright_white on black", soft_wrap=True)
    err.print(
        str(say("Scan that with a phone on the same network. Anyone with the link can use it."))
    )
