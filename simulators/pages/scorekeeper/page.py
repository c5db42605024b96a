from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from simulators.display import explain
from simulators.display.score_chart import score_chart
from simulators.display.sentences import isolated, problem
from simulators.engine.standing import places
from simulators.inputs.links import simulator_link
from simulators.inputs.outcomes.riichi import IMPOSSIBLE_VALUES
from simulators.inputs.outcomes.settling import outcome_fields
from simulators.inputs.reader import FieldReader

from ..simulator import Context, Simulator
from .buttons import press_button
from .edits import handle
from .kept_game import read_kept_game
from .sheet import ADJUSTMENT


def compute(reader: FieldReader) -> Context:
    kept, (verb, argument) = read_kept_game(reader), reader.query.press
    rules, sheet, outcomes = kept.rules, kept.sheet, outcome_fields(kept.rules)
    if verb == "record":  # still `record`, so `press_button` could not record the hand
        reason = (
            _("The score sheet is full. Start a new game.") if kept.is_full else kept.draft.obstacle
        )
        text = _("The hand was not recorded. %(reason)s")
        reader.problems.add("record", problem("not_recorded", text, reason=reason))
        reader.page.hide("refused", "1")
    history = [sheet.start.scores, *(row.result.after.scores for row in sheet.rows)]
    names = (name or explain.player_name(seat) for seat, name in enumerate(kept.typed_names))
    return kept._asdict() | {
        "names": tuple(map(isolated, names)),
        "new_game": simulator_link("scorekeeper", kept.new_game_fields),
        "done": argument if verb == "done" else "",
        "only_adjusting": kept.only_adjusting,
        "handles": [handle(*numbered) for numbered in enumerate(kept.row_texts.hands)],
        "outcomes": outcomes,
        "kinds": (*outcomes.kinds_under(rules, reader.page.value("kind")), ADJUSTMENT),
        "impossible": IMPOSSIBLE_VALUES,
        "chart": score_chart(history) if sheet.rows else None,
        "places": places(sheet.standing.scores, share_ties=True),
        "results": sheet.results(rules) if kept.finished else None,
    }


SIMULATOR = Simulator(
    "scorekeeper",
    gettext_lazy("Scorekeeper"),
    gettext_lazy("Can one phone keep the score of our whole game?"),
    compute,
    {"riichi": "end-of-game", "hong-kong": "rounds"},
    page="simulators/scorekeeper/page.jinja",
    press_button=press_button,
)
