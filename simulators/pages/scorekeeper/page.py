from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from markupsafe import Markup

from simulators.display import explain
from simulators.display.sentences import say
from simulators.engine.games import RIICHI, Rules
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.standing import Standing, places
from simulators.engine.tiles import SEATS
from simulators.inputs.links import simulator_link
from simulators.inputs.outcome_entry import (
    ENTRY_FIELDS,
    IMPOSSIBLE_VALUES,
    follow_game,
    kinds_under,
)
from simulators.inputs.outcome_fields import read_points, start_of
from simulators.inputs.reader import Fields, Form
from simulators.inputs.rule_fields import game_rules
from simulators.inputs.win_fields import HAND_FIELDS, flags_of
from simulators.web.addresses import fields_query

from ..simulator import Context, Simulator
from .book import ADJUSTMENT, Book, read_book
from .chart import chart
from .draft import DRAFT_FIELDS, fields_to_correct, read_draft
from .edits import Records, handle

NAME_LENGTH = 24


def compute(form: Form) -> Context:
    records = Records.of(form)
    done = _change_book(form, records)
    context = _read(form, records)
    index, draft = context["correcting"], context["draft"]
    is_full = index is None and records.is_full
    verb = form.command[0]
    if verb == "record" and (draft.obstacle or is_full):
        reason = _("The book is full. Start a new game.") if is_full else draft.obstacle
        form.refuse("record", say(_("The hand was not recorded. %(reason)s"), reason=reason))
        form.carry("refused", "1")
    # A reader who went on to the next hand before the refusal arrived must lose neither of them.
    # The refused one goes into the book, which shows it as a hand to correct.
    elif verb == "record" or (verb == "next_hand" and form.raw("refused") and not is_full):
        records.change(len(records.hands) if index is None else index, draft.record)
        _close_draft(form)
        context, done = _read(form, records), "record" if index is None else "corrected"
    return context | {"done": done}


def _change_book(form: Form, records: Records) -> str:
    """Every command but recording, which needs the draft. Returns the one carried out."""
    verb, argument = form.command
    index, open_at = records.find(argument), records.find(form.raw("correcting"))
    if verb == "correct" and index is not None:
        entered = {name: form.data[name] for name in (*DRAFT_FIELDS, "by_tiles") if form.raw(name)}
        entered.pop("undo", None)
        parked = fields_query(entered) if open_at is None else form.raw("parked")
        opened = fields_to_correct(records.hands[index])
        _replace_draft(form, opened | {"correcting": [argument], "parked": [parked]})
        return verb
    if verb == "take_back" and records.hands:
        index = len(records.hands) - 1
        form.set("finished")
    if verb in ("remove", "take_back") and index is not None:
        records.change(index)
    elif verb == "revert" and records.steps:
        records.revert()
    elif verb != "cancel":
        verb = ""
    is_gone = records.find(form.raw("correcting")) is None or (verb and index == open_at)
    if form.raw("correcting") and (verb == "cancel" or is_gone):
        _close_draft(form)
    return verb


def _close_draft(form: Form) -> None:
    """After a correction, the hand that was being entered comes back."""
    parked = Form.of(form.raw("parked")).data
    _replace_draft(form, {n: v for n, v in parked.items() if n in (*DRAFT_FIELDS, "by_tiles")})


def _replace_draft(form: Form, fields: Fields) -> None:
    dropped = {*DRAFT_FIELDS, "correcting", "parked", "do"}
    form.restart({name: form.data[name] for name in form.data.keys() - dropped} | fields)


def _read(form: Form, records: Records) -> Context:
    rules = game_rules(form, RIICHI)
    follow_game(form, rules)
    names = [
        Markup("<bdi>%s</bdi>")
        % (form.text(f"name{seat}", length=NAME_LENGTH) or explain.player_name(seat))
        for seat in SEATS
    ]
    book = read_book(records.hands, _start(form, rules), rules)
    new_game = simulator_link("scorekeeper", form.state)
    form.keep("h", *records.hands)
    form.carry("revert", *records.steps)
    finished = form.switch("finished") or book.is_over
    index = records.find(form.raw("correcting"))
    if index is not None:
        form.keep("correcting", handle(index, records.hands[index]))
        form.carry("parked", form.raw("parked"))
    before = book.standing if index is None else book.before(min(index, len(book.rows)))
    only_adjusting = finished and index is None
    if only_adjusting:
        for name in (*ENTRY_FIELDS, *HAND_FIELDS, "by_tiles"):
            form.data.pop(name, None)
        form.set("kind", ADJUSTMENT)
    draft = read_draft(form, before, rules, insist=form.command[0] == "record")
    if only_adjusting:  # so that playing on begins with an empty hand
        for name in (*ENTRY_FIELDS, *HAND_FIELDS, "mode"):
            form.leave_out(name)
            form.shown.pop(name, None)
    if book.fault:
        text = _(
            "Hand %(number)s cannot be counted. %(reason)s Correct or remove it, or change the "
            "rules back."
        )
        form.refuse("h", say(text, number=len(book.rows) + 1, reason=book.fault))
    return _overview(book, rules, finished) | {
        "rules": rules,
        "names": names,
        "new_game": new_game,
        "handles": [handle(*numbered) for numbered in enumerate(records.hands)],
        "removed_at": records.removed_at,
        "correcting": index,
        "before": before,
        "draft": draft,
        "only_adjusting": only_adjusting,
        "kinds": [*kinds_under(rules, form.value("kind")), ADJUSTMENT],
        "flags": flags_of(rules),
        "impossible": IMPOSSIBLE_VALUES,
    }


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
        "chart": chart(history) if book.rows else None,
        "places": places(book.standing.scores, share_ties=True),
        "results": book.results(rules) if finished and isinstance(rules, RiichiRules) else None,
    }


SIMULATOR = Simulator(
    "scorekeeper",
    gettext_lazy("Scorekeeper"),
    gettext_lazy("Can one phone keep the score of our whole game?"),
    compute,
    {"riichi": "end-of-game", "hong-kong": "rounds"},
    page="simulators/scorekeeper/page.jinja",
)
