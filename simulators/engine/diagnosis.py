"""Why a hand does not win, and the nearest ways in which it would."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from .distance import Limits, Outlook, discard_table, outlook, ranked
from .hands import RIICHI_FLAGS, SETS, Hand, MeldKind, Win
from .readings import Shapes
from .tiles import NUMBER_SUITS, Tile, Tiles
from .variant import Rules, Score, score, shapes_of, variant_of
from .waits import furiten_discards, waits

MOST_SWAPS = 3
FURTHEST_PLAN = 5
_SETS_ONLY = Shapes(seven_pairs=False, orphans=False)


@dataclass(frozen=True, slots=True)
class Fix:
    """`tiles` are those to wait on; `missing` counts the tiles that a new plan lacks."""

    code: str
    tiles: Tiles = ()
    discard: Tile | None = None
    suit: str = ""
    missing: int = 0


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """`causes` is empty for a win. `before` is the outlook without the winning tile."""

    result: Score
    causes: tuple[str, ...]
    before: Outlook
    furiten: Tiles = ()
    fixes: tuple[Fix, ...] = ()


def diagnose(win: Win, rules: Rules, discards: Tiles = (), *, passed: bool = False) -> Diagnosis:
    """`passed` says that the player let a winning tile go since their turn, or since riichi."""
    result = score(win, rules)
    waiting = win.hand.minus(win.tile)
    before = outlook(waiting, shapes_of(rules), discards)
    variant = variant_of(rules)
    furiten = (
        furiten_discards(waiting, discards) if variant.has_furiten and not win.self_draw else ()
    )
    causes = []
    if result.reason:
        causes.append("dora_only" if result.reason == "no_yaku" and result.lines else result.reason)
    complete = result.reason != "incomplete"
    if complete and furiten:
        causes.append("furiten")
    if complete and passed and variant.passing_bars_win(rules) and not win.self_draw:
        causes.append("passed_in_riichi" if win.in_riichi else "passed")
    if not causes:
        return Diagnosis(result, (), before)
    others = () if result.wins or furiten else _winning_waits(win, waiting, rules)
    if others and result.reason == "no_yaku":
        causes.append("some_waits")
    fixes = [Fix("other_wait", others)] if others else []
    if complete:
        fixes += _other_ways(win, rules, causes)
    if causes not in (["passed"], ["passed_in_riichi"]) and not win.in_riichi:
        fixes += _changes(win, rules, discards, complete=complete and not result.wins)
        if "furiten" in causes:
            fixes.append(Fix("change_wait"))
        elif result.reason == "no_yaku" and not others and len(win.hand.melds) < SETS:
            fixes.append(Fix("scoring_triplet"))
    return Diagnosis(result, tuple(causes), before, furiten, tuple(fixes))


def _winning_waits(win: Win, waiting: Hand, rules: Rules) -> Tiles:
    shown = [tile.kind for tile in waiting.tiles + win.dora_indicators + win.ura_indicators]
    flags = win.flags & RIICHI_FLAGS
    return tuple(
        tile
        for tile in waits(waiting, shapes_of(rules))
        if shown.count(tile.kind) < 4
        and tile != win.tile.plain
        and score(replace(win, hand=waiting.plus(tile), tile=tile, flags=flags), rules).wins
    )


def _other_ways(win: Win, rules: Rules, causes: list[str]) -> Iterator[Fix]:
    if causes == ["passed"]:
        yield Fix("wait_a_turn")
    if variant_of(rules).has_riichi and win.hand.is_closed:
        if causes[0] in ("no_yaku", "dora_only") and "furiten" not in causes:
            yield Fix("riichi")
        yield Fix("self_draw")  # a closed self-draw is a yaku in itself
    elif score(replace(win, self_draw=True, flags=frozenset()), rules).wins:
        yield Fix("self_draw")


def _changes(win: Win, rules: Rules, discards: Tiles, *, complete: bool) -> list[Fix]:
    table = ranked(discard_table(win.hand, shapes_of(rules), discards))
    ready = [tile for tile, view in table if view.shanten == 0 and tile != win.tile]
    swaps = list(islice(_swaps(win, ready, rules, discards), MOST_SWAPS))
    return swaps or (sorted(_plans(win.hand), key=lambda fix: fix.missing)[:2] if complete else [])


def _swaps(win: Win, ready: list[Tile], rules: Rules, discards: Tiles) -> Iterator[Fix]:
    for tile in ready:
        waiting = win.hand.minus(tile)
        if variant_of(rules).has_furiten and furiten_discards(waiting, (*discards, tile)):
            continue
        if winning := _winning_waits(replace(win, tile=tile), waiting, rules):
            yield Fix("swap", winning, tile)


def _plans(hand: Hand) -> Iterator[Fix]:
    """Patterns that both games reward, open or closed."""
    plans = [
        (Fix("one_suit", suit=suit), Limits(suits=suit + "z"))
        for suit in NUMBER_SUITS
        if all(meld.tiles[0].suit in (suit, "z") for meld in hand.melds)
    ]
    if all(meld.kind is not MeldKind.CHI for meld in hand.melds):
        plans.append((Fix("all_pungs"), Limits(chows=False)))
    for fix, limits in plans:
        missing = outlook(hand, _SETS_ONLY, limits=limits).shanten + 1
        if 0 < missing <= FURTHEST_PLAN:
            yield replace(fix, missing=missing)
