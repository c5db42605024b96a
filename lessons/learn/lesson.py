"""What a course is made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from simulators.words.common import Text

from .questions import Question


@dataclass(frozen=True, slots=True)
class Step:
    """`slug` keys stored progress: never rename one. `picture` is notation, groups spaced."""

    slug: str
    question: Question
    teach: Text = ""
    picture: str = ""


@dataclass(frozen=True, slots=True)
class Lesson:
    """`chapters` names its chapter in each game that teaches it; `drill` practises it."""

    slug: str
    title: Text
    emblem: str
    chapters: Mapping[str, str]
    recap: Text
    steps: tuple[Step, ...] = field(repr=False)
    drill: str = ""

    def key(self, step: Step) -> str:
        return f"{self.slug}/{step.slug}"
