"""Seeded requests as readers make them. Hands and values differ from one request to the next."""

from itertools import cycle
from urllib.parse import quote, urlencode

from simulators.engine.notation import parse, write
from simulators.engine.tiles import PLAYING, count_kinds, full_set, without
from simulators.pages.catalogue import SIMULATORS
from tests.lessons.learn.answers import EVERY_LESSON, step_address, wrong_answer

WORDS = ["furiten", "how many fan", "pon", "dead wall", "who pays", "seven pairs", "dora ind", "ko"]
STEPS = [(game, lesson, step) for game, lesson in EVERY_LESSON.values() for step in lesson.steps]


def winning_hand(chance, suits="mpsz"):
    faces = [tile for tile in PLAYING if tile.suit in suits]
    while True:
        tiles = [chance.choice(faces)] * 2
        for first in chance.choices(faces, k=4):
            run = not first.is_honour and first.rank <= 7 and chance.random() < 0.75
            tiles += PLAYING[first.kind : first.kind + 3] if run else [first] * 3
        if max(count_kinds(tiles)) <= 4:
            return chance.sample(tiles, len(tiles))


def one_suit(chance):
    return winning_hand(chance, chance.choice("mps"))


def nine_gates(chance):
    return list(parse(f"1112345678999{chance.randint(1, 9)}{chance.choice('mps')}"))


def simulator_update(chance, slug, make_hand=winning_hand, code="en"):
    """For a simulator with a hand, the tap that adds the fourteenth tile."""
    seats = chance.sample(range(4), 4)
    wall = chance.sample(full_set(), 53)
    *held, last = make_hand(chance)
    if slug == "hand-analyser" and make_hand is winning_hand:
        *held, last = [last, *held[3:], *chance.sample(without(full_set(), last, *held), 3)]
    hand = {
        "hand": write(held),
        "do": f"add:{last}",
        "self_draw": chance.randint(0, 1),
        "seat_wind": chance.choice("ESWN"),
    }
    value = {"winners": seats[0], "discarder": seats[1], f"han{seats[0]}": chance.randint(1, 4)}
    sheet = [f"ron.w-{n % 4}.d-{(n + 1) % 4}.h{n % 4}-2" for n in range(1, 7)]
    fields = {
        "hong-kong-payments": {"fan": chance.randint(0, 13), "self_draw": hand["self_draw"]},
        "han-fu-table": {
            "han": chance.randint(1, 4),
            "fu": chance.randrange(30, 120, 10),
            "honba": chance.randint(0, 3),
        },
        "noten-payments": {"tenpai": chance.sample("ESWN", chance.randint(1, 4))},
        "claims": {"tile": str(wall[52])}
        | {f"hand_{w}": write(wall[n:52:4]) for n, w in enumerate("ESWN")},
        "wall-and-dice": {
            "die1": chance.randint(1, 6),
            "die2": chance.randint(1, 6),
            "step": chance.randint(1, 7),
        },
        "after-the-hand": value | {"honba": chance.randint(0, 3), "dealer": seats[2]},
        "scorekeeper": value | {"h": sheet, "do": "record"},
    }.get(slug, hand)
    return f"/{code}/simulators/{slug}/?{urlencode(fields, doseq=True)}", None, True


def lesson_answer(chance, code="en"):
    game, lesson, step = chance.choice(STEPS)
    answer = step.question.solution() if chance.random() < 0.75 else wrong_answer(step.question)
    return step_address(game, lesson, step, code), {"answer": list(answer)}, True


def search(chance, code="en"):
    words = chance.choice(WORDS)
    return f"/{code}/search/?q={quote(words[: chance.randint(2, len(words))])}", None, True


def varied(chance, paths, languages):
    """An endless mix of all of these and of every public page, with endless drill numbers."""
    for slug in cycle(SIMULATORS):
        code = chance.choice(languages)
        yield simulator_update(chance, slug, code=code)
        yield search(chance, code)
        yield lesson_answer(chance, code)
        path = chance.choice(paths)
        number = f"?n={chance.randint(1, 10**6)}&level={chance.randint(1, 3)}" * (
            "/drills/" in path
        )
        yield f"/{code}{path[3:]}{number}", None, False
