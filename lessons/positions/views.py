"""The editor, the question that its link opens, and the list of saved positions."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lessons.learn import runner
from lessons.learn.setting import setting_of
from lessons.progress import learners
from lessons.progress.access import read_progress
from simulators.inputs.whole_numbers import whole_number
from simulators.pages.views import simulator_page
from simulators.web import notices
from simulators.web.addresses import url
from simulators.web.htmx import page_with_form

from . import saved
from .asking import asked_in, record
from .editor import EDITOR
from .kinds import Misfit
from .models import SavedPosition


@require_safe
def editor(request: HttpRequest) -> HttpResponse:
    return simulator_page(request, EDITOR)


@runner.takes_answers
def question(request: HttpRequest) -> HttpResponse:
    query = request.META.get("QUERY_STRING", "")
    try:
        asked = asked_in(query)
    except Misfit as error:
        refused = {"cause": error.args[0], "in_editor": f"{EDITOR.address}?{query}"}
        return render(request, "positions/refused.jinja", refused, status=400)
    attempt = runner.read_attempt(request, asked.question)
    if not attempt.right:
        runner.save(request, attempt, lambda one: record(one, asked.payload, right=False))
    context = {
        "asked": asked,
        "attempt": attempt,
        "setting": setting_of(asked.position.rules),
        "address": asked.address,
    }
    return runner.respond(request, "question", context, app="positions")


def _change(request: HttpRequest) -> object:
    """Saves or removes a position, and returns what went wrong, if anything."""
    if "remove" in request.POST:
        mine = SavedPosition.objects.filter(pk=whole_number(request.POST["remove"][:12]) or 0)
        return runner.store(request, lambda learner: mine.filter(learner=learner).delete())[1]
    try:
        query = asked_in(request.POST.get("save", "")).query
    except Misfit as error:
        return error.args[0]
    had_room, unsaved = runner.store(request, lambda learner: saved.keep(learner, query))
    full = _("There is no room for another position. Remove one first. The limit is %(most)s.")
    return unsaved or ("" if had_room else full % {"most": saved.MOST_SAVED})


@page_with_form
@never_cache
def saved_positions(request: HttpRequest) -> HttpResponse:
    problem = _change(request) if request.method == "POST" else ""
    if request.method == "POST" and not problem:
        response: HttpResponse = HttpResponseRedirect(url("positions:saved"), status=303)
        learners.send_cookie(request, response)
        return notices.leave(response, "saved") if "save" in request.POST else response
    positions, readable = read_progress(request, saved.kept_by)
    context = {
        "positions": positions or {},
        "readable": readable,
        "problem": problem,
        "waiting": request.POST.get("save", ""),
        "is_new": notices.pending(request) == "saved",
        "most": saved.MOST_SAVED,
    }
    page = render(request, "positions/saved.jinja", context, status=400 if problem else 200)
    return notices.shown(request, page)
