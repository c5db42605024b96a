"""The list of drills, and their questions."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lessons.progress import achievements, review_queue
from lessons.progress.access import read_progress
from lessons.progress.achievements import Exercise, Tally
from lessons.progress.models import Learner
from simulators.display.games import GAMES
from simulators.inputs import house_rules
from simulators.inputs.query import Query
from simulators.inputs.reader import FieldReader
from simulators.web.addresses import query_string, url

from .. import runner
from ..drills import DRILLS, LAST_NUMBER, LEVELS, Drill, generate
from ..review_sources import DRILL


def drill_address(drill: Drill, game: str, level: int = 1, number: int | None = None) -> str:
    pairs: list[tuple[str, object]] = [("game", game)] if len(drill.games) > 1 else []
    pairs += [("level", level), ("n", "" if number is None else number)]
    return f"{url('learn:drill', drill.slug)}?{query_string(pairs)}"


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    def read(learner: Learner) -> tuple[dict[str, Tally], int]:
        return achievements.tallies(learner), review_queue.due(learner).count()

    found, readable = read_progress(request, read)
    tallies, due = found or ({}, 0)
    groups = {
        games: [one for one in DRILLS.values() if one.games == games]
        for games in (tuple(GAMES), *((slug,) for slug in GAMES))
    }
    context = {"groups": groups, "tallies": tallies, "due": due, "readable": readable}
    return render(request, "learn/drills.jinja", context)


def _exercise(request: HttpRequest, drill: Drill, reader: FieldReader) -> Exercise:
    """Without a number in the address, the one after the learner's last."""
    game = reader.choice("game", drill.games, drill.games[0])
    level = reader.number("level", min(LEVELS), max(LEVELS), 1)
    number = reader.number("n", 0, LAST_NUMBER) if reader.query.last("n") else None
    if number is None or "n" in reader.problems:
        latest, _readable = read_progress(
            request, lambda learner: achievements.latest_number(learner, drill.slug, game, level)
        )
        number = (latest or 0) % LAST_NUMBER + 1
    return Exercise(drill.slug, game, level, number)


@runner.takes_answers
def drill(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in DRILLS:
        raise Http404
    found, reader = DRILLS[slug], FieldReader(Query(dict(request.GET.lists())))
    exercise = _exercise(request, found, reader)
    # The answer brings its rules along, in case another tab has changed them since.
    sent = request.POST.get("rules", "")
    rules = house_rules.decode(sent) if sent else house_rules.house_rules(request)
    encoded = house_rules.encode(rules)
    attempt = runner.read_attempt(request, generate(exercise, rules.of(exercise.game)))

    def write(learner: Learner) -> None:
        with transaction.atomic():
            if (
                achievements.answer_drill(learner, exercise, right=attempt.right)
                and not attempt.right
            ):
                payload = {**exercise._asdict(), "rules": encoded}
                review_queue.add(learner, DRILL, "/".join(map(str, exercise)), payload)

    runner.save(request, attempt, write)
    tallies, _readable = read_progress(request, lambda one: achievements.tallies(one, slug))
    _slug, game, level, number = exercise
    context = {
        "drill": found,
        "exercise": exercise,
        "attempt": attempt,
        "errors": reader.problems.values(),
        "rules": encoded,
        "tally": tallies and tallies.get(slug),
        "levels": [(name, drill_address(found, game, n), n == level) for n, name in LEVELS.items()],
        "other_games": {GAMES[other]: drill_address(found, other, level) for other in found.games},
        "here": drill_address(found, game, level, number),
        "onward": drill_address(found, game, level, number % LAST_NUMBER + 1),
    }
    return runner.respond(request, "drill", context)
