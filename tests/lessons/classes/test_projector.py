"""A question on the projector, the learners' phones and the tally."""

from datetime import timedelta

import pytest
from django.utils import timezone

from lessons.classes.models import Slide, Vote
from tests.lessons.learn.answers import outcome
from tests.support.pages import text_of
from tests.support.remote import HTMX

from .school import COMPLETE, RIGHT, WAITS, WRONG, mark_in

pytestmark = [pytest.mark.classes, pytest.mark.storage, pytest.mark.django_db]


def test_the_answer_is_hidden_until_the_teacher_reveals_it(teacher, ana, ben):
    slide = teacher.project()
    pages = [
        ana.vote(slide, RIGHT),
        ben.vote(slide, [], solution=1),
        ben.vote(slide, WRONG),
        teacher.screen(),
    ]
    for page in pages:
        assert not [
            word
            for word in ("Correct", "Wrong", "sided wait", 'class="right"')
            if word in page.text
        ]
    assert "Answers: 2 of 2" in pages[-1].text
    revealed = text_of(teacher.screen(reveal=slide.pk))
    assert "[1 characters] [4 characters] [7 characters] Correct 1" in revealed
    assert "Two-sided wait" in revealed
    assert (outcome(ana.get("live/")), outcome(ben.get("live/"))) == ("good", "bad")
    assert "Right answer: [1 characters] [4 characters] [7 characters]" in text_of(ben.get("live/"))


def test_the_screen_shows_neither_names_nor_the_private_link(teacher, ana):
    assert teacher.get("projector/")["Location"] == "/en/classes/screen/"
    teacher.task()
    pages = [teacher.screen()]
    ana.vote(slide := teacher.project(), RIGHT)
    pages += [teacher.screen(), teacher.screen(reveal=slide.pk)]
    assert not [page for page in pages if teacher.secret in page.text or "Ana " in text_of(page)]


def test_a_repeated_or_changed_answer_counts_once(teacher, ana):
    slide = teacher.project()
    for answer in (WRONG, WRONG, RIGHT):
        assert "Your answer: [1 characters] [4 characters] Your answer is counted" in text_of(
            ana.vote(slide, answer)
        )
    assert Vote.objects.get().given == "0 3"


def test_a_late_answer_is_not_counted_for_this_question_or_the_next(teacher, ana):
    first = teacher.project(COMPLETE, COMPLETE)
    teacher.screen(reveal=first.pk)
    assert "not counted" in ana.vote(first, "yes").text
    assert "Question 2 of 2" in teacher.screen(show=first.pk + 1).text
    assert "not counted" in ana.vote(first, "yes").text
    teacher.screen(clear=1)
    assert "not counted" in ana.vote(first, "yes").text
    assert not Vote.objects.exists()


def test_equal_tiles_and_equal_numbers_share_a_bar(teacher, ana, ben):
    slide = teacher.project("game=riichi&ask=discard&hand=11m456p789s123s357z")
    ana.vote(slide, "0")
    ben.vote(slide, "1")
    assert "Answers: 2 of 2 [1 characters] 2" in text_of(teacher.screen())
    slide = teacher.project("game=riichi&ask=payment&from=left&hand=234m234p23455678s")
    ana.vote(slide, "2.000")
    ben.vote(slide, "٢٠٠٠")
    assert "Answers: 2 of 2 The discarder pays: 2,000 2" in text_of(teacher.screen())


def test_polls_bring_only_news(teacher, ana, ben):
    def has_news(owner, page):
        return owner.client.get(mark_in(page), headers=HTMX).status_code == 200

    waiting, at_home = ana.get("live/"), ana.get()
    assert not has_news(ana, waiting)
    assert not has_news(ana, at_home)
    slide = teacher.project(WAITS)
    assert has_news(ana, waiting)
    assert has_news(ana, at_home)
    asked, screen = ana.get("live/"), teacher.screen()
    assert not has_news(teacher, screen)
    ben.vote(slide, RIGHT)
    assert has_news(teacher, screen)
    assert not has_news(ana, asked)  # it would clear the tiles that she has ticked
    teacher.screen(reveal=slide.pk)
    assert has_news(ana, asked)


def test_a_missed_question_goes_from_the_grid_to_the_screen(teacher):
    task = teacher.task()
    page = teacher.client.post(f"{teacher.home}projector/", {"task": f"{task.pk}.2"}, follow=True)
    assert "Is this hand complete?" in page.text


def test_a_question_left_on_the_screen_is_not_offered_the_next_day(teacher, ana):
    teacher.project()
    assert "A question is on the projector" in ana.get().text
    Slide.objects.update(shown=timezone.now() - timedelta(hours=12))
    assert "A question is on the projector" not in ana.get().text


def test_leaving_ends_the_questions_and_shuts_the_screen(teacher):
    teacher.project()
    assert teacher.client.post("/en/classes/screen/", {"leave": 1})["Location"] == teacher.home
    assert (Slide.objects.count(), teacher.client.get("/en/classes/screen/").status_code) == (
        0,
        404,
    )
