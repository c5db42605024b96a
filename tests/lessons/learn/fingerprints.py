"""A short digest of what a drill asks, whatever words it asks it in."""

from hashlib import sha256

from lessons.learn.drills import LEVELS, generate
from lessons.progress.achievements import Exercise

NUMBERS = range(1, 13)
_ODD_RULES = {
    "hong-kong": {"minimum": 1, "flowers": False, "seven_pairs": True, "limit": 8, "rounds": 1},
    "riichi": {"red_fives": False, "open_tanyao": False, "kiriage": True, "length": "east"},
}
_POSITION = (
    *("hand", "win", "tile", "pond", "passed", "indicators", "options", "others", "source"),
    *("fan", "worth", "honba", "self_draw", "dealer", "before", "winner", "standing", "discarder"),
)


def _asked(question):
    position = [getattr(question, name, None) for name in _POSITION]
    if win := getattr(question, "win", None):
        position[1] = [win.hand, win.tile, win.self_draw, win.seat_wind, sorted(win.flags)]
        position[1] += [win.round_wind, win.bonus, win.dora_indicators]
    if view := getattr(question, "view", None):
        position.append([view.hand, view.seats, view.indicators, getattr(question, "moves", ())])
    return repr([position, sorted(getattr(question, "tenpai", ()))])


def fingerprint(slug, game, kind_of_rules, *edition):
    digest = sha256()
    for level in LEVELS:
        for number in NUMBERS:
            rules = kind_of_rules(**({} if number % 3 else _ODD_RULES[game]))
            question = generate(Exercise(slug, game, level, number, *edition), rules)
            digest.update(_asked(question).encode())
    return digest.hexdigest()[:12]
