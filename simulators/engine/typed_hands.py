"""A whole hand as people type it: with its sets, its winning tile and a word on how it was won.

The text is cut into pieces, each with the meanings that it can have. If more than one choice of
meanings gives a possible hand, the reader must be asked.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, islice, product

from .hands import HAND_SIZE, Meld, MeldKind, is_alike, is_run, parse_melds
from .notation import hand_in_link, is_suit_first, link_fields, parse, plain_text
from .refusals import Ambiguous, Impossible, Refusal, Unreadable
from .tiles import COPIES, PLAYING, Tiles

Letters = Mapping[str, str] | None
MOST_READINGS = 32
_WORDS = {
    "riichi": "riichi|richi|reach|立直|リーチ",
    "tsumo": "tsumo|zimo|self[- ]?drawn?|自摸|ツモ",
    "ron": "ron|ロン|栄和",
    "win": "win",
    "hidden": "ankan|(?:closed|concealed) (?:kan|kong)|暗[槓杠]",
    "called": "(?:open )?(?:pon|pung|pong|chii?|chow)|minkan|open (?:kan|kong)|open|明[槓杠]"
    "|ポン|チー|碰|吃",
    "kong": "kan|kong|カン|[槓杠]",
}
# A word may follow a suit letter at once, as in "123mron5p".
_WORD = re.compile(
    r"(?:(?<![a-z])|(?<=\d[mpsz]))(?:"
    + "|".join(f"(?P<{meaning}>{words})" for meaning, words in _WORDS.items())
    + r")(?![a-z]) *:? *",
    re.I,
)
_OPENING, _CLOSING = r"(\[{<【「", r")\]}>】」"
_INSIDE = f"[^{_OPENING}{_CLOSING}]*"
_BRACKETS = re.compile(f"[{_OPENING}]({_INSIDE})[{_CLOSING}]")
_SUIT_AFTER_BRACKET = re.compile(rf"([{_OPENING}]\d+)([{_CLOSING}])([mpsz])", re.I)
_SUIT_BEFORE_BRACKET = re.compile(rf"(?<!\d)([mpsz])([{_OPENING}])(?=\d+[{_CLOSING}])", re.I)
# The mark shows from which side the tile was called: m34-5, z666=.
_MARKED_SET = re.compile(r"(?<=[, ])([mpsz]\d*[-=+]\d*|\d+[-=]\d*[mpsz]|\d+[mpsz]=)(?![^, ])", re.I)
_TRAILING_KONG = re.compile(r", *([mpsz]\d{4})(?= *(?:,|$))", re.I)
_CALL_LETTER = re.compile(r"(?<!\d)([pck])(\d+[mpsz])", re.I)
_LETTER_RUN = re.compile(r"(?<![\da-z])[a-z]+|(?<=\d[mpszh])[a-z]+", re.I)


@dataclass(frozen=True, slots=True)
class TypedHand:
    """`concealed` ends on the winning tile. `self_draw` is None if the text does not say."""

    concealed: Tiles = ()
    melds: tuple[Meld, ...] = ()
    self_draw: bool | None = None
    riichi: bool = False

    @property
    def size(self) -> int:
        return len(self.concealed) + 3 * len(self.melds)


@dataclass(frozen=True, slots=True)
class _Meaning:
    """A `doubtful` one is never taken without asking, even if no other fits."""

    held: Tiles = ()
    melds: tuple[Meld, ...] = ()
    winning: Tiles = ()
    doubtful: bool = False


_Piece = list[_Meaning]


def read_hand(text: str, letters: Letters = None, room: int = HAND_SIZE + 1) -> TypedHand:
    """`room` is how many tiles the hand may hold, a kong counting as three.

    >>> hand = read_hand("23m456p789s11s+1m+666z")
    >>> hand.concealed[-1], str(hand.melds[0])
    (Tile.of('1m'), '666z')
    """
    # In another site's link a plus sign may be a space, or itself.
    is_ours = "hand" in (link_fields(text) or ())
    spellings = dict.fromkeys(hand_in_link(text, keep_plus=plus) for plus in (False, not is_ours))
    found: dict[TypedHand, bool] = {}
    for spelling in spellings:
        found |= _Reader(letters).readings(plain_text(spelling))
    fitting = [hand for hand in found if hand.size <= room]
    if len(fitting) == 1 and not found[fitting[0]]:
        return fitting[0]
    fitting = fitting or [kongs for hand in found for kongs in _with_kongs(hand, room)]
    if fitting:
        raise Ambiguous("ambiguous_hand", readings=tuple(fitting[:MOST_READINGS]))
    return next(iter(found))  # every reading is too long; building the hand will report that


def read_melds(text: str, letters: Letters = None) -> tuple[Meld, ...]:
    """Declared sets alone. Here brackets round four tiles always hide a kong."""

    def unless_kong(found: re.Match[str]) -> str:
        inside = found[1]
        return f"({inside})" if len(parse(inside, letters)) == COPIES else f" {inside} "

    text = _BRACKETS.sub(unless_kong, _suits_inside(plain_text(text)))
    text = _MARKED_SET.sub(lambda found: re.sub("[-=+]", "", found[1]), f" {text}")
    return parse_melds(_WORD.sub(lambda word: "" if word["called"] else word[0], text), letters)


def _suits_inside(text: str) -> str:
    return _SUIT_BEFORE_BRACKET.sub(r"\2\1", _SUIT_AFTER_BRACKET.sub(r"\1\3\2", text))


class _Reader:
    """Each method takes out one kind of mark, and passes the text around it to the next."""

    def __init__(self, letters: Letters) -> None:
        self.letters = letters
        self.self_draw: bool | None = None
        self.riichi = False

    def readings(self, text: str) -> dict[TypedHand, bool]:
        """Every hand that the text can mean, and whether that reading is doubtful."""
        text, stars = re.subn(r"\*(?=[_ ]*(?:,|$))", "", text)
        self.riichi = bool(stars)
        found = {}
        for choice in islice(product(*self._words(_suits_inside(text))), 8 * MOST_READINGS):
            winning = tuple(tile for one in choice for tile in one.winning)
            if len(winning) > 1:
                raise Unreadable("several_winning_tiles", tiles=winning)
            held = tuple(tile for one in choice for tile in one.held)
            melds = tuple(meld for one in choice for meld in one.melds)
            if self.self_draw is not None and len(held) + 3 * len(melds) > HAND_SIZE:
                held = _without(held, winning)  # the hand is full, so "ron 1m" names a tile in it
            hand = TypedHand(held + winning, melds, self.self_draw, self.riichi)
            found[hand] = any(one.doubtful for one in choice)
        return found

    def _words(self, text: str) -> Iterator[_Piece]:
        words = list(_WORD.finditer(text))
        starts = [*(word.start() for word in words), len(text)]
        yield from self._brackets(text[: starts[0]])
        for word, end in zip(words, starts[1:], strict=True):
            rest = text[word.end() : end].rstrip(", ")
            if word.lastgroup in ("called", "hidden", "kong"):
                yield self._named_set(word, rest)
            else:
                yield from self._after_win_word(str(word.lastgroup), rest)

    def _named_set(self, word: re.Match[str], rest: str) -> _Piece:
        tiles = self._parse(_BRACKETS.sub(r" \1 ", rest))
        if word["called"] and (melds := _sets(tiles)):
            return [_Meaning(melds=melds)]
        if word["called"] or not is_alike(tiles, COPIES):
            raise Unreadable("word_without_set", text=word[0].strip(": "))
        return _kong(tiles)[: 1 if word["hidden"] else None]

    def _after_win_word(self, meaning: str, rest: str) -> Iterator[_Piece]:
        if meaning == "riichi":
            self.riichi = True
            yield from self._brackets(rest)
            return
        if meaning != "win":
            if self.self_draw is (meaning == "ron"):
                raise Unreadable("tsumo_and_ron")
            self.self_draw = meaning == "tsumo"
        first = re.split(f"[ ,+{_OPENING}]", rest)[0]
        with suppress(Refusal):
            if len(tiles := self._parse(first)) == 1:
                yield [_Meaning(winning=tiles)]
                rest = rest.removeprefix(first)
        yield from self._brackets(rest)

    def _brackets(self, text: str) -> Iterator[_Piece]:
        parts = _BRACKETS.split(text)
        if lone := re.search(f"[{_OPENING}{_CLOSING}]", " ".join(parts[::2])):
            raise Unreadable("lone_bracket", text=lone[0])
        groups = [self._parse(inside) for inside in parts[1::2]]
        if any(is_alike(group, 2) for group in groups):  # so the brackets may only be grouping
            every = self._parse(" ".join(parts))
            yield _either(every, groups)
            return
        for part in parts[::2]:
            yield from self._marked_sets(part)
        for group in groups:
            yield _kong(group) if is_alike(group, COPIES) else [_set_apart(group)]

    def _marked_sets(self, text: str) -> Iterator[_Piece]:
        marked: list[_Piece] = []

        def take_set(found: re.Match[str]) -> str:
            tiles = self._parse(re.sub("[-=+]", "", found[1]))
            if len(tiles) not in (3, COPIES):
                return found[0]
            called = _set_apart(tiles)
            may_separate = found[1][0].isdigit() and "-" in found[1]
            marked.append([called, _Meaning(tiles)] if may_separate else [called])
            return ""

        def take_kong(found: re.Match[str]) -> str:
            if not is_alike(tiles := self._parse(found[1]), COPIES):
                return found[0]
            hidden = _kong(tiles)[:1]
            marked.append(hidden if has_calls else [*hidden, _Meaning(tiles)])
            return ""

        text = _MARKED_SET.sub(take_set, text)
        has_calls = bool(marked)
        # Where the hand comes first as one word, an unmarked kong after a comma is a concealed one.
        head, *others = _TRAILING_KONG.sub("", text).split(",")
        if is_suit_first(head.rstrip("= ")) and not "".join(others).strip():
            text = _TRAILING_KONG.sub(take_kong, text)
            text = re.sub(r"(?<=\d)[-=+](?=[, ]*$)", "", text)  # the side of a winning discard
        yield from self._plus_signs(text)
        yield from marked

    def _plus_signs(self, text: str) -> Iterator[_Piece]:
        head, *tails = text.split("+")
        try:
            groups = [tiles for tail in tails if (tiles := self._parse(tail))]
            first = self._parse(head) if tails else ()
        except Unreadable:  # as in 1+2+3m
            groups = []
        singles = sum(len(group) == 1 for group in groups)
        if not groups:
            yield from self._bars(text)
        elif singles <= 1 and all(len(group) == 1 or _sets(group) for group in groups):
            yield from self._bars(head)
            yield from ([_set_apart(group)] for group in groups)
        elif singles <= 1 and all(len(group) in (1, 3) for group in groups):
            yield from ([_set_apart(group)] for group in groups)  # refuses a group that is no set
        else:
            piece = _either(self._parse(text), groups)
            # Some calculators write a concealed kong as two tiles.
            if singles <= 1 and all(len(g) == 1 or _sets(g, short_kongs=True) for g in groups):
                winning = tuple(group[0] for group in groups if len(group) == 1)
                sets = (meld for group in groups for meld in _sets(group, short_kongs=True))
                piece.append(_Meaning(first, tuple(sets), winning, doubtful=True))
            yield piece + _with_a_winning_tile([first, *groups])

    def _bars(self, text: str) -> Iterator[_Piece]:
        """Some write their called sets after a bar, and others only part their groups with it."""
        tails = re.split("[|/;]", text)[1:]
        with suppress(Unreadable):
            groups = [tiles for tail in tails if (tiles := self._parse(tail))]
            if groups and all(len(group) == 1 or _sets(group) for group in groups):
                yield _either(self._parse(text), groups)
                return
        yield from self._call_letters(text)

    def _call_letters(self, text: str) -> Iterator[_Piece]:
        """P5z is a white dragon and a 5z here, and a pon of 5z elsewhere."""
        done = 0
        for found in () if is_suit_first(text) else _CALL_LETTER.finditer(text):
            start, letter = found.start(), found[1].lower()
            word = text[:start].rpartition(" ")[2] + text[start:].partition(" ")[0]
            if is_suit_first(word) or re.search(rf"(?<!\d){letter}$", text[:start], re.I):
                continue
            if calls := _called_by_letter(letter, self._parse(found[2])):
                yield [_Meaning(self._parse(text[done:start]))]
                yield calls if letter == "k" else [_Meaning(self._parse(found[0])), *calls]
                done = found.end()
        yield [_Meaning(self._parse(text[done:]))]

    def _parse(self, text: str) -> Tiles:
        """Names whole words that are not read, where `parse` would blame their first letter."""
        runs = _LETTER_RUN.findall(text)
        if winds := [run for run in runs if re.fullmatch("(?:[ESWN]w)+", run)]:
            raise Unreadable("unknown_letters", text=" ".join(winds))
        try:
            return parse(text, self.letters)
        except Unreadable as error:
            unread = [run for run in runs if run.lower() not in "mpsz" and not self._reads(run)]
            if unread and error.code in ("unknown_character", "suit_without_digits"):
                raise Unreadable("unknown_letters", text=" ".join(unread)) from None
            raise

    def _reads(self, text: str) -> bool:
        with suppress(Unreadable):
            return bool(parse(text, self.letters))
        return False


def _sets(tiles: Tiles, *, short_kongs: bool = False) -> tuple[Meld, ...]:
    """The called sets that these tiles make, one after another, or none."""
    first = []
    if tiles and not tiles[0].is_bonus and len(tiles) <= COPIES * COPIES:
        if is_alike(tiles[:4], 4):
            first.append((4, Meld(MeldKind.KAN, tiles[:4])))
        if is_alike(tiles[:3], 3):
            first.append((3, Meld(MeldKind.PON, tiles[:3])))
        elif is_run(tiles[:3]):
            first.append((3, Meld(MeldKind.CHI, tiles[:3])))
        if short_kongs and is_alike(tiles[:2], 2):
            first.append((2, Meld(MeldKind.CLOSED_KAN, tiles[:2] + (tiles[0].plain,) * 2)))
    for size, meld in first:
        rest = _sets(tiles[size:], short_kongs=short_kongs)
        if rest or size == len(tiles):
            return meld, *rest
    return ()


def _set_apart(tiles: Tiles) -> _Meaning:
    """One tile apart from the others is the winning tile, and more are called sets."""
    if len(tiles) <= 1:
        return _Meaning(winning=tiles)
    if not (melds := _sets(tiles)):
        raise Impossible("not_a_meld", tiles=tiles)
    return _Meaning(melds=melds)


def _kong(tiles: Tiles) -> _Piece:
    return [_Meaning(melds=(Meld(kind, tiles),)) for kind in (MeldKind.CLOSED_KAN, MeldKind.KAN)]


def _either(every: Tiles, groups: Iterable[Tiles]) -> _Piece:
    """Two meanings: all tiles are concealed, or (doubtful) the groups that are sets are called."""
    melds = tuple(meld for group in groups for meld in _sets(group))
    rest = _without(every, (tile for meld in melds for tile in meld.tiles))
    return [_Meaning(every), *([_Meaning(rest, melds, doubtful=True)] if melds else [])]


def _with_a_winning_tile(groups: list[Tiles]) -> _Piece:
    """A lone tile before a plus sign, or one beside sets after it, may be the winning tile."""
    first, *tails = groups
    every = tuple(tile for group in groups for tile in group)
    if len(first) == 1 and len(tails) == 1 and len(tails[0]) > 1:
        return [_Meaning(tails[0], winning=first, doubtful=True)]
    for index, group in enumerate(tails):
        for winning, rest in ((group[:1], group[1:]), (group[-1:], group[:-1])):
            sets = [_sets(other) for other in (*tails[:index], rest, *tails[index + 1 :])]
            if all(sets):
                called = _Meaning(first, sum(sets, ()), winning, doubtful=True)
                return [called, _Meaning(_without(every, winning), winning=winning)]
    return []


def _without(tiles: Tiles, taken: Iterable[int]) -> Tiles:
    """The earliest copies go, so that a winning tile stays last."""
    left, rest = Counter(taken), []
    for tile in tiles:
        left[tile] -= 1
        if left[tile] < 0:
            rest.append(tile)
    return tuple(rest)


def _called_by_letter(letter: str, tiles: Tiles) -> _Piece:
    """The set may be written out, or as its first tile."""
    if len(tiles) == 1:
        first = tiles[0]
        run = (first, *PLAYING[first.kind + 1 : first.kind + 3])
        tiles = {"c": run, "p": (first, *[first.plain] * 2), "k": (first, *[first.plain] * 3)}[
            letter
        ]
    if letter == "k":
        return _kong(tiles) if is_alike(tiles, COPIES) else []
    fits = len(tiles) == 3 and (is_run(tiles) if letter == "c" else is_alike(tiles, 3))
    return [_Meaning(melds=_sets(tiles), doubtful=True)] if fits else []


def _with_kongs(hand: TypedHand, room: int) -> Iterator[TypedHand]:
    """Each tile too many may be the fourth of a kong."""
    kinds = Counter(tile.kind for tile in hand.concealed if not tile.is_bonus)
    fours = [
        tuple(tile for tile in hand.concealed if tile.kind == kind)
        for kind, count in kinds.items()
        if count == COPIES
    ]
    if hand.size - room > COPIES:
        return
    for chosen in combinations(fours, hand.size - room):
        rest = _without(hand.concealed, (tile for four in chosen for tile in four))
        for kongs in product(*map(_kong, chosen)):
            melds = hand.melds + tuple(kong.melds[0] for kong in kongs)
            yield replace(hand, concealed=rest, melds=melds)
