"""A whole game and its rematch. Browsers are slow, so two join only for the last hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import play, press
from tests.lessons.play import rigging
from tests.lessons.play.short_game import (
    FINAL_RESULTS,
    GAMES,
    HANDS,
    NAMES,
    STARTING_SCORES,
    final_results,
    scores_in,
    wall,
)
from tests.lessons.play.wire import act, table_of_four

pytestmark = [pytest.mark.friends, pytest.mark.slow]


@pytest.mark.parametrize("game", GAMES)
def test_every_seat_sees_the_final_results_and_then_the_rematch(visit, site, game):
    players = table_of_four(site, NAMES, **GAMES[game])
    *earlier, last = HANDS
    for dealer, winner in earlier:
        rigging.fix_wall(site, players[0].address, **wall(game, dealer, winner))
        act(players[dealer], move="discard:9m")
        act(players[winner], move="win")
        for player in players:
            act(player, next=1)
    rigging.fix_wall(site, players[0].address, **wall(game, *last))
    dealer, winner = pages = [visit(players[seat].address) for seat in last]
    others = [one for seat, one in enumerate(players) if seat not in last]

    play(dealer, "discard:9m")
    play(winner, "win")
    for page in pages:
        expect(page.locator("#final")).to_be_visible()
        expect(page.locator("#next")).to_have_text("Rematch")
    seen = [one.page() for one in others] + [page.content() for page in pages]
    assert [final_results(page) for page in seen] == [FINAL_RESULTS[game]] * 4

    for player in others:
        act(player, next=1)
    for page in pages:
        press(page, page.locator("#next"))
    for page in pages:
        expect(page.locator("#final")).to_have_count(0)
        expect(page.locator(".hub b")).to_have_text("East 1")
        assert scores_in(page.content()) == STARTING_SCORES[game]
