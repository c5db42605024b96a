from django.urls import path

from simulators.web.addresses import url

from . import views

app_name = "puzzles"
urlpatterns = [
    path("puzzles/", views.index, name="index"),
    path("puzzles/daily/", views.daily, name="daily"),
    path("puzzles/next/", views.following, name="next"),
    path("puzzles/<slug:name>/", views.puzzle, name="puzzle"),
]


def public_paths() -> list[str]:
    return [url("puzzles:index"), url("puzzles:daily")]
