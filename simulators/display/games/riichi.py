"""The `Game` of riichi: its words and partial templates."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext
from markupsafe import Markup

from simulators.engine.riichi.outcomes import Outcome, Winner
from simulators.engine.riichi.points import Worth
from simulators.engine.riichi.rules import ABORTIVE_DRAWS, RiichiRules
from simulators.engine.riichi.scoring import HanScore
from simulators.engine.riichi.settlement import GOAL, Settlement
from simulators.engine.table import Blocked
from simulators.engine.variant import variant_of

from .. import explain
from ..sentences import Problem, problem, say
from ..words import riichi as words
from ..words.common import Text
from ..words.readiness import TENPAI
from .game import Game, OptionGroups


class RiichiGame(Game[RiichiRules]):
    variant = variant_of(RiichiRules())
    options = OptionGroups(
        prices=("kiriage", "counted_yakuman", "yakuman_add_up", "double_yakuman"),
        patterns=("red_fives", "open_tanyao", "double_wind_fu", "renhou"),
        course_of_game=(
            *("length", "start_points", "return_points", "uma", "round_results", "share_ties"),
            *("nagashi_mangan", *ABORTIVE_DRAWS, "head_bump", "honba_to_all", "own_stick_back"),
            *("tobi", "agari_yame", "tenpai_yame", "extension", "leftover_sticks"),
            *("pao_whole_hand", "pao_honba", "riichi_needs_points", "chonbo", "yakitori"),
            "equal_stick_shares",
        ),
        claims=("head_bump", "triple_ron", "open_tanyao", "swap_calling"),
        analysis=("red_fives",),
        table=("length",),
    )
    rules_marker = "preset"
    scorer = "riichi-score"
    options_chapter = "rule-sets"
    sample_tiles = "406p 77z"

    name, title = words.NAME, words.TITLE
    calls, outcomes, patterns = words.CALLS, words.OUTCOMES, words.YAKU
    preset_names = words.PRESETS
    win_ways = (words.OUTCOMES["ron"], words.OUTCOMES["tsumo"])
    readiness = (gettext_lazy("Noten"), gettext_lazy("Tenpai"))
    ready_words = TENPAI
    unit = gettext_lazy("Han")
    language_code, language_name = "ja", gettext_lazy("Japanese")
    uses_original_names = True

    book_title = gettext_lazy("The rules of riichi mahjong")
    course_title = gettext_lazy("The riichi course")
    course_summary = gettext_lazy("The Japanese game: waits, yaku, defence and scoring.")
    second_course_title = gettext_lazy("Playing riichi well")
    second_course_summary = gettext_lazy("Good shapes, value, defence and the last hand.")
    patterns_question = gettext_lazy("Tick every yaku that this hand has.")
    value_question = gettext_lazy("How many han is this hand worth?")
    win_hint = gettext_lazy("Check that the hand is complete, then look for a yaku.")
    plans_heading = gettext_lazy("Yaku in reach")
    shows_plan_tiles = False

    def value(self, count: int) -> Markup:
        return explain.han(count)

    def total_label(self, score: HanScore) -> str:
        return _("Han in all")

    def sufficiency(self, score: HanScore, rules: RiichiRules) -> Markup:
        if score.wins:
            return say(_("The hand is complete and has a yaku."))
        return say(_("The hand is complete, but it has no yaku."))

    def blocked_win(self, blocked: Blocked, rules: RiichiRules) -> list[Markup]:
        text = _("%(tile)s completes your hand, but you cannot win without a yaku.")
        return [say(text, tile=blocked.tile)]

    def win_call(self, *, self_draw: bool) -> Text:
        return self.win_ways[self_draw]

    def closed_plan(self, key: str) -> str:
        if key == "riichi":
            return super().closed_plan(key)
        return pgettext("plan", "Closed, with riichi")

    def draw_name(self, kind: str) -> Text:
        return self.outcomes[kind]

    def rules_summary(self, rules: RiichiRules, preset: str) -> Markup:
        changed = rules != self.variant.presets[preset]
        # Translators: %(name)s is a rule set, such as "Tenhou".
        plain = _("Rules: %(name)s")
        # Translators: %(name)s is a rule set, such as "Tenhou".
        text = _("Rules: %(name)s, with changes") if changed else plain
        return say(text, name=self.preset_names[preset])

    def contradictions(self, rules: RiichiRules) -> dict[str, Problem]:
        if rules.oka >= 0:
            return {}
        text = _(
            "The return points are below the starting points, so first place would get an oka of "
            "%(oka)s. Raise the return points, or lower the starting points."
        )
        return {"return_points": problem("negative_oka", text, oka=rules.oka)}

    def example_outcome(
        self, rules: RiichiRules, winner: int | None, tenpai: frozenset[int]
    ) -> Outcome:
        if winner is None:
            return Outcome("exhaustive_draw", tenpai=tenpai)
        return Outcome("tsumo", (Winner(winner, Worth(1)),))

    def paid_to(self, winner: int, settlement: Settlement) -> Counter[int | None]:
        paid: Counter[int | None] = Counter()
        for one in settlement.transfers:
            if one.receiver == winner:
                paid[one.payer] += one.amount
        return paid

    def what_follows(self, settlement: Settlement, names: Sequence[object]) -> list[Markup]:
        if settlement.ending:
            return [say(explain.ENDINGS[settlement.ending], goal=GOAL)]
        after, lines = settlement.after, super().what_follows(settlement, names)
        text = _("Honba: %(honba)s. Riichi sticks on the table: %(sticks)s.")
        lines.append(say(text, honba=after.honba, sticks=after.sticks))
        if settlement.extended:
            text = _("This is the extra round, played until somebody has %(goal)s.")
            lines.append(say(text, goal=GOAL))
        return lines
