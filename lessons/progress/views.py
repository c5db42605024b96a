"""The summary of a learner's progress, moving it to another device, and deleting it."""

import logging
from collections.abc import Callable
from functools import wraps

from django.db import Error
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from simulators.inputs import learnt_game
from simulators.web import notices
from simulators.web.addresses import absolute, url
from simulators.web.htmx import page_with_form
from simulators.web.qr import qr_code

from . import learners, limits, signals, transfer
from .models import Learner
from .retention import UNUSED_DAYS

logger = logging.getLogger(__name__)


def _needs_database(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: str) -> HttpResponse:
        try:
            return view(request, **arguments)
        except Error as error:
            logger.error("Progress could not be changed: %s", error)
            return render(request, "progress/unavailable.jinja", status=503)

    return never_cache(guarded)


def _redirect_with_cookie(request: HttpRequest, address: str) -> HttpResponse:
    response = redirect(address)
    learners.send_cookie(request, response)
    return response


@require_safe
@never_cache
def summary(request: HttpRequest) -> HttpResponse:
    context = {
        "parts": [part for _receiver, part in signals.summarising.send(Learner, request=request)],
        "days": UNUSED_DAYS,
        "done": notices.pending(request),
    }
    return notices.shown(request, render(request, "progress/summary.jinja", context))


@require_POST
@_needs_database
def new_link(request: HttpRequest) -> HttpResponse:
    limits.TRANSFER_LINKS.count(request)
    return _redirect_with_cookie(
        request, url("progress:link", transfer.make_link(learners.find_or_create(request)))
    )


@page_with_form
@_needs_database
def link(request: HttpRequest, secret: str) -> HttpResponse:
    """Its owner sees the code to scan; anybody else is asked whether to join."""
    if request.method == "POST" and transfer.join(request, secret):
        return notices.leave(_redirect_with_cookie(request, url("progress:summary")), "merged")
    owner = transfer.owner_of(secret)
    if owner is None:
        raise Http404
    address = absolute(request, request.path)
    qr = qr_code(address) if owner == learners.find(request) else None
    context = {"address": address, "qr": qr, "days": transfer.LINK_DAYS}
    response = render(request, "progress/link.jinja", context)
    learners.assign_secret(request)
    learners.send_cookie(request, response)
    return response


@page_with_form
@_needs_database
def delete(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "progress/delete.jinja")
    if learner := learners.find(request):
        learners.forget(learner)
    response = redirect(url("progress:summary"))
    for cookie in (learners.COOKIE, learnt_game.COOKIE):
        response.delete_cookie(cookie, samesite="Lax")
    return notices.leave(response, "deleted")
