"""The engine's reasons as whole sentences."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from markupsafe import Markup

from simulators.engine.distance import Outlook
from simulators.engine.hands import Win
from simulators.engine.hong_kong import payment
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.readings import readings
from simulators.engine.riichi import dora
from simulators.engine.riichi import points as riichi_points
from simulators.engine.riichi.points import Price, Share, Worth
from simulators.engine.riichi.rules import RiichiRules
from simulators.engine.riichi.scoring import HanScore
from simulators.engine.standing import Standing
from simulators.engine.suji import TwoSidedWait
from simulators.engine.tiles import COPIES, SEAT_COUNT, count_kinds

from .numbers import number
from .sentences import ltr, say
from .words.readiness import ReadyWords
from .words.riichi import LIMITS

DEALER_REASONS = {
    "dealer_won": gettext_lazy("The dealer won, and so deals again."),
    "other_won": gettext_lazy("Another player won, so the deal passes to the right."),
    "draw_stays": gettext_lazy("Nobody won, so nobody pays and the dealer deals again."),
    "draw_passes": gettext_lazy("Nobody won, so nobody pays. At this table the deal passes on."),
    "false_win": gettext_lazy(
        "After a false win, the offender pays each opponent what they would have paid for a "
        "self-drawn limit hand. The dealer deals again."
    ),
    "dealer_tenpai": gettext_lazy("The dealer is tenpai, and so deals again."),
    "dealer_noten": gettext_lazy("The dealer is noten, so the deal passes to the right."),
    "abortive_draw": gettext_lazy(
        "The hand is abandoned. Nobody pays, and the dealer deals again."
    ),
    "chonbo": gettext_lazy(
        "The hand is replayed with the same dealer and honba. Its riichi sticks go back."
    ),
}
ENDINGS = {
    "last_hand": gettext_lazy("That was the last hand, so the game is over."),
    "tobi": gettext_lazy("A score has fallen below zero, so the game is over (tobi)."),
    "agari_yame": gettext_lazy("The last dealer won and leads, so the game is over (agari-yame)."),
    "tenpai_yame": gettext_lazy(
        "The last dealer is tenpai and leads, so the game is over (tenpai-yame)."
    ),
    "goal_reached": gettext_lazy(
        "A player has reached %(goal)s in the extra round, so the game is over."
    ),
    "extension_over": gettext_lazy("The extra round has run out, so the game is over."),
}
PAYERS = {
    "discarder": gettext_lazy("The discarder pays"),
    "dealer": gettext_lazy("The dealer pays"),
    "non_dealer": gettext_lazy("Each non-dealer pays"),
    "each": gettext_lazy("Each player pays"),
}


def fan(count: int) -> Markup:
    return say(ngettext("%(count)s fan", "%(count)s fan", count), count=count)


def han(count: int) -> Markup:
    return say(ngettext("%(count)s han", "%(count)s han", count), count=count)


def points(count: int) -> Markup:
    return say(ngettext("%(count)s point", "%(count)s points", count), count=count)


def tile_count(count: int) -> Markup:
    return say(ngettext("%(count)s tile", "%(count)s tiles", count), count=count)


def distance(shanten: int, wording: ReadyWords) -> Markup:
    """A short label, such as "2 tiles from ready"."""
    if shanten <= 0:
        return say(_("Complete") if shanten else wording.ready)
    return say(wording.away(shanten), count=shanten)


def without_last_tile(before: Outlook, wording: ReadyWords) -> Markup:
    text = wording.away_without_last_tile(before.shanten)
    return say(text, count=before.shanten, tiles=tuple(before.useful))


def two_sided_wait(wait: TwoSidedWait) -> Markup:
    """Whether an opponent can be waiting with these two tiles, and why."""
    if wait.reason == "suji":
        text = _("With %(tiles)s the player would be furiten, because they discarded %(tile)s.")
    elif wait.reason == "kabe":
        text = _("The player cannot hold %(tiles)s, because you see all four of %(tile)s.")
    else:
        text = _("The player could be waiting with %(tiles)s.")
    return say(text, tiles=wait.block, tile=wait.because)


def worth(value: Worth, limit: str | None = None) -> Markup:
    if value.yakuman > 1:
        return say(_("%(count)s × yakuman"), count=value.yakuman)
    if value.yakuman:
        return say(LIMITS["yakuman"])
    if limit:
        return say(_("%(limit)s, %(han)s"), limit=LIMITS[limit], han=han(value.han))
    return say(_("%(han)s, %(fu)s fu"), han=han(value.han), fu=value.fu)


def yakuman(han: int) -> Markup:
    """The value of one yakuman's line, which the engine holds in han."""
    return worth(Worth(han, yakuman=han // riichi_points.YAKUMAN_HAN))


def limit_of(value: Worth, rules: RiichiRules) -> str | None:
    return riichi_points.price(value, rules, dealer=False, self_draw=False).limit


def hand_name(standing: Standing) -> Markup:
    # Translators: as in "East 3": %(wind)s names the round, and %(hand)s is a number.
    return say(_("%(wind)s %(hand)s"), wind=standing.round_wind, hand=standing.hand)


def fan_short(short: int, minimum: int) -> Markup:
    text = ngettext(
        "The hand is complete but %(count)s fan short of the minimum of %(minimum)s.",
        "The hand is complete but %(count)s fan short of the minimum of %(minimum)s.",
        short,
    )
    return say(text, count=short, minimum=minimum)


def hong_kong_payment(
    count: int, rules: HongKongRules, *, self_draw: bool, players: int = SEAT_COUNT
) -> Markup:
    full = payment.points(count, rules)
    first, other, _third = payment.shares(count, rules, self_draw=self_draw)
    if self_draw and rules.payment == "traditional":
        text = _("Self-drawn, so each opponent pays the full value: %(amount)s.")
    elif self_draw:
        text = _("Self-drawn, so each opponent pays half of %(full)s: %(amount)s.")
    elif other and players < SEAT_COUNT:
        text = _("The discarder pays the full %(full)s, and the third player pays half: %(half)s.")
    elif other:
        text = _("The discarder pays the full %(full)s, and the other two pay half: %(half)s each.")
    else:
        text = _("The discarder alone pays the full value: %(amount)s.")
    return say(text, amount=first, full=full, half=other)


def base_points(price: Price) -> Markup:
    value = price.worth
    total = Markup("%s × 2<sup>%s + 2</sup> = %s") % (
        number(value.fu),
        value.han,
        number(price.raw),
    )
    facts = {"sum": ltr(total), "base": price.base, "han": han(value.han)}
    if value.yakuman:
        return say(_("Yakuman have fixed base points. Here they come to %(base)s."), **facts)
    if not price.limit:
        return say(
            _("Base points are the fu, doubled for each han and twice more: %(sum)s."), **facts
        )
    if price.limit == "mangan" and value.han < 5:
        if price.raw < price.base:
            return say(
                _("Base points: %(sum)s. These rules round that up to mangan, %(base)s."), **facts
            )
        return say(_("Base points: %(sum)s. That is capped at mangan, %(base)s."), **facts)
    text = _("At %(han)s, fu no longer matter. %(limit)s has fixed base points: %(base)s.")
    return say(text, limit=LIMITS[price.limit], **facts)


def share_sum(price: Price, share: Share, honba: int = 0) -> Markup:
    parts = [ltr(f"{number(price.base)} × {share.times} = {number(share.exact)}")]
    if share.amount != share.exact:
        parts.append(say(_("rounded up to %(amount)s"), amount=share.amount))
    if extra := price.with_honba(share, honba) - share.amount:
        parts.append(say(_("plus %(amount)s for honba"), amount=extra))
    return Markup(" · ").join(parts)


def player_name(seat: int) -> Markup:
    return say(_("Player %(number)s"), number=seat + 1)


def useful_left(count: int) -> Markup:
    text = ngettext("%(count)s useful tile left", "%(count)s useful tiles left", count)
    return say(text, count=count)


def changes(before: Standing, after: Standing) -> list[int]:
    """Each seat's gain or loss, riichi sticks paid included."""
    return [new - old for old, new in zip(before.scores, after.scores, strict=True)]


def unmarked_reds(result: HanScore) -> list[Markup]:
    """Why a red five was counted that the hand does not show."""
    held = tuple(tile for group in result.reading for tile in group.tiles)
    counted = dora.unmarked_reds(held) if "aka_dora" in result.yaku else ()
    text = _("The hand has all four of %(tile)s, so one of them is the red five, and it counts.")
    return [say(text, tile=red.plain) for red in counted]


def is_complete_elsewhere(win: Win) -> bool:
    """Whether a hand that its own rules find incomplete is complete with seven pairs allowed."""
    return bool(readings(win.hand))


def takes_four_as_pairs(win: Win) -> bool:
    counts = set(count_kinds(win.hand.concealed))
    return not win.hand.melds and counts == {0, 2, COPIES}
