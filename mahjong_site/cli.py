"""The `mahjong-site` command."""

import argparse
import ctypes
import os
import platform
import socket
import sys
from collections.abc import Sequence

import django
from django.core.management import call_command, execute_from_command_line
from django.db import DatabaseError, connections
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

THREADS = 4
UNUSED_STATIC = ["htm*-4*", "htmx-2.js", "ext", "django-htmx.js"]
M_ARENA_MAX = -8  # from glibc's malloc.h


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mahjong_site.settings")
    if arguments and arguments[0] not in ("serve", "-h", "--help"):
        execute_from_command_line(["mahjong-site", *arguments])
        return
    parser = argparse.ArgumentParser(
        "mahjong-site", epilog="`mahjong-site help` lists the maintenance commands."
    )
    command = parser.add_subparsers(required=True).add_parser("serve", help="run the site")
    command.add_argument("--host", default="127.0.0.1")
    command.add_argument("--port", type=int, default=8000)
    command.add_argument("--workers", type=int, default=min(4, os.cpu_count() or 1))
    options = parser.parse_args(arguments)
    if not 0 < options.port < 2**16 or options.workers < 1:
        parser.error("the port must be from 1 to 65535, and at least one worker is needed")
    serve(options.host, options.port, options.workers)


def serve(host: str, port: int, workers: int) -> None:
    _share_one_heap()
    host = _free_address(host, port)
    shown = f"[{host}]" if ":" in host else host
    os.environ["MAHJONG_COLLECTED_STATIC"] = "1"
    os.environ["MAHJONG_ALLOWED_HOSTS"] = f"{os.environ.get('MAHJONG_ALLOWED_HOSTS', '')} {shown}"
    django.setup()
    try:
        call_command("migrate", verbosity=0, skip_checks=True)
    except DatabaseError as error:
        print(f"The database cannot be used, so nothing will be saved: {error}", file=sys.stderr)
    connections.close_all()
    call_command("collectstatic", verbosity=0, interactive=False, ignore=UNUSED_STATIC)
    print(f"Mahjong School is at http://{shown}:{port}/", flush=True)
    Granian(
        "mahjong_site.wsgi:application",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS,
        backpressure=1024,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    ).serve()


def _share_one_heap() -> None:
    """Before any thread starts: glibc gives each a heap whose free memory no other can use."""
    if platform.libc_ver()[0] == "glibc" and "MALLOC_ARENA_MAX" not in os.environ:
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)  # for workers that are forked
        os.environ["MALLOC_ARENA_MAX"] = "1"  # for workers that start afresh


def _free_address(host: str, port: int) -> str:
    """Granian would share a port with another copy of itself without a word."""
    try:
        address = host if ":" in host else socket.gethostbyname(host)
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        socket.create_server((address, port), family=family).close()
    except OSError as error:
        sys.exit(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port (PORT=).")
    return address
