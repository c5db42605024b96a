"""How many tables one address may open in an hour."""

from contextlib import suppress
from datetime import timedelta
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from .models import TablesOpened

TABLES_AN_HOUR = 600  # twenty each for a class of thirty


class TooMany(Exception):
    def __init__(self, seconds_left: int) -> None:
        super().__init__(seconds_left)
        self.seconds_left = seconds_left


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


def count_table(request: HttpRequest) -> None:
    now = timezone.now()
    hour = now.replace(minute=0, second=0, microsecond=0)
    address = salted_hmac("play.limits", client_of(request), algorithm="sha256").hexdigest()
    TablesOpened.objects.filter(hour__lt=hour).delete()
    TablesOpened.objects.bulk_create(
        [TablesOpened(address=address, hour=hour)], ignore_conflicts=True
    )
    with_room = TablesOpened.objects.filter(address=address, hour=hour, used__lt=TABLES_AN_HOUR)
    if not with_room.update(used=F("used") + 1):
        raise TooMany(int((hour + timedelta(hours=1) - now).total_seconds()) + 1)
