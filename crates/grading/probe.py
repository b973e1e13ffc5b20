"""Calls a student's program, and records what it saw. All judging is done in Rust.

It is given a plan as JSON. It writes a line of JSON once the program has loaded, and
then one for each of the plan's calls, so the lines so far outlast a program that hangs.
"""

from __future__ import annotations

import ast
import builtins
import enum
import importlib.abc
import io
import itertools
import json
import os
import re
import reprlib
import sys
import time
import traceback
from collections.abc import Callable, Hashable, Iterator
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

PARTS = ("PuzzleState", "a_star_search", "is_solvable")
METHODS = ("get_blank_position", "get_neighbors", "is_goal", "__lt__")
# Modules that come with a desktop's Python or a notebook's, and with no other.
OF_A_DESKTOP = re.compile(
    r"_?(tkinter|curses)|turtle|readline|msvcrt|winsound|termios|tty"
    r"|IPython|ipywidgets|google(\.colab)?"
)
# A search at a file's top level only shows the program off, and may take minutes.
DEMO_SECONDS = 0.2


class Stop(BaseException):
    """Unwinds the program. Its argument says why: "input", "time" or "limit"."""


class Watch:
    """Every `while` loop calls `tick`, so even one that catches everything ends."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.restart()

    def restart(self, is_loading: bool = False) -> None:
        self.started, self.is_loading = time.process_time(), is_loading
        self.stopped: Stop | None = None

    def stop(self, why: str) -> None:
        self.stopped = self.stopped or Stop(why)
        raise self.stopped

    def tick(self) -> None:
        spent = time.process_time() - self.started
        if self.stopped or spent > self.seconds:
            self.stop("time")
        if self.is_loading and spent > DEMO_SECONDS:
            frames = traceback.walk_stack(sys._getframe())
            if any(frame.f_code.co_name == "a_star_search" for frame, _ in frames):
                self.stop("input")


class Program(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """A student's files. Python finds them as usual, and this loads them."""

    def __init__(self, files: list[dict[str, Any]], watch: Watch) -> None:
        self.texts = {cell["name"]: cell["text"] for f in files for cell in f["cells"]}
        self.files = {self.lay_out(file["path"]): file for file in reversed(files)}
        self.modules: dict[Path, ModuleType] = {}
        self.failures: list[dict[str, Any]] = []
        self.parts: dict[str, Any] = {}
        self.watch = watch
        sys.meta_path.insert(0, self)
        importlib.invalidate_caches()
        for file in files:
            lacking = [name for name in PARTS if name not in self.parts]
            is_wanted = any(it in c["text"] for it in lacking for c in file["cells"])
            if is_wanted or file is files[0]:
                name = ".".join(it for it in file["path"] if it != "__init__")
                found = vars(importlib.import_module(name or "__init__"))
                self.parts.update({it: found[it] for it in lacking if it in found})

    def lay_out(self, names: list[str]) -> Path:
        """Makes an empty file. A student may have run the program from any folder."""
        path = Path(*names).with_suffix(".py").absolute()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        sys.path[:0] = map(str, list(path.parents)[: len(names)])
        return path

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if not spec or Path(spec.origin or "") not in self.files:
            return None
        spec.loader = self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        """Runs each statement alone, so a game that starts hides nothing after it."""
        path = Path(module.__file__ or "")
        sys.modules[module.__name__] = self.modules.setdefault(path, module)
        if self.modules[path] is not module:
            return
        vars(module).update(__tick__=self.watch.tick)
        has_stopped, importer = False, dict(vars(self.watch))
        for cell in self.files[path]["cells"]:
            for code in self.statements(cell["name"]):
                self.watch.restart(is_loading=True)
                failure = self.attempt(exec, code, vars(module))[1]
                self.watch.restart()
                has_stopped = has_stopped or failure.get("kind") == "input"
                # What follows a game may need what the player would have typed.
                if failure and (not has_stopped or failure["kind"] == "module"):
                    self.failures.append(failure)
        vars(self.watch).update(importer)

    def statements(self, name: str) -> Iterator[Any]:
        tree, failure = self.attempt(ast.parse, self.texts[name], name)
        self.failures.extend([failure] if failure else [])
        for loop in ast.walk(tree) if tree else ():
            if isinstance(loop, ast.While):
                tick = ast.parse("__tick__()").body[0]
                for node in ast.walk(tick):
                    ast.copy_location(node, loop)
                loop.body.insert(0, tick)
        futures: list[ast.stmt] = []
        for statement in tree.body if tree else ():
            part = ast.Module([*futures, statement], [])
            code, failure = self.attempt(compile, part, name, "exec", 0, True)
            self.failures.extend([failure] if failure else [])
            if getattr(statement, "module", "") == "__future__":
                futures.append(statement)
            if code:
                yield code

    def attempt(self, call: Callable[..., Any], *given: Any) -> tuple[Any, Any]:
        """What a call returned, and how it failed, which is empty if it didn't."""
        try:
            value = call(*given)
        except BaseException as error:  # noqa: BLE001
            return None, self.describe(error)
        return (
            (None, self.describe(self.watch.stopped))
            if self.watch.stopped
            else (value, {})
        )

    def describe(self, error: BaseException) -> dict[str, Any]:
        frames = traceback.walk_tb(error.__traceback__)
        places = [(it.f_code.co_filename, it.f_code.co_name, n) for it, n in frames]
        text = str(error)
        module = error.name or text if isinstance(error, ImportError) else ""
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", "<module>", error.lineno or 1))
            text = error.msg
        # The frames hold whatever the program has filled the memory with.
        traceback.clear_frames(error.__traceback__)
        failure: dict[str, Any] = {"kind": "error"}
        failure["error"] = f"{type(error).__name__}: {text}"[:300].rstrip(": ")
        for file, function, line in places:
            if file in self.texts:
                code = "".join(self.texts[file].split("\n")[line - 1 : line])
                failure.update(
                    file=file, function=function, line=line, code=code.strip()[:200]
                )
        if isinstance(error, (Stop, SystemExit)):
            failure["kind"] = error.args[0] if isinstance(error, Stop) else "input"
        elif isinstance(error, MemoryError):
            failure["kind"] = "memory"
        elif isinstance(error, NotImplementedError):
            failure["kind"] = "unwritten"
        elif isinstance(error, OSError) or OF_A_DESKTOP.fullmatch(module):
            failure["kind"] = "surroundings"
        elif isinstance(error, ModuleNotFoundError):
            failure.update(kind="module", error=module)
        return failure


