"""The hand editor: tiles typed or tapped into a hand, its melds and the places around it."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from .display import say
from .engine.hands import HAND_SIZE, Hand, Meld, MeldKind, check_copies, is_alike, parse_melds
from .engine.notation import write
from .engine.refusals import Impossible
from .engine.tiles import COPIES, PLAYING, RED_FIVES, Tile, Tiles, without
from .form import Form
from .tile_names import wind_letters

# Places beside the hand: (label, most tiles).
PLACES = {
    "bonus": (gettext_lazy("Flowers and seasons"), 8),
    "dora_indicators": (gettext_lazy("Dora indicators"), 5),
    "ura_indicators": (gettext_lazy("Ura dora indicators"), 5),
    "discards": (gettext_lazy("Your discards"), 30),
    "seen": (gettext_lazy("Other tiles seen"), 80),
}
MELD_MODES = ("chi", "pon", "kan", "closed_kan")


class Editor:
    """After construction `hand` is the valid hand, or None with the reason in the form."""

    def __init__(
        self,
        form: Form,
        game: str,
        places: Sequence[str] = (),
        *,
        red_fives: bool = False,
        wins: bool = True,
        suffix: str = "",
        most: int = HAND_SIZE + 1,
        active: bool = True,
    ) -> None:
        self.form, self.game, self.red_fives, self.most = form, game, red_fives, most
        self.hand_field, self.melds_field = f"hand{suffix}", f"melds{suffix}"
        self.concealed = list(form.tiles(self.hand_field))
        self.melds: list[Meld] = []
        with form.blaming(self.melds_field):
            self.melds = list(parse_melds(form.text(self.melds_field), wind_letters()))
        self.places = {place: list(form.tiles(place)) for place in places}
        self.fields = (self.hand_field, self.melds_field, *places)
        self.modes = ("hand", *MELD_MODES, *(place for place in places if place != "bonus"))
        self.mode = form.raw("mode") if form.raw("mode") in self.modes else "hand"
        self.wins = wins
        self.hand: Hand | None = None
        if wins:
            self._put_winning_tile_last()
        if active:
            self._obey()
        if not self._has_errors():
            self._check()

    @property
    def size(self) -> int:
        return len(self.concealed) + 3 * len(self.melds)

    @property
    def winning(self) -> Tile | None:
        full = self.wins and self.size == HAND_SIZE + 1
        return self.concealed[-1] if full and self.concealed else None

    @property
    def tiles(self) -> Tiles:
        melded = (tile for meld in self.melds for tile in meld.tiles)
        return (*self.concealed, *melded, *(t for place in self.places.values() for t in place))

    @property
    def exhausted(self) -> frozenset[Tile]:
        tiles = self.tiles
        gone = {kind for kind, n in Counter(t.kind for t in tiles).items() if n >= COPIES}
        reds = (red for red in RED_FIVES if red.kind in gone or red in tiles)
        return frozenset((*(tile for tile in PLAYING if tile.kind in gone), *reds))

    def place(self, name: str) -> Tiles:
        return tuple(self.places.get(name, ()))

    def _has_errors(self) -> bool:
        return any(name in self.form.errors for name in self.fields)

    def _put_winning_tile_last(self) -> None:
        chosen = self.form.tiles("win")
        if len(chosen) > 1:
            self.form.refuse("win", say(_("Name just one winning tile.")))
        elif chosen and not self._has_errors():
            with self.form.blaming("win"):
                if self.size > HAND_SIZE:
                    if chosen[0] not in self.concealed:
                        raise Impossible("win_not_in_hand", tile=chosen[0])
                    self.concealed.remove(chosen[0])
                self.concealed.append(chosen[0])
                self.form.keep("win")
                self._write()

    def _obey(self) -> None:
        for verb, argument in self.form.actions:
            if verb == "clear":
                self.concealed, self.melds, self.mode = [], [], "hand"
                self.places = {place: [] for place in self.places}
                for name in (*self.fields, "win"):
                    self.form.errors.pop(name, None)
                self.form.keep("win")
                self.form.set("flags")
            elif self._has_errors():
                continue  # rewriting the fields would lose what cannot be read yet
            else:
                with self.form.blaming("do"):
                    self._act(verb, argument)
            self._write()

    def _act(self, verb: str, argument: str) -> None:
        if verb == "meld":
            named = [meld for meld in self.melds if str(meld) == argument]
            if named:
                self.melds.remove(named[0])
        elif verb in ("add", "draw", "hand", "discard", *self.places):
            self._move(verb, Tile.of(argument))

    def _move(self, verb: str, tile: Tile) -> None:
        if tile.is_bonus and verb == "add" and "bonus" in self.places:
            self.places["bonus"] = sorted({*self.places["bonus"]} ^ {tile})
        elif self.mode in MELD_MODES and verb in ("add", "hand"):
            self._declare(tile, from_hand=verb == "hand")
        elif verb in ("add", "draw"):
            self._add(tile, self.mode if verb == "add" else "hand")
        elif tile in (source := self.places.get(verb, self.concealed)):
            source.remove(tile)
            if verb == "discard" and "discards" in self.places:
                self.places["discards"].append(tile)

    def _add(self, tile: Tile, mode: str) -> None:
        check_copies((*self.tiles, tile))
        target = self.places.get(mode, self.concealed)
        if mode == "hand" and self.size >= self.most:
            self.form.refuse("do", say(_("The hand is full. Tap one of its tiles to make room.")))
        elif mode != "hand" and len(target) >= PLACES[mode][1]:
            self.form.refuse("do", say(_("There is no room for another tile there.")))
        else:
            target.append(tile)

    def _declare(self, tile: Tile, *, from_hand: bool) -> None:
        """A set of new tiles if there is room for one, else of tiles already in the hand."""
        if self.mode == "chi":
            if tile.is_honour or tile.is_bonus:
                self.form.refuse("do", say(_("Winds and dragons never form a run.")))
                return
            start = tile.kind - max(0, tile.rank - 7)
            wanted = [tile if face.kind == tile.kind else face for face in PLAYING[start:][:3]]
        else:
            wanted = [tile] + [tile.plain] * (2 if self.mode == "pon" else 3)
        rest = self.concealed.copy()
        pung = next((m for m in self.melds if is_alike((*m.tiles, tile), COPIES)), None)
        if pung and self.mode == "kan":  # the fourth tile joins its pung
            rest = list(without(tuple(rest), tile)) if tile in rest else rest
            wanted = [*pung.tiles, tile]
        elif from_hand or self.size + 3 > self.most:
            for place, face in enumerate(wanted):
                same = sorted((t for t in rest if t.kind == face.kind), key=lambda t: t != face)
                wanted[place] = rest.pop(rest.index(same[0])) if same else face
        kept = [meld for meld in self.melds if meld is not pung or self.mode != "kan"]
        melds = [*kept, Meld(MeldKind(self.mode), tuple(wanted))]
        others = (tile for place in self.places.values() for tile in place)
        check_copies((*Hand(tuple(rest), tuple(melds)).tiles, *others))
        self.concealed, self.melds, self.mode = rest, melds, "hand"

    def _write(self) -> None:
        self.form.keep(self.hand_field, write(self.concealed))
        self.form.keep(self.melds_field, " ".join(map(str, self.melds)))
        for name, tiles in self.places.items():
            self.form.keep(name, write(tiles))

    def _check(self) -> None:
        with self.form.blaming(self.melds_field):
            Hand((), tuple(self.melds))
        if not self._has_errors():
            with self.form.blaming(self.hand_field):
                hand = Hand(tuple(self.concealed), tuple(self.melds))
                self._check_places(hand.tiles)
                self.hand = None if self._has_errors() else hand

    def _check_places(self, counted: Tiles) -> None:
        for name, tiles in self.places.items():
            with self.form.blaming(name):
                for tile in tiles:
                    if tile.is_bonus != (name == "bonus"):
                        raise Impossible("bonus_here" if tile.is_bonus else "not_bonus", tile=tile)
                check_copies((*counted, *tiles))
                counted += tuple(tiles)
