"""python -m tools.fit_coach GAME: writes the game's weights afresh. docs/coach.md explains."""

import json
import pickle
from argparse import ArgumentParser
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from simulators.engine.judgement.fitted import FOLDER
from simulators.engine.judgement.terms import Weights

from .estimates import START
from .fitting import weights_from
from .selfplay import RULES, Notes, play_hands

# The hands of each round, which is played with the weights of the round before.
ROUNDS = (300, 600, 1500, 3000, 3000)
BATCH = 50
# A fit is on the latest rounds together, which keeps the bots from swinging between two styles.
ROUNDS_FITTED = 3


def notes_of(game: str, weights: Weights, kept: Path, name: str) -> Notes:
    """One batch of hands, which is played only if the folder does not have it yet."""
    path = kept / f"{name}.pickle"
    if not path.exists():
        path.write_bytes(pickle.dumps(play_hands(game, weights, name, BATCH)))
    return cast(Notes, pickle.loads(path.read_bytes()))


def trained(game: str, rounds: Sequence[int], kept: Path) -> Weights:
    weights, played = START, list[list[Notes]]()
    with ProcessPoolExecutor() as pool:
        for number, hands in enumerate(rounds, 1):
            names = [f"{game}-{number}-{batch}" for batch in range(hands // BATCH)]
            played.append(list(pool.map(partial(notes_of, game, weights, kept), names)))
            weights = weights_from(list(chain(*played[-ROUNDS_FITTED:])), weights)
            print(f"{game}: fitted after round {number} of {len(rounds)}", flush=True)
    return weights


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=RULES)
    parser.add_argument("--rounds", type=int, nargs="+", default=ROUNDS, metavar="HANDS")
    parser.add_argument("--keep", type=Path, help="a folder of hands, to go on from or fit again")
    options = parser.parse_args(arguments)
    with TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        weights = trained(options.game, options.rounds, folder)
    text = json.dumps(weights, indent=1, sort_keys=True)
    (FOLDER / f"{options.game}.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
