"""Keeps polls waiting until there is news. One query a turn looks for all of them."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from functools import partial

from django.db import Error, close_old_connections

from simulators.web.no_news import Marks, NoNews

from .lanes import Lanes

LOOK_EVERY_SECONDS = 0.1


class HeldPolls:
    """The database is the only messenger, so news from any worker or machine arrives."""

    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes
        self._held: dict[asyncio.Future[None], NoNews] = {}
        self._looking: asyncio.Task[None] | None = None

    async def hold(self, poll: NoNews, hung_up: asyncio.Future[object]) -> bool:
        """Returns whether there is news."""
        news = asyncio.get_running_loop().create_future()
        self._held[news] = poll
        if not self._looking or self._looking.done():
            self._looking = asyncio.create_task(self._look())
        try:
            await asyncio.wait(
                (news, hung_up), timeout=poll.seconds, return_when=asyncio.FIRST_COMPLETED
            )
        finally:
            del self._held[news]
        return news.done()

    async def _look(self) -> None:
        while self._held:
            # Polls that come during the query may know of more than it does.
            held, keys = dict(self._held), defaultdict(set)
            for poll in held.values():
                keys[poll.marks_of].add(poll.key)
            with suppress(Error):
                marks = await self._lanes.run_with_database(partial(_read_marks, keys))
                for news, poll in held.items():
                    if marks[poll.marks_of].get(poll.key) != poll.mark and not news.done():
                        news.set_result(None)
            await asyncio.sleep(LOOK_EVERY_SECONDS)


def _read_marks(keys: dict[Marks, set[int]]) -> dict[Marks, dict[int, int]]:
    close_old_connections()
    return {marks_of: marks_of(some) for marks_of, some in keys.items()}
