"""The stored puzzles, which `tools.puzzles` writes. docs/puzzles.md describes the files."""

import json
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from lessons.replay import stored
from simulators.engine.table import Table

FOLDER = Path(__file__).parent / "data"


class Puzzle(NamedTuple):
    """`moves` are those on offer, none meaning any discard, and `plans` name them if given.

    `answer` and `rival` were the best move and the most tempting wrong one when it was made.
    `surprising` says that the rival is the obvious move. `rating` is the one it starts from.
    """

    id: str
    game: str
    theme: str
    rating: int
    seat: int
    moves: list[str]
    plans: list[str]
    answer: str
    rival: str
    surprising: bool
    hand: stored.Json


class Bank:
    """The files are read when a puzzle is first wanted."""

    @cached_property
    def _files(self) -> dict[str, list[stored.Json]]:
        paths = sorted(FOLDER.glob("*.jsonl"))
        return {p.stem: list(map(json.loads, p.read_text("utf-8").splitlines())) for p in paths}

    @cached_property
    def puzzles(self) -> dict[str, Puzzle]:
        return {
            row["id"]: Puzzle(game=game, **row)
            for game, (_rules, *rows) in self._files.items()
            for row in rows
        }

    def of_game(self, game: str) -> list[Puzzle]:
        return [one for one in self.puzzles.values() if one.game == game]

    def table(self, puzzle: Puzzle) -> Table:
        """The hand as it stands at the decision, hidden tiles included."""
        return stored.table_from(stored.rules_from(self._files[puzzle.game][0]), puzzle.hand)


BANK = Bank()
