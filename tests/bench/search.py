"""How many questions search answers: those that it was tuned on, and unseen ones."""

from pathlib import Path

from tests.support.search import finds, questions_in

from .common import verdict

DATA = Path(__file__).parents[1] / "data"


def run() -> None:
    for name in ("search-tuning.toml", "search-unseen.toml"):
        found = {
            code: [finds(code, *one) for one in asked.items()]
            for code, asked in questions_in(DATA / name).items()
        }
        hits, count = sum(map(sum, found.values())), sum(map(len, found.values()))
        by_language = ", ".join(f"{code} {sum(some)}/{len(some)}" for code, some in found.items())
        print(
            f"{name}: {hits}/{count} ({by_language}); nine in ten: {verdict(hits >= 0.9 * count)}"
        )
