"""How many people one worker holds at tables of four, with 95% of moves seen within a second."""

from itertools import count

from .common import verdict
from .friends import play

TARGET, FIRST, STEP = 300, 200, 100


def run() -> None:
    held = 0
    for people in count(FIRST, STEP):
        evening = play(people // 4, workers=1)
        print(f"{people} players: {evening}", flush=True)
        if not evening.is_good:
            break
        held = people
    print(f"One worker holds {held}; target {TARGET}: {verdict(held >= TARGET)}")
    print(f"{TARGET} players whose polls do not wait: {play(TARGET // 4, workers=1, waits=False)}")
