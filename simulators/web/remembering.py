"""Keeps pieces of a template that depend on little and cost much, such as the tile palette."""

from collections.abc import Callable, Hashable

from django.utils.translation import get_language
from markupsafe import Markup

MOST_CHARACTERS = 1_000_000


class _Pieces:
    def __init__(self) -> None:
        self.html: dict[Hashable, Markup] = {}
        self.size = 0


_pieces = _Pieces()


def remembered(*key: Hashable, caller: Callable[[], Markup]) -> Markup:
    """`{% call remembered("name", a, b) %}`: the key must hold all that the body reads."""
    full_key = (get_language(), key)
    html = _pieces.html.get(full_key)
    if html is None:
        html = caller()
        if _pieces.size > MOST_CHARACTERS:
            _pieces.html, _pieces.size = {}, 0
        _pieces.html[full_key] = html
        _pieces.size += len(html) + 200
    return html
