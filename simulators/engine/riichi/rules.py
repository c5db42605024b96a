"""The options in which riichi rule sets differ, and five well-known sets of them."""

from dataclasses import dataclass, replace

from ..options import Options, option
from ..tiles import SEAT_COUNT

ABORTIVE_DRAWS = ("nine_terminals", "four_winds", "four_riichi", "four_kans", "triple_ron")


@dataclass(frozen=True, slots=True)
class RiichiRules(Options):
    """The defaults are Tenhou's. docs/rules.md explains each option."""

    length: str = option("south", ("east", "south"))
    start_points: int = option(25_000, (25_000, 30_000))
    return_points: int = option(30_000, (25_000, 30_000))
    uma: str = option("20-10", ("0-0", "10-5", "15-5", "20-10", "30-10"))
    round_results: bool = False
    share_ties: bool = False
    red_fives: bool = True
    open_tanyao: bool = True
    kiriage: bool = False
    counted_yakuman: bool = True
    double_yakuman: bool = False
    yakuman_add_up: bool = True
    double_wind_fu: int = option(4, (2, 4))
    renhou: bool = False
    nagashi_mangan: bool = True
    nine_terminals: bool = True
    four_winds: bool = True
    four_riichi: bool = True
    four_kans: bool = True
    triple_ron: bool = True
    head_bump: bool = False
    honba_to_all: bool = False
    own_stick_back: bool = False
    tobi: bool = True
    agari_yame: bool = True
    tenpai_yame: bool = True
    extension: bool = True
    leftover_sticks: bool = True
    late_kan_dora: bool = True
    swap_calling: bool = False
    pao_four_kans: bool = False
    pao_whole_hand: bool = True
    pao_honba: str = option("liable", ("liable", "discarder"))
    riichi_needs_points: bool = True
    riichi_needs_tiles: int = option(4, (1, 4))
    orphans_rob_kan: bool = False
    melded_wait_tenpai: bool = True
    kan_keeps_shape: bool = False
    may_declare_noten: bool = False
    chonbo: str = option("none", ("none", "mangan", "minus_20", "minus_30"))
    yakitori: int = option(0, (0, 10, 20))
    equal_stick_shares: bool = False

    @property
    def placement_bonus(self) -> tuple[int, ...]:
        first, second = (int(part) for part in self.uma.split("-"))
        return first, second, -second, -first

    @property
    def oka(self) -> int:
        return SEAT_COUNT * (self.return_points - self.start_points) // 1000


TENHOU = RiichiRules()
_M_LEAGUE = RiichiRules(
    uma="30-10",
    share_ties=True,
    kiriage=True,
    counted_yakuman=False,
    double_wind_fu=2,
    nagashi_mangan=False,
    nine_terminals=False,
    four_winds=False,
    four_riichi=False,
    four_kans=False,
    triple_ron=False,
    head_bump=True,
    tobi=False,
    agari_yame=False,
    tenpai_yame=False,
    extension=False,
    late_kan_dora=False,
    pao_four_kans=True,
    pao_whole_hand=False,
    riichi_needs_points=False,
    riichi_needs_tiles=1,
    melded_wait_tenpai=False,
    kan_keeps_shape=True,
    may_declare_noten=True,
    chonbo="minus_20",
)
_TOURNAMENT = replace(
    _M_LEAGUE, start_points=30_000, uma="15-5", red_fives=False, renhou=True, pao_honba="discarder"
)
PRESETS = {
    "tenhou": TENHOU,
    "mahjong-soul": RiichiRules(
        return_points=25_000,
        uma="15-5",
        double_yakuman=True,
        triple_ron=False,
        pao_whole_hand=False,
        orphans_rob_kan=True,
    ),
    "m-league": _M_LEAGUE,
    "wrc": replace(_TOURNAMENT, counted_yakuman=True, leftover_sticks=False, chonbo="minus_30"),
    "ema": replace(
        _TOURNAMENT,
        yakuman_add_up=False,
        head_bump=False,
        honba_to_all=True,
        own_stick_back=True,
        pao_four_kans=False,
        orphans_rob_kan=True,
        equal_stick_shares=True,
    ),
}
# Best guesses: no source states these for the current edition, or the sources disagree.
UNCONFIRMED = {
    "tenhou": ("may_declare_noten", "chonbo"),
    "mahjong-soul": ("extension", "chonbo"),
    "m-league": ("round_results", "pao_honba"),
    "wrc": (),
    "ema": (),
}
