"""Lighthouse's mobile audit. Needs `lighthouse` (from npm) on PATH."""

import json
import os
import shutil
import subprocess

from tests.lessons.play.wire import Player
from tests.support.chromium import chromium_path

from .common import fresh_server, verdict

PAGES = ("", "rules/hong-kong/fan/", "simulators/fan-counter/", "learn/hong-kong/two-minutes/")
LEAST = {"performance": 95, "accessibility": 100, "best-practices": 100, "seo": 100}


def audit(address):
    flags = "--headless --disable-gpu --disable-background-networking --disable-component-update"
    flags += " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    options = ["--quiet", "--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
    environment = os.environ | {"CHROME_PATH": chromium_path()}
    return json.loads(subprocess.check_output(["lighthouse", address, *options], env=environment))


def run() -> None:
    if not shutil.which("lighthouse"):
        print("skipped: no `lighthouse` on PATH")
        return
    with fresh_server() as server:
        for code in ("en", "ar"):
            table = Player(server).sit(f"/{code}/play/")
            for path in (*(f"/{code}/{page}" for page in PAGES), table):
                report = audit(server.url + path)
                wanted = [name for name in LEAST if name != "seo" or path != table]
                scores = {name: round(100 * report["categories"][name]["score"]) for name in wanted}
                shift = report["audits"]["cumulative-layout-shift"]["numericValue"]
                met = shift == 0 and all(scores[name] >= LEAST[name] for name in scores)
                shown = f"/{code}/ table" if path == table else path
                print(f"{shown}: {scores}, layout shift {shift:.4f}: {verdict(met)}", flush=True)
