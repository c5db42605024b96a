"""Choosing a worksheet, the sheet itself and its answer key."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lessons.learn.drills import DRILLS, LEVELS
from lessons.positions.saved import kept_by
from lessons.progress.access import read_progress
from simulators.display.games import GAMES
from simulators.inputs.house_rules import house_rules
from simulators.inputs.learnt_game import learnt_game
from simulators.inputs.page_fields import ShownFields
from simulators.inputs.reader import FieldReader, reader_of

from .sheets import FEWEST, MOST, read_sheet


def _form(request: HttpRequest, reader: FieldReader, status: int = 200) -> HttpResponse:
    reader.choice("drill", DRILLS, next(iter(DRILLS)))
    reader.choice("game", GAMES, learnt_game(request) or next(iter(GAMES)))
    reader.number("level", min(LEVELS), max(LEVELS), 1)
    reader.number("count", FEWEST, MOST, 8)
    context = {
        "fields": ShownFields(reader.page, reader.problems),
        "drills": DRILLS.values(),
        "levels": LEVELS.items(),
        "counts": range(FEWEST, MOST + 1),
        "positions": read_progress(request, kept_by)[0] or {},
        "pasted": [text for text in reader.query.all("p") if "?" in text],
    }
    return render(request, "worksheets/index.jinja", context, status=status)


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    return _form(request, reader_of(request))


@require_safe
@never_cache
def sheet(request: HttpRequest) -> HttpResponse:
    reader = reader_of(request)
    is_key, found = reader.switch("key"), read_sheet(reader, house_rules(request))
    if found is None:
        return _form(request, reader, 400)
    # The key, printed later or elsewhere, must be that of the same questions.
    if found.another and "edition" not in reader.query:
        return redirect(found.address + "&key=1" * is_key)
    context = {"sheet": found, "is_key": is_key}
    return render(request, "worksheets/sheet.jinja", context)
