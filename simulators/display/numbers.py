"""Numbers as the reader's language writes them, always with Western digits."""

from datetime import date, datetime
from decimal import Decimal

from babel.dates import format_date, format_timedelta
from babel.numbers import format_decimal, format_percent
from django.utils import timezone
from markupsafe import Markup

from simulators.engine.cache import cached
from simulators.web.language import babel_locale, current_language


@cached(1024)
def _digits(language: str, value: int | Decimal, decimals: int) -> str:
    pattern = "#,##0" + "." + "0" * decimals + "##"
    locale = babel_locale(language)
    return format_decimal(abs(Decimal(value)), pattern, locale, numbering_system="latn")


def number(value: int | Decimal, decimals: int = 0) -> str:
    text = _digits(current_language(), value, decimals)
    return f"\u2066−{text}\u2069" if value < 0 else text


def signed(value: int | Decimal, decimals: int = 0) -> Markup:
    sign, style = ("+", "gain") if value > 0 else ("−", "loss") if value < 0 else ("", "soft")
    text = _digits(current_language(), value, decimals)
    return Markup('<bdi dir="ltr" class="%s">%s</bdi>') % (style, sign + text)


def percent(share: float) -> str:
    return format_percent(share, locale=babel_locale(current_language()), numbering_system="latn")


def day(value: date) -> str:
    return format_date(value, "long", babel_locale(current_language()))


def ago(moment: datetime) -> str:
    """Unlike a time of day, it needs no time zone."""
    locale = babel_locale(current_language())
    return format_timedelta(moment - timezone.now(), add_direction=True, locale=locale)
