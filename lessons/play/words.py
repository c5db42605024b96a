"""The names of a table's settings."""

from django.utils.translation import pgettext_lazy

LEVEL_NAMES = {
    "gentle": pgettext_lazy("bots", "Gentle"),
    "middle": pgettext_lazy("bots", "Steady"),
    "top": pgettext_lazy("bots", "Strong"),
}
COACH_MODE_NAMES = {
    "on": pgettext_lazy("coach", "Always on"),
    "ask": pgettext_lazy("coach", "On request"),
    "off": pgettext_lazy("coach", "Off"),
}

SETTING_NAMES = {"levels": LEVEL_NAMES, "coach_modes": COACH_MODE_NAMES}  # for templates
