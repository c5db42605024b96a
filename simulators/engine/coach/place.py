"""What the last hands are played for: the win that would take the seat one place up."""

from dataclasses import dataclass, replace

from ..judgement.ranking import Judgement
from ..tiles import after


@dataclass(frozen=True, slots=True)
class Goal:
    """`place` is the one to reach by passing `rival`, who leads the seat by `gap`.

    The next three are the least points that do it: on the rival's discard, on anybody's and by
    self-draw. They are 0 where any win does, and None where no usual one would. A seat that
    `leads` is `gap` ahead of its rival, and needs no win.
    """

    place: int
    rival: int
    gap: int
    is_last_hand: bool
    leads: bool = False
    from_rival: int | None = None
    from_anybody: int | None = None
    self_drawn: int | None = None


def goal_of(judgement: Judgement) -> Goal | None:
    view, tactics = judgement.view, judgement.tactics
    if view.result or not judgement.expectation.stakes.plays_for_place:
        return None
    seat, scores = view.seat, [one.score for one in view.seats]
    is_last_hand = not tactics.hands_after(view.standing)

    def is_above(other: int, changes: tuple[int, ...] = (0, 0, 0, 0)) -> bool:
        lead = scores[other] + changes[other] - scores[seat] - changes[seat]
        return lead > 0 or (lead == 0 and (tactics.shares_places() or other < seat))

    others = sorted(after(seat), key=lambda other: (-scores[other], other))
    above = [other for other in others if is_above(other)]
    if not above:
        return Goal(1, others[0], scores[seat] - scores[others[0]], is_last_hand, leads=True)
    rival, standing = above[-1], replace(view.standing, sticks=view.sticks)

    def least(source: int) -> int | None:
        for number, price in enumerate(tactics.prices(standing, seat, source)):
            if not is_above(rival, price.changes):
                return price.points if number else 0
        return None

    bystander = next(other for other in others if other != rival)
    needed = least(rival), least(bystander), least(seat)
    return Goal(len(above), rival, scores[rival] - scores[seat], is_last_hand, False, *needed)
