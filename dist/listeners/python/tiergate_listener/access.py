"""Notices what the code in this process loads, reads, looks for and starts: https://peps.python.org/pep-0578/"""

from __future__ import annotations

import os
import re
import sys
from types import CodeType, FrameType
from typing import Any, Callable, Iterator
from weakref import WeakSet

STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
STARTS_PROCESS = (
    "subprocess.Popen os.system os.exec os.fork os.forkpty os.posix_spawn os.spawn os.startfile _winapi.CreateProcess"
).split()
# Their processes and connections run none of the project's code.
ASKS_THE_SYSTEM = re.compile(r"[\\/](platform|uuid|ctypes[\\/]util|pytest_rerunfailures)\.py$")
FILE_EVENTS = {
    "open": "reads",
    "sqlite3.connect": "reads",
    "ctypes.dlopen": "reads",
    "shutil.copyfile": "reads",
    "os.link": "reads",
    "os.symlink": "reads",
    "os.listdir": "listings",
    "os.scandir": "listings",
}


def is_installed(path: str) -> bool:
    return "site-packages" in path or "dist-packages" in path


def is_standard(path: str) -> bool:
    return path.startswith("<") or (path.startswith(STANDARD_LIBRARY) and not is_installed(path))


def is_of_library(function: object) -> bool:
    """Tells without its code, since each look at that calls the audit hook."""
    file = dict.get(getattr(function, "__globals__", {}), "__file__")
    return type(file) is str and (is_installed(file) or is_standard(file))


def frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        yield frame
        frame = frame.f_back


def asks_the_system() -> bool:
    return any(ASKS_THE_SYSTEM.search(frame.f_code.co_filename) for frame in frames())


class Watched:
    """Stands in for a built-in function. Unlike a function of ours, it does not become a method in a class."""

    def __init__(self, original: Callable[..., Any], before: Callable[[Any], None]) -> None:
        self.__wrapped__ = original
        self.__name__ = self.__qualname__ = original.__name__
        self.before = before

    def __call__(self, *args: Any, **options: Any) -> Any:
        self.before(args[0] if args else options.get("path"))
        return self.__wrapped__(*args, **options)

    def __reduce__(self) -> Any:
        return self.__wrapped__.__reduce__()


class AccessWatcher:
    """Subclasses are told of each access. Python cannot remove an audit hook, so `is_watching` ends it."""

    is_watching = False

    def accessed(self, kind: str, path: str) -> None:
        raise NotImplementedError

    def wrote(self, path: str) -> None:
        raise NotImplementedError

    def executed(self, code: CodeType) -> None:
        raise NotImplementedError

    def took_code(self, function: Any, reader: FrameType) -> None:
        raise NotImplementedError

    def uncertain(self, what: str) -> None:
        raise NotImplementedError

    def watch(self) -> None:
        # Bound now, because tests may replace them.
        self.absolute, self.decode, self.is_accessible = os.path.abspath, os.fsdecode, os.access
        self.servers: WeakSet[Any] = WeakSet()
        self.clients: WeakSet[Any] = WeakSet()
        known = {*FILE_EVENTS, *STARTS_PROCESS, "exec", "os.rename", "socket.bind", "socket.connect"}
        notice = self.notice

        def audit(event: str, args: tuple[Any, ...]) -> None:
            if event in known:
                notice(event, args)
            elif event == "object.__getattr__" and args[1] == "__code__" and not is_of_library(args[0]):
                notice("__code__", (args[0], sys._getframe().f_back))

        self.is_watching = True
        sys.addaudithook(audit)
        self.wrap_unaudited()

    def wrap_unaudited(self) -> None:
        def probe(path: Any) -> None:
            self.notice("stat", (path,))

        abilities = (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks, os.supports_effective_ids)
        for name in ("stat", "lstat", "access"):
            original = getattr(os, name)
            watched = Watched(original, probe)
            setattr(os, name, watched)
            for supported in abilities:
                if original in supported:
                    supported.add(watched)
        # On Windows these do not call stat, and up to Python 3.10 pathlib keeps its own.
        for name in ("exists", "isfile", "isdir") if os.name == "nt" else ():
            setattr(os.path, name, Watched(getattr(os.path, name), probe))
        accessor = getattr(sys.modules.get("pathlib"), "_NormalAccessor", None)
        if accessor:
            accessor.stat = os.stat
        # multiprocessing starts its processes with this.
        native: Any = sys.modules.get("_posixsubprocess")
        if native:
            native.fork_exec = Watched(native.fork_exec, lambda _: self.notice("os.fork", ()))

    def notice(self, event: str, args: tuple[Any, ...]) -> None:
        if not self.is_watching:
            return
        try:
            if event == "exec":
                self.executed(args[0])
            elif event == "__code__":
                self.took_code(*args)
            elif event == "socket.bind":
                self.servers.add(args[0])
            elif event == "socket.connect":
                self.connected(*args)
            elif event in STARTS_PROCESS:
                if not asks_the_system():
                    self.uncertain("starts a process")
            elif event == "os.rename":
                self.wrote(self.absolute(self.decode(args[1])))
            elif not isinstance(args[0], int):
                self.used_file(event, args)
        except Exception:
            pass  # A fault of ours must never reach a test.

    def used_file(self, event: str, args: tuple[Any, ...]) -> None:
        kind = FILE_EVENTS.get(event, "probes")
        if not args[0] and kind != "listings":
            return
        path = self.absolute(self.decode(args[0] or "."))
        flags = args[2] if event == "open" else 0
        is_replaced = flags & (os.O_TRUNC | os.O_EXCL)
        if not is_replaced:
            self.accessed(kind, path)
        if is_replaced or event == "sqlite3.connect" and self.is_new_database(args[0], path):
            self.wrote(path)

    def is_new_database(self, name: Any, path: str) -> bool:
        return "memory" not in self.decode(name) and not self.is_accessible(path, os.F_OK)

    def connected(self, client: Any, address: Any) -> None:
        """A server of this process runs code that is recorded. Any other may run code that is not."""
        own = [server.getsockname() for server in list(self.servers) if server.fileno() >= 0]
        is_own = any(each == address or (isinstance(each, tuple) and each[1] == address[1]) for each in own)
        if not is_own and not asks_the_system():
            self.uncertain("connects to a server")
            self.clients.add(client)

    def has_open_channel(self) -> bool:
        """An HTTP client keeps its connections, and a pool its processes. `active_children` would reap them."""
        children = getattr(sys.modules.get("multiprocessing.process"), "_children", None)
        return bool(children) or any(client.fileno() >= 0 for client in list(self.clients))
