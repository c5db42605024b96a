"""The course maps, and the steps of a lesson."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lessons.progress import achievements, review_queue
from lessons.progress.access import read_progress
from lessons.progress.models import Learner
from simulators.display.games import GAMES
from simulators.inputs.learnt_game import remember_game
from simulators.web.addresses import url

from .. import courses, runner
from ..courses import COURSES, LESSONS, RECAP, SECOND_COURSES
from ..drills import DRILLS
from ..lesson import Lesson
from ..recording import record_step
from .drills import drill_address


def overview(request: HttpRequest, *games: str) -> dict[str, Any]:
    def read(learner: Learner) -> tuple[list[str], int]:
        return achievements.finished_steps(learner), review_queue.count_due(learner)

    found, readable = read_progress(request, read)
    finished, due = found or ([], 0)
    course_progress = {GAMES[game]: courses.progress_in(game, finished) for game in games}
    return {"course_progress": course_progress, "due": due, "readable": readable}


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "learn/index.jinja", overview(request, *COURSES))


@require_safe
@never_cache
def course(request: HttpRequest, game: str, *, is_second: bool = False) -> HttpResponse:
    if game not in COURSES:
        raise Http404
    context = {"game": GAMES[game], "is_second": is_second, **overview(request, game)}
    return remember_game(request, render(request, "learn/course.jinja", context), game)


@runner.takes_answers
def lesson(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    found = LESSONS.get(slug)
    if found is None or game not in found.chapters:
        raise Http404
    wanted = request.GET.get("step") or found.steps[0].slug
    context = (
        _recap(request, game, found) if wanted == RECAP else _step(request, game, found, wanted)
    )
    course_map = url(
        "learn:second-course" if found in SECOND_COURSES[game] else "learn:course", game
    )
    context |= {"game": GAMES[game], "lesson": found, "course_map": course_map}
    return remember_game(request, runner.respond(request, "lesson", context), game)


def _step(request: HttpRequest, game: str, lesson: Lesson, slug: str) -> dict[str, Any]:
    step = lesson.step(slug)
    if step is None:
        raise Http404
    attempt, key = runner.read_attempt(request, step.question), lesson.key(step)
    runner.save(
        request, attempt, lambda one: record_step(one, lesson.slug, slug, right=attempt.right)
    )
    slugs = [*(one.slug for one in lesson.steps), RECAP]
    index = slugs.index(slug)
    return {
        "step": step,
        "step_index": index,
        "attempt": attempt,
        "hinted": key in courses.hinted_steps(game),
        "here": courses.address(game, lesson, slug),
        "previous": courses.address(game, lesson, slugs[index - 1]) if index else "",
        "onward": courses.address(game, lesson, slugs[index + 1]),
    }


def _recap(request: HttpRequest, game: str, lesson: Lesson) -> dict[str, Any]:
    progress = overview(request, game)["course_progress"][GAMES[game]]
    is_second = lesson in SECOND_COURSES[game]
    course = progress.second if is_second else progress.first
    index = (SECOND_COURSES if is_second else COURSES)[game].index(lesson)
    drill = DRILLS.get(lesson.drill)
    return {
        "step": None,
        "step_index": len(lesson.steps),
        "course": course,
        "is_second": is_second,
        "lesson_progress": course.lessons[index],
        "following": next(
            (one for one in course.lessons[index + 1 :] if not one.known), course.current
        ),
        "chapter": url("book:chapter", game, lesson.chapters[game]),
        "drill": drill and drill_address(drill, game),
    }
