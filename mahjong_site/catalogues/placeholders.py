"""Tells translators what a placeholder stands for, unless the text's own comment does."""

import re
from collections.abc import Sequence

_PLAYER = 'a player\'s name, or a wind such as "East" that stands for the player in that seat'
_PICTURE = "the picture of a tile; let no word agree with it"
_PICTURES = "the pictures of one or more tiles; let no word agree with them"
_CALL = 'the word of a call, such as "Pung"'
_PATTERN = 'the name of a pattern, such as "All pungs"'
MEANINGS = {
    **dict.fromkeys(("name", "payer", "receiver"), _PLAYER),
    **dict.fromkeys(("tile", "discard", "dora", "indicator", "flower"), _PICTURE),
    **dict.fromkeys(("tiles", "set", "first", "second"), _PICTURES),
    **dict.fromkeys(("call", "yours", "theirs"), _CALL),
    **dict.fromkeys(("pattern", "plan"), _PATTERN),
    **dict.fromkeys(("flag", "other"), 'a special way to win, such as "Last tile"'),
    **dict.fromkeys(("reason", "condition"), "a whole sentence"),
    **dict.fromkeys(("readings", "kinds"), "a list of codes that are not translated"),
    **dict.fromkeys(("hand", "last"), 'the name of one deal, such as "East 3"'),
    "wind": "East, South, West or North: a seat or the player in it, never the tile",
    "names": "a list of one or more players' names",
    "points": 'a number with its unit, such as "3,900 points"',
    "fan": 'a number with its unit, such as "3 fan"',
    "han": 'a number with its unit, such as "3 han"',
    "limit": 'the name of a hand\'s value, such as "Mangan"',
    "move": 'the label of a move, such as "Pass", or "Discard" with a tile',
    "text": "what the reader typed",
    "sum": "a calculation in figures",
    "sign": "a Chinese character",
    "time": 'a length of time, such as "3 hours"',
    "title": "the title of a lesson",
    "theme": 'a topic, such as "Avoiding furiten"',
    "scheme": 'the name of a way to pay, such as "Everyone pays"',
    "game": '"Hong Kong" or "Riichi"',
    "date": 'a date, such as "5 March 2030"',
    "address": "a web address",
    "answer": "an answer to a question: words, a number or pictures of tiles",
    "numbers": "a list of one or more numbers",
    "rank": "the number on a tile",
}
# These are bare numbers, as their sentences suggest.
NUMBERS = {
    *("amount", "answered", "base", "count", "done", "exact", "fields", "fu", "full", "goal"),
    *("got", "half", "honba", "least", "left", "length", "live", "longest", "minimum", "missing"),
    *("more", "most", "noten", "number", "oka", "paid", "pips", "place", "right", "rival_score"),
    *("score", "size", "stacks", "step", "steps", "stick", "sticks", "times", "total", "value"),
}


def explanations(text: str | Sequence[str], comments: Sequence[str]) -> list[str]:
    english = text if isinstance(text, str) else text[-1]
    names = dict.fromkeys(re.findall(r"%\((\w+)\)", english))
    return [
        f"%({name})s is {MEANINGS[name]}."
        for name in names
        if name in MEANINGS and f"%({name})s" not in " ".join(comments)
    ]
