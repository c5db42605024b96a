"""A hint, prompt or reason is true of the position that it stands beside."""

from dataclasses import replace
from random import Random

import pytest

from lessons.learn.content.positions import win
from lessons.learn.courses import LESSONS
from lessons.learn.drills import DRILLS, generate
from lessons.learn.questions.patterns import PickPatterns
from lessons.progress.achievements import Exercise
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.rules import TENHOU
from tests.support.pages import text_of

from . import oracle_riichi, oracle_strategy
from . import oracle_shapes as shapes
from .answers import right_answer
from .variants import RULES, any_rules


def questions(slug, count=90):
    """Of every level, game and edition, under any house rules."""
    drill, random = DRILLS[slug], Random(slug)
    for number in range(count):
        game, edition = random.choice(drill.games), random.randint(1, drill.edition)
        yield generate(
            Exercise(slug, game, number % 3 + 1, number, edition), any_rules(game, random)
        )


def in_lessons(kind):
    every = (step.question for lesson in LESSONS.values() for step in lesson.steps)
    return [one for one in every if type(one).__name__ == kind]


def scene_text(question):
    scene = question.scene()
    return text_of(" ".join(map(str, [*scene.facts, *(caption for caption, _ in scene.rows)])))


def test_the_hint_on_the_next_dealer_names_what_decides():
    for one in [*questions("who-deals-next"), *in_lessons("NextDealer")]:
        hint = text_of(one.hint())
        assert ("who won" in hint) == (one.winner is not None)
        assert ("tenpai" in hint) == (one.winner is None and hasattr(one.rules, "uma"))
        assert ("whether the game goes on" in hint) == one.may_end
        assert f"dealer {one.before.dealer + 1} of 4" in scene_text(one)


def test_the_hint_on_a_complete_hand_allows_for_kongs_and_seven_pairs():
    seen = set()
    for one in [*questions("is-it-complete", 300), *in_lessons("IsComplete")]:
        hint, held = text_of(one.hint()), shapes.kinds(one.hand.concealed)
        if any(len(meld.tiles) == 4 for meld in one.hand.melds):
            seen.add("kong")
            assert "even one of four tiles" in hint
        if right_answer(one) == ("yes",) and not shapes.groupings(held):
            seen.add("seven pairs")
            assert "seven different pairs" in hint
        assert one.shapes.seven_pairs or "seven" not in hint
    assert seen == {"kong", "seven pairs"}


@pytest.mark.parametrize(
    "slug", ["is-it-complete", "find-the-waits", "distance-to-ready", "am-i-furiten"]
)
def test_a_short_hand_that_counts_as_whole_says_what_is_left_out(slug):
    for one in questions(slug, 30):
        assert "Part of your hand" not in scene_text(one)
        assert ("sets that are finished" in scene_text(one)) == (len(one.hand.tiles) < 13)


def test_the_hint_on_calls_does_not_bar_a_win_from_any_side():
    for one in questions("may-i-call"):
        is_offered = "win" in dict(one.choices())
        assert ("A winning tile can always come from anyone" in one.hint()) == is_offered


@pytest.mark.parametrize("red_fives", [True, False])
def test_the_dora_drill_mentions_red_fives_by_the_rules_and_not_by_the_hand(red_fives):
    rules = replace(TENHOU, red_fives=red_fives)
    asked = [generate(Exercise("find-the-dora", "riichi", 2, n), rules) for n in range(30)]
    assert any(not any(tile.red for tile in one.tiles) for one in asked)
    assert {"Red fives" in one.prompt() for one in asked if one.hand} == {red_fives}


