"""Advice and review from one seat's view, as codes, tiles and numbers for the site to word."""

from ..judgement.safety import Safety
from .advice import Advice, Note, Plan, RatedMove, Threat
from .advising import advise
from .reviewing import Cost, Decision, cost, review

__all__ = [
    "Advice",
    "Cost",
    "Decision",
    "Note",
    "Plan",
    "RatedMove",
    "Safety",
    "Threat",
    "advise",
    "cost",
    "review",
]
