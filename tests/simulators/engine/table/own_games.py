"""The whole games that `python -m tools.own_games` wrote."""

import json
from dataclasses import dataclass
from functools import cached_property

from simulators.engine.notation import parse
from simulators.engine.table import Action, apply, deal, start
from simulators.engine.variant import Rules
from tools.own_games import FILE, rules_of


@dataclass
class Game:
    name: str
    rules: Rules
    hands: list[dict]

    def tables(self):
        """The table after each deal and each action, made only when it is asked for."""
        standing = start(self.rules)
        for hand in self.hands:
            table = deal(self.rules, standing, parse(hand["wall"]))
            yield table
            for text in hand["actions"].split():
                table = apply(table, Action.parse(text))
                yield table
            standing = table.result.settlement.after

    @cached_property
    def played(self):
        """The same tables, in one list for each hand."""
        hands = []
        for table in self.tables():
            if not table.actions:
                hands.append([])
            hands[-1].append(table)
        return hands


def read_games():
    games = []
    for line in map(json.loads, FILE.read_text(encoding="utf-8").splitlines()):
        if "game" in line:
            games.append(Game(line["game"], rules_of(line["preset"], line["options"]), []))
        else:
            games[-1].hands.append(line)
    return games


GAMES = read_games()
