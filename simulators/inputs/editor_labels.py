"""The hand editor's words, and what its buttons stand for. parts/editor.jinja draws them."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from simulators.display.games.game import Game
from simulators.display.tile_names import tile_name
from simulators.engine.tiles import BONUS, PLAYING, RED_FIVES, Tile, Tiles

from .editor import AREAS, MELD_MODES
from .typed_fields import press_to_choose as press_to_choose


def palette_faces(red_fives: bool) -> tuple[Tiles, Tiles, Tiles]:
    return PLAYING, RED_FIVES if red_fives else (), BONUS


def numbered_copies(tiles: Sequence[Tile]) -> list[tuple[Tile, int]]:
    """Each tile with the count of equal ones before it, which gives its button a steady id."""
    return [(tile, tiles[:index].count(tile)) for index, tile in enumerate(tiles)]


def area_name(name: str) -> str:
    return str(AREAS[name][0])


def last_tile_name(just_came: bool) -> str:
    return _("Newest tile") if just_came else _("Winning tile")


def mode_name(mode: str, game: Game[Any]) -> str:
    if mode == "hand":
        return _("Tile")
    if mode == "red_chi":
        return _("Chii with red five")
    return str(game.calls[mode]) if mode in MELD_MODES else area_name(mode)


def hint(mode: str) -> str:
    if mode in ("chi", "red_chi"):
        return _("Tap the lowest tile of the run that was called.")
    if mode in MELD_MODES:
        return _("Tap the tile that the set is made of.")
    if mode == "pond":
        return _("Tap the discards in the order in which they were made.")
    return _("Tap a tile below the hand to add it, or one in the hand to remove it.")


def tile_choices(typed: str, chosen: Tiles) -> list[tuple[str, str]]:
    """Text that is not one tile stays in the list, beside its message."""
    faces = sorted({*PLAYING, *chosen[:1]})
    options = [(str(tile), tile_name(tile)) for tile in faces]
    return options if len(chosen) == 1 else [(typed, typed), *options]
