"""The names of a table's settings."""

from django.utils.translation import gettext_lazy, pgettext_lazy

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
SWITCH_NAMES = {
    "no_calls": gettext_lazy("No calls this hand"),
    "auto_discard": gettext_lazy("Discard automatically in riichi"),
    "auto_win": gettext_lazy("Win automatically"),
}
SPEED_NAMES = {
    "slow": pgettext_lazy("speed", "Slow"),
    "normal": pgettext_lazy("speed", "Normal"),
    "fast": pgettext_lazy("speed", "Fast"),
    "instant": pgettext_lazy("speed", "At once"),
}

SETTING_NAMES = {  # for templates
    "levels": LEVEL_NAMES,
    "coach_modes": COACH_MODE_NAMES,
    "switch_names": SWITCH_NAMES,
    "speeds": SPEED_NAMES,
}
