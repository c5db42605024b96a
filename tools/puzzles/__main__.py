"""python -m tools.puzzles make hong-kong, or: python -m tools.puzzles check."""

import argparse
import json
import pickle
from collections.abc import Callable
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TypeVar, cast

from lessons.puzzles.bank import BANK, FOLDER, Puzzle
from lessons.replay import stored
from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.variant import variant_named

from .harvest import Find, finds_in_game
from .playouts import Lead, lead_of_answer, passes_screening
from .selecting import WANTED, candidates

T = TypeVar("T")
GAMES_PLAYED = {HONG_KONG: 90, RIICHI: 260}


def _kept(path: Path, work: Callable[[], T]) -> T:
    if not path.exists():
        path.write_bytes(pickle.dumps(work()))
    return cast(T, pickle.loads(path.read_bytes()))


def _finds(keep: Path, game: str, seed: int) -> list[Find]:
    return _kept(keep / f"{game}-{seed}.pickle", partial(finds_in_game, game, seed))


def _screened(keep: Path, finds: list[Find], count: int) -> list[Find]:
    passed: list[Find] = []
    for one in finds:
        if len(passed) >= count:
            break
        path = keep / f"screened-{one.puzzle.id}-{one.puzzle.theme}.pickle"
        passed += [one] * _kept(path, partial(passes_screening, one.puzzle, one.table))
    return passed


def _row(puzzle: Puzzle, hand: stored.Json) -> stored.Json:
    return {
        **{name: value for name, value in puzzle._asdict().items() if name != "game"},
        "hand": hand,
    }


def make(game: str, keep: Path) -> None:
    """Puzzles that are in the file stay, since learners' attempts and links name them."""
    old = BANK.of_game(game)
    with Pool() as pool:
        played = pool.map(partial(_finds, keep, game), range(GAMES_PLAYED[game]), 1)
        tasks = []
        for kind, some in candidates(game, (one for finds in played for one in finds)).items():
            lacking = WANTED[game][kind] - sum((p.theme, p.surprising) == kind for p in old)
            tasks.append(
                (keep, [one for one in some if one.puzzle.id not in BANK.puzzles], lacking)
            )
        new = [one for some in pool.starmap(_screened, tasks, 1) for one in some]
    rows = [_row(one, BANK.position(one)[1]) for one in old]
    rows += [_row(one.puzzle, one.hand) for one in new]
    rows.sort(key=lambda row: row["id"])
    rows.insert(0, stored.rules_json(variant_named(game).default_rules))
    text = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    (FOLDER / f"{game}.jsonl").write_text(text, encoding="utf-8")
    print(f"{game}: {len(old)} puzzles kept and {len(new)} added")


def _lead(walls: int, seed: str, puzzle: Puzzle) -> Lead:
    return lead_of_answer(puzzle, BANK.table(puzzle), walls, f"check {seed}")


def check(size: int, walls: int, seed: str) -> None:
    sample = Random(seed).sample(sorted(BANK.puzzles.values()), size)
    with Pool() as pool:
        leads = pool.map(partial(_lead, walls, seed), sample, 1)
    for one, lead in zip(sample, leads, strict=True):
        print(f"{one.id} {one.game:10} {one.theme:13} {lead.points:+8.1f} ± {lead.error:.1f}")
    holding = sum(lead.points > 0 for lead in leads)
    surely = sum(lead.points > 2 * lead.error for lead in leads)
    print(f"{holding} of {size} hold, {surely} of them by more than two standard errors")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles")
    commands = parser.add_subparsers(dest="command", required=True)
    making = commands.add_parser("make", help="fill up a game's file of puzzles")
    making.add_argument("game", choices=WANTED)
    making.add_argument("--keep", type=Path, help="a folder for the work done, to go on from")
    checking = commands.add_parser("check", help="play out a sample of the stored puzzles")
    checking.add_argument("--sample", type=int, default=60)
    checking.add_argument("--walls", type=int, default=400)
    checking.add_argument("--seed", default="1")
    given = parser.parse_args()
    if given.command == "check":
        check(given.sample, given.walls, given.seed)
    else:
        with TemporaryDirectory() as folder:
            keep = given.keep or Path(folder)
            keep.mkdir(exist_ok=True)
            make(given.game, keep)
