"""Which rule options a page offers, and in what kind of control."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display.sentences import say
from simulators.display.words import riichi
from simulators.display.words.options import value_name
from simulators.engine.games import Rules, game_of
from simulators.engine.options import Value, choices_of
from simulators.engine.riichi.rules import ABORTIVE_DRAWS, PRESETS, RiichiRules
from simulators.web.addresses import Pairs, query

from .links import option_text, rule_pairs
from .rule_fields import HONG_KONG_FIELDS, RIICHI_FIELDS

_PRICES = {
    "hong-kong": ("minimum", "limit", "payment", "scale", "liability"),
    "riichi": ("kiriage", "counted_yakuman", "yakuman_add_up", "double_yakuman"),
}
SCORING_ONLY = {
    "hong-kong": ("flowers", "bonus_counts", "seven_pairs", "mixed_terminals"),
    "riichi": ("red_fives", "open_tanyao", "double_wind_fu", "renhou"),
}
_FLOW = {
    "hong-kong": ("rounds", "dealer_stays_on_draw"),
    "riichi": (
        *("length", "start_points", "return_points", "uma", "round_results", "share_ties"),
        *("nagashi_mangan", *ABORTIVE_DRAWS, "head_bump", "honba_to_all", "own_stick_back"),
        *("tobi", "agari_yame", "tenpai_yame", "extension", "leftover_sticks", "pao_whole_hand"),
        *("pao_honba", "riichi_needs_points", "chonbo", "yakitori", "equal_stick_shares"),
    ),
}
SCORING = {game: names + SCORING_ONLY[game] for game, names in _PRICES.items()}
SETTLING = {game: names + _FLOW[game] for game, names in _PRICES.items()}


class OptionRows:
    def __init__(self, rules: Rules, preset: str, names: tuple[str, ...] | None) -> None:
        self.rules, self.game = rules, game_of(rules)
        is_riichi = isinstance(rules, RiichiRules)
        self.preset = preset if is_riichi else ""
        self.fields = RIICHI_FIELDS if is_riichi else HONG_KONG_FIELDS
        self.names = tuple(choices_of(type(rules))) if names is None else names

    def choices(self) -> Iterator[tuple[str, Value, tuple[Value, ...]]]:
        for name in self.names:
            if not isinstance(value := getattr(self.rules, name), bool):
                yield name, value, choices_of(type(self.rules))[name]

    def switches(self) -> Iterator[tuple[str, bool]]:
        for name in self.names:
            if isinstance(value := getattr(self.rules, name), bool):
                yield name, value

    def preset_values(self, preset: str) -> str:
        """What a script fills in when this preset is chosen."""
        return query((name, option_text(getattr(PRESETS[preset], name))) for name in self.names)

    def unseen(self) -> Pairs:
        pairs = rule_pairs(self.rules, self.preset)
        return [pair for pair in pairs if pair[0] not in (*self.names, "preset")]

    def summary(self) -> Markup:
        if not isinstance(self.rules, RiichiRules):
            text = _("Rules: minimum %(minimum)s, limit %(limit)s")
            limits = say(text, minimum=self.rules.minimum, limit=self.rules.limit)
            return Markup("%s · %s") % (limits, value_name("payment", self.rules.payment))
        changed = self.rules != PRESETS[self.preset]
        text = _("Rules: %(name)s, with changes") if changed else _("Rules: %(name)s")
        return say(text, name=riichi.PRESETS[self.preset])
