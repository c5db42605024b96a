"""Pages that are the same for every reader are rendered and compressed once."""

import gzip
import re
from collections.abc import Callable
from functools import wraps
from hashlib import blake2s
from threading import Lock
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from .cookies import CORNERS_COOKIE

# Four languages of every page, for a few host names.
MOST_PAGES = 512
_GZIP = re.compile(r"\bgzip\b")
View = Callable[..., HttpResponse]


class Page(NamedTuple):
    packed: bytes
    etag: str


_pages: dict[tuple[object, ...], Page] = {}
_changing = Lock()


def ready_made(view: View) -> View:
    """For a view whose page depends only on its address and on what site/base.jinja reads."""

    @wraps(view)
    def serve(request: HttpRequest, **address: str) -> HttpResponse:
        meta = request.META
        if meta.get("QUERY_STRING") or settings.DEBUG:
            return view(request, **address)
        origin = settings.PUBLIC_URL or (request.scheme, request.get_host())
        key = request.path, origin, request.COOKIES.get(CORNERS_COOKIE) == "off"
        page = _pages.get(key) or _keep(key, view(request, **address).content)
        headers = {"ETag": page.etag, "Vary": "Accept-Encoding, Cookie"}
        if not _GZIP.search(meta.get("HTTP_ACCEPT_ENCODING", "")):
            return HttpResponse(gzip.decompress(page.packed), headers=headers)
        return HttpResponse(page.packed, headers={**headers, "Content-Encoding": "gzip"})

    return serve


def _keep(key: tuple[object, ...], html: bytes) -> Page:
    etag = f'W/"{blake2s(html, digest_size=12).hexdigest()}"'
    page = Page(gzip.compress(html, mtime=0), etag)
    with _changing:
        _pages[key] = page
        if len(_pages) > MOST_PAGES:
            del _pages[next(iter(_pages))]
    return page
