"""The site's icon and its link preview. Chromium renders the bitmaps from the real tiles."""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from .lettering import Brush
from .svg import FELT, IVORY, RED, document

# For an iPhone's home screen, and for the web app manifest.
ICON_SIZES = (180, 192, 512)
PREVIEW_TILES = ("1s", "8s", "1p", "7p", "5m", "1z", "6z", "7z")


def write(brush: Brush, tiles: Path, site: Path) -> None:
    icon = _icon(brush)
    (site / "icon.svg").write_text(icon, encoding="utf-8")
    filling = f"<style>svg{{display:block;width:100%;height:auto}}</style>{icon}"
    pages = {
        **{f"icon-{size}.png": (size, size, filling) for size in ICON_SIZES},
        "preview.png": (1200, 630, _preview(tiles, site)),
    }
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        source = Path(scratch, "page.html")
        for name, (width, height, body) in pages.items():
            html = f'<!doctype html><body style="margin:0;background:{FELT}">{body}'
            source.write_text(html, encoding="utf-8")
            page = browser.new_page(viewport={"width": width, "height": height})
            page.goto(source.as_uri())
            page.evaluate("document.fonts.ready")
            Image.open(BytesIO(page.screenshot())).convert("RGB").save(site / name, optimize=True)
        browser.close()


def _icon(brush: Brush) -> str:
    return document(
        64,
        64,
        f'<rect width="64" height="64" rx="13" fill="{FELT}"/>'
        '<rect x="12" y="9" width="40" height="50" rx="6" fill="#d8cdae"/>'
        f'<rect x="12" y="5" width="40" height="50" rx="6" fill="{IVORY}"/>'
        + brush.write("中", RED, (32, 30), (27, 38), 2.2),
    )


def _preview(tiles: Path, site: Path) -> str:
    row = "".join(f'<span class="t t{code}"></span>' for code in PREVIEW_TILES)
    heading = (site / "fonts/heading-600.woff2").as_uri()
    return f"""
        <link rel="stylesheet" href="{(tiles / "tiles.css").as_uri()}">
        <style>
          @font-face {{ font-family: Heading; font-weight: 600; src: url("{heading}") }}
          main {{ height: 630px; display: grid; place-content: center; gap: 56px }}
          h1 {{ margin: 0; font: 600 112px/1 Heading; color: {IVORY}; text-align: center }}
          div {{ --tile: 126px; display: flex; gap: 8px; filter: drop-shadow(0 8px 8px #0005) }}
        </style>
        <main class="no-index"><h1>Mahjong School</h1><div>{row}</div></main>
    """
