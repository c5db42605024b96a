"""Between the hand editor and its fields: read them, press a button, write them back."""

from django.utils.translation import gettext as _

from simulators.display.sentences import problem
from simulators.engine.hands import HAND_SIZE, Hand, check_copies
from simulators.engine.notation import write
from simulators.engine.refusals import Impossible
from simulators.engine.tiles import Tiles

from .editor import Editor, EditorLayout
from .editor_buttons import press_button
from .problems import Problems
from .reader import FieldReader
from .typed_fields import melds_text, read_typed


def edit_hand(reader: FieldReader, layout: EditorLayout, *, active: bool = True) -> Editor:
    """Reads an editor, applies the button press if it is `active`, and writes its fields back."""
    editor = read_editor(reader, layout)
    if active:
        press_button(editor, reader.query.press, reader.problems)
        if editor.was_cleared and layout.wins:
            reader.page.show("win")
        reader.page.show("mode", editor.mode, in_address=False)
    _write(reader, editor)
    editor.hand = _valid_hand(editor, reader.problems)
    return editor


def read_editor(reader: FieldReader, layout: EditorLayout) -> Editor:
    typed, readings = read_typed(reader, layout.hand_field, layout.melds_field, layout.most)
    areas = {area: list(reader.tiles(area + layout.suffix)) for area in layout.areas}
    mode = (
        reader.query.last("mode") if reader.query.last("mode") in layout.modes else layout.resting
    )
    editor = Editor(layout, typed, readings, list(typed.concealed), list(typed.melds), areas, mode)
    if layout.wins:
        _put_winning_tile_last(reader, editor)
    return editor


def _is_readable(editor: Editor, problems: Problems) -> bool:
    return not problems.among((editor.layout.hand_field, editor.layout.melds_field))


def _put_winning_tile_last(reader: FieldReader, editor: Editor) -> None:
    chosen, problems = reader.tiles("win"), reader.problems
    if len(chosen) > 1:
        problems.add("win", problem("several_winning_tiles", _("Name just one winning tile.")))
    elif chosen and _is_readable(editor, problems):
        with problems.catching("win"):
            if editor.size > HAND_SIZE:
                if chosen[0] not in editor.concealed:
                    raise Impossible("win_not_in_hand", tile=chosen[0])
                editor.concealed.remove(chosen[0])
            editor.concealed.append(chosen[0])
            reader.page.show("win")
    if "win" in problems:
        reader.page.shown["win"] = ()  # the list can offer only tiles of the hand


def _write(reader: FieldReader, editor: Editor) -> None:
    """What cannot be read stays as it was typed."""
    layout = editor.layout
    if _is_readable(editor, reader.problems):
        reader.page.show(layout.hand_field, write(editor.concealed))
        reader.page.show(layout.melds_field, melds_text(editor.melds))
    for name, tiles in editor.areas.items():
        if name + layout.suffix not in reader.problems:
            reader.page.show(name + layout.suffix, write(tiles))


def _valid_hand(editor: Editor, problems: Problems) -> Hand | None:
    layout = editor.layout
    if problems.among(layout.fields):
        return None
    with problems.catching(layout.melds_field):
        Hand((), tuple(editor.melds))
        with problems.catching(layout.hand_field):
            hand = Hand(tuple(editor.concealed), tuple(editor.melds))
            _check_areas(editor, hand.tiles, problems)
            return None if problems.among(layout.fields) else hand
    return None


def _check_areas(editor: Editor, counted: Tiles, problems: Problems) -> None:
    for name, tiles in editor.areas.items():
        with problems.catching(name + editor.layout.suffix):
            for tile in tiles:
                if tile.is_bonus != (name == "bonus"):
                    raise Impossible("bonus_here" if tile.is_bonus else "not_bonus", tile=tile)
            check_copies((*counted, *tiles))
            counted += tuple(tiles)
