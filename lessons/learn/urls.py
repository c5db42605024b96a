from django.urls import path

from simulators.web.addresses import url

from .courses import COURSES, address, lessons_of
from .drills import DRILLS
from .views import courses, drills, placement, review, sprints

app_name = "learn"
urlpatterns = [
    path("learn/", courses.index, name="index"),
    path("learn/<slug:game>/", courses.course, name="course"),
    path(
        "learn/<slug:game>/second-course/",
        courses.course,
        {"is_second": True},
        name="second-course",
    ),
    path("learn/<slug:game>/placement/", placement.placement, name="placement"),
    path("learn/<slug:game>/<slug:slug>/", courses.lesson, name="lesson"),
    path("drills/", drills.index, name="drills"),
    path("drills/<slug:slug>/", drills.drill, name="drill"),
    path("drills/<slug:slug>/sprint/", sprints.sprint, name="sprint"),
    path("review/", review.review, name="review"),
]


def public_paths() -> list[str]:
    return [
        url("learn:index"),
        *(
            url(f"learn:{page}", game)
            for page in ("course", "second-course", "placement")
            for game in COURSES
        ),
        *(address(game, lesson) for game in COURSES for lesson in lessons_of(game)),
        url("learn:drills"),
        *(url("learn:drill", slug) for slug in DRILLS),
    ]
