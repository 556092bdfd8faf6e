"""The addresses that the server answers."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing
from functools import partial
from importlib.resources import files

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from crew_cli.server import api
from crew_cli.server.guard import Guard
from crew_cli.server.screens.turn import Tap, events_after
from crew_cli.server.work import Busy, Progress, Workers
from crew_cli.views.page.templates import environment
from crew_solver.game.json_form import Json
from crew_solver.wording import Phrase, language, say

MOST_BYTES = 1_000_000

_STATIC = {
    "board.css": ("views/page/board.css", "text/css"),
    "board.js": ("views/page/board.js", "text/javascript"),
    "app.css": ("server/static/app.css", "text/css"),
    "app.js": ("server/static/app.js", "text/javascript"),
    "saving.js": ("server/static/saving.js", "text/javascript"),
    "icon.svg": ("server/static/icon.svg", "image/svg+xml"),
}


class _Json(JSONResponse):
    """As the commands print it, with all but ASCII escaped."""

    def render(self, content: object) -> bytes:
        return json.dumps(content).encode()


def application(workers: Workers, lang: str, token: str | None) -> Starlette:
    """`lang` is for a browser that has not chosen one."""

    def route(path: str, answer: Callable[..., Awaitable[Response]], method: str) -> Route:
        return Route(path, partial(answer, workers=workers, lang=lang), methods=[method])

    return Starlette(
        routes=[
            route("/", _index, "GET"),
            route("/static/{name}", _static, "GET"),
            route("/screen", _screen, "POST"),
            route("/api/{question}", _question, "POST"),
        ],
        middleware=[Middleware(Guard, token=token)],
        exception_handlers={HTTPException: _refusal, ClientDisconnect: _refusal},
    )


async def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _Json({"error": error.detail}, error.status_code, error.headers)
    return Response(status_code=400)


def _refuse(status: int, message: Phrase, lang: str) -> HTTPException:
    with language(lang):
        return HTTPException(status, str(message))


async def _body_of(request: Request, lang: str) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BYTES:
            raise _refuse(413, say("that is more than 1 MB"), lang)
    return bytes(body)


async def _index(request: Request, workers: Workers, lang: str) -> Response:
    with language(lang):
        template = environment().get_template("server/templates/shell.html.jinja")
        return HTMLResponse(template.render(language=lang))


async def _static(request: Request, workers: Workers, lang: str) -> Response:
    if request.path_params["name"] not in _STATIC:
        raise HTTPException(404)
    path, media_type = _STATIC[request.path_params["name"]]
    return Response(files("crew_cli").joinpath(path).read_bytes(), media_type=media_type)


async def _question(request: Request, workers: Workers, lang: str) -> Response:
    question = request.path_params["question"]
    if question not in api.QUESTIONS:
        raise HTTPException(404)
    try:
        options = api.Options.model_validate(dict(request.query_params))
    except ValidationError as error:
        first = error.errors()[0]
        raise HTTPException(400, f"{first['loc'][0]}: {first['msg']}") from None
    work = partial(api.answer, question, await _body_of(request, options.lang), options)
    try:
        async with aclosing(workers.results(request, work, options.lang, options.time_limit)) as it:
            async for result in it:
                if not isinstance(result, Progress):
                    return _Json(result, 400 if "error" in result else 200)
    except Busy:
        raise HTTPException(503, "busy", {"Retry-After": "2"}) from None
    raise ClientDisconnect


async def _screen(request: Request, workers: Workers, lang: str) -> Response:
    """The app's own route: a tap goes in, and a stream of JSON lines comes out."""
    try:
        tap = Tap.model_validate_json(await _body_of(request, lang))
    except ValidationError:
        raise HTTPException(400) from None
    lang = tap.lang or lang

    async def events() -> AsyncIterator[Json]:
        results = workers.results(request, partial(events_after, tap), lang, workers.seconds)
        try:
            async with aclosing(results):
                async for result in results:
                    yield {"progress": vars(result)} if isinstance(result, Progress) else result
        except Busy:
            with language(lang):
                busy = str(say("The solver is busy. Try again in a moment."))
            yield {"error": busy}

    lines = (json.dumps(event) + "\n" async for event in events())
    return StreamingResponse(lines, media_type="application/x-ndjson")
