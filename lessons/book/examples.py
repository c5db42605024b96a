"""What the engine makes of each kind of example. book/examples.jinja shows it.

`question` is what a right or wrong example answers, and `works` is the engine's answer.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from simulators.engine import claims
from simulators.engine.distance import discard_table, ranked
from simulators.engine.hands import HAND_SIZE, Hand, is_alike, is_run, parse_melds
from simulators.engine.hong_kong import payment
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import parse
from simulators.engine.opening import Opening
from simulators.engine.riichi.dora import dora_of
from simulators.engine.riichi.outcomes import Outcome, Winner
from simulators.engine.riichi.points import Worth
from simulators.engine.riichi.results import final_results
from simulators.engine.riichi.settlement import settle, start
from simulators.engine.standing import Standing, places
from simulators.engine.suji import two_sided_waits
from simulators.engine.table.wall import DEAD_WALL
from simulators.engine.tiles import SEAT_COUNT, SEATS, Wind
from simulators.engine.variant import Rules, score, shapes_of, variant_of
from simulators.engine.waits import furiten_discards, waits
from simulators.inputs import links

from .arguments import Arguments

Facts = dict[str, Any]
# In a diagram of a payment South wins from West.
_WINNER, _DISCARDER = int(Wind.SOUTH), int(Wind.WEST)
_DISCARDS_SHOWN = 3
# The other seats, as seat 0 sees them.
SIDES = {"left": 3, "across": 2, "right": 1}


def leaves_out_flowers(rules: Rules) -> bool:
    """Such an example must say so: the default table would give it a fan for having none."""
    variant = variant_of(rules)
    return variant.has_bonus_tiles(variant.default_rules) and not variant.has_bonus_tiles(rules)


def tiles(given: Arguments) -> Facts:
    """A word that starts with a plus sign is a meld; an asterisk marks a word's tiles."""
    facts: Facts = {
        "groups": [
            (parse_melds(word[1:])[0], ())
            if word.startswith("+")
            else (parse(word.rstrip("*")), parse(word[:-1]) if word.endswith("*") else ())
            for word in given.words
        ]
    }
    faces = parse(" ".join(word.rstrip("*") for word in given.words if word[0] != "+"))
    if len(faces) >= HAND_SIZE:
        facts["link"] = links.analyser_link(Hand(faces), given.rules())
    return facts


def group(given: Arguments) -> Facts:
    faces = parse(given.words[0])
    return {
        "faces": faces,
        "question": "set",
        "works": is_run(faces) or is_alike(faces, len(faces)),
    }


def call(given: Arguments) -> Facts:
    hand, (tile,), side = given.hand(), given.tiles("tile"), given.named["from"]
    sets = claims.pungs_and_kongs(hand, tile) + claims.chows(hand, tile)
    rules, from_left = given.rules(), side == "left"
    # Swap-calling is ignored: the diagram shows only the call's tiles, not the whole hand.
    works = any(
        claims.obstacles(hand, meld, rules, from_left=from_left) <= {claims.Obstacle.SWAP_CALLING}
        for meld in sets
        if meld.kind == given.named["call"]
    )
    return {"held": hand, "offer": tile, "side": side, "question": "allowed", "works": works}


def ready(given: Arguments) -> Facts:
    """Commas part the groups in which the hand is shown; an asterisk picks one out."""
    hand, rules, pond = given.hand(), given.rules(), given.tiles("pond")
    shown = given.words[0].split("+")[0]
    waiting, barred = waits(hand, shapes_of(rules)), furiten_discards(hand, pond)
    return {
        "held": hand,
        "groups": [
            (parse(word.rstrip("*")), "*" in shown and "*" not in word) for word in shown.split(",")
        ],
        "waiting": waiting,
        "pond": pond,
        "barred": barred,
        "question": "ron" if pond else "allowed" if "riichi" in given.switches else "tenpai",
        "works": bool(waiting)
        and not barred
        and (hand.is_closed or "riichi" not in given.switches),
        "link": links.analyser_link(hand, rules),
    }


def win(given: Arguments) -> Facts:
    claim, rules = given.win(), given.rules()
    result, shape_only = score(claim, rules), "shape" in given.switches
    wind_pung = any(group.is_pung and group.first.is_wind for group in result.reading)
    about_one_line = "has" in given.named or "lacks" in given.named
    link = links.scorer_link(claim, rules)
    if honba := given.number("honba"):
        link += f"&honba={honba}"
    return {
        "win": claim,
        "rules": rules,
        "result": result,
        "honba": honba,
        "without_flowers": leaves_out_flowers(rules),
        "question": "complete" if shape_only else "counts" if about_one_line else "wins",
        "depth": min(given.switches & {"shape", "full"}, default="brief"),
        "winds_matter": wind_pung or bool(claim.bonus) or "seat" in given.named,
        "works": bool(result.reading) if shape_only else result.wins,
        "link": links.analyser_link(claim.hand, rules) if shape_only else link,
    }


def dora(given: Arguments) -> Facts:
    pairs = [(tile, dora_of(tile)) for tile in parse(given.words[0])]
    return {"pairs": pairs, "ura": "ura" in given.switches}


