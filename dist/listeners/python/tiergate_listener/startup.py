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


class UnittestWatcher:
    """An import finder that hooks unittest's runner once the program itself has imported it."""

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != "unittest.runner":
            return None
        from importlib.machinery import PathFinder, SourceFileLoader

        class HookingLoader(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                super().exec_module(module)
                from .unittest_hook import hook

                hook(module)
                sys.meta_path[:] = [
                    other for other in sys.meta_path if not isinstance(other, UnittestWatcher)
                ]

        spec = PathFinder.find_spec(name, path, target)
        if spec is None or spec.origin is None or type(spec.loader) is not SourceFileLoader:
            return None
        spec.loader = HookingLoader(name, spec.origin)
        return spec


def watch_for_unittest() -> None:
    sys.meta_path.insert(0, UnittestWatcher())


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
