"""Pictures, tables and scenes that several kinds of question use."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from itertools import groupby

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display import pictures, words
from simulators.display.games import game_for
from simulators.display.sentences import say
from simulators.display.words.refusals import flag_name
from simulators.engine.hands import HAND_SIZE, Hand, Win
from simulators.engine.standing import Standing
from simulators.engine.tiles import Tile, Wind
from simulators.engine.variant import Rules, variant_of
from simulators.web.macros import macro

from .base import Answer, Choice, Question, Scene, Verdict

Row = tuple[object, Markup]
_WIDEST_ROW = 10  # tiles on a phone


class YesOrNo(Question):
    """A yes-or-no question. `finding` returns the right answer and its reasons."""

    @abstractmethod
    def finding(self) -> tuple[bool, list[Markup]]: ...

    def choices(self) -> Sequence[Choice]:
        return [Choice("yes", _("Yes")), Choice("no", _("No"))]

    def solution(self) -> Answer:
        return ("yes" if self.finding()[0] else "no",)

    def judge(self, answer: Answer) -> Verdict:
        holds, reasons = self.finding()
        return Verdict(holds == (answer == ("yes",)), reasons)


def lines(rows: Iterable[tuple[object, object]], total: tuple[object, int] | None = None) -> Markup:
    """A table of items and their figures."""
    return macro("learn/working.jinja", "lines", rows, total)


def paragraph(text: Markup) -> Markup:
    return Markup("<p>%s</p>") % text


def groups(parts: Iterable[Markup]) -> Markup:
    return Markup('<span class="hand">%s</span>') % Markup().join(parts)


def row(tiles: Iterable[Tile]) -> Markup:
    return groups([pictures.tiles(tiles)])


def held(hand: Hand) -> Markup:
    """Parted by suit, so that a narrow screen wraps it there and gives no grouping away."""
    suits = [list(run) for _suit, run in groupby(hand.concealed, lambda tile: tile.suit)]
    if any(len(run) > _WIDEST_ROW for run in suits):
        return row(hand.concealed)
    return groups(map(pictures.tiles, suits))


def declared_rows(hand: Hand) -> list[Row]:
    return (
        [(_("Your sets on the table"), groups(map(pictures.meld, hand.melds)))]
        if hand.melds
        else []
    )


def hand_caption(hand: Hand) -> str:
    """A short hand counts as whole, so its caption must say that nothing unfinished is hidden."""
    if hand.size >= HAND_SIZE:
        return _("Your hand")
    return _("Your hand, leaving out sets that are finished")


def hand_rows(hand: Hand) -> list[Row]:
    return [(hand_caption(hand), held(hand)), *declared_rows(hand)]


def hand_in_round(standing: Standing) -> Markup:
    """What a table calls "East 4", spelt out."""
    # Translators: %(wind)s names the round. The fourth dealer of the East round deals "East 4".
    text = _("Round: %(wind)s, dealer %(number)s of %(total)s")
    return say(text, wind=standing.round_wind, number=standing.hand, total=standing.players)


def wind_facts(seat: Wind, round_wind: Wind) -> list[object]:
    return [
        say(_("Seat wind: %(wind)s"), wind=seat),
        say(_("Round wind: %(wind)s"), wind=round_wind),
    ]


def minimum_facts(rules: Rules) -> list[object]:
    minimum = game_for(rules).minimum(rules)
    return [] if minimum is None else [say(_("Minimum fan: %(minimum)s"), minimum=minimum)]


def flower_facts(rules: Rules) -> list[object]:
    """Tells the learner that they hold no bonus tiles, if the rules use them: that scores a fan."""
    in_play = variant_of(rules).has_bonus_tiles(rules)
    return [_("Bonus tiles are in play, but you have none")] if in_play else []


def indicator_rows(indicators: Sequence[Tile]) -> list[Row]:
    return [(_("Dora indicators"), row(indicators))] if indicators else []


def win_scene(win: Win, rules: Rules, caption: object = "") -> Scene:
    """`caption` relabels the winning tile and hides how it came, for a hand yet to win."""
    winds_matter = win.bonus or any(tile.is_wind for tile in win.hand.tiles)
    facts = wind_facts(win.seat_wind, win.round_wind) if winds_matter else []
    facts += [] if caption else [game_for(rules).win_ways[win.self_draw]]
    facts += [
        _("You declared riichi") if f == "riichi" else flag_name(f) for f in sorted(win.flags)
    ]
    rows = [*hand_rows(win.hand.minus(win.tile)), (caption or _("Winning tile"), row([win.tile]))]
    rows += [(_("Your bonus tiles"), row(win.bonus))] if win.bonus else []
    rows += indicator_rows(win.dora_indicators)
    rows += [(_("Ura dora indicators"), row(win.ura_indicators))] if win.ura_indicators else []
    return Scene(facts + ([] if win.bonus else flower_facts(rules)), rows)


def picked(answer: Answer, tiles: Sequence[Tile]) -> tuple[Tile, ...]:
    return tuple(tiles[int(index)] for index in answer)


def indexes(tiles: Sequence[Tile], wanted: Iterable[Tile]) -> Answer:
    faces = set(wanted)
    return tuple(str(index) for index, tile in enumerate(tiles) if tile in faces)


def still_missing(count: int) -> Markup:
    return say(_("Still to find: %(count)s."), count=count)


def seat_choices(notes: Sequence[object], winds: Sequence[Wind] = tuple(Wind)) -> list[Choice]:
    label = Markup("<b>%s</b> <small>%s</small>")
    return [Choice(str(s), label % (words.WINDS[w], notes[s])) for s, w in enumerate(winds)]
