"""Tiles, sets and hands as HTML. Each tile is a span with the sprite as its background."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from markupsafe import Markup

from simulators.engine.cache import cached
from simulators.engine.hands import Hand, Meld
from simulators.engine.notation import parse
from simulators.engine.readings import Group, GroupKind
from simulators.engine.tiles import Tile, Tiles, after, without
from simulators.web.language import current_language

from .tile_names import corner, tile_name

_PIECE = Markup('<span class="%s" role="img" aria-label="%s">%s</span>')
_GROUP = Markup('<span class="%s">%s</span>')


def _group(classes: str, pieces: Iterable[Markup]) -> Markup:
    return _GROUP % (classes, Markup("".join(pieces)))


@cached(2048)
def _tile(language: str, face: Tile, extra: str) -> Markup:
    return _PIECE % (f"t t{face} {extra}".rstrip(), tile_name(face), corner(face))


def tile(face: Tile | str, extra: str = "") -> Markup:
    """`extra` holds more classes: `mark`, `dim` or `side`."""
    return _tile(current_language(), Tile.of(face) if isinstance(face, str) else face, extra)


def _row(faces: Iterable[Tile], marked: Iterable[Tile] = ()) -> list[Markup]:
    language, left, row = current_language(), list(marked), []
    for face in faces:
        row.append(_tile(language, face, "mark" if face in left else ""))
        if face in left:
            left.remove(face)
    return row


def tiles(faces: Iterable[Tile] | str, marked: Iterable[Tile] = ()) -> Markup:
    """A row that keeps its order on a right-to-left page and wraps if it must."""
    return _group("tiles", _row(parse(faces) if isinstance(faces, str) else faces, marked))


def back() -> Markup:
    return _PIECE % ("t tback", _("face-down tile"), "")


def backs(count: int) -> Markup:
    return _group("tiles", [back()] * count)


def die(pips: int) -> Markup:
    return _PIECE % (f"die die{pips}", _("die showing %(pips)s") % {"pips": pips}, "")


def meld(declared: Meld, owner: int | None = None) -> Markup:
    """The called tile lies sideways; given the owner's seat, on the side that it came from."""
    faces = list(declared.tiles)
    if not declared.is_open:
        return _group("tiles meld", [back(), *_row(faces[:2]), back()])
    called = declared.called or faces[0]
    faces.remove(called)
    row, index = _row(faces), 0
    if owner is not None and declared.source is not None:
        from_right_to_left = (len(faces), 1, 0)
        index = from_right_to_left[after(owner).index(declared.source)]
    row.insert(index, tile(called, "side"))
    return _group("tiles meld", row)


def hand(held: Hand | str, marked: Iterable[Tile] = ()) -> Markup:
    """A Hand, or notation in which spaces part the groups."""
    if isinstance(held, str):
        return _group("hand", map(tiles, held.split()))
    return _group("hand", [tiles(held.concealed, marked), *map(meld, held.melds)])


def concealed(held: Tiles, drawn: Tile | None, marked: Tiles = ()) -> Markup:
    """`held` includes the drawn tile, which stands apart at the end and is marked first."""
    if drawn is None:
        return tiles(held, marked)
    others = without(marked, drawn) if drawn in marked else marked
    return tiles(without(held, drawn), others) + tiles([drawn], marked)


def reading(groups: Iterable[Group]) -> Markup:
    """A hand in its groups, with the winning tile marked."""
    parts = [
        meld(group.meld) if group.meld else tiles(group.tiles, filter(None, [group.winning]))
        for group in sorted(groups, key=lambda g: (bool(g.meld), g.kind is GroupKind.PAIR))
    ]
    return _group("hand", parts)
