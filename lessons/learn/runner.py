"""The one runner behind every page with a question: reads an answer, judges it, saves it."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error, IntegrityError
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from markupsafe import Markup

from lessons.progress import learners
from lessons.progress.limits import TooMany
from lessons.progress.models import Learner
from simulators.inputs.whole_numbers import whole_number
from simulators.web.htmx import page_or_fragment, page_with_form

from .questions import Answer, Control, Question, Verdict

T = TypeVar("T")
View = Callable[..., HttpResponse]
LONGEST_NUMBER = 20
_SEVERAL = (Control.TILES, Control.CUTS, Control.OPTIONS)
logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Attempt:
    """A question and what the learner just did with it. Without a verdict nothing counts."""

    question: Question
    given: Sequence[str] = ()
    verdict: Verdict | None = None
    gave_up: bool = False
    error: str = ""
    unsaved: str = ""

    @property
    def closed(self) -> bool:
        return self.verdict is not None and self.verdict.right

    @property
    def right(self) -> bool:
        return self.closed and not self.gave_up

    @property
    def answer(self) -> Answer:
        """What was judged: `given`, with its numbers in plain digits."""
        is_typed = self.question.control is Control.NUMBERS
        return _numbers(self.question, self.given) if is_typed else tuple(self.given)

    def working(self) -> Markup:
        return self.question.working_after(tuple(self.given))


def read_attempt(request: HttpRequest, question: Question) -> Attempt:
    if request.method != "POST":
        return Attempt(question)
    if "solution" in request.POST:
        solution = question.solution()
        return Attempt(question, solution, question.judge(solution), gave_up=True)
    given: Sequence[str] = request.POST.getlist("answer")
    if question.control is Control.NUMBERS:
        given = [text[:LONGEST_NUMBER] for text in given[: len(question.choices())]]
        answer, error = _numbers(question, given), _("Enter a whole number in each field.")
    else:
        given = answer = _chosen(question, given)
        error = _("Choose an answer first.")
    if not answer:
        return Attempt(question, given, error=error)
    return Attempt(question, given, question.judge(answer))


def _numbers(question: Question, given: Sequence[str]) -> Answer:
    numbers = [whole_number(text) for text in given]
    readable = len(numbers) == len(question.choices()) and None not in numbers
    return tuple(map(str, numbers)) if readable else ()


def _chosen(question: Question, given: Sequence[str]) -> Answer:
    answer = tuple(choice.value for choice in question.choices() if choice.value in given)
    fits = len(answer) == len(set(given)) and (len(answer) == 1 or question.control in _SEVERAL)
    return answer if fits else ()


def _has_cookies(request: HttpRequest) -> bool:
    return settings.CSRF_COOKIE_NAME in request.COOKIES or learners.COOKIE in request.COOKIES


def takes_answers(view: View) -> View:
    """An answer without our cookies can change nothing, so it alone needs no CSRF token."""
    protected = csrf_protect(view)

    @wraps(view)
    def choose(request: HttpRequest, **arguments: str) -> HttpResponse:
        return (protected if _has_cookies(request) else view)(request, **arguments)

    return csrf_exempt(page_with_form(choose))


def save(request: HttpRequest, attempt: Attempt, write: Callable[[Learner], T]) -> T | None:
    """Write a judged answer, or note on the attempt why that could not be done."""
    if attempt.verdict is None:
        return None
    written, attempt.unsaved = store(request, write)
    return written


def store(request: HttpRequest, write: Callable[[Learner], T]) -> tuple[T | None, str]:
    """What `write` returns, or else why it could not be done."""
    if not _has_cookies(request):
        return None, _("Your progress is not saved, because this browser sends no cookies.")
    try:
        with suppress(IntegrityError):  # a merge, a deletion or the same answer came between
            return write(learners.find_or_create(request)), ""
        return write(learners.find_or_create(request)), ""
    except TooMany:
        return None, _(
            "This answer was not saved, because too many new learners have come from your network "
            "in this hour. You can carry on."
        )
    except Error as error:
        logger.error("An answer was not saved: %s", error)
        return None, _("This answer was not saved. The fault is ours; you can carry on.")


def respond(
    request: HttpRequest, name: str, context: Mapping[str, Any], app: str = "learn"
) -> HttpResponse:
    """The template `name`, or for htmx its part that changes.

    An `address` in the context names the very question, for the address bar and language links.
    """
    page, part = f"{app}/{name}.jinja", f"{app}/parts/{name}.jinja"
    named = {"canonical_query": context.get("address", "").partition("?")[2]}
    response = page_or_fragment(request, page, part, {**named, **context})
    # A POST from another site arrives without cookies, and must not replace the real one.
    if request.method != "POST":
        learners.assign_secret(request)
    learners.send_cookie(request, response)
    patch_cache_control(response, private=True, no_cache=True)
    return response
