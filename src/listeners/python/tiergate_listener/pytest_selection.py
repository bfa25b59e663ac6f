"""pytest's side of `affected: tests`. The fields of its files are described in `model/test-selection.ts`."""

from __future__ import annotations

import hashlib
import json
import os
import sys
import warnings
from contextlib import suppress
from typing import Any

import pytest
from _pytest.reports import CollectReport

from .events import EventFile, Fields, Recording
from .pytest_inputs import InputRecorder
from .pytest_narrowing import file_of

# These choose among the files that are collected, so a file could end up in no share.
OPTIONS_THAT_CHOOSE = "splits num_shards test_group_count lf stepwise testmon picked".split()


def read_json(folder: str, name: str) -> Any:
    with suppress(OSError, ValueError), open(os.path.join(folder, f"{name}.json"), encoding="utf-8") as file:
        return json.load(file)


def has_hash(path: str, expected: str) -> bool:
    if expected in ("found", "missing"):
        return os.path.exists(path) == (expected == "found")
    with open(path, "rb") as file:
        return hashlib.sha1(file.read()).hexdigest().startswith(expected)


def still_holds(choice: dict[str, Any]) -> bool:
    """The command may have installed, built or edited something since Tiergate chose."""
    try:
        # A syntax error breaks a module even in a function that nothing calls.
        for path in choice["edited"]:
            with open(path, "rb") as file, warnings.catch_warnings():
                warnings.simplefilter("error")
                compile(file.read(), path, "exec", dont_inherit=True)
        is_untouched = all(os.stat(path).st_mtime * 1000 <= choice["since"] for path in choice["untouched"])
        return is_untouched and all(has_hash(path, expected) for path, expected in choice["hashes"].items())
    except Exception:
        return False


def may_select(request: Any, options: Any) -> bool:
    """coverage.py cannot take the lines of a skipped file from us, so every file runs under it."""
    coverage = getattr(sys.modules.get("coverage"), "Coverage", None)
    is_measured = getattr(options, "cov_source", None) or getattr(coverage, "current", lambda: None)()
    chooses = any(value and name in OPTIONS_THAT_CHOOSE for name, value in vars(options).items())
    return sys.version_info >= (3, 8) and bool(request) and not (request["measuresCoverage"] or is_measured or chooses)


def start_selection(folder: str, config: Any) -> None:
    """Call it before the first conftest is loaded."""
    request = read_json(folder, "request")
    if may_select(request, config.known_args_namespace):
        config.pluginmanager.register(Selection(folder, request), "tiergate-selection")


class Selection:
    def __init__(self, folder: str, request: dict[str, Any]) -> None:
        directory = os.path.relpath(os.path.realpath(os.getcwd()), request["root"]).replace(os.sep, "/")
        self.suite = f"pytest {sys.version.split()[0]} {directory}"
        choice = read_json(folder, hashlib.sha1(self.suite.encode()).hexdigest())
        self.unaffected: set[str] = set(choice["skip"]) if choice and still_holds(choice) else set()
        self.request = request
        self.file = EventFile(folder, "pytest", "jsonl")
        self.recorder = InputRecorder(request["root"])

    def skips(self, file: str | None) -> bool:
        return file in self.unaffected and not self.request["isDryRun"]

    def write(self, event: Fields) -> None:
        self.file.write({"suite": self.suite, **event})

    def pytest_configure(self, config: Any) -> None:
        # pytest fails if it does not find a test that an argument names.
        self.unaffected -= {os.path.realpath(word.partition("::")[0]) for word in config.args if "::" in word}
        config.pluginmanager.register(self.recorder, "tiergate-inputs")
        config.pluginmanager.register(self.recorder.fixtures, "tiergate-fixtures")

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: Any) -> Any:
        file = file_of(collector)
        if file is None or not self.skips(file):
            return None
        # pytest would have put this folder on the path, and other files may import from it.
        folder = os.path.dirname(file)
        while os.path.isfile(os.path.join(folder, "__init__.py")):
            folder = os.path.dirname(folder)
        if collector.config.getoption("importmode") == "prepend" and sys.path[0] != folder:
            sys.path.insert(0, folder)
        return CollectReport(collector.nodeid, "passed", None, [])

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        first = set(self.request["first"])
        if first:
            items.sort(key=lambda item: file_of(item.getparent(pytest.File)) not in first)

    def pytest_sessionfinish(self, session: Any) -> None:
        skipped = [file for file in self.unaffected if self.skips(file)]
        if skipped and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK
        has_stopped = session.shouldstop or session.shouldfail or session.exitstatus > pytest.ExitCode.TESTS_FAILED
        is_worker = hasattr(session.config, "workerinput")
        with suppress(Exception):
            # The controller of xdist starts the workers, and runs no test.
            if is_worker or not session.config.pluginmanager.has_plugin("dsession"):
                self.recorder.write_to(self.write, not (is_worker or skipped or self.request["first"]))
        if not is_worker:
            Recording.tally["unaffected"] = len(skipped)
            files = {"ran": [], "unaffected": list(self.unaffected), "skipped": skipped}
            self.write({**files, "stopped": bool(has_stopped)})
        self.file.close()
