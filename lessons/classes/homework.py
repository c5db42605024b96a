"""Setting homework and storing answers. The teacher's changes are made with the class locked."""

from collections.abc import Iterable
from datetime import date, timedelta

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lessons.learn.review_sources import DRILL
from lessons.learn.runner import Attempt
from lessons.progress.models import Learner
from simulators.inputs import house_rules
from simulators.inputs.house_rules import HouseRules

from . import limits, materials
from .declining import declined
from .materials import Material
from .models import Classroom, Homework, HomeworkAnswer, Member, Task
from .plans import PLANS, evening_of


def title_of(homework: Homework, game: str) -> str:
    if not homework.title and (evening := evening_of(homework, game)):
        # Translators: %(title)s is the topic of an evening in a course.
        text = _("Evening %(number)s: %(title)s")
        return text % {"number": homework.evening, "title": evening.title}
    return homework.title or pgettext("one set of tasks", "Homework")


def new_homework(classroom: Classroom, **fields: object) -> Homework:
    if classroom.homework_set.count() >= limits.HOMEWORK:
        text = _("There is no room for more homework. Delete some first. The limit is %(most)s.")
        raise declined(text, most=limits.HOMEWORK)
    return classroom.homework_set.create(**fields)


def add_tasks(homework: Homework, chosen: Iterable[Material]) -> None:
    last = homework.task_set.aggregate(last=Max("place"))["last"] or 0
    tasks = [
        Task(
            homework=homework, place=place, source=source, questions=questions, size=len(questions)
        )
        for place, (source, questions) in enumerate(chosen, last + 1)
    ]
    if homework.task_set.count() + len(tasks) > limits.TASKS:
        text = _("There is no room for another task in this homework. The limit is %(most)s.")
        raise declined(text, most=limits.TASKS)
    Task.objects.bulk_create(tasks)


def move_up(task: Task) -> None:
    if before := task.homework.task_set.filter(place__lt=task.place).last():
        before.place, task.place = task.place, before.place
        Task.objects.bulk_update([before, task], ["place"])


def take_plan(classroom: Classroom, first_evening: date | None) -> None:
    """Adds the evenings that the class lacks. Each one's homework is due a week after it."""
    present = set(classroom.homework_set.values_list("evening", flat=True))
    for number, evening in enumerate(PLANS[classroom.game], 1):
        if number not in present:
            due = first_evening and first_evening + timedelta(weeks=number)
            add_tasks(new_homework(classroom, evening=number, due=due), evening.homework(classroom))


def change_rules(classroom: Classroom, house: HouseRules) -> None:
    """A drill that somebody has begun keeps its rules, on which its answers depend."""
    classroom.house_rules = encoded = house_rules.encode(house)
    classroom.save(update_fields=["house_rules"])
    fresh = list(
        Task.objects.filter(homework__classroom=classroom, source=DRILL, homeworkanswer=None)
    )
    for task in fresh:
        task.questions = [question | {"rules": encoded} for question in task.questions]
    Task.objects.bulk_update(fresh, ["questions"])


def store_answer(
    learner: Learner, member: Member, task: Task, index: int, attempt: Attempt
) -> None:
    """Only the first answer is kept, however many arrive and in whatever order."""
    key = {"member": member, "task": task, "index": index}
    given = "" if attempt.gave_up else " ".join(attempt.answer)
    first = HomeworkAnswer(**key, given=given, right=attempt.right, is_done=attempt.closed)
    with transaction.atomic():
        HomeworkAnswer.objects.bulk_create([first], ignore_conflicts=True)
        if attempt.closed:
            HomeworkAnswer.objects.filter(**key, is_done=False).update(is_done=True)
        materials.record(learner, task.source, task.questions[index], right=attempt.right)


def pass_over(member: Member, task: Task, index: int) -> None:
    done = {"right": True, "is_done": True}
    HomeworkAnswer.objects.update_or_create(
        {"is_done": True}, done, member=member, task=task, index=index
    )
