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
from simulators.web.addresses import url

from .. import courses, runner
from ..courses import COURSES, LESSONS, RECAP
from ..drills import DRILLS
from ..lesson import Lesson
from ..review_sources import LESSON
from .drills import drill_address


def overview(request: HttpRequest, *games: str) -> dict[str, Any]:
    def read(learner: Learner) -> tuple[list[str], int]:
        return achievements.finished_steps(learner), review_queue.due(learner).count()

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
def course(request: HttpRequest, game: str) -> HttpResponse:
    if game not in COURSES:
        raise Http404
    return render(request, "learn/course.jinja", {"game": GAMES[game], **overview(request, game)})


@runner.takes_answers
def lesson(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    found = LESSONS.get(slug)
    if found is None or game not in found.chapters:
        raise Http404
    wanted = request.GET.get("step") or found.steps[0].slug
    if wanted == RECAP:
        return runner.respond(request, "lesson", _recap(request, game, found))
    step = found.step(wanted)
    if step is None:
        raise Http404
    attempt, key = runner.read_attempt(request, step.question), found.key(step)

    def write(learner: Learner) -> None:
        if attempt.right:
            achievements.finish_step(learner, key)
        else:
            review_queue.add(learner, LESSON, key, {"lesson": slug, "step": wanted})

    runner.save(request, attempt, write)
    slugs = [*(one.slug for one in found.steps), RECAP]
    index = slugs.index(wanted)
    context = {
        "game": GAMES[game],
        "lesson": found,
        "step": step,
        "step_index": index,
        "attempt": attempt,
        "hinted": key in courses.hinted_steps(game),
        "here": courses.address(game, found, wanted),
        "previous": courses.address(game, found, slugs[index - 1]) if index else "",
        "onward": courses.address(game, found, slugs[index + 1]),
    }
    return runner.respond(request, "lesson", context)


def _recap(request: HttpRequest, game: str, lesson: Lesson) -> dict[str, Any]:
    lessons = overview(request, game)["course_progress"][GAMES[game]].lessons
    index, drill = COURSES[game].index(lesson), DRILLS.get(lesson.drill)
    return {
        "game": GAMES[game],
        "lesson": lesson,
        "step": None,
        "step_index": len(lesson.steps),
        "lesson_progress": lessons[index],
        "following": lessons[index + 1],
        "chapter": url("book:chapter", game, lesson.chapters[game]),
        "drill": drill and drill_address(drill, game),
    }
