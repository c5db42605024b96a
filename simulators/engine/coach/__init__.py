"""Advice and review from one seat's view, as codes, tiles and numbers for the site to word."""

from ..judgement.safety import Safety
from .advice import Advice, Choice, Note, Plan, Threat
from .advising import advise
from .reviewing import Cost, Decision, cost, review

__all__ = [
    "Advice",
    "Choice",
    "Cost",
    "Decision",
    "Note",
    "Plan",
    "Safety",
    "Threat",
    "advise",
    "cost",
    "review",
]
