"""The guided hands do what their words say, and survive a learner with other ideas."""

import pytest
from django.utils import translation

from lessons.learn.courses import guided_key
from lessons.play import guide
from lessons.play.guided_hands import SCRIPTS
from lessons.progress import achievements
from lessons.progress.models import Learner
from tests.support.pages import LANGUAGES

from .playing import finish_hand, make_move, room_at, send
from .reading import is_over, suggested_in

pytestmark = pytest.mark.django_db
PATTERNS = {
    "hong-kong": {"mixed_one_suit", "dragon_pung", "own_flower"},
    "riichi": {"riichi", "tanyao", "pinfu", "dora"},
}


def begin(client, game):
    assert client.get(f"/en/play/guided/{game}/").status_code == 200
    return client.post(f"/en/play/guided/{game}/")["Location"]


def finished():
    return set(achievements.finished_steps(Learner.objects.get()))


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_guides_words_have_all_their_tiles(code):
    with translation.override(code):
        for step in (step for script in SCRIPTS.values() for step in script.steps):
            assert guide.words_of(step).count('class="tiles"') >= len(step.tiles)


@pytest.mark.parametrize("game", SCRIPTS)
def test_following_the_guide_wins_and_finishes_the_lesson(client, game):
    address = begin(client, game)
    page = client.get(address)
    for step in SCRIPTS[game].steps:
        assert 'id="guide"' in page.text
        assert suggested_in(page) == step.move
        assert not finished()
        page = make_move(client, address, step.move)
    (victory,) = room_at(address).table.result.winners
    assert (victory.seat, {line.key for line in victory.score.lines}) == (0, PATTERNS[game])
    assert finished() == {guided_key(game)}


@pytest.mark.parametrize("game", SCRIPTS)
def test_a_learner_who_leaves_the_script_gets_the_coach_and_can_return(client, game):
    address = begin(client, game)
    make_move(client, address)
    on_script = room_at(address).table
    make_move(client, address, "chi:56s" if game == "hong-kong" else "discard:2m")
    page = make_move(client, address)
    assert 'id="guide"' not in page.text
    assert 'id="outlook"' in page.text
    assert 'id="guide"' in send(client, address, rejoin=1).text
    assert room_at(address).table == on_script


@pytest.mark.parametrize("game", SCRIPTS)
def test_a_hand_played_to_its_end_in_another_way_counts_too(client, game):
    address = begin(client, game)
    assert is_over(finish_hand(client, address))
    assert finished() == {guided_key(game)}
    assert send(client, address, next=1).status_code == 400


def test_only_the_two_games_have_a_guided_hand(client):
    assert client.get("/en/play/guided/chess/").status_code == 404


def test_a_half_played_hand_is_offered_again_until_it_is_over(client):
    address = begin(client, "riichi")
    make_move(client, address)
    pages = ("/en/play/guided/riichi/", "/en/play/", "/en/play/guided/hong-kong/")
    assert [address in client.get(page).text for page in pages] == [True, True, False]
    finish_hand(client, address)
    assert not any(address in client.get(page).text for page in pages)
