"""A directive's arguments as the engine's values."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from simulators.engine.hands import Hand, Win
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import parse
from simulators.engine.options import choices_of
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.tiles import Tiles, Wind
from simulators.engine.variant import Rules, variant_named
from simulators.inputs.links import option_text

from .source import BadSource

WINDS = {wind.letter: wind for wind in Wind}
_SWITCHES = {
    *("right", "wrong", "self", "shape", "full"),
    *("riichi", "chonbo", "dealer", "everyday", "ura"),
}
_SITUATION = {"game", "preset", "seat", "round", "flags", "bonus", "dora", "ura", "honba", "sticks"}
_DETAILS = {
    *("tile", "from", "call", "pond", "dealer", "discards", "tiles", "cantonese", "japanese"),
    *("players", "seen", "passed", "discarder", "winner", "tenpai", "wants", "total"),
    *("among", "only", "suits", "chows", "ema", "wrc"),
}
# Arguments that state an example's expected result. Tests compare them with the engine's.
CLAIMS = {
    *("fan", "pays", "han", "fu", "points", "fails", "has", "lacks", "waits", "furiten"),
    *("is", "best", "kinds", "deltas", "totals", "safe", "place"),
}
_NAMES = {*_SITUATION, *_DETAILS, *CLAIMS, *choices_of(HongKongRules), *choices_of(RiichiRules)}


class Arguments:
    """Bare `words`, `switches` such as `self`, and `named` values written `name=value`."""

    def __init__(self, given: Sequence[str], game: str) -> None:
        self.named = dict(one.split("=", 1) for one in given if "=" in one)
        bare = [one for one in given if "=" not in one]
        self.switches = _SWITCHES.intersection(bare)
        self.words = bare[:1] + [word for word in bare[1:] if word not in _SWITCHES]
        self.game = self.named.get("game", game)
        if unknown := set(self.named) - _NAMES:
            raise BadSource(f"unknown argument {min(unknown)!r}")

    @property
    def verdict(self) -> str:
        """`right`, `wrong` or nothing."""
        return min(self.switches & {"right", "wrong"}, default="")

    def tiles(self, name: str) -> Tiles:
        return parse(self.named.get(name, ""))

    def number(self, name: str, default: int = 0) -> int:
        return int(self.named.get(name, default))

    def items(self, name: str) -> list[str]:
        """A list with commas."""
        return list(filter(None, self.named.get(name, "").split(",")))

    def seat(self, name: str) -> Wind | None:
        """A seat is written as the letter of its wind."""
        return WINDS[self.named[name]] if name in self.named else None

    def scores(self) -> tuple[int, ...]:
        return tuple(map(int, self.words[0].split(",")))

    def hand(self) -> Hand:
        """Concealed tiles, then each meld after a plus sign."""
        concealed, *melds = self.words[0].replace("*", "").split("+")
        return Hand.of(concealed, " ".join(melds))

    def win(self) -> Win:
        """The last of the concealed tiles wins."""
        return Win(
            self.hand(),
            parse(self.words[0].split("+")[0])[-1],
            self_draw="self" in self.switches,
            seat_wind=WINDS[self.named.get("seat", "S")],
            round_wind=WINDS[self.named.get("round", "E")],
            flags=frozenset(self.items("flags")),
            bonus=self.tiles("bonus"),
            dora_indicators=self.tiles("dora"),
            ura_indicators=self.tiles("ura"),
        )

    def rules(self) -> Rules:
        """The defaults, but without flowers unless the example has some."""
        base = variant_named(self.game).preset_or_default(self.named.get("preset", ""))
        named = {"flowers": option_text("bonus" in self.named)} | self.named
        changes: dict[str, Any] = {
            name: {option_text(choice): choice for choice in choices}[named[name]]
            for name, choices in choices_of(type(base)).items()
            if name in named
        }
        return cast(Rules, replace(base, **changes))

    def riichi_rules(self) -> RiichiRules:
        return cast(RiichiRules, self.rules())


def example_and_miss(given: Sequence[str], game: str) -> tuple[Arguments, Arguments]:
    """Reads `key example / near miss`. A near miss without tiles keeps the example's."""
    middle = given.index("/")
    example, miss = given[1:middle], given[middle + 1 :]
    has_tiles = bool(miss) and miss[0][0].isdigit()
    return Arguments(example, game), Arguments(miss if has_tiles else [example[0], *miss], game)
