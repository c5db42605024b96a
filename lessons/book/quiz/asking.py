"""A chapter's question outside its chapter: in homework, on a projector or in the review."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from markupsafe import Markup

from lessons.learn.questions import Answer, Choice, Question, Scene, Verdict
from lessons.learn.review_sources import Recalled
from lessons.learn.setting import Setting
from lessons.progress import review_queue
from lessons.progress.learners import digest
from lessons.progress.models import Learner
from simulators.display.games import GAMES
from simulators.display.sentences import say

from .. import inline, library
from .answers import Quiz, quiz

SOURCE = "chapter"  # under which misses are stored in a learner's review queue


@dataclass(frozen=True)
class ChapterQuestion(Question):
    """`texts` are the chapter's own: another prompt, and then a remark on the right answer."""

    quiz: Quiz
    chapter: str
    texts: Sequence[Markup]

    def prompt(self) -> Markup:
        return self.texts[0] if self.texts else self.quiz.prompt

    def scene(self) -> Scene:
        return self.quiz.scene

    def choices(self) -> Sequence[Choice]:
        return [Choice(one.key, one.label) for one in self.quiz.answers]

    def judge(self, answer: Answer) -> Verdict:
        verdict = next(one.verdict for one in self.quiz.answers if one.key == answer[0])
        return Verdict(True, [*verdict.reasons, *self.texts[1:]]) if verdict.right else verdict

    def solution(self) -> Answer:
        return next((one.key,) for one in self.quiz.answers if one.verdict.right)

    def hint(self) -> Markup:
        link = Markup('<a href="%s">%s</a>') % (
            library.address(self.chapter),
            title_of(self.chapter),
        )
        # Translators: %(title)s is the title of a chapter.
        return say(_("This chapter explains it: %(title)s"), title=link)

    def working(self) -> Markup:
        return self.quiz.working


def title_of(chapter: str) -> Markup:
    return inline.translated(library.document(chapter).title)


def payloads_of(chapter: str) -> list[dict[str, Any]]:
    """Each holds its whole question, and so outlasts a change to the chapter."""
    blocks = library.document(chapter).blocks("ask")
    return [
        {"chapter": chapter, "ask": list(one.arguments), "texts": list(one.texts)} for one in blocks
    ]


def recall(payload: dict[str, Any]) -> Recalled:
    chapter, texts = payload["chapter"], [inline.translated(text) for text in payload["texts"]]
    game = library.game_of_page(chapter)
    question = ChapterQuestion(quiz(payload["ask"], game), chapter, texts)
    return Recalled(question, Setting([GAMES[game]] if game else list(GAMES.values())))


def record(learner: Learner, payload: dict[str, Any], *, right: bool) -> None:
    if not right:
        key = digest(" ".join([payload["chapter"], *payload["ask"]]))
        review_queue.add(learner, SOURCE, key, payload)
