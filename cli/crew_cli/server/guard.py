"""Who may talk to the server, and the headers of every answer."""

from dataclasses import dataclass
from hmac import compare_digest
from ipaddress import ip_address

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crew_solver.wording import Phrase, say

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@dataclass
class Guard:
    """With no token it answers only to the names of loopback."""

    app: ASGIApp
    token: str | None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        refusal = self._refusal(request)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if self.token and not refusal:
                    cookie = f"{_cookie_name(request)}={self.token}"
                    headers.append("Set-Cookie", f"{cookie}; Path=/; HttpOnly; SameSite=Strict")
            await send(message)

        answer = JSONResponse({"error": str(refusal)}, 403) if refusal else self.app
        await answer(scope, receive, send_with_headers)

    def _refusal(self, request: Request) -> Phrase | None:
        host = request.headers.get("host", "")
        if not self._is_our_host(host):
            return say("this server does not answer to that host name")
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return say("this server does not answer to other sites")
        if self.token and not self._has_the_token(request, self.token):
            return say("open the link, with its token, that `crew serve --lan` has shown")
        return None

    def _is_our_host(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but never a bare address."""
        name = host.rpartition(":")[0] if ":" in host.rpartition("]")[2] else host
        try:
            return ip_address(name.strip("[]")).is_loopback or self.token is not None
        except ValueError:
            return name.lower() == "localhost"

    def _has_the_token(self, request: Request, token: str) -> bool:
        offered = [
            request.query_params.get("token", ""),
            request.cookies.get(_cookie_name(request), ""),
            request.headers.get("authorization", "").removeprefix("Bearer "),
        ]
        return any(compare_digest(each.encode(), token.encode()) for each in offered)


def _cookie_name(request: Request) -> str:
    """A browser shares its cookies between all the ports of a host."""
    return f"crew-{request.scope['server'][1]}"
