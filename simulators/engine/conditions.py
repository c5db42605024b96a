"""What must be true of a win for a flag such as "after a kong" to be possible."""

from collections.abc import Callable, Mapping, Sequence

from .hands import Win
from .refusals import Impossible

NEEDS: dict[str, Callable[[Win], bool]] = {
    "self_draw": lambda win: win.self_draw,
    "discard": lambda win: not win.self_draw,
    "kong": lambda win: win.hand.has_kan,
    "closed": lambda win: win.hand.is_closed,
    "no_melds": lambda win: not win.hand.melds,
    "dealer": lambda win: win.is_dealer,
    "non_dealer": lambda win: not win.is_dealer,
    "riichi": lambda win: win.in_riichi,
    # The robbed player holds the other three copies.
    "only_copy": lambda win: sum(tile.kind == win.tile.kind for tile in win.hand.tiles) == 1,
}


def check_flags(
    win: Win, needs: Mapping[str, Sequence[str]], clashes: Sequence[tuple[str, str]]
) -> None:
    for flag in sorted(win.flags):
        if flag not in needs:
            raise Impossible("unknown_flag", text=flag)
        for need in needs[flag]:
            if not NEEDS[need](win):
                raise Impossible(f"flag_needs_{need}", flag=flag)
    for flag, other in clashes:
        if flag in win.flags and other in win.flags:
            raise Impossible("flags_clash", flag=flag, other=other)
