"""Sorts what a pytest process uses by the test file that it is running."""

from __future__ import annotations

import os
import re
import sys
from collections import defaultdict
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any, Callable, Iterator

from .access import AccessWatcher, frames, is_installed, is_standard
from .events import Fields
from .import_graph import ImportGraph, is_project_file

RUNNER = re.compile(r"^<frozen importlib|[\\/](_pytest(?!.pytester)|pluggy|hypothesis|xdist|execnet)[\\/]")
NOT_DATA = re.compile(r"\.pyc$|[\\/](__pycache__|\.hypothesis|\.pytest_cache)\b")
METADATA = os.path.join(".dist-info", "METADATA")
# Of the functions in `inspect` that take a function's code, only these lead to its body.
FINDS_SOURCE = ("getfile", "findsource")
# https://docs.python.org/3/library/sys.monitoring.html. Tools 3 and 4 are not reserved.
MONITORING: Any = getattr(sys, "monitoring", None)
TOOL = 4

KINDS = ("modules", "functions", "reads", "listings", "probes", "packages", "uncertain", "fixtures")


class Uses(dict):  # type: ignore[type-arg]
    def __init__(self, *others: Uses) -> None:
        super().__init__({kind: set() for kind in KINDS})
        # The words in the code that ran. They are no input, so `add` leaves them out.
        self.names: set[str] = set()
        for other in others:
            self.add(other)

    def add(self, other: Uses) -> None:
        for kind in KINDS:
            self[kind] |= other[kind]


@lru_cache(maxsize=None)
def role_of(name: str) -> str:
    if RUNNER.search(name):
        return "runner"
    return "standard" if is_standard(name) else "library" if is_installed(name) else "project"


def is_go_between(code: CodeType) -> bool:
    """A loader's `get_data` serves `pkgutil` as well as imports."""
    return role_of(code.co_filename) == "standard" or code.co_name == "get_data" and code.co_filename.startswith("<")


def is_standard_code(code: CodeType) -> bool:
    """Unlike a go-between, this includes the code that imports."""
    return is_standard(code.co_filename)


def caller(is_left_out: Callable[[CodeType], bool] = is_go_between) -> str:
    """The role of the innermost code at work."""
    for frame in frames():
        code = frame.f_code
        if not is_left_out(code):
            return role_of(code.co_filename)
    return "runner"


def names_in(code: CodeType) -> list[str]:
    """A string may be a name for `getattr`."""
    return [code.co_name, *code.co_names, *(each for each in code.co_consts if type(each) is str)]


