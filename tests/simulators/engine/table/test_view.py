"""A view shows what its seat may see, and does not depend on anything else."""

from random import Random

import pytest

from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import parse
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table import deal, history, shuffled, start, view_of
from simulators.engine.tiles import ordered
from tests.support.selfplay import bot, play_hand

from .scenes import play, scene, settled, throw_draws


def with_other_secrets(table, seat, rng):
    """The table with all that the seat cannot see dealt afresh or wiped."""
    others = [other for other in range(4) if other != seat]
    shown = {len(table.wall) - 5 - 2 * n for n in range(table.indicators_up)}
    hidden = [n for n in range(table.front, len(table.wall) - table.back) if n not in shown]
    pool = [table.wall[n] for n in hidden if not table.wall[n].is_bonus]
    pool += [tile for other in others for tile in table.players[other].concealed]
    rng.shuffle(pool)
    for other in others:
        old = table.players[other]
        new = old._replace(concealed=ordered(pool.pop() for _ in old.concealed))
        table = table.changed(other, new._replace(waits=(), passed=(), blocked=None))
    noise = rng.sample(table.wall, len(table.wall))
    return table._replace(
        wall=tuple(table.wall[n] if n in shown else tile for n, tile in enumerate(noise)),
        drawn=table.drawn if table.turn == seat else noise[0],
        events=tuple(
            one._replace(tile=noise[1])
            if one.kind in ("draw", "replacement") and one.seat != seat
            else one
            for one in table.events
        ),
        choices=tuple(
            own if other == seat or not own else (None,) for other, own in enumerate(table.choices)
        ),
        answers=(),
        actions=(),
    )


@pytest.mark.parametrize("rules", [TENHOU, HongKongRules()])
def test_no_view_depends_on_a_hidden_tile(rules):
    rng = Random(1)
    for _ in range(2):
        end = play_hand(deal(rules, start(rules), shuffled(rules, rng)), [bot("middle")] * 4, rng)
        for table in history(end):
            for seat in range(4):
                assert view_of(with_other_secrets(table, seat, rng), seat) == view_of(table, seat)


def test_a_view_does_not_say_who_is_deciding_or_has_answered():
    def claimed(hands):
        return play(
            scene(TENHOU, {0: "147m258p369s1234z", **hands}, "3m", indicators="9m"), "0:discard:3m"
        )

    both = claimed({1: "45m", 2: "33m"})
    assert both.waiting == (1, 2)
    assert view_of(both, 0) == view_of(claimed({1: "19m258p258s12345z", 3: "33m"}), 0)
    for seat in (0, 1, 3):
        assert view_of(play(both, "2:pon:33m"), seat) == view_of(both, seat)


def test_a_blocked_win_does_not_give_the_ura_dora_away():
    table = scene(TENHOU, {0: "23m456p789s22777z"}, "1m4m", indicators="1p", ura="6z")
    blocked = view_of(play(table, "0:riichi:1m 1:discard:4m"), 0).blocked
    assert blocked.reason == "furiten"
    assert "ura_dora" not in blocked.score.yaku


def test_the_news_are_what_happened_since_the_seat_s_last_move():
    table = settled(throw_draws(scene(TENHOU, {}, "1234z5z"), 4), "")
    news = [(one.kind, one.seat, one.tile and str(one.tile)) for one in view_of(table, 0).news]
    assert news[:2] == [("draw", 1, None), ("discard", 1, "2z")]
    assert news[-1] == ("draw", 0, "5z")
    assert len(news) == 7


def test_a_called_tile_is_seen_once():
    table = settled(scene(TENHOU, {2: "33z"}, "3z", indicators="9m"), "0:discard:3z 2:pon:33z")
    assert ordered(view_of(table, 0).seen) == parse("9m333z")
    assert view_of(table, 2).seen == parse("9m")
