"""The coach's grades, costs and comparisons as words and numbers."""

from decimal import Decimal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy
from markupsafe import Markup

from simulators.engine import coach

from .numbers import number, percent, signed
from .sentences import ltr, say

GRADES = {
    "good": pgettext_lazy("grade of a move", "Good"),
    "small_loss": pgettext_lazy("grade of a move", "Small loss"),
    "mistake": pgettext_lazy("grade of a move", "Mistake"),
    "blunder": pgettext_lazy("grade of a move", "Blunder"),
}
# Each is about the move that was made, and names the coach's only as the other.
DIFFERENCES = {
    "passes_win": gettext_lazy(
        "The hand could have won at once, and may never get another chance."
    ),
    "hides_tenpai": gettext_lazy(
        "The hand was tenpai. Declaring noten costs points, and a dealer also loses the deal."
    ),
    "prolongs_game": gettext_lazy("Declaring noten would have ended the game in a good place."),
    "not_ready_for_draw": gettext_lazy(
        "After this move the hand is less likely to be tenpai when the wall runs out, "
        "and so less likely to get the noten payment."
    ),
    "aborts_good_hand": gettext_lazy("This hand was worth more than a new deal."),
    "plays_bad_hand": gettext_lazy("A new deal was worth more than this hand."),
    "furiten": gettext_lazy(
        "The move leaves the hand furiten, so the hand cannot win on a discard."
    ),
    "riichi_missed": gettext_lazy("Here riichi would have gained more than it risked."),
    "riichi_needless": gettext_lazy("Here riichi gains too little for locking the hand."),
    "call_loses_win": gettext_lazy("After this call the hand can hardly score enough to win."),
    "call_missed": gettext_lazy("Taking the tile would have helped more than it cost."),
    "call_costly": gettext_lazy("The call costs the hand more than it helps."),
    "kong_missed": gettext_lazy("Four of a kind would have brought an extra draw at little cost."),
    "kong_costly": gettext_lazy("Laying down all four costs more than the extra draw brings."),
    "riskier": gettext_lazy("Another player could win on this tile, and the risk is not worth it."),
    "riskier_later": gettext_lazy("The move leaves fewer safe discards for the next turns."),
    "timid": gettext_lazy("The move is safer, but this hand was worth the risk."),
    "slower": gettext_lazy("The move slows the hand down, and gains too little for that."),
    "less_likely": gettext_lazy("The tiles that the hand keeps make a win less likely."),
    "cheaper": gettext_lazy("The move gives up more of the hand’s value than it gains."),
}
THEMES = {
    "winning": pgettext_lazy("theme to practise", "Seeing a win"),
    "draws": pgettext_lazy("theme to practise", "The end of the wall"),
    "value": pgettext_lazy("theme to practise", "Building a hand that scores"),
    "furiten": pgettext_lazy("theme to practise", "Avoiding furiten"),
    "riichi": pgettext_lazy("theme to practise", "When to declare riichi"),
    "calls": pgettext_lazy("theme to practise", "When to take a discard"),
    "kongs": pgettext_lazy("theme to practise", "Four of a kind"),
    "defence": pgettext_lazy("theme to practise", "Attack or defence"),
    "speed": pgettext_lazy("theme to practise", "Choosing the fastest discard"),
}
# The word for a risk below each chance.
_RISKS = (
    (0.001, pgettext_lazy("risk", "None to speak of")),
    (0.025, pgettext_lazy("risk", "Low")),
    (0.07, pgettext_lazy("risk", "Medium")),
    (float("inf"), pgettext_lazy("risk", "High")),
)


def _rounded(points: float, ordinary_win: float) -> int | Decimal:
    """To two digits, but no finer than about a hundredth of an ordinary win."""
    place = Decimal(max(ordinary_win / 100, abs(points) / 10)).adjusted()
    value = round(Decimal(points), -place)
    return int(value) if value == int(value) else value


def amount(points: float, ordinary_win: float) -> str:
    return number(_rounded(points, ordinary_win))


def balance(points: float, ordinary_win: float) -> Markup:
    return signed(_rounded(points, ordinary_win))


def chance(share: float) -> object:
    return ltr(f"<{percent(0.01)}") if 0 < share < 0.005 else percent(round(share, 2))


def risk_word(risk: float) -> str:
    return next(str(word) for below, word in _RISKS if risk < below)


def price(lost: coach.Cost, ordinary_win: float) -> Markup:
    """What the move cost, or that it cost nothing that matters."""
    if lost.grade != "good":
        # Translators: %(points)s is a bare number.
        text = _("Average cost in points: about %(points)s.")
        return say(text, points=amount(lost.points, ordinary_win))
    return say(_("The choice was close, and this move is about as good as the coach’s."))


def difference(lost: coach.Cost) -> Markup:
    """One sentence on what decides between the move and the coach's."""
    if lost.difference == "slower" and lost.steps:
        text = ngettext(
            "This move leaves your hand %(count)s tile further from winning.",
            "This move leaves your hand %(count)s tiles further from winning.",
            lost.steps,
        )
        return say(text, count=lost.steps)
    if lost.difference == "slower" and lost.useful:
        text = ngettext(
            "This move loses %(count)s useful tile.",
            "This move loses %(count)s useful tiles.",
            lost.useful,
        )
        return say(text, count=lost.useful)
    return say(DIFFERENCES[lost.difference])
