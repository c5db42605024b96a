"""Finds the learner behind a request. The cookie holds a secret, and we keep only its hash."""

import re
import secrets
from hashlib import sha256

from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from simulators.web.cookies import set_lasting_cookie

from . import limits, signals
from .models import Device, Learner

COOKIE = "learner"
_SECRET = re.compile(r"[\w-]{32}", re.ASCII)


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def _secret(request: HttpRequest) -> str | None:
    secret = request.COOKIES.get(COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


def assign_secret(request: HttpRequest) -> str:
    """Give the browser a secret and store nothing.

    A page with a form does this, so that two first answers sent at once reach one learner.
    """
    request.COOKIES[COOKIE] = _secret(request) or new_secret()
    return request.COOKIES[COOKIE]


def device_of(request: HttpRequest) -> str:
    """The key of the browser's `Device`. Empty without a cookie."""
    secret = _secret(request)
    return digest(secret) if secret else ""


def find(request: HttpRequest) -> Learner | None:
    device = device_of(request)
    return Learner.objects.filter(device__digest=device).first() if device else None


def find_or_create(request: HttpRequest) -> Learner:
    """Find or make the learner, and note that they were here. Then call `send_cookie`.

    Raises `TooMany` if this address has made too many.
    """
    learner = find(request) or _create(request)
    today = timezone.localdate()
    if learner.last_used != today:
        Learner.objects.filter(pk=learner.pk).update(last_used=today)
    return learner


def _create(request: HttpRequest) -> Learner:
    device = digest(assign_secret(request))
    try:
        with transaction.atomic():
            limits.NEW_LEARNERS.count(request)
            return Device.objects.create(digest=device, learner=Learner.objects.create()).learner
    except IntegrityError:  # another worker was first
        return Learner.objects.get(device__digest=device)


def send_cookie(request: HttpRequest, response: HttpResponse) -> None:
    """Set or renew the cookie, if the request has one or was given one."""
    if secret := _secret(request):
        set_lasting_cookie(response, COOKIE, secret)


def forget(learner: Learner) -> None:
    with transaction.atomic():
        if Learner.objects.select_for_update().filter(pk=learner.pk).first():
            signals.forgetting.send(Learner, learner=learner)
            Learner.objects.filter(pk=learner.pk).delete()
