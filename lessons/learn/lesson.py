"""What a course is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from simulators.display.words.common import Text

from .questions import Question

# A caption, and tiles in notation.
Figure = tuple[Text, str]


@dataclass(frozen=True, slots=True)
class Step:
    """`slug` keys stored progress: never rename one. `teach` and `figures` come before the task."""

    slug: str
    question: Question
    teach: Text = ""
    figures: Sequence[Figure] = ()
    heading: Text = ""


@dataclass(frozen=True, slots=True, eq=False)
class Lesson:
    """`chapters` names its chapter in each game that teaches it; `drill` practises it."""

    slug: str
    title: Text
    emblem: str
    chapters: Mapping[str, str]
    recap: Text
    steps: tuple[Step, ...] = field(repr=False)
    drill: str = ""

    @property
    def is_shared(self) -> bool:
        return len(self.chapters) > 1

    def key(self, step: Step) -> str:
        return f"{self.slug}/{step.slug}"

    def step(self, slug: str) -> Step | None:
        return next((step for step in self.steps if step.slug == slug), None)
