"""How a browser likes the table drawn and paced. A cookie keeps it for every game."""

from typing import NamedTuple, Self

from django.http import HttpRequest, HttpResponse

from .cookies import set_lasting_cookie

COOKIE = "table"
CHOICES = {
    "speed": ("slow", "normal", "fast", "instant"),
    "sound": ("on", "off"),
    "tiles": ("facing", "upright"),
}


class Preferences(NamedTuple):
    speed: str = "normal"
    sound: str = "on"
    tiles: str = "facing"

    def with_choice(self, text: str) -> Self | None:
        """`text` is such as `speed:fast`. None if it names no choice."""
        name, _colon, value = text.partition(":")
        return self._replace(**{name: value}) if value in CHOICES.get(name, ()) else None


def preferences_of(request: HttpRequest) -> Preferences:
    found = Preferences()
    for text in request.COOKIES.get(COOKIE, "").split("|"):
        found = found.with_choice(text) or found
    return found


def keep_preferences(response: HttpResponse, preferences: Preferences) -> None:
    choices = (f"{name}:{value}" for name, value in preferences._asdict().items())
    set_lasting_cookie(response, COOKIE, "|".join(choices))
