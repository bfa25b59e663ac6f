"""The order in which test files were at work, and what each of them takes over from the earlier ones."""

from __future__ import annotations

from typing import NamedTuple

from .inputs import Uses
from .shared_state import Leftover


class Ending(NamedTuple):
    """A file ends more than once if other tests run between its own."""

    file: str
    # How many leftovers there were by then.
    leftovers: int
    # What libraries have cached since the last ending.
    cached: Uses


class Timeline:
    def __init__(self, of_file: dict[str, Uses]) -> None:
        self.of_file = of_file
        # Collection comes before every test.
        self.leftovers: list[tuple[str, Leftover]] = []
        self.left_by_collection = 0
        self.endings: list[Ending] = []
        self.leave_state: set[str] = set()
        # The files that each one has taken something from, and its inputs together with theirs.
        self.sources: dict[str, set[str]] = {}
        self.with_sources: dict[str, Uses] = {}

    def add_leftover(self, file: str, leftover: Leftover) -> None:
        self.leftovers.append((file, leftover))
        if leftover.is_state:
            self.leave_state.add(file)

    def end_collection(self) -> None:
        self.left_by_collection = len(self.leftovers)

    def end_file(self, file: str, cached: Uses) -> None:
        self.endings.append(Ending(file, len(self.leftovers), cached))

    def turns(self) -> dict[str, list[int]]:
        """When each file was first and last at work. One that leaves state as it is collected comes before all."""
        turns = {file: [-1, -1] for file, left in self.leftovers[: self.left_by_collection] if left.is_state}
        for index, ending in enumerate(self.endings):
            turns.setdefault(ending.file, [index, index])[1] = index
        return turns

    def inherit(self, ending: Ending, mentioned: set[str]) -> Uses:
        """A file's inputs, with those of the files whose leftovers its code mentions. Call it in their order."""
        file = ending.file
        found, uses = {file}, Uses(self.of_file[file])
        # What a file left may come from what it found. The latest ones have mostly found the earlier ones.
        for other, left in reversed(self.leftovers[: ending.leftovers]):
            if other not in found and not mentioned.isdisjoint(left.names):
                found.update([other], self.sources.get(other, ()))
                uses.add(self.with_sources.get(other, self.of_file[other]))
        self.sources[file], self.with_sources[file] = found - {file}, Uses(uses)
        uses["modules"] -= self.sources[file] - self.leave_state
        return uses

    def state_fields(self, file: str) -> dict[str, object]:
        return {"needs": list(self.sources[file] & self.leave_state), "leavesState": file in self.leave_state or None}
