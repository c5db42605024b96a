"""Regenerate all artwork: python -m tools.artwork FONT_FOLDER."""

import argparse
from pathlib import Path

from . import pictures, sprite, stylesheet, webfonts
from .lettering import Brush
from .sources import Sources

ROOT = Path(__file__).resolve().parents[2]
TILES = ROOT / "simulators/static/simulators"
SITE = ROOT / "mahjong_site/static/site"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.artwork")
    parser.add_argument("font_folder", type=Path, help="holds the fonts in docs/artwork.md")
    try:
        sources = Sources.find(parser.parse_args().font_folder)
    except FileNotFoundError as error:
        parser.error(str(error))

    TILES.mkdir(parents=True, exist_ok=True)
    brush = Brush(sources.brush)
    (TILES / "tiles.svg").write_text(sprite.draw(brush), encoding="utf-8")
    (TILES / "tiles.css").write_text(stylesheet.tiles_css(), encoding="utf-8")
    webfonts.write(sources, ROOT, SITE)
    pictures.write(brush, TILES, SITE)


if __name__ == "__main__":
    main()
