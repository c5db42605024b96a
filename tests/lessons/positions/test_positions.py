"""Setting up a position, its questions, its link and the saved ones."""

import re
from html import unescape
from itertools import cycle, islice
from random import Random
from urllib.parse import urlencode, urlsplit

import pytest
from django.test import Client

from lessons.learn.answers import right_labels
from lessons.positions import saved
from lessons.positions.asking import asked_in
from lessons.positions.editor import EDITOR
from lessons.positions.fields import editor_link
from lessons.positions.kinds import KINDS, Misfit, kinds_in
from lessons.positions.models import SavedPosition
from simulators.display.games import GAMES
from simulators.engine.notation import write
from simulators.engine.table import Move, apply, deal, shuffled, start, view_of
from simulators.engine.tiles import PLAYING
from simulators.engine.variant import variant_of
from simulators.inputs.house_rules import HouseRules
from simulators.inputs.links import rule_pairs
from simulators.pages.runner import run
from tests.lessons.learn.answers import arrive, outcome
from tests.support.house_rules import pairwise_house_rules
from tests.support.pages import LANGUAGES, text_of

pytestmark = [pytest.mark.classes, pytest.mark.django_db]
RIICHI, HONG_KONG = "game=riichi&preset=tenhou", "game=hong-kong&minimum=3"
PINFU = f"{RIICHI}&hand=234m234p23455678s&from=left"  # with all simples and three colours: 4 han
# You are South in your second turn. West has declared riichi with its first discard.
TABLE = (
    f"{RIICHI}&hand=3479m2468p12388s6m&dora_indicators=2z&pond=1z"
    "&pond_right=4p&riichi_right=1&pond_across=9m&pond_left=3z4z"
)
MOVE = f"{TABLE}&ask=move"


def pressed(query, *presses):
    return run(EDITOR, query + "".join(f"&do={one}" for one in presses), HouseRules())


