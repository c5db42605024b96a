"""What is wrong with the input, field by field."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from simulators.display.sentences import Problem, Quote, problem
from simulators.display.words.refusals import refusal
from simulators.engine.refusals import Refusal

# A problem under one of these names is a failed button press, and leaves the input valid.
BUTTON_FIELDS = ("do", "record")


class Problems(dict[str, Problem]):
    def add(self, name: str, found: Problem) -> None:
        """A field keeps its first problem."""
        self.setdefault(name, found)

    @contextmanager
    def catching(self, name: str, **field_by_code: str) -> Iterator[None]:
        """Files a refusal of the engine under `name`, or under the field named for its code."""
        try:
            yield
        except Refusal as error:
            self.add(field_by_code.get(error.code, name), refusal(error))

    def among(self, names: Collection[str]) -> tuple[tuple[str, Problem], ...]:
        return tuple(pair for pair in self.items() if pair[0] in names)

    @property
    def allow_a_result(self) -> bool:
        return all(name in BUTTON_FIELDS for name in self)


def not_a_choice(text: str) -> Problem:
    return problem("not_a_choice", _("“%(text)s” is not one of the choices."), text=Quote(text))


def too_long(most: int) -> Problem:
    return problem("too_long", _("This is too long. Most characters allowed: %(most)s."), most=most)
