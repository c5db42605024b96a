"""The two courses, and how far a learner has come in them."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext_lazy

from lessons.progress import achievements
from lessons.progress.models import Learner
from simulators.display.words.common import Text
from simulators.engine.games import HONG_KONG, RIICHI
from simulators.web.addresses import url

from .content import hong_kong_play, hong_kong_scoring, riichi_play, riichi_scoring, riichi_yaku
from .content.basics import BASICS
from .lesson import Lesson

COURSES: dict[str, tuple[Lesson, ...]] = {
    HONG_KONG: (
        hong_kong_play.TWO_MINUTES,
        *BASICS,
        hong_kong_play.CLAIMS,
        hong_kong_play.KONGS,
        hong_kong_scoring.FAN,
        hong_kong_scoring.BIG_HANDS,
        hong_kong_scoring.THREE_FAN,
        hong_kong_scoring.FLOWERS,
        hong_kong_scoring.PAYMENT,
        hong_kong_play.ROUNDS,
    ),
    RIICHI: (
        *BASICS,
        riichi_play.WAIT_SHAPES,
        riichi_play.CALLS,
        riichi_play.DECLARING,
        riichi_yaku.FIRST_YAKU,
        riichi_yaku.MORE_YAKU,
        riichi_yaku.DORA,
        riichi_play.FURITEN,
        riichi_play.DEFENCE,
        riichi_scoring.FU,
        riichi_scoring.POINTS,
        riichi_scoring.DRAWS,
        riichi_scoring.HONBA,
    ),
}
LESSONS = {lesson.slug: lesson for course in COURSES.values() for lesson in course}
GUIDED_TITLE = gettext_lazy("Play a guided hand")
RECAP = "recap"


class LessonProgress(NamedTuple):
    """A lesson on the course map. `address` opens its first unfinished step."""

    title: Text
    emblem: str
    address: str
    keys: Sequence[str]
    done: int
    shared: bool = False

    @property
    def finished(self) -> bool:
        return self.done == len(self.keys)


class CourseProgress(NamedTuple):
    """`current` is where "continue" leads; None once everything is finished."""

    lessons: Sequence[LessonProgress]
    current: LessonProgress | None

    @property
    def done(self) -> int:
        return sum(one.done for one in self.lessons)

    @property
    def steps(self) -> int:
        return sum(len(one.keys) for one in self.lessons)


def lessons_for_chapter(game: str, chapter_slug: str) -> list[Lesson]:
    return [one for one in COURSES.get(game, ()) if one.chapters[game] == chapter_slug]


def guided_key(game: str) -> str:
    return f"guided-hand/{game}"


def finish_guided_hand(learner: Learner, game: str) -> None:
    achievements.finish_step(learner, guided_key(game))


def address(game: str, lesson: Lesson, step: str = "") -> str:
    path = url("learn:lesson", game, lesson.slug)
    return f"{path}?step={step}" if step and step != lesson.steps[0].slug else path


def hinted_steps(game: str) -> frozenset[str]:
    """The steps whose hint is open: the first of each kind of question that has no `teach`."""
    first: dict[type, str] = {}
    for lesson in COURSES[game]:
        for step in lesson.steps:
            if not step.teach:
                first.setdefault(type(step.question), lesson.key(step))
    return frozenset(first.values())


def _lesson_progress(game: str, lesson: Lesson, finished: set[str]) -> LessonProgress:
    left = [step.slug for step in lesson.steps if lesson.key(step) not in finished]
    keys = [lesson.key(step) for step in lesson.steps]
    link = address(game, lesson, left[0] if left else "")
    return LessonProgress(
        lesson.title, lesson.emblem, link, keys, len(keys) - len(left), len(lesson.chapters) > 1
    )


def progress_in(game: str, finished: Sequence[str]) -> CourseProgress:
    """Continue from the lesson worked on last, and come back to skipped ones at the end."""
    known, guided = set(finished), guided_key(game)
    lessons = [_lesson_progress(game, lesson, known) for lesson in COURSES[game]]
    lessons.append(
        LessonProgress(GUIDED_TITLE, "5s", url("play:guided", game), [guided], guided in known)
    )
    indexes = {key: index for index, one in enumerate(lessons) for key in one.keys}
    latest = next((indexes[key] for key in reversed(finished) if key in indexes), 0)
    onward = lessons[latest:] + lessons[:latest]
    return CourseProgress(lessons, next((one for one in onward if not one.finished), None))