def functions_in(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from functions_in(constant)


class Inputs(AccessWatcher):
    def __init__(self, root: str) -> None:
        self.root = root + os.sep
        self.shared = self.current = Uses()
        # What a library read may be in its cache for every later file.
        self.cached = Uses()
        # What was used while a module loaded counts for all who load it.
        self.of_module: dict[str, Uses] = defaultdict(Uses)
        self.test_files: set[str] = set()
        self.paths: dict[str, str] = {}
        self.monitored: set[str] = set()
        self.disabled: list[CodeType] = []
        self.is_collecting = self.may_be_importing = True
        self.monitors = MONITORING is not None and MONITORING.get_tool(TOOL) is None
        if self.monitors:
            MONITORING.use_tool_id(TOOL, "tiergate")
            MONITORING.register_callback(TOOL, MONITORING.events.PY_START, self.started)
            MONITORING.register_callback(TOOL, MONITORING.events.PY_RETURN, self.returned)

    def loaded(self, name: str) -> None:
        """Called once a module of the project has run to its end, from Python 3.12."""

    def switch(self, uses: Uses) -> Uses:
        before, self.current = self.current, uses
        self.arm_again()
        return before

    def arm_again(self) -> None:
        """`restart_events` would also arm every function of other tools."""
        while self.disabled:
            code = self.disabled.pop()
            MONITORING.set_local_events(TOOL, code, 0)
            MONITORING.set_local_events(TOOL, code, MONITORING.events.PY_START)

    def executed(self, code: CodeType) -> None:
        name = code.co_filename
        if not is_project_file(name) or not os.path.isabs(name) and not name.endswith(".py"):
            return
        self.is_watching = False
        try:
            path = self.paths[name] = os.path.realpath(name)
        finally:
            self.is_watching = True
        self.owner()["modules"].add(path)
        # A library takes the module's name from data, so no import statement tells who else asks for it.
        if caller(is_standard_code) == "library":
            self.cached["modules"].add(path)
        self.current.names.update(names_in(code))
        self.may_be_importing = True
        self.arm_again()
        if self.monitors and path not in self.test_files:
            self.monitored.add(path)
            MONITORING.set_local_events(TOOL, code, MONITORING.events.PY_RETURN)
            for function in functions_in(code):
                MONITORING.set_local_events(TOOL, function, MONITORING.events.PY_START)

    def importing(self) -> str | None:
        for frame in frames() if self.may_be_importing else ():
            code = frame.f_code
            if code.co_name == "<module>" and code.co_filename in self.paths:
                return self.paths[code.co_filename]
        self.may_be_importing = False
        return None

    def owner(self) -> Uses:
        module = self.importing()
        return self.of_module[module] if module else self.current

    def started(self, code: CodeType, _offset: int) -> object:
        path = self.paths[code.co_filename]
        # A function is reported once, so any other module may have called it too as it loaded.
        at_import = self.is_collecting or self.importing()
        uses = self.of_module[path] if at_import else self.current
        uses["functions"].add((path, code.co_firstlineno))
        uses["modules"].add(path)
        self.current.names.update(names_in(code))
        self.disabled.append(code)
        return MONITORING.DISABLE

    def took_code(self, function: Any, reader: FrameType) -> None:
        """Numba, typeguard and the like run their own version of a function, so no call of it is seen."""
        module = reader.f_globals.get("__name__")
        if module == __name__ or (module == "inspect" and reader.f_code.co_name not in FINDS_SOURCE):
            return
        code = function.__code__
        path = self.paths.get(code.co_filename)
        if path in self.monitored and caller() != "runner":
            uses = self.of_module[path]
            uses["functions"].update((path, each.co_firstlineno) for each in [code, *functions_in(code)])

    def returned(self, _code: CodeType, _offset: int, _value: object) -> object:
        self.loaded(sys._getframe(1).f_globals.get("__name__", ""))
        return MONITORING.DISABLE

    def accessed(self, kind: str, path: str) -> None:
        # `importlib.metadata` tells the version of a package that may never be imported.
        if kind == "reads" and path.endswith(METADATA) and caller() != "runner":
            self.owner()["packages"].add(path)
        if not (path + os.sep).startswith(self.root) or is_installed(path) or is_standard(path):
            return
        is_source = path.endswith(".py")
        if not is_source and NOT_DATA.search(path):
            return
        role = caller()
        if role != "runner" or (kind == "reads" and not is_source):
            self.owner()[kind].add(path)
        if role == "library" and not is_source:
            self.cached[kind].add(path)

    def uncertain(self, what: str) -> None:
        self.owner()["uncertain"].add(what)

    def with_imports(self, uses: Uses, graph: ImportGraph, known: Uses) -> Uses:
        """Adds the modules that these import, and what was used while they loaded, unless they are known."""
        whole = Uses(uses)
        done = set(known["modules"])
        while not whole["modules"] <= done:
            fresh = graph.closure(whole["modules"], done)
            done |= fresh
            whole["modules"] |= fresh
            for path in fresh & self.of_module.keys():
                whole.add(self.of_module[path])
        return whole

    def fields_of(self, uses: Uses, shared: Uses) -> Fields:
        """Leaves out what counts for every file anyway."""
        functions = uses["functions"] - shared["functions"]
        modules = (uses["modules"] - shared["modules"]) | {path for path, _ in functions}
        called: dict[str, list[int]] = {path: [] for path in modules & self.monitored}
        for path, line in functions:
            called[path].append(line)
        lists = {kind: list(uses[kind] - shared[kind]) for kind in ("reads", "listings", "probes", "packages")}
        return {**lists, "modules": list(modules), "called": called, "uncertain": min(uses["uncertain"], default=None)}
