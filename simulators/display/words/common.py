"""Words that every game shares."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    Text = StrOrPromise
else:
    Text = str


class PatternName(NamedTuple):
    """A pattern's translated name, its Chinese or Japanese one, and how that is pronounced."""

    text: Text
    original: str
    spoken: str


# Translators: points that the scorekeeper gives or takes by hand, such as a penalty.
ADJUSTMENT = _("Adjustment")
WAITS = {
    "two_sided": _("Two-sided wait"),
    "closed": _("Closed wait"),
    "edge": _("Edge wait"),
    "pair": _("Pair wait"),
    "two_pairs": _("Two-pair wait"),
    "orphans": _("Thirteen orphans"),
}
