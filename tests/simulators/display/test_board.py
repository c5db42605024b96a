"""The drawn table shows what lies on the real one, now and at each new event, and nothing else."""

import json
import re
from collections import Counter
from html.parser import HTMLParser
from math import inf

import pytest

from simulators.display.board import Board
from simulators.display.games import game_for
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.table import history, view_of
from simulators.web.macros import macro
from tests.simulators.engine.table.scenes import play, scene, settled, throw_draws
from tests.support.selfplay import bot, play_game

NAMES = ("Ana", "Ben", "Cem", "Dua")


class Picture(HTMLParser):
    """The tiles of a board as pace.js shows it after the event `index`, or as it is sent."""

    def __init__(self, html, index=inf):
        super().__init__()
        self.index, self.open, self.tiles, self.wall = index, [], [], 0
        self.feed(html)

    def is_shown(self, attributes):
        until = float(attributes.get("data-until", "nan"))
        return not (self.index < float(attributes.get("data-at", -inf)) or self.index >= until)

    def handle_starttag(self, tag, attributes):
        self.open.append(dict(attributes))
        if all(map(self.is_shown, self.open)):
            self.wall += self.open[-1].get("d", "").count("M")
            if face := re.match(r"t t(\d\w)", self.open[-1].get("class", "")):
                around = {name for one in self.open for name in one.get("class", "").split()}
                self.tiles.append((face[1], around))

    def handle_endtag(self, tag):
        self.open.pop()

    def within(self, *classes):
        return [face for face, around in self.tiles if around >= set(classes)]


def drawn(view, seen=None, upright=False):
    board = Board(view, seen, upright)
    return macro("simulators/parts/board.jinja", "board", board, game_for(view.rules), NAMES)


def faces(tiles):
    return [str(tile) for tile in tiles]


def check(picture, table, seat):
    for side in range(4):
        player, zone = table.players[(seat + side) % 4], f"side{side}"
        assert picture.within(zone, "pond") == faces(d.tile for d in player.pond if not d.called)
        assert picture.within(zone, "bonus") == faces(player.bonus)
        open_sets = Counter(faces(t for meld in player.melds if meld.is_open for t in meld.tiles))
        assert Counter(picture.within(zone, "called")) == open_sets
    assert picture.within("hub") == faces(table.indicators)
    assert picture.wall == len(table.wall) - table.front - table.back


@pytest.fixture(scope="module", params=[HongKongRules(minimum=1, flowers=False), TENHOU])
def tables(request):
    """A hand's positions in which somebody is to discard, and its end."""
    hands = play_game(request.param, [bot("middle")] * 4, seed=3)
    finished = next(one for one in hands if sum(len(player.melds) for player in one.players) > 2)
    return [table for table in history(finished) if not table.offer or table.result]


def test_an_answer_can_be_taken_back_to_the_page_before_it(tables):
    for before, now in zip(tables[::3], tables[3::3], strict=False):
        html = drawn(view_of(now, 1), seen=len(before.events))
        check(Picture(html, len(before.events) - 1), before, 1)
        check(Picture(html), now, 1)


def test_neither_tiles_nor_beats_tell_of_a_hand_before_it_is_shown(tables):
    for table in tables[:-1:4]:
        html = drawn(view_of(table, 2), seen=0)
        public = {d.tile for player in table.players for d in player.pond} | {*table.indicators}
        public |= {t for player in table.players for meld in player.melds for t in meld.tiles}
        assert set(re.findall(r'class="t t(\d\w)', html)) == set(faces(public))
        beats = json.loads(re.search(r"data-beats='(.*?)'", html)[1])
        assert [kind for _at, kind, _side, _left in beats] == [one.kind for one in table.events]
        assert not re.search(r"\d[mpsz]", str(beats))


def test_flowers_and_their_replacements_leave_the_wall():
    table = scene(HongKongRules(), {1: "1f2f"}, "3f", replacements="4f1z2z3z")
    assert sum(len(player.bonus) for player in table.players) == 4
    check(Picture(drawn(view_of(table, 0))), table, 0)


@pytest.mark.parametrize(
    ("upright", "rows"), [(False, [6, 6, 9]), (True, [6, 6, 6, 3])], ids=["facing", "upright"]
)
def test_a_pond_lies_in_rows_of_six_and_runs_on_after_the_third(upright, rows):
    table = throw_draws(scene(HongKongRules(flowers=False), {}), 83)
    pond = Board(view_of(table, 0), upright=upright).sides()[0].pond
    assert [row.count('class="t ') for row in pond.rows] == rows


def test_when_a_riichi_tile_is_called_the_next_discard_lies_sideways():
    table = scene(TENHOU, {0: "123456789p1122z", 2: "99m5z"}, "9m6z7z")
    table = play(table, "0:riichi:9m 2:pon:99m 2:discard:5z 3:discard:6z 0:discard:7z")
    picture = Picture(drawn(view_of(table, 0)))
    assert picture.within("side0", "pond") == picture.within("side0", "pond", "side") == ["7z"]


def test_a_riichis_stick_leaves_the_score_only_with_its_own_event():
    table = settled(scene(TENHOU, {0: "123456789p1122z"}, "9m"), "0:riichi:9m")
    board = Board(view_of(table, 0), seen=1)
    for html, before, now in (
        (board.sides()[-1].score, "25,000", "24,000"),
        (board.sticks(), 0, 1),
    ):
        assert re.findall(r"timed. (.*?)</span>", html) == [
            f'data-until="1" hidden>{before}',
            f'data-at="1">{now}',
        ]
