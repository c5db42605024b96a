"""Where a game stands between two hands."""

from dataclasses import dataclass, replace

from .tiles import SEAT_COUNT, Wind


@dataclass(frozen=True, slots=True)
class Standing:
    """Seats are numbered in turn order, and seat 0 deals first. There is a score for each."""

    scores: tuple[int, ...]
    round_wind: Wind = Wind.EAST
    dealer: int = 0
    honba: int = 0
    sticks: int = 0

    @property
    def hand(self) -> int:
        """The hand's number within its round, as in "East 3"."""
        return self.dealer + 1

    @property
    def players(self) -> int:
        return len(self.scores) or SEAT_COUNT

    @property
    def is_last_dealer(self) -> bool:
        return self.dealer == self.players - 1

    def wind_of(self, seat: int) -> Wind:
        return Wind((seat - self.dealer) % self.players)

    def adjusted(self, changes: tuple[int, ...]) -> "Standing":
        """Points change hands between two hands, and nothing else does."""
        return replace(self, scores=tuple(map(sum, zip(self.scores, changes, strict=True))))

    def passed_on(self) -> tuple[Wind, int]:
        """Round wind and dealer once the deal has passed."""
        return self.round_wind.after(self.is_last_dealer), (self.dealer + 1) % self.players


def places(scores: tuple[int, ...], *, share_ties: bool) -> tuple[int, ...]:
    """Each seat's place from 1. Unshared ties go to the earlier seat."""
    return tuple(
        1 + sum(s > own or (s == own and k < seat and not share_ties) for k, s in enumerate(scores))
        for seat, own in enumerate(scores)
    )
