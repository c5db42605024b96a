"""Names of tiles and winds."""

from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from simulators.engine.tiles import Tile, Wind

WINDS = (
    pgettext_lazy("wind", "East"),
    pgettext_lazy("wind", "South"),
    pgettext_lazy("wind", "West"),
    pgettext_lazy("wind", "North"),
)
WIND_CHOICES = tuple((wind.letter, WINDS[wind]) for wind in Wind)
INITIALS = (
    # Translators: one or two letters, printed in the corner of the East tile.
    pgettext_lazy("wind initial", "E"),
    pgettext_lazy("wind initial", "S"),
    pgettext_lazy("wind initial", "W"),
    pgettext_lazy("wind initial", "N"),
)
SUITS = {
    "m": pgettext_lazy("suit", "Characters"),
    "p": pgettext_lazy("suit", "Dots"),
    "s": pgettext_lazy("suit", "Bamboo"),
    "z": pgettext_lazy("suit", "Honours"),
}
_NUMBERED = {
    "m": gettext_lazy("%(rank)s characters"),
    "p": gettext_lazy("%(rank)s dots"),
    "s": gettext_lazy("%(rank)s bamboo"),
    "f": gettext_lazy("flower %(rank)s"),
    "g": gettext_lazy("season %(rank)s"),
}
_HONOURS = (
    gettext_lazy("East wind"),
    gettext_lazy("South wind"),
    gettext_lazy("West wind"),
    gettext_lazy("North wind"),
    gettext_lazy("white dragon"),
    gettext_lazy("green dragon"),
    gettext_lazy("red dragon"),
)


def tile_name(tile: Tile) -> str:
    if tile.is_honour:
        return str(_HONOURS[tile.rank - 1])
    name = _NUMBERED[tile.suit] % {"rank": tile.rank}
    # Translators: %(tile)s is a name, such as "5 dots".
    return gettext("%(tile)s (red five)") % {"tile": name} if tile.red else name


def corner(tile: Tile) -> str:
    if tile.is_wind:
        return str(INITIALS[tile.rank - 1])
    return "" if tile.is_dragon else str(tile.rank)


def wind_letters() -> dict[str, str]:
    """Maps this language's wind initials, which the tiles' corners show, to notation."""
    return {str(initial).lower(): f"{rank}z" for rank, initial in enumerate(INITIALS, 1)}
