"""The shortest whole game: four hands, each won on the dealer's first discard."""

import re

from tests.support.pages import text_of

from .playing import fix_wall, gather
from .reading import as_shown, html_of

GAMES = {
    "hong-kong": {"game": "hong-kong", "minimum": 1, "rounds": 1, "coach_allowed": 0},
    "riichi": {"game": "riichi", "preset": "tenhou", "length": "east", "coach_allowed": 0},
}
NAMES = ("Ana", "Ben", "Cem", "Dua")
# The dealer, who deals in, and the winner of each hand.
HANDS = ((0, 3), (1, 3), (2, 3), (3, 2))
FINAL_RESULTS = {
    # A win on the dealer's first discard is a limit hand, which costs the discarder 384.
    "hong-kong": ["1 Dua +768", "2 Cem 0", "3 Ana −384", "3 Ben −384"],
    # White dragons and three concealed triplets: 3 han 50 fu is 6,400. Ties go by seat.
    "riichi": [
        "1 Dua Difference from the return points: +7.8 · Uma +20 · Oka +20 37,800 +47.8",
        "2 Cem Difference from the return points: −5.0 · Uma +10 25,000 +5.0",
        "3 Ana Difference from the return points: −11.4 · Uma −10 18,600 −21.4",
        "4 Ben Difference from the return points: −11.4 · Uma −20 18,600 −31.4",
    ],
}
STARTING_SCORES = {"hong-kong": ["0"] * 4, "riichi": ["25,000"] * 4}


def wall(game, dealer, winner):
    """The dealer draws 9m, on which only the winner can call. No tile of theirs is a dora."""
    hands = ["123456789p1234z", "14m14799s147p126z", "25m258s258p12346z"]
    hands.insert((winner - dealer) % 4, "78m333666s55577z")
    return {"hands": hands, "draws": "9m"} | ({"indicators": "1p"} if game == "riichi" else {})


def play_short_game(game):
    """The four friends, at the result of the last hand."""
    friends = gather(*NAMES, **GAMES[game])
    friends[0].send(start=1)
    for dealer, winner in HANDS:
        if dealer:
            for friend in friends:
                assert 'id="final"' not in friend.send(next=1).text
        fix_wall(friends[0].address, **wall(game, dealer, winner))
        friends[dealer].move("discard:9m")
        friends[winner].move("win")
    return friends


def results_address(page):
    return re.search(r'id="final" href="([^"]*)"', html_of(page))[1]


def final_results(page):
    """The rows of the final results as text, from first place to last."""
    card = re.search(r'id="final">.*?<tbody>(.*?)</tbody>', html_of(page), re.DOTALL)
    return [text_of(row) for row in re.findall(r"<tr>.*?</tr>", card[1], re.DOTALL)]


def scores_in(page):
    """The scores on the board, by name, so that every seat lists them alike."""
    found = re.findall(r'id="player-\d">(.*?)</b>.*?"score">(.*?)</p>', as_shown(page), re.DOTALL)
    return [text_of(score) for _name, score in sorted(found)]
