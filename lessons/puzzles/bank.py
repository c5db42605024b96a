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


class Bank:
    """The files are read when a puzzle is first wanted. The positions stay on disk."""

    @cached_property
    def _index(self) -> tuple[dict[str, Puzzle], dict[str, int]]:
        puzzles, offsets = {}, {}
        for path in sorted(FOLDER.glob("*.jsonl")):
            with path.open("rb") as file:
                offset = len(file.readline())
                for line in file:
                    row = json.loads(line)
                    del row["hand"]
                    puzzles[row["id"]], offsets[row["id"]] = Puzzle(game=path.stem, **row), offset
                    offset += len(line)
        return puzzles, offsets

    @property
    def puzzles(self) -> dict[str, Puzzle]:
        return self._index[0]

    def of_game(self, game: str) -> list[Puzzle]:
        return [one for one in self.puzzles.values() if one.game == game]

    def position(self, puzzle: Puzzle) -> tuple[stored.Json, stored.Json]:
        """The rules and the hand, as they are stored."""
        with (FOLDER / f"{puzzle.game}.jsonl").open("rb") as file:
            rules = json.loads(file.readline())
            file.seek(self._index[1][puzzle.id])
            return rules, json.loads(file.readline())["hand"]

    def table(self, puzzle: Puzzle) -> Table:
        """The hand as it stands at the decision, hidden tiles included."""
        rules, hand = self.position(puzzle)
        return stored.table_from(stored.rules_from(rules), hand)


BANK = Bank()
