"""The way in: opening a class, and joining one by its code."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lessons.play.models import KEPT_DAYS, NAME_LENGTH
from lessons.progress import learners
from lessons.progress.access import read_progress
from simulators.display.games import GAMES
from simulators.inputs.house_rules import house_rules
from simulators.inputs.learnt_game import learnt_game
from simulators.web import notices
from simulators.web.addresses import url

from .. import classrooms, codes, limits, members, moving
from ..declining import Declined, declined, name_in, title_in
from ..forms import OpeningForm, cleaned
from ..models import Classroom, Member
from ..own_classes import own_classes
from ..plans import PLANS
from .access import class_page
from .teaching import fingerprint, typed_fields


def _entrance(
    request: HttpRequest, refusal: Declined | None, code: str = "", status: int = 200
) -> HttpResponse:
    values = {"game": learnt_game(request) or next(iter(GAMES)), "code": code}
    context = {
        "fields": typed_fields(request, refusal, values),
        "own": read_progress(request, own_classes)[0],
        "notice": notices.pending(request),
    }
    return render(request, "classes/index.jinja", context, status=status)


@class_page
def index(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _entrance(request, None)
    try:
        title, game = (
            title_in(request.POST.get("title", "")),
            cleaned(OpeningForm(request.POST))["game"],
        )
    except Declined as refusal:
        return _entrance(request, refusal, status=400)
    limits.NEW_CLASSES.count(request)
    teacher, house = learners.find_or_create(request), house_rules(request)
    classroom = classrooms.open_class(teacher, title, game, house, fingerprint(request))
    return HttpResponseRedirect(url("classes:teach", classroom.secret), status=303)


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    return render(
        request, "classes/guide.jinja", {"limits": limits, "plans": PLANS, "table_days": KEPT_DAYS}
    )


@class_page
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    typed = (code or request.GET.get("code", ""))[:200]
    if not typed:
        return HttpResponseRedirect(url("classes:index"))
    if not (code := codes.code_in(typed)):
        text = _("A class’s code has 8 digits, and a personal code has 12.")
        return _entrance(request, declined(text, "code"), typed, 400)
    # Once the limit is reached a right code fails too, or guessing could simply go on.
    limits.WRONG_CODES.check(request)
    if classroom := classrooms.live_classes().filter(code=code).first():
        return _join(request, classroom)
    if member := moving.returning().filter(return_code=code).first():
        return _return(request, member, code)
    limits.WRONG_CODES.count(request)
    text = _("This code opens nothing. Check the digits, or ask your teacher for a new one.")
    return _entrance(request, declined(text, "code"), typed, 404)


def _into(classroom: Classroom) -> HttpResponse:
    return HttpResponseRedirect(url("classes:class", classroom.pk), status=303)


def _join(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if classroom.member_set.filter(learner__device__digest=learners.device_of(request)).exists():
        return _into(classroom)
    refusal = None
    try:
        members.check_room(classroom)
        if request.method == "POST":
            name = name_in(request.POST.get("name", ""))
            members.join(classroom, learners.find_or_create(request), name)
            return _into(classroom)
    except Declined as error:
        refusal = error
    context = {
        "classroom": classroom,
        "fields": typed_fields(request, refusal, {}),
        "name_length": NAME_LENGTH,
    }
    status = 200 if refusal is None else 400 if refusal.field else 409
    return render(request, "classes/join.jinja", context, status=status)


def _return(request: HttpRequest, member: Member, code: str) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classes/return.jinja", {"member": member})
    moving.take_place_back(code, learners.find_or_create(request))
    return _into(member.classroom)


@class_page
def back(request: HttpRequest, number: int) -> HttpResponse:
    """From a practice table, which does not know whether a learner or the teacher sits at it."""
    device, classes = learners.device_of(request), classrooms.live_classes().filter(pk=number)
    if taught := classes.filter(teacher__device__digest=device).first():
        latest = taught.seating_set.latest("pk")
        return HttpResponseRedirect(url("classes:watch", taught.secret, latest.pk))
    if classes.filter(member__learner__device__digest=device).exists():
        return HttpResponseRedirect(url("classes:class", number))
    return HttpResponseRedirect(url("classes:index"))
