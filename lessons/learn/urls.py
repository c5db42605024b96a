from django.urls import path

from simulators.web.addresses import url

from .courses import COURSES, address
from .drills import DRILLS
from .views import courses, drills, review

app_name = "learn"
urlpatterns = [
    path("learn/", courses.index, name="index"),
    path("learn/<slug:game>/", courses.course, name="course"),
    path("learn/<slug:game>/<slug:slug>/", courses.lesson, name="lesson"),
    path("drills/", drills.index, name="drills"),
    path("drills/<slug:slug>/", drills.drill, name="drill"),
    path("review/", review.review, name="review"),
]


def public_paths() -> list[str]:
    return [
        url("learn:index"),
        *(url("learn:course", game) for game in COURSES),
        *(address(game, lesson) for game, course in COURSES.items() for lesson in course),
        url("learn:drills"),
        *(url("learn:drill", slug) for slug in DRILLS),
    ]
