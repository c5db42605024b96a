"""A reader's own rules, kept in a cookie as a query string."""

from typing import NamedTuple

from django.http import HttpRequest

from simulators.engine.games import HONG_KONG, Rules
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.rules import TENHOU, RiichiRules
from simulators.web.addresses import query

from .links import rule_pairs
from .reader import Form
from .rule_fields import hong_kong_rules, riichi_rules

COOKIE = "house_rules"


class HouseRules(NamedTuple):
    hong_kong: HongKongRules = HongKongRules()
    riichi: RiichiRules = TENHOU

    def of(self, game: str) -> Rules:
        return self.hong_kong if game == HONG_KONG else self.riichi


def house_rules(request: HttpRequest) -> HouseRules:
    return decode(request.COOKIES.get(COOKIE, "")[:2000])


def decode(text: str) -> HouseRules:
    """An option that cannot be read falls back to its default; the others stay."""
    form = Form.of(text)
    return HouseRules(hong_kong_rules(form), riichi_rules(form))


def encode(rules: HouseRules) -> str:
    return query(rule_pairs(rules.hong_kong) + rule_pairs(rules.riichi))
