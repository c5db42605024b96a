"""Who may open a class's pages, and what they answer when it is gone or the database fails."""

import logging
from collections.abc import Callable
from functools import wraps

from django.core.exceptions import ObjectDoesNotExist
from django.db import Error as DatabaseFailure
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _

from lessons.progress import learners
from lessons.progress.limits import TooMany
from simulators.web import notices
from simulators.web.htmx import page_or_fragment, page_with_form, wants_fragment

from .. import classrooms, members
from .teaching import is_repeat

ClassPage = Callable[..., HttpResponse]
_log = logging.getLogger(__name__)


def message(request: HttpRequest, status: int, heading: str, advice: object) -> HttpResponse:
    context = {"heading": heading, "advice": advice}
    return page_or_fragment(
        request, "classes/message.jinja", "classes/parts/message.jinja", context, status
    )


def _gone(request: HttpRequest) -> HttpResponse:
    advice = _(
        "The link may be mistyped, or belong to somebody else or to another browser. What it led "
        "to may also have been removed."
    )
    return message(request, 404, _("This page of a class cannot be opened"), advice)


def _too_many(request: HttpRequest, excess: TooMany) -> HttpResponse:
    response = message(request, 429, _("Please wait a little"), excess.advice)
    response["Retry-After"] = excess.seconds_left
    return response


def _unavailable(request: HttpRequest) -> HttpResponse:
    """Never a fragment, so that a tap waits and is sent again."""
    advice = _("Classes cannot be loaded or saved just now. Nothing was changed: try again soon.")
    context = {"heading": _("The class is not available"), "advice": advice}
    return render(request, "classes/message.jinja", context, status=503)


def class_page(view: ClassPage) -> ClassPage:
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: object) -> HttpResponse:
        # A POST from another site arrives without cookies, and must not replace the real one.
        if request.method != "POST":
            learners.assign_secret(request)
        try:
            response = view(request, **arguments)
        except ObjectDoesNotExist:
            response = _gone(request)
        except TooMany as excess:
            response = _too_many(request, excess)
        except DatabaseFailure as error:
            _log.error("The database failed: %s", type(error).__name__)
            response = _unavailable(request)
        if response.status_code != 204:
            learners.send_cookie(request, response)
        if response.status_code == 200 and "X-Fragment" not in response:
            notices.shown(request, response)
        add_never_cache_headers(response)
        return response

    return page_with_form(guarded)


def for_teacher(view: ClassPage) -> ClassPage:
    """The view gets the class in place of its secret."""

    @wraps(view)
    def with_class(request: HttpRequest, secret: str, **arguments: int) -> HttpResponse:
        classroom = classrooms.live_classes().get(secret=secret)
        classrooms.note_use(classroom)
        # What a repeated form has removed is gone, so its view would not find it.
        if is_repeat(request, classroom) and not wants_fragment(request):
            return HttpResponseRedirect(classroom.last_address, status=303)
        return view(request, classroom, **arguments)

    return class_page(with_class)


def for_member(view: ClassPage) -> ClassPage:
    """The view gets the visitor's place in the class in place of its number."""

    @wraps(view)
    def with_member(request: HttpRequest, number: int, **arguments: int) -> HttpResponse:
        device = learners.device_of(request)
        member = members.live_members().get(classroom__pk=number, learner__device__digest=device)
        classrooms.note_use(member.classroom)
        return view(request, member, **arguments)

    return class_page(with_member)


def is_no_news(request: HttpRequest, mark: str) -> bool:
    """A page that polls sends the mark of what it shows."""
    return request.method == "GET" and request.GET.get("seen") == mark
