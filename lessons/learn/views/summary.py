"""What courses and drills add to the progress page."""

from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from markupsafe import Markup

from lessons.progress import achievements, sprints
from lessons.progress.access import read_progress

from ..courses import COURSES
from ..drills.catalogue import DRILLS
from .courses import overview


def on_summarising(request: HttpRequest, **_: Any) -> Markup:
    context = overview(request, *COURSES)
    context |= {
        "drills": DRILLS.values(),
        "tallies": read_progress(request, achievements.tallies)[0] or {},
        "bests": read_progress(request, sprints.bests)[0] or {},
    }
    return Markup(render_to_string("learn/parts/summary.jinja", context))
