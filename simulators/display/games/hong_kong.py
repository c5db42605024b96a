"""The `Game` of Hong Kong mahjong: its words and partial templates."""

from typing import cast

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from markupsafe import Markup

from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.hong_kong.scoring import FanScore
from simulators.engine.hong_kong.settlement import Outcome
from simulators.engine.table import Blocked
from simulators.engine.variant import variant_of

from .. import explain
from ..sentences import Problem, problem, say
from ..words import hong_kong as words
from ..words.options import value_name
from .game import Game, OptionGroups


class HongKongGame(Game[HongKongRules]):
    variant = variant_of(HongKongRules())
    options = OptionGroups(
        prices=("minimum", "limit", "payment", "scale", "liability"),
        patterns=("flowers", "bonus_counts", "seven_pairs", "mixed_terminals"),
        course_of_game=("rounds", "dealer_stays_on_draw"),
        claims=("minimum", "flowers", "seven_pairs"),
        analysis=("seven_pairs",),
        table=("minimum", "rounds"),
        wall=("flowers",),
        passing=("passed_win_bar",),
    )
    rules_marker = "minimum"
    scorer = "fan-counter"
    options_chapter = "variants"
    sample_tiles = "666z 1f2g"

    name, title = words.NAME, words.TITLE
    calls, outcomes, patterns = words.CALLS, words.OUTCOMES, words.PATTERNS
    win_ways = (words.OUTCOMES["discard"], words.OUTCOMES["self_draw"])
    readiness = (pgettext_lazy("hand", "Not ready"), pgettext_lazy("hand", "Ready"))
    unit = gettext_lazy("Fan")
    language_code, language_name = "yue", gettext_lazy("Cantonese")
    uses_original_names = False

    book_title = gettext_lazy("The rules of Hong Kong mahjong")
    course_title = gettext_lazy("The Hong Kong course")
    course_summary = gettext_lazy("The quickest way to a first game: claims, fan and payment.")
    second_course_title = gettext_lazy("Playing Hong Kong mahjong well")
    second_course_summary = gettext_lazy("Choose a plan, read the other players, and defend.")
    patterns_question = gettext_lazy("Tick every pattern that this hand has.")
    value_question = gettext_lazy("How many fan is this hand worth?")
    win_hint = gettext_lazy("Check that the hand is complete, then that it has enough fan.")
    plans_heading = gettext_lazy("Plans in reach")
    shows_plan_tiles = True

    def value(self, count: int) -> Markup:
        return explain.fan(count)

    def total_label(self, score: FanScore) -> str:
        return _("Fan, capped at the limit") if score.uncapped > score.fan else _("Fan in all")

    def sufficiency(self, score: FanScore, rules: HongKongRules) -> Markup:
        if score.short:
            return explain.fan_short(score.short, rules.fan_to_win)
        if not rules.fan_to_win:
            return say(_("The hand is complete, and these rules set no minimum."))
        return say(_("The hand is complete and has enough fan: %(count)s."), count=score.fan)

    def blocked_win(self, blocked: Blocked, rules: HongKongRules) -> list[Markup]:
        refusal = say(_("You cannot win with %(tile)s."), tile=blocked.tile)
        return [refusal, self.sufficiency(cast(FanScore, blocked.score), rules)]

    def minimum(self, rules: HongKongRules) -> int:
        return rules.fan_to_win

    def draw_name(self, kind: str) -> str:
        return _("Nobody wins the hand")

    def rules_summary(self, rules: HongKongRules, preset: str) -> Markup:
        # Translators: %(minimum)s and %(limit)s are numbers of fan.
        text = _("Rules: minimum %(minimum)s, limit %(limit)s")
        limits = say(text, minimum=rules.minimum, limit=rules.limit)
        return limits + " · " + value_name("payment", rules.payment)

    def contradictions(self, rules: HongKongRules) -> dict[str, Problem]:
        if rules.minimum <= rules.limit:
            return {}
        # Translators: %(limit)s is a number.
        text = _("The minimum is above the limit of %(limit)s fan. Lower it, or raise the limit.")
        return {"minimum": problem("minimum_above_limit", text, limit=rules.limit)}

    def example_outcome(
        self, rules: HongKongRules, winner: int | None, tenpai: frozenset[int]
    ) -> Outcome:
        return Outcome(winner, rules.minimum)
