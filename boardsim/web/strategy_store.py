"""The strategies that the page offers, and the files that it keeps. No request gives a path."""

import hashlib
import re
import threading
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from boardsim.api.strategies import load_game
from boardsim.core.errors import BadInput, unknown
from boardsim.core.game import Game
from boardsim.core.strategy import Note, Reading, Strategy
from boardsim.store.file_system import WINDOWS_DEVICE
from boardsim.store.folder import Directory
from boardsim.sweep.players import EVERYONE, Finder, best_matches, read_bytes
from boardsim.web.editing import playable, text_alone, text_of_file
from boardsim.web.variant import Variant

ENDINGS = (".yaml", ".yml", ".xml")
PLAYED, CARDS = "played", "cards"  # directories beside a game's strategies
MAX_STEM = 60


@dataclass(frozen=True)
class StoredStrategy:
    source: str  # bundled, library, saved or draft
    reading: Reading
    argument: str = ""  # what names it alone on a command line, if anything does
    file: str = ""

    @property
    def id(self) -> str:
        return ":".join(filter(None, (self.source, self.file, self.reading.name)))

    @property
    def strategy(self) -> Strategy:
        return playable(self.reading)

    @property
    def fills_its_file(self) -> bool:
        return bool(self.file and self.argument)


class StrategyStore:
    def __init__(self, folder: str, library: str | None, library_game: str) -> None:
        self.folder, self.library, self._library_game = Path(folder), library, library_game
        self._in_library = Finder(lambda warning: None).by_name(load_game(library_game), library)
        self.saving = threading.Lock()

    def entries(self, variant: Variant) -> dict[str, StoredStrategy]:
        library = self._in_library if variant.game == self._library_game else {}
        entries = self.saved(variant)
        for name, strategy in variant.load().bundled().items():
            entries.append(StoredStrategy("bundled", Reading(name, strategy), name))
        entries += [
            StoredStrategy("library", one, name if _is_a_plain_argument(name) else "") for name, one in library.items()
        ]
        return {entry.id: entry for entry in entries}

    def saved(self, variant: Variant) -> list[StoredStrategy]:
        entries, game = [], variant.load()
        for path in sorted((self.folder / variant.game).glob("[!.]*")):
            if path.suffix.lower() in ENDINGS and path.is_file():
                readings = _read(path, path.stat().st_mtime_ns, variant, game)
                argument = _as_argument(path) if len(readings) == 1 else ""
                entries += [StoredStrategy("saved", reading, argument, path.name) for reading in readings]
        return entries

    def find(self, variant: Variant, wanted: list[str]) -> list[StoredStrategy]:
        entries = self.entries(variant)
        for one in wanted:
            if one not in entries:
                raise BadInput(unknown("strategy", one[:200], entries))
        return [entries[one] for one in wanted]

    def text(self, variant: Variant, entry: StoredStrategy) -> str:
        """To edit."""
        if entry.fills_its_file:
            return text_at(self.folder / variant.game / entry.file)
        if entry.file or not entry.reading.strategy:
            return text_alone(variant, entry.reading)
        return variant.convert(entry.strategy, "yaml")

    def is_hidden_by_library(self, entry: StoredStrategy) -> bool:
        return entry.source == "bundled" and bool(best_matches(entry.argument, self._in_library))

    def card_files(self, game: str) -> dict[str, Path]:
        return {path.stem: path for path in sorted((self.folder / game / CARDS).glob("[!.]*.yaml"))}

    def variant(self, game: str, cards: str) -> Variant:
        """`cards` is one of `card_files`, or empty."""
        files = self.card_files(game) if cards else {}
        if cards and cards not in files:
            raise BadInput(unknown("file of cards", cards[:200], files))
        return Variant(game, _as_argument(files[cards]) if cards else None)

    def copy(self, game: str, name: str, text: str, write: bool) -> str:
        """The path of a file that holds this YAML, for a command to name."""
        data = text.encode()
        path = self.folder / game / PLAYED / f"{file_stem(name)}-{hashlib.sha256(data).hexdigest()[:8]}.yaml"
        if write:
            Directory(path.parent).write(path.name, data)
        return _as_argument(path)


def text_at(path: Path) -> str:
    return text_of_file(read_bytes(str(path.absolute()))[0])


def file_stem(name: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())
    stem = "_".join(words)[:MAX_STEM] or "strategy"
    return f"{stem}_" if WINDOWS_DEVICE.fullmatch(stem) else stem


def _as_argument(path: Path) -> str:
    return "./" * str(path).startswith("-") + path.as_posix()


def _is_a_plain_argument(name: str) -> bool:
    return name != EVERYONE and not name.startswith("-")


@lru_cache(maxsize=1024)
def _read(path: Path, changed: int, variant: Variant, game: type[Game]) -> tuple[Reading, ...]:
    """`changed` and `game` are there for the cache. An unreadable file is one strategy with an error."""
    try:
        return variant.read(path).readings
    except BadInput as error:
        return (Reading(path.stem, None, (Note("error", None, str(error)),)),)
