import re
from datetime import timedelta
from random import Random
from statistics import fmean

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from lessons.progress import transfer
from lessons.progress.models import Learner, ReviewItem
from lessons.puzzles import records
from lessons.puzzles.choosing import next_puzzle
from lessons.puzzles.models import PuzzleAttempt, RatingShift, SolvingDay
from lessons.puzzles.ratings import Strength, Trial, strength_after
from tests.lessons.learn.answers import outcome
from tests.support.pages import text_of

from .solving import solve, some, value_of

pytestmark = [pytest.mark.storage, pytest.mark.django_db]


def rating(client, game="riichi"):
    page = client.get("/en/puzzles/").text
    return int(re.search(rf'id="rating-{game}">Your rating: ([\d,]+)', page)[1].replace(",", ""))


def test_the_migrations_match_the_models():
    call_command("makemigrations", "puzzles", check=True, dry_run=True, verbosity=0)


@pytest.mark.parametrize(
    ("theme", "right", "expected"),
    [("waits", True, 1280), ("waits", False, 1120), ("calls", True, 1240), ("calls", False, 1080)],
)
def test_an_even_match_moves_a_rating_by_its_chance_with_guessing_allowed_for(
    theme, right, expected
):
    assert Strength().after(Trial(some(theme=theme)[0], 1200, right)).rating == expected


def test_both_ratings_move_on_the_first_attempt_and_on_no_other(client):
    puzzle = some()[0]
    solve(client, puzzle, right=False)
    own, shift = rating(client), RatingShift.objects.get()
    assert own < 1200 == rating(client, "hong-kong")
    assert shift.points > 0
    solve(client, puzzle)
    solve(client, puzzle, right=False)
    assert rating(client) == own
    assert RatingShift.objects.values_list("points", "attempts").get() == (shift.points, 1)
    assert "Tried before" in text_of(client.get(f"/en/puzzles/{puzzle.id}/"))


def test_a_solved_puzzle_raises_the_learner_and_the_theme_and_lowers_the_puzzle(client):
    assert re.search(r"Your rating: 1,\d+ \+\d+", text_of(solve(client, some()[0])))
    assert RatingShift.objects.get().points < 0
    page = text_of(client.get("/en/puzzles/"))
    assert f"Take it or pass {rating(client):,} Right: 1 of 1" in page
    assert "Your rating" in text_of(client.get("/en/progress/"))


def test_asking_for_the_solution_is_a_miss(client):
    address = f"/en/puzzles/{some()[0].id}/"
    client.get(address)
    client.post(address, {"solution": "1"})
    assert PuzzleAttempt.objects.get().right is False
    assert not SolvingDay.objects.exists()


def test_a_miss_comes_back_in_the_review_and_is_not_rated_there(client):
    puzzle = some("hong-kong", "plan")[0]
    solve(client, puzzle, right=False)
    page, before = client.get("/en/review/"), rating(client, "hong-kong")
    assert "Hong Kong mahjong" in text_of(page)
    address = re.search(r'hx-post="([^"]+)"', page.text)[1].replace("&amp;", "&")
    assert outcome(client.post(address, {"answer": value_of(puzzle)})) == "good"
    assert (ReviewItem.objects.get().streak, rating(client, "hong-kong")) == (1, before)


@pytest.mark.parametrize("skill", [1000, 1300, 1600])
def test_the_puzzles_come_to_fit_a_learner_and_none_comes_twice(skill):
    chance, trials = Random(skill), []
    for _ in range(150):
        puzzle = next_puzzle("riichi", "", trials, {}, chance)
        knows = chance.random() < 1 / (1 + 10 ** ((puzzle.rating - skill) / 400))
        guesses = bool(puzzle.moves) and chance.randrange(len(puzzle.moves)) == 0
        trials.append(Trial(puzzle, puzzle.rating, knows or guesses))
    assert len({one.puzzle.id for one in trials}) == 150
    assert abs(strength_after(trials).rating - skill) < 150
    assert abs(fmean(one.rating for one in trials[75:]) - skill) < 150


def test_the_choice_goes_by_a_puzzles_present_rating():
    puzzles = some(theme="waits")
    shifts = {one.id: 2000 for one in puzzles[12:]}
    picks = {next_puzzle("riichi", "waits", [], shifts, Random(n)).id for n in range(30)}
    assert picks <= {one.id for one in puzzles[:12]}


@pytest.mark.parametrize(
    ("days_ago", "expected"),
    [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4, 5), 3), ((2, 3), 0)],
)
def test_a_streak_counts_days_in_a_row_and_waits_for_today(days_ago, expected):
    learner = Learner.objects.create()
    for days in days_ago:
        SolvingDay.objects.create(learner=learner, day=timezone.localdate() - timedelta(days=days))
    assert records.streak_of(learner) == (expected, 0 in days_ago)


def test_a_merge_keeps_every_first_attempt_and_joins_the_streaks(client):
    shared, only_phone, only_laptop = some()[:3]
    laptop = Client()
    solve(laptop, shared, right=False)
    solve(laptop, only_laptop)
    SolvingDay.objects.update(day=timezone.localdate() - timedelta(days=1))
    solve(client, shared)
    solve(client, only_phone)
    source, target = Learner.objects.order_by("pk")
    transfer.merge(source, target)
    results = dict(PuzzleAttempt.objects.values_list("puzzle", "right"))
    assert results == {shared.id: False, only_phone.id: True, only_laptop.id: True}
    assert "Streak: 2 days" in text_of(laptop.get("/en/"))
    assert rating(client) == rating(laptop)
    assert ReviewItem.objects.get().key == shared.id


def test_deleting_a_learner_leaves_only_the_puzzles_own_ratings(client):
    solve(client, some()[0])
    solve(client, some()[1], right=False)
    client.post("/en/progress/delete/")
    assert not [one for one in (PuzzleAttempt, SolvingDay, ReviewItem) if one.objects.exists()]
    assert rating(client) == 1200
