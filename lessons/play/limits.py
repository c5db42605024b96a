"""How many tables one address may open in an hour."""

from django.http import HttpRequest

from lessons.progress.limits import HourlyLimit

TABLES_AN_HOUR = 600  # twenty each for a class of thirty


def count_tables(request: HttpRequest, amount: int = 1) -> None:
    HourlyLimit("play.limits", TABLES_AN_HOUR).count(request, amount)
