"""Listens to unittest's text runner, and so Django's, by watching the result object that it makes."""

# Relies on TextTestRunner._makeResult:
# https://github.com/python/cpython/blob/3.13/Lib/unittest/runner.py

from __future__ import annotations

import os
import sys
from contextlib import suppress
from functools import wraps
from types import ModuleType
from typing import Any, Callable

RESULT_METHODS = (
    "startTest addSuccess addFailure addError addSkip addExpectedFailure addUnexpectedSuccess addSubTest"
).split()


def hook(module: ModuleType) -> None:
    runner_class = getattr(module, "TextTestRunner", None)
    if runner_class is None or not hasattr(runner_class, "_makeResult"):
        return
    run = runner_class.run

    @wraps(run)
    def watched_run(runner: Any, test: Any, *args: Any, **kwargs: Any) -> Any:
        recorder = None
        with suppress(Exception):
            recorder = start_recording(runner, test)
        if recorder is None:
            return run(runner, test, *args, **kwargs)
        finished = False
        try:
            result = run(runner, test, *args, **kwargs)
            finished = True
            return result
        finally:
            vars(runner).pop("_makeResult", None)
            recorder.recording.close(finished)

    runner_class.run = watched_run


def start_recording(runner: Any, suite: Any) -> Any:
    from .events import Recording, settings_for_new_run
    from .unittest_recorder import Recorder

    settings = settings_for_new_run()
    if settings is None:
        return None
    if "django.test.runner" in sys.modules:
        name, version = "django", sys.modules["django"].get_version()
    else:
        name, version = "unittest", sys.version.split()[0]
    # Django replays the events of its worker processes afterwards, so the clock says nothing of them.
    is_timed = type(suite).__name__ != "ParallelTestSuite"
    make_result = runner._makeResult
    recorder = Recorder(Recording(settings, name, version, os.getcwd()), is_timed)

    def make_watched_result() -> Any:
        result = make_result()
        for method in RESULT_METHODS:
            with suppress(AttributeError):
                setattr(result, method, watched(getattr(result, method), getattr(recorder, method), recorder))
        return result

    runner._makeResult = make_watched_result
    return recorder


def watched(method: Callable[..., Any], listener: Callable[..., None], recorder: Any) -> Callable[..., Any]:
    def call(*args: Any, **kwargs: Any) -> Any:
        # Some result classes pass one event on to another of their own methods.
        if recorder.busy:
            return method(*args, **kwargs)
        with suppress(Exception):
            listener(*args, **kwargs)
        recorder.busy = True
        try:
            return method(*args, **kwargs)
        finally:
            recorder.busy = False

    return call
