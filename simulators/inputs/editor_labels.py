"""Tiles as buttons, and the hand editor's words. In Python because every tap draws them all."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext as _
from markupsafe import Markup, escape

from simulators.display import pictures
from simulators.display.tile_names import tile_name
from simulators.display.words import CALLS
from simulators.engine.distance import Outlook
from simulators.engine.tiles import BONUS, PLAYING, RED_FIVES, Tile, Tiles, without
from simulators.web.language import current_language

from .editor import MELD_MODES, PLACES, Editor
from .typed_fields import choosing


def _button(language: str, verb: str, tile: Tile, copy: int = 0, state: str = "") -> str:
    """The id lets the keyboard's focus stay on the same button across an update."""
    face = pictures.tile(tile, "mark" if state in ("winning", "pressed") else "")
    extra = {
        "disabled": " disabled",
        "pressed": ' aria-pressed="true"',
        "released": ' aria-pressed="false"',
        "winning": f' title="{escape(_("Winning tile"))}"',
    }.get(state, "")
    if verb == "add" and not tile.is_bonus:
        extra += " data-repeats"  # two quick taps are two tiles
    return (
        f'<button class="pick" id="{verb}-{tile}-{copy}" name="do" value="{verb}:{tile}"{extra}>'
        f"{face}</button>"
    )


def button(verb: str, tile: Tile) -> Markup:
    return Markup(_button(current_language(), verb, tile))


def _buttons(verb: str, tiles: Iterable[Tile]) -> str:
    language, copies = current_language(), Counter[Tile]()
    html = []
    for tile in tiles:
        html.append(_button(language, verb, tile, copies[tile]))
        copies[tile] += 1
    return "".join(html)


def place_buttons(name: str, tiles: Iterable[Tile]) -> Markup:
    return Markup(f'<span class="tiles" id="place-{name}">{_buttons(name, tiles)}</span>')


def hand_buttons(editor: Editor) -> Markup:
    held, winning = tuple(editor.concealed), editor.winning
    html = _buttons("hand", sorted(without(held, winning) if winning else held))
    if winning:
        html += _button(current_language(), "hand", winning, -1, "winning")
    for number, meld in enumerate(editor.melds):
        html += (
            f'<button class="pick set" id="meld-{number}" name="do" value="meld:{meld}">'
            f"{pictures.meld(meld)}</button>"
        )
    return Markup(html)


def palette(editor: Editor) -> Markup:
    language, exhausted = current_language(), editor.exhausted
    faces = PLAYING + (RED_FIVES if editor.red_fives else ())
    keys = [_button(language, "add", t, 0, "disabled" if t in exhausted else "") for t in faces]
    extras = keys[len(PLAYING) :]
    if "bonus" in editor.places:
        own = editor.places["bonus"]
        extras += [
            _button(language, "add", t, 0, "pressed" if t in own else "released") for t in BONUS
        ]
    last_row = f'<span class="extras">{"".join(extras)}</span>' if extras else ""
    label = escape(_("Tiles to add"))
    keyboard = "".join(keys[: len(PLAYING)])
    return Markup(
        f'<div class="palette" role="group" aria-label="{label}">{keyboard}{last_row}</div>'
    )


def _counted(language: str, verb: str, tile: Tile, left: int) -> str:
    face = (
        _button(language, verb, tile, 0, "" if left else "disabled")
        if verb
        else pictures.tile(tile)
    )
    return f"<span>{face}×{left}</span>"


def useful(view: Outlook, verb: str = "") -> Markup:
    language = current_language()
    html = "".join([_counted(language, verb, tile, left) for tile, left in view.useful.items()])
    return Markup(f'<span class="tiles useful">{html}</span>')


def reading_buttons(editor: Editor) -> Markup:
    """One for each way to read what was typed."""
    buttons = []
    for number, one in enumerate(editor.readings):
        sets = "".join(
            f'<span class="named-set">{pictures.meld(meld)}'
            f'<small dir="auto">{escape(CALLS[editor.game][meld.kind])}</small></span>'
            for meld in one.melds
        )
        command = escape(choosing(one, editor.hand_field, editor.melds_field))
        buttons.append(
            f'<button class="button reading" id="reading-{number}" name="do" value="{command}">'
            f'<span class="hand">{pictures.tiles(one.concealed)}{sets}</span></button>'
        )
    return Markup("".join(buttons))


def place_name(name: str) -> str:
    return str(PLACES[name][0])


def mode_name(mode: str, game: str) -> str:
    if mode == "hand":
        return _("Tile")
    if mode == "red_chi":
        return _("Chii with red five")
    return str(CALLS[game][mode]) if mode in MELD_MODES else place_name(mode)


def hint(mode: str) -> str:
    if mode in ("chi", "red_chi"):
        return _("Tap the lowest tile of the run that was called.")
    if mode in MELD_MODES:
        return _("Tap the tile that the set is made of.")
    return _("Tap a tile below the hand to add it, or one in the hand to remove it.")


def tile_choices(typed: str, chosen: Tiles) -> list[tuple[str, str]]:
    """Text that is not one tile stays in the list, beside its message."""
    faces = sorted({*PLAYING, *chosen[:1]})
    options = [(str(tile), tile_name(tile)) for tile in faces]
    return options if len(chosen) == 1 else [(typed, typed), *options]
