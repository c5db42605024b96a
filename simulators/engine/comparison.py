"""One hand under both games' rules."""

from dataclasses import dataclass, replace

from .hands import Hand, Meld, Win
from .hong_kong.patterns import PATTERNS
from .hong_kong.rules import HongKongRules
from .hong_kong.scoring import FanLine, FanScore
from .hong_kong.scoring import score as fan_score
from .riichi.rules import RiichiRules
from .riichi.scoring import HanScore, YakuLine
from .riichi.scoring import score as han_score
from .riichi.yaku import DORA
from .tiles import Tiles

FLAGS = ("riichi", "last_tile", "after_kong", "robbed_kong")
# A Hong Kong pattern and the yaku that reward the same thing.
COUNTERPARTS = {
    "self_drawn": ("menzen_tsumo",),
    "all_chows": ("pinfu",),
    "all_pungs": ("toitoi",),
    "mixed_one_suit": ("honitsu",),
    "pure_one_suit": ("chinitsu",),
    "dragon_pung": ("haku", "hatsu", "chun"),
    "seat_wind": ("jikaze",),
    "round_wind": ("bakaze",),
    "small_three_dragons": ("shousangen", "haku", "hatsu", "chun"),
    "great_three_dragons": ("daisangen",),
    "small_four_winds": ("shousuushii",),
    "seven_pairs": ("chiitoitsu",),
    "mixed_terminals": ("honroutou",),
    "last_tile": ("haitei", "houtei"),
    "after_kong": ("rinshan",),
    "robbed_kong": ("chankan",),
    "great_four_winds": ("daisuushii",),
    "all_honours": ("tsuuiisou",),
    "all_terminals": ("chinroutou",),
    "four_kongs": ("suukantsu",),
    "four_concealed_pungs": ("suuankou", "suuankou_tanki"),
    "nine_gates": ("chuuren", "junsei_chuuren"),
    "thirteen_orphans": ("kokushi", "kokushi_13"),
}


@dataclass(frozen=True, slots=True)
class Comparison:
    """`shared` pairs each pattern with the yaku for the same thing; `notes` are reason codes."""

    hong_kong: FanScore
    riichi: HanScore
    shared: list[tuple[FanLine, list[YakuLine]]]
    riichi_only: list[YakuLine]
    notes: list[str]


def _plain(tiles: Tiles) -> Tiles:
    return tuple(tile.plain for tile in tiles)


def as_hong_kong(win: Win) -> Win:
    melds = tuple(Meld(meld.kind, _plain(meld.tiles)) for meld in win.hand.melds)
    hand = Hand(_plain(win.hand.concealed), melds)
    flags = win.flags - {"riichi"}
    return Win(hand, win.tile.plain, win.self_draw, win.seat_wind, win.round_wind, flags, win.bonus)


def as_riichi(win: Win) -> Win:
    last = "haitei" if win.self_draw else "houtei"
    renamed = {"last_tile": last, "after_kong": "rinshan", "robbed_kong": "chankan"}
    return replace(win, bonus=(), flags=frozenset(renamed.get(flag, flag) for flag in win.flags))


def compare(win: Win, hong_kong_rules: HongKongRules, riichi_rules: RiichiRules) -> Comparison:
    fan = fan_score(as_hong_kong(win), hong_kong_rules)
    han = han_score(as_riichi(win), riichi_rules)
    shared = [
        (line, yaku)
        for line in fan.lines
        if (yaku := [one for one in han.lines if one.key in COUNTERPARTS.get(line.key, ())])
    ]
    known = {key for keys in COUNTERPARTS.values() for key in keys} | set(DORA)
    riichi_only = [line for line in han.lines if line.key not in known]
    patterns, yaku_han = fan.patterns, han.yaku
    ordinary = han.reason != "incomplete" and not han.worth.yakuman
    notes = {
        "seven_pairs": fan.reason == "incomplete" and han.reason != "incomplete",
        "minimum": fan.reason == "too_few_fan" or han.reason == "no_yaku",
        "pinfu": ordinary and "all_chows" in patterns and "pinfu" not in yaku_han,
        "open_self_draw": ordinary and win.self_draw and not win.hand.is_closed,
        "concealed": ordinary and "concealed" in patterns,
        "open_flush": not win.hand.is_closed and bool({"honitsu", "chinitsu"} & set(yaku_han)),
        "bonus": any(PATTERNS[key].is_bonus for key in patterns),
        "dora": any(key in DORA for key in yaku_han),
        "yakuman": bool(han.worth.yakuman) and not fan.is_limit_hand,
        "fu": han.price is not None and not han.price.limit,
        "dealer": han.wins and (win.is_dealer or win.self_draw),
    }
    return Comparison(fan, han, shared, riichi_only, [code for code in notes if notes[code]])
