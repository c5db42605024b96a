"""What search can find outside the book: simulators, lessons, drills and sheets."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lessons.learn.courses import LESSONS, address
from lessons.learn.drills.catalogue import DRILLS
from simulators.display.games import GAMES
from simulators.pages.catalogue import SIMULATORS
from simulators.web.addresses import url

from ..handouts import HANDOUTS
from .entries import Entry, phrases_in

# A chapter answers a question better than the lesson or drill on the same rule.
_PRACTICE = 0.7


def site_entries() -> Iterator[Entry]:
    yield from _simulators()
    yield from _practice()
    yield from _sheets()
    # Translators: never shown. What people would type to find the page on reading offline.
    asked = pgettext("search: phrases", "offline; no internet; install the app; download the book")
    title, summary = _("Read without a connection"), _("Keep the whole rule book on your phone.")
    yield Entry(url("offline"), title, _("The rule book"), (summary,), (), phrases_in(asked))
    # Translators: never shown. What people would type to find the page for playing.
    asked = pgettext("search: phrases", "play online; against the computer or bots; with friends")
    title, summary = _("Play with a coach"), _("Whole games against bots, or with friends by link.")
    place = pgettext("menu", "Play")
    yield Entry(url("play:index"), title, place, (summary,), (), phrases_in(asked))


def _simulators() -> Iterator[Entry]:
    place = pgettext("menu", "Simulators")
    # Translators: never shown. What people would type to find the simulators that score a hand.
    scoring = pgettext("search: phrases", "calculator; enter my hand; what is my hand worth")
    asked = {game.scorer: scoring for game in GAMES.values()}
    # Translators: never shown. What people would type to find the scorekeeper.
    asked["scorekeeper"] = pgettext(
        "search: phrases", "keep the score; score tracker; points calculator for our game"
    )
    for slug, one in SIMULATORS.items():
        texts, phrases = (str(one.question),), phrases_in(asked.get(slug, ""))
        yield Entry(url("simulator", slug), str(one.title), place, texts, (), phrases)
    summary = _("Set your house rules once, and every simulator starts from them.")
    yield Entry(url("house-rules"), _("House rules"), place, (summary,))


def _practice() -> Iterator[Entry]:
    for lesson in LESSONS.values():
        game = next(iter(lesson.chapters))
        place = (
            str(GAMES[game].course_title) if len(lesson.chapters) == 1 else _("Learn by playing")
        )
        texts = (str(lesson.recap), *(str(step.teach) for step in lesson.steps if step.teach))
        yield Entry(address(game, lesson), str(lesson.title), place, texts, weight=_PRACTICE)
    place = pgettext("menu", "Drills")
    # Translators: never shown. What people would type to find the drills.
    phrases = phrases_in(pgettext("search: phrases", "practise; exercise; quiz; training"))
    summary = _("Endless practice on waits, discards and scoring.")
    yield Entry(url("learn:drills"), place, pgettext("menu", "Learn"), (summary,), (), phrases)
    for slug, drill in DRILLS.items():
        title, texts = str(drill.title), (str(drill.summary),)
        yield Entry(url("learn:drill", slug), title, place, texts, (), phrases, weight=_PRACTICE)


def _sheets() -> Iterator[Entry]:
    # Translators: never shown. What people would type to find a sheet.
    phrases = phrases_in(pgettext("search: phrases", "print; cheat sheet; PDF; summary"))
    title, summary = _("Printable sheet"), _("The essentials on one page, with your house rules.")
    for game in GAMES.values():
        yield Entry(url("book:sheet", game), title, str(game.title), (summary,), (), phrases)
    for slug, one in HANDOUTS.items():
        texts = (str(one.summary),)
        yield Entry(
            url("book:handout", slug), str(one.title), title, texts, (), phrases, weight=0.9
        )
