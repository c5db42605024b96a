"""What a Hong Kong table agrees on before it plays."""

from dataclasses import dataclass

from ..options import Options, option
from ..readings import Shapes


@dataclass(frozen=True, slots=True)
class HongKongRules(Options):
    flowers: bool = True
    minimum: int = option(3, (0, 1, 2, 3, 4, 5))
    limit: int = option(13, (4, 6, 8, 10, 13))
    payment: str = option("discarder", ("discarder", "everyone", "traditional"))
    scale: str = option("half_spicy", ("half_spicy", "full_spicy", "banded"))
    seven_pairs: bool = False
    mixed_terminals: bool = False
    bonus_counts: bool = True
    dealer_stays_on_draw: bool = True
    liability: bool = False
    rounds: int = option(4, (1, 2, 4))
    orphans_rob_kong: bool = False
    passed_win_bar: bool = False

    @property
    def fan_to_win(self) -> int:
        """A limit hand always wins, also where the minimum is set above the limit."""
        return min(self.minimum, self.limit)

    @property
    def shapes(self) -> Shapes:
        return Shapes(seven_pairs=self.seven_pairs)
