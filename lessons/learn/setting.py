"""The game and the rules under which a question is asked, for a page that mixes several."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from simulators.display.games import game_for
from simulators.display.games.game import Game
from simulators.engine.options import Value
from simulators.engine.variant import Rules


class Setting(NamedTuple):
    """`unusual` holds the options that are not the game's default, and could change the answer."""

    games: Sequence[Game[Any]]
    unusual: Sequence[tuple[str, Value]] = ()


def setting_of(rules: Rules, options: Collection[str] | None = None) -> Setting:
    """Without `options`, those that bear on the value of a hand."""
    game = game_for(rules)
    names = game.options.scoring if options is None else options
    changed = rules.differences(game.variant.default_rules)
    return Setting([game], [(name, value) for name, value in changed.items() if name in names])
