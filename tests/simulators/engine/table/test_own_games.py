"""Whole games of the project's own making replay, also in a clone without the recorded ones.

The stored results came from this engine: they pin what it does today and do not show that it is
right. The sums, the order of the deal and the referee come from the rules.
"""

from collections import Counter

import pytest

from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.variant import variant_of

from . import referee
from .own_games import GAMES

pytestmark = pytest.mark.replay
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


@every_game
def test_a_game_ends_as_stored(game):
    ends = [tables[-1].result for tables in game.played]
    for number, (stored, result) in enumerate(zip(game.hands, ends, strict=True), 1):
        assert result.kind == stored["ending"], number
        assert [one.seat for one in result.winners] == stored["winners"], number
        assert list(result.settlement.after.scores) == stored["scores"], number
        assert result.settlement.game_over == (number == len(ends))


@every_game
def test_no_tile_appears_or_vanishes(game):
    for tables in game.played:
        for table in tables:
            tiles = list(table.wall[table.front : len(table.wall) - table.back])
            for player in table.players:
                tiles += [*player.concealed, *player.bonus]
                tiles += [tile for meld in player.melds for tile in meld.tiles]
                tiles += [one.tile for one in player.pond if not one.called]
            assert sorted(tiles) == sorted(table.wall)


def dealer_stays(rules, dealer, result):
    if result.winners:
        return any(one.seat == dealer for one in result.winners)
    if variant_of(rules).slug == HONG_KONG:
        return rules.dealer_stays_on_draw
    return dealer in result.tenpai or result.kind not in ("exhaustive_draw", "nagashi_mangan")


@every_game
def test_points_are_kept_and_each_standing_follows_from_the_last(game):
    for *_, table in game.played:
        before, after, result = table.standing, table.result.settlement.after, table.result
        assert sum(after.scores) + 1000 * after.sticks == sum(before.scores) + 1000 * before.sticks
        if result.settlement.game_over:
            break
        stays = dealer_stays(game.rules, before.dealer, result)
        deal_number = 4 * before.round_wind + before.dealer + (not stays)
        assert (after.round_wind, after.dealer) == divmod(deal_number, 4)
        if variant_of(game.rules).slug == RIICHI:
            declared = sum(event.kind == "riichi" for event in table.events)
            assert after.sticks == (0 if result.winners else before.sticks + declared)
            assert after.honba == (before.honba + 1 if stays or not result.winners else 0)


@pytest.mark.parametrize(
    ("name", "reasons", "more_events"),
    [(HONG_KONG, referee.HONG_KONG, {"bonus"}), (RIICHI, referee.RIICHI, {"riichi", "dora"})],
    ids=[HONG_KONG, RIICHI],
)
def test_every_kind_of_forbidden_move_comes_up_and_is_refused(name, reasons, more_events):
    met, events = Counter(), set()
    for game in (game for game in GAMES if variant_of(game.rules).slug == name):
        # Step by step, so that the referee names a fault before the stored actions stop fitting.
        for table in game.tables():
            if not table.actions:
                watcher = referee.Referee(game.rules, table.standing, table.wall)
            watcher.check(table)
            if table.result:
                met += watcher.met
                events |= {event.kind for event in table.events}
    assert reasons <= set(met)
    assert {"chi", "pon", "kan", "added_kan", "closed_kan"} | more_events <= events
    assert {"ron", "tsumo", "exhaustive_draw"} <= events
