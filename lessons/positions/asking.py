"""A position's link as a question, for its own page, the review, sheets and classes."""

from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.utils.translation import gettext as _

from lessons.learn.questions import Question
from lessons.learn.review_sources import Recalled
from lessons.learn.setting import setting_of
from lessons.progress import review_queue
from lessons.progress.learners import digest
from lessons.progress.models import Learner
from simulators.inputs.house_rules import HouseRules
from simulators.inputs.query import Query
from simulators.pages.runner import run
from simulators.web.addresses import url

from .editor import EDITOR
from .kinds import Misfit, QuestionKind
from .position import SetPosition

SOURCE = "position"  # under which misses are stored in a learner's review queue


class AskedPosition(NamedTuple):
    """`query` names every field and rule, and so means the same for everybody."""

    query: str
    position: SetPosition
    kind: QuestionKind
    question: Question

    @property
    def address(self) -> str:
        return f"{url('positions:question')}?{self.query}"

    @property
    def payload(self) -> dict[str, Any]:
        return {"query": self.query}


def asked_in(query: str) -> AskedPosition:
    """Raises `Misfit` with the cause if the query holds no question."""
    if not Query.parse(query).only(*EDITOR.keys):
        raise Misfit(_("This link holds no position."))
    page = run(EDITOR, query, HouseRules())
    if page["question"] is None:
        raise Misfit(page["cause"] or next(iter(page["fields"].problems.values())))
    state = "&".join(one for one in page["state"].split("&") if not one.startswith("editing="))
    return AskedPosition(state, page["position"], page["kind"], page["question"])


def query_in(link: str) -> str:
    """Of a pasted link, or the text itself if it is only the query."""
    return urlsplit(f"?{link.strip().rpartition('?')[2]}").query


def recall(payload: dict[str, Any]) -> Recalled:
    try:
        asked = asked_in(payload["query"])
    except Misfit as error:
        raise LookupError from error
    return Recalled(asked.question, setting_of(asked.position.rules))


def record(learner: Learner, payload: dict[str, Any], *, right: bool) -> None:
    if not right:
        review_queue.add(learner, SOURCE, digest(payload["query"]), payload)
