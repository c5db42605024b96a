"""A win that was entered tile by tile takes its value from where the game stands."""

from simulators.engine.games import Rules, Score, score
from simulators.engine.hands import RIICHI_FLAGS
from simulators.engine.hong_kong.scoring import FanScore
from simulators.engine.standing import Standing
from simulators.inputs.editor import Editor
from simulators.inputs.reader import Fields
from simulators.inputs.win_fields import flags_of, read_flags, scoring, win_of


def value_from_tiles(
    editor: Editor, outcome: Fields, before: Standing, rules: Rules
) -> tuple[Score | None, Fields]:
    """The first winner's score, and the outcome with that value in it if the hand wins."""
    form = editor.form
    flags = read_flags(form, editor, flags_of(rules))
    if "winners" not in outcome or not form.is_sound:
        return None, outcome
    seat, declared = outcome["winners"][0], outcome.get("riichi", [])
    if flags & RIICHI_FLAGS:
        outcome = outcome | {"riichi": sorted({*declared, seat})}
    elif seat in declared:
        flags |= {"riichi"}
    self_draw = outcome["kind"][0] in ("tsumo", "self_draw")
    result = None
    with scoring(form):
        win = win_of(editor, self_draw, before.wind_of(int(seat)), before.round_wind, flags)
        result = score(win, rules) if win else None
    if not (result and result.wins):
        return result, outcome
    if isinstance(result, FanScore):
        return result, outcome | {"fan": [str(result.fan)]}
    worth = {name + seat: [str(getattr(result.worth, name))] for name in ("han", "fu", "yakuman")}
    return result, outcome | worth
