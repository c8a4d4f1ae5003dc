"""Finds a game by name: a package of `boardsim.games`, or a user's Python file."""

import hashlib
import importlib.util
import linecache
import pkgutil
import sys
import traceback
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from boardsim.core.errors import BadInput, nearest, unknown
from boardsim.core.game import Game

GAMES = Path(__file__).parent.parent / "games"
USER_MODULE = "boardsim_user_"


@dataclass(frozen=True)
class GameSource:
    """How any process gets at a game. It carries the text of a user's game and cards, so a worker needs no file."""

    name: str
    code: str = ""
    cards_file: str = ""
    cards_text: str = ""
    pool: tuple[str, ...] | None = None  # as `Game.with_pool` takes it; None for all the cards that the game has now
    revisions: tuple[tuple[str, int], ...] = ()  # of the cards that had been corrected when the run was planned

    @staticmethod
    def from_json(fields: dict[str, Any]) -> "GameSource":
        """A stored run that has no pool is read with an empty one."""
        source = GameSource(**fields)
        pool = fields.get("pool", ())
        revisions = tuple((name, number) for name, number in source.revisions)
        return replace(source, pool=None if pool is None else tuple(pool), revisions=revisions)

    @property
    def has_python_cards(self) -> bool:
        return self.cards_file.lower().endswith(".py")

    @property
    def has_python(self) -> bool:
        """Whether loading it runs a user's Python."""
        return bool(self.code) or self.has_python_cards

    @property
    def user_files(self) -> list[str]:
        return [file for file in (self.code and self.name, self.cards_file) if file]

    def pinned(self) -> "GameSource":
        """With the game's present pool and revisions, for a new run."""
        game = self.load()
        revisions = sorted((name, revision.number) for name, revision in game.card_revisions().items())
        return replace(self, pool=tuple(sorted(game.drawable_cards())), revisions=tuple(revisions))

    def load(self) -> type[Game]:
        game = self._game()
        if self.cards_file:
            game = _with_cards(game, self.cards_file, self.cards_text)
        return game if self.pool is None else _with_pool(game, self.pool)

    def _game(self) -> type[Game]:
        if self.code:
            module = run_source(self.code, self.name)
        else:
            module = importlib.import_module(f"boardsim.games.{self.name}.game")
        games = [
            value
            for value in vars(module).values()
            if isinstance(value, type) and issubclass(value, Game) and value.__module__ == module.__name__
        ]
        if len(games) != 1:
            raise BadInput(f"{self.name}: a game's file must define one subclass of Game; this has {len(games)}")
        return games[0]


@cache
def _with_cards(game: type[Game], name: str, text: str) -> type[Game]:
    return game.with_cards(name, text)


@cache
def _with_pool(game: type[Game], pool: tuple[str, ...]) -> type[Game]:
    return game.with_pool(pool)


def bundled_games() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules([str(GAMES)]))


def find_game(name: str, also_known: Iterable[str] = ()) -> GameSource:
    """`name` is a bundled game, a Python file, or the stem of one in the working directory or its `games/`."""
    if name in bundled_games():
        return GameSource(name)
    paths = [Path(name)] if name.endswith(".py") else [Path(f"{name}.py"), Path("games", f"{name}.py")]
    for path in paths:
        if path.is_file():
            return GameSource(path.as_posix(), read_source(path))
    if name.endswith(".py"):
        raise BadInput(f"{name}: no such file")
    own = [path.stem for path in Path("games").glob("*.py")]
    raise BadInput(unknown("game", name, [*bundled_games(), *own, *also_known]))


def read_source(path: Path) -> str:
    try:
        return importlib.util.decode_source(path.read_bytes())
    except (OSError, SyntaxError, UnicodeError) as error:
        raise BadInput(f"{path}: cannot be read as Python: {error}") from error


@cache
def run_source(code: str, filename: str) -> ModuleType:
    """Runs a user's Python file, given as text, once in each process."""
    module = ModuleType(f"{USER_MODULE}{hashlib.sha256(code.encode()).hexdigest()[:12]}")
    sys.modules[module.__name__] = module
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    try:
        exec(compile(code, filename, "exec"), vars(module))
    except SyntaxError as error:
        raise BadInput(f"{filename}, line {error.lineno}: {error.msg}") from error
    except Exception as error:
        raise BadInput(describe_failure(error, filename)) from error
    return module


def last_user_file(error: BaseException) -> str | None:
    """The innermost of the user's Python files that an exception passed through."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    own = [frame for frame in frames if frame.f_globals.get("__name__", "").startswith(USER_MODULE)]
    return own[-1].f_code.co_filename if own else None


def describe_failure(error: BaseException, filename: str) -> str:
    """Places an exception at the last line of the user's file that it passed through."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == filename]
    place = f"{filename}, line {lines[-1]}" if lines else filename
    return f"{place}: {type(error).__name__}: {error}{_spelling_hint(error)}"


def _spelling_hint(error: BaseException) -> str:
    if not isinstance(error, AttributeError | NameError) or not error.name:
        return ""
    if isinstance(error, AttributeError):
        names = dir(error.obj)
    else:
        names = [name for frame, _ in list(traceback.walk_tb(error.__traceback__))[-1:] for name in frame.f_globals]
    match = nearest(error.name, [name for name in names if not name.startswith("_") and name != error.name])
    return f"; did you mean '{match}'?" if match else ""
