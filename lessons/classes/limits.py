"""How large a class may grow, how long it is kept, and what one address may do in an hour."""

from lessons.progress.limits import HourlyLimit

MEMBERS = 60
HOMEWORK = 30
TASKS = 15  # in one homework
QUESTIONS = 12  # in one task of a drill, of puzzles or of positions
TABLES = 15  # seated at once
TITLE_LENGTH = 60
KEPT_DAYS = 180
RETURN_DAYS = 3  # for which a learner's personal code works
# Something left on the projector or at a table is no longer offered to learners after an evening.
EVENING_HOURS = 5

NEW_CLASSES = HourlyLimit("classes.opened", 100)
WRONG_CODES = HourlyLimit("classes.codes", 300)  # five slips each for a full class
