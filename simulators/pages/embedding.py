"""A live simulator inside another page, which then carries the simulator's query string."""

from typing import NamedTuple

from django.template.loader import render_to_string
from markupsafe import Markup

from simulators.engine.cache import cached
from simulators.inputs.house_rules import HouseRules
from simulators.inputs.rule_fields import RULE_FIELDS

from .catalogue import SIMULATORS
from .runner import run


class Embedded(NamedTuple):
    html: Markup
    state: str


def embed(slug: str, query: str = "", *, game: str | None = None) -> Embedded:
    """It starts from the default rules, so that the page around it is the same for everyone."""
    context = run(SIMULATORS[slug], query, HouseRules(), game)
    return Embedded(
        Markup(render_to_string("simulators/embedded.jinja", context)), context["state"]
    )


@cached(64)
def field_names(slug: str, game: str | None) -> frozenset[str]:
    """A query with none of these leaves the simulator as it opens."""
    page = run(SIMULATORS[slug], "", HouseRules(), game)["fields"].page
    return RULE_FIELDS | {"do", *page.as_query(), *SIMULATORS[slug].keys}
