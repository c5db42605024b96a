from django.utils.translation import gettext_lazy as _

from simulators.engine.riichi.points import (
    FU_VALUES,
    HONBA,
    LIMITS,
    MANGAN,
    Price,
    Worth,
    check_exists,
    exists,
    price,
)
from simulators.engine.riichi.rules import RiichiRules
from simulators.inputs.outcomes.game_fields import MOST_VALUE
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import riichi_rules
from simulators.inputs.win_fields import MOST_COUNTERS

from .simulator import Context, Simulator

TABLE_FU = [fu for fu in FU_VALUES if fu <= 110]
TABLE_HAN = range(1, MANGAN.han)


def compute(reader: FieldReader) -> Context:
    rules = riichi_rules(reader)
    dealer, self_draw = reader.switch("dealer"), reader.switch("self_draw")
    honba = reader.number("honba", 0, MOST_COUNTERS)
    worth = Worth(
        reader.number("han", 1, MOST_VALUE, 3), reader.number("fu", 20, max(FU_VALUES), 30)
    )
    with reader.problems.catching("fu"):
        check_exists(worth, self_draw=self_draw)
    return {
        "rules": rules,
        "honba": honba,
        "for_honba": honba * HONBA,
        "worth": worth,
        "price": price(worth, rules, dealer=dealer, self_draw=self_draw)
        if reader.is_valid
        else None,
        "cells": _cells(rules, dealer, self_draw, honba),
        "yakuman": _shares(
            price(Worth(0, yakuman=1), rules, dealer=dealer, self_draw=self_draw), honba
        ),
        "fu_values": TABLE_FU,
        "han_values": TABLE_HAN,
        "limits": {
            name: han
            for name, (han, _base) in LIMITS.items()
            if name != "yakuman" or rules.counted_yakuman
        },
    }


def _cells(
    rules: RiichiRules, dealer: bool, self_draw: bool, honba: int
) -> dict[tuple[int, int], tuple[int, ...]]:
    """Payments by han and fu."""
    values = [Worth(han, fu) for han in TABLE_HAN for fu in TABLE_FU]
    values += [Worth(han) for han, _base in LIMITS.values()]
    prices = (
        price(worth, rules, dealer=dealer, self_draw=self_draw)
        for worth in values
        if exists(worth, self_draw=self_draw)
    )
    return {(one.worth.han, one.worth.fu): _shares(one, honba) for one in prices}


def _shares(cost: Price, honba: int) -> tuple[int, ...]:
    """The non-dealer's share first, as players say it."""
    return tuple(cost.with_honba(share, honba) for share in cost.shares[::-1])


SIMULATOR = Simulator(
    "han-fu-table",
    _("Han and fu table"),
    _("I know the han and the fu. How many points is that, and why?"),
    compute,
    {"riichi": "scoring"},
)
