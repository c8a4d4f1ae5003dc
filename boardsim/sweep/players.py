"""Finds the strategies that a user names."""

import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from boardsim.core.errors import BadInput, unknown
from boardsim.core.game import Game
from boardsim.core.strategy import Note, Reading, Strategy, StrategyFile

Warn = Callable[[str], None]


class WarningLog:
    """Passes each different warning on once, and keeps them to be stored with the run."""

    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self.messages: dict[str, None] = {}

    def __call__(self, message: str) -> None:
        if message not in self.messages:
            self.messages[message] = None
            self._warn(message)


EVERYONE = "all"
STANDARD_INPUT = "-"
MAX_FILE_BYTES = 16 * 2**20  # a game's reader may set a lower limit
FILE_ENDINGS = (".xml", ".yaml", ".yml", ".txt", ".json", ".py")


class Entrant(NamedTuple):
    strategy: Strategy
    argument: str  # what the user typed for it
    optional: bool = False  # it came with `all`, so it is left out if it cannot play


def slug(name: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def _plain(name: str) -> str:
    """A name with only its case, spacing and kinds of dash and quote evened out."""
    name = re.sub("[\u2010-\u2015\u2212]", "-", re.sub("[\u2018\u2019$`]", "'", name))
    return " ".join(name.replace("_", " ").casefold().split())


def best_matches(wanted: str, names: Iterable[str]) -> list[str]:
    """The names that `wanted` spells, by the strictest comparison that finds any."""
    names = list(dict.fromkeys(names))
    for simplify in (str, _plain, slug):
        simple = simplify(wanted)
        if simple and (found := [name for name in names if simplify(name) == simple]):
            return found
    return []


def numbered(name: str, taken: Iterable[str]) -> str:
    """`name`, or else the first of `name (2)`, `name (3)` and so on that is free."""
    taken, free, number = set(taken), name, 1
    while free in taken:
        number += 1
        free = f"{name} ({number})"
    return free


def place(origin: str, note: Note) -> str:
    return origin if note.line is None else f"{origin}, line {note.line}"


def read_bytes(path: str, kind: str = "strategy file") -> tuple[bytes, str]:
    """A file's content, and its name for messages. A run stores that name, so it has slashes on every system."""
    origin = "standard input" if path == STANDARD_INPUT else path.replace(os.sep, "/")
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        else:
            with Path(path).expanduser().open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise BadInput(_no_such_file(Path(path))) from None
    except OSError as error:
        raise BadInput(f"{origin}: {error.strerror}") from error
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(f"{origin}: a {kind} may have at most {MAX_FILE_BYTES // 2**20} MB")
    return data, origin


def _no_such_file(path: Path) -> str:
    neighbours = [str(other) for other in path.parent.glob("*") if other.suffix in FILE_ENDINGS]
    hint = unknown("file", str(path), neighbours).partition("; did you")[2]
    return f"{path}: no such file" + (f"; did you{hint}" if hint else "")


class Finder:
    """Reads each file once, however many jobs name it."""

    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self._data: dict[str, tuple[bytes, str]] = {}
        self._files: dict[tuple[type[Game], str], StrategyFile] = {}

    def content(self, path: str, kind: str = "strategy file") -> tuple[bytes, str]:
        if path not in self._data:
            self._data[path] = read_bytes(path, kind)
        return self._data[path]

    def read(self, game: type[Game], path: str) -> StrategyFile:
        if (game, path) not in self._files:
            file = self._files[game, path] = game.read(*self.content(path))
            self._report(file.origin, file.notes)
            if not file.readings:
                raise BadInput(_errors(file.origin, file.notes) or f"{file.origin}: there is no strategy in it")
        return self._files[game, path]

    def in_text(self, game: type[Game], data: bytes, origin: str) -> list[Strategy]:
        """The strategies of a file that is given by its content."""
        self._data[origin] = data, origin
        self._files.pop((game, origin), None)
        file = self.read(game, origin)
        return [self._playable(file, reading) for reading in file.readings]

    def by_name(self, game: type[Game], library: str | None) -> dict[str, Reading]:
        """A library's strategies by name. Later ones of the same name are numbered."""
        named: dict[str, Reading] = {}
        for reading in self.read(game, library).readings if library else ():
            named[numbered(reading.name, named) if reading.name in named else reading.name] = reading
        return named

    def find(
        self, game: type[Game], argument: str | Strategy, library: str | None, forgiving: bool = False
    ) -> list[Entrant]:
        """The strategies that one argument names. If `forgiving`, a file's unplayable ones are left out."""
        if isinstance(argument, Strategy):
            return [Entrant(argument, argument.name)]
        named, bundled = self.by_name(game, library), game.bundled()
        is_file = argument == STANDARD_INPUT or os.path.isfile(os.path.expanduser(argument))  # noqa: PTH111, PTH113
        # A file that happens to have a strategy's bare name does not hide that strategy.
        as_path = argument.replace(os.sep, "/")
        if not (is_file and (argument == STANDARD_INPUT or Path(argument).suffix or "/" in as_path)):
            if library and (name := _only(argument, named)):
                return [Entrant(self._playable(self.read(game, library), named[name]), argument)]
            if name := _only(argument, bundled):
                return [Entrant(bundled[name], argument)]
            if argument == EVERYONE:
                return [Entrant(strategy, strategy.name, True) for strategy in self._everyone(game, library)]
        if (
            is_file
            or argument.lower().endswith(FILE_ENDINGS)
            or Path(argument).root
            or as_path.startswith(("./", "../"))
        ):
            file = self.read(game, argument)
            if forgiving and any(reading.strategy for reading in file.readings):
                return [Entrant(strategy, argument) for strategy in self._everyone(game, argument)]
            return [Entrant(self._playable(file, reading), Path(argument).stem) for reading in file.readings]
        message = unknown("strategy", argument, [*named, *bundled])
        raise BadInput(message if ";" in message else f"{message}; see `boardsim list strategies`")

    def _everyone(self, game: type[Game], library: str | None) -> list[Strategy]:
        if not library:
            return list(game.bundled().values())
        file = self.read(game, library)
        strategies = []
        for reading in file.readings:
            try:
                strategies.append(self._playable(file, reading))
            except BadInput as error:
                self._warn(f"left out {reading.name}: {str(error).splitlines()[0]}")
        return strategies

    def _playable(self, file: StrategyFile, reading: Reading) -> Strategy:
        if reading.strategy is None:
            raise BadInput(_errors(file.origin, reading.notes) or f"{file.origin}: {reading.name} cannot be played")
        self._report(file.origin, reading.notes)
        return reading.strategy

    def _report(self, origin: str, notes: Sequence[Note]) -> None:
        for note in notes:
            if note.level == "warning":
                self._warn(f"{place(origin, note)}: {note.message}")


def _only(wanted: str, names: Iterable[str]) -> str | None:
    found = best_matches(wanted, names)
    if len(found) > 1:
        raise BadInput(f"strategy '{wanted}' could be " + " or ".join(f"'{name}'" for name in found))
    return found[0] if found else None


def _errors(origin: str, notes: Sequence[Note]) -> str:
    return "\n".join(f"{place(origin, note)}: {note.message}" for note in notes if note.level == "error")
