"""A game's standing and a hand's outcome as form fields. Seats are numbered from 0."""

from django.utils.translation import gettext as _

from simulators.display.sentences import say
from simulators.engine.games import Rules
from simulators.engine.hong_kong import settlement as hong_kong
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.refusals import Impossible
from simulators.engine.riichi import outcomes
from simulators.engine.riichi import settlement as riichi
from simulators.engine.riichi.points import FU_VALUES, Worth
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.standing import Standing
from simulators.engine.tiles import SEATS, Wind

from .reader import Form
from .win_fields import MOST_COUNTERS

PLAYERS = tuple(map(str, SEATS))
MOST_POINTS = 999_900
MOST_HAN, MOST_YAKUMAN = 99, 7
HONG_KONG_KINDS = ("discard", "self_draw", "draw", "false_win")
Settlement = hong_kong.Settlement | riichi.Settlement
_BLAME = {
    "round_beyond_game": "round_wind",
    "no_winner": "winners",
    "too_many_winners": "winners",
    "no_discarder": "discarder",
    "winner_pays": "discarder",
    "who_was_it": "seats",
    "riichi_without_points": "riichi",
    "no_such_value": "value",
    "liable_without_yakuman": "value",
    "below_minimum": "fan",
    "dead_hand_wins": "dead",
}


def start_of(rules: Rules) -> Standing:
    return riichi.start(rules) if isinstance(rules, RiichiRules) else hong_kong.START


def read_points(form: Form, name: str, default: int, rules: Rules) -> int:
    step = 100 if isinstance(rules, RiichiRules) else 1
    return form.number(name, -MOST_POINTS, MOST_POINTS, default, step)


def read_standing(form: Form, rules: Rules) -> Standing:
    start = start_of(rules).scores
    scores = tuple(read_points(form, f"score{seat}", start[seat], rules) for seat in SEATS)
    position = form.wind("round_wind", Wind.EAST), int(form.choice("dealer", PLAYERS, "0"))
    if isinstance(rules, HongKongRules):
        return Standing(scores, *position)
    honba, sticks = (form.number(name, 0, MOST_COUNTERS) for name in ("honba", "sticks"))
    return Standing(scores, *position, honba, sticks)


def players(form: Form, name: str) -> frozenset[int]:
    return frozenset(map(int, form.several(name, PLAYERS)))


def _player(form: Form, name: str) -> int | None:
    seat = form.choice(name, PLAYERS, "")
    return int(seat) if seat else None


def read_settlement(form: Form, before: Standing, rules: Rules) -> Settlement | None:
    with form.blaming("kind", **_BLAME):
        if isinstance(rules, RiichiRules):
            outcome = _riichi_outcome(form)
            return riichi.settle(before, outcome, rules) if form.is_sound else None
        result = _hong_kong_outcome(form, rules)
        return hong_kong.settle(before, result, rules) if form.is_sound else None
    return None


def _riichi_outcome(form: Form) -> outcomes.Outcome:
    kind = form.choice("kind", outcomes.KINDS, "ron")
    seats = sorted(players(form, "winners")) if kind in ("ron", "tsumo") else []
    drawn = kind in ("exhaustive_draw", "nagashi_mangan")
    declared = players(form, "riichi")
    return outcomes.Outcome(
        kind,
        tuple(_winner(form, seat) for seat in seats),
        _player(form, "discarder") if kind == "ron" else None,
        # A player in riichi is tenpai, and need not be named twice.
        players(form, "tenpai") | declared if drawn else frozenset(),
        players(form, "seats") if kind in ("nagashi_mangan", "chonbo") else frozenset(),
        declared,
        players(form, "dead"),
        form.switch("on_declaration"),
    )


def _winner(form: Form, seat: int) -> outcomes.Winner:
    yakuman = form.number(f"yakuman{seat}", 0, MOST_YAKUMAN)
    han = form.number(f"han{seat}", 0 if yakuman else 1, MOST_HAN, 1)
    fu = form.number(f"fu{seat}", 0, max(FU_VALUES), 30)
    liable = _player(form, f"liable{seat}") if yakuman or form.raw(f"liable{seat}") else None
    fed = form.number(f"fed{seat}", 1, 2, 1) if yakuman > 1 else 1
    if liable == seat:
        form.refuse(f"liable{seat}", say(_("The winner cannot also be the player who pays.")))
    return outcomes.Winner(seat, Worth(han, fu, yakuman), liable, fed)


def usual_fan(rules: HongKongRules) -> int:
    return max(1, rules.fan_to_win)


def _hong_kong_outcome(form: Form, rules: HongKongRules) -> hong_kong.Outcome:
    kind = form.choice("kind", HONG_KONG_KINDS, "discard")
    if kind == "draw":
        return hong_kong.Outcome()
    if kind == "false_win":
        if (offender := _player(form, "seats")) is None:
            raise Impossible("who_was_it")
        return hong_kong.Outcome(false_win=offender)
    winner = _player(form, "winners")
    fan = form.number("fan", 0, MOST_HAN, usual_fan(rules))
    discarder = _player(form, "discarder") if kind == "discard" else None
    liable = _player(form, "liable") if kind == "self_draw" and rules.liability else None
    if winner is None:
        raise Impossible("no_winner")
    if discarder is None and kind == "discard":
        raise Impossible("no_discarder")
    if liable == winner:
        form.refuse("liable", say(_("The winner cannot also be the player who pays.")))
    return hong_kong.Outcome(winner, fan, discarder, liable)
