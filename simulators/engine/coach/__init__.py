"""Advice and review from one seat's view, as codes, tiles and numbers for the site to word."""

from ..judgement.candidates import Estimate
from ..judgement.safety import Safety
from .advice import Advice, Note, Plan, RatedMove, Threat
from .advising import advise
from .changes import Change, plan_change
from .grades import GRADES, ordinary_win
from .place import Goal
from .reviewing import REVIEWED, Assessment, Cost, Decision, Summary, assess, cost, review

__all__ = [
    "GRADES",
    "REVIEWED",
    "Advice",
    "Assessment",
    "Change",
    "Cost",
    "Decision",
    "Estimate",
    "Goal",
    "Note",
    "Plan",
    "RatedMove",
    "Safety",
    "Summary",
    "Threat",
    "advise",
    "assess",
    "cost",
    "ordinary_win",
    "plan_change",
    "review",
]
