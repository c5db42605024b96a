"""A whole game among four browsers, its results and its rematch."""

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
from tests.lessons.play.wire import table_of_four
from tests.support.chromium import follow

pytestmark = [pytest.mark.friends, pytest.mark.slow]


@pytest.mark.parametrize(("game", "speed"), [("hong-kong", "instant"), ("riichi", "fast")])
def test_four_friends_play_a_game_see_its_results_and_play_again(visit, site, game, speed):
    players = table_of_four(site, NAMES, **GAMES[game])
    for player in players:
        player.close()
    pages = [visit(player.address, speed=speed) for player in players]
    for dealer, winner in HANDS:
        for page in pages if dealer else ():
            press(page, page.locator("#next"))
        rigging.fix_wall(site, players[0].address, **wall(game, dealer, winner))
        pages[dealer].reload()  # the others' polls bring the fixed wall with the discard
        play(pages[dealer], "discard:9m")
        play(pages[winner], "win")
        for seat, page in enumerate(pages):
            verdict = "You win the hand!" if seat == winner else f"{NAMES[winner]} wins the hand"
            expect(page.locator(".verdict")).to_have_text(verdict)

    for page in pages:
        follow(page, page.locator("#final"))
        assert final_results(page.content()) == FINAL_RESULTS[game]
        follow(page, page.locator("#next"))
    for page in pages:
        expect(page.locator("#outcome")).to_have_count(0)
        expect(page.locator(".hub b")).to_have_text("East 1")
        assert scores_in(page.content()) == STARTING_SCORES[game]
    follow(pages[0], pages[0].locator("#results-1"))
    assert final_results(pages[0].content()) == FINAL_RESULTS[game]
