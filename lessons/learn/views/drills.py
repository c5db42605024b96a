"""The list of drills, and their questions."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lessons.progress import achievements, review_queue, sprints
from lessons.progress.access import read_progress
from lessons.progress.achievements import Exercise, Tally
from lessons.progress.models import Learner
from simulators.display.games import GAMES
from simulators.inputs import house_rules
from simulators.inputs.learnt_game import learnt_game
from simulators.inputs.reader import FieldReader, reader_of
from simulators.web.addresses import query_string, url

from .. import runner
from ..drills import DRILLS, LAST_NUMBER, LEVELS, Drill, generate
from ..recording import record_exercise
from ..setting import setting_of


def drill_address(drill: Drill, game: str, level: int = 1, page: str = "learn:drill") -> str:
    pairs: list[tuple[str, object]] = [("game", game)] if len(drill.games) > 1 else []
    return f"{url(page, drill.slug)}?{query_string([*pairs, ('level', level)])}"


def question_address(exercise: Exercise) -> str:
    start = drill_address(DRILLS[exercise.drill], exercise.game, exercise.level)
    edition = f"&edition={exercise.edition}" if exercise.edition > 1 else ""
    return f"{start}&n={exercise.number}{edition}"


def switches(drill: Drill, game: str, level: int, *, is_sprint: bool = False) -> dict[str, Any]:
    """The links to the other levels, to the other game, and to the sprint and back."""
    page = "learn:sprint" if is_sprint else "learn:drill"
    return {
        "levels": [
            (name, drill_address(drill, game, n, page), n == level) for n, name in LEVELS.items()
        ],
        "other_games": [
            (GAMES[one].name, drill_address(drill, one, level, page), one == game)
            for one in drill.games
        ],
        "untimed": drill_address(drill, game, level),
        "timed": drill_address(drill, game, level, "learn:sprint"),
    }


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    def read(learner: Learner) -> tuple[dict[str, Tally], dict[str, int], int]:
        return (
            achievements.tallies(learner),
            sprints.bests(learner),
            review_queue.count_due(learner),
        )

    found, readable = read_progress(request, read)
    tallies, bests, due = found or ({}, {}, 0)
    groups = {
        games: [one for one in DRILLS.values() if one.games == games]
        for games in (tuple(GAMES), *((slug,) for slug in GAMES))
    }
    context = {"tallies": tallies, "bests": bests, "due": due, "readable": readable}
    return render(request, "learn/drills.jinja", {"groups": groups, **context})


def read_game_and_level(request: HttpRequest, drill: Drill, reader: FieldReader) -> tuple[str, int]:
    """A numbered question is the same for everybody. Any other opens in the game being learnt."""
    learnt = None if reader.query.last("n") else learnt_game(request)
    game = reader.choice("game", drill.games, learnt if learnt in drill.games else drill.games[0])
    return game, reader.number("level", min(LEVELS), max(LEVELS), 1)


def _exercise(request: HttpRequest, drill: Drill, reader: FieldReader) -> Exercise:
    """Without a number in the address, the one after the learner's last, in the latest edition."""
    game, level = read_game_and_level(request, drill, reader)
    number = reader.number("n", 0, LAST_NUMBER) if reader.query.last("n") else None
    if number is not None and "n" not in reader.problems:
        edition = reader.number("edition", 1, drill.edition, 1)
        return Exercise(drill.slug, game, level, number, edition)
    latest, _readable = read_progress(
        request, lambda learner: achievements.latest_number(learner, drill.slug, game, level)
    )
    return Exercise(drill.slug, game, level, (latest or 0) % LAST_NUMBER + 1, drill.edition)


@runner.takes_answers
def drill(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in DRILLS:
        raise Http404
    found, reader = DRILLS[slug], reader_of(request)
    exercise = _exercise(request, found, reader)
    # The answer brings its rules along, in case another tab has changed them since.
    sent = request.POST.get("rules", "")
    house = house_rules.decode(sent) if sent else house_rules.house_rules(request)
    encoded, rules = house_rules.encode(house), house.of(exercise.game)
    attempt = runner.read_attempt(request, generate(exercise, rules))
    runner.save(
        request, attempt, lambda one: record_exercise(one, exercise, encoded, right=attempt.right)
    )
    tallies, _readable = read_progress(request, lambda one: achievements.tallies(one, slug))
    following = exercise._replace(number=exercise.number % LAST_NUMBER + 1, edition=found.edition)
    context = {
        "drill": found,
        "exercise": exercise,
        "attempt": attempt,
        "errors": reader.problems.values(),
        "rules": encoded,
        "setting": setting_of(rules, found.options),
        "tally": tallies and tallies.get(slug),
        "here": question_address(exercise),
        "address": question_address(exercise),
        "onward": question_address(following),
        **switches(found, exercise.game, exercise.level),
    }
    return runner.respond(request, "drill", context)
