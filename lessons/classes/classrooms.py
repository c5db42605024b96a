"""Opening a class, keeping it alive and deleting it."""

from datetime import date, datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from lessons.play.models import LiveTable
from lessons.progress.models import Learner
from simulators.inputs import house_rules
from simulators.inputs.house_rules import HouseRules

from . import codes, limits
from .models import Classroom

SWEEP = 3


def oldest_kept() -> date:
    return timezone.localdate() - timedelta(days=limits.KEPT_DAYS)


def start_of_evening() -> datetime:
    return timezone.now() - timedelta(hours=limits.EVENING_HOURS)


def live_classes() -> QuerySet[Classroom]:
    return Classroom.objects.filter(last_used__gte=oldest_kept())


def unused_code() -> str:
    code = codes.new_code(codes.CLASS_DIGITS)
    return unused_code() if Classroom.objects.filter(code=code).exists() else code


def open_class(teacher: Learner, title: str, game: str, house: HouseRules, form: str) -> Classroom:
    """`form` is the fingerprint of what was sent: the same again finds the class that it opened."""
    remove_expired(SWEEP)
    with transaction.atomic():
        Learner.objects.select_for_update().get(pk=teacher.pk)
        opened = form and live_classes().filter(teacher=teacher, last_form=form).first()
        return opened or Classroom.objects.create(
            teacher=teacher,
            code=unused_code(),
            title=title,
            game=game,
            house_rules=house_rules.encode(house),
            last_form=form,
        )


def note_use(classroom: Classroom) -> None:
    """The browser that opened it counts as used too, since the class would go with it."""
    today = timezone.localdate()
    if classroom.last_used != today:
        Classroom.objects.filter(pk=classroom.pk).update(last_used=today)
        Learner.objects.filter(pk=classroom.teacher_id).update(last_used=today)


def delete_classes(classes: QuerySet[Classroom]) -> None:
    with transaction.atomic():
        LiveTable.objects.filter(classtable__seating__classroom__in=classes).delete()
        classes.delete()


def remove_expired(most: int) -> int:
    expired = Classroom.objects.filter(last_used__lt=oldest_kept())
    if found := list(expired.values_list("pk", flat=True)[:most]):
        delete_classes(expired.filter(pk__in=found))
    return len(found)
