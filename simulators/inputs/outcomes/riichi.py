"""The fields of a riichi outcome."""

from itertools import product
from types import MappingProxyType

from simulators.display.words.refusals import refusal
from simulators.engine.refusals import Impossible
from simulators.engine.riichi.outcomes import KINDS, Outcome, Winner, has_outcome
from simulators.engine.riichi.points import FU_VALUES, MANGAN, Worth, exists
from simulators.engine.riichi.rules import ABORTIVE_DRAWS, RiichiRules
from simulators.engine.riichi.scoring import HanScore

from ..page_fields import PageFields
from ..reader import FieldReader
from ..whole_numbers import whole_number
from .game_fields import (
    MOST_VALUE,
    PLAYERS,
    Answers,
    OutcomeFields,
    read_player,
    read_players,
    winner_pays,
)

MOST_YAKUMAN = 7
VALUE = ("han", "fu", "liable", "fed")
YAKUMAN = tuple(f"y{count}" for count in range(1, MOST_YAKUMAN + 1))
FIELDS_BY_SEAT = tuple(name + seat for name in (*VALUE, "yakuman") for seat in PLAYERS)
USUAL_FU = tuple(fu for fu in FU_VALUES if fu <= 130)  # more is always a mangan too
IMPOSSIBLE_VALUES = " ".join(
    f"{kind}:{han}:{fu}"
    for kind, han, fu in product(("ron", "tsumo"), range(1, MANGAN.han), USUAL_FU)
    if not exists(Worth(han, fu), self_draw=kind == "tsumo")
)


class RiichiOutcomes(OutcomeFields[RiichiRules]):
    questions = MappingProxyType(
        dict.fromkeys(KINDS, ("riichi",))
        | {
            "ron": ("winners", "also", "discarder", "riichi", "on_declaration", *VALUE),
            "tsumo": ("winners", "riichi", *VALUE),
            "exhaustive_draw": ("riichi", "tenpai", "dead"),
            "nagashi_mangan": ("seats", "riichi", "tenpai", "dead"),
            "chonbo": ("seats", "riichi"),
        }
    )
    wins, draw = ("ron", "tsumo"), "exhaustive_draw"
    optional_kinds = (*ABORTIVE_DRAWS, "nagashi_mangan")
    points_step = 100
    counters = ("honba", "sticks")
    usual_fu = USUAL_FU

    def kinds_under(self, rules: RiichiRules, chosen: str = "") -> tuple[str, ...]:
        return tuple(kind for kind in KINDS if has_outcome(rules, kind) or kind == chosen)

    def read_outcome(self, reader: FieldReader, rules: RiichiRules) -> Outcome:
        kind = reader.choice("kind", KINDS, "ron")
        seats = sorted(read_players(reader, "winners")) if kind in ("ron", "tsumo") else []
        drawn = kind in ("exhaustive_draw", "nagashi_mangan")
        declared = read_players(reader, "riichi")
        return Outcome(
            kind,
            tuple(_winner(reader, seat) for seat in seats),
            read_player(reader, "discarder") if kind == "ron" else None,
            # A player in riichi is tenpai, and need not be named twice.
            read_players(reader, "tenpai") | declared if drawn else frozenset(),
            read_players(reader, "seats") if kind in ("nagashi_mangan", "chonbo") else frozenset(),
            declared,
            read_players(reader, "dead"),
            reader.switch("on_declaration"),
        )

    def as_questions(self, reader: FieldReader) -> FieldReader:
        """Converts the API's form (all winners, values by seat) to the page's questions."""
        query = reader.query
        first, *others = ",".join(query.all("winners")).split(",")
        if query.last("kind") == "tsumo" and set(others) - {first, ""}:
            reader.problems.add("winners", refusal(Impossible("too_many_winners")))
        if others:
            query |= {"winners": [first], "also": [*query.all("also"), *others]}
        for seat in PLAYERS:
            if count := whole_number(query.last(f"yakuman{seat}")):
                query |= {f"han{seat}": [f"y{count}"]}
        for name in VALUE:
            if first and name not in query and name + first in query:
                query |= {name: [query.last(name + first)]}
        return reader.over(query)

    def read_answers(self, reader: FieldReader, rules: RiichiRules) -> None:
        for name in ("riichi", "tenpai", "dead"):
            reader.several(name, PLAYERS)
        reader.switch("on_declaration")
        first = reader.page.value("winners")
        others = [seat for seat in reader.several("also", PLAYERS) if seat != first]
        reader.page.show("also", *others)
        for suffix in ("", *others):
            _read_value(reader, suffix)

    def counted_questions(self, page: PageFields, kind: str) -> set[str]:
        counted = super().counted_questions(page, kind)
        if page.value("discarder") not in page.shown["riichi"]:
            counted.discard("on_declaration")
        if "also" in counted:
            counted |= {name + seat for name in VALUE for seat in page.shown["also"]}
        return counted

    def as_own_fields(self, answers: Answers) -> Answers:
        value = {name: answers.pop(name) for name in VALUE if name in answers}
        others = answers.pop("also", [])
        if "winners" not in answers:
            return answers
        answers |= {name + answers["winners"][0]: values for name, values in value.items()}
        answers["winners"] = [*answers["winners"], *others]
        for seat in answers["winners"]:
            if answers.get(f"han{seat}", [""])[0] in YAKUMAN:
                answers[f"yakuman{seat}"] = [answers.pop(f"han{seat}")[0].removeprefix("y")]
        return answers

    def value_fields(self, score: HanScore, seat: str) -> Answers:
        return {name + seat: [str(getattr(score.worth, name))] for name in ("han", "fu", "yakuman")}

    def read_winless(self, reader: FieldReader, rules: RiichiRules) -> frozenset[int]:
        return read_players(reader, "winless") if rules.yakitori else frozenset()


def _winner(reader: FieldReader, seat: int) -> Winner:
    yakuman = reader.number(f"yakuman{seat}", 0, MOST_YAKUMAN)
    han = reader.number(f"han{seat}", 0 if yakuman else 1, MOST_VALUE, 1)
    fu = reader.number(f"fu{seat}", 0, max(FU_VALUES), 30)
    liable = (
        read_player(reader, f"liable{seat}")
        if yakuman or reader.query.last(f"liable{seat}")
        else None
    )
    fed = reader.number(f"fed{seat}", 1, 2, 1) if yakuman > 1 else 1
    if liable == seat:
        reader.problems.add(f"liable{seat}", winner_pays())
    return Winner(seat, Worth(han, fu, yakuman), liable, fed)


def _read_value(reader: FieldReader, suffix: str) -> None:
    if reader.query.last(f"han{suffix}") in YAKUMAN:
        reader.text(f"han{suffix}")
    else:
        reader.number(f"han{suffix}", 1, MOST_VALUE, 1)
    reader.number(f"fu{suffix}", 0, max(FU_VALUES), 30)
    reader.choice(f"liable{suffix}", PLAYERS, "")
    reader.number(f"fed{suffix}", 1, 2, 1)
