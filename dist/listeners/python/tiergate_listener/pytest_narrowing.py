"""Runs one shard of the tests, or only those that failed before, and notes what the project itself deselects."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from functools import lru_cache
from typing import Any, Callable, Iterator

import pytest
from _pytest.reports import CollectReport

from .events import Settings


@lru_cache(maxsize=None)
def real_path(path: str) -> str:
    return os.path.realpath(path)


def file_of(collector: Any) -> str | None:
    # Before pytest 8, a package is a kind of file.
    if not isinstance(collector, pytest.File) or isinstance(collector, pytest.Package):
        return None
    return real_path(str(getattr(collector, "path", None) or collector.fspath))


class Deselection:
    """Compares the collected tests with those that remain, since a conftest may drop some without a word."""

    def __init__(self, report: Callable[[list[str]], None]) -> None:
        self.report = report

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, config: Any, items: list[Any]) -> Iterator[None]:
        collected = list(items)
        yield
        kept = {id(item) for item in getattr(config, "tiergate_selected", items)}
        self.report([item.nodeid for item in collected if id(item) not in kept])


class MayBeEmpty:
    def pytest_sessionfinish(self, session: Any) -> None:
        if session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK


class Narrowing(MayBeEmpty):
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @pytest.hookimpl(hookwrapper=True)
    def pytest_collection_modifyitems(self, config: Any, items: list[Any]) -> Iterator[None]:
        yield
        config.tiergate_selected = list(items)
        ids = [item.nodeid for item in items]
        if self.settings.only is not None:
            only = set(self.settings.only)
            wanted = {node_id for node_id in ids if node_id in only or node_id.partition("::")[0] in only}
        else:
            wanted = share_of(ids, str(config.rootdir), self.settings.shard or {})
        config.hook.pytest_deselected(items=[item for item in items if item.nodeid not in wanted])
        items[:] = [item for item in items if item.nodeid in wanted]


class FileNarrowing(MayBeEmpty):
    """Runs whole files again. The others are not even imported, and no failure stops the run."""

    def __init__(self, files: list[str], options: Namespace) -> None:
        self.files = set(files)
        options.continue_on_collection_errors = True
        options.maxfail = 0
        options.xmlpath = None

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: Any) -> Any:
        file = file_of(collector)
        if file is None or file in self.files:
            return None
        return CollectReport(collector.nodeid, "passed", None, [])


def share_of(ids: list[str], root: str, shard: dict[str, Any]) -> set[str]:
    """Deals out whole files, whose tests share fixtures; with too few files, classes and functions."""
    index, total = shard["index"], shard["total"]
    depth = 1 if len({unit_of(node_id, 1) for node_id in ids}) >= total else 2
    units = sorted({unit_of(node_id, depth) for node_id in ids})
    assigned = shard.get("assigned", {}) if depth == 1 else {}
    planned = {unit: assigned.get(os.path.realpath(os.path.join(root, unit[0]))) for unit in units}
    others = [unit for unit in units if not planned[unit]]
    dealt = {*others[index - 1 :: total], *(unit for unit in units if planned[unit] == index)}
    return {node_id for node_id in ids if unit_of(node_id, depth) in dealt}


def unit_of(node_id: str, depth: int) -> tuple[str, ...]:
    # Without parameters, which may differ from one machine to the next.
    return tuple(part.partition("[")[0] for part in node_id.split("::")[:depth])


def spare_coverage(options: Namespace, settings: Settings) -> None:
    """A part of the suite cannot meet the whole suite's threshold, and a rerun must not replace its data."""
    if settings.shard and hasattr(options, "cov_fail_under"):
        options.cov_fail_under = 0
    if settings.only is None and settings.files is None:
        return
    if hasattr(options, "cov_source"):
        options.cov_source = []
    coverage = getattr(sys.modules.get("coverage"), "Coverage", None)
    started_by_coverage_run = getattr(coverage, "current", lambda: None)()
    if started_by_coverage_run:
        started_by_coverage_run.save = lambda: None


def spare_reports(options: Namespace, settings: Settings) -> None:
    if settings.only is not None:
        options.xmlpath = None
