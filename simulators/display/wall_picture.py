"""The wall round the drawn table, as SVG: stacks of two, taken clockwise from the break."""

from markupsafe import Markup

from simulators.engine.cache import cached
from simulators.engine.tiles import SEAT_COUNT
from simulators.engine.variant import variant_of

from .timeline import TAKES, Timeline

# In tenths of a pond tile's width, as in board.css.
_TABLE, _INSET, _LENGTH, _DEPTH, _LIFT = 176, 12.9, 6.2, 3.2, 1.0


def wall(timeline: Timeline) -> Markup:
    view = timeline.view
    variant = variant_of(view.rules)
    outlines = _outlines(len(variant.tile_set(view.rules)), timeline.side_of(view.standing.dealer))
    kongs = sum(meld.is_kan for one in view.seats for meld in one.melds)
    end = len(outlines) - kongs - sum(len(one.bonus) for one in view.seats)
    dead = end - variant.dead_wall
    front = dead - view.left
    paths = _stacks(outlines, front, dead, "live") + _stacks(outlines, dead, end, "dead")
    for beat in reversed(timeline.beats()):
        if beat.kind in TAKES:
            front, end = (front - 1, end) if beat.kind == "draw" else (front, end + 1)
            index = front if beat.kind == "draw" else end - 1
            paths += _stacks(outlines, index, index + 1, "live", f' data-until="{beat.at}" hidden')
    picture = f'<svg class="wall" viewBox="0 0 {_TABLE} {_TABLE}" aria-hidden="true">{paths}</svg>'
    return Markup(picture)


def _stacks(outlines: tuple[str, ...], start: int, end: int, part: str, more: str = "") -> str:
    """One path for the lower tiles and one for the upper, which have the even indexes."""
    lower, upper = outlines[start | 1 : end : 2], outlines[start + start % 2 : end : 2]
    return "".join(
        f'<path class="{part} {layer}" d="{"".join(tiles)}"{more}/>'
        for layer, tiles in (("lower", lower), ("upper", upper))
        if tiles
    )


@cached(16)
def _outlines(size: int, dealer_side: int) -> tuple[str, ...]:
    """Each tile's outline in the order of drawing, from the dealer's right-hand end on."""
    stacks = size // (2 * SEAT_COUNT)
    outlines = []
    for index in range(size):
        walls, stack = divmod(index // 2, stacks)
        x, y = (stacks / 2 - stack - 0.5) * _LENGTH, _TABLE / 2 - _INSET - _DEPTH / 2
        width, height = _LENGTH, _DEPTH
        for _ in range((dealer_side - walls) % SEAT_COUNT):
            x, y, width, height = y, -x, height, width
        shift = _LIFT * (index % 2 - 0.5)  # the lower tile shows under the upper one
        left = (_TABLE - width) / 2 + x + shift * (width < height)
        top = (_TABLE - height) / 2 + y + shift * (width > height)
        outlines.append(f"M{left:.1f} {top:.1f}h{width}v{height}h-{width}z")
    return tuple(outlines)
