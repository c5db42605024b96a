from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from simulators.display.sentences import say
from simulators.engine.games import Rules, game_of
from simulators.engine.hands import HAND_SIZE, check_copies
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.rulings import Claimant, Discard, rule_on
from simulators.engine.tiles import Tiles, Wind
from simulators.inputs.editor import Editor
from simulators.inputs.reader import Form
from simulators.inputs.rule_fields import game_rules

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
    "only": _("Nobody else claims it."),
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


def compute(form: Form) -> Context:
    rules = game_rules(form)
    discarder, editing = form.wind("discarder", Wind.EAST), form.wind("editing", Wind.SOUTH)
    red_fives = isinstance(rules, RiichiRules) and rules.red_fives
    editors = [
        Editor(
            form,
            game_of(rules),
            ["bonus"] if _has_bonus(form, rules, wind) else [],
            red_fives=red_fives,
            wins=False,
            suffix=f"_{wind.letter}",
            most=HAND_SIZE,
            active=wind is editing,
        )
        for wind in Wind
    ]
    thrown = form.tiles("tile")
    if len(thrown) != 1 or thrown[0].is_bonus:
        form.refuse("tile", say(gettext("Choose the one tile that was discarded.")))
    round_wind, last = form.wind("round_wind", Wind.EAST), form.switch("last")
    players = _players(form, editors, thrown, discarder, isinstance(rules, RiichiRules))
    context: Context = {"rules": rules, "editors": editors, "editing": editing, "ruling": None}
    if form.is_sound and len(players) == 3:
        discard = Discard(thrown[0], discarder, round_wind, last)
        with form.blaming("riichi", bonus_without_flowers="flowers"):
            context |= {"ruling": rule_on(discard, players, rules), "discard": discard}
    return context | {"players": players, "bars": BARS, "reasons": REASONS, "thrown": thrown}


def _has_bonus(form: Form, rules: Rules, wind: Wind) -> bool:
    """Bonus tiles that the rules do not have stay in sight, so that they can be removed."""
    entered = bool(form.raw(f"bonus_{wind.letter}"))
    return isinstance(rules, HongKongRules) and (rules.flowers or entered)


def _players(
    form: Form, editors: list[Editor], counted: Tiles, discarder: Wind, is_riichi: bool
) -> dict[int, Claimant]:
    passing = form.seats("passes")
    riichi, furiten = (form.seats(name) if is_riichi else () for name in ("riichi", "furiten"))
    players = {}
    for seat, editor in enumerate(editors):
        if not editor.hand:
            continue
        with form.blaming(editor.hand_field, bonus_twice=f"bonus{editor.suffix}"):
            check_copies(counted + editor.tiles)
            counted += editor.tiles
        if editor.size > HAND_SIZE:
            text = ngettext(
                "Between turns a player holds %(count)s tile.",
                "Between turns a player holds %(count)s tiles.",
                HAND_SIZE,
            )
            form.refuse(editor.hand_field, say(text, count=HAND_SIZE))
        elif editor.size == HAND_SIZE and seat != discarder:
            stands = seat in passing, seat in riichi, seat in furiten
            players[seat] = Claimant(editor.hand, *stands, editor.place("bonus"))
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
