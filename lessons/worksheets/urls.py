from django.urls import path

from simulators.web.addresses import url

from . import views

app_name = "worksheets"
urlpatterns = [
    path("worksheets/", views.index, name="index"),
    path("worksheets/sheet/", views.sheet, name="sheet"),
]


def public_paths() -> list[str]:
    return [url("worksheets:index")]
