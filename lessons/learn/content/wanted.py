"""The sorts of tile that steps ask the learner to find."""

from django.utils.translation import gettext_lazy as _

from simulators.engine.hands import Hand, is_alike
from simulators.engine.hong_kong.scoring import score
from simulators.engine.notation import parse
from simulators.engine.tiles import BONUS, DRAGONS, WINDS, Wind

from ..questions import Scene
from ..questions.parts import declared_rows, wind_facts
from ..questions.tiles import FindTiles, Wanted
from .positions import WITH_FLOWERS, win

_LIKE = _("Look for tiles like these: %(tiles)s")

DOTS = Wanted(_("Tap every dots tile."), lambda tile: tile.suit == "p", _LIKE, parse("147p"))
BAMBOO = Wanted(_("Tap every bamboo tile."), lambda tile: tile.suit == "s", _LIKE, parse("147s"))
CHARACTERS = Wanted(
    _("Tap every characters tile."), lambda tile: tile.suit == "m", _LIKE, parse("147m")
)
WIND_TILES = Wanted(_("Tap every wind."), lambda tile: tile.is_wind, _LIKE, WINDS)
DRAGON_TILES = Wanted(_("Tap every dragon."), lambda tile: tile.is_dragon, _LIKE, DRAGONS)
HONOURS = Wanted(_("Tap every honour."), lambda tile: tile.is_honour, _LIKE, WINDS + DRAGONS)
TERMINALS = Wanted(_("Tap every terminal."), lambda tile: tile.is_terminal, _LIKE, parse("19m19p"))
SIMPLES = Wanted(_("Tap every simple."), lambda tile: not tile.is_orphan, _LIKE, parse("2m5p8s"))
BONUS_TILES = Wanted(_("Tap every bonus tile."), lambda tile: tile.is_bonus, _LIKE, parse("1f3g"))


def fourth_tile(concealed: str, pung: str) -> FindTiles:
    hand = Hand.of(concealed, pung)
    three = hand.melds[0].tiles
    prompt = _("Tap the tile that turns your pung into a kong.")
    wanted = Wanted(prompt, lambda tile: is_alike((*three, tile), 4), _LIKE, three)
    return FindTiles(hand.concealed, wanted, lambda: Scene(rows=declared_rows(hand)))


def own_bonus(seat: Wind) -> FindTiles:
    """A tile is the seat's own if it earns a fan in an otherwise worthless hand."""
    wanted = Wanted(
        _("Tap your own flower and your own season."),
        lambda tile: bool(
            score(
                win("123m456p1s", "1s", "789s 222m", seat=seat, bonus=str(tile)), WITH_FLOWERS
            ).fan
        ),
        _("East is 1, South is 2, West is 3 and North is 4."),
    )
    return FindTiles(BONUS, wanted, lambda: Scene(wind_facts(seat, Wind.EAST)[:1]))
