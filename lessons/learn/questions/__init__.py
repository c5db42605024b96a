"""The kinds of question. Each holds a position and lets the engine judge an answer."""

from .base import Answer, Choice, Control, Question, Scene, Verdict

__all__ = ["Answer", "Choice", "Control", "Question", "Scene", "Verdict"]