def discards(given: Arguments) -> Facts:
    hand, rules = given.hand(), given.rules()
    rows = ranked(discard_table(hand, shapes_of(rules)))[:_DISCARDS_SHOWN]
    return {"held": hand, "rows": rows, "link": links.analyser_link(hand, rules)}


def orphans(given: Arguments) -> Facts:
    hand = given.hand()
    kinds = {tile for tile in hand.concealed if tile.is_orphan}
    return {
        "held": hand,
        "kinds": kinds,
        "question": "allowed",
        "link": links.analyser_link(hand, given.rules()),
    }


def seats(given: Arguments) -> Facts:
    players = given.number("players", SEAT_COUNT)
    standing = Standing((0,) * players, dealer=given.number("dealer"))
    winds = [standing.wind_of(seat) for seat in range(players)]
    return {"winds": winds, "thrown": given.tiles("discards")}


def dice_count(given: Arguments) -> Facts:
    """The numbers that each seat is given as the dice are counted round the table."""
    total = int(given.words[0])
    walls = {count: Opening.of(count, HongKongRules()).wall for count in range(1, total + 1)}
    counts = [[count for count, wall in walls.items() if wall == seat] for seat in SEATS]
    return {"dice": (total // 2, total - total // 2), "counts": counts, "reached": walls[total]}


def sideways(given: Arguments) -> Facts:
    """The same set as seat 0 lays it out, called from each of the other seats."""
    (called,) = parse_melds(given.words[0])
    return {"melds": {side: replace(called, source=seat) for side, seat in SIDES.items()}}


def guard(given: Arguments) -> Facts:
    pond, seen = given.tiles("pond"), given.tiles("seen")
    rows = {tile: two_sided_waits(tile, pond, seen) for tile in parse(given.words[0])}
    safe = [tile for tile, found in rows.items() if all(wait.reason for wait in found)]
    return {"pond": pond, "seen": seen, "rows": rows, "safe": safe}


def overtake(given: Arguments) -> Facts:
    """South's win and the places after it. Without a discarder the win is by tsumo."""
    before, discarder = Standing(given.scores()), given.seat("discarder")
    worth = Worth(given.number("han"), given.number("fu"))
    outcome = Outcome("tsumo" if discarder is None else "ron", (Winner(_WINNER, worth),), discarder)
    result = settle(before, outcome, given.riichi_rules())
    after = result.after.scores
    return {
        "before": before.scores,
        "deltas": result.deltas,
        "after": after,
        "places": places(after, share_ties=True),
        "winner": _WINNER,
        "worth": worth,
    }


def dead_wall(given: Arguments) -> Facts:
    return {"indicator": parse(given.words[0])[0], "stacks": DEAD_WALL // 2}


def pay(given: Arguments) -> Facts:
    rules, fan = cast(HongKongRules, given.rules()), given.number("fan")
    discarder = None if "self" in given.switches else _DISCARDER
    deltas = payment.deltas(
        fan, rules, _WINNER, discarder, players=given.number("players", SEAT_COUNT)
    )
    return {"deltas": deltas, "winner": _WINNER, "discarder": discarder, "fan": fan}


def settled(given: Arguments) -> Facts:
    rules = given.riichi_rules()
    before = replace(start(rules), honba=given.number("honba"), sticks=given.number("sticks"))
    if given.words == ["chonbo"]:
        outcome = Outcome("chonbo", seats=frozenset({_WINNER}))
    else:
        worth = Worth(given.number("han"), given.number("fu"))
        outcome = Outcome("ron", (Winner(_WINNER, worth),), _DISCARDER)
    result = settle(before, outcome, rules)
    return {"deltas": result.deltas, "result": result}


def run(given: Arguments) -> Facts:
    """A few hands in a row, each with how the table stands before it."""
    rules = given.riichi_rules()
    standing, rows = start(rules), []
    for ending in given.words:
        winner = (standing.dealer + {"dealer_wins": 0, "other_wins": 1}.get(ending, 0)) % SEAT_COUNT
        outcome = Outcome("tsumo", (Winner(winner, Worth(1)),))
        result = settle(
            standing, Outcome("exhaustive_draw") if ending == "dealer_noten" else outcome, rules
        )
        rows.append((standing, result.dealer_reason))
        standing = result.after
    return {"rows": [*rows, (standing, "")]}


def results(given: Arguments) -> Facts:
    """With `chonbo`, South has committed one."""
    fouls = [_WINNER] if "chonbo" in given.switches else []
    return {"results": final_results(Standing(given.scores()), given.riichi_rules(), chonbo=fouls)}


EXAMPLES: dict[str, Callable[[Arguments], Facts]] = {
    "tiles": tiles,
    "group": group,
    "call": call,
    "ready": ready,
    "win": win,
    "dora": dora,
    "discards": discards,
    "orphans": orphans,
    "seats": seats,
    "sticks": lambda given: {},
    "dead-wall": dead_wall,
    "pay": pay,
    "settle": settled,
    "run": run,
    "results": results,
    "key": lambda given: {"notation": given.words[0]},
    "dice-count": dice_count,
    "sideways": sideways,
    "guard": guard,
    "overtake": overtake,
}
