"""What a ready hand would score, by the real scorer."""

from ..hands import Hand, Win
from ..table import View
from ..tiles import Tile
from ..variant import Score, score
from .candidates import Candidate


def score_of(view: View, hand: Hand, tile: Tile, *, self_draw: bool = False) -> Score:
    """A complete hand's score without riichi or any lucky circumstance."""
    winds = view.own.wind, view.standing.round_wind
    win = Win(hand, tile, self_draw, *winds, bonus=view.own.bonus, dora_indicators=view.indicators)
    return score(win, view.rules)


def scores_by_wait(candidate: Candidate) -> dict[Tile, Score]:
    """For each wait with unseen copies, the score of winning on its discard."""
    position, holding = candidate.analysis.position, candidate.analysis.holding
    kept = holding.kept(candidate.discard)
    if candidate.shanten or len(kept) % 3 != 1:
        return {}
    return {
        tile: score_of(position.view, Hand((*kept, tile), holding.melds), tile)
        for tile, copies in position.useful(candidate.helps).items()
        if copies
    }
