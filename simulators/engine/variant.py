"""What a game must provide, and the registry of games.

Shared code asks `variant_of(rules)` and never tests which game it has. The defaults here are the
plainest mahjong, and a game overrides those from which it departs.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from .hands import Meld, Win
from .options import Options
from .readings import ALL_SHAPES, Reading, Shapes
from .standing import Standing
from .tiles import SEAT_COUNT, Tile, Tiles, Wind, full_set

if TYPE_CHECKING:
    from .table.actions import Action
    from .table.state import Blocked, Furiten, Player, Result, Table, Victory

Rules = Options
R = TypeVar("R", bound=Rules)


class ScoreLine(Protocol):
    """A pattern that a hand has, with what it is worth and the tiles that earn it."""

    @property
    def key(self) -> str: ...
    @property
    def value(self) -> int: ...
    @property
    def tiles(self) -> Tiles: ...


class Score(Protocol):
    """`reason` is None for a win. `value` is in the game's own unit, such as fan or han."""

    @property
    def reason(self) -> str | None: ...
    @property
    def wins(self) -> bool: ...
    @property
    def value(self) -> int: ...
    @property
    def reading(self) -> Reading: ...
    @property
    def lines(self) -> Sequence[ScoreLine]: ...


class Settlement(Protocol):
    """What a hand does to the game: payments, the next dealer, or the end."""

    @property
    def deltas(self) -> tuple[int, ...]: ...
    @property
    def after(self) -> Standing: ...
    @property
    def dealer_reason(self) -> str: ...
    @property
    def game_over(self) -> bool: ...


class Variant(ABC, Generic[R]):
    slug: str
    default_rules: R
    presets: Mapping[str, R] = MappingProxyType({})
    # The circumstances that a `Win` may name, and the one for a win on the last discard.
    flags: tuple[str, ...] = ()
    last_discard_flag: str | None = None
    dice = 2
    # How many may play a game that is only settled; the table itself always has four.
    player_counts: tuple[int, ...] = (4,)
    dead_wall = 0
    has_dora = False
    has_furiten = False
    has_noten_payments = False
    ends_by_score = False  # whether the scores can end or prolong the game
    has_riichi = False
    stake = 0  # the points that a declaration of riichi puts on the table

    def nearest_preset(self, rules: R) -> str:
        """Empty for a game without presets."""
        return min(
            self.presets, key=lambda name: len(rules.differences(self.presets[name])), default=""
        )

    def preset_or_default(self, name: str) -> R:
        return self.presets[name] if name else self.default_rules

    # Tiles and scores

    def has_red_fives(self, rules: R) -> bool:
        return False

    def has_bonus_tiles(self, rules: R) -> bool:
        return False

    def tile_set(self, rules: R) -> Tiles:
        """Every tile of the wall, in order."""
        return full_set(red_fives=self.has_red_fives(rules), bonus=self.has_bonus_tiles(rules))

    def shapes(self, rules: R) -> Shapes:
        return ALL_SHAPES

    @abstractmethod
    def score(self, win: Win, rules: R) -> Score: ...

    # From hand to hand

    def start(self, rules: R) -> Standing:
        return Standing((0,) * SEAT_COUNT)

    def last_round(self, rules: R) -> Wind:
        return Wind.EAST

    @abstractmethod
    def settle(self, before: Standing, outcome: Any, rules: R) -> Settlement:
        """`outcome` is the game's own account of how a hand ended."""

    def final_results(
        self, end: Standing, rules: R, settlements: Iterable[Any] = (), winners: Iterable[int] = ()
    ) -> Sequence[Any] | None:
        """None if the scores are the result. `winners` won hands that `settlements` leaves out."""
        return None

    # Claims

    def bars_swap_calls(self, rules: R) -> bool:
        return False

    def passing_bars_win(self, rules: R) -> bool:
        """Whether letting a win go by bars a win on a discard until the seat's next turn."""
        return False

    def stake_needs_points(self, rules: R) -> bool:
        """Whether a player who has less than the stake may not declare."""
        return False

    def orphans_rob_closed_kan(self, rules: R) -> bool:
        return False

    def several_winners(self, count: int, rules: R) -> str:
        """When they claim one tile: `nearest` or `all_win`, or the name of an abortive draw."""
        return "nearest"

    # At the table

    def extra_moves(self, table: Table) -> Iterable[Action]:
        """What the seat in turn might do beside discarding, winning and declaring a kong."""
        return ()

    def extra_move_refusal(self, table: Table, action: Action) -> str | None:
        return "not_in_rules"

    def kan_refusal(self, table: Table) -> str | None:
        """Why nobody may make a kong now, although the wall has a replacement."""
        return None

    def own_kan_refusal(self, table: Table, action: Action) -> str | None:
        """Why the seat in turn may not make this kong of its own tiles."""
        return None

    def delays_indicator(self, table: Table, kan: Meld) -> bool:
        """Whether the kong's dora indicator is turned only at the discard."""
        return False

    def win_flags(self, table: Table, seat: int) -> Mapping[str, bool]:
        """Which of `flags` would hold if the seat won now."""
        return {}

    def furiten(self, table: Table, seat: int) -> Furiten | None:
        return None

    def bars_tile(self, furiten: Furiten, tile: Tile) -> str | None:
        """The refusal that this furiten gives to a win on the tile."""
        return "furiten"

    def counts_as_passed(self, table: Table, attempt: Victory | Blocked) -> bool:
        """Whether a tile that completed a hand is held against its player when it goes by."""
        return False

    def with_liability(self, table: Table, player: Player, meld: Meld) -> Player:
        """The player who has just called `meld`, marked with whoever must answer for the hand."""
        return player

    def pending_abort(self, table: Table) -> str | None:
        """The abortive draw that follows the latest discard unless somebody wins on it."""
        return None

    def seats_to_declare(self, table: Table) -> Collection[int]:
        """Who chooses between tenpai and noten when the wall is empty."""
        return ()

    @abstractmethod
    def win_result(self, table: Table, victories: Sequence[Victory]) -> Result:
        """`victories` are all the claims, nearest the discarder first."""

    @abstractmethod
    def draw_result(self, table: Table, kind: str) -> Result:
        """`kind` is `exhaustive_draw`, or the name of an abortive draw."""


_BY_RULES: dict[type[Rules], Variant[Any]] = {}


def register(variant: Variant[Any]) -> None:
    """From now on, rules of the type of its `default_rules` are played by this variant."""
    _BY_RULES[type(variant.default_rules)] = variant


def variant_of(rules: R) -> Variant[R]:
    for kind in type(rules).__mro__:
        if kind in _BY_RULES:
            return _BY_RULES[kind]
    raise LookupError(f"No game is registered for {type(rules).__name__}")


def variant_named(slug: str) -> Variant[Any]:
    return {variant.slug: variant for variant in _BY_RULES.values()}[slug]


def score(win: Win, rules: Rules) -> Score:
    return variant_of(rules).score(win, rules)


def shapes_of(rules: Rules) -> Shapes:
    return variant_of(rules).shapes(rules)
