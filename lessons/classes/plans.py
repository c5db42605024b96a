"""A ready course of six evenings for each game. Stored homework names an evening by its number."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from simulators.display.words.common import Text
from simulators.engine.games import HONG_KONG, RIICHI

from . import materials
from .materials import Material
from .models import Classroom, Homework

_DRILL_QUESTIONS, _PUZZLES = 6, 3


class Evening(NamedTuple):
    """`agenda` is for the evening itself. The rest is its homework, on the easiest level."""

    title: Text
    agenda: Text
    lessons: tuple[str, ...]
    chapter: str
    drills: tuple[str, ...]
    puzzle_theme: str = ""

    def homework(self, classroom: Classroom) -> list[Material]:
        game, rules = classroom.game, classroom.house_rules
        return [
            *map(materials.of_lesson, self.lessons),
            materials.of_chapter(f"{game}/{self.chapter}"),
            *(materials.of_drill(slug, game, 1, _DRILL_QUESTIONS, rules) for slug in self.drills),
            *(
                [materials.of_puzzles(game, self.puzzle_theme, 1, _PUZZLES)]
                if self.puzzle_theme
                else []
            ),
        ]


_TILES = _("Meet the tiles")
_SORT_THE_BOX = _(
    "Let everybody join the class. Sort a real set by suit together, then name tiles on the "
    "projector."
)
_FINISHING = _("Finish a hand")
PLANS = {
    HONG_KONG: (
        Evening(
            _TILES, _SORT_THE_BOX, ("two-minutes", "suits", "honours"), "tiles", ("name-the-tile",)
        ),
        Evening(
            _("Sets and the pair"),
            _("Build sets from real tiles. Then lay out hands, and ask which are complete."),
            ("sets", "complete-hand"),
            "sets-and-winning",
            ("is-it-complete",),
        ),
        Evening(
            _FINISHING,
            _("Build the wall, deal, and play with all tiles face up. Any complete hand wins."),
            ("ready", "draw-and-discard"),
            "a-hand",
            ("find-the-waits", "best-discard"),
        ),
        Evening(
            _("Take a discard"),
            _("Show each claim, and who goes first. From now on, players hide their tiles."),
            ("claims", "kongs"),
            "claims",
            ("may-i-call",),
        ),
        Evening(
            _("Count what a hand is worth"),
            _("Introduce the common patterns and the minimum. Count each win together."),
            ("fan", "bigger-hands", "three-fan"),
            "fan",
            ("count-the-fan",),
        ),
        Evening(
            _("Your first whole game"),
            _("Add flowers, payment and rounds. Play one deal at all tables, and compare."),
            ("flowers", "payment", "rounds"),
            "payment",
            ("hong-kong-payment",),
            "plan",
        ),
    ),
    RIICHI: (
        Evening(_TILES, _SORT_THE_BOX, ("suits", "honours", "sets"), "tiles", ("name-the-tile",)),
        Evening(
            _FINISHING,
            _("Build the wall, deal, and play with all tiles face up. Any complete hand wins."),
            ("complete-hand", "ready", "draw-and-discard"),
            "wall",
            ("is-it-complete", "best-discard"),
        ),
        Evening(
            _("Calls and riichi"),
            _("Show the waits, the calls and riichi. Then play with riichi as the only yaku."),
            ("waits", "calls", "riichi"),
            "riichi",
            ("find-the-waits", "may-i-call"),
        ),
        Evening(
            _("Yaku and dora"),
            _("Introduce the common yaku and the dora. Every winner names their yaku aloud."),
            ("yaku", "more-yaku", "dora"),
            "yaku",
            ("name-the-yaku", "find-the-dora"),
        ),
        Evening(
            _("Furiten and defence"),
            _("Explain furiten. After each riichi, look for the safe tiles together."),
            ("furiten", "defence"),
            "furiten-and-fouls",
            ("am-i-furiten", "safe-tile"),
        ),
        Evening(
            _("Your first whole game"),
            _("Score wins with the table of points. Play one deal at all tables, and compare."),
            ("fu", "points", "noten", "honba"),
            "scoring",
            ("han-and-fu",),
            "shape",
        ),
    ),
}


def evening_of(homework: Homework, game: str) -> Evening | None:
    return PLANS[game][homework.evening - 1] if homework.evening else None
