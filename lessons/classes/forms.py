"""The teacher's forms with more than one field."""

from datetime import date
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from lessons.play.models import SHORT_GAME
from simulators.display.games import GAMES
from simulators.display.sentences import problem
from simulators.engine.bots import LEVELS
from simulators.engine.tiles import SEAT_COUNT
from simulators.inputs.post_forms import OneOf, invalid, problems_of

from .declining import Declined

_YEARS = range(2000, 2200)
HAND_LIMITS = (1, 2, SHORT_GAME, 0)


class DayField(forms.DateField):
    """As a browser's date control sends it. Any other order of day and month would be a guess."""

    def __init__(self) -> None:
        super().__init__(required=False, input_formats=["%Y-%m-%d"])

    def clean(self, value: str | None) -> date | None:
        try:
            found: date | None = super().clean(value)
            if found is None or found.year in _YEARS:
                return found
        except ValidationError:
            pass
        raise invalid(
            problem("no_date", _("Enter a date as year, month and day, such as 2030-01-31."))
        )


class OpeningForm(forms.Form):
    game = OneOf(GAMES, initial=next(iter(GAMES)))


class HomeworkForm(forms.Form):
    due = DayField()
    is_hidden = OneOf((True, False), initial=False)


class PlanForm(forms.Form):
    first_evening = DayField()


class SeatingForm(forms.Form):
    per_table = OneOf(range(1, SEAT_COUNT + 1), initial=SEAT_COUNT)
    hand_limit = OneOf(HAND_LIMITS, initial=1)
    level = OneOf(LEVELS, initial="gentle")
    same_deal = OneOf((True, False), initial=True)
    coach_allowed = OneOf((True, False), initial=True)
    teacher_plays = OneOf((True, False), initial=False)


def cleaned(form: forms.Form) -> dict[str, Any]:
    """Raises `Declined` for the first field that is wrong."""
    for name, cause in problems_of(form).items():
        raise Declined(cause, name)
    return form.cleaned_data
