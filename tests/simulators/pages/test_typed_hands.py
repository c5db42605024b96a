"""Typed and pasted hands, on the pages and in the API."""

import re
from html import unescape
from urllib.parse import urlencode

import pytest
from django.utils import translation

from simulators.engine.notation import canonical, parse
from tests.support.cases import read_cases

from .test_button_presses import after
from .test_simulators import errors, result


def typed(text, slug="riichi-score", start="hand="):
    return after(slug, start, f"set:{urlencode({'hand': text})}")


@pytest.fixture
def post(client):
    return lambda path, **body: client.post(f"/api/v1/{path}", body, "application/json").json()


def test_the_recorded_cases(post):
    for case in read_cases("typed-sets.jsonl"):
        page, answer = typed(case["typed"]), post("analyse", hand=case["typed"])
        shown = page["fields"]
        if "outcome" in case:
            assert (list(shown.problems), list(answer["errors"])) == (["hand"], ["hand"]), case
            assert bool(page["editor"].readings) == (case["outcome"] == "ask"), case
            continue
        held, meant = parse(shown["hand"].value), parse(case["hand"])
        assert (canonical(held), shown["melds"].value) == (canonical(meant), case["melds"]), case
        assert held[-1] == meant[-1] or "win=" in case["typed"], case
        assert answer["hand"] == canonical(meant), case


def test_sets_move_to_their_field_and_open_the_hand(post):
    text = "34m456p789s22s+2m+555z"
    assert typed(text)["state"] == "preset=tenhou&hand=34m456p78922s2m&melds=555z"
    # The dragons alone: 20 fu and 4 for an open triplet of honours. Concealed, it would be 1,300.
    assert typed(text)["result"].points == post("riichi/score", hand=text)["points"] == 1000


@pytest.mark.parametrize(
    ("text", "melds"), [("234567m23488p456s", ""), ("234567m23488p(456s)", "456s")]
)
def test_a_whole_hand_replaces_the_sets_of_the_one_before(text, melds):
    page = typed(text, start="hand=11z&melds=777z")
    assert (page["fields"]["melds"].value, page["editor"].size) == (melds, 14)


def test_a_set_typed_into_part_of_a_hand_joins_the_others():
    assert typed("11z[123m]", start="hand=11z&melds=777z")["fields"]["melds"].value == "777z 123m"


def test_words_and_the_star_say_how_the_hand_was_won(post):
    assert typed("234567m23488p45s tsumo 6s*")["state"].endswith("self_draw=1&flags=riichi")
    assert "flags" not in typed("234567m23488p456s*", "fan-counter")["state"]
    contradicted = post("riichi/score", hand="234567m23488p45s tsumo 6s", self_draw=False)
    assert "this says both" in contradicted["errors"]["self_draw"][0]


def test_our_own_link_brings_all_its_fields(post):
    link = "https://a.example/de/simulators/riichi-score/?preset=ema&hand=234567m88p34s2s"
    link += "&melds=(2222p)&self_draw=1&flags=riichi&honba=1"
    page = typed(link, start="hand=1m&dora_indicators=1p&sticks=2")
    assert page["state"] == link.partition("?")[2].replace("34s2s", "342s")
    # Riichi, tsumo and all simples at 40 fu are 1,300 and 2,600, and 100 more from each.
    assert page["received"] == post("riichi/score", hand=link)["total"] == 5500


def test_each_reading_is_one_tap_and_the_api_names_them(client, post):
    text = "[2222s]345m678m11p999p tsumo"
    html = client.get("/en/simulators/riichi-score/", {"hand": text}).content.decode()
    assert "Which hand do you mean?" in html
    taps = map(unescape, re.findall(r'id="reading-\d"\s+name="do" value="([^"]*)"', html))
    chosen = [result("riichi-score", urlencode({"hand": text, "do": tap})) for tap in taps]
    assert [(one["fields"]["melds"].value, one["win"].self_draw) for one in chosen] == [
        ("(2222s)", True),
        ("2222s", True),
    ]
    [message] = post("riichi/score", hand=text)["errors"]["hand"]
    assert "[closed_kan 2222s]" in message
    assert "[kan 2222s]" in message


def test_a_tap_beside_unreadable_text_is_not_dropped_in_silence():
    assert "typed tiles first" in errors("fan-counter", "hand=12x&do=add:1m")["do"]


def test_a_refusal_names_the_letters_and_shows_how_to_write_dragons():
    message = typed("123m456p gg rd")["fields"].problems["hand"].text
    assert "gg rd" in message
    assert "5z, 6z and 7z" in message


@pytest.mark.parametrize("path", ["simulators/riichi-score/", "rules/riichi/dora/"])
def test_the_language_links_hold_canonical_tiles(client, path):
    html = client.get(f"/es/{path}?hand=OOO&melds=NNN&dora_indicators=O").content.decode()
    link = unescape(re.search(r'href="(/language/de/[^"]*)"', html)[1])
    assert client.get(link)["Location"].endswith("hand=333z&melds=444z&dora_indicators=3z")


def test_a_word_is_not_read_as_wind_letters():
    with translation.override("de"):  # where P, O and N are all tiles
        assert typed("123m456p789s11z pon 777z")["fields"]["melds"].value == "777z"


def test_a_pasted_link_is_read_in_its_own_language():
    with translation.override("de"):
        shown = typed("https://a.example/es/simulators/riichi-score/?hand=1mOO&melds=NNN")["fields"]
    assert (shown["hand"].value, shown["melds"].value) == ("1m33z", "444z")
