"""The teacher's pages for the class itself: who is in it, its settings and its house rules."""

from functools import reduce

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from lessons.play.models import new_secret
from lessons.progress import learners
from simulators.inputs import house_rules
from simulators.inputs.query import Query
from simulators.inputs.rule_fields import with_rules
from simulators.pages.house_rules import HouseRulesForm, shown_rules
from simulators.web import notices
from simulators.web.addresses import url
from simulators.web.htmx import wants_fragment

from .. import classrooms, homework, members, moving
from ..declining import name_in, title_in
from ..forms import cleaned
from ..models import Classroom
from ..own_classes import homework_of
from ..tallies import most_missed
from .access import for_teacher, is_no_news
from .join_code import join_code
from .teaching import Commands, posted, teacher_page

MISSES_SHOWN = 12


def _set(classroom: Classroom, **values: object) -> None:
    Classroom.objects.filter(pk=classroom.pk).update(**values)


@for_teacher
def learners_page(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    present = list(classroom.member_set.all())
    mark = str(hash(tuple(one.pk for one in present)))
    if is_no_news(request, mark):
        return HttpResponse(status=204)
    commands: Commands = {
        "close": lambda locked: _set(locked, is_open=False),
        "open": lambda locked: _set(locked, is_open=True),
        "new_code": lambda locked: _set(locked, code=classrooms.unused_code()),
    }
    context = {"members": present, "mark": mark}
    if not wants_fragment(request):
        context["joining"] = join_code(request, classroom.code)
    return teacher_page(request, classroom, "learners", lambda: context, commands)


@for_teacher
def learner_page(request: HttpRequest, classroom: Classroom, member_id: int) -> HttpResponse:
    member = classroom.member_set.get(pk=member_id)

    def remove(locked: Classroom) -> str:
        members.remove(member)
        return url("classes:teach", locked.secret)

    def issue_code(_locked: Classroom) -> str:
        moving.issue_return_code(member)
        return f"{request.path}#new-phone"

    def context() -> dict[str, object]:
        given = homework_of(member, with_hidden=True)
        tasks = [task for one in given for task, _effort in one.tasks]
        code = moving.returning().filter(pk=member.pk).values_list("return_code", flat=True).first()
        return {
            "member": member,
            "homework": given,
            "missed": most_missed(member.homeworkanswer_set.all(), tasks, MISSES_SHOWN),
            "joining": code and join_code(request, code),
        }

    commands: Commands = {
        "rename": lambda _locked: members.rename(member, name_in(request.POST.get("name", ""))),
        "return_code": issue_code,
        "remove": remove,
    }
    return teacher_page(request, classroom, "learner", context, commands, {"name": member.name})


@for_teacher
def settings_page(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if "delete" in request.POST:
        classrooms.delete_classes(Classroom.objects.filter(pk=classroom.pk))
        return notices.leave(
            HttpResponseRedirect(url("classes:index"), status=303), "class-deleted"
        )

    def new_link(locked: Classroom) -> str:
        """The browser that asks becomes the one that lists the class, and so cannot lose it."""
        secret = new_secret()
        _set(locked, secret=secret, teacher=learners.find_or_create(request))
        return url("classes:settings", secret)

    commands: Commands = {
        "retitle": lambda locked: _set(locked, title=title_in(request.POST.get("title", ""))),
        "new_link": new_link,
    }
    return teacher_page(request, classroom, "settings", dict, commands, {"title": classroom.title})


@for_teacher
def rules_page(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    saved = reduce(with_rules, house_rules.decode(classroom.house_rules), Query())
    form = HouseRulesForm(posted(request) if request.method == "POST" else saved)
    form.is_valid()

    def save(locked: Classroom) -> None:
        cleaned(form)
        homework.change_rules(locked, form.chosen)

    context = {"fields": shown_rules(form), "rules": form.chosen.of(classroom.game)}
    # Without JavaScript, "fill in" shows the options of another rule set and saves nothing.
    commands = None if "fill_in" in request.POST else {"save": save}
    return teacher_page(request, classroom, "rules", lambda: context, commands)
