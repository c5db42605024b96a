import json
import re
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulators.api import answers
from simulators.api.request import ApiRequest
from simulators.inputs.problems import Problems
from simulators.inputs.rule_fields import RULE_FIELDS
from tests.support.cases import read_cases

DOCS = (Path(__file__).parents[3] / "docs" / "api.md").read_text()
EXAMPLES = [
    (path, json.loads(request), json.loads(answer))
    for path, request, answer in re.findall(
        r"## `POST (\S+)`.*?```json(.*?)```.*?```json(.*?)```", DOCS, re.DOTALL
    )
]


@pytest.fixture
def post(client):
    return lambda path, body, **headers: client.post(
        path, body, "application/json", headers=headers
    )


def differences(case, answer):
    ignored = ("fu",) if case["expect"].get("yakuman") else ()
    return {
        name: (answer.get(name), value)
        for name, value in case["expect"].items()
        if name not in ignored and answer.get(name) != value
    }


def ask(answer, body):
    """Without HTTP, since there are thousands."""
    request = ApiRequest(body)
    return json.loads(json.dumps(answer(request) or list(request.problems)))


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("riichi/wins.jsonl", answers.riichi_score),
        ("hong-kong/wins.jsonl", answers.hong_kong_score),
    ],
)
@pytest.mark.slow
def test_every_recorded_win_is_scored_alike(name, answer):
    wrong = {c["id"]: found for c in read_cases(name) if (found := differences(c, ask(answer, c)))}
    assert not wrong


@pytest.mark.slow
def test_every_recorded_hand_is_settled_alike():
    wrong = {}
    for case in read_cases("riichi/hands.jsonl"):
        results = case["expect"].get("game_over", {}).get("results", ())
        rules = {"round_results": all(result % 1 == 0 for result in results)}
        if found := differences(case, ask(answers.riichi_settle, case | {"rules": rules})):
            wrong[case["id"]] = found
    assert not wrong


def test_pitfalls(post):
    wrong = {}
    for case in read_cases("pitfalls.jsonl"):
        if found := differences(case, post(case["path"], case["request"]).json()):
            wrong[case["why"]] = found
    assert not wrong


def test_typed_hands(post):
    for case in read_cases("typed-hands.jsonl"):
        response = post("/api/v1/analyse", {"hand": case["typed"]})
        if "means" in case:
            assert response.json()["hand"] == case["means"]
        else:
            assert (response.status_code, list(response.json()["errors"])) == (400, ["hand"]), case


def test_the_documented_examples_are_what_the_site_answers(post):
    assert len(EXAMPLES) == 4
    for path, request, answer in EXAMPLES:
        assert post(path, request).json() == answer


HAND = {"hand": "234567m23488p45s", "win": "6s"}


@pytest.mark.parametrize(
    ("path", "body", "field", "words"),
    [
        ("analyse", {"hand": "123m456p789s117z"}, "hand", "Tiles missing: 1"),
        ("analyse", {"hand": "11111m456p789s77z"}, "hand", "five of 1 characters"),
        ("analyse", {"hand": ["1m"]}, "hand", "wrong type"),
        ("analyse", {"hand": "1m", "game": "chess"}, "game", "“chess” is not one"),
        ("riichi/score", HAND | {"selfdraw": True}, "selfdraw", "not a known field"),
        ("riichi/score", HAND | {"rules": {"preset": "pub"}}, "rules", "“pub”"),
        ("riichi/score", HAND | {"flags": ["ippatsu"]}, "flags", "needs riichi"),
        (
            "riichi/score",
            HAND | {"melds": [{"kind": "pon", "tiles": "123m"}]},
            "melds",
            "not a set",
        ),
        ("riichi/settle", {"outcome": {"kind": "ron"}}, "outcome", "who won"),
        ("riichi/settle", {"before": {"scores": [1000]}}, "before", "four scores"),
        (
            "hong-kong/score",
            HAND | {"bonus": "1f", "rules": {"flowers": False}},
            "bonus",
            "no flowers",
        ),
        ("hong-kong/score", "[" * 5000, "request", "JSON object"),
    ],
)
def test_bad_requests_name_the_field_and_the_cause(post, path, body, field, words):
    response = post(f"/api/v1/{path}", body)
    assert response.status_code == 400
    assert words in " ".join(response.json()["errors"][field])


