from django.urls import URLPattern, path
from django.views.generic import RedirectView

app_name = "learn"
_soon = RedirectView.as_view(url="/")
urlpatterns: list[URLPattern] = [
    path("learn/", _soon, name="index"),
    path("learn/<slug:game>/", _soon, name="course"),
    path("learn/<slug:game>/<slug:slug>/", _soon, name="lesson"),
    path("drills/", _soon, name="drills"),
    path("drills/<slug:slug>/", _soon, name="drill"),
    path("review/", _soon, name="review"),
    path("progress/", _soon, name="progress"),
]
unprefixed: list[URLPattern] = []


def public_paths() -> list[str]:
    return []
