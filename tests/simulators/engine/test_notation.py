import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulators.engine.hands import Hand, parse_melds
from simulators.engine.notation import canonical, parse, write
from simulators.engine.refusals import Impossible, Refusal, Unreadable
from simulators.engine.tiles import FACES, RED_FIVES, Tile, full_set


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("1 2 3 m", "123m"),
        ("m 123 p 456", "123m456p"),
        ("m123 456p", "123m456p"),
        ("1-2-3s،77h", "123s77z"),
        ("۱۲۳p", "123p"),
        ("EEE SS W N PFC", "1112234567z"),
        ("123sSS", "123s22z"),
        ("发發発白", "5666z"),
        ("4r56s", "406s"),
        ("45r6s", "406s"),
        ("🀅🀆🀢🀩", "56z1f4g"),
        ("https://example.org/en/simulators/fan-counter/?hand=123m&minimum=3", "123m"),
    ],
)
def test_tiles_are_read_as_people_type_them(typed, means):
    assert canonical(parse(typed)) == means


@pytest.mark.parametrize(
    ("typed", "code", "text"),
    [
        ("12", "digits_without_suit", "12"),
        ("12東", "digits_without_suit", "12"),
        ("12q", "no_such_suit", "q"),
        ("0z", "no_such_tile", "0z"),
        ("5f", "no_such_tile", "5f"),
        ("1m m", "suit_without_digits", "m"),
        ("1m?", "unknown_character", "?"),
    ],
)
def test_unreadable_text_names_its_cause(typed, code, text):
    with pytest.raises(Unreadable) as error:
        parse(typed)
    assert (error.value.code, error.value.facts) == (code, {"text": text})


def test_a_language_may_add_wind_initials_but_not_change_the_standard_ones():
    assert write(parse("OOO E", {"o": "3z", "e": "2z"})) == "3331z"


@given(st.lists(st.sampled_from(FACES + RED_FIVES)))
def test_notation_round_trips(tiles):
    assert parse(write(tiles)) == tuple(tiles)
    assert parse(canonical(tiles)) == tuple(sorted(tiles))


@given(st.text() | st.text("0123456789mpszhfgrESWN ,()東"))
def test_any_text_is_read_or_refused(text):
    try:
        melds = parse_melds(text)
    except Refusal as error:
        assert error.code  # noqa: PT017
    else:
        assert parse_melds(" ".join(map(str, melds))) == melds


@pytest.mark.parametrize(
    ("typed", "kinds"),
    [
        ("111m 123m", ["pon", "chi"]),
        ("123m456p777z", ["chi", "chi", "pon"]),
        ("1m 2m 3m", ["chi"]),
        ("5550p [1111z]", ["kan", "closed_kan"]),
    ],
)
def test_melds_are_told_apart(typed, kinds):
    assert [meld.kind for meld in parse_melds(typed)] == kinds


@pytest.mark.parametrize(
    ("concealed", "melds", "code"),
    [
        ("11m", "111m", "fifth_copy"),
        ("05555p", "", "fifth_copy"),
        ("00s", "", "red_five_twice"),
        ("1f", "", "bonus_in_hand"),
        ("", "123z", "not_a_meld"),
        ("", "891m", "not_a_meld"),
        ("", "89m1p", "not_a_meld"),
        ("", "(111m)", "not_a_meld"),
        ("123456789m123p", "111z", "too_many_tiles"),
    ],
)
def test_a_hand_cannot_be_built_wrong(concealed, melds, code):
    with pytest.raises(Impossible) as error:
        Hand.of(concealed, melds)
    assert error.value.code == code


def test_a_set_has_136_tiles_and_8_more_with_flowers():
    assert len(full_set(red_fives=True)) == 136
    assert full_set(red_fives=True).count(Tile.of("5p")) == 3
    assert len(full_set(bonus=True)) == 144
