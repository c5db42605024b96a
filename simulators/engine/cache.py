"""The project's only cache. It is here because the engine needs it too and imports nothing above.

Only a function whose result depends on its arguments alone may use it, so that no key is written
by hand. docs/benchmarks.md says what each use saves.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_enabled = True


def set_enabled(enabled: bool) -> None:
    """With the cache off every answer is the same, only slower."""
    global _enabled
    _enabled = enabled


def cached(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keeps the results of the latest `size` different calls. Callers must not change them."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        with_cache = cast("Callable[P, T]", lru_cache(size, typed=True)(function))

        @wraps(function)
        def call(*arguments: P.args, **named: P.kwargs) -> T:
            return (with_cache if _enabled else function)(*arguments, **named)

        return call

    return decorate
