"""Holds a question's judge against the oracle."""

from itertools import combinations

from lessons.learn.questions import Control

from .oracle import right_answers

SEVERAL = (Control.TILES, Control.CUTS, Control.OPTIONS)
# Up to this many boxes, every way to tick them is tried.
FEW_CHOICES = 7


def _near_numbers(answer):
    yield answer[::-1]
    for index, value in enumerate(map(int, answer)):
        slips = [value + step for step in (-100, -10, -1, 1, 10, 100)] + [0, value // 2, 2 * value]
        yield from ((*answer[:index], str(n), *answer[index + 1 :]) for n in slips if n >= 0)


def _near_ticks(answer, values):
    """One tick more, one fewer, or one moved."""
    changes = [{value} for value in values]
    changes += [{old, new} for old in answer for new in values if new not in answer]
    for change in changes:
        if ticked := set(answer) ^ change:
            yield tuple(value for value in values if value in ticked)


def answers_to_try(question, right):
    """Only answers that the form can send, so a right one that it cannot is left out."""
    values = [choice.value for choice in question.choices()]
    if question.control is Control.NUMBERS:
        fitting = {answer for answer in right if len(answer) == len(values)}
        return fitting.union(*map(_near_numbers, fitting))
    if question.control not in SEVERAL:
        return set(combinations(values, 1))
    if len(values) <= FEW_CHOICES:
        return {ticks for n in range(len(values)) for ticks in combinations(values, n + 1)}
    offered = {answer for answer in right if answer and set(answer) <= set(values)}
    return offered.union(combinations(values, 1), *(_near_ticks(one, values) for one in right))


def check_judge(question):
    right = right_answers(question)
    tried = answers_to_try(question, right)
    accepted = {answer for answer in tried if question.judge(answer).right}
    assert accepted == right, f"accepts {accepted}, not {right}: {question}"
    assert question.solution() in right, f"shows {question.solution()}, not {right}: {question}"
    assert tried - right, f"no answer is wrong: {question}"
