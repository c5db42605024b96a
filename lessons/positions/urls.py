from django.urls import path

from simulators.web.addresses import url

from . import views

app_name = "positions"
urlpatterns = [
    path("positions/", views.editor, name="editor"),
    path("positions/question/", views.question, name="question"),
    path("positions/saved/", views.saved_positions, name="saved"),
]


def public_paths() -> list[str]:
    return [url("positions:editor")]
