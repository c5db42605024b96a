"""Calls, yaku, fu, limits and outcomes of riichi."""

from django.utils.translation import gettext_lazy as _

from .common import PatternName

NAME, TITLE = _("Riichi"), _("Riichi mahjong")
CALLS = {
    "chi": _("Chii"),
    "pon": _("Pon"),
    "kan": _("Kan"),
    "added_kan": _("Added kan"),
    "closed_kan": _("Closed kan"),
    "win": _("Ron"),
}
GROUPS = {"chow": _("Sequence"), "pung": _("Triplet"), "kong": _("Kan"), "pair": _("Pair")}
YAKU = {
    "riichi": PatternName(_("Riichi"), "立直", "riichi"),
    "double_riichi": PatternName(_("Double riichi"), "ダブル立直", "daburu riichi"),
    "ippatsu": PatternName(_("Ippatsu"), "一発", "ippatsu"),
    "menzen_tsumo": PatternName(_("Closed tsumo"), "門前清自摸和", "menzen tsumo"),
    "tanyao": PatternName(_("All simples"), "断幺九", "tanyao"),
    "pinfu": PatternName(_("Pinfu"), "平和", "pinfu"),
    "iipeikou": PatternName(_("Twin sequences"), "一盃口", "iipeikou"),
    "haku": PatternName(_("White dragon triplet"), "白", "haku"),
    "hatsu": PatternName(_("Green dragon triplet"), "發", "hatsu"),
    "chun": PatternName(_("Red dragon triplet"), "中", "chun"),
    "jikaze": PatternName(_("Seat wind triplet"), "自風", "jikaze"),
    "bakaze": PatternName(_("Round wind triplet"), "場風", "bakaze"),
    "haitei": PatternName(_("Last tile of the wall"), "海底摸月", "haitei"),
    "houtei": PatternName(_("Last discard"), "河底撈魚", "houtei"),
    "rinshan": PatternName(_("Win after a kan"), "嶺上開花", "rinshan kaihou"),
    "chankan": PatternName(_("Robbing a kan"), "槍槓", "chankan"),
    "chiitoitsu": PatternName(_("Seven pairs"), "七対子", "chiitoitsu"),
    "sanshoku_doujun": PatternName(_("Three-suit sequence"), "三色同順", "sanshoku doujun"),
    "ittsu": PatternName(_("Pure straight"), "一気通貫", "ittsu"),
    "chanta": PatternName(_("Outside hand"), "混全帯幺九", "chanta"),
    "toitoi": PatternName(_("All triplets"), "対々和", "toitoi"),
    "sanankou": PatternName(_("Three concealed triplets"), "三暗刻", "sanankou"),
    "sanshoku_doukou": PatternName(_("Three-suit triplets"), "三色同刻", "sanshoku doukou"),
    "sankantsu": PatternName(_("Three kans"), "三槓子", "sankantsu"),
    "shousangen": PatternName(_("Small three dragons"), "小三元", "shousangen"),
    "honroutou": PatternName(_("All terminals and honours"), "混老頭", "honroutou"),
    "honitsu": PatternName(_("Half flush"), "混一色", "honitsu"),
    "junchan": PatternName(_("Pure outside hand"), "純全帯幺九", "junchan"),
    "ryanpeikou": PatternName(_("Double twin sequences"), "二盃口", "ryanpeikou"),
    "chinitsu": PatternName(_("Full flush"), "清一色", "chinitsu"),
    "renhou": PatternName(_("Blessing of man"), "人和", "renhou"),
    "kokushi": PatternName(_("Thirteen orphans"), "国士無双", "kokushi musou"),
    "kokushi_13": PatternName(
        _("Thirteen orphans, 13-sided wait"), "国士無双十三面", "kokushi juusanmen"
    ),
    "suuankou": PatternName(_("Four concealed triplets"), "四暗刻", "suuankou"),
    "suuankou_tanki": PatternName(
        _("Four concealed triplets, pair wait"), "四暗刻単騎", "suuankou tanki"
    ),
    "daisangen": PatternName(_("Great three dragons"), "大三元", "daisangen"),
    "shousuushii": PatternName(_("Small four winds"), "小四喜", "shousuushii"),
    "daisuushii": PatternName(_("Great four winds"), "大四喜", "daisuushii"),
    "tsuuiisou": PatternName(_("All honours"), "字一色", "tsuuiisou"),
    "ryuuiisou": PatternName(_("All green"), "緑一色", "ryuuiisou"),
    "chinroutou": PatternName(_("All terminals"), "清老頭", "chinroutou"),
    "chuuren": PatternName(_("Nine gates"), "九蓮宝燈", "chuuren poutou"),
    "junsei_chuuren": PatternName(
        _("Nine gates, nine-sided wait"), "純正九蓮宝燈", "junsei chuuren"
    ),
    "suukantsu": PatternName(_("Four kans"), "四槓子", "suukantsu"),
    "tenhou": PatternName(_("Blessing of heaven"), "天和", "tenhou"),
    "chiihou": PatternName(_("Blessing of earth"), "地和", "chiihou"),
    "dora": PatternName(_("Dora"), "ドラ", "dora"),
    "aka_dora": PatternName(_("Red fives"), "赤ドラ", "aka dora"),
    "ura_dora": PatternName(_("Ura dora"), "裏ドラ", "ura dora"),
}
FU = {
    "base": _("Every winning hand"),
    "seven_pairs": _("Seven pairs, never rounded"),
    "closed_ron": _("Closed hand won by ron"),
    "tsumo": _("Tsumo, except with pinfu"),
    "hand_without_fu": _("Open hand with no other fu"),
    "penchan": _("Edge wait"),
    "kanchan": _("Closed wait"),
    "pair_wait": _("Pair wait"),
    "valued_pair": _("Pair of dragons, seat wind or round wind"),
    "double_valued_pair": _("Pair of a wind that is both seat and round wind"),
    "open_pon": _("Open triplet of simples"),
    "closed_pon": _("Concealed triplet of simples"),
    "open_terminal_pon": _("Open triplet of terminals or honours"),
    "closed_terminal_pon": _("Concealed triplet of terminals or honours"),
    "open_kan": _("Open kan of simples"),
    "closed_kan": _("Closed kan of simples"),
    "open_terminal_kan": _("Open kan of terminals or honours"),
    "closed_terminal_kan": _("Closed kan of terminals or honours"),
}
LIMITS = {
    "mangan": _("Mangan"),
    "haneman": _("Haneman"),
    "baiman": _("Baiman"),
    "sanbaiman": _("Sanbaiman"),
    "yakuman": _("Yakuman"),
}
OUTCOMES = {
    "ron": _("Ron"),
    "tsumo": _("Tsumo"),
    "exhaustive_draw": _("Exhaustive draw"),
    "nagashi_mangan": _("Nagashi mangan"),
    "nine_terminals": _("Nine terminals and honours"),
    "four_winds": _("Four winds discarded"),
    "four_riichi": _("Four riichi"),
    "four_kans": _("Four kans declared"),
    "triple_ron": _("Triple ron"),
    "chonbo": _("Chonbo"),
}
TRANSFERS = {
    "hand": _("Value of the hand"),
    "liability": _("Liability (pao)"),
    "honba": _("Honba"),
    "sticks": _("Riichi sticks"),
    "noten": _("Noten payment"),
    "nagashi_mangan": _("Nagashi mangan"),
    "chonbo": _("Chonbo"),
}
PRESETS = {
    "tenhou": "Tenhou",
    "mahjong-soul": "Mahjong Soul",
    "m-league": "M-League",
    "wrc": "WRC 2025",
    "ema": "EMA 2025",
}