@pytest.mark.parametrize(
    ("query", "right"),
    [
        (f"{RIICHI}&ask=discard&hand=123456789m1123p7z", ["[red dragon]"]),
        (f"{RIICHI}&ask=waits&hand=2345s", ["[2 bamboo] [5 bamboo]"]),
        (f"{HONG_KONG}&ask=distance&hand=123456789m11p47z", ["1 tile from ready"]),
        (f"{HONG_KONG}&ask=complete&hand=1133m5577p22s1166z", ["No"]),
        (f"{RIICHI}&ask=complete&hand=1133m5577p22s1166z", ["Yes"]),
        (f"{HONG_KONG}&ask=call&from=across&hand=4556m123789p11z7z5m", ["Pung"]),
        (f"{HONG_KONG}&ask=call&from=across&hand=123456789m5556z6z", ["Mahjong"]),
        (f"{RIICHI}&ask=call&from=left&hand=23m456p789s11122z2z", ["Pon"]),
        (f"{RIICHI}&ask=call&from=left&hand=23m456p789s11122z2z&flags=riichi", ["Pass"]),
        (f"{RIICHI}&ask=call&from=left&hand=23m456p789s11122z2z&flags=houtei", ["Pass"]),
        (f"{PINFU}&ask=call&pond=5s", ["Chii"]),
        (f"{PINFU}&ask=may-win&pond=5s", ["Pass"]),
        (f"{RIICHI}&ask=furiten&hand=23456m789p11s555z&pond=7m", ["Yes"]),
        (f"{PINFU}&ask=value", ["Han: 4"]),
        (f"{PINFU}&ask=value&flags=riichi&dora_indicators=1m", ["Han: 6"]),
        (f"{PINFU}&ask=fu", ["Fu: 30"]),
        (f"{PINFU}&ask=payment&honba=1", ["The discarder pays: 8,000"]),
        (f"{PINFU}&ask=payment&seat_wind=E", ["The discarder pays: 11,600"]),
        (f"{TABLE}&ask=safe", ["[9 characters]", "[4 dots]"]),
    ],
)
def test_each_question_has_the_answer_that_the_rules_give(query, right):
    assert sorted(map(text_of, right_labels(asked_in(query).question))) == sorted(right)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        (f"{MOVE}&pond_across=888s", "five of [8 bamboo]"),
        (f"{MOVE}&pond=0p&pond_across=0p", "only one red five"),
        (f"{MOVE}&pond_left=5555s", "one of the four is a red five"),
        (f"{HONG_KONG}&ask=waits&hand=0p", "no red fives"),
        (f"{HONG_KONG}&ask=waits&hand=5p&flowers=0&bonus_left=1f", "no flowers or seasons"),
        (f"{HONG_KONG}&ask=waits&hand=5p&bonus=1f&bonus_left=1f", "exists only once"),
        (f"{MOVE}&melds_left=135s", "is not a set"),
        (f"{MOVE}&melds_right=777z", "West has called a set"),
        (f"{MOVE}&riichi_right=2", "West has not yet made the discard"),
        (f"{MOVE}&pond_left=3z", "East has too few discards"),
        (f"{MOVE}&dora_indicators=", "dora indicator is missing"),
        (f"{MOVE}&dora_indicators=27z", "Here that makes 1"),
        (f"{MOVE}&melds_left=5555z6666z7777z&melds_across=9999p9999s", "four kans"),
        (f"{MOVE}&score_you=26000", "add up to 101,000, and not to 100,000"),
        (f"{MOVE}&score_right=500&score_you=49500", "less than 1,000 points"),
        (f"{MOVE}&round_wind=N", "game is over before that round"),
        (
            f"{RIICHI}&ask=move&hand=1112223334445z6z&dora_indicators=7z&pond=111122223333444466m"
            "&pond_right=111122223333444466p&pond_across=111122223333444466s"
            "&pond_left=777788889999m7777888p",
            "Discards to remove: 4",
        ),
        (f"{PINFU}&ask=value&flags=haitei", "a tile that you drew yourself"),
        (f"{RIICHI}&ask=waits&hand=23m11z&melds=222z&flags=riichi", "no called sets"),
        (f"{HONG_KONG}&hand=123456789m55566z&flags=heavenly&seat_wind=E&pond=1p", "first discard"),
        (f"{PINFU}&ask=discard", "complete already"),
        (f"{RIICHI}&ask=waits&hand=147m147p147s1234z", "has no wait"),
        (f"{RIICHI}&ask=waits&hand=12m", "hand: 2. This question needs 13"),
        (f"{RIICHI}&ask=value&hand=2345s", "This question needs 14"),
        (f"{TABLE}&ask=value", "still not complete"),
        (f"{TABLE}&ask=call", "another player’s discard"),
        (f"{TABLE}&ask=safe&riichi_right=0", "exactly one opponent"),
        (f"{MOVE}&flags=riichi", "no move to choose"),
        (f"{MOVE}&hand=234m234p23455678s", "can win now"),
        (f"{MOVE}&hand=3479m2468p12388s7z&from=left&pond_left=3z", "no choice here"),
        (f"{MOVE}&hand=12x", "is not a suit"),
        ("ask=move", "holds no position"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(client, query, cause):
    response = client.get(f"/en/positions/question/?{query}")
    assert response.status_code == 400
    assert cause in text_of(response)
    if "hand" in query:
        editor = client.get(f"/en/positions/?{query}")
        assert cause in text_of(editor)
        assert 'id="own-page"' not in editor.text


def test_a_table_is_set_up_by_taps_which_can_be_undone():
    taps = ["set:editing=left", "add:9s", "add:1z", "set:mode=pon", "add:7z", "add:2p", "pond:1z"]
    page = pressed(f"{HONG_KONG}&hand=5p", *taps)
    assert "hand=5p&melds_left=777z&pond_left=9s2p" in page["state"]
    assert "pond_left=9s1z2p" in pressed(f"{HONG_KONG}&hand=5p", *taps, "undo")["state"]
    # Taps that are still waiting go along with the link, and must reach the same player.
    asked = asked_in(pressed(f"{HONG_KONG}&hand=5p&ask=waits", taps[0])["state"] + "&do=add:9s")
    assert ("pond_left=9s" in asked.query, "editing" in asked.query) == (True, False)


def test_a_switch_of_game_and_back_loses_nothing():
    assert (
        pressed(TABLE, "set:game=hong-kong", "set:game=riichi")["state"] == pressed(TABLE)["state"]
    )


def test_breaking_up_a_finished_set_is_not_the_best_move():
    question = pressed(f"{RIICHI}&ask=move&hand=123m456p78s11z234z5z", "fill")["question"]
    right = " ".join(map(text_of, right_labels(question)))
    assert "wind" in right
    assert not re.search("characters|dots|bamboo", right)


def test_the_palette_counts_the_tiles_of_every_seat(client):
    page = client.get(f"/en/positions/?{HONG_KONG}&hand=77z&pond_right=77z&editing=left").text
    assert 'value="add:7z" disabled' in page


@pytest.mark.parametrize("wind", "ESWN")
def test_missing_discards_are_made_up_before_those_given(wind):
    query = f"{RIICHI}&ask=safe&hand=3479m2468p12388s6m&seat_wind={wind}"
    query += "&pond_across=1z9m4p&riichi_across=2"
    assert pressed(query)["can_fill"]
    page = pressed(query, "fill")
    threat = next(one for one in page["question"].view.seats if one.riichi)
    assert write(one.tile for one in threat.pond) == "1z9m4p"
    assert write(page["question"].safe) == "9m4p"
    assert pressed(query, "fill", "undo")["state"] == pressed(query)["state"]


def decisions(rules, seed):
    """The views of a hand in which everybody calls and declares whenever they can."""
    table = deal(rules, start(rules), shuffled(rules, chance := Random(seed)))
    while not table.result:
        view = view_of(table, table.waiting[0])
        yield view
        eager = [one for one in view.legal if one.move not in (Move.DISCARD, Move.PASS, Move.WIN)]
        table = apply(
            table, chance.choice(eager if eager and chance.random() < 0.7 else view.legal)
        )


@pytest.mark.parametrize(
    "number", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 12))]
)
@pytest.mark.parametrize("game", GAMES)
def test_what_play_brings_about_is_possible_and_arrives_whole(client, game, number):
    asked = 0
    for view in decisions(pairwise_house_rules()[number].of(game), number):
        if not (link := editor_link(view)):
            continue
        page = pressed(urlsplit(link).query)
        rebuilt = page["position"].view(page["position"].newest)
        assert (rebuilt.rules, rebuilt.standing, rebuilt.left) == (
            view.rules,
            view.standing,
            view.left,
        )
        assert (rebuilt.hand.concealed, rebuilt.drawn) == (view.hand.concealed, view.drawn)
        assert [one.riichi for one in rebuilt.seats if one.seat != view.seat] == [
            one.riichi for one in view.seats if one.seat != view.seat
        ]
        assert sorted(rebuilt.seen) == sorted(view.seen)
        if page["question"] and view.step % 4 == 0:
            asked += 1
            address = f"/{LANGUAGES[asked % 4]}/positions/question/?{page['state']}"
            assert outcome(client.post(address, {"solution": 1})) == "warn"
    assert asked


