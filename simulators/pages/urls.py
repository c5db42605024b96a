from django.urls import path

from simulators.web.addresses import url

from . import house_rules, views
from .catalogue import SIMULATORS

urlpatterns = [
    path("simulators/", views.index, name="simulators"),
    path("simulators/<slug:slug>/", views.simulator, name="simulator"),
    path("house-rules/", house_rules.page, name="house-rules"),
]


def public_paths() -> list[str]:
    return [url("simulators"), *(url("simulator", slug) for slug in SIMULATORS), url("house-rules")]
