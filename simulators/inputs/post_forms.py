"""Fields for Django's forms that accept and say the same as `FieldReader`."""

from collections.abc import Iterable
from typing import cast

from django import forms
from django.core.exceptions import ValidationError

from simulators.display.sentences import Problem

from .links import option_text
from .page_fields import PageFields, ShownFields
from .problems import Problems, not_a_choice
from .reader import SWITCH_WORDS
from .whole_numbers import whole_number


class OneOf(forms.Field):
    """Left out, it is `initial`. The case of letters and the script of digits do not matter."""

    def __init__(self, choices: Iterable[object], initial: object = None) -> None:
        super().__init__(required=False, initial=initial)
        self.choices = tuple(choices)

    def to_python(self, value: str | None) -> object:
        text = (value or "").strip()
        if not text:
            return self.initial
        for choice in self.choices:
            if self._means(text, choice):
                return choice
        raise invalid(not_a_choice(text))

    @staticmethod
    def _means(text: str, choice: object) -> bool:
        if isinstance(choice, bool):
            return SWITCH_WORDS.get(text.lower()) is choice
        return choice == (whole_number(text) if isinstance(choice, int) else text.lower())


def invalid(found: Problem) -> ValidationError:
    return ValidationError("%(problem)s", found.code, {"problem": found})


def problems_of(form: forms.Form) -> Problems:
    problems = Problems()
    for name, errors in form.errors.as_data().items():
        problems.add(name, cast("dict[str, Problem]", errors[0].params)["problem"])
    return problems


def shown_fields(form: forms.Form) -> ShownFields:
    """A bound form for the macros of fields.jinja. A choice that is wrong shows its default."""
    page, problems = PageFields(), problems_of(form)
    for name, field in form.fields.items():
        if isinstance(field, OneOf):
            page.show(name, option_text(form.cleaned_data.get(name, field.initial)))
        else:
            page.show(name, (form[name].data or "").strip())
    return ShownFields(page, problems)
