"""Hong Kong's calls, endings and patterns, with the Cantonese names in Jyutping."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from .common import Name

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
    "self_drawn": Name(_("Self-drawn"), "自摸", "zi6 mo1"),
    "concealed": Name(_("Concealed hand"), "門前清", "mun4 cin4 cing1"),
    "all_chows": Name(_("All chows"), "平糊", "ping4 wu2"),
    "all_pungs": Name(_("All pungs"), "對對糊", "deoi3 deoi3 wu2"),
    "mixed_one_suit": Name(_("Mixed one suit"), "混一色", "wan6 jat1 sik1"),
    "pure_one_suit": Name(_("Pure one suit"), "清一色", "cing1 jat1 sik1"),
    "dragon_pung": Name(_("Dragon pung"), "三元牌", "saam1 jyun4 paai2"),
    "seat_wind": Name(_("Seat wind pung"), "門風", "mun4 fung1"),
    "round_wind": Name(_("Round wind pung"), "圈風", "hyun1 fung1"),
    "small_three_dragons": Name(_("Small three dragons"), "小三元", "siu2 saam1 jyun4"),
    "great_three_dragons": Name(_("Great three dragons"), "大三元", "daai6 saam1 jyun4"),
    "small_four_winds": Name(_("Small four winds"), "小四喜", "siu2 sei3 hei2"),
    "seven_pairs": Name(_("Seven pairs"), "七對子", "cat1 deoi3 zi2"),
    "mixed_terminals": Name(_("Mixed terminals"), "花幺九", "faa1 jiu1 gau2"),
    "no_bonus": Name(_("No bonus tiles"), "無花", "mou4 faa1"),
    "own_flower": Name(_("Own flower"), "正花", "zing3 faa1"),
    "own_season": Name(_("Own season"), "正花", "zing3 faa1"),
    "all_flowers": Name(_("All four flowers"), "一台花", "jat1 toi4 faa1"),
    "all_seasons": Name(_("All four seasons"), "一台花", "jat1 toi4 faa1"),
    "last_tile": Name(_("Last tile"), "海底撈月", "hoi2 dai2 laau4 jyut6"),
    "after_kong": Name(_("Win after a kong"), "槓上開花", "gong3 soeng6 hoi1 faa1"),
    "robbed_kong": Name(_("Robbing a kong"), "搶槓", "coeng2 gong3"),
    "heavenly": Name(_("Heavenly hand"), "天糊", "tin1 wu2"),
    "earthly": Name(_("Earthly hand"), "地糊", "dei6 wu2"),
    "great_four_winds": Name(_("Great four winds"), "大四喜", "daai6 sei3 hei2"),
    "all_honours": Name(_("All honours"), "字一色", "zi6 jat1 sik1"),
    "all_terminals": Name(_("All terminals"), "清幺九", "cing1 jiu1 gau2"),
    "four_kongs": Name(_("Four kongs"), "十八羅漢", "sap6 baat3 lo4 hon3"),
    "four_concealed_pungs": Name(_("Four concealed pungs"), "坎坎糊", "kaan2 kaan2 wu2"),
    "nine_gates": Name(_("Nine gates"), "九子連環", "gau2 zi2 lin4 waan4"),
    "thirteen_orphans": Name(_("Thirteen orphans"), "十三幺", "sap6 saam1 jiu1"),
}
