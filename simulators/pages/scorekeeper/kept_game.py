"""The whole game in its fields: rules, players, the hands so far and the one being entered."""

from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from simulators.display.sentences import problem
from simulators.engine.games import RIICHI
from simulators.engine.standing import Standing
from simulators.engine.table import start
from simulators.engine.tiles import SEATS
from simulators.engine.variant import Rules, variant_of
from simulators.inputs.outcomes.entry import ENTRY_FIELDS, following_game
from simulators.inputs.outcomes.settling import read_points
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import game_rules
from simulators.inputs.win_fields import HAND_FIELDS
from simulators.web.addresses import Pairs

from .draft import Draft, read_draft
from .edits import RowTexts, handle
from .sheet import ADJUSTMENT, ScoreSheet, read_sheet

NAME_LENGTH = 24


class KeptGame(NamedTuple):
    """`correcting` is the index of the hand that the draft replaces, and `before` its standing."""

    rules: Rules
    typed_names: tuple[str, ...]
    new_game_fields: Pairs
    row_texts: RowTexts
    sheet: ScoreSheet
    finished: bool
    correcting: int | None
    before: Standing
    draft: Draft

    @property
    def is_full(self) -> bool:
        return self.correcting is None and self.row_texts.is_full

    @property
    def only_adjusting(self) -> bool:
        return self.finished and self.correcting is None


def read_kept_game(reader: FieldReader) -> KeptGame:
    rules, row_texts, page = game_rules(reader, RIICHI), RowTexts.of(reader.query), reader.page
    reader = following_game(reader, rules)
    players = _read_players(reader, rules)
    _keep_empty_seats(reader, players)
    names = tuple(reader.text(f"name{seat}", length=NAME_LENGTH) for seat in range(players))
    sheet = read_sheet(row_texts.hands, _start(reader, rules, players), rules)
    new_game = page.address
    page.show("h", *row_texts.hands)
    page.hide("revert", *row_texts.steps)
    finished = reader.switch("finished") or sheet.is_over
    index = row_texts.find(reader.query.last("correcting"))
    if index is not None:
        page.show("correcting", handle(index, row_texts.hands[index]))
        page.hide("parked", reader.query.last("parked"))
    before = sheet.standing if index is None else sheet.before(min(index, len(sheet.rows)))
    read = _read_adjustment_only if finished and index is None else read_draft
    draft = read(reader, before, rules)
    if sheet.fault:
        text = _(
            "Hand %(number)s cannot be counted. %(reason)s Correct or remove it, or change the "
            "rules back."
        )
        fault = problem(sheet.fault.code, text, number=len(sheet.rows) + 1, reason=sheet.fault)
        reader.problems.add("h", fault)
    return KeptGame(rules, names, new_game, row_texts, sheet, finished, index, before, draft)


def _read_adjustment_only(reader: FieldReader, before: Standing, rules: Rules) -> Draft:
    """The other fields are dropped, so that playing on begins with an empty hand."""
    query = reader.query.without(*ENTRY_FIELDS, *HAND_FIELDS, "by_tiles") | {"kind": [ADJUSTMENT]}
    draft = read_draft(reader.over(query), before, rules)
    for name in (*ENTRY_FIELDS, *HAND_FIELDS, "mode"):
        reader.disregard(name)
        reader.page.shown.pop(name, None)
    return draft


def _read_players(reader: FieldReader, rules: Rules) -> int:
    """A game that has no choice ignores the field, which may be left from another game."""
    counts = [str(count) for count in variant_of(rules).player_counts]
    return int(reader.choice("players", counts, counts[0]) if counts[1:] else counts[0])


def _keep_empty_seats(reader: FieldReader, players: int) -> None:
    """The name and points of a seat that was given up wait, in case it is taken again."""
    for name in (f"{kind}{seat}" for kind in ("name", "score") for seat in SEATS[players:]):
        reader.page.hide(name, *filter(None, [reader.query.last(name)]))


def _start(reader: FieldReader, rules: Rules, players: int) -> Standing:
    """Left empty, a player's starting points follow the rules."""
    usual_start = start(rules)
    scores = (
        read_points(reader, f"score{seat}", usual, rules)
        if reader.query.last(f"score{seat}")
        else usual
        for seat, usual in enumerate(usual_start.scores[:players])
    )
    return replace(usual_start, scores=tuple(scores))
