"""Yaku, han and fu, from the `mahjong` package directly.

The engine leans on the same package, so this checks what it adds: the way it hands the tiles
over, its own dora and fu totals, and the house rules.
"""

import re

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

from .oracle_shapes import WINDS

# Where the site's name is not the package's without its spaces.
_SPELLINGS = {
    "iipeiko": "iipeikou",
    "chantai": "chanta",
    "san_ankou": "sanankou",
    "san_kantsu": "sankantsu",
    "shou_sangen": "shousangen",
    "haitei_raoyue": "haitei",
    "houtei_raoyui": "houtei",
    "rinshan_kaihou": "rinshan",
    "suu_ankou": "suuankou",
    "suu_ankou_tanki": "suuankou_tanki",
    "suu_kantsu": "suukantsu",
    "dai_suushii": "daisuushii",
    "tsuu_iisou": "tsuuiisou",
    "chuuren_poutou": "chuuren",
    "daburu_chuuren_poutou": "junsei_chuuren",
    "seat_wind": "jikaze",
    "round_wind": "bakaze",
}
_NUMBERS = "123456789"
_DORA_ORDERS = [*((suit, _NUMBERS) for suit in "mps"), ("z", "1234"), ("z", "567")]
# Written as tiles are, such as "9m": "1m".
DORA_AFTER = {
    rank + suit: following + suit
    for suit, ranks in _DORA_ORDERS
    for rank, following in zip(ranks, ranks[1:] + ranks[0], strict=True)
}


def dora_count(tile, indicators):
    pointed_at = [DORA_AFTER[f"{one.rank}{one.suit}"] for one in indicators]
    return pointed_at.count(f"{tile.rank}{tile.suit}") + tile.red


def _estimate(win, rules):
    # The package numbers the 136 tiles, and takes the first copy of a five to be the red one.
    copies = {}

    def number(tile):
        spare = copies.setdefault(tile.kind, [0, 1, 2, 3])
        return 4 * tile.kind + spare.pop(0 if tile.red else -1)

    held = list(map(number, win.hand.concealed))
    last = held[win.hand.concealed.index(win.tile)]
    melds = [
        Meld(
            meld.kind if len(meld.tiles) == 3 else Meld.KAN,
            list(map(number, meld.tiles)),
            opened=meld.kind != "closed_kan",
        )
        for meld in win.hand.melds
    ]
    config = HandConfig(
        is_tsumo=win.self_draw,
        player_wind=WINDS[win.seat_wind],
        round_wind=WINDS[win.round_wind],
        options=OptionalRules(
            has_open_tanyao=rules.open_tanyao,
            has_aka_dora=rules.red_fives,
            has_double_yakuman=rules.double_yakuman,
        ),
        **{f"is_{flag.replace('double', 'daburu')}": True for flag in win.flags},
    )
    return HandCalculator.estimate_hand_value(
        held + [tile for meld in melds for tile in meld.tiles],
        last,
        melds,
        [4 * tile.kind for tile in win.dora_indicators],
        config,
        ura_dora_indicators=[4 * tile.kind for tile in win.ura_indicators],
    )


def _name(yaku):
    """The package writes "Yakuhai (haku)" and "Yakuhai (seat wind east)"."""
    name = re.sub(r"yakuhai \(|( east| south| west| north)?\)", "", yaku.name.lower())
    name = name.replace(" ", "_")
    return _SPELLINGS.get(name, name)


def yaku(win, rules):
    """Empty for a hand that does not win."""
    return set(map(_name, _estimate(win, rules).yaku or ())) - {"dora", "aka_dora", "ura_dora"}


def wins(win, rules):
    return bool(yaku(win, rules))


def han(win, rules):
    return _estimate(win, rules).han


def fu(win, rules):
    result = _estimate(win, rules)
    items = {item["reason"] for item in result.fu_details}
    if rules.double_wind_fu == 4 or "double_valued_pair" not in items:
        return result.fu
    # The package always gives that pair 4 fu.
    exact = sum(item["fu"] for item in result.fu_details) - 2
    return exact + -exact % 10


def yakuman(win, rules):
    return han(win, rules) // 13 * any(one.is_yakuman for one in _estimate(win, rules).yaku)
