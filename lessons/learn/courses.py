"""The two courses, and how far a learner has come in them."""

from lessons.progress import records
from lessons.progress.models import Learner

from .lesson import Lesson

COURSES: dict[str, tuple[Lesson, ...]] = {}


def lessons_for_chapter(game: str, chapter_slug: str) -> list[Lesson]:
    return [one for one in COURSES.get(game, ()) if one.chapters[game] == chapter_slug]


def guided_key(game: str) -> str:
    return f"guided-hand/{game}"


def finish_guided_hand(learner: Learner, game: str) -> None:
    records.finish_step(learner, guided_key(game))
