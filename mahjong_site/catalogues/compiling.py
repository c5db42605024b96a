"""Merges each language's catalogues into the one file that Django loads.

The wheel's build hook loads this file on its own, so it imports nothing of the project.
"""

import os
from datetime import UTC, datetime
from pathlib import Path

from babel.core import get_locale_identifier, parse_locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

PACKAGE = Path(__file__).resolve().parent.parent
SOURCES = PACKAGE.parent / "locale"


def locale_name(code: str) -> str:
    """`pt-br` as gettext and Babel write it: `pt_BR`."""
    return get_locale_identifier(parse_locale(code.replace("-", "_")))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compile_stale() -> None:
    """Does nothing in an installed wheel, which has no sources."""
    for folder in SOURCES.glob("*/"):
        sources = sorted(folder.glob("*.po"))
        locale = locale_name(folder.name)
        target = PACKAGE / "locale" / locale / "LC_MESSAGES" / "django.mo"
        compiled = target.stat().st_mtime if target.exists() else 0
        if any(source.stat().st_mtime >= compiled for source in sources):
            _compile(locale, sources, target)


def _compile(locale: str, sources: list[Path], target: Path) -> None:
    # A fixed date gives every machine the same file, and so the same release for kept pages.
    merged = Catalog(locale=locale, fuzzy=False, creation_date=datetime(2000, 1, 1, tzinfo=UTC))
    for source in sources:
        for message in read(source):
            forms = message.string if message.pluralizable else [message.string]
            if message.id and forms and all(forms) and not message.fuzzy:
                merged[message.id] = message
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f"{os.getpid()}.mo")
    with draft.open("wb") as file:
        write_mo(file, merged)
    draft.replace(target)