@pytest.mark.parametrize("game", GAMES)
def test_every_example_is_a_question_and_every_kind_answers_or_says_why_not(client, game):
    for _number, example in EDITOR.examples_for(game):
        query = f"game={game}&{example.query}"
        assert asked_in(query).question
        for kind in KINDS:
            assert client.get(f"/en/positions/?{query}&ask={kind}").status_code == 200


def test_a_link_means_the_same_under_any_house_rules(client):
    page = client.get(f"/en/positions/?{PINFU}&ask=value").text
    link = unescape(re.search(r'id="own-page" href="([^"]*)"', page)[1])
    reader = Client()
    reader.cookies["house_rules"] = "preset=ema&open_tanyao=0"
    assert [outcome(reader.post(link, {"answer": han})) for han in "34"] == ["bad", "good"]
    with pytest.raises(Misfit):
        asked_in(f"{PINFU}&ask=nothing")


@pytest.mark.storage
def test_saved_positions_are_kept_once_limited_merged_and_deleted(client, monkeypatch):
    monkeypatch.setattr(saved, "MOST_SAVED", 2)
    page, other = "/en/positions/saved/", arrive(Client())
    queries = [f"{PINFU}&ask={kind}" for kind in ("value", "value", "fu", "payment")]
    sent = [arrive(client).post(page, {"save": query}).status_code for query in queries]
    assert (sent, SavedPosition.objects.count()) == ([303, 303, 303, 400], 2)
    other.post(page, {"remove": SavedPosition.objects.first().pk})
    for query in queries[2:]:
        other.post(page, {"save": query})
    other.post(client.post("/en/progress/link/")["Location"])
    assert client.get(page).text.count('name="remove"') == 3
    client.post(page, {"remove": SavedPosition.objects.first().pk})
    assert SavedPosition.objects.count() == 2
    client.post("/en/progress/delete/")
    assert not SavedPosition.objects.exists()