def _meets(key, hand, flags):
    """Whether a hand has what the yaku's condition says in words. None if this cannot tell."""
    held, suits = shapes.kinds(hand.concealed), {tile.suit for tile in hand.tiles}
    laid = [tuple(shapes.kinds(meld.tiles)[:3]) for meld in hand.melds]
    readings = [[*groups[1:], *laid] for groups in shapes.groupings(held)]
    is_closed = all(meld.kind == "closed_kan" for meld in hand.melds)
    return {
        "toitoi": any(all(one not in shapes.CHOWS for one in sets) for sets in readings),
        "tanyao": not shapes.ORPHANS & set(shapes.kinds(hand.tiles)),
        "iipeikou": is_closed and any(len(set(sets)) < 4 for sets in readings),
        "chiitoitsu": shapes.is_seven_pairs(held),
        "honitsu": len(suits) == 2 and "z" in suits,
        "chinitsu": len(suits) == 1 and "z" not in suits,
        "riichi": bool(flags),
        **{
            name: shapes.kinds(hand.tiles).count(kind) >= 3
            for name, kind in zip(("haku", "hatsu", "chun"), shapes.DRAGONS, strict=True)
        },
    }.get(key)


def test_no_yaku_is_refused_with_a_condition_that_the_hand_meets():
    refused_though_met = 0
    for one in questions("name-the-yaku", 900):
        earned = oracle_riichi.yaku(one.win, one.rules)
        for key in ("toitoi", "tanyao", "iipeikou", "chiitoitsu", "honitsu", "chinitsu", "chun"):
            if key not in earned:
                reason = text_of(replace(one, others=(key,)).judge((key,)).reasons[0])
                quotes_condition = "You need" in reason or "must be" in reason
                if _meets(key, one.win.hand, one.win.flags):
                    refused_though_met += 1
                    assert not quotes_condition, (key, one.win)
    assert refused_though_met >= 10


@pytest.mark.parametrize(
    ("hand", "rules", "ticked"),
    [
        (win("223344m556677p1s", "1s"), TENHOU, "iipeikou"),
        (win("223344m556677p1s", "1s"), TENHOU, "chiitoitsu"),
        (win("123567m345p78s99p", "6s", flags="double_riichi"), TENHOU, "riichi"),
        (win("234p78s77z", "9s", "555z 666z"), HongKongRules(), "dragon_pung"),
        (win("111m333p555777s2z", "2z"), HongKongRules(), "all_pungs"),
    ],
)
def test_a_pattern_that_a_greater_one_includes_is_said_to_be_replaced(hand, rules, ticked):
    verdict = PickPatterns(hand, rules, (ticked,)).judge((ticked,))
    assert "A greater pattern of this hand takes its place" in verdict.reasons[0]


def test_the_hint_on_the_last_hand_knows_whether_the_rival_pays():
    for one in questions("last-hand"):
        pays_nothing = one.finishes[0][1] == one.standing.scores[one.rival]
        assert ("pays nothing" in one.hint()) == pays_nothing


def test_a_safe_tile_is_explained_by_what_lies_on_the_table():
    for one in questions("suji-and-walls", 45):
        pond = shapes.kinds(one.pond)
        for choice in one.choices():
            reason = text_of(" ".join(one.judge((choice.value,)).reasons))
            is_safe = any(
                choice.value in map(str, right) for right in oracle_strategy.suji_tiles(one)
            )
            assert ("could be waiting" in reason) != is_safe
            if "because they discarded" in reason:
                assert {choice.label.kind - 3, choice.label.kind + 3} & set(pond)


@pytest.mark.parametrize("slug", DRILLS)
def test_a_drill_names_every_rule_that_changes_its_answer(slug):
    """Putting any other option back to its default leaves the answer as it is."""
    for one in questions(slug, 24):
        if rules := getattr(one, "rules", None):
            default = next(kind() for kind in RULES.values() if kind is type(rules))
            named = {n: getattr(rules, n) for n in DRILLS[slug].options if hasattr(rules, n)}
            # These two decide what is dealt, and the position shows it.
            named |= {n: getattr(rules, n) for n in ("red_fives", "minimum") if hasattr(rules, n)}
            assert replace(one, rules=replace(default, **named)).solution() == one.solution()
        elif hasattr(one, "shapes"):
            assert "seven_pairs" in DRILLS[slug].options


def test_a_wrong_name_is_said_to_be_another_tiles():
    for one in questions("name-the-tile", 30):
        for value, name in (choice for choice in one.choices() if choice.value != str(one.tile)):
            reason = text_of(one.judge((value,)).reasons[0])
            assert reason == f"That name belongs to another tile: [{name}] ."
