"""What the site must know of a game to speak of it and to draw it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from markupsafe import Markup

from simulators.engine.table import Blocked
from simulators.engine.variant import R, Variant

from .. import explain
from ..sentences import Problem, say
from ..words.common import PatternName, Text
from ..words.readiness import READY, ReadyWords


class OptionGroups(NamedTuple):
    """The names of a game's options, by what they bear on, so that a page offers only its own."""

    prices: tuple[str, ...]
    patterns: tuple[str, ...]
    course_of_game: tuple[str, ...]
    claims: tuple[str, ...]
    analysis: tuple[str, ...]
    # Offered when a table is opened, and always listed among that table's rules.
    table: tuple[str, ...]
    wall: tuple[str, ...] = ()
    passing: tuple[str, ...] = ()

    @property
    def scoring(self) -> tuple[str, ...]:
        return self.prices + self.patterns

    @property
    def settling(self) -> tuple[str, ...]:
        return self.prices + self.course_of_game


class Game(ABC, Generic[R]):
    """One game's words and partials; `game` in templates. As a string it is its slug."""

    variant: Variant[R]
    options: OptionGroups
    # The field that every link states, so that it overrides its reader's house rules.
    rules_marker: str
    scorer: str  # the slug of the simulator that scores a hand
    options_chapter: str
    sample_tiles: str

    name: Text
    title: Text
    calls: Mapping[str, Text]
    outcomes: Mapping[str, Text]
    patterns: Mapping[str, PatternName]
    preset_names: Mapping[str, str] = MappingProxyType({})
    win_ways: tuple[Text, Text]  # on a discard, and self-drawn
    readiness: tuple[Text, Text]  # of a seat after a draw: not ready, and ready
    ready_words: ReadyWords = READY
    unit: Text
    # The language of the patterns' original names, and whether players use those names.
    language_code: str
    language_name: Text
    uses_original_names: bool

    book_title: Text
    course_title: Text
    course_summary: Text
    second_course_title: Text
    second_course_summary: Text
    patterns_question: Text
    value_question: Text
    win_hint: Text
    plans_heading: Text
    shows_plan_tiles: bool  # whether the coach lists the tiles that serve its first plan

    @property
    def slug(self) -> str:
        return self.variant.slug

    def __str__(self) -> str:
        return self.slug

    def partial(self, name: str) -> str:
        """The template with this game's macros for `score`, `table` or `outcome`."""
        return f"simulators/games/{self.slug}/{name}.jinja"

    @abstractmethod
    def value(self, count: int) -> Markup:
        """So many fan or han."""

    @abstractmethod
    def total_label(self, score: Any) -> str: ...

    @abstractmethod
    def sufficiency(self, score: Any, rules: R) -> Markup:
        """Whether a complete hand is worth enough to win, and why."""

    @abstractmethod
    def blocked_win(self, blocked: Blocked, rules: R) -> list[Markup]:
        """At the table: why a complete hand is worth too little."""

    def distance(self, shanten: int) -> Markup:
        return explain.distance(shanten, self.ready_words)

    def minimum(self, rules: R) -> int | None:
        """The least value that wins, where a table agrees on one."""
        return None

    def telling_options(self, rules: R) -> list[tuple[str, object]]:
        """Those that a table agrees on first, and then any that differ from the preset."""
        preset = self.variant.nearest_preset(rules)
        named: dict[str, object] = {"preset": preset} if preset else {}
        named |= {name: getattr(rules, name) for name in self.options.table}
        return [*(named | rules.differences(self.variant.preset_or_default(preset))).items()]

    def win_call(self, *, self_draw: bool) -> Text:
        return self.calls["win"]

    def closed_plan(self, key: str) -> str:
        """The coach's note on a plan that needs a concealed hand."""
        return pgettext("plan", "With no calls")

    @abstractmethod
    def draw_name(self, kind: str) -> Text:
        """The headline of a hand at the table that nobody won."""

    @abstractmethod
    def rules_summary(self, rules: R, preset: str) -> Markup: ...

    @abstractmethod
    def contradictions(self, rules: R) -> dict[str, Problem]:
        """Options that make no sense together, each under the name of the one to change."""

    @abstractmethod
    def example_outcome(self, rules: R, winner: int | None, tenpai: frozenset[int]) -> Any:
        """For questions: a small self-drawn win, or without a winner an empty wall."""

    def paid_to(self, winner: int, settlement: Any) -> Mapping[int | None, int]:
        """By the seat that pays. None stands for the table."""
        return {seat: -delta for seat, delta in enumerate(settlement.deltas) if delta < 0}

    def what_follows(self, settlement: Any, names: Sequence[object]) -> list[Markup]:
        """Who deals next and why, or why the game is over. `names` are the seats'."""
        if settlement.game_over:
            return [say(explain.ENDINGS["last_hand"])]
        after, text = settlement.after, _("Next hand: %(hand)s. Dealer: %(name)s.")
        return [
            say(explain.DEALER_REASONS[settlement.dealer_reason]),
            say(text, hand=explain.hand_name(after), name=names[after.dealer]),
        ]
