import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulators.engine.notation import parse, write
from simulators.engine.refusals import Ambiguous, Refusal
from simulators.engine.tiles import FACES, RED_FIVES
from simulators.engine.typed_hands import read_hand, read_melds

START = "123m456p789s11z"


def written(hand):
    return " ".join([write(hand.concealed), *map(str, hand.melds)])


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("12m456p789s11z+777z+3m", "12m456p789s11z3m 777z"),
        ("12m456p789s11z + 3m + 7777z", "12m456p789s11z3m 7777z"),
        ("m123p456z11,s4-06,z555=5", "123m456p11z 406s 5555z"),
        ("m123p456z11,s1111,z555+", "123m456p11z 555z (1111s)"),
        ("m123p456s789z11,m9999", f"{START} (9999m)"),
        ("m123p456s789z11777=", "123m456p789s11777z"),
        (f"{START}【中中中】", f"{START} 777z"),
        (f"{START}（７７７）ｚ", f"{START} 777z"),
        ("m(234)456p789s11122z", "456p789s11122z 234m"),
        ("12m[3m]456p789s11777z", "12m456p789s11777z3m"),
        (f"{START} Pung: 777z", f"{START} 777z"),
        (f"{START} ankan 7777z", f"{START} (7777z)"),
        ("12m456p789s11z (777z) ロン 3m", "12m456p789s11z3m 777z"),
        ("123m456p789s11777z tsumo 2m", "13m456p789s11777z2m"),
        ("www.calc.example/hand#tiles=123m456p789s11z%28777z%29", f"{START} 777z"),
        ("<https://tenhou.net/2/?p=123m&amp;x=1>", "123m"),
        # These marks only separate.
        ("123m-456p-789s-11z-777z", "123m456p789s11777z"),
        ("1-2-3m,4-5-6p", "123m456p"),
        ("m123,p456,s789,z11,z777", "123m456p789s11777z"),
        ("123m/456p/11z/777z", "123m456p11777z"),
        ("1+2+3m+1p+2p", "123m12p"),
        ("123mPPP456s", "123m555z456s"),
        ("M123P555S789", "123m555p789s"),
        ("19m19p19sESWNPFC1m", "19m19p19s1234567z1m"),
    ],
)
def test_a_hand_is_read_with_its_sets(typed, means):
    assert written(read_hand(typed)) == means


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        (f"{START}(7777z)", {f"{START} (7777z)", f"{START} 7777z"}),
        (f"{START} kan 7777z", {f"{START} (7777z)", f"{START} 7777z"}),
        (f"{START}7777z", {f"{START} (7777z)", f"{START} 7777z"}),
        (f"{START}K7z", {f"{START} (7777z)", f"{START} 7777z"}),
        (f"{START}C1s", {"123m456p789s117z1s", f"{START} 123s"}),
        (f"{START} | 777z", {"123m456p789s11777z", f"{START} 777z"}),
        (f"{START}+77z", {"123m456p789s1177z", f"{START} (7777z)"}),
        (f"{START},12-3s", {f"{START}123s", f"{START} 123s"}),
        ("13s99p+2s 678m", {"13s99p2s678m", "13s99p2s 678m", "13s99p678m2s"}),
        ("2s+13s99p", {"213s99p", "13s99p2s"}),
        ("(123m)(11z)", {"123m11z", "11z 123m"}),
        (f"calc.example/?q={START}+777z", {"123m456p789s11777z", f"{START} 777z"}),
    ],
)
def test_what_can_mean_two_hands_is_never_guessed(typed, readings):
    with pytest.raises(Ambiguous) as doubt:
        read_hand(typed)
    assert set(map(written, doubt.value.readings)) == readings


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("12m+3m+667z", "not_a_meld"),
        ("11z(135m)", "not_a_meld"),
        ("(123m456p", "lone_bracket"),
        ("123m EwEwEw", "unknown_letters"),
        ("123m ggg", "unknown_letters"),
        ("123m dora 5p", "unknown_letters"),
        ("pon 77z", "word_without_set"),
        ("11z[1m] ron 2m", "several_winning_tiles"),
        ("11z tsumo ron", "tsumo_and_ron"),
        ("https://calc.example/about", "link_without_hand"),
        ("see https://calc.example/?q=1m", "link_among_text"),
        ("123x", "no_such_suit"),
    ],
)
def test_a_refusal_has_the_true_cause(typed, code):
    with pytest.raises(Refusal) as error:
        read_hand(typed)
    assert error.value.code == code


def test_the_sets_field_takes_the_same_marks():
    melds = read_melds("[123m] pon 777z, s4-56 (1111p)")
    assert list(map(str, melds)) == ["123m", "777z", "456s", "(1111p)"]


@given(st.lists(st.sampled_from(FACES + RED_FIVES), max_size=14))
def test_our_own_notation_has_one_reading(tiles):
    assert read_hand(write(tiles)).concealed == parse(write(tiles))


PIECES = [*"0159mpszfEPCKr+-=*,|()[] ?&", "111", "123", "1111", "ron", "pon", "kan", "q=", "a.bc/"]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_read_or_refused(text):
    try:
        hand = read_hand(text)
    except Refusal as error:
        assert error.code  # noqa: PT017
    else:
        assert read_melds(" ".join(map(str, hand.melds))) == hand.melds
