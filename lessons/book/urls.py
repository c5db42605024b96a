from django.http import HttpRequest, HttpResponse
from django.urls import path


def _soon(request: HttpRequest, **address: str) -> HttpResponse:
    return HttpResponse(status=404)


app_name = "book"
urlpatterns = [
    path("rules/", _soon, name="index"),
    path("rules/compare/", _soon, name="compare"),
    path("rules/<slug:game>/", _soon, name="contents"),
    path("rules/<slug:game>/questions/", _soon, name="questions"),
    path("rules/<slug:game>/sheet/", _soon, name="sheet"),
    path("rules/<slug:game>/<slug:slug>/", _soon, name="chapter"),
    path("glossary/", _soon, name="glossary"),
    path("search/", _soon, name="search"),
]


def public_paths() -> list[str]:
    return []
