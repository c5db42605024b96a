import re
from html import unescape
from itertools import combinations
from urllib.parse import urlencode

import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from simulators.display import explain, words
from simulators.display.numbers import number
from simulators.engine.hong_kong.patterns import PATTERNS
from simulators.engine.options import choices_of
from simulators.engine.riichi.yaku import DORA, EVERY_YAKU
from simulators.inputs.house_rules import HouseRules
from simulators.pages.catalogue import SIMULATORS
from simulators.pages.runner import run
from tests.support.junk import junk_text
from tests.support.pages import LANGUAGES, text_of

STARTS = [
    (slug, f"game={game}&{example.query if example else ''}")
    for slug, simulator in SIMULATORS.items()
    for game in simulator.chapters
    for _, example in simulator.examples_for(game) or [(0, None)]
]
SHEET = "h=ron.w-2.d-0.h2-3&h=exhaustive_draw.t-0"
STARTS += [
    ("scorekeeper", f"{SHEET}&winners=1&discarder=2&by_tiles=1&hand=234567m23488p456s"),
    ("scorekeeper", "game=hong-kong&h=self_draw.w-1.f-4&h=draw&finished=1"),
    ("scorekeeper", "winners=1&discarder=2&do=record"),
    ("wall-and-dice", "game=riichi&step=7"),
]


@pytest.fixture
def page(client):
    def get(slug, query="", code="en"):
        response = client.get(f"/{code}/simulators/{slug}/?{query}")
        assert response.status_code == 200
        return response

    return get


def result(slug, query):
    return run(SIMULATORS[slug], query, HouseRules())


def errors(slug, query):
    return {
        name: text_of(found.html) for name, found in result(slug, query)["fields"].problems.items()
    }


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_example_opens_without_a_fault(page, code):
    for slug, query in STARTS:
        assert b'class="error"' not in page(slug, query, code).content, (slug, query)


@pytest.mark.parametrize(("slug", "query"), STARTS)
def test_the_address_holds_the_whole_state(page, slug, query):
    state = result(slug, query)["state"]
    assert result(slug, state)["state"] == state
    assert text_of(page(slug, state)) == text_of(page(slug, query))


def test_the_engines_codes_all_have_words():
    assert set(words.hong_kong.PATTERNS) == set(PATTERNS)
    assert set(words.riichi.YAKU) == {*EVERY_YAKU, *DORA}
    assert set(words.options.LABELS) == {name for r in HouseRules() for name in choices_of(type(r))}


@pytest.mark.parametrize("code", LANGUAGES)
def test_all_sixteen_noten_cases(page, code):
    gains = {1: (3000, 1000), 2: (1500, 1500), 3: (1000, 3000)}
    for ready in (some for count in range(5) for some in combinations("ESWN", count)):
        html = page("noten-payments", f"tenpai={','.join(ready)}", code).content.decode()
        with translation.override(code):
            got, paid = map(number, gains.get(len(ready), (0, 0)))
            reason = str(
                explain.DEALER_REASONS["dealer_tenpai" if "E" in ready else "dealer_noten"]
            )
        expected = [f"+{got}" if seat in ready else f"−{paid}" for seat in "ESWN"]
        shown = re.findall(r'class="sum"><bdi[^>]*>([^<]*)', html)
        assert shown == (expected if len(ready) in gains else ["0"] * 4)
        assert reason in unescape(html)


@pytest.mark.parametrize(
    ("query", "hand", "melds"),
    [
        ("hand=1m&do=add:2m&do=add:0p", "12m0p", ""),
        ("hand=123m&do=hand:2m", "13m", ""),
        ("hand=&mode=chi&do=add:8s&do=add:1z", "1z", "789s"),
        ("hand=&mode=closed_kan&do=add:5z", "", "(5555z)"),
        ("hand=111m2p&mode=pon&do=hand:1m", "2p", "111m"),
        ("hand=123456789m11222z&mode=pon&do=add:2z", "123456789m11z", "222z"),
        ("hand=1m&melds=555z&mode=kan&do=add:5z", "1m", "5555z"),
        ("hand=1m&melds=123p+777z&do=meld:123p", "1m", "777z"),
        ("hand=1x&melds=123p&do=clear", "", ""),
        ("hand=123456789m11222z&win=3m", "12456789m11222z3m", ""),
        ("hand=123456789m1122z&win=2z", "123456789m11222z", ""),
    ],
)
def test_the_editors_taps(query, hand, melds):
    shown = result("riichi-score", query)["fields"]
    assert (shown["hand"].value, shown["melds"].value, shown.problems) == (hand, melds, {})


def test_undo_brings_back_a_cleared_hand():
    cleared = result("fan-counter", "hand=123m&bonus=1f&do=clear")
    assert result("fan-counter", cleared["state"])["editor"].size == 0
    undo = urlencode({"undo": cleared["fields"].hidden["undo"]}, doseq=True)
    shown = result("fan-counter", f"{cleared['state']}&{undo}&do=undo")["fields"]
    assert (shown["hand"].value, shown["bonus"].value) == ("123m", "1f")


