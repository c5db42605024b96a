"""Each game's `Game`: its words and partial templates. An unknown slug is an error."""

from typing import Any

from simulators.engine.variant import Rules, variant_of

from .game import Game
from .hong_kong import HongKongGame
from .riichi import RiichiGame

GAMES: dict[str, Game[Any]] = {game.slug: game for game in (HongKongGame(), RiichiGame())}


def game_for(rules: Rules) -> Game[Any]:
    return GAMES[variant_of(rules).slug]
