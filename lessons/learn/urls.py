from django.urls import path

from simulators.addresses import url

from .courses import COURSES, address
from .drills import DRILLS
from .views import courses, drills, progress, review

app_name = "learn"
urlpatterns = [
    path("learn/", courses.index, name="index"),
    path("learn/<slug:game>/", courses.course, name="course"),
    path("learn/<slug:game>/<slug:slug>/", courses.lesson, name="lesson"),
    path("drills/", drills.index, name="drills"),
    path("drills/<slug:slug>/", drills.drill, name="drill"),
    path("review/", review.review, name="review"),
    path("progress/", progress.summary, name="progress"),
    path("progress/link/", progress.new_link, name="new-link"),
    path("progress/link/<slug:secret>/", progress.link, name="link"),
    path("progress/delete/", progress.delete, name="delete"),
]


def public_paths() -> list[str]:
    return [
        url("learn:index"),
        *(url("learn:course", game) for game in COURSES),
        *(address(game, lesson) for game, course in COURSES.items() for lesson in course),
        url("learn:drills"),
        *(url("learn:drill", slug) for slug in DRILLS),
    ]
