"""The plugin that pytest finds by its entry point. It registers the parts that this process needs."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import Any, Iterator

import pytest

from .events import Recording, read_settings, settings_for_new_run
from .pytest_failures import FailureDetails
from .pytest_narrowing import Deselection, FileNarrowing, Narrowing, spare_coverage, spare_reports
from .pytest_recorder import Recorder

OLDEST_PYTEST = 6
SUPPORTED = not pytest.__version__.startswith(tuple(f"{major}." for major in range(1, OLDEST_PYTEST)))
OPTIONS_THAT_RUN_NO_TEST = (
    "collectonly help version markers showfixtures show_fixtures_per_test setuponly setupplan cacheshow"
).split()


def runs_tests(options: Any) -> bool:
    return not any(getattr(options, name, None) for name in OPTIONS_THAT_RUN_NO_TEST)


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(early_config: Any) -> Iterator[None]:
    # A wrapper, so as to come before pytest-cov, which starts to measure in this hook.
    settings = settings_for_new_run()
    if SUPPORTED and settings:
        spare_coverage(early_config.known_args_namespace, settings)
    # An xdist worker is told that it is ours only later, when its conftests have loaded.
    if "PYTEST_XDIST_WORKER" in os.environ and "PYTEST_CURRENT_TEST" not in os.environ:
        settings = read_settings()
    if SUPPORTED and settings and settings.selection and runs_tests(early_config.known_args_namespace):
        with suppress(Exception):
            from .pytest_selection import start_selection

            start_selection(settings.selection, early_config)
    yield


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: Any) -> None:
    if not SUPPORTED or not runs_tests(config.option):
        return
    # An xdist worker selects and runs the tests; its controller records them.
    is_worker = hasattr(config, "workerinput")
    if is_worker:
        settings = read_settings() if config.workerinput.get("tiergate") else None
    else:
        settings = settings_for_new_run()
    if settings is None:
        return
    config.pluginmanager.register(FailureDetails(), "tiergate-failures")
    if settings.shard or settings.only is not None:
        config.pluginmanager.register(Narrowing(settings), "tiergate-narrowing")
        spare_reports(config.option, settings)
    if settings.files is not None:
        config.pluginmanager.register(FileNarrowing(settings.files, config.option), "tiergate-files")
    if is_worker:
        send = Deselection(lambda node_ids: config.workeroutput.update(tiergate_dropped=node_ids))
        config.pluginmanager.register(send, "tiergate-deselection")
        return
    root = getattr(config, "rootpath", None) or config.rootdir
    with suppress(OSError):
        recorder = Recorder(Recording(settings, "pytest", pytest.__version__, str(root)), settings, config)
        config.pluginmanager.register(recorder, "tiergate-recorder")
        config.pluginmanager.register(Deselection(recorder.record_dropped), "tiergate-deselection")
