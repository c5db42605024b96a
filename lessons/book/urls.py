from django.urls import path

from simulators.display.games import GAMES
from simulators.web.addresses import url

from . import library, views

app_name = "book"
urlpatterns = [
    path("rules/", views.index, name="index"),
    path("rules/compare/", views.compare, name="compare"),
    path("rules/<slug:game>/", views.contents, name="contents"),
    path("rules/<slug:game>/questions/", views.questions, name="questions"),
    path("rules/<slug:game>/sheet/", views.sheet, name="sheet"),
    path("rules/<slug:game>/<slug:slug>/", views.chapter, name="chapter"),
    path("glossary/", views.glossary, name="glossary"),
    path("search/", views.search, name="search"),
]


def public_paths() -> list[str]:
    by_game = [url(f"book:{page}", game) for game in GAMES for page in ("contents", "sheet")]
    return [url("book:index"), *by_game, *map(library.address, library.names()), url("book:search")]
