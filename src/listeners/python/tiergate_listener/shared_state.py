"""Notices when a test file leaves something behind for later ones: a filled cache, a registration, a variable."""

from __future__ import annotations

import gc
import os
import re
import sys
from contextlib import suppress
from functools import lru_cache
from operator import is_
from types import CodeType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any, Callable, Iterable, Iterator, NamedTuple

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
# So many objects are compared in one call, and one by one only if that shows a change.
BATCH_SIZE = 64
# Stands among the names of what any code may read, such as an environment variable.
ANY_NAME = "*"

# `id` would call the audit hook.
identity: Callable[[Any], int] = object.__hash__


class Leftover(NamedTuple):
    # False for the cache of a library, which a later file would fill by itself.
    is_state: bool
    # Code that reads it has to mention one of these.
    names: frozenset[str]


class Route(NamedTuple):
    """How an object was reached. `depth` is negative among the project's own objects."""

    depth: int = -1
    # The library that it belongs to, unless it is made to hold results.
    library: str | None = None
    is_on_class: bool = False


def are_same(before: list[Any], now: list[Any]) -> bool:
    return len(before) == len(now) and all(map(is_, before, now))


def package_of(kind: Any) -> str:
    return str(getattr(kind, "__module__", "")).partition(".")[0]


def is_bookkeeping(name: Any, value: Any) -> bool:
    """Python adds submodules, and attributes such as `__warningregistry__` and `__slotnames__`, by itself."""
    return type(value) is ModuleType or (str(name).startswith("__") and type(value) is not FunctionType)


def surroundings() -> tuple[object, ...]:
    variables = dict(getattr(os.environ, "_data", os.environ))
    for name in ("PYTEST_CURRENT_TEST", b"PYTEST_CURRENT_TEST"):
        variables.pop(name, None)
    return variables, os.getcwd()


class Batch:
    """Some objects that can change, and what each of them held when it was last seen."""

    def __init__(self) -> None:
        self.holders: list[Any] = []
        self.contents: list[list[Any]] = []
        self.all_contents: list[Any] = []

    def add(self, holder: Any, contents: list[Any]) -> None:
        self.holders.append(holder)
        self.contents.append(contents)
        self.all_contents += contents

    def changed(self) -> list[Any]:
        now = gc.get_referents(*self.holders)
        if are_same(self.all_contents, now):
            return []
        before, self.all_contents = self.contents, now
        self.contents = list(map(gc.get_referents, self.holders))
        return [each for each, old, new in zip(self.holders, before, self.contents) if not are_same(old, new)]