def plain(value: Any, depth: int = 3) -> Any:
    """As much of a value as JSON can hold."""
    if isinstance(value, enum.Enum):
        return value.name
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (bool, type(None))):
        return value
    if isinstance(value, (int, float)) and abs(value) < 1e15:
        return int(value) if value == int(value) else value
    if isinstance(value, str):
        return value[:1000]
    if depth and hasattr(value, "__iter__") and not isinstance(value, (dict, set)):
        return [plain(item, depth - 1) for item in itertools.islice(value, 1000)]
    return {}


def flat(value: Any) -> list[int]:
    """A board's tiles, however its rows are held."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, (list, tuple, bytes)) or isinstance(value, str) and value[1:]:
        return [tile for item in value[:20] for tile in flat(item)]
    return [int(value) if str(value).isdecimal() else 0]


class Calls:
    """Has a method for each kind of call in a plan."""

    def __init__(self, program: Program) -> None:
        self.parts, self.watch = program.parts, program.watch
        self.boards: list[list[int]] = []

    def make(self, kind: str, given: dict[str, Any]) -> tuple[Any, str]:
        value = getattr(self, kind)(**given)
        return plain(value), reprlib.repr(value)

    def _state(self, tiles: list[int], **more: Any) -> Any:
        return self.parts["PuzzleState"]([tiles[:3], tiles[3:6], tiles[6:]], **more)

    def _tiles(self, item: Any) -> list[int]:
        """Of a state, whatever it calls its board, or of a pair with a state in it."""
        names = [
            "board",
            *getattr(item, "__dict__", ()),
            *getattr(item, "__slots__", ()),
        ]
        held = (
            getattr(item, name, None) for name in names if "goal" not in name.lower()
        )
        found = next((it for it in map(flat, held) if len(it) == 9), [])
        if not found and isinstance(item, (tuple, list)):
            inner = (self._tiles(part) for part in item)
            return flat(item) if len(flat(item)) == 9 else next(filter(None, inner), [])
        return found

    def blank(self, board: list[int]) -> Any:
        return self._state(board).get_blank_position()

    def goal(self, board: list[int]) -> Any:
        return bool(self._state(board).is_goal())

    def solvable(self, board: list[int]) -> Any:
        return self.parts["is_solvable"]([board[:3], board[3:6], board[6:]])

    def equal(self, board: list[int], other: list[int]) -> Any:
        one = self._state(board)
        try:
            two = self._state(other, parent=one, move="UP", depth=2)
        except TypeError:
            two = self._state(other)
        same_hash = hash(one) == hash(two) if isinstance(one, Hashable) else None
        return [bool(one == two), same_hash]

    def neighbours(self, board: list[int]) -> Any:
        """Records the neighbours, and then what has become of their parent."""
        state = self._state(board)
        made = state.get_neighbors()
        items = list(
            itertools.islice(made.items() if isinstance(made, dict) else made, 20)
        )
        self.boards = [
            self._tiles(item) for item in [*items, state] if item is not None
        ]

    def search(self, board: list[int], heuristic: str | None, limit: int) -> Any:
        """Records each board whose neighbours are asked for."""
        kind, last = self.parts["PuzzleState"], None
        own = getattr(kind, "get_neighbors", None)

        def watched(state: Any, *given: Any, **named: Any) -> Any:
            nonlocal last
            if state is not last:
                last = state
                self.boards.append(self._tiles(state))
            if len(self.boards) > limit:
                self.watch.stop("limit")
            return own(state, *given, **named)  # type: ignore[misc]

        start = self._state(board)
        kind.get_neighbors = watched if own else None
        try:
            return self.parts["a_star_search"](start, *filter(None, [heuristic]))
        finally:
            kind.get_neighbors = own


class Keyboard(io.RawIOBase):
    """Standard input. It ends a game that starts at once, and says no to a search."""

    def __init__(self, watch: Watch) -> None:
        self.watch = watch

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self.watch.is_loading:
            self.watch.stop("input")
        self.watch.tick()
        buffer[:2] = b"n\n"
        return 2


def probe(plan_text: str, write: Callable[[str], object]) -> None:
    plan = json.loads(plan_text)
    watch = Watch(plan["seconds"])
    # These are kept, as one that a program replaces would close its file.
    nowhere = [open(os.devnull, "w", encoding="utf-8") for _ in range(2)]  # noqa: SIM115
    streams = io.TextIOWrapper(io.BufferedReader(Keyboard(watch))), *nowhere
    sys.stdin, sys.stdout, sys.stderr = streams
    sys.argv = ["program.py"]
    vars(builtins).update(exit=sys.exit, quit=sys.exit, display=print)
    vars(time).update(sleep=lambda _: None)
    vars(os).update(system=lambda _: 0)
    program = Program(plan["files"], watch)
    state = program.parts.get("PuzzleState")
    own = [
        it
        for it in METHODS
        if getattr(state, it, None) not in (None, vars(object).get(it))
    ]
    write(
        json.dumps({"parts": [*program.parts, *own], "failures": program.failures[:20]})
    )

    # One call that never ends is evidence enough, and more would only take time.
    spent: set[str] = set()
    for call in plan["calls"]:
        kind, calls = call.pop("call"), Calls(program)
        watch.restart()
        seen, failure = (
            (None, {}) if kind in spent else program.attempt(calls.make, kind, call)
        )
        if failure.get("kind") in ("time", "memory"):
            spent.add(kind)
        write(
            json.dumps(
                {"seen": seen, "boards": calls.boards, "failure": failure or None}
            )
        )


if __name__ == "__main__":
    # The records keep standard output to themselves.
    records = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    given = sys.stdin.buffer.read().decode()
    if sys.platform == "linux":
        import resource

        most = json.loads(given)["megabytes"] << 20
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
    probe(given, lambda line: records.write(line + "\n"))
    os._exit(0)
