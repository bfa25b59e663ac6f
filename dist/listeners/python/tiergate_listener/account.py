"""Accounts for a runner, from before it loads its config to its exit code."""

from __future__ import annotations

import os
from contextlib import suppress
from functools import wraps
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

PYTEST_USAGE_ERROR = 4


class Account:
    is_open = False

    def __init__(self, results: str, runner: str) -> None:
        from .events import EventFile, Recording, withdraw

        self.file = EventFile(results, runner, "process")
        self.file.write({"directory": os.getcwd()})
        self.tally = Recording.tally
        self.tally.clear()
        self.restore = withdraw()
        Account.is_open = True

    def close(self, code: object) -> None:
        """`code` is what `sys.exit` would be given."""
        Account.is_open = False
        self.file.write({**self.tally, "exitCode": int(code) if isinstance(code, int) else int(code is not None)})
        self.file.close()
        self.restore()


def open_account(runner: str) -> Account | None:
    """None for a runner that a test or another runner started."""
    with suppress(Exception):
        from .events import settings_for_new_run

        settings = None if Account.is_open else settings_for_new_run()
        return Account(settings.results, runner) if settings else None
    return None


def accounted(main: Callable[..., Any], runner: str, applies: Callable[[Any], bool]) -> Callable[..., Any]:
    @wraps(main)
    def call(self: Any, *args: Any, **kwargs: Any) -> Any:
        account = open_account(runner) if applies(self) else None
        code: object = 1
        try:
            result = main(self, *args, **kwargs)
            code = 0
            return result
        except SystemExit as ending:
            code = ending.code
            raise
        finally:
            if account:
                account.close(code)

    return call


def hook_unittest(module: ModuleType) -> None:
    module.TestProgram.__init__ = accounted(module.TestProgram.__init__, "unittest", lambda _: True)


def hook_django(module: ModuleType) -> None:
    utility = module.ManagementUtility
    utility.execute = accounted(utility.execute, "django", lambda self: self.argv[1:2] == ["test"])


def hook_pytest(module: Any) -> None:
    """Not in the plugin, which pytest finds only after it has read its config file."""
    prepare = module._prepareconfig

    @wraps(prepare)
    def accounted_prepare(*args: Any, **kwargs: Any) -> Any:
        account = open_account("pytest")
        try:
            config = prepare(*args, **kwargs)
        except BaseException as error:
            if account:
                account.close(error.code if isinstance(error, SystemExit) else PYTEST_USAGE_ERROR)
            raise
        if account:
            config.pluginmanager.register(exit_watcher(module.hookimpl, account), "tiergate-account")
        return config

    module._prepareconfig = accounted_prepare


def exit_watcher(hookimpl: Any, account: Account) -> object:
    class ExitWatcher:
        @hookimpl(hookwrapper=True)
        def pytest_cmdline_main(self) -> Iterator[None]:
            outcome: Any = yield
            account.close(PYTEST_USAGE_ERROR if outcome.excinfo else outcome.get_result())

    return ExitWatcher()
