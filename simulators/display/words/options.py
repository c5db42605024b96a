"""Names of the rule options and their values. A switch's label says what holds when it is on."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from simulators.engine.riichi.rules import RiichiRules

from ..numbers import number
from .common import Text

LABELS = {
    "flowers": _("Play with flowers and seasons"),
    "minimum": _("Minimum fan"),
    "limit": _("Limit, in fan"),
    "payment": _("Who pays"),
    "scale": _("Points scale"),
    "seven_pairs": _("Seven pairs is a winning hand"),
    "mixed_terminals": _("Mixed terminals earns a fan"),
    "bonus_counts": _("Fan from bonus tiles count towards the minimum"),
    "dealer_stays_on_draw": _("The dealer stays after a drawn hand"),
    "liability": _("A liable player pays for everyone"),
    "rounds": _("Rounds in a game"),
    "orphans_rob_kong": _("Thirteen orphans may rob a concealed kong"),
    "passed_win_bar": _("After passing a win, you cannot win on that tile until your turn"),
    "length": _("Length of the game"),
    "start_points": _("Starting points"),
    "return_points": _("Return points"),
    "uma": _("Uma, from first place to last"),
    "round_results": _("Final scores are rounded to thousands"),
    "share_ties": _("Tied players share their uma"),
    "red_fives": _("Red fives"),
    "open_tanyao": _("All simples counts in an open hand"),
    "kiriage": _("4 han 30 fu and 3 han 60 fu round up to mangan (kiriage)"),
    "counted_yakuman": _("13 han pay as a yakuman (kazoe)"),
    "double_yakuman": _("Some yakuman count double"),
    "yakuman_add_up": _("Different yakuman add up"),
    "double_wind_fu": _("Fu for a double-wind pair"),
    "renhou": _("Blessing of man (renhou) is a mangan"),
    "nagashi_mangan": _("Nagashi mangan"),
    "nine_terminals": _("Abortive draw: nine terminals and honours"),
    "four_winds": _("Abortive draw: four winds"),
    "four_riichi": _("Abortive draw: four riichi"),
    "four_kans": _("Abortive draw: four kans"),
    "triple_ron": _("Abortive draw: triple ron"),
    "head_bump": _("Only the nearest player wins on a discard (head bump)"),
    "honba_to_all": _("With several winners, each is paid the honba"),
    "own_stick_back": _("With several winners, each takes back their own riichi stick"),
    "tobi": _("The game ends when a score falls below zero (tobi)"),
    "agari_yame": _("A leading last dealer ends the game by winning (agari-yame)"),
    "tenpai_yame": _("A leading last dealer ends the game by being tenpai (tenpai-yame)"),
    "extension": _("An extra round is played if nobody has 30,000"),
    "leftover_sticks": _("Riichi sticks left at the end go to first place"),
    "late_kan_dora": _(
        "After an open or added kan, the new dora indicator is turned only at the discard"
    ),
    "swap_calling": _("Swap-calling (kuikae) is allowed"),
    "pao_four_kans": _("Liability also applies to four kans"),
    "pao_whole_hand": _("Liability covers every yakuman in the hand"),
    "pao_honba": _("Who pays the honba on a ron with liability"),
    "riichi_needs_points": _("Riichi needs at least 1,000 points"),
    "riichi_needs_tiles": _("Tiles that must be left in the wall for riichi"),
    "orphans_rob_kan": _("Thirteen orphans may rob a closed kan"),
    "melded_wait_tenpai": _("Waiting only on a tile of your own pon counts as tenpai"),
    "kan_keeps_shape": _("A kan after riichi must keep the shape as well as the waits"),
    "may_declare_noten": _("A tenpai player may choose to declare noten"),
    "chonbo": _("Penalty for chonbo"),
    "yakitori": _("Penalty for winning no hand in a whole game (yakitori)"),
    "equal_stick_shares": _("Tied leaders split the leftover sticks exactly, not in hundreds"),
}
VALUES: dict[str, dict[object, Text]] = {
    "payment": {
        "discarder": _("Discarder pays"),
        "everyone": _("Everyone pays"),
        "traditional": _("Traditional"),
    },
    "scale": {"half_spicy": _("Half-spicy"), "full_spicy": _("Full-spicy"), "banded": _("Banded")},
    "length": {"east": _("East round only"), "south": _("East and South rounds")},
    "pao_honba": {"liable": _("The liable player"), "discarder": _("The discarder")},
    "yakitori": {
        0: _("No penalty"),
        10: _("10 off the final result (10,000 points)"),
        20: _("20 off the final result (20,000 points)"),
    },
    "chonbo": {
        "none": _("None: online, a foul is not possible"),
        "mangan": _("Pay a mangan at the table"),
        "minus_20": _("20 off the final result (20,000 points)"),
        "minus_30": _("30 off the final result (30,000 points)"),
    },
}


def value_name(option: str, value: bool | int | str) -> str:
    if isinstance(value, bool):
        return gettext("Yes") if value else gettext("No")
    if option in VALUES:
        return str(VALUES[option][value])
    return number(value) if isinstance(value, int) else _uma(value)


def _uma(value: str) -> str:
    """What each place gains or loses, from first to last, isolated left to right."""
    bonuses = (f"{bonus:+}" if bonus else "0" for bonus in RiichiRules(uma=value).placement_bonus)
    return f"\u2066{' '.join(bonuses).replace('-', '−')}\u2069"
