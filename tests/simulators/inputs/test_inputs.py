"""Reading a query changes nothing in it, and presses no button."""

import pytest

from lessons.replay.stored import rules_from
from simulators.engine.notation import write
from simulators.inputs.editor import EditorLayout
from simulators.inputs.editor_buttons import press_button
from simulators.inputs.editor_fields import read_editor
from simulators.inputs.house_rules import HouseRules
from simulators.inputs.post_forms import OneOf
from simulators.inputs.query import Query
from simulators.inputs.reader import FieldReader


def test_a_query_cannot_be_edited():
    query = Query.parse("hand=1m&flags=a&flags=b")
    with pytest.raises(TypeError):
        query["hand"] = ("2m",)
    assert dict(query.without("hand") | {"win": ["3m"]}) == {"flags": ("a", "b"), "win": ("3m",)}
    assert dict(query) == {"hand": ("1m",), "flags": ("a", "b")}


def test_only_a_press_changes_the_editor():
    reader = FieldReader(Query.parse("hand=1m&do=add:2m"))
    editor = read_editor(reader, EditorLayout())
    assert write(editor.concealed) == "1m"
    press_button(editor, reader.query.press, reader.problems)
    assert write(editor.concealed) == "12m"


@pytest.mark.parametrize(
    ("choices", "typed", "meant"),
    [
        ((25_000, 30_000), " ٣٠٬٠٠٠ ", 30_000),
        (("east", "south"), "EAST", "east"),
        ((True, False), "off", False),
        ((0, 15), "", "the default"),
    ],
)
def test_a_posted_choice_is_read_as_people_type_it(choices, typed, meant):
    assert OneOf(choices, initial="the default").clean(typed) == meant


def test_a_game_that_does_not_exist_is_never_taken_for_another():
    with pytest.raises(LookupError):
        HouseRules().of("chess")
    with pytest.raises(LookupError):
        rules_from({"game": "chess", "options": {}})