def test_messages_follow_accept_language_and_no_cookie_is_set(post):
    english, german = (post("/api/v1/analyse", {}, accept_language=code) for code in ("en", "de"))
    assert english.json() != german.json()
    assert not english.cookies
    assert english["Access-Control-Allow-Origin"] == "*"


NAMES = sorted(RULE_FIELDS | set(re.findall(r'"(\w+)":', DOCS)) | {"liable", "tenpai", "seats"})
WORDS = st.sampled_from(
    ["E", "1m", "0p5p", "1f", "ron", "tsumo", "chonbo", "riichi", "pon", "111z"]
)
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 5)
    | st.integers()
    | st.floats()
    | st.text()
    | WORDS,
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(NAMES), inner, max_size=3)
    ),
    max_leaves=6,
)


@st.composite
def spoiled(draw, value):
    """A good request with junk in one place, however deep."""
    if isinstance(value, dict) and value and draw(st.integers(0, 9)):
        name = draw(st.sampled_from(list(value)) | st.sampled_from(NAMES))
        return value | {name: draw(spoiled(value.get(name)))}
    if isinstance(value, list) and value and draw(st.booleans()):
        return [draw(spoiled(value[0])), *value[1:]]
    return draw(JSON)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example[0])
@given(data=st.data())
@settings(max_examples=300)
def test_no_body_gives_a_500(post, example, data):
    path, request, _ = example
    response = post(path, json.dumps(data.draw(spoiled(request))))
    assert response.status_code == (400 if "errors" in response.json() else 200)


def test_a_dead_hand_is_a_new_field_and_riichi_alone_still_means_tenpai(post):
    def scores(**more):
        outcome = {"kind": "exhaustive_draw", "tenpai": [2], **more}
        body = {"rules": {"preset": "ema"}, "riichi": [0], "outcome": outcome}
        following = post("/api/v1/riichi/settle", body).json()["next"]
        return following["scores"], following["dealer"]

    assert scores(dead=[0]) == ([28_000, 29_000, 33_000, 29_000], 1)
    assert scores() == ([30_500, 28_500, 31_500, 28_500], 0)


@pytest.mark.parametrize(("red_fives", "points", "reds"), [(True, 2700, "0p"), (False, 1500, None)])
def test_four_fives_include_the_red_one(post, red_fives, points, reds):
    body = {"hand": "345678s11z234m", "melds": [{"kind": "closed_kan", "tiles": "5555p"}]}
    body |= {"self_draw": True, "rules": {"red_fives": red_fives}}
    answer = post("/api/v1/riichi/score", body).json()
    assert (answer["points"], answer.get("unmarked_red_fives")) == (points, reds)


@pytest.mark.parametrize(
    ("body", "field", "code", "message"),
    [
        (
            {"hand": "11111m"},
            "hand",
            "fifth_copy",
            "That makes five of 1 characters, and there are only four.",
        ),
        ({"hand": "1m", "<a&b>": 1}, "<a&b>", "unknown_field", "“<a&b>” is not a known field."),
        (
            {"hand": "1m", "seat_wind": "&lt;"},
            "seat_wind",
            "not_a_choice",
            "“&lt;” is not one of the choices.",
        ),
        (
            {"hand": "1m", "honba": 100},
            "honba",
            "not_in_range",
            "Enter a whole number from 0 to 99.",
        ),
    ],
)
def test_an_error_has_a_code_beside_its_plain_words(client, body, field, code, message):
    answer = client.post("/api/v1/riichi/score", body, "application/json").json()
    assert (answer["codes"][field], answer["errors"][field]) == ([code], [message])
    assert answer["codes"].keys() == answer["errors"].keys()


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"flags": ["a " * 30_000]}, "not_a_choice"),
        ({"flags": ["a"] * 12_000}, "too_long"),
        ({"melds": [{"kind": "pon", "tiles": "1m" * 30_000}]}, "too_long"),
        ({f"{number:x}": 1 for number in range(5_000)}, "unknown_field"),
    ],
)
def test_a_flood_of_junk_is_not_answered_piece_by_piece(client, fields, code):
    body = {"hand": "123m456p789s11122z", **fields}
    with patch.object(Problems, "add", autospec=True, side_effect=Problems.add) as add:
        reply = client.post("/api/v1/riichi/score", body, content_type="application/json")
    assert [code] in reply.json()["codes"].values()
    assert add.call_count <= 25
