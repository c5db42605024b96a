"""How often one address may do something in an hour, such as opening a table."""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from math import ceil
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from .models import HourlyCount


class TooMany(Exception):
    """The limit holds until the clock hour is over."""

    def __init__(self) -> None:
        super().__init__()
        now = timezone.now()
        self.seconds_left = 3600 - 60 * now.minute - now.second + 1
        self.minutes_left = ceil(self.seconds_left / 60)

    @property
    def advice(self) -> str:
        text = _(
            "Your network has tried this too often in the last hour. Classes and games that have "
            "begun go on. Minutes until you can try again: %(count)s."
        )
        return text % {"count": self.minutes_left}


def _address(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    # Some proxies add the port.
    for candidate in (text, text.rpartition(":")[0].strip("[]")):
        with suppress(ValueError):
            found = ip_address(candidate)
            return getattr(found, "ipv4_mapped", None) or found
    return None


def client_of(request: HttpRequest) -> str:
    """The nearest address that is not a trusted proxy. Any further one could be forged."""
    proxies = [ip_network(text, strict=False) for text in settings.TRUSTED_PROXIES]
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    client = _address(request.META.get("REMOTE_ADDR", ""))
    while client and forwarded and any(client in network for network in proxies):
        if (hop := _address(forwarded.pop())) is None:
            break
        client = hop
    # One IPv6 subscriber has a whole /64.
    return str(IPv6Address(int(client) >> 64 << 64) if isinstance(client, IPv6Address) else client)


@dataclass(frozen=True)
class HourlyLimit:
    """`name` keeps the counts of different limits apart."""

    name: str
    most: int

    @transaction.atomic
    def count(self, request: HttpRequest, amount: int = 1) -> None:
        """Raises `TooMany`, and counts nothing, if there is no room for so many."""
        key = self._key(request)
        HourlyCount.objects.filter(hour__lt=key["hour"]).delete()
        HourlyCount.objects.bulk_create([HourlyCount(**key)], ignore_conflicts=True)
        with_room = HourlyCount.objects.filter(**key, used__lte=self.most - amount)
        if not with_room.update(used=F("used") + amount):
            raise TooMany

    def check(self, request: HttpRequest) -> None:
        if HourlyCount.objects.filter(**self._key(request), used__gte=self.most).exists():
            raise TooMany

    def _key(self, request: HttpRequest) -> dict[str, Any]:
        address = salted_hmac(self.name, client_of(request), algorithm="sha256").hexdigest()
        hour = timezone.now().replace(minute=0, second=0, microsecond=0)
        return {"address": address, "hour": hour}


# Enough for a large school behind one address, all beginning in the same hour.
NEW_LEARNERS = HourlyLimit("progress.learners", 1000)
TRANSFER_LINKS = HourlyLimit("progress.links", 1000)
