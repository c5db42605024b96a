"""Reads a query field by field. Pages and the API both use it, so they check alike."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from django.http import HttpRequest
from django.utils.translation import gettext as _

from simulators.display.sentences import problem
from simulators.display.tile_names import wind_letters
from simulators.engine.notation import parse, write
from simulators.engine.tiles import Tiles, Wind

from .page_fields import PageFields
from .problems import Problems, not_a_choice, too_long
from .query import Query, Values
from .whole_numbers import whole_number

FIELD_LENGTH = 200
WIND_LETTERS = tuple(wind.letter for wind in Wind)
SWITCH_WORDS = {"1": True, "true": True, "on": True, "0": False, "false": False, "off": False}


@dataclass(frozen=True)
class FieldReader:
    """Each method returns its default for a field that is absent or wrong.

    What it read goes to `page`, and what was wrong to `problems`.
    """

    query: Query
    page: PageFields = field(default_factory=PageFields)
    problems: Problems = field(default_factory=Problems)
    # The earlier values of the fields that `replacing` changed, kept for Undo.
    replaced: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def over(self, query: Query) -> "FieldReader":
        """A reader of another query that reports to the same page."""
        return replace(self, query=query)

    def replacing(self, values: Values) -> "FieldReader":
        """Like `over`, for fields that a tap or a paste changes along with the tiles."""
        for name in values:
            self.replaced.setdefault(name, self.query.all(name))
        given = {name: some for name, some in values.items() if some}
        return self.over(self.query.without(*values) | given)

    @property
    def is_valid(self) -> bool:
        return self.problems.allow_a_result

    def disregard(self, name: str) -> None:
        """Drops a field from the address and its problem too, but keeps its value on the page."""
        self.page.leave_out_of_address(name)
        self.problems.pop(name, None)

    def text(self, name: str, default: str = "", length: int = FIELD_LENGTH) -> str:
        text = self.query.last(name) or default
        self.page.show(name, text, in_address=text != default)
        if len(text) > length:
            self.problems.add(name, too_long(length))
            return default
        return text

    def choice(self, name: str, options: Collection[str], default: str) -> str:
        text = self.text(name, default)
        found = next((option for option in options if option.lower() == text.lower()), None)
        if found is None and text != default:
            self.problems.add(name, not_a_choice(text))
        self.page.shown[name] = (default if found is None else found,)
        return self.page.value(name)

    def switch(self, name: str, *, default: bool = False) -> bool:
        text = self.query.last(name).lower()
        if text and text not in SWITCH_WORDS:
            self.problems.add(name, not_a_choice(text))
        value = SWITCH_WORDS.get(text, default)
        self.page.show(name, str(int(value)), in_address=value != default)
        return value

    def several(self, name: str, options: Collection[str]) -> list[str]:
        given = dict.fromkeys(",".join(self.query.all(name)).replace(",", " ").split())
        lowered = set(map(str.lower, given))
        chosen = [option for option in options if option.lower() in lowered]
        for text in given:
            if text.lower() not in map(str.lower, chosen):
                self.problems.add(name, not_a_choice(text))
                break
        self.page.show(name, *chosen)
        return chosen

    def number(self, name: str, least: int, most: int, default: int = 0, step: int = 1) -> int:
        value = whole_number(self.text(name, str(default)))
        if value is None or not least <= value <= most:
            text = _("Enter a whole number from %(least)s to %(most)s.")
            self.problems.add(name, problem("not_in_range", text, least=least, most=most))
            return default
        if value % step:
            text = _("Enter a multiple of %(step)s.")
            self.problems.add(name, problem("not_a_multiple", text, step=step))
            return default
        self.page.show(name, str(value), in_address=value != default)
        return value

    def wind(self, name: str, default: Wind) -> Wind:
        return Wind(WIND_LETTERS.index(self.choice(name, WIND_LETTERS, default.letter)))

    def seat(self, name: str) -> int | None:
        """A seat named by its wind's letter, or nobody."""
        letter = self.choice(name, WIND_LETTERS, "")
        return WIND_LETTERS.index(letter) if letter else None

    def seats(self, name: str) -> frozenset[int]:
        return frozenset(map(WIND_LETTERS.index, self.several(name, WIND_LETTERS)))

    def tiles(self, name: str) -> Tiles:
        """Kept in our own notation, which means the same in every language."""
        if text := self.text(name):
            with self.problems.catching(name):
                tiles = parse(text, wind_letters())
                self.page.show(name, write(tiles))
                return tiles
        return ()


def reader_of(request: HttpRequest) -> FieldReader:
    return FieldReader(Query(dict(request.GET.lists())))
