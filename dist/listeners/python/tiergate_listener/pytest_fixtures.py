"""A fixture that outlives a test file counts, with its teardown, for every file that asks for it."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Generator

import pytest

from .access import Watched
from .inputs import Uses

if TYPE_CHECKING:
    from .pytest_inputs import InputRecorder


class SharedFixtures:
    def __init__(self, recorder: InputRecorder) -> None:
        self.recorder = recorder
        self.of_name: dict[str, Uses] = defaultdict(Uses)
        # These may be torn down while tests still run.
        self.end_early: set[str] = set()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any, request: Any) -> Generator[None, Any, None]:
        if fixturedef.scope not in ("session", "package"):
            yield
            return
        recorder, name = self.recorder, fixturedef.argname
        own = self.of_name[name]
        is_followed = self.follow_requests(fixturedef)
        recorder.leave(recorder.running)
        outer = [recorder.switch(own)]
        # Finalizers run in reverse order, so these two enclose the fixture's own.
        fixturedef.addfinalizer(lambda: recorder.switch(outer.pop()))
        outcome = yield
        fixturedef.addfinalizer(lambda: outer.append(recorder.switch(own)))
        # It may have taken any fixture that the same test had asked for.
        own["fixtures"].update(self.of_name.keys() & request.fixturenames)
        has_left_state = recorder.leave(None)
        if has_left_state or not is_followed:
            recorder.shared["fixtures"].add(name)
        if fixturedef.scope == "package" or hasattr(request, "param"):
            self.end_early.add(name)
        if not outcome.excinfo:
            self.follow_value(name, outcome.get_result())
        recorder.switch(outer.pop())

    def follow_requests(self, fixturedef: Any) -> bool:
        """No hook tells of a request for a cached value, but each one calls `execute`:
        https://github.com/pytest-dev/pytest/blob/8.4.1/src/_pytest/fixtures.py
        """

        def requested(_: Any = None) -> None:
            self.recorder.current["fixtures"].add(fixturedef.argname)

        requested()
        with suppress(AttributeError):
            if not isinstance(fixturedef.execute, Watched):
                fixturedef.execute = Watched(fixturedef.execute, requested)
            return True
        return False

    def follow_value(self, name: str, value: object) -> None:
        """Its users may leave something in it. Following keeps it alive, so it must be one that lasts to the end."""
        if self.end_early.isdisjoint([name, *self.of_name[name]["fixtures"]]):
            with suppress(Exception):
                self.recorder.state.add_variables({name: value})

    def added_to(self, uses: Uses) -> Uses:
        """With the inputs and the words of the fixtures that these ask for."""
        whole = Uses(uses)
        whole.names.update(uses.names)
        done: set[str] = set()
        while not whole["fixtures"] <= done:
            for name in whole["fixtures"] - done:
                done.add(name)
                whole.add(self.of_name[name])
                whole.names.update([name], self.of_name[name].names)
        return whole
