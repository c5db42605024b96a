"""Pages that are the same for every reader are drawn and compressed once."""

import gzip
import re
from collections.abc import Callable
from hashlib import blake2s

from django.http import HttpRequest, HttpResponse

from simulators.engine.cache import cached

from .cookies import CORNERS_COOKIE, shows_corners
from .language import current_language

_GZIP = re.compile(r"\bgzip\b")
MOST_PAGES = 512  # every page in every language, for a few host names


class PublicRequest(HttpRequest):
    """All that such a page may depend on. It never sees the real request."""

    def __init__(self, scheme: str, host: str, path: str, corners: bool) -> None:
        super().__init__()
        self.method, self.path, self._scheme = "GET", path, scheme
        self.META["HTTP_HOST"] = host
        self.COOKIES = {} if corners else {CORNERS_COOKIE: "off"}

    def _get_scheme(self) -> str:
        return self._scheme


def public_page(
    request: HttpRequest, draw: Callable[..., HttpResponse], *arguments: str
) -> HttpResponse:
    """The page that `draw(request, *arguments)` gives without a query string."""
    where = request.scheme or "http", request.get_host(), request.path
    packed, etag = _packed(current_language(), *where, shows_corners(request), draw, *arguments)
    headers = {"ETag": etag, "Vary": "Accept-Encoding, Cookie"}
    if not _GZIP.search(request.META.get("HTTP_ACCEPT_ENCODING", "")):
        return HttpResponse(gzip.decompress(packed), headers=headers)
    return HttpResponse(packed, headers={**headers, "Content-Encoding": "gzip"})


@cached(MOST_PAGES)
def _packed(
    language: str,
    scheme: str,
    host: str,
    path: str,
    corners: bool,
    draw: Callable[..., HttpResponse],
    *arguments: str,
) -> tuple[bytes, str]:
    html = draw(PublicRequest(scheme, host, path, corners), *arguments).content
    return gzip.compress(html, mtime=0), f'W/"{blake2s(html, digest_size=12).hexdigest()}"'
