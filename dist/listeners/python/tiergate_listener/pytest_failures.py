"""Adds to a failed report what only the process that ran the test can know. xdist carries it along."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any, Generator

import pytest

from .events import LONGEST_TEXT, Fields, compared, last_line_in

FAILED_EQUALITY = re.compile(r"^(?:AssertionError: )?assert (?!not |\().* == ", re.MULTILINE)


class FailureDetails:
    def __init__(self) -> None:
        self.operands: Fields = {}

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        self.operands = compared(left, right) if op == "==" else {}

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, item: Any, call: Any) -> Generator[None, Any, None]:
        outcome = yield
        operands, self.operands = self.operands, {}
        with suppress(Exception):
            report = outcome.get_result()
            if report.failed and call.excinfo:
                file = str(getattr(item, "path", None) or item.fspath)
                line = doctest_line(report) or last_line_in(file, call.excinfo.tb)
                is_equality = FAILED_EQUALITY.search(message_of(report))
                report.tiergate = {"failedLine": line, **(operands if is_equality else {})}


def doctest_line(report: Any) -> int | None:
    examples = getattr(report.longrepr, "reprlocation_lines", None)
    return examples[0][0].lineno if examples else None


def message_of(report: Any) -> str:
    crash = getattr(report.longrepr, "reprcrash", None)
    if crash:
        return str(crash.message)
    text: str = report.longreprtext
    marked = re.findall(r"^E {3}(\w[\w.]*(?:Error|Exception)\b.*)", text, re.MULTILINE)
    return "\n".join(marked[-1:] or re.findall(r"^E +(.*)", text, re.MULTILINE)) or text


def output_of(report: Any) -> str:
    """What pytest captured up to this phase of the test."""
    texts = [text.rstrip("\n") for title, text in report.sections if title.startswith("Captured ")]
    return "\n".join(texts)[-LONGEST_TEXT:]


def failure_of(report: Any) -> Fields:
    return {"message": message_of(report), "stack": report.longreprtext, **getattr(report, "tiergate", {})}
