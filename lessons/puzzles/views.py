"""The overview of puzzles, one puzzle, and the ways to the next and to today's."""

from functools import partial
from random import SystemRandom
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from markupsafe import Markup

from lessons.learn import courses, runner
from lessons.progress import review_queue
from lessons.progress.access import read_progress
from lessons.progress.models import Learner
from simulators.display.games import GAMES
from simulators.inputs.learnt_game import learnt_game, remember_game
from simulators.inputs.reader import FieldReader, reader_of
from simulators.web.addresses import query_string, url

from . import choosing, records
from .asking import question_of
from .bank import BANK, Puzzle
from .ratings import Strength, Trial, strength_after
from .themes import THEMES, Theme, themes_of


class GameStrength(NamedTuple):
    overall: Strength
    by_theme: list[tuple[Theme, Strength]]


def _strengths(game: str, trials: list[Trial]) -> GameStrength:
    by_theme = [
        (theme, strength_after(one for one in trials if one.puzzle.theme == theme.slug))
        for theme in themes_of(game)
    ]
    return GameStrength(strength_after(trials), by_theme)


def _overview(request: HttpRequest) -> dict[str, Any]:
    def read(learner: Learner) -> tuple[dict[str, list[Trial]], records.Streak, int]:
        trials = {game: records.trials_of(learner, game) for game in GAMES}
        return trials, records.streak_of(learner), review_queue.count_due(learner)

    found, readable = read_progress(request, read)
    trials, streak, due = found or ({}, records.Streak(), 0)
    learnt_first = sorted(GAMES, key=lambda game: game != learnt_game(request))
    strengths = {GAMES[game]: _strengths(game, trials.get(game, [])) for game in learnt_first}
    return {"strengths": strengths, "streak": streak, "due": due, "readable": readable}


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    counts = {game: len(BANK.of_game(game)) for game in GAMES}
    return render(request, "puzzles/index.jinja", {"counts": counts, **_overview(request)})


def on_summarising(request: HttpRequest, **_: Any) -> Markup:
    return Markup(render_to_string("puzzles/parts/summary.jinja", _overview(request)))


def _game(request: HttpRequest, reader: FieldReader) -> str:
    return reader.choice("game", GAMES, learnt_game(request) or next(iter(GAMES)))


def _theme(reader: FieldReader, game: str) -> str:
    return reader.choice("theme", [theme.slug for theme in themes_of(game)], "")


def _address(page: str, *arguments: str, **query: str) -> str:
    return f"{url(f'puzzles:{page}', *arguments)}?{query_string(query.items())}".removesuffix("?")


@require_safe
@never_cache
def following(request: HttpRequest) -> HttpResponse:
    reader = reader_of(request)
    game = _game(request, reader)
    theme = _theme(reader, game)
    if reader.problems:
        raise Http404
    found, _readable = read_progress(
        request, lambda learner: (records.trials_of(learner, game), records.shifts())
    )
    trials, shifts = found or ([], {})
    chosen = choosing.next_puzzle(game, theme, trials, shifts, SystemRandom())
    return remember_game(request, redirect(_address("puzzle", chosen.id, theme=theme)), game)


@runner.takes_answers
def daily(request: HttpRequest) -> HttpResponse:
    """An answer goes to the puzzle's own address, which still holds after midnight."""
    reader = reader_of(request)
    today = choosing.daily_puzzle(_game(request, reader), timezone.localdate())
    return _page(request, today, reader, is_daily=True)


@runner.takes_answers
def puzzle(request: HttpRequest, name: str) -> HttpResponse:
    if name not in BANK.puzzles:
        raise Http404
    return _page(request, BANK.puzzles[name], reader_of(request), is_daily=False)


def _page(
    request: HttpRequest, one: Puzzle, reader: FieldReader, *, is_daily: bool
) -> HttpResponse:
    theme, attempt = _theme(reader, one.game), runner.read_attempt(request, question_of(one))

    if attempt.verdict:
        write = partial(records.answer, puzzle=one, right=attempt.right)
        figures = runner.save(request, attempt, write)
    else:
        figures, _readable = read_progress(request, partial(records.figures_of, puzzle=one))
    lesson = THEMES[one.theme].lesson(one.game)
    context = {
        "puzzle": one,
        "game": GAMES[one.game],
        "theme": THEMES[one.theme],
        "theme_is_chosen": bool(theme),
        "is_daily": is_daily,
        "attempt": attempt,
        "errors": reader.problems.values(),
        **(figures or records.SolverFigures())._asdict(),
        "lesson": lesson,
        "lesson_address": courses.address(one.game, lesson),
        "here": _address("puzzle", one.id, theme=theme),
        "onward": _address("next", game=one.game, theme=theme),
    }
    return runner.respond(request, "puzzle", context, app="puzzles")
