from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from markupsafe import Markup

from .. import explain
from ..addresses import simulator_link
from ..chart import chart
from ..display import say
from ..editor import PLACES
from ..engine.games import RIICHI, Rules, game_of, score
from ..engine.hong_kong.scoring import FanScore
from ..engine.riichi.outcomes import has_outcome
from ..engine.riichi.rules import RiichiRules
from ..engine.standing import Standing, places
from ..engine.tiles import SEATS
from ..form import Form
from ..outcome_fields import follow_game, players, read_points, read_settlement, start_of
from ..rule_fields import game_rules
from ..scorebook import ENTRY_FIELDS, MOST_HANDS, Book, encode, read_book
from ..win_fields import editor_for, flags_of, read_win, scoring
from ..words.riichi import OUTCOMES
from .simulator import Context, Simulator

NAME_LENGTH = 24
_DRAFT = (*ENTRY_FIELDS, *PLACES, "hand", "melds", "win", "flags", "mode", "undo")


def compute(form: Form) -> Context:
    rules = game_rules(form, RIICHI)
    follow_game(form, rules)
    names = [
        Markup("<bdi>%s</bdi>")
        % (form.text(f"name{seat}", length=NAME_LENGTH) or explain.player_name(seat))
        for seat in SEATS
    ]
    records = [record for record in form.data.get("h", ()) if record]
    verbs = {verb for verb, _argument in form.actions}
    if "take_back" in verbs:
        records = records[:-1]
        form.set("finished")
    form.keep("h", *records)
    book = read_book(records, _start(form, rules), rules)
    if book.fault:
        text = _(
            "Hand %(number)s cannot be counted. %(reason)s Change the rules back, or take hands "
            "back until it is gone."
        )
        form.refuse("h", say(text, number=len(book.rows) + 1, reason=book.fault))
    finished = form.switch("finished") or book.is_over
    context = _overview(book, rules, finished) | {"rules": rules, "names": names, "editor": None}
    kept = [pair for pair in form.state if pair[0] not in ("h", "finished")]
    context["new_game"] = simulator_link("scorekeeper", kept)
    if finished or book.fault:
        return context | {"draft": None}
    context |= _draft(form, book.standing, rules)
    context["kinds"] = {
        kind: name
        for kind, name in OUTCOMES.items()
        if kind == form.value("kind")
        or (isinstance(rules, RiichiRules) and has_outcome(rules, kind))
    }
    if "record" not in verbs:
        for name in ("winners", "discarder", "seats"):  # not chosen yet is no mistake
            if not form.raw(name):
                form.errors.pop(name, None)
    elif len(records) >= MOST_HANDS:
        form.refuse("do", say(_("The book is full. Start a new game.")))
    elif context["draft"]:
        recorded = [*records, encode(form)]
        form.restart({name: form.data[name] for name in form.data.keys() - {*_DRAFT, "do"}})
        form.set("h", *recorded)
        return compute(form) | {"recorded": True}
    elif form.is_sound:
        form.refuse(
            "record", say(_("Finish entering a winning hand first, or enter its value instead."))
        )
    return context


def _start(form: Form, rules: Rules) -> Standing:
    """Left empty, a player's starting points follow the rules."""
    start = start_of(rules)
    scores = (
        read_points(form, f"score{seat}", usual, rules) if form.raw(f"score{seat}") else usual
        for seat, usual in enumerate(start.scores)
    )
    return replace(start, scores=tuple(scores))


def _overview(book: Book, rules: Rules, finished: bool) -> Context:
    history = [book.start.scores, *(row.result.after.scores for row in book.rows)]
    return {
        "book": book,
        "finished": finished,
        "recorded": False,
        "chart": chart(history) if book.rows else None,
        "places": places(book.standing.scores, share_ties=True),
        "results": book.results(rules) if finished and isinstance(rules, RiichiRules) else None,
    }


def _draft(form: Form, standing: Standing, rules: Rules) -> Context:
    """The hand being entered. From the editor, its value is filled in for the first winner."""
    context: Context = {"flags": [f for f in flags_of(rules) if f != "riichi"], "scored": None}
    winners = sorted(players(form, "winners"))
    is_win = form.raw("kind") in ("", "ron", "tsumo", "discard", "self_draw")
    if form.switch("by_tiles") and is_win and winners:
        seat = winners[0]
        context["editor"] = editor = editor_for(form, rules)
        form.set("self_draw", int(form.raw("kind") in ("tsumo", "self_draw")))
        form.set("seat_wind", standing.wind_of(seat).letter)
        form.set("round_wind", standing.round_wind.letter)
        win = read_win(form, editor, context["flags"])
        declared = game_of(rules) == RIICHI and seat in players(form, "riichi")
        if win and declared and "double_riichi" not in win.flags:
            win = replace(win, flags=win.flags | {"riichi"})
        with scoring(form):
            context["scored"] = result = win and score(win, rules)
            if isinstance(result, FanScore) and result.wins:
                form.set("fan", result.fan)
            elif result and not isinstance(result, FanScore) and result.wins:
                for name in ("han", "fu", "yakuman"):
                    form.set(f"{name}{seat}", getattr(result.worth, name))
    draft = read_settlement(form, standing, rules)
    unscored = context.get("editor") and not (context["scored"] and context["scored"].wins)
    return context | {"draft": None if unscored else draft}


SIMULATOR = Simulator(
    "scorekeeper",
    gettext_lazy("Scorekeeper"),
    gettext_lazy("Can one phone keep the score of our whole game?"),
    compute,
    {"riichi": "end-of-game", "hong-kong": "rounds"},
)