def test_an_exhausted_tile_cannot_be_tapped(page):
    html = page("riichi-score", "hand=11m0p&melds=123m&dora_indicators=1m").content.decode()
    assert re.findall(r'value="add:(\w+)" disabled', html) == ["1m", "0p"]


def test_an_unfinished_hand_is_a_state_and_no_error(page):
    assert not errors("fan-counter", "hand=123m")
    assert "Add 11 more tiles." in text_of(page("fan-counter", "hand=123m"))


@pytest.mark.parametrize(
    ("slug", "query", "field", "cause"),
    [
        ("fan-counter", "hand=11111m", "hand", "five of [1 characters]"),
        ("fan-counter", "hand=123456789m123456p", "hand", "that makes 15"),
        ("fan-counter", "hand=12x&do=add:1m", "hand", "“x” is not a suit"),
        ("fan-counter", "hand=&melds=135m", "melds", "is not a set"),
        ("fan-counter", "flags=after_kong", "flags", "a tile that you drew yourself"),
        ("fan-counter", "bonus=1m", "bonus", "not a flower"),
        ("fan-counter", "bonus=1f&flowers=0", "bonus", "no flowers"),
        ("fan-counter", "limit=99", "limit", "“99”"),
        ("fan-counter", "win=1s", "win", "not among"),
        ("fan-counter", "do=add:1m", "do", "is full"),
        ("fan-counter", "hand=&mode=chi&do=add:1z", "do", "never form a run"),
        ("fan-counter", "hand=" + "1" * 300, "hand", "too long"),
        ("riichi-score", "hand=1111m&dora_indicators=1m", "dora_indicators", "five of"),
        ("riichi-score", "honba=-1", "honba", "from 0 to 99"),
        ("han-fu-table", "han=1&fu=25", "fu", "No hand"),
        ("noten-payments", "tenpai=Q", "tenpai", "“Q”"),
        ("claims", "tile=5p&hand_S=555p&hand_W=55p", "hand_W", "five of"),
        ("after-the-hand", "kind=four_winds&preset=ema", "kind", "do not have"),
        ("after-the-hand", "kind=tsumo&winners=1,2", "winners", "Only one player"),
        ("after-the-hand", "score0=25050", "score0", "multiple of 100"),
        ("scorekeeper", "h=chonbo.s-1", "h", "Hand 1 cannot be counted"),
        ("scorekeeper", "do=record", "winners", "who won"),
    ],
)
def test_bad_input_is_named_beside_its_field(page, slug, query, field, cause):
    assert cause in errors(slug, query)[field]
    assert f'id="{field}-error"' in page(slug, query).content.decode()


def test_what_cannot_be_read_stays_in_its_field_as_text(page):
    html = page("fan-counter", urlencode({"hand": '12"><b>'})).content.decode()
    assert 'value="12&#34;&gt;&lt;b&gt;"' in html


@pytest.mark.parametrize(("code", "typed", "means"), [("de", "OOO", "111z"), ("es", "OOO", "333z")])
def test_winds_can_be_typed_by_their_translated_initials(code, typed, means):
    with translation.override(code):
        assert (
            result("fan-counter", f"hand={typed}&do=add:1m")["fields"]["hand"].value == f"{means}1m"
        )


def test_another_preset_brings_its_own_options():
    assert not result("han-fu-table", "preset=wrc&kiriage=0")["rules"].kiriage
    assert result("han-fu-table", "preset=wrc&shown_preset=tenhou&kiriage=0")["rules"].kiriage


def test_another_preset_keeps_what_the_reader_changed():
    rules = result("han-fu-table", "preset=wrc&shown_preset=tenhou&yakitori=10&uma=20-10")["rules"]
    assert (rules.yakitori, rules.uma) == (10, "15-5")


def test_a_player_in_riichi_counts_as_tenpai_and_other_entries_wait_unseen(page):
    query = "kind=exhaustive_draw&riichi=1&winners=2&han2=4"
    assert result("after-the-hand", query)["result"].deltas == (-1000, 3000, -1000, -1000)
    assert b'name="han" value="4" checked' in page("after-the-hand", query).content


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        ("1122m3344p5566s77z", "only if your table agrees"),
        ("111m222p333s55z444s", "the fourth pung"),
    ],
)
def test_the_classic_disputes_are_explained(page, hand, words):
    assert words in text_of(page("fan-counter", f"hand={hand}"))


def test_the_analyser_plays_on():
    shown = result("hand-analyser", "hand=34578m2468p11456s&do=discard:2p&do=draw:9m")["fields"]
    assert (shown["hand"].value, shown["discards"].value) == ("34578m468p11456s9m", "2p")


def test_htmx_gets_the_part_and_back_gets_the_page(client):
    address = "/en/simulators/fan-counter/?hand=1m&do=add:2m"
    part = client.get(address, headers={"HX-Request": "true"})
    assert b"<html" not in part.content
    assert b'data-link="/en/simulators/fan-counter/?minimum=3&amp;hand=12m"' in part.content
    assert "HX-Request" in part["Vary"]
    restore = {"HX-Request": "true", "HX-History-Restore-Request": "true"}
    assert b"<html" in client.get(address, headers=restore).content


