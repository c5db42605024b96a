"""The four answers. Each returns None when the form holds the reason why it cannot."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from simulators.display.sentences import say
from simulators.display.words import refusal
from simulators.engine.distance import Outlook, discard_table, must_discard, outlook
from simulators.engine.games import RIICHI, Rules, game_of, shapes_of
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
from simulators.inputs.editor import Editor
from simulators.inputs.outcome_fields import PLAYERS, read_settlement, read_standing
from simulators.inputs.reader import Form
from simulators.inputs.rule_fields import (
    HONG_KONG_FIELDS,
    RIICHI_FIELDS,
    RULE_FIELDS,
    game_rules,
    hong_kong_rules,
    riichi_rules,
)
from simulators.inputs.win_fields import MOST_COUNTERS, editor_for, flags_of, read_win, scoring

from .request import Request

Json = dict[str, Any]
_WIN = ("hand", "win", "melds", "self_draw", "seat_wind", "round_wind", "flags")
_BEFORE = ("length", "round_wind", "hand", "dealer", "honba", "sticks", "scores")
_OUTCOME = ("kind", "winners", "discarder", "tenpai", "seats", "dead")
_WINNER = ("han", "fu", "yakuman", "liable", "fed")


def _require(form: Form, editor: Editor, size: int) -> None:
    """A page shows an unfinished hand; the API has nothing to say about one."""
    if editor.readings:
        text = _("This can be read in more than one way. Send one of these: %(readings)s.")
        spelt = (
            f"hand {write(one.concealed)}, melds {_meld_list(one.melds)}" for one in editor.readings
        )
        form.errors["hand"] = say(text, readings="; ".join(spelt))
    if not editor.size:
        form.refuse("hand", say(_("Nothing was entered.")))
    with form.blaming("hand"):
        if editor.size < size:
            raise Impossible("too_few_tiles", count=size - editor.size)


def _meld_list(melds: Iterable[Meld]) -> str:
    return "[" + ", ".join(f"{meld.kind} {write(meld.tiles)}" for meld in melds) + "]"


def _win(form: Form, rules: Rules) -> Win | None:
    editor = editor_for(form, rules)
    _require(form, editor, HAND_SIZE + 1)
    given = form.switch("self_draw") if "self_draw" in form.data else None
    if {given, editor.typed.self_draw} == {True, False}:
        form.refuse("self_draw", refusal(Unreadable("tsumo_and_ron")))
    return read_win(form, editor, flags_of(rules))


def riichi_score(request: Request) -> Json | None:
    request.copy_all((*_WIN, "dora_indicators", "ura_indicators", "honba", "sticks"), RIICHI_FIELDS)
    form = request.form
    rules = riichi_rules(form)
    honba, sticks = (form.number(name, 0, MOST_COUNTERS) for name in ("honba", "sticks"))
    if win := _win(form, rules):
        with scoring(form):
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


def hong_kong_score(request: Request) -> Json | None:
    request.copy_all((*_WIN, "bonus"), HONG_KONG_FIELDS)
    rules = hong_kong_rules(request.form)
    if win := _win(request.form, rules):
        with scoring(request.form):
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


def analyse(request: Request) -> Json | None:
    request.copy_all(("hand", "melds", "game", "seen"), RULE_FIELDS)
    rules = game_rules(request.form, RIICHI)
    editor = Editor(request.form, game_of(rules), ["seen"], wins=False)
    _require(request.form, editor, HAND_SIZE)
    if not (hand := editor.hand) or request.form.errors:
        return None
    shapes, seen = shapes_of(rules), editor.place("seen")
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


def riichi_settle(request: Request) -> Json | None:
    body = request.copy_all(("before", "riichi", "outcome"), RIICHI_FIELDS)
    _copy_before(request, request.record(body.get("before"), "before", _BEFORE))
    _copy_outcome(request, request.record(body.get("outcome"), "outcome", _OUTCOME))
    rules = riichi_rules(request.form)
    result = read_settlement(request.form, read_standing(request.form, rules), rules)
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


def _copy_before(request: Request, before: Json) -> None:
    request.belongs("before", *_BEFORE)
    form = request.form
    if "scores" in before:
        scores = request.items(before.pop("scores"), "before", "scores")
        if len(scores) != len(SEATS):
            form.refuse("before", say(_("Give four scores.")))
        for seat, score in zip(SEATS, scores, strict=False):
            request.copy(f"score{seat}", score, "before")
    for name, value in before.items():
        request.copy(name, value, "before")
    if "hand" in before:
        dealer = str(form.number("hand", 1, len(SEATS), 1) - 1)
        if form.raw("dealer") not in ("", dealer):
            form.refuse(
                "before", say(_("Seat 0 deals first, so the dealer is the hand’s number minus 1."))
            )
        form.set("dealer", dealer)


def _copy_outcome(request: Request, outcome: Json) -> None:
    request.belongs("outcome", *_OUTCOME, "value")
    seats = []
    for item in request.items(outcome.pop("winners", None), "outcome", "winners"):
        winner = request.record(item, "outcome", ("seat", *_WINNER))
        seat = str(winner.pop("seat", ""))
        with request.form.blaming("outcome"):
            if seat not in PLAYERS or seat in seats:
                raise Impossible("too_many_winners" if seat in seats else "no_winner")
        if not winner.get("yakuman") and "han" not in winner:
            request.form.refuse("outcome", say(_("Give each winner’s han and fu, or yakuman.")))
        seats.append(seat)
        for name, value in winner.items():
            request.copy(f"{name}{seat}", value, "outcome")
    request.form.set("winners", *seats)
    for name, value in outcome.items():
        request.copy(name, value, "outcome", many=name in ("tenpai", "seats", "dead"))
