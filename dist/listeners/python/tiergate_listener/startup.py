"""What happens in every Python process. It imports nothing heavy, and unittest least of all."""

from __future__ import annotations

import os
import sys

from . import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Sequence


# From a runner's module to the module and the function of ours that hook it.
HOOKS = {
    "unittest.runner": ("unittest_hook", "hook"),
    "unittest.main": ("exit_record", "hook_unittest"),
    "_pytest.config": ("exit_record", "hook_pytest"),
    "django.core.management": ("exit_record", "hook_django"),
}


class RunnerWatcher:
    """An import finder that hooks a runner once the program itself has imported it."""

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in HOOKS:
            return None
        from importlib import import_module
        from importlib.machinery import PathFinder, SourceFileLoader

        class HookingLoader(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                super().exec_module(module)
                ours, function = HOOKS[name]
                try:
                    getattr(import_module(f"{__package__}.{ours}"), function)(module)
                except Exception:
                    pass  # The runner is not as we know it, so its console output is read instead.

        spec = PathFinder.find_spec(name, path, target)
        if spec is None or spec.origin is None or type(spec.loader) is not SourceFileLoader:
            return None
        spec.loader = HookingLoader(name, spec.origin)
        return spec


def note_start() -> None:
    """In an observed job, a step's tier comes from the programs that started in it: see observe/job-folder.ts."""
    folder = os.environ.get("TIERGATE_STARTED")
    if not folder or os.environ.get("TIERGATE_INSIDE_RUNNER"):
        return
    try:
        # Under -m, the module's name is not in sys.argv yet.
        words = ["python", *getattr(sys, "orig_argv", [])[1:]] if sys.argv[0] == "-m" else sys.argv
        with open(os.path.join(folder, f"{os.getpid()}.python"), "wb") as note:
            note.write(b"".join(os.fsencode(word) + b"\0" for word in [os.getcwd(), *words]))
    except Exception:
        pass  # The step's script still says what it calls.


def watch_for_runners() -> None:
    note_start()
    sys.meta_path.insert(0, RunnerWatcher())


def import_hidden_sitecustomize() -> None:
    """Python imports only the first sitecustomize on its path, which is now ours."""
    ours = sys.modules.pop("sitecustomize")
    places = [index for index, entry in enumerate(sys.path) if os.path.abspath(entry) == FOLDER]
    for index in reversed(places):
        del sys.path[index]
    try:
        __import__("sitecustomize")
    except ImportError as error:
        if error.name != "sitecustomize":
            raise
    finally:
        sys.modules.setdefault("sitecustomize", ours)
        for index in places:
            sys.path.insert(index, FOLDER)
