"""The adapter for the `mahjong` package. Nothing else sees its types or tile numbers."""

from dataclasses import dataclass

from mahjong.hand_calculating.fu import FuCalculator
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.hand_calculating.scores import ScoresCalculator
from mahjong.hand_calculating.yaku_config import YakuConfig
from mahjong.meld import Meld

from ..hands import MeldKind, Win
from ..readings import Reading, winning_group
from ..tiles import DRAGONS, Tiles
from .rules import RiichiRules

_RENAMED = {
    "tsumo": "menzen_tsumo",
    "daburu_riichi": "double_riichi",
    "iipeiko": "iipeikou",
    "ryanpeiko": "ryanpeikou",
    "chantai": "chanta",
    "sanshoku": "sanshoku_doujun",
    "sanshoku_douko": "sanshoku_doukou",
    "shosangen": "shousangen",
    "honroto": "honroutou",
    "tsuisou": "tsuuiisou",
    "ryuisou": "ryuuiisou",
    "chinroto": "chinroutou",
    "shosuushi": "shousuushii",
    "daisuushi": "daisuushii",
    "chuuren_poutou": "chuuren",
    "daburu_chuuren_poutou": "junsei_chuuren",
    "daburu_kokushi": "kokushi_13",
    **{f"seat_wind_{wind}": "jikaze" for wind in ("east", "south", "west", "north")},
    **{f"round_wind_{wind}": "bakaze" for wind in ("east", "south", "west", "north")},
}
_YAKU = {_RENAMED.get(name, name): yaku for name, yaku in vars(YakuConfig()).items()}
_KEYS = {type(yaku): _RENAMED.get(name, name) for name, yaku in vars(YakuConfig()).items()}
_MELD_TYPES = {MeldKind.CHI: Meld.CHI, MeldKind.PON: Meld.PON}


@dataclass(frozen=True, slots=True)
class YakuAndFu:
    """`yaku` is empty for a hand without one. Dora are not counted here."""

    yaku: dict[str, int]
    fu: tuple[tuple[str, int], ...]


def han_of(key: str) -> tuple[int, int]:
    """A yaku's han when closed and when open (0 if it needs a closed hand)."""
    return _YAKU[key].han_closed, _YAKU[key].han_open or 0


def judge(win: Win, rules: RiichiRules, dora: int) -> YakuAndFu:
    """Yaku and fu items of the package's best reading, which depends on the number of dora."""
    tiles, melds = _numbered(win)
    config = _config(win, rules)
    result = HandCalculator.estimate_hand_value(
        tiles, 4 * win.tile.kind, melds, config=config, scores_calculator_factory=_with_dora(dora)
    )
    closed = win.hand.is_closed
    yaku = {
        _KEYS[type(one)]: one.han_closed if closed else one.han_open or 0
        for one in result.yaku or ()
    }
    return YakuAndFu(yaku, tuple((item["reason"], item["fu"]) for item in result.fu_details or ()))


def _with_dora(dora: int) -> type[ScoresCalculator]:
    class WithDora(ScoresCalculator):
        @staticmethod
        def calculate_scores(han, fu, config, is_yakuman=False):  # type: ignore[no-untyped-def]
            extra = 0 if is_yakuman else dora
            return ScoresCalculator.calculate_scores(han + extra, fu, config, is_yakuman)

    return WithDora


def fu_items(win: Win, reading: Reading) -> list[tuple[str, int]]:
    """The fu of one reading; triplets come in the order of the reading."""
    items, _ = FuCalculator.calculate_fu(
        [[tile.kind for tile in group.tiles] for group in reading],
        4 * win.tile.kind,
        [tile.kind for tile in winning_group(reading).tiles],
        _PLAIN[win.self_draw],
        [tile.kind for tile in (*DRAGONS, win.seat_wind.tile, win.round_wind.tile)],
        _numbered(win)[1],
    )
    return [(item["reason"], item["fu"]) for item in items]


def payments(han: int, fu: int, *, dealer: bool, self_draw: bool, kiriage: bool) -> tuple[int, int]:
    """What the discarder (or on a self-draw the dealer) pays, and what each other player pays."""
    config = HandConfig(
        is_tsumo=self_draw, player_wind=27 if dealer else 28, options=OptionalRules(kiriage=kiriage)
    )
    cost = ScoresCalculator.calculate_scores(han, fu, config)
    return cost["main"], cost["additional"]


_PLAIN = {drawn: HandConfig(is_tsumo=drawn) for drawn in (False, True)}


def _numbered(win: Win) -> tuple[list[int], list[Meld]]:
    used = [0] * 34

    def numbers(tiles: Tiles) -> list[int]:
        found = []
        for tile in tiles:
            found.append(4 * tile.kind + used[tile.kind])
            used[tile.kind] += 1
        return found

    tiles = numbers(win.hand.concealed)
    melds = [
        Meld(_MELD_TYPES.get(meld.kind, Meld.KAN), numbers(meld.tiles), opened=meld.is_open)
        for meld in win.hand.melds
    ]
    return tiles + [number for meld in melds for number in meld.tiles], melds


def _config(win: Win, rules: RiichiRules) -> HandConfig:
    flags = win.flags
    return HandConfig(
        is_tsumo=win.self_draw,
        is_riichi="riichi" in flags,
        is_daburu_riichi="double_riichi" in flags,
        is_ippatsu="ippatsu" in flags,
        is_rinshan="rinshan" in flags,
        is_chankan="chankan" in flags,
        is_haitei="haitei" in flags,
        is_houtei="houtei" in flags,
        is_tenhou="tenhou" in flags,
        is_chiihou="chiihou" in flags,
        player_wind=win.seat_wind.tile.kind,
        round_wind=win.round_wind.tile.kind,
        options=OptionalRules(
            has_open_tanyao=rules.open_tanyao,
            has_double_yakuman=rules.double_yakuman,
            kiriage=rules.kiriage,
            limit_to_sextuple_yakuman=False,
        ),
    )
