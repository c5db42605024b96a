"""What the home page offers a learner who has been here before."""

from typing import Any, NamedTuple

from django.http import HttpRequest

from lessons.classes.own_classes import OwnClasses, own_classes
from lessons.learn import courses
from lessons.progress import achievements, review_queue
from lessons.progress.access import read_progress
from lessons.progress.models import Learner
from lessons.puzzles.records import Streak, streak_of
from simulators.display.games import GAMES
from simulators.display.games.game import Game
from simulators.inputs.learnt_game import learnt_game


class OwnStart(NamedTuple):
    game: Game[Any]
    course: courses.CourseProgress
    due: int
    streak: Streak
    classes: OwnClasses


def own_start(request: HttpRequest) -> OwnStart | None:
    """None for a visitor of whom nothing is stored, or while that cannot be read."""

    def read(learner: Learner) -> OwnStart:
        finished = achievements.finished_steps(learner)
        game = learnt_game(request) or courses.game_last_learnt(finished) or next(iter(GAMES))
        course = courses.progress_in(game, finished).active
        due = review_queue.count_due(learner)
        return OwnStart(GAMES[game], course, due, streak_of(learner), own_classes(learner))

    return read_progress(request, read)[0]
