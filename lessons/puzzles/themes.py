"""What puzzles are about, and the lesson on each theme."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from lessons.learn.courses import LESSONS
from lessons.learn.lesson import Lesson
from simulators.display.words.common import Text
from simulators.engine.games import HONG_KONG, RIICHI


class Theme(NamedTuple):
    slug: str
    title: Text
    lessons: Mapping[str, str]

    def lesson(self, game: str) -> Lesson:
        return LESSONS[self.lessons[game]]


_TABLE = (
    Theme("plan", pgettext_lazy("puzzle theme", "Which plan?"), {HONG_KONG: "choosing-a-plan"}),
    Theme("shape", pgettext_lazy("puzzle theme", "The best shape"), {RIICHI: "good-shapes"}),
    Theme(
        "waits",
        pgettext_lazy("puzzle theme", "The best wait"),
        {HONG_KONG: "changing-the-plan", RIICHI: "many-waits"},
    ),
    Theme(
        "value",
        pgettext_lazy("puzzle theme", "Value before speed"),
        {HONG_KONG: "changing-the-plan", RIICHI: "building-value"},
    ),
    Theme(
        "calls",
        pgettext_lazy("puzzle theme", "Take it or pass"),
        {HONG_KONG: "choosing-a-plan", RIICHI: "when-to-call"},
    ),
    Theme("riichi", pgettext_lazy("puzzle theme", "Riichi or not"), {RIICHI: "riichi-or-quiet"}),
    Theme(
        "push-or-fold",
        pgettext_lazy("puzzle theme", "Push or fold"),
        {HONG_KONG: "holding-back", RIICHI: "push-or-fold"},
    ),
    Theme(
        "defence",
        pgettext_lazy("puzzle theme", "The safer tile"),
        {HONG_KONG: "reading-sets", RIICHI: "folding"},
    ),
    Theme("last-hand", pgettext_lazy("puzzle theme", "The last hand"), {RIICHI: "last-hand"}),
)
THEMES = {theme.slug: theme for theme in _TABLE}


def themes_of(game: str) -> list[Theme]:
    return [theme for theme in _TABLE if game in theme.lessons]
