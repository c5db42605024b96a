"""The everyday ways of asking for each entry, which search indexes but never shows."""

import tomllib
from pathlib import Path

from simulators.web.language import current_language

ASKED = Path(__file__).with_name("asked")


def phrases_by_address() -> dict[str, list[str]]:
    """A language without a file is searched by its text alone."""
    language = current_language()
    file = ASKED / f"{language}.toml"
    places = tomllib.loads(file.read_text("utf-8")) if file.exists() else {}
    return {f"/{language}/{place}": lines.splitlines() for place, lines in places.items()}
