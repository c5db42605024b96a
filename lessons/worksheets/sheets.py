"""From a sheet's address to its questions, and back."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from django.utils.translation import gettext as _

from lessons.learn.drills import DRILLS, LAST_NUMBER, LEVELS, generate
from lessons.learn.review_sources import Recalled
from lessons.learn.setting import Setting, setting_of
from lessons.positions.asking import asked_in, query_in
from lessons.positions.kinds import Misfit
from lessons.progress.achievements import Exercise
from simulators.display.games import GAMES
from simulators.display.sentences import Problem, problem
from simulators.engine.variant import Rules
from simulators.inputs.house_rules import HouseRules
from simulators.inputs.links import rule_pairs
from simulators.inputs.reader import FieldReader
from simulators.inputs.rule_fields import read_rules, with_rules
from simulators.web.addresses import query_string, url

from .paper import lines_across, paper_prompt

FEWEST, MOST = 6, 12
_LINES_A_SIDE = 12


class Worksheet(NamedTuple):
    """`address` gives everybody this very sheet, and `another` the drill's next questions."""

    title: str
    questions: Sequence[Recalled]
    address: str
    another: str = ""

    @property
    def number(self) -> int:
        """Printed on the sheet and on its key, so that the two can be matched."""
        return 1000 + crc32(self.address.partition("?")[2].encode()) % 9000

    @property
    def prompts(self) -> list[str]:
        return [paper_prompt(one.question) for one in self.questions]

    @property
    def has_one_task(self) -> bool:
        return len(set(self.prompts)) == 1

    @property
    def is_roomy(self) -> bool:
        """Whether it fits on one side in a single column of large tiles."""
        prompts = 0 if self.has_one_task else len(self.questions) / 3
        return prompts + sum(lines_across(one.question) for one in self.questions) <= _LINES_A_SIDE

    @property
    def shared_setting(self) -> Setting | None:
        first = self.questions[0].setting
        return first if all(one.setting == first for one in self.questions) else None


def drill_sheet_address(first: Exercise, rules: Rules, count: int) -> str:
    fields = {"n" if name == "number" else name: value for name, value in first._asdict().items()}
    pairs = [*fields.items(), ("count", max(FEWEST, count)), *rule_pairs(rules)]
    return f"{url('worksheets:sheet')}?{query_string(pairs)}"


def position_sheet_address(queries: Iterable[str]) -> str:
    return f"{url('worksheets:sheet')}?{query_string(('p', query) for query in queries)}"


def read_sheet(reader: FieldReader, house: HouseRules) -> Worksheet | None:
    """None if `reader` has problems afterwards."""
    if "drill" in reader.query:
        return _of_drill(reader, house)
    links = [link for text in reader.query.all("p") for link in text.split()]
    if not 1 <= len(links) <= MOST:
        text = _("Choose from 1 to %(most)s positions. Chosen now: %(count)s.")
        reader.problems.add("p", problem("position_count", text, most=MOST, count=len(links)))
        return None
    asked = []
    for number, link in enumerate(links, 1):
        try:
            asked.append(asked_in(query_in(link)))
        except Misfit as error:
            reader.problems.add("p", _in_position(number, error.args[0]))
            return None
    questions = [Recalled(one.question, setting_of(one.position.rules)) for one in asked]
    return Worksheet(_("Positions"), questions, position_sheet_address(one.query for one in asked))


def _in_position(number: int, cause: object) -> Problem:
    return problem("position", _("Position %(number)s: %(reason)s"), number=number, reason=cause)


def _of_drill(reader: FieldReader, house: HouseRules) -> Worksheet | None:
    drill = DRILLS[reader.choice("drill", DRILLS, next(iter(DRILLS)))]
    game = reader.choice("game", GAMES, drill.games[0])
    game = game if game in drill.games else drill.games[0]
    level, count = (
        reader.number("level", 1, max(LEVELS), 1),
        reader.number("count", FEWEST, MOST, 8),
    )
    start = reader.number("n", 0, LAST_NUMBER - 2 * MOST, 1)
    edition = reader.number("edition", 1, drill.edition, drill.edition)
    rules = read_rules(reader.over(with_rules(reader.query, house.of(game))), GAMES[game])
    if reader.problems:
        return None
    first, setting = (
        Exercise(drill.slug, game, level, start, edition),
        setting_of(rules, drill.options),
    )
    numbers = range(start, start + count)
    return Worksheet(
        f"{drill.title} · {LEVELS[level]}",
        [Recalled(generate(first._replace(number=n), rules), setting) for n in numbers],
        drill_sheet_address(first, rules, count),
        drill_sheet_address(first._replace(number=numbers.stop), rules, count),
    )
