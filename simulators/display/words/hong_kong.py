"""Hong Kong's calls, endings and patterns, with the Cantonese names in Jyutping."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from .common import PatternName

NAME, TITLE = _("Hong Kong"), _("Hong Kong mahjong")
CALLS = {
    "chi": _("Chow"),
    "pon": _("Pung"),
    "kan": _("Kong"),
    "added_kan": _("Added kong"),
    "closed_kan": _("Concealed kong"),
    "win": pgettext_lazy("call", "Mahjong"),
}
GROUPS = {"chow": _("Chow"), "pung": _("Pung"), "kong": _("Kong"), "pair": _("Pair")}
OUTCOMES = {
    "discard": _("On a discard"),
    "self_draw": _("Self-drawn"),
    "draw": _("Nobody wins"),
    "false_win": _("False win"),
}
PATTERNS = {
    "self_drawn": PatternName(_("Self-drawn"), "自摸", "zi6 mo1"),
    "concealed": PatternName(_("Concealed hand"), "門前清", "mun4 cin4 cing1"),
    "all_chows": PatternName(_("All chows"), "平糊", "ping4 wu2"),
    "all_pungs": PatternName(_("All pungs"), "對對糊", "deoi3 deoi3 wu2"),
    "mixed_one_suit": PatternName(_("Mixed one suit"), "混一色", "wan6 jat1 sik1"),
    "pure_one_suit": PatternName(_("Pure one suit"), "清一色", "cing1 jat1 sik1"),
    "dragon_pung": PatternName(_("Dragon pung"), "三元牌", "saam1 jyun4 paai2"),
    "seat_wind": PatternName(_("Seat wind pung"), "門風", "mun4 fung1"),
    "round_wind": PatternName(_("Round wind pung"), "圈風", "hyun1 fung1"),
    "small_three_dragons": PatternName(_("Small three dragons"), "小三元", "siu2 saam1 jyun4"),
    "great_three_dragons": PatternName(_("Great three dragons"), "大三元", "daai6 saam1 jyun4"),
    "small_four_winds": PatternName(_("Small four winds"), "小四喜", "siu2 sei3 hei2"),
    "seven_pairs": PatternName(_("Seven pairs"), "七對子", "cat1 deoi3 zi2"),
    "mixed_terminals": PatternName(_("Mixed terminals"), "花幺九", "faa1 jiu1 gau2"),
    "no_bonus": PatternName(_("No bonus tiles"), "無花", "mou4 faa1"),
    "own_flower": PatternName(_("Own flower"), "正花", "zing3 faa1"),
    "own_season": PatternName(_("Own season"), "正花", "zing3 faa1"),
    "all_flowers": PatternName(_("All four flowers"), "一台花", "jat1 toi4 faa1"),
    "all_seasons": PatternName(_("All four seasons"), "一台花", "jat1 toi4 faa1"),
    "last_tile": PatternName(_("Last tile"), "海底撈月", "hoi2 dai2 laau4 jyut6"),
    "after_kong": PatternName(_("Win after a kong"), "槓上開花", "gong3 soeng6 hoi1 faa1"),
    "robbed_kong": PatternName(_("Robbing a kong"), "搶槓", "coeng2 gong3"),
    "heavenly": PatternName(_("Heavenly hand"), "天糊", "tin1 wu2"),
    "earthly": PatternName(_("Earthly hand"), "地糊", "dei6 wu2"),
    "great_four_winds": PatternName(_("Great four winds"), "大四喜", "daai6 sei3 hei2"),
    "all_honours": PatternName(_("All honours"), "字一色", "zi6 jat1 sik1"),
    "all_terminals": PatternName(_("All terminals"), "清幺九", "cing1 jiu1 gau2"),
    "four_kongs": PatternName(_("Four kongs"), "十八羅漢", "sap6 baat3 lo4 hon3"),
    "four_concealed_pungs": PatternName(_("Four concealed pungs"), "坎坎糊", "kaan2 kaan2 wu2"),
    "nine_gates": PatternName(_("Nine gates"), "九子連環", "gau2 zi2 lin4 waan4"),
    "thirteen_orphans": PatternName(_("Thirteen orphans"), "十三幺", "sap6 saam1 jiu1"),
}
