"""Notices when a test file leaves something behind for later ones: a filled cache, a registration, a variable."""

from __future__ import annotations

import gc
import os
import re
import sys
from functools import lru_cache
from operator import is_
from types import CodeType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any, Callable, Iterable

# Their objects change all the time, and hold no result of the project's code.
PLUMBING = {"logging", "typing", "_abc", "weakref", "_weakrefset", "re", "_pytest", "pluggy", "os", "_io", "_thread"}
CONTAINERS = {"builtins", "collections", "types"}
OPAQUE = (ModuleType, CodeType, FrameType)
UNCHANGING = (tuple, frozenset, FunctionType, MethodType, property, staticmethod, classmethod)
CACHED_FUNCTION = type(lru_cache(maxsize=None)(len))
FUNCTIONS = (FunctionType, CACHED_FUNCTION)
CACHE_LIKE = re.compile("cache|lazy|memo|proxy", re.IGNORECASE)
# How far to look into an object of an installed package: itself, its attributes, and their containers.
FOREIGN_DEPTH = 3

# `id` would call the audit hook.
identity: Callable[[Any], int] = object.__hash__


def values_of(module: ModuleType) -> list[Any]:
    items = list(vars(module).items())
    return [value for name, value in items if name[:2] != "__" and type(value) is not ModuleType]


def are_same(before: list[Any], now: list[Any]) -> bool:
    return len(before) == len(now) and all(map(is_, before, now))


def surroundings() -> tuple[object, ...]:
    variables = dict(getattr(os.environ, "_data", os.environ))
    for name in ("PYTEST_CURRENT_TEST", b"PYTEST_CURRENT_TEST"):
        variables.pop(name, None)
    return variables, os.getcwd()


class SharedState:
    """Follows references with the garbage collector, which runs none of the project's code."""

    def __init__(self, is_own: Callable[[str], bool]) -> None:
        self.is_own = is_own
        self.modules: list[ModuleType] = []
        self.ever_cached: dict[int, Any] = {}
        self.seen: dict[int, Any] = {}
        self.globals: list[Any] = []
        self.objects: dict[str, list[Any]] = {"state": [], "cache": []}
        self.contents: dict[str, list[Any]] = {"state": [], "cache": []}
        # For each watched object of a library: that library, unless the object is made to hold results.
        self.libraries: list[str | None] = []
        self.surroundings = surroundings()

    def add(self, modules: Iterable[ModuleType]) -> None:
        for module in modules:
            values = values_of(module)
            self.modules.append(module)
            self.globals += values
            self.follow(values)

    def follow(self, values: Iterable[Any], depth: int = -1) -> None:
        queue: list[tuple[Any, int, str | None]] = [(value, depth, None) for value in values]
        for value, left, library in queue:
            kind = type(value)
            if not (kind is dict or gc.is_tracked(value)) or identity(value) in self.seen or issubclass(kind, OPAQUE):
                continue
            self.seen[identity(value)] = value
            is_class = issubclass(kind, type)
            is_defined = is_class or kind in FUNCTIONS
            home = str(getattr(value if is_defined else kind, "__module__", ""))
            if kind is dict and "__spec__" in value:
                continue
            if kind is CACHED_FUNCTION:
                left, library = FOREIGN_DEPTH, None
            if not self.is_own(home):
                if is_defined or home.partition(".")[0] in PLUMBING:
                    continue
                if left < 0 and home not in CONTAINERS:
                    left = FOREIGN_DEPTH
                    library = None if CACHE_LIKE.search(home + kind.__name__) else home.partition(".")[0]
            contents = gc.get_referents(value)
            if kind not in UNCHANGING and not is_class:
                group = "state" if left < 0 else "cache"
                self.objects[group].append(value)
                self.contents[group] += contents
                self.libraries += [library] if left > 0 else []
            if left != 1:
                queue += [(each, left - 1, library) for each in contents]

    def change(self) -> str | None:
        """`state` if the project's own objects changed, and `cache` if only those of a library did."""
        before = (self.globals, self.surroundings, self.contents["state"])
        self.globals = [value for module in self.modules for value in values_of(module)]
        self.surroundings = surroundings()
        self.contents["state"] = gc.get_referents(*self.objects["state"])
        is_same = are_same(before[0], self.globals) and are_same(before[2], self.contents["state"])
        has_cached_more = self.has_cached_more()
        if has_cached_more:
            self.follow(self.unseen(self.contents["cache"]), 1)
        if not is_same:
            self.follow(self.unseen(self.globals + self.contents["state"]))
        if not is_same or before[1] != self.surroundings:
            return "state"
        return "cache" if has_cached_more else None

    def unseen(self, values: list[Any]) -> list[Any]:
        by_identity = dict(zip(map(identity, values), values))
        return [by_identity[key] for key in by_identity.keys() - self.seen.keys()]

    def has_cached_more(self) -> bool:
        """A cache that drops a value, or takes one that it has held before, has computed nothing."""
        before, now = self.contents["cache"], gc.get_referents(*self.objects["cache"])
        if are_same(before, now):
            return False
        self.ever_cached.update(zip(map(identity, before), before))
        self.contents["cache"] = now
        if all(map(self.ever_cached.__contains__, map(identity, now))):
            return False
        # An object that a library makes for itself, such as click's help option, is no result of the project.
        return any(
            identity(value) not in self.ever_cached and str(type(value).__module__).partition(".")[0] != library
            for holder, library in zip(self.objects["cache"], self.libraries)
            for value in gc.get_referents(holder)
        )


def module_named(name: str) -> str:
    """The file of a loaded module, without waking one that loads lazily."""
    module = sys.modules.get(name)
    is_module = issubclass(type(module), ModuleType)
    return str(object.__getattribute__(module, "__dict__").get("__file__") or "") if is_module else ""
