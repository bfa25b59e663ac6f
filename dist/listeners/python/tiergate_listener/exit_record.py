"""Records how a runner exits, even if it fails while it loads its config."""

# Relies on pytest's _prepareconfig:
# https://github.com/pytest-dev/pytest/blob/8.4.1/src/_pytest/config/__init__.py

from __future__ import annotations

import os
import sys
from contextlib import suppress
from functools import wraps
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

PYTEST_USAGE_ERROR = 4


class ExitRecord:
    is_open = False

    def __init__(self, results: str, runner: str) -> None:
        from .events import EventFile, Recording, withdraw

        self.file = EventFile(results, runner, "process")
        # Python has orig_argv from 3.10.
        arguments = getattr(sys, "orig_argv", None)
        keeps_environment = os.path.isdir(os.path.join(results, "keep-environment"))
        self.file.write(
            {
                "directory": os.getcwd(),
                "pid": os.getpid(),
                "command": arguments and [sys.executable, *arguments[1:]],
                "env": dict(os.environ) if keeps_environment else None,
            }
        )
        self.tally = Recording.tally
        self.tally.clear()
        self.restore = withdraw()
        ExitRecord.is_open = True

    def close(self, code: object) -> None:
        """`code` is what `sys.exit` would be given."""
        ExitRecord.is_open = False
        self.file.write({**self.tally, "exitCode": int(code) if isinstance(code, int) else int(code is not None)})
        self.file.close()
        self.restore()


def open_record(runner: str) -> ExitRecord | None:
    """None for a runner that a test or another runner started."""
    with suppress(Exception):
        from .events import settings_for_new_run

        settings = None if ExitRecord.is_open else settings_for_new_run()
        return ExitRecord(settings.results, runner) if settings else None
    return None


def recording_exit(main: Callable[..., Any], runner: str, applies: Callable[[Any], bool]) -> Callable[..., Any]:
    @wraps(main)
    def call(self: Any, *args: Any, **kwargs: Any) -> Any:
        record = open_record(runner) if applies(self) else None
        code: object = 1
        try:
            result = main(self, *args, **kwargs)
            code = 0
            return result
        except SystemExit as ending:
            code = ending.code
            raise
        finally:
            if record:
                record.close(code)

    return call


def hook_unittest(module: ModuleType) -> None:
    module.TestProgram.__init__ = recording_exit(module.TestProgram.__init__, "unittest", lambda _: True)


def hook_django(module: ModuleType) -> None:
    utility = module.ManagementUtility
    utility.execute = recording_exit(utility.execute, "django", lambda self: self.argv[1:2] == ["test"])


def hook_pytest(module: Any) -> None:
    """Not in the plugin, which pytest finds only after it has read its config file."""
    prepare = module._prepareconfig

    @wraps(prepare)
    def recording_prepare(*args: Any, **kwargs: Any) -> Any:
        record = open_record("pytest")
        try:
            config = prepare(*args, **kwargs)
        except BaseException as error:
            if record:
                record.close(error.code if isinstance(error, SystemExit) else PYTEST_USAGE_ERROR)
            raise
        if record:
            config.pluginmanager.register(exit_watcher(module.hookimpl, record), "tiergate-exit-record")
        return config

    module._prepareconfig = recording_prepare


def exit_watcher(hookimpl: Any, record: ExitRecord) -> object:
    class ExitWatcher:
        @hookimpl(hookwrapper=True)
        def pytest_cmdline_main(self) -> Iterator[None]:
            outcome: Any = yield
            record.close(PYTEST_USAGE_ERROR if outcome.excinfo else outcome.get_result())

    return ExitWatcher()
