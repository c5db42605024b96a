"""The lessons' questions, where a position brings more with it than a lesson does."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from markupsafe import Markup

from lessons.learn.questions import Scene, parts
from lessons.learn.questions.calls import SOURCES, MayCall, pond_rows, win_finding
from lessons.learn.questions.decisions import BestDiscard, CallOrPass
from lessons.learn.questions.discards import SafeTile
from simulators.display.sentences import say
from simulators.engine import coach
from simulators.engine.coach.grades import GOOD
from simulators.engine.hands import Win
from simulators.engine.table import View
from simulators.engine.tiles import Tiles
from simulators.engine.variant import variant_of


@dataclass(frozen=True)
class SafeTileAtTable(SafeTile):
    view: View = field(kw_only=True)

    def scene(self) -> Scene:
        return Scene(rows=super().scene().rows, table=self.view)


class Exacting:
    """Nobody has picked the position for a wide gap, so a small loss is a wrong answer too."""

    def is_wrong(self, cost: coach.Cost) -> bool:
        return cost.grade != GOOD


class ExactDiscard(Exacting, BestDiscard):
    pass


class ExactCall(Exacting, CallOrPass):
    pass


@dataclass(frozen=True)
class CallInPosition(MayCall):
    """`win` is the claim to win on the discard, and holds the winds and circumstances."""

    win: Win = field(kw_only=True)
    pond: Tiles = field(kw_only=True)

    def finding(self, call: str) -> tuple[bool, Markup]:
        if call == "win":
            return win_finding(self.win, self.rules, self.pond)
        if self.win.in_riichi:
            return False, say(_("A player in riichi can take a discard only to win."))
        if variant_of(self.rules).last_discard_flag in self.win.flags:
            return False, say(_("The last discard can be taken only to win."))
        return super().finding(call)

    def scene(self) -> Scene:
        scene = parts.win_scene(self.win, self.rules, SOURCES[self.source])
        minimum = parts.minimum_facts(self.rules)
        return Scene([*scene.facts, *minimum], [*scene.rows, *pond_rows(self.pond)])
