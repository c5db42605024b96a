"""Four top bots play a seeded game, and every clear decision in it is noted."""

from hashlib import sha256
from random import Random
from typing import NamedTuple

from lessons.puzzles.bank import Puzzle
from lessons.replay import stored
from simulators.engine import coach
from simulators.engine.table import Move, Table, apply, deal, shuffled, start, view_of
from simulators.engine.variant import variant_named

from .spotting import Fork, Spotter

ID_LENGTH = 6
LAST_HAND = "last-hand"


class Find(NamedTuple):
    puzzle: Puzzle
    fork: Fork
    hand: stored.Json

    @property
    def table(self) -> Table:
        return stored.table_from(variant_named(self.puzzle.game).default_rules, self.hand)


def finds_in_game(game: str, seed: int) -> list[Find]:
    rules, chance = variant_named(game).default_rules, Random(f"puzzles {game} {seed}")
    standing, finds = start(rules), []
    while True:
        table = deal(rules, standing, shuffled(rules, chance))
        while not table.result:
            view = view_of(table, table.waiting[0])
            action = view.legal[0]
            if len(view.legal) > 1 and action.move is not Move.WIN:
                advice = coach.advise(view)
                action = advice.choices[0].action
                for fork in Spotter(view, advice).forks():
                    if not advice.goal:
                        finds.append(_find(table, fork))
                    elif advice.goal.is_last_hand:
                        finds.append(_find(table, fork._replace(theme=LAST_HAND)))
            table = apply(table, action)
        if table.result.settlement.game_over:
            return finds
        standing = table.result.settlement.after


def _find(table: Table, fork: Fork) -> Find:
    hand = stored.hand_json(table, [])
    del hand["stood_in"]
    name = sha256(f"{hand['wall']} {hand['actions']}".encode()).hexdigest()[:ID_LENGTH]
    puzzle = Puzzle(
        id=name,
        game=table.variant.slug,
        theme=fork.theme,
        rating=0,
        seat=fork.answer.action.seat,
        moves=[str(one.action) for one in fork.moves],
        plans=list(fork.plans),
        answer=str(fork.answer.action),
        rival=str(fork.rival.action),
        surprising=fork.surprising,
    )
    return Find(puzzle, fork, hand)
