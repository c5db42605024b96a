"""Each game's two courses, and how far a learner has come in them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext_lazy

from lessons.progress import achievements
from lessons.progress.models import Learner
from simulators.display.words.common import Text
from simulators.engine.games import HONG_KONG, RIICHI
from simulators.web.addresses import url

from .content import (
    hong_kong_defence,
    hong_kong_plans,
    hong_kong_play,
    hong_kong_scoring,
    riichi_attack,
    riichi_conduct,
    riichi_defence,
    riichi_play,
    riichi_reckoning,
    riichi_scoring,
    riichi_shapes,
    riichi_yaku,
)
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
SECOND_COURSES: dict[str, tuple[Lesson, ...]] = {
    HONG_KONG: (
        hong_kong_plans.CHOOSING,
        hong_kong_plans.CHANGING,
        hong_kong_defence.READING,
        hong_kong_defence.HOLDING_BACK,
        hong_kong_defence.LIABILITY,
    ),
    RIICHI: (
        riichi_shapes.FIVE_BLOCKS,
        riichi_shapes.GOOD_SHAPES,
        riichi_shapes.MANY_WAITS,
        riichi_attack.VALUE,
        riichi_attack.CALLING,
        riichi_attack.RIICHI_OR_QUIET,
        riichi_defence.SUJI,
        riichi_defence.FOLDING,
        riichi_defence.PUSH_OR_FOLD,
        riichi_reckoning.IN_YOUR_HEAD,
        riichi_reckoning.LAST_HAND,
        riichi_conduct.CONDUCT,
    ),
}
GUIDED_TITLE = gettext_lazy("Play a guided hand")
RECAP = "recap"


def lessons_of(game: str) -> tuple[Lesson, ...]:
    return COURSES.get(game, ()) + SECOND_COURSES.get(game, ())


LESSONS = {lesson.slug: lesson for game in COURSES for lesson in lessons_of(game)}


class LessonProgress(NamedTuple):
    """A lesson on the course map. `address` opens its first unfinished step."""

    title: Text
    emblem: str
    address: str
    keys: Sequence[str]
    done: int
    shared: bool = False
    known: bool = False  # the placement test showed that it can be skipped

    @property
    def finished(self) -> bool:
        return self.done == len(self.keys)

    @property
    def is_behind(self) -> bool:
        return self.finished or self.known


class CourseProgress(NamedTuple):
    """`current` is where "continue" leads; None once everything is finished or skipped."""

    lessons: Sequence[LessonProgress]
    current: LessonProgress | None

    @property
    def done(self) -> int:
        return sum(len(one.keys) if one.known else one.done for one in self.lessons)

    @property
    def steps(self) -> int:
        return sum(len(one.keys) for one in self.lessons)


class GameProgress(NamedTuple):
    """`active` is the course to go on with: the one worked on last, until it is finished."""

    first: CourseProgress
    second: CourseProgress
    active: CourseProgress


def lessons_for_chapter(game: str, chapter_slug: str) -> list[Lesson]:
    return [one for one in lessons_of(game) if one.chapters[game] == chapter_slug]


def guided_key(game: str) -> str:
    return f"guided-hand/{game}"


def _known_key(lesson: Lesson) -> str:
    return f"known/{lesson.slug}"


def finish_guided_hand(learner: Learner, game: str) -> None:
    achievements.finish_step(learner, guided_key(game))


def skip(learner: Learner, lessons: Iterable[Lesson]) -> None:
    achievements.finish_step(learner, *map(_known_key, lessons))


def address(game: str, lesson: Lesson, step: str = "") -> str:
    path = url("learn:lesson", game, lesson.slug)
    return f"{path}?step={step}" if step and step != lesson.steps[0].slug else path


def hinted_steps(game: str) -> frozenset[str]:
    """The steps whose hint is open: the first of each kind of question that has no `teach`."""
    first: dict[type, str] = {}
    for lesson in lessons_of(game):
        for step in lesson.steps:
            if not step.teach:
                first.setdefault(type(step.question), lesson.key(step))
    return frozenset(first.values())


def game_last_learnt(finished: Sequence[str]) -> str | None:
    """By the latest step of a lesson that belongs to one game alone."""
    lessons = (LESSONS.get(key.partition("/")[0]) for key in reversed(finished))
    return next((next(iter(one.chapters)) for one in lessons if one and not one.is_shared), None)


def _lesson_progress(game: str, lesson: Lesson, finished: set[str]) -> LessonProgress:
    left = [step.slug for step in lesson.steps if lesson.key(step) not in finished]
    keys = [lesson.key(step) for step in lesson.steps]
    link, done = address(game, lesson, left[0] if left else ""), len(keys) - len(left)
    known = _known_key(lesson) in finished
    return LessonProgress(lesson.title, lesson.emblem, link, keys, done, lesson.is_shared, known)


def _course_progress(lessons: list[LessonProgress], finished: Sequence[str]) -> CourseProgress:
    """Continue from the lesson worked on last, and come back to those passed over at the end."""
    indexes = {key: index for index, one in enumerate(lessons) for key in one.keys}
    latest = next((indexes[key] for key in reversed(finished) if key in indexes), 0)
    onward = lessons[latest:] + lessons[:latest]
    return CourseProgress(lessons, next((one for one in onward if not one.is_behind), None))


def progress_in(game: str, finished: Sequence[str]) -> GameProgress:
    stored, guided = set(finished), guided_key(game)
    basic, advanced = (
        [_lesson_progress(game, lesson, stored) for lesson in courses[game]]
        for courses in (COURSES, SECOND_COURSES)
    )
    hand = LessonProgress(GUIDED_TITLE, "5s", url("play:guided", game), [guided], guided in stored)
    basic.append(hand._replace(known=all(one.known for one in basic)))
    first, second = _course_progress(basic, finished), _course_progress(advanced, finished)
    course_of = {key: one for one in (first, second) for part in one.lessons for key in part.keys}
    latest = next((course_of[key] for key in reversed(finished) if key in course_of), first)
    active = next((one for one in (latest, second, first) if one.current), second)
    return GameProgress(first, second, active)
