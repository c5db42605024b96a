"""The teacher's choice of questions: what is on offer, and what a form or a pasted link names."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from django.urls import Resolver404, ResolverMatch, resolve
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from lessons.book import library
from lessons.book.quiz.asking import payloads_of, title_of
from lessons.learn.courses import lessons_of
from lessons.learn.drills import DRILLS, LAST_NUMBER, LEVELS
from lessons.positions import asking as positions
from lessons.positions.kinds import Misfit
from lessons.progress.achievements import Exercise
from lessons.puzzles.bank import BANK
from lessons.puzzles.choosing import daily_puzzle
from lessons.puzzles.themes import themes_of
from simulators.display.games import GAMES
from simulators.display.sentences import problem
from simulators.inputs.query import Query
from simulators.inputs.reader import FieldReader

from . import limits, materials
from .declining import Declined, declined
from .materials import Material
from .models import Classroom

Options = dict[str, object]
COUNTS = (1, 3, 6, 9, limits.QUESTIONS)
_NOTHING = Material("", ())


class Shelf(NamedTuple):
    """What a class of one game can be given, as the values and labels of lists."""

    chapters: Options
    lessons: Options
    drills: Options
    themes: Options
    levels: Options
    counts: Sequence[int] = COUNTS


def shelf_of(game: str) -> Shelf:
    names = (*library.chapters(game), *library.GENERAL)
    return Shelf(
        {name: title_of(name).striptags() for name in names if payloads_of(name)},
        {lesson.slug: lesson.title for lesson in lessons_of(game)},
        {slug: drill.title for slug, drill in DRILLS.items() if game in drill.games},
        {"": _("Mixed themes")} | {theme.slug: theme.title for theme in themes_of(game)},
        {str(level): name for level, name in LEVELS.items()},
    )


def picked(sent: Query, classroom: Classroom) -> Material:
    """`add` says which of the picker's forms was sent."""
    reader, game, shelf = FieldReader(sent), classroom.game, shelf_of(classroom.game)

    def one_of(name: str, options: Options) -> str:
        return reader.choice(name, options, next(iter(options)))

    def level_and_count(prefix: str) -> tuple[int, int]:
        level = reader.number(f"{prefix}_level", 1, len(LEVELS), 1)
        return level, reader.number(f"{prefix}_count", 1, limits.QUESTIONS, COUNTS[2])

    match sent.last("add"):
        case "chapter":
            material = materials.of_chapter(one_of("chapter", shelf.chapters))
        case "lesson":
            material = materials.of_lesson(one_of("lesson", shelf.lessons))
        case "drill":
            slug, size = one_of("drill", shelf.drills), level_and_count("drill")
            material = materials.of_drill(slug, game, *size, classroom.house_rules)
        case "puzzles":
            material = materials.of_puzzles(
                game, one_of("theme", shelf.themes), *level_and_count("puzzle")
            )
        case "positions":
            material = _of_positions(sent.all("p"), "p")
        case _:
            material = _at_link(sent.last("link"), classroom)
    for name, cause in reader.problems.items():
        raise Declined(cause, name)
    return material


def _of_positions(queries: Sequence[str], field: str) -> Material:
    if not 1 <= len(queries) <= limits.QUESTIONS:
        text = _("Choose from 1 to %(most)s positions. Chosen now: %(count)s.")
        raise declined(text, field, most=limits.QUESTIONS, count=len(queries))
    try:
        return Material(positions.SOURCE, [positions.asked_in(one).payload for one in queries])
    except Misfit as error:
        raise Declined(problem("misfit", "%(reason)s", reason=error.args[0]), field) from None


def _at_link(link: str, classroom: Classroom) -> Material:
    with suppress(ValueError, LookupError, Resolver404):
        parts = urlsplit(link if "//" in link or link.startswith("/") else f"//{link}")
        with translation.override(translation.get_language_from_path(parts.path)):
            page = resolve(parts.path.rstrip("/") + "/")
        if (material := _on_page(page, parts.query, classroom)).questions:
            return material
    text = _(
        "Paste the link of a chapter, lesson, drill question, puzzle or position on this site."
    )
    raise declined(text, "link")


def _on_page(page: ResolverMatch, query: str, classroom: Classroom) -> Material:
    """For a page without questions it has none, or raises LookupError."""
    reader, named = FieldReader(Query.parse(query)), page.kwargs
    if page.namespace == "positions":
        return _of_positions([query], "link")
    if page.namespace == "book":
        name = named.get("name") or f"{named['game']}/{named['slug']}"
        return materials.of_chapter(name) if name in library.names() else _NOTHING
    if page.view_name == "learn:lesson":
        return materials.of_lesson(named["slug"], reader.query.last("step"))
    if page.view_name == "puzzles:puzzle":
        return materials.of_puzzle_ids([BANK.puzzles[named["name"]].id])
    if page.view_name == "puzzles:daily":
        today = daily_puzzle(reader.choice("game", GAMES, classroom.game), timezone.localdate())
        return materials.of_puzzle_ids([today.id])
    if page.view_name != "learn:drill":
        return _NOTHING
    drill = DRILLS[named["slug"]]
    game = reader.choice("game", drill.games, drill.games[0])
    level, number = reader.number("level", 1, len(LEVELS), 1), reader.number("n", 0, LAST_NUMBER, 1)
    edition = reader.number("edition", 1, drill.edition, 1)
    if reader.problems or "n" not in reader.query:
        return _NOTHING
    return materials.of_exercises(
        Exercise(drill.slug, game, level, number, edition), 1, classroom.house_rules
    )
