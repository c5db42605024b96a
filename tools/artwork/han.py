"""Collects the Chinese and Japanese characters that the site's text uses."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

SUFFIXES = {".py", ".md", ".jinja", ".toml"}
# A few names stand only in these chapters, and need not weigh down the lists of patterns.
_PROSE = "content/riichi/"
HAN_OR_KANA = re.compile(
    r"[\u3005-\u3007\u3041-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003134f]"
)


def used(root: Path) -> dict[str, set[int]]:
    """Code points by font file, so that a chapter loads only the characters of its game."""
    found: dict[str, set[int]] = {key: set() for key in (_PROSE, "hong-kong", "riichi", "")}
    for path in _text_files(root):
        name = path.relative_to(root).as_posix().replace("_", "-")
        game = next(game for game in found if game in name)
        found[game].update(map(ord, HAN_OR_KANA.findall(path.read_text(encoding="utf-8"))))
    prose, hong_kong, riichi, rest = found.values()
    return {
        "han-both": hong_kong & riichi,
        "han-hong-kong": hong_kong - riichi,
        "han-riichi": riichi - hong_kong,
        "han-prose": prose - hong_kong - riichi,
        "han-rest": rest - prose - hong_kong - riichi,
    }


def _text_files(root: Path) -> Iterator[Path]:
    skipped = {root / "tests", root / "tools/artwork"}
    for folder, children, names in os.walk(root):
        children[:] = [
            child
            for child in children
            if not child.startswith(".") and Path(folder, child) not in skipped
        ]
        yield from (Path(folder, name) for name in names if Path(name).suffix in SUFFIXES)
