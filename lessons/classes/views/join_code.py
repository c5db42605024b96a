"""A code as the teacher shows it: in digits, as a link and as a QR code."""

from typing import NamedTuple
from urllib.parse import urlsplit

from django.http import HttpRequest
from markupsafe import Markup

from simulators.web.addresses import THIS_MACHINE, absolute, url
from simulators.web.qr import qr_code

from .. import codes


class JoinCode(NamedTuple):
    """`page` is where the code is typed. `is_local` says that no other device can open it."""

    digits: str
    link: str
    page: str
    qr: Markup
    is_local: bool


def join_code(request: HttpRequest, code: str) -> JoinCode:
    link = absolute(request, url("class-invitation", code))
    page = absolute(request, url("class-entrance")).partition("//")[2].rstrip("/")
    return JoinCode(
        codes.grouped(code), link, page, qr_code(link), urlsplit(link).hostname in THIS_MACHINE
    )
