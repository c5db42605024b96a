"""Finds the source fonts, which are too large to keep in the repository."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self


@dataclass(frozen=True)
class Sources:
    brush: Path
    text_400: Path
    text_600: Path
    heading_600: Path
    arabic_400: Path
    arabic_600: Path
    han: Path

    @classmethod
    def find(cls, folder: Path) -> Self:
        def named(name: str) -> Path:
            if found := sorted(folder.rglob(name)):
                return found[0]
            raise FileNotFoundError(f"{name} is not under {folder}; see docs/artwork.md")

        return cls(
            brush=named("LXGWWenKai-Bold.ttf"),
            text_400=named("SourceSans3-Regular.ttf"),
            text_600=named("SourceSans3-Semibold.ttf"),
            heading_600=named("SourceSerif4-Semibold.ttf"),
            arabic_400=named("noto-sans-arabic-arabic-400-normal.woff2"),
            arabic_600=named("noto-sans-arabic-arabic-600-normal.woff2"),
            han=named("NotoSansCJK-Regular.ttc"),
        )
