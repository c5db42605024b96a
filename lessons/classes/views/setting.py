"""The teacher's pages for setting homework."""

from django.db.models import Count
from django.http import HttpRequest, HttpResponse

from simulators.inputs.links import option_text
from simulators.web.addresses import url

from .. import homework as work
from ..declining import title_in
from ..forms import HomeworkForm, PlanForm, cleaned
from ..materials import question_in
from ..models import Classroom, Homework, Task
from ..picking import picked
from ..plans import PLANS, evening_of
from .access import for_teacher
from .teaching import PICKER_VALUES, Commands, picker, posted, posted_number, teacher_page


def _details(request: HttpRequest) -> dict[str, object]:
    return {"title": title_in(request.POST.get("title", "")), **cleaned(HomeworkForm(request.POST))}


@for_teacher
def homework_list(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    def create(locked: Classroom) -> str:
        return url(
            "classes:homework", locked.secret, work.new_homework(locked, **_details(request)).pk
        )

    def context() -> dict[str, object]:
        given = classroom.homework_set.annotate(tasks=Count("task")).order_by(
            *Homework._meta.ordering or ()
        )
        taken = {one.evening for one in given}
        plan = [
            (n, evening) for n, evening in enumerate(PLANS[classroom.game], 1) if n not in taken
        ]
        return {
            "homework": [(one, work.title_of(one, classroom.game)) for one in given],
            "plan": plan,
        }

    commands: Commands = {
        "create": create,
        "take_plan": lambda locked: work.take_plan(locked, **cleaned(PlanForm(request.POST))),
    }
    return teacher_page(request, classroom, "homework-list", context, commands)


@for_teacher
def homework_page(request: HttpRequest, classroom: Classroom, homework_id: int) -> HttpResponse:
    homework = classroom.homework_set.get(pk=homework_id)

    def add(locked: Classroom) -> None:
        work.add_tasks(homework, [picked(posted(request), locked)])

    def save(_locked: Classroom) -> None:
        Homework.objects.filter(pk=homework.pk).update(**_details(request))

    def remove(_locked: Classroom) -> None:
        homework.task_set.filter(pk=posted_number(request, "remove")).delete()

    def delete(locked: Classroom) -> str:
        homework.delete()
        return url("classes:homework-list", locked.secret)

    def context() -> dict[str, object]:
        tasks = homework.task_set.annotate(answers=Count("homeworkanswer")).order_by("place")
        return {
            "homework": homework,
            "heading": work.title_of(homework, classroom.game),
            "evening": evening_of(homework, classroom.game),
            "tasks": tasks,
            **picker(request, classroom),
        }

    commands: Commands = {
        "add": add,
        "save": save,
        "up": lambda _locked: work.move_up(homework.task_set.get(pk=posted_number(request, "up"))),
        "remove": remove,
        "delete": delete,
    }
    values = {
        "title": homework.title,
        "due": homework.due or "",
        "is_hidden": option_text(homework.is_hidden),
    }
    return teacher_page(request, classroom, "homework", context, commands, PICKER_VALUES | values)


@for_teacher
def task_preview(request: HttpRequest, classroom: Classroom, task_id: int) -> HttpResponse:
    task = Task.objects.select_related("homework").get(pk=task_id, homework__classroom=classroom)
    context = {
        "task": task,
        "heading": work.title_of(task.homework, classroom.game),
        "questions": [question_in(task.source, one) for one in task.questions],
    }
    return teacher_page(request, classroom, "preview", lambda: context)
