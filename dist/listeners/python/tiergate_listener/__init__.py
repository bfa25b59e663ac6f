"""Listens to pytest and unittest from a folder on PYTHONPATH, which also holds the step's settings."""

import os
import sys
from importlib.machinery import FileFinder, SourceFileLoader
from types import CodeType

PACKAGE = os.path.dirname(os.path.abspath(__file__))
FOLDER = os.path.dirname(PACKAGE)


class UnmeasuredLoader(SourceFileLoader):
    """Gives this package's code no file name. coverage.py would otherwise count it as the project's."""

    def get_code(self, fullname: str) -> CodeType:
        return compile(self.get_data(self.path), f"<{fullname}>", "exec", dont_inherit=True)


if sys.version_info >= (3, 8):
    # The loader itself runs while coverage is measured.
    UnmeasuredLoader.get_code.__code__ = UnmeasuredLoader.get_code.__code__.replace(co_filename="<tiergate>")
__path__ = [PACKAGE]
sys.path_importer_cache[PACKAGE] = FileFinder(PACKAGE, (UnmeasuredLoader, [".py"]))
