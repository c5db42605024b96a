"""Prepares the data folder, runs granian, and tidies up after it."""

import ctypes
import os
import platform
import signal
import socket
import sys
from functools import partial
from ipaddress import ip_address

import django
from django.conf import settings
from django.core.management import call_command
from django.db import Error
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from .. import data_folder, database
from . import network
from .worker import start_worker

UNUSED_STATIC = ["htm*-4*", "htmx-2.js", "ext", "django-htmx.js"]
M_ARENA_MAX = -8  # from glibc's malloc.h


def serve(host: str, port: int, workers: int, classroom: bool = False) -> None:
    _share_one_heap()
    with network.claim(host, port) as claimed:
        host = claimed.getsockname()[0]
        greeting = _admit_classroom(host, port) if classroom else _admit(host, port)
        os.environ["MAHJONG_COLLECTED_STATIC"] = "1"
        data_folder.check_writable(settings.DATA_DIR)
        django.setup()
        with database.serving_lock(host, port):
            migrated = _prepare()
            print(greeting, flush=True)
            try:
                _run(host, port, workers, migrated)
            finally:
                database.put_away()


def _allow(*hosts: str) -> None:
    allowed = os.environ.get("MAHJONG_ALLOWED_HOSTS", "")
    os.environ["MAHJONG_ALLOWED_HOSTS"] = " ".join((allowed, *hosts))


def _in_address(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _admit(host: str, port: int) -> str:
    _allow(_in_address(host))
    return f"Mahjong School is at http://{_in_address(host)}:{port}/"


def _admit_classroom(host: str, port: int) -> str:
    hosts = network.own_addresses() if ip_address(host).is_unspecified else [_in_address(host)]
    if not hosts:
        sys.exit("This machine is on no network. Join the Wi-Fi of the phones, and start again.")
    name = socket.gethostname().partition(".")[0]
    _allow(*hosts, name, f"{name}.local")
    first, *others = (f"http://{one}:{port}" for one in hosts)
    os.environ["MAHJONG_CLASSROOM_URL"] = first
    return "\n".join(
        [
            f"Mahjong School is at {first}/",
            "Open that address on phones in the same Wi-Fi, and on this machine too.",
            *(f"On another network of this machine: {other}/" for other in others),
        ]
    )


def _prepare() -> bool:
    """Returns whether the database is up to date."""
    try:
        with data_folder.using(settings.DATA_DIR):
            call_command("collectstatic", verbosity=0, interactive=False, ignore=UNUSED_STATIC)
            database.migrate()
    except Error as error:
        print(
            f"The database cannot be used, so nothing will be saved until it can: {error}",
            file=sys.stderr,
        )
        return False
    return True


def _run(host: str, port: int, workers: int, migrated: bool) -> None:
    server = Granian(
        "mahjong_site",
        address=host,
        port=port,
        interface=Interfaces.ASGINL,
        workers=workers,
        backpressure=1024,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    )
    if hasattr(signal, "SIGHUP"):
        # A closed terminal sends it, and granian would take it as a wish to reload.
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        handler = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(partial(signal.signal, signal.SIGHUP, handler))
    server.serve(target_loader=partial(start_worker, migrated), wrap_loader=False)


def _share_one_heap() -> None:
    """Before any thread starts: glibc gives each a heap whose free memory no other can use."""
    if platform.libc_ver()[0] == "glibc" and "MALLOC_ARENA_MAX" not in os.environ:
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)  # for workers that are forked
        os.environ["MALLOC_ARENA_MAX"] = "1"  # for workers that start afresh
