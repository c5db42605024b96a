"""Answers for tests to give. Which are right is for the oracle to say, never the judge."""

from lessons.learn.courses import COURSES, lessons_of
from lessons.learn.questions import Control

from .oracle import right_answers

# Each lesson once, in a course that has it.
EVERY_LESSON = {lesson.slug: (game, lesson) for game in COURSES for lesson in lessons_of(game)}


def right_answer(question):
    return min(right_answers(question))


def wrong_answer(question):
    if question.control is Control.NUMBERS:
        return tuple(str(int(value) + 1) for value in right_answer(question))
    right = right_answers(question)
    singles = ((choice.value,) for choice in question.choices())
    return next(answer for answer in singles if answer not in right)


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
    answer = right_answer(step.question) if right else wrong_answer(step.question)
    return client.post(step_address(game, lesson, step), {"answer": answer}, **options)


def arrive(client):
    """Open a lesson, as a browser does before it answers."""
    client.get("/en/learn/riichi/suits/")
    return client
