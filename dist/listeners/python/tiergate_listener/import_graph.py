"""Python runs a module once, so only the first test file is seen to load it. Its source tells who else does."""

from __future__ import annotations

import os
import re
import sys
from contextlib import suppress
from typing import Iterable, Iterator

from .access import is_installed, is_standard
from .shared_state import module_named

IMPORT = re.compile(r"\b(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]*(\([^)]*|(?:\\\n|[^\n#;])*)")
QUOTED_NAME = re.compile(r"""["'](\w+(?:\.\w+)*)[:"']""")
COMPUTES_IMPORTS = re.compile(
    r"""\b(?:import_module|__import__|import_string)\((?!["']\w[\w.]*["']\))"""
    r"|\b(?:sys\.modules|pkgutil|entry_points|__subclasses__)\b"
)


def with_parents(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]


class ImportGraph:
    def __init__(self, test_files: Iterable[str]) -> None:
        files = {name: module_named(name) for name in list(sys.modules)}
        self.files = {name: os.path.realpath(path) for name, path in files.items() if is_project_file(path)}
        self.installed = [path for path in files.values() if is_installed(path)]
        self.libraries = set(self.files.values()) - set(test_files)
        self.texts: dict[str, str] = {}
        self.words: dict[str, set[str]] = {}
        self.edges: dict[str, set[str]] = {}
        for name, path in self.files.items():
            self.edges.setdefault(path, set()).update(self.imported_by(name, path))

    def imported_by(self, name: str, path: str) -> set[str]:
        text = ""
        with suppress(OSError), open(path, encoding="latin-1") as file:
            text = file.read() if path.endswith(".py") else ""
        self.texts[path] = text
        package = name.split(".") if path.endswith("__init__.py") else name.split(".")[:-1]
        names = {name, *QUOTED_NAME.findall(text)}
        for dots, parent, listed in IMPORT.findall(text):
            start = package[: len(package) - len(dots) + 1] if dots else []
            base = [*start, parent] if parent else start
            names.update(".".join([*base, word]) for word in ["", *re.findall(r"\w[\w.]*", listed)])
        modules = {each for written in names for each in with_parents(written) if each in self.files}
        found = {self.files[each] for each in self.with_submodules(modules, text)}
        return found | self.libraries if COMPUTES_IMPORTS.search(text) else found

    def with_submodules(self, modules: set[str], text: str) -> list[str]:
        """After `import shop`, `shop.rates` works as well if any other module has imported it."""
        found = list(modules)
        for name in found:
            if self.files[name].endswith("__init__.py"):
                attributes = re.findall(re.escape(name.rpartition(".")[2]) + r"\.(\w+)", text)
                found += {f"{name}.{each}" for each in attributes} & self.files.keys() - modules
        return found

    def words_of(self, path: str) -> set[str]:
        if path not in self.words:
            self.words[path] = set(re.findall(r"\w+", self.texts.get(path, "")))
        return self.words[path]

    def closure(self, paths: set[str], known: set[str]) -> set[str]:
        """These and all that they import. It stops at the known ones, and leaves them out."""
        found = paths - known
        fresh = found
        while fresh:
            fresh = set().union(*(self.edges.get(path, ()) for path in fresh)) - found - known
            found |= fresh
        return found

    def packages(self) -> list[str]:
        """The RECORD of a distribution has a hash of each of its files. Files that none lists stand for themselves."""
        loaded: dict[tuple[str, str], list[str]] = {}
        for path in self.installed:
            site, _, rest = path.rpartition("-packages" + os.sep)
            loaded.setdefault((site + "-packages", rest.partition(os.sep)[0]), []).append(path)
        records, listed = [], set()
        for site in {site for site, _ in loaded}:
            for record in (os.path.join(site, name, "RECORD") for name in os.listdir(site) if name.endswith("-info")):
                with suppress(OSError), open(record, encoding="latin-1") as file:
                    tops = {(site, top) for top in re.findall(r"^[^/,\n]+", file.read(), re.MULTILINE)}
                    if tops & loaded.keys():
                        records.append(record)
                        listed |= tops
        return records + [path for top, paths in loaded.items() if top not in listed for path in paths]


def is_project_file(path: str) -> bool:
    return bool(path) and not is_standard(path) and not is_installed(path) and "tiergate-python" not in path
