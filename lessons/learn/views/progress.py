"""Moving progress to another device, and deleting it."""

from collections.abc import Callable
from functools import wraps

from django.db import Error
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from lessons.progress import learners, records, transfer
from lessons.progress.retention import UNUSED_DAYS
from lessons.qr import qr_code
from simulators.addresses import absolute, url
from simulators.fragments import page_with_form

from .. import runner
from ..courses import COURSES
from ..drills import DRILLS
from .courses import overview


def _needs_database(view: runner.View) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: str) -> HttpResponse:
        try:
            return view(request, **arguments)
        except Error as error:
            runner.logger.error("Progress could not be changed: %s", error)
            return render(request, "learn/unavailable.jinja", status=503)

    return never_cache(guarded)


def _to(request: HttpRequest, address: str) -> HttpResponse:
    response = redirect(address)
    learners.remember(request, response)
    return response


@require_safe
@never_cache
def summary(request: HttpRequest) -> HttpResponse:
    context = overview(request, *COURSES) | {
        "drills": DRILLS.values(),
        "tallies": runner.stored(request, records.tallies)[0],
        "days": UNUSED_DAYS,
        "done": request.GET.get("done"),
    }
    return render(request, "learn/progress.jinja", context)


@require_POST
@_needs_database
def new_link(request: HttpRequest) -> HttpResponse:
    return _to(request, url("learn:link", transfer.make_link(learners.ensure(request))))


@page_with_form
@_needs_database
def link(request: HttpRequest, secret: str) -> HttpResponse:
    """Its owner sees the code to scan; anybody else is asked whether to join."""
    if request.method == "POST" and transfer.join(request, secret):
        return _to(request, url("learn:progress") + "?done=merged")
    owner = transfer.owner_of(secret)
    if owner is None:
        raise Http404
    address = absolute(request, request.path)
    qr = qr_code(address) if owner == learners.find(request) else None
    context = {"address": address, "qr": qr, "days": transfer.LINK_DAYS}
    response = render(request, "learn/link.jinja", context)
    learners.offer(request)
    learners.remember(request, response)
    return response


@page_with_form
@_needs_database
def delete(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "learn/delete.jinja")
    if learner := learners.find(request):
        learners.forget(learner)
    response = redirect(url("learn:progress") + "?done=deleted")
    response.delete_cookie(learners.COOKIE, samesite="Lax")
    return response
