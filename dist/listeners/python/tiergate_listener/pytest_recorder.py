"""Turns pytest's reports, several to a test, into one event for each test."""

from __future__ import annotations

import os
import re
from typing import Any

import pytest

from .events import Fields, Recording, Settings
from .pytest_failures import failure_of, message_of, output_of

FINAL_OUTCOMES = ("passed", "failed", "skipped")
FAILED_FOR_ITS_SUBTESTS = re.compile(r"contains \d+ failed subtests?")


class Recorder:
    def __init__(self, recording: Recording, settings: Settings, config: Any) -> None:
        self.recording = recording
        self.reports: dict[tuple[str, object], list[Any]] = {}
        self.retried: set[tuple[str, object]] = set()
        self.collected: set[str] = set()
        self.finished = False
        self.has_failed = False
        self.knows_dropped = False
        # Every shard collects every file, and only one may count what happens there.
        self.counts_collection = not settings.shard or settings.shard["index"] == 1
        self.is_rerun = settings.only is not None
        # After a run that stops at a failure, rerunning that failure would leave the rest untested.
        self.may_rerun = not any(getattr(config.option, name, None) for name in ("maxfail", "stepwise"))

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["tiergate"] = True

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        # Every xdist worker collects the same tests.
        if not self.knows_dropped:
            self.record_dropped(getattr(node, "workeroutput", {}).get("tiergate_dropped", []))

    def record_dropped(self, node_ids: list[str]) -> None:
        self.knows_dropped = bool(node_ids)
        for node_id in node_ids:
            self.recording.write({"tiergate": "dropped", **names_of(node_id)})

    def pytest_collectreport(self, report: Any) -> None:
        if report.passed or not self.counts_collection or report.nodeid in self.collected:
            return
        self.collected.add(report.nodeid)
        name = report.nodeid or "collection"
        place: Fields = {"file": report.nodeid.partition("::")[0] or None}
        if report.failed:
            self.recording.error(name, {**place, **failure_of(report)})
        elif not self.is_rerun:
            self.recording.test({**place, "name": name, "status": "SKIP", "message": skip_reason(report)})

    def pytest_runtest_logreport(self, report: Any) -> None:
        key = (report.nodeid, getattr(report, "node", None))
        if report.outcome not in FINAL_OUTCOMES:
            self.retried.add(key)
            self.reports.pop(key, None)
            return
        self.has_failed = self.has_failed or report.failed
        self.reports.setdefault(key, []).append(report)
        # The phase of a test whose xdist worker crashed is "???".
        if report.when not in ("setup", "call"):
            self.record(self.reports.pop(key), key in self.retried)

    def record(self, reports: list[Any], retried: bool) -> None:
        phases = [report for report in reports if not hasattr(report, "context")]
        failed_subtests = [report for report in reports if hasattr(report, "context") and report.failed]
        if [report.when for report in phases if report.passed] == ["teardown"] and len(phases) == 1:
            return
        test = identity_of(reports[-1])
        if self.may_rerun and reports[-1].when == "teardown":
            test["selector"] = reports[-1].nodeid
        if self.has_failed and any(is_skipped_at_run_time(report) for report in phases):
            # Its whole file, since it may also depend on tests that passed.
            test["rerunWith"] = reports[-1].nodeid.partition("::")[0]
        for report in failed_subtests:
            name = f"{test['name']} {subtest_label(report.context)}"
            self.recording.test({**test, **failure_of(report), "name": name, "status": "FAIL"})
        if failed_subtests:
            phases = [p for p in phases if p.failed and not FAILED_FOR_ITS_SUBTESTS.match(str(p.longrepr))]
        if phases:
            outcome = outcome_of(phases)
            flaky = (retried and outcome["status"] == "PASS") or None
            duration = sum(report.duration for report in phases) * 1000
            self.recording.test({**test, **outcome, "flaky": flaky, "durationMs": duration})

    def pytest_keyboard_interrupt(self, excinfo: Any) -> None:
        # pytest interrupts itself after errors that are already recorded; pytest.exit() may even exit with 0.
        if excinfo.typename != "Interrupted":
            message = f"pytest was stopped before the end of its tests: {excinfo.exconly()}"
            self.recording.error(
                "pytest", {"message": message, "stack": str(excinfo.getrepr(style="native"))}
            )

    def pytest_internalerror(self, excrepr: object, excinfo: Any) -> None:
        self.recording.error("pytest", {"message": excinfo.exconly(), "stack": str(excrepr)})

    def pytest_sessionfinish(self) -> None:
        self.finished = True

    def pytest_unconfigure(self) -> None:
        self.recording.close(self.finished)


def is_skipped_at_run_time(report: Any) -> bool:
    """Not by a mark, so an earlier failure may be the cause, as with pytest-dependency or incremental tests."""
    if not report.skipped:
        return False
    if hasattr(report, "wasxfail"):
        return "xfail" not in report.keywords
    return "dependency" in report.keywords or not {"skip", "skipif"} & set(report.keywords)


def names_of(node_id: str) -> Fields:
    path, _, rest = node_id.partition("::")
    names, bracket, parameters = rest.partition("[")
    *suite, name = names.split("::")
    return {"name": name + bracket + parameters or path, "suite": suite, "file": path}


def identity_of(report: Any) -> Fields:
    path = report.nodeid.partition("::")[0]
    file, line, _ = report.location
    # A test that is inherited, or wrapped by a decorator, has its code elsewhere.
    if path and os.path.basename(file) != os.path.basename(path):
        file, line = path, None
    return {
        **names_of(report.nodeid),
        "file": file,
        "declaredLine": line + 1 if isinstance(line, int) and line >= 0 else None,
    }


def outcome_of(phases: list[Any]) -> Fields:
    failed = [report for report in phases if report.failed]
    if failed:
        status = "FAIL" if failed[0].when == "call" else "ERROR"
        stack = "\n\n".join(report.longreprtext for report in failed)
        details = {"laterErrors": [message_of(report) for report in failed[1:]], "output": output_of(phases[-1])}
        return {**failure_of(failed[0]), **details, "status": status, "stack": stack}
    for report in phases:
        if report.skipped:
            return {"status": "SKIP", "message": skip_reason(report)}
    if not any(report.when == "call" for report in phases):
        return {"status": "SKIP", "message": "It was set up and never called."}
    return {"status": "PASS"}


def skip_reason(report: Any) -> str:
    if hasattr(report, "wasxfail"):
        return f"Expected to fail: {report.wasxfail}" if report.wasxfail else "Expected to fail"
    reason = report.longrepr[2] if isinstance(report.longrepr, (tuple, list)) else report.longreprtext
    return re.sub(r"^Skipped: ", "", str(reason))


def subtest_label(context: Any) -> str:
    message = getattr(context, "msg", None)
    values = ", ".join(f"{name}={value}" for name, value in getattr(context, "kwargs", {}).items())
    return " ".join(filter(None, [message and f"[{message}]", values and f"({values})"])) or "(subtest)"
