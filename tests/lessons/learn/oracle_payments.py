"""Payments, looked up in tables as players do. The engine calculates them."""

# By fan, from 0.
HONG_KONG_POINTS = {
    "half_spicy": (1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384),
    "full_spicy": (1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192),
    "banded": (1, 2, 4, 8, 16, 16, 16, 32, 32, 32, 64, 64, 64, 64),
}

# A row is: a non-dealer's ron, the dealer's ron, then the larger and the smaller share of a tsumo.
MANGAN = (8000, 12000, 4000, 2000)
YAKUMAN = (32000, 48000, 16000, 8000)
LIMITS_FROM_HAN = {
    11: (24000, 36000, 12000, 6000),
    8: (16000, 24000, 8000, 4000),
    6: (12000, 18000, 6000, 3000),
    0: MANGAN,
}
# By fu, then by han from 1. What is past the end of a list is a limit hand.
BELOW_MANGAN = {
    20: [None, (None, None, 700, 400), (None, None, 1300, 700), (None, None, 2600, 1300)],
    25: [None, (1600, 2400, None, None), (3200, 4800, 1600, 800), (6400, 9600, 3200, 1600)],
    30: [
        (1000, 1500, 500, 300),
        (2000, 2900, 1000, 500),
        (3900, 5800, 2000, 1000),
        (7700, 11600, 3900, 2000),
    ],
    40: [(1300, 2000, 700, 400), (2600, 3900, 1300, 700), (5200, 7700, 2600, 1300)],
    50: [(1600, 2400, 800, 400), (3200, 4800, 1600, 800), (6400, 9600, 3200, 1600)],
    60: [(2000, 2900, 1000, 500), (3900, 5800, 2000, 1000), (7700, 11600, 3900, 2000)],
    70: [(2300, 3400, 1200, 600), (4500, 6800, 2300, 1200)],
}

# By the number of tenpai players: what each of the others pays, and what each of them gets.
NOTEN = {0: (0, 0), 1: (1000, 3000), 2: (1500, 1500), 3: (3000, 1000), 4: (0, 0)}


def hong_kong(fan, rules, self_draw):
    """What the three losers pay, the discarder first."""
    full = HONG_KONG_POINTS[rules.scale][min(fan, rules.limit)]
    half = max(1, full // 2)
    on_a_discard, self_drawn = {
        "discarder": ((full, 0, 0), (half, half, half)),
        "everyone": ((full, half, half), (half, half, half)),
        "traditional": ((full, half, half), (full, full, full)),
    }[rules.payment]
    return self_drawn if self_draw else on_a_discard


def _row(worth, rules):
    if worth.yakuman or (worth.han >= 13 and rules.counted_yakuman):
        return [max(1, worth.yakuman) * points for points in YAKUMAN]
    if rules.kiriage and (worth.han, worth.fu) in ((4, 30), (3, 60)):
        return MANGAN
    if worth.han <= len(BELOW_MANGAN[worth.fu]):
        return BELOW_MANGAN[worth.fu][worth.han - 1]
    return next(row for han, row in LIMITS_FROM_HAN.items() if worth.han >= han)


def riichi(worth, rules, dealer, self_draw, honba):
    """Each different payment, the dealer's first."""
    ron, dealer_ron, larger, smaller = _row(worth, rules)
    if not self_draw:
        return [(dealer_ron if dealer else ron) + 300 * honba]
    return [share + 100 * honba for share in ([larger] if dealer else [larger, smaller])]
