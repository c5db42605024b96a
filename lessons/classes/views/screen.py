"""The projector. The whole room reads its address bar, so a cookie and not its address opens it."""

from django.conf import settings
from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone

from lessons.learn.runner import Attempt
from simulators.inputs.whole_numbers import whole_number
from simulators.web.addresses import url
from simulators.web.htmx import wants_fragment

from .. import classrooms, grid, materials, projector
from ..models import Classroom, Slide, Task
from ..picking import picked
from .access import class_page, for_teacher, is_no_news
from .join_code import join_code
from .teaching import (
    PICKER_VALUES,
    Commands,
    picker,
    posted,
    posted_number,
    teacher_page,
)

COOKIE = "projector"


def _project_task(request: HttpRequest, classroom: Classroom) -> None:
    """`task` is its id, perhaps with a dot and the number of the question to begin with."""
    task_id, _dot, number = request.POST["task"].partition(".")
    tasks = Task.objects.filter(homework__classroom=classroom)
    task = tasks.get(pk=whole_number(task_id[:12]) or 0)
    first = (whole_number(number[:12]) or 1) - 1
    projector.line_up(classroom, task.material, first if first in range(task.size) else 0)


@for_teacher
def open_screen(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if "task" in request.POST:
        with transaction.atomic():
            _project_task(request, Classroom.objects.select_for_update().get(pk=classroom.pk))
    response = HttpResponseRedirect(url("classes:screen"), status=303)
    secure = settings.SECURE_COOKIES
    response.set_cookie(COOKIE, classroom.secret, secure=secure, httponly=True, samesite="Lax")
    return response


def _mark(classroom: Classroom) -> str:
    counted = projector.on_screen(classroom).annotate(Count("vote"))
    slide = counted.values_list("pk", "is_revealed", "vote__count").first() or ()
    return ".".join(str(int(one)) for one in (*slide, classroom.member_set.count()))


def _slide_context(classroom: Classroom, slide: Slide) -> dict[str, object]:
    lined_up = classroom.slide_set.values_list("pk", flat=True)
    earlier, later = (
        [pk for pk in lined_up if pk < slide.pk],
        [pk for pk in lined_up if pk > slide.pk],
    )
    context: dict[str, object] = {
        "place": len(earlier) + 1,
        "total": len(lined_up),
        "before": max(earlier, default=None),
        "after": min(later, default=None),
    }
    if not (recalled := materials.question_in(slide.source, slide.question)):
        return context | {"attempt": None}
    question = recalled.question
    return context | {
        "attempt": projector.revealed(question) if slide.is_revealed else Attempt(question),
        "setting": recalled.setting,
        "step": materials.step_in(slide.source, slide.question),
        "given": projector.votes_on(slide, question),
    }


@class_page
def screen(request: HttpRequest) -> HttpResponse:
    secret = request.COOKIES.get(COOKIE, "")
    classroom = classrooms.live_classes().get(secret=secret if secret.isprintable() else "")
    if "seen" in request.GET and is_no_news(request, _mark(classroom)):
        return HttpResponse(status=204)
    if "leave" in request.POST:
        projector.clear(classroom)
        response = HttpResponseRedirect(url("classes:teach", classroom.secret), status=303)
        response.delete_cookie(COOKIE, samesite="Lax")
        return response

    def change(name: str, **values: object) -> None:
        classroom.slide_set.filter(pk=posted_number(request, name)).update(**values)

    def context() -> dict[str, object]:
        mark, slide = _mark(classroom), projector.on_screen(classroom).first()
        shown: dict[str, object] = {
            "mark": mark,
            "slide": slide,
            "present": classroom.member_set.count(),
            "joining": join_code(request, classroom.code),
            **(_slide_context(classroom, slide) if slide else {}),
        }
        if wants_fragment(request):
            return shown
        tasks = grid.tasks_of(list(classroom.homework_set.all()))
        return (
            shown
            | picker(request, classroom)
            | {"homework": grid.by_homework(tasks, classroom.game)}
        )

    commands: Commands = {
        "show": lambda _locked: change("show", shown=timezone.now()),
        "reveal": lambda _locked: change("reveal", is_revealed=True),
        "clear": projector.clear,
        "task": lambda locked: _project_task(request, locked),
        "add": lambda locked: projector.line_up(locked, picked(posted(request), locked)),
    }
    return teacher_page(request, classroom, "screen", context, commands, PICKER_VALUES)
