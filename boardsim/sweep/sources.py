"""Finds the game that a user names, with their file of cards if they give one."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from boardsim.core.errors import BadInput, PolicyError
from boardsim.core.files.python import require_python_allowed
from boardsim.core.files.text import clean, decode
from boardsim.core.game import CARDS_KEY, Game, RuleFile
from boardsim.core.registry import GameSource, describe_failure, find_game, last_user_file
from boardsim.core.strategy import Note
from boardsim.sweep.players import STANDARD_INPUT, read_bytes


def split_cards(source: GameSource, rules: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """The name of the file of cards, or "", and the game's own rules. One of those may itself be called `cards`."""
    own = dict(rules)
    if CARDS_KEY not in own or any(rule.name == CARDS_KEY for rule in source.load().rules):
        return "", own
    file = own.pop(CARDS_KEY)
    if not isinstance(file, str | os.PathLike | None):
        raise BadInput(f"game.{CARDS_KEY} must be the name of one YAML or Python file, not {file!r}")
    return os.fspath(file or ""), own


def names_a_file(game: type[Game], rule: str, rules: Mapping[str, Any]) -> bool:
    """Whether the value of a rule that may come from a file is a file's name. A list never is."""
    if not isinstance(value := rules.get(rule), str):
        return isinstance(value, os.PathLike)
    if value == STANDARD_INPUT or re.fullmatch(r"[^\n\t,]*\.(txt|md|csv|tsv|ya?ml|json)", value, re.IGNORECASE):
        return True
    path = os.path.expanduser(value)  # noqa: PTH111 (these do not raise for text that cannot be a path)
    if not os.path.exists(path) or os.path.isdir(path):  # noqa: PTH110, PTH112
        return False
    with suppress(BadInput):
        if value.isalnum():  # a word that the game knows is not hidden by a file of that name
            game(**{rule: value})
            return False
    return True


def read_rule_file(file: str) -> RuleFile:
    data, origin = read_bytes(file, "file")
    return RuleFile(origin, clean(data, origin, []))


def with_cards_file(source: GameSource, file: str, repairs: list[Note] | None = None) -> GameSource:
    """Reads the file, unless its name is empty, and has the game check it. It adds to `repairs`."""
    if not file:
        return source
    if file == STANDARD_INPUT:
        raise BadInput("cards must be in a file; they cannot be read from standard input")
    source = replace(source, cards_file=file.replace(os.sep, "/"))
    if source.has_python_cards:
        require_python_allowed()
    # In Python, curly quotes and code fences may stand inside strings.
    to_text = decode if source.has_python_cards else clean
    source = replace(source, cards_text=to_text(*read_bytes(file, "file of cards"), [] if repairs is None else repairs))
    with blaming(source):
        source.load()
    return source


def find_source(game: str, cards: str | os.PathLike[str] | None = None) -> GameSource:
    return with_cards_file(find_game(game), os.fspath(cards or ""))


def holds_cards(game: type[Game], file: str) -> bool:
    """False also for a file that cannot be read."""
    try:
        return (
            file != STANDARD_INPUT
            and Path(file).is_file()
            and game.is_file_of_cards(file, clean(*read_bytes(file), []))
        )
    except (BadInput, OSError):
        return False


@contextmanager
def blaming(source: GameSource) -> Iterator[None]:
    """Turns an exception in a user's game or cards into BadInput that names their file."""
    try:
        yield
    except (BadInput, PolicyError):
        raise
    except Exception as error:
        file = last_user_file(error) or (source.code and source.name)
        if not file:
            raise
        raise BadInput(describe_failure(error, file)) from error
