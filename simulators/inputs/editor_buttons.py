"""What the hand editor's buttons do."""

from django.utils.translation import gettext as _

from simulators.display.sentences import problem
from simulators.engine.hands import Hand, Meld, MeldKind, check_copies, is_alike
from simulators.engine.refusals import Impossible
from simulators.engine.tiles import COPIES, PLAYING, RED_FIVES, Tile, without

from .editor import AREAS, MELD_MODES, Editor
from .problems import Problems
from .query import ButtonPress


def press_button(editor: Editor, press: ButtonPress, problems: Problems) -> None:
    """A press that is meant for something else is ignored."""
    verb, argument = press
    if verb == "clear":
        _clear(editor, problems)
    elif verb not in ("meld", "add", "draw", "hand", "discard", *editor.areas):
        return
    elif problems.among(editor.layout.fields):  # editing would lose the unreadable text
        text = _("Correct the typed tiles first, or clear the hand.")
        problems.add("do", problem("typed_tiles_unreadable", text))
    elif verb == "meld":
        if named := [meld for meld in editor.melds if str(meld) == argument]:
            editor.melds.remove(named[0])
    else:
        with problems.catching("do"):
            _move(editor, verb, Tile.of(argument), problems)


def _clear(editor: Editor, problems: Problems) -> None:
    editor.concealed, editor.melds, editor.readings = [], [], ()
    editor.mode = editor.layout.resting
    editor.areas = {area: [] for area in editor.areas}
    editor.was_cleared = True
    for name in (*editor.layout.fields, "win"):
        problems.pop(name, None)


def _move(editor: Editor, verb: str, tile: Tile, problems: Problems) -> None:
    if tile.is_bonus and verb == "add" and "bonus" in editor.areas:
        editor.areas["bonus"] = sorted({*editor.areas["bonus"]} ^ {tile})
    elif editor.mode in MELD_MODES and verb in ("add", "hand"):
        # A meld mode lasts for one tap, even a failed one.
        mode, editor.mode = editor.mode, editor.layout.resting
        _declare(editor, mode, tile, from_hand=verb == "hand")
    elif verb in ("add", "draw"):
        _add(editor, tile, editor.mode if verb == "add" else "hand", problems)
    elif tile in (source := editor.areas.get(verb, editor.concealed)):
        source.remove(tile)
        if verb == "discard" and "discards" in editor.areas:
            editor.areas["discards"].append(tile)


def _add(editor: Editor, tile: Tile, mode: str, problems: Problems) -> None:
    check_copies((*editor.tiles, tile))
    target = editor.areas.get(mode, editor.concealed)
    if mode == "hand" and editor.size >= editor.layout.most:
        text = _("The hand is full. Tap one of its tiles to make room.")
        problems.add("do", problem("hand_full", text))
    elif mode != "hand" and len(target) >= AREAS[mode][1]:
        problems.add("do", problem("area_full", _("There is no room for another tile there.")))
    else:
        target.append(tile)


def _declare(editor: Editor, mode: str, tile: Tile, *, from_hand: bool) -> None:
    """A set of new tiles if there is room for one, else of tiles already in the hand."""
    wanted, rest = _set_of(mode, tile), editor.concealed.copy()
    pung = next((m for m in editor.melds if is_alike((*m.tiles, tile), COPIES)), None)
    if pung and mode == "kan":  # the fourth tile joins its pung
        rest = list(without(tuple(rest), tile)) if tile in rest else rest
        wanted = [*pung.tiles, tile]
    elif from_hand or editor.size + 3 > editor.layout.most:
        for index, face in enumerate(wanted):
            same = sorted((t for t in rest if t.kind == face.kind), key=lambda t: t != face)
            taken = rest.pop(rest.index(same[0])) if same else face
            wanted[index] = face if face.red else taken
    kept = [meld for meld in editor.melds if meld is not pung or mode != "kan"]
    melds = [*kept, Meld(MeldKind(mode.removeprefix("red_")), tuple(wanted))]
    others = (tile for area in editor.areas.values() for tile in area)
    check_copies((*Hand(tuple(rest), tuple(melds)).tiles, *others))
    editor.concealed, editor.melds = rest, melds


def _set_of(mode: str, tile: Tile) -> list[Tile]:
    if mode not in ("chi", "red_chi"):
        return [tile] + [tile.plain] * (2 if mode == "pon" else 3)
    if tile.is_honour or tile.is_bonus:
        raise Impossible("honours_in_run")
    start = tile.kind - max(0, tile.rank - 7)
    run = [tile if face.kind == tile.kind else face for face in PLAYING[start:][:3]]
    if mode == "chi":
        return run
    reds = {red.kind: red for red in RED_FIVES}
    if not any(face.kind in reds for face in run):
        raise Impossible("run_without_five")
    return [reds.get(face.kind, face) for face in run]
