"""The coach's summary of a hand or a game for one seat, with the lesson on its theme."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from lessons.learn.courses import address, lessons_of
from simulators.engine import coach
from simulators.engine.variant import Rules, variant_of
from simulators.web.addresses import url

from . import stored
from .game_record import GameRecord

# The lessons on each theme, of which a course has one at most.
LESSONS = {
    "winning": ("complete-hand",),
    "draws": ("noten", "rounds"),
    "value": ("more-yaku", "three-fan"),
    "furiten": ("furiten",),
    "riichi": ("riichi",),
    "calls": ("calls", "claims"),
    "kongs": ("calls", "kongs"),
    "defence": ("defence", "holding-back"),
    "speed": ("draw-and-discard",),
}
# A theme without a lesson in the course is a section of this chapter.
_ADVICE_CHAPTER = "tips"


class Practice(NamedTuple):
    label: str
    address: str


class Report(NamedTuple):
    summary: coach.Summary
    ordinary_win: float
    practice: Practice | None


def report_of(summary: coach.Summary, rules: Rules) -> Report:
    theme = summary.theme
    practice = practice_for(variant_of(rules).slug, theme) if theme else None
    return Report(summary, coach.ordinary_win(rules), practice)


def practice_for(game: str, theme: str) -> Practice:
    for lesson in lessons_of(game):
        if lesson.slug in LESSONS[theme]:
            return Practice(_("Lesson: %(title)s") % {"title": lesson.title}, address(game, lesson))
    return Practice(_("Read about it"), f"{url('book:chapter', game, _ADVICE_CHAPTER)}#{theme}")


def game_report(record: GameRecord, seat: int) -> Report:
    """A hand that has no stored summary for the seat is assessed now."""
    total = coach.Summary()
    for number, hand in enumerate(record.hands, 1):
        summary = stored.summary_from(hand, seat)
        total += summary or coach.assess(record.table(number), seat, skip=hand["stood_in"]).summary
    return report_of(total, record.rules)
