"""`serve` sends scripts and styles joined, and without their comments and spaces."""

from pathlib import Path
from typing import IO, Any

from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.files.base import ContentFile
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

MINIFIERS = {".css": cssmin, ".js": jsmin}
BUNDLES = {
    "site/all.css": (
        *("site/page.css", "site/controls.css", "simulators/hands.css"),
        "site/older-browsers.css",
    ),
    "site/all.js": (
        "site/site.js",
        "site/swap.js",
        "site/double-taps.js",
        "site/taps.js",
        "site/offline.js",
    ),
    "simulators/all.js": ("simulators/live.js", "simulators/editor.js", "simulators/presets.js"),
    "simulators/stage-all.css": tuple(
        f"simulators/{name}.css" for name in ("board", "copies", "stage", "coach")
    ),
    "book/chapter-all.css": ("book/examples.css", "book/quiz.css", "book/meanings.css"),
    "book/all.js": ("book/anchors.js", "book/meanings.js"),
    "learn/all.css": (
        *("simulators/board.css", "simulators/coach.css"),
        *("learn/learn.css", "learn/at-table.css", "learn/maps.css"),
    ),
    "classes/all.css": (
        *("positions/positions.css", "worksheets/worksheet.css"),
        *(f"classes/{name}.css" for name in ("classes", "results", "screen", "tables")),
    ),
    "play/all.css": tuple(f"play/{name}.css" for name in ("opening", "seat", "result")),
    "play/all.js": tuple(f"play/{name}.js" for name in ("sounds", "motion", "pace", "seat")),
}


def files_of(bundle: str) -> tuple[str, ...]:
    """In development the parts are loaded one by one."""
    return (bundle,) if isinstance(staticfiles_storage, MinifyingStorage) else BUNDLES[bundle]


class MinifyingStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        for bundle, parts in BUNDLES.items():
            joined = b"\n".join(Path(self.path(part)).read_bytes() for part in parts)
            Path(self.path(bundle)).write_bytes(joined)
        return super().post_process(paths | {name: (self, name) for name in BUNDLES}, **options)

    def _save(self, name: str, content: IO[bytes]) -> Any:
        minify = MINIFIERS.get(Path(name).suffix)
        if not minify or ".min." in name:
            return super()._save(name, content)
        content.seek(0)
        return super()._save(name, ContentFile(minify(content.read())))
