"""The stored form of a class. docs/classes.md describes it."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from lessons.play.models import NAME_LENGTH, LiveTable, Seat, new_secret
from lessons.progress.models import Learner
from simulators.engine.variant import Rules
from simulators.inputs import house_rules

from .limits import TITLE_LENGTH
from .materials import Material


class Classroom(models.Model):
    """Whoever has `secret` teaches it. `teacher` is only the browser that lists it."""

    secret = models.CharField(max_length=40, unique=True, default=new_secret)
    code = models.CharField(max_length=20, unique=True)
    teacher = models.ForeignKey(Learner, models.CASCADE)
    title = models.CharField(max_length=TITLE_LENGTH, blank=True)
    game = models.CharField(max_length=20)
    house_rules = models.TextField()  # as in the cookie of that name
    is_open = models.BooleanField(default=True)
    last_used = models.DateField(default=timezone.localdate, db_index=True)
    # The teacher's latest form and where it led, so that one sent twice acts once.
    last_form = models.CharField(max_length=64, blank=True)
    last_address = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.title or _("Mahjong class")

    @property
    def rules(self) -> Rules:
        return house_rules.decode(self.house_rules).of(self.game)


class Member(models.Model):
    """A learner's place in a class. `return_code` moves it to another browser, once."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, db_index=False)
    learner = models.ForeignKey(Learner, models.CASCADE)
    name = models.CharField(max_length=NAME_LENGTH)
    name_key = models.TextField()
    return_code = models.CharField(max_length=20, blank=True, db_index=True)
    return_until = models.DateTimeField(null=True)

    class Meta:
        ordering = ("name_key",)
        constraints = (
            models.UniqueConstraint(fields=("classroom", "learner"), name="member_once"),
            models.UniqueConstraint(fields=("classroom", "name_key"), name="member_name_once"),
        )

    def __str__(self) -> str:
        return self.name


class Homework(models.Model):
    """`evening` is its number in the ready plan, whose title each reader gets in their language."""

    classroom = models.ForeignKey(Classroom, models.CASCADE)
    title = models.CharField(max_length=TITLE_LENGTH, blank=True)
    evening = models.SmallIntegerField(null=True)
    due = models.DateField(null=True)
    is_hidden = models.BooleanField(default=False)

    class Meta:
        ordering = (models.F("due").asc(nulls_last=True), "pk")

    def __str__(self) -> str:
        return f"homework {self.pk}"


class Task(models.Model):
    """`questions` are payloads that `review_sources.recall` rebuilds, and `size` counts them."""

    homework = models.ForeignKey(Homework, models.CASCADE)
    place = models.IntegerField()
    source = models.CharField(max_length=40)
    questions = models.JSONField()
    size = models.SmallIntegerField()

    class Meta:
        ordering = ("place",)

    def __str__(self) -> str:
        return f"task {self.pk}"

    @property
    def material(self) -> Material:
        return Material(self.source, self.questions)


class HomeworkAnswer(models.Model):
    """The first answer to one question, which is empty if the solution was asked for at once.

    It `is_done` once a later try was right, or the solution has been shown.
    """

    member = models.ForeignKey(Member, models.CASCADE)
    task = models.ForeignKey(Task, models.CASCADE, db_index=False)
    index = models.SmallIntegerField()
    given = models.TextField(blank=True)
    right = models.BooleanField()
    is_done = models.BooleanField()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=("task", "member", "index"), name="homework_answer_once"
            ),
        )
        # The grid's two counts read these, and not the table.
        indexes = (
            models.Index(fields=("task", "member", "right", "is_done"), name="homework_effort"),
            models.Index(
                fields=("task", "index"), condition=models.Q(right=False), name="homework_missed"
            ),
        )

    def __str__(self) -> str:
        return f"answer {self.index} to task {self.task_id}"


class Slide(models.Model):
    """One of the questions lined up for the projector, which has the one `shown` last."""

    classroom = models.ForeignKey(Classroom, models.CASCADE)
    source = models.CharField(max_length=40)
    question = models.JSONField()
    shown = models.DateTimeField(null=True)
    is_revealed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"slide {self.pk}"


class Vote(models.Model):
    slide = models.ForeignKey(Slide, models.CASCADE, db_index=False)
    member = models.ForeignKey(Member, models.CASCADE)
    given = models.TextField()
    right = models.BooleanField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("slide", "member"), name="vote_once"),)

    def __str__(self) -> str:
        return f"vote on slide {self.slide_id}"


class Seating(models.Model):
    """Practice tables that were opened together."""

    classroom = models.ForeignKey(Classroom, models.CASCADE)
    opened = models.DateTimeField(default=timezone.now)
    same_deal = models.BooleanField()
    teacher_plays = models.BooleanField()
    teacher_seat = models.ForeignKey(Seat, models.SET_NULL, null=True)

    def __str__(self) -> str:
        return f"seating {self.pk}"


class ClassTable(models.Model):
    seating = models.ForeignKey(Seating, models.CASCADE)
    number = models.SmallIntegerField()
    live_table = models.OneToOneField(LiveTable, models.CASCADE)

    class Meta:
        ordering = ("number",)

    def __str__(self) -> str:
        return f"table {self.number} of seating {self.seating_id}"
