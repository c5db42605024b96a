"""Every example states its claim, and the engine must agree."""

from decimal import Decimal
from itertools import chain

import pytest

from lessons.book import library, tables
from lessons.book.arguments import Arguments, example_and_miss
from lessons.book.examples import EXAMPLES, win
from lessons.book.figures import FIGURES
from lessons.book.inline import BRACES
from lessons.book.messages import messages
from lessons.book.quiz.answers import quiz
from simulators.display.games import GAMES
from simulators.engine.hong_kong import payment
from simulators.engine.hong_kong.patterns import PATTERNS
from simulators.engine.notation import canonical, write
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.riichi.yaku import EVERY_YAKU, YAKUMAN


def directives(*kinds):
    return [
        pytest.param(
            block, library.game_of_page(name), id=f"{name}:{block.kind}:{'_'.join(block.arguments)}"
        )
        for name in library.names()
        for block in library.document(name).blocks()
        if block.kind in kinds
    ]


def joined(values):
    return ",".join(map(str, values))


def earned(it):
    return {line.key: getattr(line, "han", None) or line.fan for line in it["result"].lines}


# For each kind of example: what the engine says to each claim that it may make.
ANSWERS = {
    "win": {
        "fan": lambda it: it["result"].fan,
        "pays": lambda it: payment.shares(
            it["result"].fan, it["rules"], self_draw=it["win"].self_draw
        )[0],
        "han": lambda it: it["result"].worth.han,
        "fu": lambda it: it["result"].worth.fu,
        "points": lambda it: it["result"].points,
        "fails": lambda it: it["result"].reason,
    },
    "ready": {
        "waits": lambda it: canonical(it["waiting"]) or "none",
        "furiten": lambda it: int(bool(it["barred"])),
    },
    "dora": {"is": lambda it: write(dora for _, dora in it["pairs"])},
    "discards": {
        "best": lambda it: canonical(
            tile for tile, outlook in it["rows"] if outlook.merit == it["rows"][0][1].merit
        )
    },
    "guard": {"safe": lambda it: canonical(it["safe"]) or "none"},
    "overtake": {"place": lambda it: it["places"][it["winner"]]},
    "orphans": {"kinds": lambda it: len(it["kinds"])},
    "pay": {"deltas": lambda it: joined(it["deltas"])},
    "settle": {"deltas": lambda it: joined(it["deltas"])},
    "run": {"honba": lambda it: joined(standing.honba for standing, _ in it["rows"])},
    "results": {
        "totals": lambda it: joined(Decimal(one.total).normalize() for one in it["results"])
    },
}


@pytest.mark.parametrize(("block", "game"), directives(*ANSWERS))
def test_the_engine_agrees_with_what_an_example_claims(block, game):
    given = Arguments(block.arguments, game)
    facts, answers = EXAMPLES[block.kind](given), ANSWERS[block.kind]
    claims = {name: value for name, value in given.named.items() if name in answers}
    assert claims or "shape" in given.switches
    assert {name: str(answers[name](facts)) for name in claims} == claims
    if block.kind == "win":
        assert facts["works"] or "wrong" in given.switches
        assert "has" not in given.named or given.named["has"] in earned(facts)
        assert given.named.get("lacks") not in earned(facts)


@pytest.mark.parametrize(("block", "game"), directives("group", "call", "ready", "win"))
def test_right_examples_work_and_wrong_ones_do_not(block, game):
    given = Arguments(block.arguments, game)
    # An example that only lacks a pattern may still win.
    expected = given.verdict != "wrong" or "lacks" in given.named
    assert EXAMPLES[block.kind](given)["works"] == expected


@pytest.mark.parametrize(("block", "game"), directives("ask"))
def test_the_engine_accepts_exactly_the_answers_that_a_question_claims(block, game):
    answers = quiz(block.arguments, game).answers
    claimed = Arguments(block.arguments[1:], game).items("is")
    assert [answer.key for answer in answers if answer.verdict.right] == claimed
    assert len(answers) > len(claimed) > 0


@pytest.mark.parametrize("name", [*library.GENERAL, *chain(*map(library.chapters, GAMES))])
def test_a_chapter_ends_with_two_or_three_questions(name):
    last = library.document(name).sections[-1]
    assert [block.kind for block in last.blocks] in (["ask"] * 2, ["ask"] * 3)


@pytest.mark.parametrize(("block", "game"), directives("pattern"))
def test_a_pattern_counts_in_its_example_and_not_in_its_near_miss(block, game):
    key = block.arguments[0]
    example, miss = map(win, example_and_miss(block.arguments, game))
    assert len(block.texts) == 2
    assert example["works"]
    assert key not in earned(miss)
    if game == "hong-kong":
        assert earned(example)[key] == (PATTERNS[key].fan or example["rules"].limit)
    elif key in YAKUMAN:
        assert 1 <= example["result"].worth.yakuman <= tables.most_yakuman(key)
    else:
        closed, opened = tables.yaku_han(key, example["rules"])
        assert earned(example)[key] == (closed if example["win"].hand.is_closed else opened)


@pytest.mark.parametrize(("game", "known"), [("hong-kong", PATTERNS), ("riichi", EVERY_YAKU)])
def test_every_pattern_of_the_engine_has_one_entry(game, known):
    pages = [library.document(name) for name in library.chapters(game)]
    entries = [block.arguments[0] for page in pages for block in page.blocks("pattern")]
    assert sorted(entries) == sorted(known)


def test_every_figure_in_the_prose_is_the_engines():
    stated = {inside for _, text in messages() for inside in BRACES.findall(text) if "=" in inside}
    assert stated
    assert stated <= {f"{name}={value}" for name, value in FIGURES.items()}


def test_the_chapter_on_rule_sets_shows_every_option():
    blocks = library.document("riichi/rule-sets").blocks("differs")
    shown = {option for block in blocks for option in block.arguments}
    assert shown == set(RiichiRules.__dataclass_fields__)


def test_the_fu_table_has_the_standard_values():
    fu = tables.fu(RiichiRules(double_wind_fu=2))
    assert [fu[f"{kind}_pon"] for kind in ("open", "closed", "closed_terminal")] == [2, 4, 8]
    assert (fu["base"], fu["closed_terminal_kan"], fu["double_valued_pair"]) == (20, 32, 2)
