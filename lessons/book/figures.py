"""The engine's figures, by the names that the prose uses, as in `{honba=300}`."""

from simulators.engine.hands import Hand, Win
from simulators.engine.hong_kong import payment
from simulators.engine.hong_kong.patterns import PATTERNS
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import parse
from simulators.engine.opening import Opening
from simulators.engine.riichi.points import HONBA, LIMITS, MANGAN, STICK, Worth, price
from simulators.engine.riichi.results import CHONBO_PENALTY
from simulators.engine.riichi.rules import PRESETS, TENHOU
from simulators.engine.riichi.scoring import score
from simulators.engine.riichi.settlement import GOAL
from simulators.engine.riichi.transfers import NOTEN_TOTAL
from simulators.engine.riichi.yaku import YAKU, han_of
from simulators.engine.table.wall import DEAD_WALL, tiles_of
from simulators.engine.tiles import SEATS

_HONG_KONG = HongKongRules()
_TILES = {"hong-kong": len(tiles_of(_HONG_KONG)), "riichi": len(tiles_of(TENHOU))}


def _fu(tiles: str, *, self_draw: bool = False) -> int:
    held = parse(tiles)
    return score(Win(Hand(held), held[-1], self_draw), TENHOU).worth.fu


def _times(*, dealer: bool) -> int:
    return price(Worth(1), TENHOU, dealer=dealer, self_draw=False).shares[0].times


_PINFU = "123m567p789s99p345s"
_EMA = PRESETS["ema"]
_MANGAN_SHARES = [one.amount for one in price(MANGAN, TENHOU, dealer=False, self_draw=True).shares]
FIGURES: dict[str, int] = {
    "minimum": _HONG_KONG.minimum,
    "limit": _HONG_KONG.limit,
    "tiles.playing": len(tiles_of(HongKongRules(flowers=False))),
    "stacks.playing": Opening.of(0, HongKongRules(flowers=False)).per_side,
    "doubles": payment.DOUBLES_UP_TO,
    "fu.pinfu.ron": _fu(_PINFU),
    "fu.pinfu.tsumo": _fu(_PINFU, self_draw=True),
    "fu.seven_pairs": _fu("2255m3388p44s1177z"),
    "fu.base": _fu(_PINFU, self_draw=True),
    **{
        f"ron.{han}": price(Worth(han, 30), TENHOU, dealer=False, self_draw=False).total
        for han in range(1, MANGAN.han)
    },
    "false_win": max(payment.false_win_deltas(0, _HONG_KONG)),
    "riichi_tiles": TENHOU.riichi_needs_tiles,
    "chonbo.to_dealer": max(_MANGAN_SHARES),
    "chonbo.to_other": min(_MANGAN_SHARES),
    **{f"chonbo.{name}": 1000 * CHONBO_PENALTY[PRESETS[name].chonbo] for name in ("ema", "wrc")},
    "tournament.start": _EMA.start_points,
    "tournament.uma.first": 1000 * _EMA.placement_bonus[0],
    "tournament.uma.second": 1000 * _EMA.placement_bonus[1],
    "times": _times(dealer=False),
    "times.dealer": _times(dealer=True),
    **{f"han.{name}": han for name, (han, _) in LIMITS.items()},
    "stick": STICK,
    "honba": HONBA,
    "honba.each": HONBA // (len(SEATS) - 1),
    "noten": NOTEN_TOTAL,
    "goal": GOAL,
    "dead_wall": DEAD_WALL,
    "start": TENHOU.start_points,
    "return": TENHOU.return_points,
    "oka": TENHOU.oka,
    **{f"tiles.{game}": count for game, count in _TILES.items()},
    **{f"stacks.{game}": count // (2 * len(SEATS)) for game, count in _TILES.items()},
    **{f"fan.{key}": pattern.fan for key, pattern in PATTERNS.items() if pattern.fan},
    **{f"points.{fan}": payment.points(fan, _HONG_KONG) for fan in range(_HONG_KONG.limit + 1)},
    **{f"han.{key}": han_of(key)[0] for key in YAKU},
    **{f"base.{name}": base for name, (_, base) in LIMITS.items()},
    **{
        name + ".dealer" * dealer: price(Worth(han), TENHOU, dealer=dealer, self_draw=False).total
        for name, (han, _) in LIMITS.items()
        for dealer in (False, True)
    },
}
