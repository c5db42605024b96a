"""The four answers. Each returns None when the request's problems say why there is none."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from simulators.display.sentences import problem
from simulators.display.words.refusals import refusal
from simulators.engine.distance import Outlook, discard_table, must_discard, outlook
from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.hands import HAND_SIZE, Meld, Win
from simulators.engine.hong_kong import payment
from simulators.engine.hong_kong import scoring as hong_kong
from simulators.engine.notation import canonical, write
from simulators.engine.refusals import Impossible, Unreadable
from simulators.engine.riichi import scoring as riichi
from simulators.engine.riichi.dora import unmarked_reds
from simulators.engine.riichi.points import STICK
from simulators.engine.riichi.results import final_results
from simulators.engine.tiles import SEATS
from simulators.engine.variant import Rules, shapes_of, variant_of
from simulators.inputs.editor import Editor, EditorLayout
from simulators.inputs.editor_fields import edit_hand
from simulators.inputs.outcomes.game_fields import PLAYERS
from simulators.inputs.outcomes.settling import read_settlement, read_standing
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import (
    FIELDS_BY_GAME,
    RULE_FIELDS,
    game_rules,
    hong_kong_rules,
    riichi_rules,
)
from simulators.inputs.win_fields import (
    MOST_COUNTERS,
    catching_score_refusals,
    edit_winning_hand,
    read_win,
)

from .request import ApiRequest

Json = dict[str, Any]
_WIN = ("hand", "win", "melds", "self_draw", "seat_wind", "round_wind", "flags")
_BEFORE = ("length", "round_wind", "hand", "dealer", "honba", "sticks", "scores")
_OUTCOME = ("kind", "winners", "discarder", "tenpai", "seats", "dead")
_WINNER = ("han", "fu", "yakuman", "liable", "fed")


def _require(reader: FieldReader, editor: Editor, size: int) -> None:
    """A page shows an unfinished hand; the API has nothing to say about one."""
    if editor.readings:
        text = _("This can be read in more than one way. Send one of these: %(readings)s.")
        spelt = (
            f"hand {write(one.concealed)}, melds {_meld_list(one.melds)}" for one in editor.readings
        )
        reader.problems["hand"] = problem("ambiguous_hand", text, readings="; ".join(spelt))
    if not editor.size:
        reader.problems.add("hand", problem("empty", _("Nothing was entered.")))
    with reader.problems.catching("hand"):
        if editor.size < size:
            raise Impossible("too_few_tiles", count=size - editor.size)


def _meld_list(melds: Iterable[Meld]) -> str:
    return "[" + ", ".join(f"{meld.kind} {write(meld.tiles)}" for meld in melds) + "]"


def _win(reader: FieldReader, rules: Rules) -> Win | None:
    editor = edit_winning_hand(reader, rules)
    _require(reader, editor, HAND_SIZE + 1)
    given = reader.switch("self_draw") if "self_draw" in reader.query else None
    if {given, editor.typed.self_draw} == {True, False}:
        reader.problems.add("self_draw", refusal(Unreadable("tsumo_and_ron")))
    return read_win(reader, editor, variant_of(rules).flags)


def riichi_score(request: ApiRequest) -> Json | None:
    request.copy_all(
        (*_WIN, "dora_indicators", "ura_indicators", "honba", "sticks"), FIELDS_BY_GAME[RIICHI]
    )
    reader = request.reader()
    rules = riichi_rules(reader)
    honba, sticks = (reader.number(name, 0, MOST_COUNTERS) for name in ("honba", "sticks"))
    if win := _win(reader, rules):
        with catching_score_refusals(reader):
            result = riichi.score(win, rules)
            if not (price := result.price):
                return {"wins": False, "reason": result.reason}
            paid = {share.payer: price.with_honba(share, honba) for share in price.shares}
            reds = unmarked_reds(win.hand.tiles) if "aka_dora" in result.yaku else ()
            return {
                "wins": True,
                **({"unmarked_red_fives": write(reds)} if reds else {}),
                "han": result.worth.han,
                "fu": result.worth.fu,
                "yakuman": result.worth.yakuman,
                "points": result.points,
                "limit": price.limit,
                "yaku": result.yaku,
                "fu_items": [{"reason": line.key, "fu": line.fu} for line in result.fu_lines],
                "groups": [write(group.tiles) for group in result.reading],
                "payments": paid,
                "total": sum(s.payers * paid[s.payer] for s in price.shares) + sticks * STICK,
            }
    return None


def hong_kong_score(request: ApiRequest) -> Json | None:
    request.copy_all((*_WIN, "bonus"), FIELDS_BY_GAME[HONG_KONG])
    reader = request.reader()
    rules = hong_kong_rules(reader)
    if win := _win(reader, rules):
        with catching_score_refusals(reader):
            result = hong_kong.score(win, rules)
            counted = {"fan": result.fan, "patterns": result.patterns} if result.reading else {}
            if not result.wins:
                return {"wins": False, "reason": result.reason, **counted}
            return {
                "wins": True,
                **counted,
                "points": payment.points(result.fan, rules),
                "payments": payment.shares(result.fan, rules, self_draw=win.self_draw),
                "groups": [write(group.tiles) for group in result.reading],
            }
    return None


def analyse(request: ApiRequest) -> Json | None:
    request.copy_all(("hand", "melds", "game", "seen"), RULE_FIELDS)
    reader = request.reader()
    rules = game_rules(reader, RIICHI)
    editor = edit_hand(reader, EditorLayout(("seen",), wins=False))
    _require(reader, editor, HAND_SIZE)
    if not (hand := editor.hand) or request.problems:
        return None
    shapes, seen = shapes_of(rules), editor.area("seen")
    answer = {"hand": canonical(hand.concealed), **_outlook(outlook(hand, shapes, seen))}
    if editor.melds and "melds" not in request.body:
        answer["melds"] = [{"kind": one.kind, "tiles": write(one.tiles)} for one in editor.melds]
    if must_discard(hand):
        del answer["useful"]
        table = discard_table(hand, shapes, seen)
        answer["discards"] = {str(tile): _outlook(view) for tile, view in table.items()}
    return answer


def _outlook(view: Outlook) -> Json:
    return {"shanten": view.shanten, "useful": {str(t): left for t, left in view.useful.items()}}


def riichi_settle(request: ApiRequest) -> Json | None:
    body = request.copy_all(("before", "riichi", "outcome"), FIELDS_BY_GAME[RIICHI])
    _copy_before(request, request.json_object(body.get("before"), "before", _BEFORE))
    _copy_outcome(request, request.json_object(body.get("outcome"), "outcome", _OUTCOME))
    reader = request.reader()
    rules = riichi_rules(reader)
    result = read_settlement(reader, read_standing(reader, rules), rules)
    if not result:
        return None
    after = result.after
    if result.game_over:
        lines = final_results(after, rules)
        totals = [float(line.total) if line.total % 1 else int(line.total) for line in lines]
        ending = {"scores": [line.score for line in lines], "results": totals}
        return {"deltas": result.deltas, "game_over": ending}
    following = {name: getattr(after, name) for name in _BEFORE[2:]}
    return {"deltas": result.deltas, "next": {"round_wind": after.round_wind.letter, **following}}


def _copy_before(request: ApiRequest, before: Json) -> None:
    request.belongs("before", *_BEFORE)
    if "scores" in before:
        scores = request.items(before.pop("scores"), "before", "scores")
        if len(scores) != len(SEATS):
            request.problems.add("before", problem("wrong_count", _("Give four scores.")))
        for seat, score in zip(SEATS, scores, strict=False):
            request.copy(f"score{seat}", score, "before")
    for name, value in before.items():
        request.copy(name, value, "before")
    if "hand" in before:
        reader = request.reader()
        dealer = str(reader.number("hand", 1, len(SEATS), 1) - 1)
        if reader.query.last("dealer") not in ("", dealer):
            text = _("Seat 0 deals first, so the dealer is the hand’s number minus 1.")
            request.problems.add("before", problem("wrong_dealer", text))
        request.fields["dealer"] = [dealer]


def _copy_outcome(request: ApiRequest, outcome: Json) -> None:
    request.belongs("outcome", *_OUTCOME, "value")
    seats = []
    for item in request.items(outcome.pop("winners", None), "outcome", "winners"):
        winner = request.json_object(item, "outcome", ("seat", *_WINNER))
        seat = str(winner.pop("seat", ""))
        with request.problems.catching("outcome"):
            if seat not in PLAYERS or seat in seats:
                raise Impossible("too_many_winners" if seat in seats else "no_winner")
        if not winner.get("yakuman") and "han" not in winner:
            text = _("Give each winner’s han and fu, or yakuman.")
            request.problems.add("outcome", problem("no_value", text))
        seats.append(seat)
        for name, value in winner.items():
            request.copy(f"{name}{seat}", value, "outcome")
    request.fields["winners"] = seats
    for name, value in outcome.items():
        request.copy(name, value, "outcome", many=name in ("tenpai", "seats", "dead"))
