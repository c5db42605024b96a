"""HTTP around an answer: JSON in, JSON out, open to pages on any site."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from simulators.display.sentences import Problem, problem

from .request import ApiRequest

Respond = Callable[[ApiRequest], dict[str, Any] | None]


def endpoint(answer: Respond) -> Callable[[HttpRequest], HttpResponse]:
    @csrf_exempt
    def view(request: HttpRequest) -> HttpResponse:
        response = _respond(request, answer)
        response["Access-Control-Allow-Origin"] = "*"
        response["Access-Control-Allow-Headers"] = "Content-Type"
        response["Allow"] = "POST, OPTIONS"
        return response

    return view


def _respond(request: HttpRequest, answer: Respond) -> HttpResponse:
    if request.method == "OPTIONS":
        return HttpResponse(status=204)
    if request.method != "POST":
        return _not_json(405)
    try:
        body = json.loads(request.body)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        return _not_json(400)
    asked = ApiRequest(body)
    result = answer(asked)
    if result is None or asked.problems:
        return refused([(asked.origin(name), found) for name, found in asked.problems.items()])
    return JsonResponse(result)


def _not_json(status: int) -> HttpResponse:
    found = problem("not_a_json_object", _("Send a JSON object with POST."))
    return refused([("request", found)], status)


def refused(problems: Iterable[tuple[str, Problem]], status: int = 400) -> HttpResponse:
    """Each field's messages, and their codes in the same order."""
    errors, codes = defaultdict(list), defaultdict(list)
    for name, found in problems:
        errors[name].append(found.text)
        codes[name].append(found.code)
    return JsonResponse({"errors": errors, "codes": codes}, status=status)
