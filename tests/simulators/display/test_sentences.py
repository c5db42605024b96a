import pytest
from django.utils import translation

from simulators.display.games import GAMES
from simulators.display.sentences import isolated, listed
from simulators.display.words.options import value_name
from tests.support.pages import text_of


@pytest.mark.parametrize(
    ("names", "either", "joined"),
    [
        (["Ana", "Inés"], False, "Ana e Inés"),
        (["Ana", "Luis", "Hilda"], False, "Ana, Luis e Hilda"),
        (["Ana", "Íñigo"], False, "Ana e Íñigo"),
        (["agua", "hielo"], False, "agua y hielo"),
        (["Inés", "Ana"], False, "Inés y Ana"),
        (["Sur", "Oeste"], True, "Sur u Oeste"),
        (["Oeste", "Sur"], True, "Oeste o Sur"),
        (["Inés"], False, "Inés"),
    ],
)
def test_a_spanish_list_changes_its_conjunction_before_the_same_sound(names, either, joined):
    with translation.override("es"):
        assert text_of(str(listed(map(isolated, names), either=either))) == joined


def test_each_game_has_its_own_word_for_a_hand_that_waits():
    labels = {slug: [game.distance(0), game.distance(2)] for slug, game in GAMES.items()}
    assert labels == {
        "hong-kong": ["Ready", "2 tiles from ready"],
        "riichi": ["Tenpai", "2 tiles from tenpai"],
    }


def test_uma_is_written_out_for_all_four_places():
    assert text_of(value_name("uma", "20-10")) == "+20 +10 −10 −20"
