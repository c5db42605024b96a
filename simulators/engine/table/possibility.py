"""Whether a table that somebody has set up could come about in play."""

from collections import Counter
from collections.abc import Sequence

from ..hands import HAND_SIZE, check_copies
from ..refusals import Impossible
from ..standing import Standing
from ..tiles import SEATS, Tiles
from ..variant import Rules, variant_of
from .arranging import Spread
from .wall import MOST_KANS, tiles_of


def check_tiles(rules: Rules, tiles: Tiles) -> None:
    """One set of tiles must hold them all."""
    check_copies(tiles)
    for tile in Counter(tiles) - Counter(tiles_of(rules)):
        if tile.is_bonus:
            raise Impossible("bonus_without_flowers")
        raise Impossible("red_five_without_rule" if tile.red else "fourth_plain_five", tile=tile)


def turns_begun(standing: Standing, spreads: Sequence[Spread], drawer: int) -> list[int]:
    """By seat, the round of the table that its pond points to. Without calls they are equal."""
    is_yet_to_discard = (standing.wind_of(seat) >= standing.wind_of(drawer) for seat in SEATS)
    return [len(one.pond) + late for one, late in zip(spreads, is_yet_to_discard, strict=True)]


def check_table(
    rules: Rules, standing: Standing, spreads: Sequence[Spread], turn: int, indicators: Tiles
) -> None:
    """The arguments are those of `arranged`. `turn` is the seat that has just drawn."""
    _check_standing(rules, standing)
    for seat, spread in enumerate(spreads):
        _check_riichi(rules, standing, spread, seat, turn)
    variant, melds = variant_of(rules), [meld for one in spreads for meld in one.melds]
    kongs = sum(meld.is_kan for meld in melds)
    if variant.has_dora and kongs > MOST_KANS:
        raise Impossible("too_many_kongs")
    if variant.has_dora and not indicators:
        raise Impossible("no_indicator")
    # An open kong may turn its indicator only after the discard.
    if variant.has_dora and not kongs <= len(indicators) <= kongs + 1:
        raise Impossible("indicators_and_kongs", count=kongs + 1)
    # A call takes one tile out of a pond, and costs the seats that it skips one turn each.
    turns = turns_begun(standing, spreads, turn)
    if max(turns) - min(turns) > sum(meld.is_open for meld in melds):
        raise Impossible("ponds_out_of_turn", wind=standing.wind_of(turns.index(min(turns))))
    drawn = 1 + kongs + sum(HAND_SIZE + len(one.pond) + len(one.bonus) for one in spreads)
    if (excess := drawn - (len(tiles_of(rules)) - variant.dead_wall)) > 0:
        raise Impossible("wall_used_up", count=excess)


def _check_standing(rules: Rules, standing: Standing) -> None:
    variant = variant_of(rules)
    if standing.round_wind > variant.last_round(rules) + variant.ends_by_score:
        raise Impossible("round_beyond_game")
    total = sum(standing.scores) + variant.stake * standing.sticks
    if total != (right := sum(variant.start(rules).scores)):
        raise Impossible("scores_do_not_add_up", got=total, total=right)


def _check_riichi(rules: Rules, standing: Standing, spread: Spread, seat: int, turn: int) -> None:
    if spread.riichi is None:
        return
    if any(meld.is_open for meld in spread.melds):
        raise Impossible("riichi_with_called_set", wind=standing.wind_of(seat))
    variant = variant_of(rules)
    if variant.stake_needs_points(rules) and standing.scores[seat] < variant.stake:
        raise Impossible("riichi_without_points", count=variant.stake)
    if spread.riichi >= len(spread.pond) + (seat == turn):
        raise Impossible("riichi_beyond_pond", wind=standing.wind_of(seat))
