from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from simulators.display.sentences import problem
from simulators.engine.games import HONG_KONG
from simulators.engine.hands import HAND_SIZE, check_copies
from simulators.engine.rulings import Claimant, ContestedTile, rule_on
from simulators.engine.tiles import SEAT_COUNT, Tiles, Wind
from simulators.engine.variant import Rules, Variant, variant_of
from simulators.inputs.editor import Editor, EditorLayout
from simulators.inputs.editor_fields import edit_hand
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import game_rules
from simulators.inputs.win_fields import bonus_area

from .simulator import Context, Example, Simulator

BARS = {
    "too_few_fan": _("The hand would be complete, but has too few fan."),
    "no_yaku": _("The hand would be complete, but has no yaku."),
    "furiten": _("A player who is furiten cannot win on a discard."),
    "not_from_left": _("A run can be taken only from the player on your left."),
    "last_discard": _("The last discard can be taken only to win."),
    "in_riichi": _("A player in riichi can take a discard only to win."),
    "swap_calling": _("Every tile left to discard would be a forbidden swap (kuikae)."),
}
REASONS = {
    "nobody": _("Nobody takes the tile, and it stays among the discards."),
    "only": _("Nobody else claims the tile."),
    "priority": _(
        "A win comes first, then three or four alike, then a run. Who spoke first does not matter."
    ),
    "nearest": _(
        "Several players could win. The first in turn order after the discarder takes it."
    ),
    "all_win": _("Under these rules several players can win on one tile. The discarder pays each."),
    "triple_ron": _(
        "Three players call ron, so under these rules the hand ends in an abortive draw."
    ),
}


def compute(reader: FieldReader) -> Context:
    rules = game_rules(reader, HONG_KONG)
    discarder, editing = reader.wind("discarder", Wind.EAST), reader.wind("editing", Wind.SOUTH)
    editors = [
        edit_hand(reader, _layout(reader, rules, wind), active=wind is editing) for wind in Wind
    ]
    thrown = reader.tiles("tile")
    if len(thrown) != 1 or thrown[0].is_bonus:
        reader.problems.add(
            "tile", problem("no_discard", gettext("Choose the one tile that was discarded."))
        )
    round_wind, last = reader.wind("round_wind", Wind.EAST), reader.switch("last")
    players = _players(reader, editors, thrown, discarder, variant_of(rules))
    context: Context = {"rules": rules, "editors": editors, "editing": editing, "ruling": None}
    if reader.is_valid and len(players) == SEAT_COUNT - 1:
        discard = ContestedTile(thrown[0], discarder, round_wind, last)
        with reader.problems.catching("riichi", bonus_without_flowers="flowers"):
            context |= {"ruling": rule_on(discard, players, rules), "discard": discard}
    return context | {"players": players, "bars": BARS, "reasons": REASONS, "thrown": thrown}


def _layout(reader: FieldReader, rules: Rules, wind: Wind) -> EditorLayout:
    suffix, red_fives = f"_{wind.letter}", variant_of(rules).has_red_fives(rules)
    areas = bonus_area(reader, rules, suffix)
    return EditorLayout(areas, red_fives, wins=False, suffix=suffix, most=HAND_SIZE)


def _players(
    reader: FieldReader,
    editors: list[Editor],
    counted: Tiles,
    discarder: Wind,
    variant: Variant[Rules],
) -> dict[int, Claimant]:
    passing = reader.seats("passes")
    riichi = reader.seats("riichi") if variant.has_riichi else ()
    furiten = reader.seats("furiten") if variant.has_furiten else ()
    players = {}
    for seat, editor in enumerate(editors):
        if not editor.hand:
            continue
        with reader.problems.catching(
            editor.layout.hand_field, bonus_twice=f"bonus{editor.layout.suffix}"
        ):
            check_copies(counted + editor.tiles)
            counted += editor.tiles
        if editor.size > HAND_SIZE:
            text = ngettext(
                "Between turns a player holds %(count)s tile.",
                "Between turns a player holds %(count)s tiles.",
                HAND_SIZE,
            )
            reader.problems.add(
                editor.layout.hand_field, problem("too_many_tiles", text, count=HAND_SIZE)
            )
        elif editor.size == HAND_SIZE and seat != discarder:
            stands = seat in passing, seat in riichi, seat in furiten
            players[seat] = Claimant(editor.hand, *stands, editor.area("bonus"))
    return players


_EAST_AND_SOUTH = "tile=5p&hand_E=1479m18p1369s234z&hand_S=238m34p14577s134z"
SIMULATOR = Simulator(
    "claims",
    _("Who gets the discard?"),
    _("Several players want the same tile. Who gets it, and who plays next?"),
    compute,
    {"hong-kong": "claims", "riichi": "calls"},
    (
        Example(
            _("Three alike or a run?"),
            f"{_EAST_AND_SOUTH}&hand_W=569m67p22889s247z&hand_N=1267m559p346s156z",
        ),
        Example(
            _("A win comes first"),
            f"{_EAST_AND_SOUTH}&hand_W=1234678999p777z&hand_N=1267m558p346s156z",
        ),
        Example(
            _("Two winners"), f"{_EAST_AND_SOUTH}&hand_W=1234678999p777z&hand_N=22267p11555666z"
        ),
    ),
    ("tile", "hand_E", "hand_S", "hand_W", "hand_N"),
)