class SharedState:
    """Follows references with the garbage collector, which runs none of the project's code."""

    def __init__(self, is_own: Callable[[str], bool]) -> None:
        self.is_own = is_own
        self.batches = [Batch()]
        self.surroundings = surroundings()
        self.cached_functions: dict[Any, int] = {}
        # Each of these is by identity, and keeps its objects alive.
        self.seen: dict[int, tuple[Any, Route]] = {}
        self.parents: dict[int, dict[int, Any]] = {}
        self.ever_cached: dict[int, Any] = {}
        # A copy of each dictionary that holds the attributes of a module, a class or an object.
        self.attributes: dict[int, dict[Any, Any]] = {}
        self.module_names: dict[int, str] = {}

    def add(self, module: ModuleType) -> None:
        variables = vars(module)
        self.module_names[identity(variables)] = module.__name__.rpartition(".")[2]
        self.add_variables(variables)

    def add_variables(self, variables: dict[str, Any]) -> None:
        self.attributes[identity(variables)] = variables.copy()
        self.seen[identity(variables)] = (variables, Route())
        self.watch(variables, gc.get_referents(variables))
        self.follow([value for name, value in list(variables.items()) if name[:2] != "__"], variables, Route())

    def watch(self, holder: Any, contents: list[Any]) -> None:
        if len(self.batches[-1].holders) == BATCH_SIZE:
            self.batches.append(Batch())
        self.batches[-1].add(holder, contents)

    def route_into(self, value: Any, route: Route) -> Route | None:
        """None for an object that is not watched."""
        kind = type(value)
        if kind is dict:
            return None if "__spec__" in value else route
        is_defined = issubclass(kind, type) or kind in FUNCTIONS
        home = str(getattr(value if is_defined else kind, "__module__", ""))
        if self.is_own(home):
            return Route(FOREIGN_DEPTH) if kind is CACHED_FUNCTION else route
        if is_defined or home.partition(".")[0] in PLUMBING:
            return None
        if route.depth >= 0 or home in CONTAINERS:
            return route
        if CACHE_LIKE.search(home + kind.__name__):
            return Route(FOREIGN_DEPTH)
        # What a library keeps on a class describes that class, as the fields of a model or a form do.
        return None if route.is_on_class else Route(FOREIGN_DEPTH, package_of(kind))

    def follow(self, values: Iterable[Any], holder: Any, start: Route) -> None:
        queue = [(values, holder, start)]
        for children, parent, outer in queue:
            for value in children:
                kind = type(value)
                if not (kind is dict or gc.is_tracked(value)) or issubclass(kind, OPAQUE):
                    continue
                key = identity(value)
                if key in self.module_names:
                    continue
                is_new = key not in self.seen
                route = self.route_into(value, outer) if is_new else outer
                if route is None:
                    continue
                self.parents.setdefault(key, {})[identity(parent)] = parent
                if is_new:
                    self.seen[key] = (value, route)
                    contents = self.enter(value, route)
                    if route.depth != 1:
                        is_on_class = route.is_on_class or issubclass(kind, type)
                        queue.append((contents, value, Route(route.depth - 1, route.library, is_on_class)))

    def enter(self, value: Any, route: Route) -> list[Any]:
        """Begins to watch an object, and gives what it holds."""
        kind = type(value)
        is_class = issubclass(kind, type)
        if route.depth < 0 and not is_class and kind.__module__ != "builtins":
            # Python makes this dictionary on demand, which would look like a change.
            with suppress(Exception):
                attributes = object.__getattribute__(value, "__dict__")
                self.attributes[identity(attributes)] = dict.copy(attributes)
        contents = gc.get_referents(value)
        if is_class:
            self.attributes.update((identity(each), each.copy()) for each in contents if type(each) is dict)
        elif kind not in UNCHANGING:
            self.watch(value, contents)
        if kind is CACHED_FUNCTION:
            self.cached_functions[value] = value.cache_info().hits
        if route.depth >= 0:
            self.ever_cached.update(zip(map(identity, contents), contents))
        return contents

    def names_leading_to(self, holder: Any) -> Iterator[str]:
        if identity(holder) in self.module_names:
            yield from (self.module_names[identity(holder)], "globals")
        queue, met = [holder], {identity(holder)}
        for value in queue:
            if type(value) is CACHED_FUNCTION:
                yield str(identity(value))
            elif type(value) is FunctionType:
                yield value.__code__.co_name
            for key, parent in self.parents.get(identity(value), {}).items():
                if key in self.attributes:
                    yield from (name for name, each in list(parent.items()) if each is value)
                if key not in met:
                    met.add(key)
                    queue.append(parent)

    def changed_attributes(self, holder: Any) -> list[Any]:
        before = self.attributes[identity(holder)]
        now = self.attributes[identity(holder)] = dict.copy(holder)
        names = [name for name in {*before, *now} if before.get(name, before) is not now.get(name, before)]
        return [name for name in names if not is_bookkeeping(name, now.get(name))]

    def leftover_in(self, holder: Any) -> Leftover | None:
        route = self.seen[identity(holder)][1]
        if identity(holder) in self.attributes:
            names = self.changed_attributes(holder)
            self.follow([holder.get(name) for name in names], holder, route)
            return Leftover(True, frozenset([*names, *self.names_leading_to(holder)])) if names else None
        contents = gc.get_referents(holder)
        if route.depth < 0:
            self.follow(contents, holder, route)
            return Leftover(True, frozenset(self.names_leading_to(holder)))
        # A cache that drops a value, or takes one that it has held before, has computed nothing.
        fresh = [value for value in contents if identity(value) not in self.ever_cached]
        self.ever_cached.update(zip(map(identity, fresh), fresh))
        self.follow(fresh, holder, Route(1, route.library))
        # An object that a library makes for itself, such as click's help option, is no result of the project.
        if all(package_of(type(value)) == route.library for value in fresh):
            return None
        return Leftover(False, frozenset(self.names_leading_to(holder)))

    def leftovers(self) -> list[Leftover]:
        """What has changed since the last call."""
        changed = [holder for batch in self.batches for holder in batch.changed()]
        found = [leftover for leftover in map(self.leftover_in, changed) if leftover]
        before, self.surroundings = self.surroundings, surroundings()
        return found if before == self.surroundings else [*found, Leftover(True, frozenset([ANY_NAME]))]

    def cache_hits(self) -> Iterator[str]:
        """A name for each cached function that has answered since the last call, whoever asked."""
        for function, hits in self.cached_functions.items():
            self.cached_functions[function] = function.cache_info().hits
            if self.cached_functions[function] != hits:
                yield str(identity(function))


def module_named(name: str) -> str:
    """The file of a loaded module, without waking one that loads lazily."""
    module = sys.modules.get(name)
    is_module = issubclass(type(module), ModuleType)
    return str(object.__getattribute__(module, "__dict__").get("__file__") or "") if is_module else ""
