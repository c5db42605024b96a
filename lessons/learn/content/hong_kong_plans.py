"""Hong Kong, second course: choosing a plan, and changing it."""

from django.utils.translation import gettext_lazy as _

from simulators.engine.games import HONG_KONG
from simulators.engine.hands import Hand
from simulators.engine.tiles import Wind

from ..lesson import Lesson, Step
from ..questions.decisions import BestDiscard
from ..questions.plans import NearestPlan
from ..sketches import LEFT, OPPOSITE, RIGHT, YOU, Shown, sketch
from .positions import NO_FLOWERS as RULES
from .tables import call_or_pass, which_plan


def _nearest(hand: str, melds: str = "") -> NearestPlan:
    return NearestPlan(Hand.of(hand, melds))


CHOOSING = Lesson(
    "choosing-a-plan",
    _("Choosing a plan from the deal"),
    "3s",
    {HONG_KONG: "strategy"},
    _(
        "Count each suit together with the honours, and count your pairs. About nine tiles point "
        "to one suit, and four pairs to all pungs. Claim only what fits your plan."
    ),
    (
        Step(
            "one-suit",
            _nearest("28m5p124578s1366z"),
            _(
                "Most hands reach 3 fan through one suit with honours, or through all pungs. Count "
                "each suit together with the honours. About nine tiles make a plan."
            ),
        ),
        Step(
            "pairs",
            _nearest("22m7m44p9p3388s156z"),
            _("Then count your pairs. With four or more, think of all pungs."),
        ),
        Step("dots", _nearest("119m235689p5s366z")),
        Step("together", _nearest("1357m99p22s6s44z77z")),
        Step(
            "break-a-chow",
            which_plan(sketch(RULES, "45m6m1245789s66z1z", "1z", turn=3), s="6m", quick="1s"),
            _(
                "This is the table from your seat, at the bottom. “East 1” in the middle means "
                "the East round and its first dealer. A quick hand is no use below the minimum."
            ),
        ),
        Step(
            "fits",
            call_or_pass(sketch(RULES, "3m1245789s1166z4z", "6z", source=OPPOSITE, turn=5)),
            _("A plan needs particular tiles, so claim those that fit it."),
        ),
        Step(
            "does-not-fit",
            call_or_pass(sketch(RULES, "34m1245789s1166z", "5m", source=LEFT, turn=5)),
            _("A claimed set cannot be taken back. One set of the wrong suit ends the plan."),
        ),
        Step(
            "pungs",
            call_or_pass(sketch(RULES, "22m7m44p3388s555z1z", "4p", source=RIGHT, turn=6)),
        ),
    ),
    "choose-the-plan",
)

CHANGING = Lesson(
    "changing-the-plan",
    _("Changing the plan"),
    "4z",
    {HONG_KONG: "strategy"},
    _(
        "Count again whenever the hand changes, and look for your tiles on the table. Once you "
        "have the minimum, finish quickly. A ready hand that cannot win is not worth keeping."
    ),
    (
        Step(
            "count-again",
            _nearest("99m44p2255s7s33z77z"),
            _("You set out to collect bamboo, but have drawn pairs since. Count again."),
        ),
        Step(
            "after-a-chow",
            _nearest("88m33p2255s66z", "567s"),
            _("Each claim closes a door. After a chow, your pairs no longer lead to all pungs."),
        ),
        Step(
            "dead-pairs",
            which_plan(
                sketch(
                    RULES,
                    "99m2245s88s44z",
                    "7s",
                    turn=8,
                    shown={
                        YOU: Shown(melds="777z"),
                        RIGHT: Shown("9m2s"),
                        OPPOSITE: Shown("2s9m"),
                    },
                ),
                s="9m",
                pungs="5s",
            ),
            _("A pair whose other two copies lie on the table can never become a pung."),
        ),
        Step(
            "enough-already",
            which_plan(
                sketch(
                    RULES,
                    "345m78s1s2z",
                    "2z",
                    turn=9,
                    shown={YOU: Shown(melds="555z 111z")},
                    wind=Wind.EAST,
                ),
                s="3m",
                quick="1s",
            ),
            _(
                "You are East in the East round, so your two pungs already make 3 fan. You no "
                "longer need one suit."
            ),
        ),
        Step(
            "ready-but-short",
            BestDiscard(
                sketch(RULES, "56m1234p789p3z", "3z", turn=6, shown={YOU: Shown(melds="777z")})
            ),
            _("Being ready is worth nothing if the hand would have too few fan. Go back a step."),
        ),
        Step(
            "wait-with-fan",
            BestDiscard(
                sketch(RULES, "44m55s777p", "6s", turn=8, shown={YOU: Shown(melds="888m 222p")})
            ),
            _("The wider wait is the worse one if its tiles leave you below the minimum."),
        ),
        Step(
            "pure",
            BestDiscard(
                sketch(RULES, "1234678p99p3z", "3z", turn=5, shown={YOU: Shown(melds="555p")})
            ),
            _("One suit without honours earns 7 fan in place of 3. That is worth a short delay."),
        ),
    ),
    "choose-the-plan",
)
