"""What the table's pages answer when the table is gone or the database fails."""

import logging
from collections.abc import Callable
from functools import wraps

from django.core.exceptions import ObjectDoesNotExist
from django.db import Error as DatabaseFailure
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django_htmx.http import retarget
from markupsafe import Markup

from simulators.display.sentences import say
from simulators.web.htmx import page_or_fragment, wants_fragment

from ..models import KEPT_DAYS, Removal

Page = Callable[..., HttpResponse]
_log = logging.getLogger(__name__)


def message(request: HttpRequest, status: int, heading: str, advice: object) -> HttpResponse:
    context = {"heading": heading, "advice": advice}
    return page_or_fragment(
        request, "play/message.jinja", "play/parts/message.jinja", context, status
    )


def _gone(request: HttpRequest, secret: object) -> HttpResponse:
    if secret and Removal.objects.filter(secret=secret).exists():
        advice = _("Your seat was freed before the game began. Ask the host if that was a mistake.")
        return message(request, 404, _("You have been removed from the table"), advice)
    text = ngettext(
        "The link may be mistyped, or the seat was given up. A table is also deleted after "
        "%(count)s day without a move.",
        "The link may be mistyped, or the seat was given up. A table is also deleted after "
        "%(count)s days without a move.",
        KEPT_DAYS,
    )
    return message(request, 404, _("There is no table here"), say(text, count=KEPT_DAYS))


def _unavailable(request: HttpRequest) -> HttpResponse:
    advice = _("Games cannot be loaded or saved just now. Nothing was changed: try again soon.")
    if not wants_fragment(request):
        return message(request, 503, _("The table is not available"), advice)
    # The table stays on the page, and a poll's failure is left to site.js.
    response = HttpResponse(Markup("<span data-announce>%s</span>") % advice, status=503)
    if request.method == "POST":
        response["X-Fragment"] = "1"
    return retarget(response, "#notice")


def needs_database(view: Page) -> Page:
    """For a page that is made from the database, and must never come from a cache."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: object) -> HttpResponse:
        try:
            try:
                response = view(request, **arguments)
            except ObjectDoesNotExist:
                response = _gone(request, arguments.get("secret"))
        except DatabaseFailure as error:
            _log.error("The database failed: %s", type(error).__name__)
            response = _unavailable(request)
        add_never_cache_headers(response)
        return response

    return guarded
