"""Notices when a test file leaves something behind for later ones: a filled cache, a registration, a variable."""

from __future__ import annotations

import gc
import os
import sys
from operator import is_
from types import CodeType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any, Callable, Iterable

# Their objects change all the time, and hold no result of the project's code.
PLUMBING = {"logging", "typing", "_abc", "weakref", "_weakrefset", "re", "_pytest", "pluggy", "_io", "_thread"}
CONTAINERS = {"builtins", "collections", "types"}
OPAQUE = (ModuleType, CodeType, FrameType)
UNCHANGING = (tuple, frozenset, FunctionType, MethodType, property, staticmethod, classmethod)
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
        self.restart()

    def restart(self) -> None:
        modules, self.modules = self.modules, []
        self.seen: dict[int, Any] = {}
        self.globals: list[Any] = []
        self.objects: dict[str, list[Any]] = {"state": [], "cache": []}
        self.contents: dict[str, list[Any]] = {"state": [], "cache": []}
        self.surroundings = surroundings()
        self.add(modules)

    def add(self, modules: Iterable[ModuleType]) -> None:
        for module in modules:
            values = values_of(module)
            self.modules.append(module)
            self.globals += values
            self.follow(values)

    def follow(self, values: list[Any]) -> None:
        queue = [(value, -1) for value in values]
        for value, left in queue:
            kind = type(value)
            if not (kind is dict or gc.is_tracked(value)) or identity(value) in self.seen or issubclass(kind, OPAQUE):
                continue
            self.seen[identity(value)] = value
            is_class = issubclass(kind, type)
            home = str(getattr(value if is_class else kind, "__module__", ""))
            if kind is dict and "__spec__" in value:
                continue
            if not self.is_own(home):
                if is_class or home.partition(".")[0] in PLUMBING:
                    continue
                if left < 0 and home not in CONTAINERS:
                    left = FOREIGN_DEPTH
            contents = gc.get_referents(value)
            if kind not in UNCHANGING and not is_class:
                group = "state" if left < 0 else "cache"
                self.objects[group].append(value)
                self.contents[group] += contents
            if left != 1:
                queue += [(each, left - 1) for each in contents]

    def change(self) -> str | None:
        """`state` if the project's own objects changed, and `cache` if only those of a library did."""
        now = [value for module in self.modules for value in values_of(module)]
        found = None if are_same(self.globals, now) and self.surroundings == surroundings() else "state"
        for group, objects in self.objects.items():
            if not found and not are_same(self.contents[group], gc.get_referents(*objects)):
                found = group
        if found:
            self.restart()
        return found


def module_named(name: str) -> str:
    """The file of a loaded module, without waking one that loads lazily."""
    module = sys.modules.get(name)
    is_module = issubclass(type(module), ModuleType)
    return str(object.__getattribute__(module, "__dict__").get("__file__") or "") if is_module else ""
