"""What search can find outside the book: simulators, lessons, drills, puzzles and sheets."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lessons.learn.courses import LESSONS, address
from lessons.learn.drills.catalogue import DRILLS
from simulators.display.games import GAMES
from simulators.pages.catalogue import SIMULATORS
from simulators.web.addresses import url

from ..handouts import HANDOUTS
from .entries import Entry

# A chapter answers a question better than the lesson or drill on the same rule.
_PRACTICE = 0.8


def site_entries() -> Iterator[Entry]:
    yield from _simulators()
    yield from _practice()
    yield from _sheets()
    yield from _for_teachers()
    summary = _("Keep the whole rule book on your phone.")
    yield Entry(url("offline"), _("Read without a connection"), _("The rule book"), (summary,))
    summary = _("Whole games against bots, or with friends by link.")
    yield Entry(url("play:index"), _("Play with a coach"), pgettext("menu", "Play"), (summary,))


def _simulators() -> Iterator[Entry]:
    place = pgettext("menu", "Simulators")
    for slug, one in SIMULATORS.items():
        yield Entry(url("simulator", slug), str(one.title), place, (str(one.question),))
    summary = _("Set your house rules once, and every simulator starts from them.")
    yield Entry(url("house-rules"), _("House rules"), place, (summary,))


def _practice() -> Iterator[Entry]:
    for lesson in LESSONS.values():
        game, *others = lesson.chapters
        place = _("Learn by playing") if others else str(GAMES[game].course_title)
        texts = (str(lesson.recap), *(str(step.teach) for step in lesson.steps if step.teach))
        yield Entry(address(game, lesson), str(lesson.title), place, texts, weight=_PRACTICE)
    place, summary = (
        pgettext("menu", "Drills"),
        _("Endless practice on waits, discards and scoring."),
    )
    yield Entry(url("learn:drills"), place, pgettext("menu", "Learn"), (summary,))
    for slug, drill in DRILLS.items():
        texts = (str(drill.summary),)
        yield Entry(url("learn:drill", slug), str(drill.title), place, texts, weight=_PRACTICE)
    place, summary = (
        pgettext("menu", "Puzzles"),
        _("Rated decisions from whole games, at your own level."),
    )
    yield Entry(url("puzzles:index"), place, pgettext("menu", "Learn"), (summary,))
    yield Entry(url("puzzles:daily"), _("Puzzle of the day"), place, (), weight=_PRACTICE)
    summary = _("A few questions, with one try each. You can then skip the lessons that you know.")
    for one in GAMES.values():
        test = url("learn:placement", one)
        yield Entry(test, _("Placement test"), str(one.course_title), (summary,), weight=_PRACTICE)


def _sheets() -> Iterator[Entry]:
    title, summary = _("Printable sheet"), _("The essentials on one page, with your house rules.")
    for game in GAMES.values():
        yield Entry(url("book:sheet", game), title, str(game.title), (summary,))
    for slug, one in HANDOUTS.items():
        yield Entry(url("book:handout", slug), str(one.title), title, (str(one.summary),))


def _for_teachers() -> Iterator[Entry]:
    place = _("Classes")
    summary = _(
        "Open a class with homework, a projector and practice tables, or join one with its code."
    )
    yield Entry(url("classes:index"), place, pgettext("menu", "Learn"), (summary,))
    yield Entry(url("classes:guide"), _("Guide for teachers"), place, (), weight=_PRACTICE)
    yield Entry(url("positions:editor"), _("Set up a position"), place, (), weight=_PRACTICE)
    yield Entry(url("worksheets:index"), _("Worksheets"), place, (), weight=_PRACTICE)
