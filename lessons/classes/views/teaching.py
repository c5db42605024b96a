"""What the teacher's pages share: carrying out a form's command, and drawing the page."""

from collections.abc import Callable, Mapping

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _

from lessons.positions.saved import kept_by
from lessons.progress import learners
from simulators.inputs.page_fields import PageFields, ShownFields
from simulators.inputs.problems import Problems
from simulators.inputs.query import Query
from simulators.inputs.whole_numbers import whole_number
from simulators.web import notices
from simulators.web.htmx import page_or_fragment, wants_fragment

from .. import limits
from ..declining import Declined, declined
from ..models import Classroom
from ..picking import shelf_of

# By the name of its button. It gets the locked class, and may return the address to go on to.
Commands = Mapping[str, Callable[[Classroom], str | None]]
PICKER_VALUES = {"drill_level": 1, "drill_count": 6, "puzzle_level": 1, "puzzle_count": 3}
_POLLING = ("learners", "screen", "watch")  # the pages that have a part which changes by itself


def fingerprint(request: HttpRequest) -> str:
    """The same only for a form that is sent twice: its CSRF token differs each time it is drawn."""
    return (
        learners.digest(request.POST.urlencode()) if "csrfmiddlewaretoken" in request.POST else ""
    )


def is_repeat(request: HttpRequest, classroom: Classroom) -> bool:
    return "" != fingerprint(request) == classroom.last_form


def posted(request: HttpRequest) -> Query:
    return Query(dict(request.POST.lists()))


def posted_number(request: HttpRequest, name: str) -> int:
    return whole_number(request.POST.get(name, "")[:12]) or 0


def _carry_out(request: HttpRequest, classroom: Classroom, commands: Commands) -> str:
    name, form = next((one for one in commands if one in request.POST), None), fingerprint(request)
    if name is None:
        raise declined(_("You cannot do that now, so nothing was changed."))
    with transaction.atomic():
        locked = Classroom.objects.select_for_update().get(pk=classroom.pk)
        if is_repeat(request, locked):
            return locked.last_address
        address = commands[name](locked) or request.path
        Classroom.objects.filter(pk=classroom.pk).update(last_form=form, last_address=address)
    return address


def typed_fields(
    request: HttpRequest, refusal: Declined | None, values: Mapping[str, object]
) -> ShownFields:
    """The controls start from `values`. After a refusal they hold what was sent."""
    page, problems = PageFields(), Problems()
    for name, value in values.items():
        page.show(name, *map(str, value if isinstance(value, list) else [value]))
    if refusal:
        for name, sent in request.POST.lists():
            page.show(name, *sent)
        problems.add(refusal.field, refusal.cause)
    return ShownFields(page, problems)


def teacher_page(
    request: HttpRequest,
    classroom: Classroom,
    name: str,
    context: Callable[[], Mapping[str, object]],
    commands: Commands | None = None,
    values: Mapping[str, object] | None = None,
) -> HttpResponse:
    """A POST runs one of `commands`, and `context` is read afterwards. `name` is the template's."""
    refusal = None
    if commands and request.method == "POST":
        try:
            address = _carry_out(request, classroom, commands)
            if not (name in _POLLING and wants_fragment(request)):
                return notices.leave(HttpResponseRedirect(address, status=303), "saved")
        except Declined as error:
            refusal = error
    shown = {
        "classroom": classroom,
        "fields": typed_fields(request, refusal, values or {}),
        "is_saved": notices.pending(request) == "saved",
        "limits": limits,
        **context(),
    }
    page, status = f"classes/{name}.jinja", 400 if refusal else 200
    if name in _POLLING:
        return page_or_fragment(request, page, f"classes/parts/{name}.jinja", shown, status)
    return render(request, page, shown, status=status)


def picker(request: HttpRequest, classroom: Classroom) -> dict[str, object]:
    """What parts/picker.jinja needs. The saved positions are those of the browser that asks."""
    learner = learners.find(request)
    return {"shelf": shelf_of(classroom.game), "positions": kept_by(learner) if learner else {}}
