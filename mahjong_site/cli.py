"""The `mahjong-site` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from .serving.launch import serve


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mahjong_site.settings")
    try:
        if arguments and arguments[0] not in ("serve", "-h", "--help"):
            # Django would hide a fault in the settings behind "Unknown command".
            import_module(os.environ["DJANGO_SETTINGS_MODULE"])
            execute_from_command_line(["mahjong-site", *arguments])
        else:
            _serve(arguments)
    except ImproperlyConfigured as error:
        sys.exit(str(error))


def _serve(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(
        "mahjong-site", epilog="`mahjong-site help` lists the maintenance commands."
    )
    command = parser.add_subparsers(required=True).add_parser("serve", help="run the site")
    command.add_argument("--host", help="default: 127.0.0.1, or every address in a classroom")
    command.add_argument("--port", type=int, default=8000)
    command.add_argument("--workers", type=int, default=min(4, os.cpu_count() or 1))
    command.add_argument(
        "--classroom", action="store_true", help="serve phones in the same network, without a proxy"
    )
    options = parser.parse_args(arguments)
    if not 0 < options.port < 2**16 or options.workers < 1:
        parser.error("the port must be from 1 to 65535, and at least one worker is needed")
    if options.classroom and os.environ.get("MAHJONG_PUBLIC_URL"):
        parser.error("--classroom uses this machine's own address: unset MAHJONG_PUBLIC_URL")
    host = options.host or ("0.0.0.0" if options.classroom else "127.0.0.1")
    serve(host, options.port, options.workers, options.classroom)
