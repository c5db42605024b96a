"""The fields of a Hong Kong outcome."""

from types import MappingProxyType

from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.hong_kong.scoring import FanScore
from simulators.engine.hong_kong.settlement import Outcome
from simulators.engine.refusals import Impossible

from ..reader import FieldReader
from .game_fields import MOST_VALUE, PLAYERS, Answers, OutcomeFields, read_player, winner_pays


class HongKongOutcomes(OutcomeFields[HongKongRules]):
    questions = MappingProxyType(
        {
            "discard": ("winners", "discarder", "fan"),
            "self_draw": ("winners", "fan", "liable"),
            "draw": (),
            "false_win": ("seats",),
        }
    )
    wins, draw = ("discard", "self_draw"), "draw"

    def usual_fan(self, rules: HongKongRules) -> int:
        return max(1, rules.fan_to_win)

    def read_outcome(self, reader: FieldReader, rules: HongKongRules) -> Outcome:
        kind = reader.choice("kind", self.questions, "discard")
        if kind == "draw":
            return Outcome()
        if kind == "false_win":
            if (offender := read_player(reader, "seats")) is None:
                raise Impossible("who_was_it")
            return Outcome(false_win=offender)
        winner = read_player(reader, "winners")
        fan = reader.number("fan", 0, MOST_VALUE, self.usual_fan(rules))
        discarder = read_player(reader, "discarder") if kind == "discard" else None
        liable = read_player(reader, "liable") if kind == "self_draw" and rules.liability else None
        if winner is None:
            raise Impossible("no_winner")
        if discarder is None and kind == "discard":
            raise Impossible("no_discarder")
        if liable == winner:
            reader.problems.add("liable", winner_pays())
        return Outcome(winner, fan, discarder, liable)

    def read_answers(self, reader: FieldReader, rules: HongKongRules) -> None:
        query, page = reader.query, reader.page
        if query.last("fan") == query.last("shown_usual_fan"):  # untouched: use the new default
            reader = reader.over(query.without("fan"))
        reader.number("fan", 0, MOST_VALUE, self.usual_fan(rules))
        page.hide("shown_usual_fan", str(self.usual_fan(rules)))
        page.show("seats", *page.shown["seats"][:1])
        if rules.liability:
            reader.choice("liable", PLAYERS, "")

    def value_fields(self, score: FanScore, seat: str) -> Answers:
        return {"fan": [str(score.fan)]}
