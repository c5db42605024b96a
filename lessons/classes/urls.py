from django.urls import path

from lessons.play.views.invitation import in_own_language
from simulators.web.addresses import url

from .views import attending, entrance, live, results, roster, screen, setting, tables

_TEACH = "classes/teach/<slug:secret>/"

app_name = "classes"
urlpatterns = [
    path("classes/", entrance.index, name="index"),
    path("classes/guide/", entrance.guide, name="guide"),
    path("classes/join/", entrance.join, name="code"),
    path("classes/join/<slug:code>/", entrance.join, name="join"),
    path("classes/screen/", screen.screen, name="screen"),
    path("classes/<int:number>/", attending.own_class, name="class"),
    path("classes/<int:number>/back/", entrance.back, name="back"),
    path("classes/<int:number>/now/", attending.now, name="now"),
    path("classes/<int:number>/live/", live.live, name="live"),
    path("classes/<int:number>/tasks/<int:task_id>/", attending.task, name="task"),
    path(_TEACH, roster.learners_page, name="teach"),
    path(f"{_TEACH}learners/<int:member_id>/", roster.learner_page, name="learner"),
    path(f"{_TEACH}settings/", roster.settings_page, name="settings"),
    path(f"{_TEACH}rules/", roster.rules_page, name="rules"),
    path(f"{_TEACH}homework/", setting.homework_list, name="homework-list"),
    path(f"{_TEACH}homework/<int:homework_id>/", setting.homework_page, name="homework"),
    path(f"{_TEACH}tasks/<int:task_id>/", setting.task_preview, name="preview"),
    path(f"{_TEACH}results/", results.results, name="results"),
    path(f"{_TEACH}results.csv", results.spreadsheet, name="csv"),
    path(f"{_TEACH}projector/", screen.open_screen, name="projector"),
    path(f"{_TEACH}tables/", tables.seat_class, name="tables"),
    path(f"{_TEACH}tables/<int:seating_id>/", tables.watch, name="watch"),
    path(f"{_TEACH}tables/<int:seating_id>/hand/<int:hand>/", tables.comparison, name="compare"),
    path(
        f"{_TEACH}tables/<int:seating_id>/hand/<int:hand>/<int:table>/",
        tables.replay,
        name="replay",
    ),
]
# For the blackboard and the QR code: these open in the reader's language.
unprefixed = [
    path("class/", in_own_language, {"page": "classes:index"}, name="class-entrance"),
    path("class/<slug:key>/", in_own_language, {"page": "classes:join"}, name="class-invitation"),
]


def public_paths() -> list[str]:
    return [url("classes:index"), url("classes:guide")]
