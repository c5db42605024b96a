"""Reads a query string or JSON field by field, keeping what was typed and what is wrong."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from urllib.parse import parse_qs

from django.http import QueryDict
from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.display.sentences import ltr, say
from simulators.display.tile_names import wind_letters
from simulators.display.words import refusal
from simulators.engine.notation import parse, write
from simulators.engine.refusals import Refusal
from simulators.engine.tiles import Tiles, Wind
from simulators.web.addresses import Pairs

Fields = dict[str, list[str]]
FIELD_LENGTH = 200
# A command that could not do its work leaves the state as good as it was.
COMMAND_ERRORS = ("do", "record")
WIND_LETTERS = tuple(wind.letter for wind in Wind)
_SWITCH = {"1": True, "true": True, "on": True, "0": False, "false": False, "off": False}
_WHOLE = re.compile(r"[-+]?(?:\d{1,9}|\d{1,3}(?:[.,'’ ٬٫،]\d{3}){1,2})")


def whole_number(text: str) -> int | None:
    """
    >>> [whole_number(text) for text in ("25.000", "25 000", "٢٥٬٠٠٠", "−300", "2.5")]
    [25000, 25000, 25000, -300, None]
    """
    text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")
    text = "".join(char for char in text if unicodedata.category(char) != "Cf").strip()
    return int(re.sub(r"[^-\d]", "", text)) if _WHOLE.fullmatch(text) else None


class Form:
    """A reader returns its default when the field is absent or wrong."""

    def __init__(self, data: Mapping[str, Sequence[str]]) -> None:
        self.restart(data)

    def restart(self, data: Mapping[str, Sequence[str]]) -> None:
        self.data = {name: list(values) for name, values in data.items()}
        self.shown: Fields = {}
        self.errors: dict[str, Markup] = {}
        self.carried: Fields = {}
        self.overwritten: Fields = {}
        self._state: Fields = {}

    @classmethod
    def of(cls, query: str) -> "Form":
        return cls(parse_qs(query, keep_blank_values=True))

    @classmethod
    def sent(cls, fields: QueryDict) -> "Form":
        return cls(dict(fields.lists()))

    @property
    def command(self) -> tuple[str, str]:
        """The button pressed, from `do=verb:argument`."""
        verb, _colon, argument = self.raw("do").partition(":")
        return verb, argument

    @property
    def undo(self) -> list[str]:
        """What takes back each of the last changes, the latest last."""
        return self.carried.get("undo", [])

    @property
    def is_sound(self) -> bool:
        return all(name in COMMAND_ERRORS for name in self.errors)

    def raw(self, name: str) -> str:
        return (self.data.get(name) or [""])[-1].strip()

    def set(self, name: str, *values: object) -> None:
        self.data[name] = [str(value) for value in values]

    def overwrite(self, fields: Mapping[str, Sequence[str]]) -> None:
        """Change fields on the reader's behalf, and note for Undo what they were."""
        for name, values in fields.items():
            self.overwritten.setdefault(name, self.data.pop(name, []))
            if values:
                self.data[name] = list(values)

    def carry(self, name: str, *values: str) -> None:
        """Pass values on to the next request, in hidden inputs and not in the address."""
        self.carried[name] = list(values)

    def leave_out(self, name: str) -> None:
        """For a field that does not count just now, but is kept for a change of mind."""
        self._state.pop(name, None)
        self.errors.pop(name, None)

    def keep(self, name: str, *values: str, in_address: bool = True) -> None:
        self.shown[name] = list(values)
        self._state[name] = list(values) if in_address else []

    def value(self, name: str) -> str:
        return (self.shown.get(name) or [""])[-1]

    @property
    def state(self) -> Pairs:
        """Every field that was read and is not at its default."""
        return [(name, value) for name, values in self._state.items() for value in values]

    @property
    def fields(self) -> Fields:
        """What the page drawn from this form would send if nothing on it were touched."""
        return {name: values or [""] for name, values in self.shown.items()} | {
            name: values for name, values in self.carried.items() if values
        }

    def look(self, name: str) -> tuple[object, ...]:
        """All that decides how a field is drawn."""
        return name, self.errors.get(name), *self.shown.get(name, ())

    def errors_in(self, names: Collection[str]) -> tuple[tuple[str, Markup], ...]:
        return tuple(error for error in self.errors.items() if error[0] in names)

    def refuse(self, name: str, message: Markup) -> None:
        self.errors.setdefault(name, message)

    @contextmanager
    def blaming(self, name: str, **by_code: str) -> Iterator[None]:
        """Turn the engine's refusal into a message beside the field that caused it."""
        try:
            yield
        except Refusal as error:
            self.refuse(by_code.get(error.code, name), refusal(error))

    def text(self, name: str, default: str = "", length: int = FIELD_LENGTH) -> str:
        text = self.raw(name) or default
        self.keep(name, text, in_address=text != default)
        if len(text) > length:
            self.refuse(
                name, say(_("This is too long. Most characters allowed: %(most)s."), most=length)
            )
            return default
        return text

    def choice(self, name: str, options: Collection[str], default: str) -> str:
        text = self.text(name, default)
        found = next((option for option in options if option.lower() == text.lower()), None)
        if found is None and text != default:
            self._not_offered(name, text)
        self.shown[name] = [default if found is None else found]
        return self.value(name)

    def _not_offered(self, name: str, text: str) -> None:
        self.refuse(name, say(_("“%(text)s” is not one of the choices."), text=ltr(text[:40])))

    def switch(self, name: str, *, default: bool = False) -> bool:
        text = self.raw(name).lower()
        if text and text not in _SWITCH:
            self._not_offered(name, text)
        value = _SWITCH.get(text, default)
        self.keep(name, str(int(value)), in_address=value != default)
        return value

    def several(self, name: str, options: Collection[str]) -> list[str]:
        given = [one for value in self.data.get(name, ()) for one in re.findall(r"[^,\s]+", value)]
        chosen = [option for option in options if option.lower() in map(str.lower, given)]
        for text in given:
            if text.lower() not in map(str.lower, chosen):
                self._not_offered(name, text)
        self.keep(name, *chosen)
        return chosen

    def number(self, name: str, least: int, most: int, default: int = 0, step: int = 1) -> int:
        value = whole_number(self.text(name, str(default)))
        if value is None or not least <= value <= most:
            text = _("Enter a whole number from %(least)s to %(most)s.")
            self.refuse(name, say(text, least=least, most=most))
            return default
        if value % step:
            self.refuse(name, say(_("Enter a multiple of %(step)s."), step=step))
            return default
        self.keep(name, str(value), in_address=value != default)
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
            with self.blaming(name):
                tiles = parse(text, wind_letters())
                self.keep(name, write(tiles))
                return tiles
        return ()
