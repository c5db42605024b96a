"""The engine's values as query strings, and links that open them in a simulator."""

from collections.abc import Iterable

from simulators.display.games import game_for
from simulators.engine.hands import Hand, Win
from simulators.engine.notation import write
from simulators.engine.variant import Rules
from simulators.web.addresses import Pairs, query_string, url


def option_text(value: object) -> str:
    return str(int(value) if isinstance(value, bool) else value)


def rule_pairs(rules: Rules, preset: str = "") -> Pairs:
    """Never empty, so that a link with default rules still overrides its reader's house rules."""
    game = game_for(rules)
    preset = preset or game.variant.nearest_preset(rules)
    marker = {game.rules_marker: preset or getattr(rules, game.rules_marker)}
    changed = marker | rules.differences(game.variant.preset_or_default(preset))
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
    return f"{url('simulator', slug)}?{query_string(pairs)}".removesuffix("?")


def scorer_link(win: Win, rules: Rules) -> str:
    return simulator_link(game_for(rules).scorer, win_pairs(win) + rule_pairs(rules))


def analyser_link(hand: Hand, rules: Rules) -> str:
    pairs = [("game", game_for(rules).slug), *hand_pairs(hand), *rule_pairs(rules)]
    return simulator_link("hand-analyser", pairs)


def diagnosis_link(win: Win, rules: Rules) -> str:
    pairs = [("game", game_for(rules).slug), *win_pairs(win), *rule_pairs(rules)]
    return simulator_link("why-no-win", pairs)
