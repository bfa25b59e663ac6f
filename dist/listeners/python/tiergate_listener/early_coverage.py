"""Where coverage.py follows subprocesses, it starts before us, and has measured our first two files."""

import os
import sys

from . import FOLDER


def forget_our_files() -> None:
    """https://github.com/nedbat/coveragepy/blob/7.6.1/coverage/collector.py"""
    coverage = getattr(sys.modules.get("coverage"), "Coverage", None)
    collector = getattr(getattr(coverage, "current", lambda: None)(), "_collector", None)
    measured = getattr(collector, "data", {})
    for path in list(measured):
        if os.path.realpath(path).startswith(os.path.realpath(FOLDER) + os.sep):
            del measured[path]
