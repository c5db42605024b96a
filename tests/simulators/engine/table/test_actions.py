import pytest

from simulators.engine.refusals import Illegal, Impossible
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table import Action, Move, apply, deal, replay, start
from simulators.engine.tiles import full_set

from .scenes import play, refusal, scene

STORED = "0:discard:5m 0:riichi:0p 1:chi:40s 2:pon:77z 2:kan:055m 2:added_kan:7z 3:closed_kan:1111m"


@pytest.mark.parametrize("text", f"{STORED} 1:win 1:pass 0:nine_terminals 0:tenpai 0:noten".split())
def test_the_text_of_an_action_parses_back(text):
    assert str(Action.parse(text)) == text


@pytest.mark.parametrize(
    "text",
    ["", "win", "4:win", "0:fly", "0:win:1m", "0:discard", "0:discard:8z", "0:chi:1m", "0:win\n"],
)
def test_other_text_is_no_action(text):
    with pytest.raises(Illegal, match="no_such_action"):
        Action.parse(text)


def test_an_action_without_its_tiles_is_refused():
    with pytest.raises(Illegal, match="no_such_action"):
        apply(scene(TENHOU, {}), Action(0, Move.DISCARD))


def test_a_wall_must_be_the_full_set_of_the_rules():
    with pytest.raises(Impossible, match="not_a_wall"):
        deal(TENHOU, start(TENHOU), full_set(red_fives=False))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1:pass", "not_your_turn"),
        ("0:pass", "not_now"),
        ("0:discard:9s", "not_in_hand"),
        ("0:win", "incomplete"),
        ("0:riichi:7z", "not_ready"),
        ("0:added_kan:1m", "not_a_meld"),
        ("0:closed_kan:1234m", "not_a_meld"),
        ("0:nine_terminals", "too_few_terminals"),
    ],
)
def test_a_refusal_names_its_cause(text, code):
    assert refusal(scene(TENHOU, {0: "12347m258p258s12z"}, "7z"), text) == code


def test_a_replay_does_not_depend_on_the_replays_before_it():
    dealt = scene(TENHOU, {0: "12z"}, "7z")
    first, second = play(dealt, "0:discard:1z"), play(dealt, "0:discard:2z")
    for table in (dealt, first, second, dealt, second):
        assert replay(TENHOU, dealt.standing, dealt.wall, table.actions) == table


def test_nothing_follows_the_end_of_a_hand():
    table = play(scene(TENHOU, {0: "123456789m123p1z"}, "1z"), "0:win")
    assert table.waiting == ()
    assert refusal(table, "0:discard:1z") == "hand_over"


def test_an_overlong_list_of_actions_is_refused_like_any_illegal_one():
    dealt = scene(TENHOU, {})
    with pytest.raises(Illegal):
        replay(TENHOU, dealt.standing, dealt.wall, [Action(1, Move.PASS)] * 20_000)
