"""Why a form changed nothing."""

from django.utils.translation import gettext as _

from lessons.play import refusals, seating
from lessons.play.models import NAME_LENGTH
from lessons.play.room import Refused
from simulators.display.sentences import Problem, problem

from . import limits


class Declined(Exception):
    """`field` names the control at fault, if there is one."""

    def __init__(self, cause: Problem, field: str = "") -> None:
        super().__init__(cause)
        self.cause, self.field = cause, field


def declined(sentence: str, field: str = "", **values: object) -> Declined:
    return Declined(problem("declined", sentence, **values), field)


def name_in(typed: str, field: str = "name", most: int = NAME_LENGTH) -> str:
    try:
        return seating.clean_name(typed, most)
    except Refused as refusal:
        if refusal.code == "no_name":
            raise declined(_("Enter a name with at least one letter or digit."), field) from None
        raise Declined(refusals.sentence(refusal), field) from None


def title_in(typed: str, field: str = "title") -> str:
    """A title may be left empty."""
    return name_in(typed, field, limits.TITLE_LENGTH) if typed.strip() else ""
