"""Answers for tests to give."""

from lessons.learn.courses import COURSES
from lessons.learn.questions import Control

# Each lesson once, in a course that has it.
EVERY_LESSON = {
    lesson.slug: (game, lesson) for game, course in COURSES.items() for lesson in course
}


def wrong_answer(question):
    if question.control is Control.NUMBERS:
        return tuple(str(int(value) + 1) for value in question.solution())
    singles = ((choice.value,) for choice in question.choices())
    return next(answer for answer in singles if not question.judge(answer).right)


def step_address(game, lesson, step, code="en"):
    return f"/{code}/learn/{game}/{lesson.slug}/?step={step.slug}"


def outcome(response):
    """`good`, `bad`, `warn` (the solution was shown), or None if nothing was judged."""
    html = response.content.decode()
    return next((one for one in ("good", "bad", "warn") if f"outcome {one}" in html), None)


def answer_step(client, key, *, right=True, **options):
    lesson_slug, step_slug = key.split("/")
    game, lesson = EVERY_LESSON[lesson_slug]
    step = lesson.step(step_slug)
    answer = step.question.solution() if right else wrong_answer(step.question)
    return client.post(step_address(game, lesson, step), {"answer": answer}, **options)


def arrive(client):
    """Open a lesson, as a browser does before it answers."""
    client.get("/en/learn/riichi/suits/")
    return client
