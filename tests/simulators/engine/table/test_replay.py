"""Recorded games go through the table action by action, while the referee tries forbidden ones."""

from collections import Counter

import pytest

from simulators.engine.riichi.results import final_results
from simulators.engine.table import legal, start
from tests.support.cases import read_cases

from .recorded_games import dealt, hands_of, rules_of, standing_of, steps
from .referee import Referee

pytestmark = pytest.mark.replay
SAMPLE = 5
PARTS = 4
REFEREED = 40


@pytest.fixture(scope="module")
def games():
    return read_cases("riichi/games.jsonl.gz")


def check_wins(result, wins):
    assert [one.seat for one in result.winners] == [win["actor"] for win in wins]
    for ours, theirs in zip(result.winners, wins, strict=True):
        worth = ours.score.worth
        assert str(ours.win.tile) == theirs["pai"]
        assert ours.win.self_draw == (theirs["actor"] == theirs["target"])
        assert ours.score.yaku == theirs["yaku"]
        assert ours.score.points == theirs["points"]
        assert ours.score.price.limit == theirs["limit"]
        assert ours.liable == theirs.get("liable")
        assert worth.yakuman == theirs["yakuman"]
        assert worth.yakuman or (worth.han, worth.fu) == (theirs["han"], theirs["fu"])


def check_hand(rules, events):
    for table, action in steps(rules, events):
        assert action is None or action in legal(table, action.seat)
    result = table.result
    drawn = [(e.seat, str(e.tile)) for e in table.events if e.kind in ("draw", "replacement")]
    assert drawn == [(e["actor"], e["pai"]) for e in events if e["type"] == "tsumo"]
    assert [str(tile) for tile in table.indicators] == [
        event["dora_marker"] for event in events if "dora_marker" in event
    ]
    endings = [event for event in events if event["type"] in ("hora", "ryukyoku")]
    if endings[0]["type"] == "hora":
        check_wins(result, endings)
    else:
        assert result.kind == endings[0]["reason"]
        assert list(result.tenpai) == endings[0].get("tenpai", [])
    paid = tuple(sum(ending["deltas"][seat] for ending in endings) for seat in range(4))
    assert result.settlement.deltas == paid
    return result.settlement


def check_game(game):
    rules = rules_of(game)
    standing, over = start(rules), False
    for number, events in enumerate(hands_of(game), 1):
        try:
            assert not over
            assert standing == standing_of(events[0])
            settlement = check_hand(rules, events)
        except Exception as error:
            error.add_note(f"in hand {game['id']}-{number}")
            raise
        standing, over = settlement.after, settlement.game_over
    assert over, game["id"]
    results, end = final_results(standing, rules), game["events"][-1]
    assert [one.score for one in results] == end["scores"], game["id"]
    assert [float(one.total) for one in results] == end["results"], game["id"]


def refereed(game):
    """How often each kind of forbidden move was tried and refused."""
    rules, met = rules_of(game), Counter()
    for number, events in enumerate(hands_of(game), 1):
        referee = Referee(rules, standing_of(events[0]), dealt(rules, events).wall)
        try:
            for table, _ in steps(rules, events):
                referee.check(table)
        except Exception as error:
            error.add_note(f"in hand {game['id']}-{number}")
            raise
        met += referee.met
    return met


def test_a_sample_of_recorded_games_replays(games):
    for game in games[:: max(1, len(games) // SAMPLE)]:
        check_game(game)


@pytest.mark.slow
@pytest.mark.parametrize("part", range(PARTS))
def test_every_recorded_game_replays(games, part):
    for game in games[part::PARTS]:
        check_game(game)


@pytest.mark.parametrize("count", [1, pytest.param(REFEREED, marks=pytest.mark.slow)])
def test_forbidden_moves_are_refused_in_recorded_games(games, count):
    """People seldom get into furiten, so only the project's own games must have every kind."""
    met = sum(map(refereed, games[:count]), Counter())
    assert {"chi_not_from_left", "out_of_turn", "riichi_not_ready"} <= set(met)
