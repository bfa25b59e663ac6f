"""Records what each test file uses, for `affected: tests`. The tests run in one process, as they would without us."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import Any, Callable, Iterator

import pytest

from .events import Fields
from .import_graph import ImportGraph, is_project_file
from .inputs import NOT_DATA, Inputs, Uses
from .pytest_fixtures import SharedFixtures
from .pytest_narrowing import file_of
from .shared_state import ANY_NAME, Leftover, SharedState, module_named
from .timeline import Timeline

FOR_EVERY_FILE = Leftover(True, frozenset([ANY_NAME]))


def has_judged_snapshots(item: Any) -> bool:
    """syrupy fails a run for the snapshots of a file that did not run: https://github.com/syrupy-project/syrupy"""
    only_warns = item.config.getoption("warn_unused_snapshots", True)
    return not only_warns and "snapshot" in getattr(item, "fixturenames", ())


class InputRecorder(Inputs):
    def __init__(self, root: str) -> None:
        super().__init__(root)
        self.of_file: dict[str, Uses] = {}
        self.fixtures = SharedFixtures(self)
        self.timeline = Timeline(self.of_file)
        self.running: str | None = None
        self.followed: set[str] = set()
        self.known: set[str] = set()
        self.missing: set[str] = set()
        # The test file that has last written each path.
        self.writers: dict[str, str | None] = {}
        self.state = SharedState(lambda name: name in self.followed)
        self.shared["modules"].update(ImportGraph(()).files.values())
        sys.meta_path.append(self)
        self.watch()

    def find_spec(self, name: str, *_: Any) -> None:
        """As the last finder, it hears of the imports that fail. A new file may make one succeed."""
        self.missing.add(name.rpartition(".")[2])

    def wrote(self, path: str) -> None:
        """What a session fixture writes belongs to no file, since it runs for whichever asks first."""
        is_by_file = self.running is not None and self.current is self.of_file[self.running]
        self.writers[path] = self.running if is_by_file and not NOT_DATA.search(path) else None

    def accessed(self, kind: str, path: str) -> None:
        writer = self.writers.get(path)
        if writer and writer != self.running and path not in self.current.names:
            self.timeline.add_leftover(writer, Leftover(True, frozenset([path])))
            self.current.names.add(path)
        super().accessed(kind, path)

    def loaded(self, name: str) -> None:
        with suppress(Exception):
            path = module_named(name)
            if name not in self.followed and is_project_file(path) and self.paths.get(path) not in self.test_files:
                self.followed.add(name)
                self.state.add(sys.modules[name])

    def leave(self, file: str | None) -> bool:
        """Notes and tells whether anything has been left behind. If that cannot be told, it has."""
        self.is_watching = False
        try:
            left = self.state.leftovers()
            (self.uses_of(file) if file else self.shared).names.update(self.state.cache_hits())
        except Exception:
            left = [FOR_EVERY_FILE]
        if file:
            for leftover in set(left):
                self.timeline.add_leftover(file, leftover)
        for name in sys.modules.keys() - self.known:
            self.known.add(name)
            self.loaded(name)
        self.is_watching = True
        return bool(left)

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
            self.timeline.add_leftover(file, FOR_EVERY_FILE)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: Any) -> Iterator[None]:
        file = file_of(item.getparent(pytest.File))
        if file != self.running:
            self.end_file()
            if self.is_collecting:
                self.shared.names.clear()  # Those of start-up came before anything was left.
                self.timeline.end_collection()
            self.running, self.is_collecting = file, False
            self.switch(self.uses_of(file) if file else self.shared)
            if self.has_open_channel():
                self.current["uncertain"].add("may use a process or a connection that is still open")
        if has_judged_snapshots(item):
            self.current["uncertain"].add("has snapshots that syrupy would take for unused")
        yield

    def end_file(self) -> None:
        if self.running:
            self.timeline.end_file(self.running, self.cached)
            self.cached = Uses()
        self.leave(self.running)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self) -> Iterator[None]:
        yield
        self.end_file()
        self.switch(self.shared)

    def names_in(self, uses: Uses, graph: ImportGraph) -> set[str]:
        """Where the functions that ran are not known, every word of the module counts."""
        whole = self.fixtures.added_to(uses)
        others = graph.closure(whole["modules"], set()) - self.monitored
        return {ANY_NAME}.union(whole.names, *map(graph.words_of, others))

    def write_shared(self, write: Callable[[Fields], None], graph: ImportGraph) -> Uses:
        names = self.missing | {name for name in sys.modules if "." not in name and name not in graph.files}
        shared = self.with_imports(self.fixtures.added_to(self.shared), graph, Uses())
        shared["packages"].update(graph.packages())
        write({**self.fields_of(shared, Uses()), "names": list(names)})
        return shared

    def write_to(self, write: Callable[[Fields], None], is_usual_order: bool) -> None:
        self.is_watching = False
        graph, timeline = ImportGraph(self.test_files), self.timeline
        shared = self.write_shared(write, graph)
        shared_names = self.names_in(self.shared, graph) if timeline.leftovers else set()
        turns = timeline.turns()
        for index, ending in enumerate(timeline.endings):
            file = ending.file
            if any(ending.cached.values()):
                write({**self.fields_of(self.with_imports(ending.cached, graph, shared), shared), "isCached": True})
            if index != turns[file][1]:
                continue
            mentioned = shared_names | self.names_in(self.of_file[file], graph) if ending.leftovers else set()
            uses = self.with_imports(self.fixtures.added_to(timeline.inherit(ending, mentioned)), graph, shared)
            unordered = [-1, sys.maxsize] if turns[file][0] < 0 else None
            place = {"file": file, "turns": turns[file] if is_usual_order else unordered}
            write({**self.fields_of(uses, shared), **timeline.state_fields(file), **place})
