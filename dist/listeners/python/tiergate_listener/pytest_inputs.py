"""Records what each test file uses, for `affected: tests`. The tests run in one process, as they would without us."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import Any, Callable, Iterator

import pytest

from .events import Fields
from .import_graph import ImportGraph, is_project_file
from .inputs import Inputs, Uses
from .pytest_narrowing import file_of
from .shared_state import ANY_NAME, Leftover, SharedState, module_named

FOR_EVERY_FILE = Leftover(True, frozenset([ANY_NAME]))


class InputRecorder(Inputs):
    def __init__(self, root: str) -> None:
        super().__init__(root)
        self.of_file: dict[str, Uses] = {}
        # What each file left behind, in order. Collection comes before every test.
        self.leftovers: list[tuple[str, Leftover]] = []
        # Each time that a file ended: how many of them there were, and what libraries had cached since the last time.
        self.endings: list[tuple[str, int, Uses]] = []
        self.left_by_collection = 0
        self.running: str | None = None
        self.followed: set[str] = set()
        self.known: set[str] = set()
        self.missing: set[str] = set()
        self.state = SharedState(lambda name: name in self.followed)
        self.shared["modules"].update(ImportGraph(()).files.values())
        sys.meta_path.append(self)
        self.watch()

    def find_spec(self, name: str, *_: Any) -> None:
        """As the last finder, it hears of the imports that fail. A new file may make one succeed."""
        self.missing.add(name.rpartition(".")[2])

    def loaded(self, name: str) -> None:
        with suppress(Exception):
            path = module_named(name)
            if name not in self.followed and is_project_file(path) and self.paths.get(path) not in self.test_files:
                self.followed.add(name)
                self.state.add(sys.modules[name])

    def leave(self, file: str | None) -> None:
        """Notes whether the file has left anything behind. If that cannot be told, it has."""
        self.is_watching = False
        try:
            left = self.state.leftovers()
            (self.uses_of(file) if file else self.shared).names.update(self.state.cache_hits())
        except Exception:
            left = [FOR_EVERY_FILE]
        if file:
            self.leftovers += [(file, leftover) for leftover in set(left)]
        for name in sys.modules.keys() - self.known:
            self.known.add(name)
            self.loaded(name)
        self.is_watching = True

    def uses_of(self, file: str) -> Uses:
        if file not in self.of_file:
            self.of_file[file] = Uses()
            self.of_file[file]["modules"].add(file)
        return self.of_file[file]

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: Any) -> Iterator[None]:
        file = file_of(collector)
        if file is None or collector.config.pluginmanager.get_plugin("tiergate-selection").skips(file):
            yield
            return
        # A conftest has been loaded since the last file, and what it did is not this file's.
        if not self.known >= sys.modules.keys():
            self.leave(None)
        self.test_files.add(file)
        search_path = set(sys.path)
        before = self.switch(self.uses_of(file))
        yield
        self.switch(before)
        self.leave(file)
        # pytest itself adds a folder above the file.
        if any(not file.startswith(os.path.realpath(entry)) for entry in set(sys.path) - search_path):
            self.leftovers.append((file, FOR_EVERY_FILE))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: Any) -> Iterator[None]:
        file = file_of(item.getparent(pytest.File))
        if file != self.running:
            self.end_file()
            if self.is_collecting:
                self.shared.names.clear()  # Those of start-up came before anything was left.
                self.left_by_collection = len(self.leftovers)
            self.running, self.is_collecting = file, False
            self.switch(self.uses_of(file) if file else self.shared)
        yield

    def end_file(self) -> None:
        if self.running:
            self.endings.append((self.running, len(self.leftovers), self.cached))
            self.cached = Uses()
        self.leave(self.running)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Iterator[None]:
        """A fixture that outlives a file counts for every file, with its teardown."""
        if fixturedef.scope not in ("session", "package"):
            yield
            return
        self.leave(self.running)
        outer = [self.switch(self.shared)]
        # Finalizers run in reverse order, so these two enclose the fixture's own.
        fixturedef.addfinalizer(lambda: self.switch(outer.pop()))
        yield
        fixturedef.addfinalizer(lambda: outer.append(self.switch(self.shared)))
        self.leave(None)
        self.switch(outer.pop())

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self) -> Iterator[None]:
        yield
        self.end_file()
        self.switch(self.shared)

    def names_in(self, uses: Uses, graph: ImportGraph) -> set[str]:
        """Where the functions that ran are not known, every word of the module counts."""
        others = graph.closure(uses["modules"], set()) - self.monitored
        return {ANY_NAME}.union(uses.names, *map(graph.words_of, others))

    def turns(self) -> dict[str, list[int]]:
        """When each file was first and last at work. One that leaves state as it is collected comes before all."""
        turns = {file: [-1, -1] for file, left in self.leftovers[: self.left_by_collection] if left.is_state}
        for index, (file, _, _) in enumerate(self.endings):
            turns.setdefault(file, [index, index])[1] = index
        return turns

    def write_to(self, write: Callable[[Fields], None], is_usual_order: bool) -> None:
        self.is_watching = False
        graph = ImportGraph(self.test_files)
        names = self.missing | {name for name in sys.modules if "." not in name and name not in graph.files}
        shared = self.with_imports(self.shared, graph, Uses())
        write({**self.fields_of(shared, Uses()), "packages": graph.packages(), "names": list(names)})
        shared_names = self.names_in(self.shared, graph) if self.leftovers else set()
        leave_state = {file for file, leftover in self.leftovers if leftover.is_state}
        sources: dict[str, set[str]] = {}
        with_sources: dict[str, Uses] = {}
        turns = self.turns()
        for index, (file, count, cached) in enumerate(self.endings):
            if any(cached.values()):
                write({**self.fields_of(cached, shared), "isCached": True})
            if index != turns[file][1]:
                continue
            own = self.of_file[file]
            mentioned = shared_names | self.names_in(own, graph) if count else shared_names
            found, uses = {file}, Uses(own)
            # What a file left may come from what it found. The latest ones have mostly found the earlier ones.
            for other, left in reversed(self.leftovers[:count]):
                if other not in found and not mentioned.isdisjoint(left.names):
                    found.update([other], sources.get(other, ()))
                    uses.add(with_sources.get(other, self.of_file[other]))
            sources[file], with_sources[file] = found - {file}, Uses(uses)
            uses["modules"] -= sources[file] - leave_state
            fields = self.fields_of(self.with_imports(uses, graph, shared), shared)
            needs = list(sources[file] & leave_state)
            state = {"needs": needs, "leavesState": file in leave_state or None}
            unordered = [-1, sys.maxsize] if turns[file][0] < 0 else None
            write({**fields, **state, "file": file, "turns": turns[file] if is_usual_order else unordered})
