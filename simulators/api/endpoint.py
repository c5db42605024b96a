"""HTTP around an answer: JSON in, JSON out, open to pages on any site."""

import json
import re
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from .request import Request

Answer = Callable[[Request], dict[str, Any] | None]


def endpoint(answer: Answer) -> Callable[[HttpRequest], HttpResponse]:
    @csrf_exempt
    def view(request: HttpRequest) -> HttpResponse:
        response = _respond(request, answer)
        response["Access-Control-Allow-Origin"] = "*"
        response["Access-Control-Allow-Headers"] = "Content-Type"
        response["Allow"] = "POST, OPTIONS"
        return response

    return view


def _respond(request: HttpRequest, answer: Answer) -> HttpResponse:
    if request.method == "OPTIONS":
        return HttpResponse(status=204)
    if request.method != "POST":
        return _refusal({"request": [_("Send a JSON object with POST.")]}, 405)
    try:
        body = json.loads(request.body)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        return _refusal({"request": [_("Send a JSON object with POST.")]})
    asked = Request(body)
    result = answer(asked)
    if result is None or asked.form.errors:
        errors: dict[str, list[str]] = {}
        for name, message in asked.form.errors.items():
            errors.setdefault(asked.origin(name), []).append(re.sub("<[^>]*>", "", str(message)))
        return _refusal(errors)
    return JsonResponse(result)


def _refusal(errors: dict[str, list[str]], status: int = 400) -> HttpResponse:
    return JsonResponse({"errors": errors}, status=status)
