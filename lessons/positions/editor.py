"""The position editor, which runs as a simulator does."""

from django.utils.translation import gettext_lazy as _

from simulators.display.games import GAMES
from simulators.display.words.refusals import refusal
from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.refusals import Impossible
from simulators.engine.variant import variant_of
from simulators.inputs.reader import FIELD_LENGTH, FieldReader
from simulators.pages.simulator import Context, Example, Simulator

from .fields import filled_fields, read_workbench
from .kinds import KINDS, Misfit, kinds_in
from .position import SIDES, suffix_of

_MENDED_BY_FILLING = ("ponds_out_of_turn", "no_indicator")
_SUFFIXES = [suffix_of(side) for side in range(len(SIDES))]
_TILE_FIELDS = [name + suffix for suffix in _SUFFIXES for name in ("melds", "pond")]
_OF_ONE_GAME = [name + suffix for suffix in _SUFFIXES for name in ("bonus", "riichi")]
_OF_ONE_GAME += ["dora_indicators", "honba", "sticks"]


def compute(reader: FieldReader) -> Context:
    """Without a `question` there is a `cause`, unless a field has a problem of its own."""
    if reader.query.press.verb == "fill":
        reader = _with_ponds_filled(reader)
    bench = read_workbench(reader)
    kinds = kinds_in(variant_of(bench.rules))
    # A question of the other game is left behind by a switch of game.
    if reader.query.last("ask") in KINDS.keys() - kinds.keys():
        reader = reader.over(reader.query.without("ask"))
    key = reader.choice("ask", kinds, next(iter(kinds)))
    reader.page.show("ask", key)
    # So that a switch of game and back loses nothing.
    for name in (one for one in _OF_ONE_GAME if one not in reader.page.shown):
        reader.page.hide(name, *filter(None, [reader.query.last(name)[:FIELD_LENGTH]]))
    context: Context = bench._asdict() | {"kinds": kinds, "kind": kinds[key]}
    context |= {"question": None, "cause": "", "can_fill": False}
    if not (bench.position and reader.is_valid):
        return context
    try:
        bench.position.check()
        return context | {"question": kinds[key].build(bench.position)}
    except Impossible as error:
        return context | {"cause": refusal(error), "can_fill": error.code in _MENDED_BY_FILLING}
    except Misfit as error:
        return context | {"cause": error.args[0]}


def _with_ponds_filled(reader: FieldReader) -> FieldReader:
    position = read_workbench(FieldReader(reader.query)).position
    if position is None or position.newest is None:
        return reader
    try:
        position.check()
    except Impossible:
        return reader  # the page will name the cause
    return reader.replacing(filled_fields(position, position.newest))


EDITOR = Simulator(
    "editor",
    _("Set up a position"),
    _("Build a hand or a whole table by tapping, choose a question, and share it as a link."),
    compute,
    dict.fromkeys(GAMES, "tiles"),
    (
        Example(_("What to discard?"), "ask=discard&hand=34678m2468p11346s"),
        Example(_("Three waits"), "ask=waits&hand=23456m789p11s555z"),
        Example(
            _("A whole table"),
            "ask=move&hand=1234778s9p2266z4m5s&pond=19m3z&pond_right=4z9s2m&melds_right=777z"
            "&pond_across=1z8m3s&pond_left=3z1p8p6m",
            HONG_KONG,
        ),
        Example(
            _("A whole table"),
            "ask=move&hand=3479m2468p12388s6m&dora_indicators=2z&pond=19p3z5z&pond_right=4z9s1m2z"
            "&pond_across=1z9m7z4p&riichi_across=4&pond_left=3z1p8m6z9s",
            RIICHI,
        ),
    ),
    ("hand", *_TILE_FIELDS),
    page="positions/page.jinja",
    route="positions:editor",
    folder="positions",
)
