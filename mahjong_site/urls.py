from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

from lessons.classes import urls as classes
from lessons.learn import urls as learn
from lessons.play import urls as play

from . import offline, views

urlpatterns = [
    path("healthz", views.health),
    path("readyz", views.readiness),
    path("", views.front_door),
    path("robots.txt", views.robots),
    path("favicon.ico", views.icon),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("sitemap.xml", views.sitemap),
    path("language/<slug:code>/", views.switch_language, name="language"),
    path("api/v1/", include("simulators.api.urls")),
    *play.unprefixed,
    *classes.unprefixed,
    *i18n_patterns(
        path("", views.home, name="home"),
        path("about/", views.about, name="about"),
        path("offline/", offline.offline, name="offline"),
        path("offline/unreachable/", offline.unreachable, name="unreachable"),
        path("manifest.webmanifest", offline.manifest, name="manifest"),
        path("", include("simulators.pages.urls")),
        path("", include("lessons.book.urls")),
        path("", include(learn)),
        path("", include("lessons.progress.urls")),
        path("", include("lessons.puzzles.urls")),
        path("", include(play)),
        path("", include("lessons.positions.urls")),
        path("", include("lessons.worksheets.urls")),
        path("", include(classes)),
    ),
]

handler400 = "mahjong_site.errors.bad_request"
handler403 = "mahjong_site.errors.forbidden"
handler404 = "mahjong_site.errors.not_found"
handler500 = "mahjong_site.errors.server_error"
