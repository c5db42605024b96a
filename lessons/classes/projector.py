"""The questions on a class's projector, and the learners' answers to them."""

from django.db.models import Count, QuerySet
from django.utils import timezone

from lessons.learn.questions import Question
from lessons.learn.runner import Attempt

from .classrooms import start_of_evening
from .materials import Material
from .models import Classroom, Member, Slide, Vote
from .tallies import GivenAnswer, tally


def clear(classroom: Classroom) -> None:
    classroom.slide_set.all().delete()


def line_up(classroom: Classroom, material: Material, first: int = 0) -> None:
    """Replaces the earlier questions and their answers, and shows the one at index `first`."""
    clear(classroom)
    Slide.objects.bulk_create(
        Slide(
            classroom=classroom,
            source=material.source,
            question=question,
            shown=timezone.now() if index == first else None,
        )
        for index, question in enumerate(material.questions)
    )


def on_screen(classroom: Classroom) -> QuerySet[Slide]:
    """The first is the one that is on it, if there is any."""
    return classroom.slide_set.filter(shown__gte=start_of_evening()).order_by("-shown")


def vote(slide: Slide, member: Member, attempt: Attempt) -> None:
    """Only the first answer counts."""
    first = Vote(slide=slide, member=member, given=" ".join(attempt.answer), right=attempt.right)
    Vote.objects.bulk_create([first], ignore_conflicts=True)


def votes_on(slide: Slide, question: Question) -> list[GivenAnswer]:
    return tally(question, slide.vote_set.values_list("given", "right").annotate(Count("pk")))


def revealed(question: Question) -> Attempt:
    solution = question.solution()
    return Attempt(question, solution, question.judge(solution))
