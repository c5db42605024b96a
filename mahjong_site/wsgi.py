"""For `runserver`, and for a WSGI server of your own. `serve` does not use it."""

import os
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

from .content_types import plain_content_type

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mahjong_site.settings")
_django = get_wsgi_application()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    environ["CONTENT_TYPE"] = plain_content_type(environ.get("CONTENT_TYPE", ""))
    return _django(environ, start_response)
