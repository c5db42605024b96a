"""Tiles, numbers and sentences as HTML, in the reader's language."""

from collections.abc import Iterable
from decimal import Decimal
from functools import cache, lru_cache
from html import unescape
from re import sub

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _
from markupsafe import Markup, escape

from .engine.hands import Hand, Meld
from .engine.notation import parse
from .engine.readings import Group, GroupKind
from .engine.tiles import Tile, Wind
from .tile_names import WINDS, corner, tile_name

_locale = cache(Locale.parse)


@lru_cache(4096)
def _tile(language: str, face: Tile, extra: str) -> str:
    classes = f"t t{face} {extra}".rstrip()
    name = escape(tile_name(face))
    return f'<span class="{classes}" role="img" aria-label="{name}">{corner(face)}</span>'


def tile(face: Tile | str, extra: str = "") -> Markup:
    """`extra` holds more classes: `mark`, `dim` or `side`."""
    return Markup(_tile(get_language(), Tile.of(face) if isinstance(face, str) else face, extra))


def _row(faces: Iterable[Tile], marked: Iterable[Tile] = ()) -> str:
    language, left, cells = get_language(), list(marked), []
    for face in faces:
        cells.append(_tile(language, face, "mark" if face in left else ""))
        if face in left:
            left.remove(face)
    return "".join(cells)


def tiles(faces: Iterable[Tile] | str, marked: Iterable[Tile] = ()) -> Markup:
    """A row that keeps its order on a right-to-left page and wraps if it must."""
    row = _row(parse(faces) if isinstance(faces, str) else faces, marked)
    return Markup(f'<span class="tiles">{row}</span>')


def _back() -> str:
    return f'<span class="t tback" role="img" aria-label="{escape(_("face-down tile"))}"></span>'


def backs(count: int) -> Markup:
    return Markup(f'<span class="tiles">{_back() * count}</span>')


def die(pips: int) -> Markup:
    label = escape(_("die showing %(pips)s") % {"pips": pips})
    return Markup(f'<span class="die die{pips}" role="img" aria-label="{label}"></span>')


def meld(declared: Meld, owner: int | None = None) -> Markup:
    """The called tile lies sideways; given the owner's seat, on the side that it came from."""
    language, faces = get_language(), list(declared.tiles)
    if not declared.is_open:
        row = _back() + _row(faces[:2]) + _back()
    else:
        called = declared.called or faces[0]
        faces.remove(called)
        place = 0
        if owner is not None and declared.source is not None:
            place = {3: 0, 2: 1, 1: len(faces)}[(declared.source - owner) % 4]
        row = _row(faces[:place]) + _tile(language, called, "side") + _row(faces[place:])
    return Markup(f'<span class="tiles meld">{row}</span>')


def hand(held: Hand | str, marked: Iterable[Tile] = ()) -> Markup:
    """A Hand, or notation in which spaces part the groups."""
    if isinstance(held, str):
        parts = [tiles(group) for group in held.split()]
    else:
        parts = [tiles(held.concealed, marked), *map(meld, held.melds)]
    return Markup(f'<span class="hand">{"".join(parts)}</span>')


def reading(groups: Iterable[Group]) -> Markup:
    """A hand in its groups, with the winning tile marked."""
    parts = [
        meld(group.meld) if group.meld else tiles(group.tiles, filter(None, [group.winning]))
        for group in sorted(groups, key=lambda g: (bool(g.meld), g.kind is GroupKind.PAIR))
    ]
    return Markup(f'<span class="hand">{"".join(parts)}</span>')


@lru_cache(1024, typed=True)
def _number(language: str, value: int | Decimal, places: int) -> str:
    pattern = "#,##0" + "." + "0" * places + "##"
    return format_decimal(abs(Decimal(value)), pattern, _locale(language), numbering_system="latn")


def number(value: int | Decimal, places: int = 0) -> str:
    text = _number(get_language(), value, places)
    return f"\u2066−{text}\u2069" if value < 0 else text


def signed(value: int | Decimal, places: int = 0) -> Markup:
    sign, style = ("+", "gain") if value > 0 else ("−", "loss") if value < 0 else ("", "soft")
    text = _number(get_language(), value, places)
    return Markup(f'<bdi dir="ltr" class="{style}">{sign}{text}</bdi>')


def ltr(text: object) -> Markup:
    """Notation and arithmetic, which read from the left in every language."""
    return Markup('<bdi class="formula" dir="ltr" translate="no">%s</bdi>') % (text,)


def native(text: str, language: str) -> Markup:
    return Markup('<bdi lang="%s" translate="no">%s</bdi>') % (language, text)


def listed(items: Iterable[object], *, either: bool = False) -> Markup:
    parts = [str(_shown(item)) for item in items]
    return Markup(format_list(parts, "or" if either else "standard", _locale(get_language())))


def _shown(value: object) -> Markup:
    match value:
        case Tile():
            return tiles([value])
        case Wind():
            return escape(WINDS[value])
        case int() | Decimal():
            return Markup(number(value))
        case [Tile(), *_]:
            return tiles(value)  # type: ignore[arg-type]
    return escape(value)


def say(sentence: object, **values: object) -> Markup:
    """Fill a translated sentence: tiles become pictures, winds names, and other text stays text."""
    return escape(sentence) % {name: _shown(value) for name, value in values.items()}


def plain(html: Markup) -> str:
    """The same words without markup, tiles by their names."""
    comma = pgettext("between the names of tiles", ", ")
    named = sub(r'<span class="t [^>]*aria-label="([^"]*)">[^<]*</span>', r"\0\1", str(html))
    named = sub(r'(<span class="tiles[^>]*>)\0', r"\1", named).replace("\0", comma)
    return unescape(sub(r"<[^>]*>", "", named))
