"""Whole games among several people, through their pages, and the rematch."""

import re

import pytest

from tests.support.pages import text_of
from tests.support.remote import HTMX

from .playing import gather
from .reading import as_shown, is_over, moment_in, moves_in, poll_in
from .short_game import (
    FINAL_RESULTS,
    GAMES,
    NAMES,
    STARTING_SCORES,
    final_results,
    play_short_game,
    results_address,
    scores_in,
)

pytestmark = [pytest.mark.django_db, pytest.mark.friends]


def results_of(friend):
    return final_results(friend.client.get(results_address(friend.page())))


def check_rematch(friends, game):
    """It waits for everybody, and then all are back at the first hand."""
    results = results_of(friends[0])
    for friend in friends:
        page = friend.page()
        assert results_of(friend) == results
        assert "Rematch" in text_of(page)
        assert friend.send(next=1).status_code == 200
    pages = [friend.page() for friend in friends]
    for page in pages:
        assert not is_over(page)
        assert re.search(r"East 1 \d+ Tiles left", text_of(page))
        assert scores_in(page) == STARTING_SCORES[game]
    friends[0].move(moves_in(pages[0])[-1])


@pytest.mark.parametrize("game", GAMES)
def test_four_friends_reach_the_same_final_results_and_play_again(game):
    friends = play_short_game(game)
    assert [results_of(one) for one in friends] == [FINAL_RESULTS[game]] * 4
    check_rematch(friends, game)


def take_turn(friend, page):
    """Poll as the page would and press what it offers. Returns the page as it then stands."""
    news = friend.client.get(poll_in(page), headers=HTMX)
    page = page if news.status_code == 204 else news
    if moves := moves_in(page):
        command = {"move": "win" if "win" in moves else moves[-1]}
    elif 'id="next"' in page.text and 'id="final"' not in page.text:
        command = {"next": 1}
    else:
        return page
    page = friend.client.post(friend.address, {"at": moment_in(page), **command}, headers=HTMX)
    assert page.status_code == 200
    return page


@pytest.mark.slow
@pytest.mark.parametrize(("game", "people", "total"), [("hong-kong", 2, 0), ("riichi", 3, 100_000)])
def test_friends_and_bots_play_shuffled_walls_to_the_end_and_play_again(game, people, total):
    friends = gather(*NAMES[:people], level="middle", **GAMES[game])
    friends[0].send(start=1)
    pages = [friend.page() for friend in friends]
    for _ in range(2000):
        pages = [take_turn(*seat) for seat in zip(friends, pages, strict=True)]
        if all('id="final"' in page.text for page in pages):
            break
    else:
        pytest.fail("The game did not end")
    results, scores = results_of(friends[0]), scores_in(pages[0])
    assert [results_of(friend) for friend in friends] == [results] * people
    assert [scores_in(page) for page in pages] == [scores] * people
    assert len(results) == 4
    assert scores != STARTING_SCORES[game]
    points = [int(score.replace(",", "").replace("−", "-")) for score in scores]
    sticks = re.findall(r"\[Riichi sticks\] (\d+)", text_of(as_shown(pages[0])))
    assert sum(points) + 1000 * sum(map(int, sticks)) == total
    check_rematch(friends, game)
