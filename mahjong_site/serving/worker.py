"""What each worker process is made of."""

import os
from collections.abc import Awaitable, Callable
from multiprocessing import parent_process
from threading import Thread

import django


def start_worker(migrated: bool) -> Callable[..., Awaitable[None]]:
    """Returns the ASGI application."""
    django.setup()  # where a worker starts afresh, as on Windows and macOS
    from .caretaker import Caretaker
    from .gateway import Gateway
    from .lanes import Lanes
    from .outages import Outages

    outages = Outages()
    Caretaker(outages, migrated).start()
    Thread(target=_leave_with_parent, daemon=True).start()
    return Gateway(Lanes(outages))


def _leave_with_parent() -> None:
    """A killed parent stops nobody, and its workers would keep the port."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
