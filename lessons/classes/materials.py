"""What homework and the projector are made of: questions of one source, as stored payloads."""

import json
from collections.abc import Callable, Iterable, Sequence
from random import SystemRandom
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from lessons.book import library
from lessons.book.quiz import asking as chapters
from lessons.learn import recording
from lessons.learn.courses import LESSONS
from lessons.learn.drills import DRILLS, LAST_NUMBER, LEVELS
from lessons.learn.lesson import Step
from lessons.learn.review_sources import DRILL, LESSON, Recalled, drill_payload, exercise_in, recall
from lessons.positions import asking as positions
from lessons.progress.achievements import Exercise
from lessons.progress.models import Learner
from lessons.puzzles import asking as puzzles
from lessons.puzzles import records
from lessons.puzzles.bank import BANK
from lessons.puzzles.themes import THEMES
from lessons.worksheets.sheets import drill_sheet_address, position_sheet_address
from simulators.display.words.common import Text
from simulators.engine.cache import cached
from simulators.inputs import house_rules
from simulators.web.language import current_language

Payload = dict[str, Any]


class Material(NamedTuple):
    source: str
    questions: Sequence[Payload]

    @property
    def kind(self) -> Text:
        return _SOURCES[self.source].kind

    @property
    def title(self) -> object:
        return _SOURCES[self.source].title(self.questions)

    @property
    def reading(self) -> str:
        """The address of the chapter that its questions are about, if they are a chapter's."""
        chapter = self.questions[0].get("chapter")
        return library.address(chapter) if chapter else ""

    @property
    def worksheet(self) -> str:
        """The address at which it prints, if it can."""
        first = self.questions[0]
        if self.source == DRILL:
            rules = house_rules.decode(first["rules"]).of(first["game"])
            return drill_sheet_address(exercise_in(first), rules, len(self.questions))
        if self.source == positions.SOURCE:
            return position_sheet_address(one["query"] for one in self.questions)
        return ""


def of_chapter(name: str) -> Material:
    return Material(chapters.SOURCE, chapters.payloads_of(name))


def of_lesson(slug: str, only: str = "") -> Material:
    steps = [step.slug for step in LESSONS[slug].steps if only in ("", step.slug)]
    return Material(LESSON, [{"lesson": slug, "step": step} for step in steps])


def of_drill(slug: str, game: str, level: int, count: int, encoded_rules: str) -> Material:
    """The same new questions for the whole class."""
    start = SystemRandom().randrange(1000, LAST_NUMBER // 10_000)
    first = Exercise(slug, game, level, start, DRILLS[slug].edition)
    return of_exercises(first, count, encoded_rules)


def of_exercises(first: Exercise, count: int, encoded_rules: str) -> Material:
    numbered = (first._replace(number=first.number + step) for step in range(count))
    return Material(DRILL, [drill_payload(one, encoded_rules) for one in numbered])


def of_puzzles(game: str, theme: str, level: int, count: int) -> Material:
    """Drawn from the easiest, middle or hardest part of a theme, or with no theme of them all."""
    fitting = [one for one in BANK.of_game(game) if theme in ("", one.theme)]
    fitting.sort(key=lambda one: one.rating)
    width = max(count, len(fitting) // len(LEVELS))
    start = max(0, min((level - 1) * width, len(fitting) - width))
    band = fitting[start : start + width]
    drawn = SystemRandom().sample(band, min(count, len(band)))
    return of_puzzle_ids(one.id for one in sorted(drawn, key=lambda one: one.rating))


def of_puzzle_ids(names: Iterable[str]) -> Material:
    return Material(puzzles.SOURCE, [{"puzzle": name} for name in names])


def question_in(source: str, payload: Payload) -> Recalled | None:
    """None if it is no longer on the site."""
    return _recalled(current_language(), source, json.dumps(payload))


@cached(16)
def _recalled(language: str, source: str, payload: str) -> Recalled | None:
    """A whole class answers the same few questions, and its grid shows them again and again."""
    return recall(source, json.loads(payload))


def step_in(source: str, payload: Payload) -> Step | None:
    """The lesson step, whose text goes with its question."""
    return LESSONS[payload["lesson"]].step(payload["step"]) if source == LESSON else None


def record(learner: Learner, source: str, payload: Payload, *, right: bool) -> None:
    """An answer counts for the learner's own progress, as it would outside the class."""
    _SOURCES[source].record(learner, payload, right=right)


def _drill_title(questions: Sequence[Payload]) -> str:
    return f"{DRILLS[questions[0]['drill']].title} · {LEVELS[questions[0]['level']]}"


def _puzzles_title(questions: Sequence[Payload]) -> object:
    known = filter(None, (BANK.puzzles.get(one["puzzle"]) for one in questions))
    themes = {one.theme for one in known}
    return THEMES[themes.pop()].title if len(themes) == 1 else _("Mixed themes")


class QuestionSource(NamedTuple):
    kind: Text
    title: Callable[[Sequence[Payload]], object]
    record: Callable[..., object]


_SOURCES = {
    chapters.SOURCE: QuestionSource(
        gettext_lazy("Chapter"),
        lambda questions: chapters.title_of(questions[0]["chapter"]).striptags(),
        chapters.record,
    ),
    LESSON: QuestionSource(
        gettext_lazy("Lesson"),
        lambda questions: LESSONS[questions[0]["lesson"]].title,
        lambda learner, payload, right: recording.record_step(learner, **payload, right=right),
    ),
    DRILL: QuestionSource(
        gettext_lazy("Drill"),
        _drill_title,
        lambda learner, payload, right: recording.record_exercise(
            learner, exercise_in(payload), payload["rules"], right=right
        ),
    ),
    puzzles.SOURCE: QuestionSource(
        pgettext_lazy("menu", "Puzzles"),
        _puzzles_title,
        lambda learner, payload, right: records.answer(
            learner, BANK.puzzles[payload["puzzle"]], right=right
        ),
    ),
    positions.SOURCE: QuestionSource(
        gettext_lazy("Positions"), lambda questions: _("Chosen by the teacher"), positions.record
    ),
}
