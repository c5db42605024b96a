"""A worker must not grow with what visitors send."""

from importlib import import_module
from inspect import signature
from pkgutil import walk_packages

import lessons
import simulators


def unbounded_caches():
    for package in (lessons, simulators):
        for found in walk_packages(package.__path__, f"{package.__name__}."):
            for one in vars(import_module(found.name)).values():
                ours = callable(one) and getattr(one, "__module__", "") == found.name
                if ours and hasattr(one, "cache_info") and one.cache_info().maxsize is None:
                    yield one


def test_no_cache_without_a_bound_is_keyed_by_rules_or_tiles():
    keys = {
        one.__qualname__: {key.annotation for key in signature(one).parameters.values()}
        for one in unbounded_caches()
    }
    assert keys
    assert not {name: kinds for name, kinds in keys.items() if kinds - {str, int, bool}}
