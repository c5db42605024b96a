"""A finished game is replayed and reviewed from its record. These tests have no database."""

import json
from random import Random

import pytest
from django.http import Http404
from django.test import RequestFactory

from lessons.replay import stored
from lessons.replay.game_record import GameRecord
from lessons.replay.pages import ReviewLinks, review_page
from lessons.replay.review import HandReview
from simulators.engine import bots
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.table import deal, shuffled, start
from simulators.engine.tiles import SEATS
from tests.support.pages import text_of


@pytest.fixture(
    scope="module", params=[HongKongRules(rounds=1, minimum=0), RiichiRules(length="east")]
)
def played(request):
    """The tables of a whole game, and its record after a trip through JSON."""
    rules, chance, tables = request.param, Random(3), []
    while not (tables and tables[-1].result.settlement.game_over):
        standing = tables[-1].result.settlement.after if tables else start(rules)
        table = deal(rules, standing, shuffled(rules, chance))
        tables.append(bots.play_on(table, dict.fromkeys(SEATS, "gentle"), chance))
    hands = tuple(stored.hand_json(table, []) for table in tables)
    record = GameRecord(rules, ("Ada", None, "<Ben>", None), hands)
    return tables, GameRecord.from_json(json.loads(json.dumps(record.as_json())))


def page(record, number, query=""):
    links = ReviewLinks(hand=lambda other: f"/games/1/{other}/")
    return review_page(RequestFactory().get(f"/games/1/{number}/{query}"), record, number, 2, links)


def test_every_hand_replays_to_where_it_ended(played):
    tables, record = played
    assert [record.table(number) for number in range(1, len(tables) + 1)] == tables


def test_any_seat_steps_through_its_own_moves(played):
    tables, record = played
    for seat in SEATS:
        review = HandReview(record, 1, seat)
        own = [action for action in tables[0].actions if action.seat == seat]
        assert [review.at(step).action for step in review.own_steps[:3]] == own[:3]
        assert review.at(review.steps).view.result == tables[0].result


def test_the_page_needs_no_table_or_secret(played):
    _tables, record = played
    response = page(record, 2, "?step=3")
    assert "The decisions that cost most" in text_of(response)
    assert "&lt;Ben&gt;" in response.text
    assert 'href="/games/1/1/"' in response.text
    assert "/play/seat/" not in response.text


def test_a_hand_that_was_not_played_is_not_found(played):
    tables, record = played
    for number in (0, len(tables) + 1):
        with pytest.raises(Http404):
            page(record, number)
