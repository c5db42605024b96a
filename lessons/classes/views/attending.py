"""A learner's pages: the class, and its homework."""

import json
from zlib import crc32

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _

from lessons.learn import runner
from simulators.inputs.house_rules import HouseRules, house_rules
from simulators.inputs.learnt_game import remember_game
from simulators.inputs.whole_numbers import whole_number
from simulators.pages.house_rules import keep_house_rules
from simulators.web import notices
from simulators.web.addresses import url
from simulators.web.htmx import wants_fragment

from .. import homework, materials, members, practice, projector
from ..effort import Efforts
from ..models import Member, Task
from ..own_classes import first_unfinished, homework_of
from .access import for_member, is_no_news


def _happening(member: Member) -> dict[str, object]:
    """What goes on in the room just now."""
    is_asked = projector.on_screen(member.classroom).exists()
    seat = practice.seats_tonight(member).first()
    mark = f"{is_asked:d}.{seat.pk if seat else ''}"
    return {"classroom": member.classroom, "is_asked": is_asked, "seat": seat, "mark": mark}


@for_member
def now(request: HttpRequest, member: Member) -> HttpResponse:
    context = _happening(member)
    if is_no_news(request, str(context["mark"])):
        return HttpResponse(status=204)
    if not wants_fragment(request):
        return HttpResponseRedirect(url("classes:class", member.classroom_id))
    return render(request, "classes/parts/now.jinja", context)


@for_member
def own_class(request: HttpRequest, member: Member) -> HttpResponse:
    rules, own_rules = member.classroom.rules, house_rules(request)
    if "leave" in request.POST:
        members.remove(member)
        return notices.leave(HttpResponseRedirect(url("classes:index"), status=303), "class-left")
    if "adopt" in request.POST:
        response = HttpResponseRedirect(f"{request.path}#rules", status=303)
        keep_house_rules(response, HouseRules(*own_rules, rules))
        return response
    given = homework_of(member)
    context = {
        "member": member,
        "homework": given,
        "current": first_unfinished(given),
        "rules": rules,
        "has_rules": own_rules.of(member.classroom.game) == rules,
        **_happening(member),
    }
    return remember_game(
        request, render(request, "classes/class.jinja", context), member.classroom.game
    )


def _first_open(member: Member, task: Task) -> int:
    done = set(
        member.homeworkanswer_set.filter(task=task, is_done=True).values_list("index", flat=True)
    )
    return min(set(range(task.size + 1)) - done)


@for_member
def task(request: HttpRequest, member: Member, task_id: int) -> HttpResponse:
    """`q` counts its questions from 1. The number after the last is its end."""
    visible = Task.objects.filter(homework__classroom=member.classroom, homework__is_hidden=False)
    found = visible.select_related("homework").get(pk=task_id)
    index = (whole_number(request.GET.get("q", "")[:12]) or 0) - 1
    is_named = index in range(found.size + 1)
    index = index if is_named else _first_open(member, found)
    context = {
        "classroom": member.classroom,
        "task": found,
        "heading": homework.title_of(found.homework, member.classroom.game),
        "index": index,
        "address": f"{request.path}?q={index + 1}",
        "previous": f"{request.path}?q={index}" if index else "",
        "onward": f"{request.path}?q={index + 2}",
    }
    more = _end(member, found) if index == found.size else _asked(request, member, found, index)
    return runner.respond(request, "task", context | more, app="classes")


def _asked(request: HttpRequest, member: Member, task: Task, index: int) -> dict[str, object]:
    payload = task.questions[index]
    if not (recalled := materials.question_in(task.source, payload)):
        # Its puzzle or step is no more. It must not keep the task from being finished.
        homework.pass_over(member, task, index)
        return {"attempt": None}
    # A change of the class's rules can change a drill's question while it is open.
    version = str(crc32(json.dumps(payload, sort_keys=True).encode()))
    if request.POST.get("version", version) == version:
        attempt = runner.read_attempt(request, recalled.question)
    else:
        error = _("Your teacher has changed the rules, so your answer was not counted. Look again.")
        attempt = runner.Attempt(recalled.question, error=error)
    runner.save(
        request, attempt, lambda one: homework.store_answer(one, member, task, index, attempt)
    )
    step = materials.step_in(task.source, payload)
    return {"attempt": attempt, "version": version, "setting": recalled.setting, "step": step}


def _end(member: Member, task: Task) -> dict[str, object]:
    efforts = Efforts(member.homeworkanswer_set.filter(task__homework=task.homework))
    others = task.homework.task_set.exclude(pk=task.pk)
    left = [one for one in others if not efforts.of(member, [one]).is_finished]
    following = next((one for one in left if one.place > task.place), next(iter(left), None))
    return {"effort": efforts.of(member, [task]), "following": following}