VALUES = [
    "0",
    "1",
    "2",
    "3",
    "13",
    "E",
    "N",
    "left",
    "riichi",
    "hong-kong",
    "ema",
    "1m",
    "0p",
    "1f",
]
VALUES += ["tsumo", "chonbo", "nagashi_mangan", "draw", "haitei", "pon", "seen", "(1111z)", "1111m"]


@pytest.mark.parametrize("slug", SIMULATORS)
@given(data=st.data())
@settings(max_examples=60)
def test_no_query_gives_a_500(page, slug, data):
    start = data.draw(st.sampled_from([query for name, query in STARTS if name == slug]))
    html = unescape(page(slug, start).content.decode())
    controls = sorted(set(re.findall(r'name="(\w+)" value="([^"]*)"', html)))
    names = st.sampled_from(sorted(set(re.findall(r' name="(\w+)"', html))))
    pairs = st.sampled_from(controls) | st.tuples(names, st.sampled_from(VALUES) | junk_text)
    page(slug, f"{start}&{urlencode(data.draw(st.lists(pairs, max_size=5)))}")


@pytest.mark.parametrize(
    ("address", "sentence"),
    [
        ("fan-counter/?hand=34p234567s44z5p&melds=555z&bonus_counts=0", "bonus tiles do not count"),
        ("fan-counter/?hand=1111m3344p5566s77z&seven_pairs=1", "are not two pairs"),
        ("fan-counter/?hand=123m&bonus=5f", "The flowers are 1f to 4f"),
        ("han-fu-table/?han=2&fu=35", "rounded up to the next ten"),
        ("han-fu-table/?preset=ema&dealer=1", "Yakuman 48,000"),
        ("riichi-score/?hand=19m19p19s11234567z&preset=ema", "[red dragon] Yakuman Yakuman have"),
    ],
)
def test_a_surprising_result_comes_with_its_reason(client, address, sentence):
    assert sentence in text_of(client.get(f"/en/simulators/{address}"))


@pytest.mark.parametrize(
    ("address", "sentence"),
    [
        (
            "riichi-score/?hand=345678s11z234m&melds=(5555p)&self_draw=1",
            "all four of [5 dots] , so one of them is the red five",
        ),
        ("riichi-score/?hand=345678s11z234m&melds=(5555p)&self_draw=1", "2,700 points 2 han"),
        (
            "riichi-score/?hand=234567m23488p456s&honba=2&sticks=1",
            "3,600 points 2 han, 30 fu That is 2,000 for the hand, and 1,600 for honba",
        ),
        ("han-fu-table/?honba=2", "4,500 points 3 han, 30 fu · including 600 for honba"),
        ("hong-kong-payments/?fan=6&scale=banded", "The winner gets 16 points"),
        ("hong-kong-payments/?fan=7&scale=banded", "The winner gets 32 points"),
        ("hong-kong-payments/?fan=13&scale=banded", "The winner gets 64 points"),
        ("hong-kong-payments/?fan=9&limit=6", "6 fan The winner gets 32 points"),
        ("fan-counter/?hand=19m19p19s12345677z&limit=4&minimum=5", "4 fan The winner gets 16"),
    ],
)
def test_the_headline_is_what_the_winner_receives(client, address, sentence):
    assert sentence in text_of(client.get(f"/en/simulators/{address}"))


def test_bonus_tiles_decide_a_hong_kong_claim(page):
    query = "tile=5p&hand_S=234m34p14577s134z&hand_W=123567m46p22789s&hand_N=1267m559p346s156z"
    assert "West: Mahjong" in text_of(page("claims", query))
    assert "No bonus tiles 1" in text_of(page("claims", query))
    assert "too few fan" in text_of(page("claims", f"{query}&editing=W&do=add:1f"))
    assert "West: Mahjong" in text_of(page("claims", f"{query}&bonus_W=3f"))
    assert "only once" in errors("claims", f"{query}&bonus_S=1f&bonus_W=1f")["bonus_W"]


@pytest.mark.parametrize(
    ("typed", "scores"),
    [
        ("", (30_000,) * 4),
        ("&score0=26000&score1=24000", (31_000, 29_000, 30_000, 30_000)),
        ("&score0=45000", (45_000, 25_000, 25_000, 25_000)),  # these already add up to 120,000
    ],
)
def test_after_the_hand_follows_a_presets_starting_points(typed, scores):
    fields = result("after-the-hand", f"kind=exhaustive_draw{typed}")["untouched_query"]
    assert result("after-the-hand", f"{fields}&do=set:preset=ema")["before"].scores == scores


def test_switching_game_drops_the_other_games_flags():
    fields = result("why-no-win", "hand=234567m23488p456s&flags=riichi,ippatsu")["untouched_query"]
    switched = result("why-no-win", f"{fields}&do=set:game=hong-kong")
    assert (switched["fields"].problems, switched["win"].flags) == ({}, set())
    assert "“junk”" in errors("why-no-win", "hand=1m&flags=junk")["flags"]