def random_position(chance, rules):
    """Mostly possible: tiles of one wall, near to a win, at any turn and with any sets."""
    variant = variant_of(rules)
    stock = [tile for tile in shuffled(rules, chance) if not tile.is_bonus]

    def take(*faces):
        found = [next((one for one in stock if one.plain == face), None) for face in faces]
        return [stock.pop(stock.index(one)) for one in found if one in stock]

    def group(size=3):
        face = chance.choice(stock).plain
        is_run = size == 3 and not face.is_honour and face.rank < 8 and chance.random() < 0.6
        faces = [PLAYING[face.kind + step * is_run] for step in range(size)]
        return [tile for one in faces for tile in take(one)]

    own_sets = [group(chance.choice((3, 3, 4))) for _ in range(chance.choice((0, 0, 0, 1, 4)))]
    hand = [tile for _ in range(4 - len(own_sets)) for tile in group()] + group(2)
    spoilt = chance.choice((0, 0, 1, 3))
    hand = hand[spoilt:] + [
        stock.pop()
        for _ in range(chance.choice((14, 14, 14, 13)) - 3 * len(own_sets) - len(hand[spoilt:]))
    ]
    fields = {"hand": write(hand), "melds": " ".join(map(write, own_sets))}
    fields |= {"pond": write(stock.pop() for _ in range(chance.choice((0, 1, 5, 12, 17))))}
    fields |= {"melds_left": write(group())} if chance.random() < 0.3 else {}
    fields |= {"pond_across": write(take(hand[0].plain)), "riichi_across": chance.choice("01")}
    fields |= {"seat_wind": chance.choice("ESWN"), "round_wind": chance.choice("EEESW")}
    fields |= {
        "from": chance.choice(("you", "you", "left", "across", "right")),
        "deal": chance.choice("14"),
    }
    fields |= {
        "flags": chance.choice(("",) * 20 + variant.flags),
        "bonus_right": "1f" * variant.has_bonus_tiles(rules),
    }
    return urlencode([("game", variant.slug), *rule_pairs(rules), *fields.items(), ("do", "fill")])


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_any_question_of_any_position_is_asked_or_refused(client, game):
    chance, asked = Random(1), set()
    for house in islice(cycle(pairwise_house_rules()), 90):
        query = random_position(chance, house.of(game))
        for kind in kinds_in(GAMES[game].variant):
            try:
                found = asked_in(f"{query}&ask={kind}")
            except Misfit:
                continue
            asked.add(kind)
            assert outcome(client.post(found.address, {"solution": 1})) == "warn"
            assert (
                client.get(
                    "/en/worksheets/sheet/", {"p": found.query, "key": len(asked) % 2}
                ).status_code
                == 200
            )
    assert asked == set(kinds_in(GAMES[game].variant))
