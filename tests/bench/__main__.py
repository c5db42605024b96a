"""`make bench`, or `make bench ARGS="pages weight"` for some parts."""

import os
import platform
import sys
from importlib import import_module

import django

PARTS = [
    *(
        "discard-table",
        "pages",
        "search",
        "learning",
        "classes",
        "cache",
        "taps",
        "weight",
        "lighthouse",
        "start",
        "stalls",
        "scale",
        "memory",
    ),
    *("moves", "friends", "players"),
    *("agreement", "review", "calibration", "riichi-bot", "hong-kong-bot"),
]

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"No such part: {', '.join(unknown)}. The parts are: {', '.join(PARTS)}")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for part in sys.argv[1:] or PARTS:
        print(f"\n== {part}", flush=True)
        import_module(f"tests.bench.{part.replace('-', '_')}").run()
