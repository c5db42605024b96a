"""Lighthouse's mobile audit. Needs `lighthouse` (from npm) on PATH."""

import json
import os
import shutil
import subprocess
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.chromium import chromium_path
from tests.support.fixtures import EVERYTHING, load
from tests.support.remote import Remote
from tests.support.server import serving

from .common import verdict

PUBLIC = """
    about/ offline/ house-rules/ rules/ rules/riichi/ rules/hong-kong/fan/ rules/riichi/sheet/
    rules/first-evening/starter-sheet/ glossary/ search/?q=dora simulators/ simulators/fan-counter/
    simulators/scorekeeper/ learn/ learn/riichi/ learn/hong-kong/two-minutes/ drills/
    drills/push-or-fold/?n=1 puzzles/ puzzles/daily/ play/ positions/ worksheets/
    worksheets/sheet/?drill=push-or-fold&count=6 classes/ classes/guide/
"""
LEAST = {"performance": 95, "accessibility": 100, "best-practices": 100, "seo": 100}


def audit(address, cookies):
    flags = "--headless --disable-gpu --disable-background-networking --disable-component-update"
    flags += " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    options = ["--quiet", "--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
    if cookies:
        jar = "; ".join(map("=".join, cookies.items()))
        options.append(f"--extra-headers={json.dumps({'Cookie': jar})}")
    environment = os.environ | {"CHROME_PATH": chromium_path()}
    run = partial(subprocess.check_output, ["lighthouse", address, *options], env=environment)
    with suppress(subprocess.CalledProcessError):  # it sometimes fails to record a trace
        return json.loads(run())
    return json.loads(run())


def private_pages(visitor):
    """One of each kind, from the fixture that has everything."""
    known = [path for path in EVERYTHING["pages"] if not path.endswith("csv")]
    known = [path for path in known if visitor.ask(path).status == 200]
    teacher, replay = (next(path for path in known if part in path) for part in ("teach", "replay"))
    more = (f"{replay}1/", f"{teacher}results/", f"{teacher}projector/")
    return [*known, EVERYTHING["seat"]["address"], *more]


def run() -> None:
    if not shutil.which("lighthouse"):
        print("skipped: no `lighthouse` on PATH")
        return
    with TemporaryDirectory() as folder:
        load("everything", Path(folder))
        with serving(folder, DATABASE_URL="") as server:
            visitor = Remote(server, {"learner": EVERYTHING["learner"]})
            pages = {f"/en/{page}": {} for page in ("", *PUBLIC.split())}
            for path in private_pages(visitor):
                # The header would hide the cookie that the projector's address sets.
                pages[path] = {} if "projector" in path else visitor.cookies
            for (path, cookies), code in product(pages.items(), ("en", "ar")):
                report(server, f"/{code}{path[3:]}", cookies)


def report(server, path, cookies):
    found = audit(server.url + path, cookies)
    is_listed = found["audits"]["is-crawlable"]["score"]
    wanted = [name for name in LEAST if name != "seo" or is_listed]
    scores = {name: round(100 * found["categories"][name]["score"]) for name in wanted}
    shift = found["audits"]["cumulative-layout-shift"]["numericValue"]
    met = shift == 0 and all(scores[name] >= LEAST[name] for name in scores)
    print(f"{path}: {scores}, layout shift {shift:.4f}: {verdict(met)}", flush=True)
