"""Plays a guided hand's script. The other seats discard what they draw and claim nothing."""

from random import Random

from markupsafe import Markup

from simulators.display.sentences import say
from simulators.engine.notation import parse
from simulators.engine.table import Action, Move, Table, apply, stacked
from simulators.engine.tiles import Tiles

from .guided_hands import SCRIPTS, GuideStep

LEARNER = 0


def wall(game: str) -> Tiles:
    script = SCRIPTS[game]
    fixed = {name: parse(tiles) for name, tiles in script.dead_wall.items()}
    return stacked(script.rules, Random(1), [parse(script.hand)], parse(script.draws), **fixed)


def play_others(table: Table) -> Table:
    while others := [seat for seat in table.waiting if seat != LEARNER]:
        seat = others[0]
        if table.choices[seat]:
            table = apply(table, table.choices[seat][-1])  # the last choice declines
        else:
            assert table.drawn is not None
            table = apply(table, Action(seat, Move.DISCARD, (table.drawn,)))
    return table


def _made(table: Table) -> list[tuple[int, Action]]:
    return [(index, one) for index, one in enumerate(table.actions) if one.seat == LEARNER]


def departure(table: Table) -> int | None:
    """The index of the action with which the learner left the script."""
    steps = SCRIPTS[table.variant.slug].steps
    pairs = zip(_made(table), steps, strict=False)
    return next((index for (index, made), step in pairs if made != action_of(step)), None)


def current_step(table: Table) -> GuideStep | None:
    steps, done = SCRIPTS[table.variant.slug].steps, len(_made(table))
    return steps[done] if done < len(steps) and departure(table) is None else None


def action_of(step: GuideStep) -> Action:
    return Action.parse(f"{LEARNER}:{step.move}")


def words_of(step: GuideStep) -> Markup:
    return say(step.words, **{name: parse(tiles) for name, tiles in step.tiles.items()})
