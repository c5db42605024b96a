"""The ASGI application. Waiting for a client costs no thread, and every view runs in one.

Django's own handler starts a thread for each request, with a database connection of its own, and
reads a body of any size for any length of time.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from io import BytesIO
from string import punctuation
from typing import Any
from urllib.parse import quote_from_bytes

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase

from simulators.web.no_news import NoNews

from ..content_types import plain_content_type
from ..middleware import BODY_STALLED
from .holding import HeldPolls
from .lanes import Lanes

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Any], Awaitable[None]]
BODY_SECONDS = 30


class Gateway(ASGIHandler):
    def __init__(self, lanes: Lanes) -> None:
        self.load_middleware()
        self._lanes, self._polls = lanes, HeldPolls(lanes)

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        try:
            body = await _read_body(scope, receive)
        except RequestAborted:
            return
        answer = partial(self._lanes.run_for, scope["path"], partial(self._respond, scope, body))
        response = await answer()
        if isinstance(response, NoNews):
            hung_up: asyncio.Future[object] = asyncio.ensure_future(receive())
            has_news = await self._polls.hold(response, hung_up)
            if not hung_up.cancel():
                return
            response = await answer() if has_news else response
        await self.send_response(response, send)

    def _respond(self, scope: dict[str, Any], body: bytes | None) -> HttpResponseBase:
        signals.request_started.send(type(self), scope=scope)
        response = self.get_response(_request(scope, body))
        try:
            return _in_memory(response) if isinstance(response, StreamingHttpResponse) else response
        finally:
            response.close()


async def _read_body(scope: dict[str, Any], receive: Receive) -> bytes | None:
    """None if it stalls. Reading stops as soon as it is too large, which `Guard` then says."""
    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    body, more = bytearray(), int(dict(scope["headers"]).get(b"content-length", 0)) <= most
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while more and len(body) <= most:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise RequestAborted
                body += message.get("body", b"")
                more = message.get("more_body", False)
    except TimeoutError:
        return None
    return bytes(body)


def _request(scope: dict[str, Any], body: bytes | None) -> ASGIRequest:
    """Django's constructor raises on a query that is not UTF-8, and on some content types."""
    headers = [
        (name, plain_content_type(value.decode("latin-1")).encode("latin-1"))
        if name == b"content-type"
        else (name, value)
        for name, value in scope["headers"]
    ]
    query = quote_from_bytes(scope["query_string"], punctuation)
    request = ASGIRequest(scope | {"headers": headers, "query_string": query}, BytesIO(body or b""))
    request.META[BODY_STALLED] = body is None
    if body:  # a chunked one names no length
        request.META["CONTENT_LENGTH"] = str(len(body))
    return request


def _in_memory(file: StreamingHttpResponse) -> HttpResponse:
    """Only static files stream, and they are small."""
    return HttpResponse(file.getvalue(), status=file.status_code, headers=file.headers)
