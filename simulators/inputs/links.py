"""The engine's values as query strings, and links that open them in a simulator."""

from collections.abc import Iterable

from simulators.engine.games import RIICHI, Rules, game_of
from simulators.engine.hands import Hand, Win
from simulators.engine.notation import write
from simulators.engine.riichi.rules import PRESETS, RiichiRules
from simulators.web.addresses import Pairs, query, url


def option_text(value: object) -> str:
    return str(int(value) if isinstance(value, bool) else value)


def nearest_preset(rules: RiichiRules) -> str:
    return min(PRESETS, key=lambda name: len(rules.differences(PRESETS[name])))


def rule_pairs(rules: Rules, preset: str | None = None) -> Pairs:
    """Never empty, so that a link with default rules still overrides its reader's house rules."""
    if isinstance(rules, RiichiRules):
        preset = preset or nearest_preset(rules)
        changed = {"preset": preset} | rules.differences(PRESETS[preset])
    else:
        changed = {"minimum": rules.minimum} | rules.differences(type(rules)())
    return [(name, option_text(value)) for name, value in changed.items()]


def hand_pairs(hand: Hand) -> Pairs:
    return [("hand", write(hand.concealed)), ("melds", " ".join(map(str, hand.melds)))]


def win_pairs(win: Win) -> Pairs:
    return [
        *hand_pairs(win.hand),
        ("win", str(win.tile)),
        ("self_draw", "1" * win.self_draw),
        ("seat_wind", win.seat_wind.letter),
        ("round_wind", win.round_wind.letter),
        *(("flags", flag) for flag in sorted(win.flags)),
        ("bonus", write(win.bonus)),
        ("dora_indicators", write(win.dora_indicators)),
        ("ura_indicators", write(win.ura_indicators)),
    ]


def simulator_link(slug: str, pairs: Iterable[tuple[str, object]] = ()) -> str:
    return f"{url('simulator', slug)}?{query(pairs)}".removesuffix("?")


def scorer_link(win: Win, rules: Rules) -> str:
    slug = "riichi-score" if game_of(rules) == RIICHI else "fan-counter"
    return simulator_link(slug, win_pairs(win) + rule_pairs(rules))


def analyser_link(hand: Hand, rules: Rules) -> str:
    pairs = [("game", game_of(rules)), *hand_pairs(hand), *rule_pairs(rules)]
    return simulator_link("hand-analyser", pairs)


def diagnosis_link(win: Win, rules: Rules) -> str:
    pairs = [("game", game_of(rules)), *win_pairs(win), *rule_pairs(rules)]
    return simulator_link("why-no-win", pairs)
