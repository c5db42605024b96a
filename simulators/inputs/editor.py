"""The hand editor: tiles typed or tapped into a hand, its melds and the places around it."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from simulators.display.sentences import say
from simulators.engine.hands import HAND_SIZE, Hand, Meld, MeldKind, check_copies, is_alike
from simulators.engine.notation import write
from simulators.engine.refusals import Impossible
from simulators.engine.tiles import COPIES, PLAYING, RED_FIVES, Tile, Tiles, without

from .reader import Form
from .typed_fields import melds_text, read_typed

# Places beside the hand: (label, most tiles).
PLACES = {
    "bonus": (gettext_lazy("Flowers and seasons"), 8),
    "dora_indicators": (gettext_lazy("Dora indicators"), 5),
    "ura_indicators": (gettext_lazy("Ura dora indicators"), 5),
    "discards": (gettext_lazy("Your discards"), 30),
    "seen": (gettext_lazy("Other tiles seen"), 80),
}
MELD_MODES = ("chi", "pon", "kan", "closed_kan", "red_chi")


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
        self.suffix, self.hand_field, self.melds_field = suffix, f"hand{suffix}", f"melds{suffix}"
        self.typed, self.readings = read_typed(form, self.hand_field, self.melds_field, most)
        self.concealed, self.melds = list(self.typed.concealed), list(self.typed.melds)
        self.places = {place: list(form.tiles(place + suffix)) for place in places}
        self.fields = (self.hand_field, self.melds_field, *(place + suffix for place in places))
        sets = (mode for mode in MELD_MODES if red_fives or mode != "red_chi")
        self.modes = ("hand", *sets, *(place for place in places if place != "bonus"))
        self.mode = form.raw("mode") if form.raw("mode") in self.modes else "hand"
        self.wins = wins
        self.hand: Hand | None = None
        if wins:
            self._put_winning_tile_last()
        if active:
            self._obey(*form.command)
            form.keep("mode", self.mode, in_address=False)
        self._write()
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

    @property
    def is_readable(self) -> bool:
        return self.form.errors.keys().isdisjoint((self.hand_field, self.melds_field))

    def _has_errors(self) -> bool:
        return any(name in self.form.errors for name in self.fields)

    def _put_winning_tile_last(self) -> None:
        chosen = self.form.tiles("win")
        if len(chosen) > 1:
            self.form.refuse("win", say(_("Name just one winning tile.")))
        elif chosen and self.is_readable:
            with self.form.blaming("win"):
                if self.size > HAND_SIZE:
                    if chosen[0] not in self.concealed:
                        raise Impossible("win_not_in_hand", tile=chosen[0])
                    self.concealed.remove(chosen[0])
                self.concealed.append(chosen[0])
                self.form.keep("win")
        if "win" in self.form.errors:
            self.form.shown["win"] = []  # said once; the list offers only tiles that are there

    def _obey(self, verb: str, argument: str) -> None:
        if verb == "clear":
            self._clear()
        elif verb not in ("meld", "add", "draw", "hand", "discard", *self.places):
            return
        elif self._has_errors():  # rewriting the fields would lose what cannot be read yet
            self.form.refuse("do", say(_("Correct the typed tiles first, or clear the hand.")))
        elif verb == "meld":
            if named := [meld for meld in self.melds if str(meld) == argument]:
                self.melds.remove(named[0])
        else:
            with self.form.blaming("do"):
                self._move(verb, Tile.of(argument))

    def _clear(self) -> None:
        self.concealed, self.melds, self.mode, self.readings = [], [], "hand", ()
        self.places = {place: [] for place in self.places}
        for name in (*self.fields, "win"):
            self.form.errors.pop(name, None)
        if self.wins:
            self.form.keep("win")
        self.form.overwrite({"flags": []})

    def _move(self, verb: str, tile: Tile) -> None:
        if tile.is_bonus and verb == "add" and "bonus" in self.places:
            self.places["bonus"] = sorted({*self.places["bonus"]} ^ {tile})
        elif self.mode in MELD_MODES and verb in ("add", "hand"):
            mode, self.mode = self.mode, "hand"  # it lasts for one tap, whatever comes of that
            self._declare(mode, tile, from_hand=verb == "hand")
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

    def _declare(self, mode: str, tile: Tile, *, from_hand: bool) -> None:
        """A set of new tiles if there is room for one, else of tiles already in the hand."""
        wanted, rest = _set_of(mode, tile), self.concealed.copy()
        pung = next((m for m in self.melds if is_alike((*m.tiles, tile), COPIES)), None)
        if pung and mode == "kan":  # the fourth tile joins its pung
            rest = list(without(tuple(rest), tile)) if tile in rest else rest
            wanted = [*pung.tiles, tile]
        elif from_hand or self.size + 3 > self.most:
            for place, face in enumerate(wanted):
                same = sorted((t for t in rest if t.kind == face.kind), key=lambda t: t != face)
                taken = rest.pop(rest.index(same[0])) if same else face
                wanted[place] = face if face.red else taken
        kept = [meld for meld in self.melds if meld is not pung or mode != "kan"]
        melds = [*kept, Meld(MeldKind(mode.removeprefix("red_")), tuple(wanted))]
        others = (tile for place in self.places.values() for tile in place)
        check_copies((*Hand(tuple(rest), tuple(melds)).tiles, *others))
        self.concealed, self.melds = rest, melds

    def _write(self) -> None:
        """What cannot be read stays as it was typed."""
        if self.is_readable:
            self.form.keep(self.hand_field, write(self.concealed))
            self.form.keep(self.melds_field, melds_text(self.melds))
        for name, tiles in self.places.items():
            if name + self.suffix not in self.form.errors:
                self.form.keep(name + self.suffix, write(tiles))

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
            with self.form.blaming(name + self.suffix):
                for tile in tiles:
                    if tile.is_bonus != (name == "bonus"):
                        raise Impossible("bonus_here" if tile.is_bonus else "not_bonus", tile=tile)
                check_copies((*counted, *tiles))
                counted += tuple(tiles)


def _set_of(mode: str, tile: Tile) -> list[Tile]:
    if mode not in ("chi", "red_chi"):
        return [tile] + [tile.plain] * (2 if mode == "pon" else 3)
    if tile.is_honour or tile.is_bonus:
        raise Impossible("honours_in_run")
    start = tile.kind - max(0, tile.rank - 7)
    run = [tile if face.kind == tile.kind else face for face in PLAYING[start:][:3]]
    if mode == "chi":
        return run
    reds = {red.kind: red for red in RED_FIVES}
    if not any(face.kind in reds for face in run):
        raise Impossible("run_without_five")
    return [reds.get(face.kind, face) for face in run]
