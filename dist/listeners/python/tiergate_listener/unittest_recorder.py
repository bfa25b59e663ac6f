"""Turns the calls that unittest makes on a result into events. The methods bear unittest's names."""

from __future__ import annotations

import inspect
import re
import sys
import traceback
from time import perf_counter
from types import TracebackType
from typing import Any, Tuple, Type

from .events import Fields, Recording, compared, last_line_in

ExcInfo = Tuple[Type[BaseException], BaseException, TracebackType]


class Recorder:
    def __init__(self, recording: Recording, is_timed: bool) -> None:
        self.recording = recording
        self.is_timed = is_timed
        self.busy = False
        self.started: float | None = None

    def startTest(self, test: Any) -> None:
        self.started = perf_counter() if self.is_timed else None

    def addSuccess(self, test: Any) -> None:
        self.record(test, {"status": "PASS"})

    def addFailure(self, test: Any, err: ExcInfo) -> None:
        self.record(test, {"status": "FAIL"}, err)

    def addError(self, test: Any, err: ExcInfo) -> None:
        self.record(test, {"status": "ERROR"}, err)

    def addSkip(self, test: Any, reason: str) -> None:
        self.record(test, {"status": "SKIP", "message": str(reason)})

    def addExpectedFailure(self, test: Any, err: ExcInfo) -> None:
        self.record(test, {"status": "SKIP", "message": "Expected to fail"})

    def addUnexpectedSuccess(self, test: Any) -> None:
        self.record(test, {"status": "FAIL", "message": "It was expected to fail, and passed."})

    def addSubTest(self, test: Any, subtest: Any, err: ExcInfo | None) -> None:
        if err is not None:
            self.record(
                subtest, {"status": "FAIL" if issubclass(err[0], test.failureException) else "ERROR"}, err
            )

    def record(self, test: Any, outcome: Fields, error: ExcInfo | None = None) -> None:
        fields = {**identity_of(test), **outcome}
        if error:
            fields.update(failure_of(error, fields.get("file")))
        if type(test).__name__ in ("_FailedTest", "_ErrorHolder"):
            fields["outsideTest"] = fields["status"] == "ERROR" or None
        elif self.started is not None:
            fields["durationMs"] = (perf_counter() - self.started) * 1000
        self.recording.test(fields)


def identity_of(test: Any) -> Fields:
    kind = type(test)
    if kind.__name__ == "_SubTest":
        parent = identity_of(test.test_case)
        return {**parent, "name": f"{parent['name']}{test.id()[len(test.test_case.id()) :]}"}
    if kind.__name__ == "_ErrorHolder":
        return hook_identity(test.id())
    method = getattr(test, "_testMethodName", "")
    if kind.__module__ == "unittest.loader":
        return {"name": method}
    if kind.__module__ in ("doctest", "unittest.case") or not method:
        return {"name": test.id(), "file": getattr(getattr(test, "_dt_test", None), "filename", None)}
    return {"name": method, "suite": [kind.__qualname__], **place_of(kind, method)}


def hook_identity(description: str) -> Fields:
    """A failed class or module fixture is known only as `setUpClass (package.module.Class)`."""
    owner = re.sub(r"^.*\(|\)$", "", description)
    module = sys.modules.get(owner) or sys.modules.get(owner.rpartition(".")[0])
    return {"name": description, "file": getattr(module, "__file__", None)}


def place_of(kind: type, method: str) -> Fields:
    """A method from elsewhere, such as a mixin's or a decorator's, gives no line in the class's own file."""
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    code = getattr(inspect.unwrap(getattr(kind, method, kind)), "__code__", None)
    return {"file": file, "declaredLine": code.co_firstlineno if code and code.co_filename == file else None}


def cause_of(exception: BaseException) -> list[str]:
    """What Python prints before the traceback of an exception that another one led to."""
    cause = exception.__cause__ or (None if exception.__suppress_context__ else exception.__context__)
    if cause is None:
        return []
    link = (
        "The above exception was the direct cause of the following exception:"
        if exception.__cause__
        else "During handling of the above exception, another exception occurred:"
    )
    return [*traceback.format_exception(type(cause), cause, cause.__traceback__), f"\n{link}\n\n"]


def failure_of(error: ExcInfo, file: object) -> Fields:
    kind, exception, trace = error
    frames = list(traceback.walk_tb(trace))
    own = traceback.StackSummary.extract(entry for entry in frames if "__unittest" not in entry[0].f_globals)
    text = "".join(traceback.format_exception_only(kind, exception)).rstrip()
    # The loader puts the whole traceback of a failed import into the text of another error.
    is_import = text.startswith("ImportError: Failed to import test module")
    fields: Fields = {
        "message": text.splitlines()[-1] if is_import else text,
        "stack": text
        if is_import
        else "".join([*cause_of(exception), "Traceback (most recent call last):\n", *own.format(), text]),
        "failedLine": last_line_in(file, trace) if isinstance(file, str) else None,
    }
    for frame, _ in frames:
        values = frame.f_locals if frame.f_code.co_name == "assertEqual" else {}
        if "first" in values and "second" in values:
            return {**fields, **compared(values["first"], values["second"])}
    return fields
