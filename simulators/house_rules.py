"""A reader's own rules, kept in a cookie as a query string."""

from functools import lru_cache
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from .addresses import query, rule_pairs
from .engine.games import HONG_KONG, Rules
from .engine.hong_kong.rules import HongKongRules
from .engine.riichi.rules import TENHOU, RiichiRules
from .form import Form
from .rule_fields import hong_kong_rules, riichi_rules

COOKIE = "house_rules"
CORNERS_COOKIE = "corners"
KEPT_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


class HouseRules(NamedTuple):
    hong_kong: HongKongRules = HongKongRules()
    riichi: RiichiRules = TENHOU

    def of(self, game: str) -> Rules:
        return self.hong_kong if game == HONG_KONG else self.riichi


def house_rules(request: HttpRequest) -> HouseRules:
    return decode(request.COOKIES.get(COOKIE, "")[:2000])


@lru_cache(256)
def decode(text: str) -> HouseRules:
    """An option that cannot be read falls back to its default; the others stay."""
    form = Form.of(text)
    return HouseRules(hong_kong_rules(form), riichi_rules(form))


def encode(rules: HouseRules) -> str:
    return query(rule_pairs(rules.hong_kong) + rule_pairs(rules.riichi))


def remember(response: HttpResponse, name: str, value: str) -> None:
    secure = settings.SECURE_COOKIES
    response.set_cookie(name, value, KEPT_SECONDS, secure=secure, httponly=True, samesite="Lax")
