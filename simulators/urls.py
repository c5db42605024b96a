from django.http import HttpResponse
from django.urls import path

urlpatterns = [
    path("simulators/<slug:slug>/", lambda r, slug: HttpResponse(), name="simulator"),
    path("house-rules/", lambda r: HttpResponse(), name="house-rules"),
]


def public_paths() -> list[str]:
    return []
