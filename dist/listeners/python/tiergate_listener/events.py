"""The step's settings, and the file of events that one run of a runner writes."""

from __future__ import annotations

import json
import os
import sys
from contextlib import suppress
from types import TracebackType
from typing import Any, Callable, Dict, NamedTuple

from . import FOLDER

INSIDE_RUNNER = "TIERGATE_INSIDE_RUNNER"
LONGEST_TEXT = 64_000
# Compared values are cut later, around what differs.
LONGEST_VALUE = 1_000_000
LONGEST_OF = {"selector": None, "expected": LONGEST_VALUE, "actual": LONGEST_VALUE}
LINE_WIDTH = 80

Fields = Dict[str, object]


class Settings(NamedTuple):
    results: str
    markers: list[str]
    shard: dict[str, Any] | None
    only: list[str] | None
    files: list[str] | None = None
    selection: str | None = None


def read_settings() -> Settings | None:
    try:
        with open(os.path.join(FOLDER, "settings.json"), encoding="utf-8") as file:
            return Settings(**json.load(file))
    except (OSError, ValueError):
        return None


def settings_for_new_run() -> Settings | None:
    """None for a runner that a test started, in this process or in another."""
    settings = None if Recording.in_progress else read_settings()
    if settings is None or any(os.environ.get(name) for name in settings.markers):
        return None
    return settings


def withdraw() -> Callable[[], None]:
    """Takes our folder off PYTHONPATH, so that tests find it as it would be without us. Gives the way back."""
    entries = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    if FOLDER not in entries:
        return lambda: None
    others = [entry for entry in entries if entry != FOLDER]
    if others:
        os.environ["PYTHONPATH"] = os.pathsep.join(others)
    else:
        del os.environ["PYTHONPATH"]

    def restore() -> None:
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [FOLDER, os.environ.get("PYTHONPATH")]))

    return restore


class EventFile:
    def __init__(self, results: str, runner: str, extension: str) -> None:
        path = os.path.join(results, f"{runner}.{os.getpid()}-{os.urandom(4).hex()}.{extension}")
        # Opened now and unbuffered: tests may fake the file system, or end the process at any moment.
        self.file = open(path, "ab", buffering=0)
        # Bound now, because tests may replace these too.
        self.encode = json.JSONEncoder().encode
        self.current_pid = os.getpid
        self.pid = os.getpid()

    def write(self, event: Fields) -> None:
        # A test's forked child shares the file, and may fall back into the runner.
        if self.current_pid() != self.pid:
            return
        known = {
            key: value[: LONGEST_OF.get(key, LONGEST_TEXT)] if isinstance(value, str) else value
            for key, value in event.items()
            if value is not None
        }
        with suppress(OSError, ValueError):
            self.file.write(self.encode(known).encode("ascii") + b"\n")

    def close(self) -> None:
        self.file.close()


class Recording:
    in_progress = False
    # What the runs of this process have reported, for its exit record.
    tally: dict[str, int] = {}

    def __init__(self, settings: Settings, runner: str, version: str, directory: str) -> None:
        self.file = EventFile(settings.results, runner, "jsonl")
        self.write = self.file.write
        self.restore = withdraw()
        Recording.in_progress = True
        self.tally.update({"tests": 0, "failures": 0, **self.tally})
        os.environ[INSIDE_RUNNER] = runner
        runtime = {"runtime": "python", "runtimeVersion": ".".join(map(str, sys.version_info[:3]))}
        process = {"directory": directory, "pid": self.file.pid}
        self.write({"tiergate": "start", "runner": runner, "version": version, **process, **runtime})

    def test(self, fields: Fields) -> None:
        self.tally["tests"] += 1
        self.tally["failures"] += fields.get("status") in ("FAIL", "ERROR")
        self.write({"tiergate": "test", "suite": [], **fields})

    def error(self, name: str, fields: Fields) -> None:
        self.test({**fields, "name": name, "status": "ERROR", "outsideTest": True})

    def close(self, finished: bool) -> None:
        if finished:
            self.write({"tiergate": "end"})
        self.file.close()
        self.restore()
        Recording.in_progress = False
        os.environ.pop(INSIDE_RUNNER, None)


def last_line_in(file: str, traceback: TracebackType | None) -> int | None:
    """The innermost line of `file` that an exception passed through."""
    wanted = os.path.normcase(os.path.abspath(file))
    line = None
    while traceback is not None:
        if os.path.normcase(os.path.abspath(traceback.tb_frame.f_code.co_filename)) == wanted:
            line = traceback.tb_lineno
        traceback = traceback.tb_next
    return line


def spread(value: object) -> str:
    """Not pprint, which breaks strings and bytes apart, so that a secret in them is no longer recognised."""
    if type(value) is dict:
        items = sorted(f"{key!r}: {item!r}" for key, item in value.items())
    elif type(value) is set:
        items = sorted(map(repr, value))
    elif type(value) is list or type(value) is tuple:
        items = [repr(item) for item in value]
    else:
        return repr(value)
    opening, closing = list({list: "[]", tuple: "()"}.get(type(value), "{}"))
    return "\n".join([opening, *(f"  {item}," for item in items), closing]) if items else repr(value)


def printed(values: list[object]) -> list[str]:
    """For a diff: texts of several lines bare, and long collections with an item a line."""
    texts = [value for value in values if isinstance(value, str) and "\n" in value.strip() and "\r" not in value]
    if len(texts) == len(values):
        return texts
    plain = [repr(value) for value in values]
    return plain if max(map(len, plain)) <= LINE_WIDTH else [spread(value) for value in values]


def compared(actual: object, expected: object) -> Fields:
    try:
        return {key: text[:LONGEST_VALUE] for key, text in zip(("actual", "expected"), printed([actual, expected]))}
    except Exception:
        return {}
