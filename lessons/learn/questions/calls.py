"""What a player may do with a discard, and when a hand may win or declare riichi."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext
from markupsafe import Markup

from simulators.display import pictures
from simulators.display.games import game_for
from simulators.display.sentences import say
from simulators.engine import claims
from simulators.engine.distance import discard_table, ranked
from simulators.engine.hands import HAND_SIZE, Hand, Win
from simulators.engine.riichi.outcomes import is_tenpai
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.tiles import Tile, Tiles, Wind
from simulators.engine.variant import Rules, score, variant_of
from simulators.engine.waits import furiten_discards, waits

from ..sketches import LEFT, OPPOSITE, RIGHT, YOU
from . import parts
from .base import Answer, Choice, Control, Question, Scene, Verdict
from .patterns import score_table

SOURCES = {
    LEFT: gettext_lazy("Discard from your left"),
    OPPOSITE: gettext_lazy("Discard from opposite"),
    RIGHT: gettext_lazy("Discard from your right"),
}


def _pass() -> str:
    return pgettext("let a discard go", "Pass")


def _furiten(tiles: Tiles) -> Markup:
    text = _("You wait on %(tiles)s and have discarded it yourself, so you are furiten.")
    return say(text, tiles=tiles[:1])


def pond_rows(pond: Tiles) -> list[parts.Row]:
    return [(_("Your discards"), parts.row(pond))] if pond else []


def win_finding(win: Win, rules: Rules, pond: Tiles = ()) -> tuple[bool, Markup]:
    result = score(win, rules)
    if result.reason == "incomplete":
        text = _("With %(tile)s, the hand is still not complete.")
        return False, say(text, tile=win.tile)
    is_ron = variant_of(rules).has_furiten and not win.self_draw
    if result.wins and is_ron and (barring := furiten_discards(win.hand.minus(win.tile), pond)):
        return False, _furiten(barring)
    return result.wins, game_for(rules).sufficiency(result, rules)


@dataclass(frozen=True)
class MayCall(Question):
    """Any legal call is right, or with `every` all of them. Only a full hand can win."""

    hand: Hand
    tile: Tile
    source: int
    rules: Rules
    every: bool = False
    with_win: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "control", Control.OPTIONS if self.every else Control.OPTION)

    @property
    def calls(self) -> list[str]:
        return ["chi", "pon", "kan"] + ["win"] * (self.with_win and self.hand.size == HAND_SIZE)

    @cached_property
    def legal(self) -> Answer:
        return tuple(call for call in self.calls if self.finding(call)[0]) or ("pass",)

    def finding(self, call: str) -> tuple[bool, Markup]:
        hand, tile, rules = self.hand, self.tile, self.rules
        if call == "win":
            return win_finding(Win(hand.plus(tile), tile), rules)
        every = claims.chows(hand, tile) + claims.pungs_and_kongs(hand, tile)
        melds = [meld for meld in every if meld.kind == call]
        if not melds:
            text = {
                "chi": _("No two of your tiles make three in a row with %(tile)s."),
                "pon": _("You need two of %(tile)s in your hand."),
                "kan": _("You need three of %(tile)s in your hand."),
            }[call]
            return False, say(text, tile=tile)
        from_left = claims.may_chow(YOU, self.source)
        found = [claims.obstacles(hand, meld, rules, from_left=from_left) for meld in melds]
        if not all(found):
            return True, say(
                _("The discard makes %(tiles)s."), tiles=melds[found.index(set())].tiles
            )
        if claims.Obstacle.NOT_FROM_LEFT in found[0]:
            return False, say(_("Only the player on your left can give you three in a row."))
        return False, say(_("After that call you would have no legal discard."))

    def _reason(self, call: str) -> Markup:
        name = game_for(self.rules).calls[call]
        return Markup("<b>%s</b> · %s") % (name, self.finding(call)[1])

    def prompt(self) -> Markup:
        if self.every:
            return say(_("Tick every way to take this discard. If there is none, pass."))
        return say(_("Take this discard if you may. If not, pass."))

    def scene(self) -> Scene:
        facts: list[object] = []
        if "win" in self.calls:
            facts = parts.wind_facts(Wind.SOUTH, Wind.EAST) + parts.flower_facts(self.rules)
            facts += parts.minimum_facts(self.rules)
        offered = (SOURCES[self.source], parts.row([self.tile]))
        rows = parts.hand_rows(self.hand)
        if self.hand.size < HAND_SIZE:
            rows[0] = (_("Part of your hand"), rows[0][1])
        return Scene(facts, [offered, *rows])

    def choices(self) -> Sequence[Choice]:
        names = game_for(self.rules).calls
        return [*(Choice(call, names[call]) for call in self.calls), Choice("pass", _pass())]

    def judge(self, answer: Answer) -> Verdict:
        if wrong := [call for call in answer if call not in self.legal]:
            can = say(_("You may take this tile. Look again at what it would finish."))
            return Verdict(False, [can if call == "pass" else self._reason(call) for call in wrong])
        if self.every and (missing := len(self.legal) - len(answer)):
            return Verdict(False, [parts.still_missing(missing)])
        explained = self.calls if self.every or answer == ("pass",) else answer
        return Verdict(True, [self._reason(call) for call in explained])

    def solution(self) -> Answer:
        return self.legal if self.every else self.legal[-1:]

    def hint(self) -> Markup:
        hint = say(_("Tiles alike can come from anyone; three in a row only from your left."))
        if "win" in self.calls:
            hint += " " + say(_("A winning tile can always come from anyone."))
        return hint


@dataclass(frozen=True)
class MayWin(parts.YesOrNo):
    win: Win
    rules: Rules
    pond: Tiles = ()

    def prompt(self) -> Markup:
        return say(_("Declare a win if you may. If not, pass."))

    def scene(self) -> Scene:
        caption = _("You draw") if self.win.self_draw else _("Another player discards")
        scene = parts.win_scene(self.win, self.rules, caption)
        minimum = parts.minimum_facts(self.rules)
        return Scene([*scene.facts, *minimum], [*scene.rows, *pond_rows(self.pond)])

    def choices(self) -> Sequence[Choice]:
        call = game_for(self.rules).win_call(self_draw=self.win.self_draw)
        return [Choice("yes", call), Choice("no", _pass())]

    def finding(self) -> tuple[bool, list[Markup]]:
        allowed, reason = win_finding(self.win, self.rules, self.pond)
        return allowed, [reason]

    def hint(self) -> Markup:
        if self.pond:
            return say(_("Furiten stops ron, but never tsumo."))
        return say(game_for(self.rules).win_hint)

    def working(self) -> Markup:
        result = score(self.win, self.rules)
        return score_table(result, self.rules) if result.reading and self.finding()[0] else Markup()


@dataclass(frozen=True)
class MayRiichi(parts.YesOrNo):
    """The hand has just drawn, early in the game."""

    hand: Hand
    rules: RiichiRules

    def prompt(self) -> Markup:
        return say(_("It is your turn to discard. May you declare riichi?"))

    def scene(self) -> Scene:
        return Scene(rows=parts.hand_rows(self.hand))

    def finding(self) -> tuple[bool, list[Markup]]:
        if not self.hand.is_closed:
            called = pictures.meld(next(meld for meld in self.hand.melds if meld.is_open))
            return False, [say(_("You called %(tiles)s, so your hand is open."), tiles=called)]
        tile = ranked(discard_table(self.hand))[0][0]
        rest = self.hand.minus(tile)
        if not is_tenpai(rest, self.rules):
            return False, [say(_("No discard leaves this hand tenpai."))]
        text = _("The hand is closed. Discard %(tile)s and it waits on %(tiles)s.")
        return True, [say(text, tile=tile, tiles=waits(rest))]

    def hint(self) -> Markup:
        return say(_("Your hand must be closed, and tenpai after the discard."))


@dataclass(frozen=True)
class IsFuriten(parts.YesOrNo):
    hand: Hand
    pond: Tiles

    def prompt(self) -> Markup:
        return say(_("Are you furiten?"))

    def scene(self) -> Scene:
        return Scene(rows=[*parts.hand_rows(self.hand), *pond_rows(self.pond)])

    def finding(self) -> tuple[bool, list[Markup]]:
        waiting = say(_("This hand waits on %(tiles)s."), tiles=waits(self.hand))
        if barring := furiten_discards(self.hand, self.pond):
            return True, [waiting, _furiten(barring)]
        return False, [waiting, say(_("None of your waits is among your discards."))]

    def hint(self) -> Markup:
        return say(_("Find all your waits, then look for each among your discards."))
