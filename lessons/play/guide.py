"""Plays a guided hand's script. The other seats discard what they draw and claim nothing."""

from random import Random

from markupsafe import Markup

from simulators.display.sentences import say
from simulators.engine.notation import parse
from simulators.engine.table import Action, Move, Table, apply, stacked
from simulators.engine.tiles import Tiles

from .guided_hands import SCRIPTS, Beat

LEARNER = 0


def wall(game: str) -> Tiles:
    script = SCRIPTS[game]
    places = {name: parse(tiles) for name, tiles in script.dead_wall.items()}
    return stacked(script.rules, Random(1), [parse(script.hand)], parse(script.draws), **places)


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
    beats = SCRIPTS[table.variant.slug].beats
    steps = zip(_made(table), beats, strict=False)
    return next((index for (index, made), beat in steps if made != action_of(beat)), None)


def beat_now(table: Table) -> Beat | None:
    beats, done = SCRIPTS[table.variant.slug].beats, len(_made(table))
    return beats[done] if done < len(beats) and departure(table) is None else None


def action_of(beat: Beat) -> Action:
    return Action.parse(f"{LEARNER}:{beat.move}")


def words_of(beat: Beat) -> Markup:
    return say(beat.words, **{name: parse(tiles) for name, tiles in beat.tiles.items()})
