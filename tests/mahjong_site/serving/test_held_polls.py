"""A poll that asks to wait gets the next move without asking again."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from lessons.play.models import LiveTable
from lessons.play.presence import HELD_SECONDS
from tests.lessons.play.playing import contested_table, let_time_pass
from tests.lessons.play.reading import moves_in, poll_in
from tests.lessons.play.wire import table_of_four
from tests.support.server import two_servers

pytestmark = [pytest.mark.friends, pytest.mark.storage]


@pytest.mark.slow
def test_a_move_on_one_worker_answers_the_polls_that_wait_on_another(tmp_path):
    with two_servers(tmp_path) as (first, second), ThreadPoolExecutor(3) as pool:
        pages = {player: player.page() for player in table_of_four(first)}
        dealer = next(player for player, page in pages.items() if moves_in(page))
        page = pages.pop(dealer)
        twins = {player.twin(second): f"{poll_in(page)}&wait=1" for player, page in pages.items()}
        for twin in twins:
            twin.page()  # a worker's first page is slow
        polls = [pool.submit(twin.ask, address, fragment=True) for twin, address in twins.items()]
        assert not wait(polls, timeout=0.3).done
        assert dealer.press(page, move=moves_in(page)[-1]).status == 200
        assert [poll.result().status for poll in polls] == [200] * 3


@pytest.mark.django_db
def test_a_poll_waits_no_longer_than_the_clock_runs():
    _east, south, *_ = contested_table()
    address = f"{poll_in(south.page())}&wait=1&timed=1"
    assert south.client.get(address).seconds == HELD_SECONDS
    LiveTable.objects.update(clock=15)
    let_time_pass(12)
    response = south.client.get(address)
    assert response.status_code == 200 or response.seconds <= 3


@pytest.mark.django_db
def test_only_a_seat_without_a_move_lets_its_poll_wait():
    east, south, west, north = contested_table()
    assert 'data-pace="seldom"' in east.page().text
    east.move("discard:3m")
    assert ['data-pace="wait"' in one.page().text for one in (east, south, west, north)] == [
        *(True, False, False, True)
    ]
    assert 'data-pace="often"' in south.page().text
