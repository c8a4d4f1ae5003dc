"""Reads Hydra's override grammar into plain values."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Glob, Override, RangeSweep
from hydra.errors import HydraException

from boardsim.config.files import ConfigFiles
from boardsim.config.interpolation import checked_syntax
from boardsim.config.keys import MODE, RUN_KEYS, SWEEP, check_key, is_text_key
from boardsim.core.errors import BadInput, unknown

MAX_JOBS = 20_000
MODES = ("RUN", "MULTIRUN")


@dataclass(frozen=True)
class Choice:
    """The values that an override gives a key or a config group: one, or several if it is a sweep."""

    key: str
    values: tuple[Any, ...]
    swept: bool = False
    delete: bool = False
    text: str = ""


@cache
def _parser() -> OverridesParser:
    return OverridesParser.create()


def parse(text: str, files: ConfigFiles) -> Choice:
    left, equals, right = text.partition("=")
    key = left.strip().lstrip("+~")
    key = {"game.name": "game", "experiments": "experiment"}.get(key, key)
    if not key or (not equals and not left.startswith("~")):
        raise BadInput(f"'{text}' is not KEY=VALUE; {_stray_word_hint(text)}")
    check_key(key)
    if key.startswith(SWEEP):
        raise BadInput(f"{text}: on the command line, write -m KEY=a,b,c")
    if left.startswith("~"):
        return Choice(key, (None,), delete=True, text=text)
    try:
        # Our keys may hold any name, such as a player's, so Hydra reads only the value.
        override = _parser().parse_overrides([f"key={right}"])[0]
    except HydraException as error:
        # `game.cards` is not always text: a game may have a rule of that name. Hydra cannot read nested `${`.
        if is_text_key(key) or key == "game.cards" or right.startswith("${"):
            return Choice(key, (checked_syntax(key, right),), text=text)
        raise BadInput(_grammar_help(key, right, error)) from error
    if not override.is_sweep_override():
        value = override.value()
        if key == "game" and value in (None, ""):
            raise BadInput(f"{text}: name a game; `boardsim list games` shows them")
        if is_text_key(key) and value is not None and not right.startswith(("'", '"', "{")):
            value = right
        return Choice(key, (checked_mode(value) if key == MODE else checked_syntax(key, value),), text=text)
    if key.partition(".")[0] in (*RUN_KEYS, "hydra"):
        raise BadInput(f"{text}: {key} cannot be swept, because a sweep is one run")
    sweep = override.value()
    values = _matching(sweep, key, text, files) if isinstance(sweep, Glob) else _swept_values(override, text)
    return Choice(key, tuple(checked_syntax(key, value) for value in values), swept=True, text=text)


def checked_mode(value: object) -> str | None:
    if value is not None and str(value).upper() not in MODES:
        raise BadInput(unknown(MODE, str(value), MODES))
    return None if value is None else str(value).upper()


def as_override(value: object) -> str:
    """A sweeper's parameter is text in Hydra's grammar, though YAML may have read it as a list or a number."""
    if isinstance(value, list):
        return "[" + ",".join(repr(item) if isinstance(item, str) else as_override(item) for item in value) + "]"
    return "null" if value is None else str(value)


def parse_interval(value: str) -> tuple[float, float] | None:
    """The ends of Hydra's `interval(a,b)`, or None if the value is anything else."""
    try:
        override = _parser().parse_overrides([f"key={value}"])[0]
    except HydraException:
        return None
    interval: Any = override.value()
    return (float(interval.start), float(interval.end)) if override.is_interval_sweep() else None


def _matching(glob: Glob, key: str, text: str, files: ConfigFiles) -> tuple[str, ...]:
    options = list(files.options(key.partition("@")[0]))
    if not options:
        hint = "; players=all seats every strategy" * (key == "players")
        raise BadInput(f"{text}: glob() chooses among the files of a config group, and conf/{key}/ has none{hint}")
    if not (found := glob.filter(options)):
        raise BadInput(f"{text}: it matches none of {', '.join(options)}")
    return tuple(found)


def _swept_values(override: Override, text: str) -> tuple[Any, ...]:
    try:
        if not override.is_discrete_sweep():
            raise HydraException
        # To shuffle a range, Hydra first lists it all. So a range is counted as it stands.
        sweep = override.value()
        count = len(list(islice(sweep.range(), MAX_JOBS + 1))) if isinstance(sweep, RangeSweep) else 0
        words = list(islice(override.sweep_string_iterator(), MAX_JOBS + 1)) if count <= MAX_JOBS else []
    except (HydraException, ArithmeticError, ValueError):
        raise BadInput(f"{text}: a sweep must list its values, as a,b,c or range(1,10)") from None
    if not 0 < len(words) <= MAX_JOBS:
        raise BadInput(f"{text}: a sweep must have from 1 to {MAX_JOBS:,} values")
    values = (int(word) if word.isdecimal() else _parser().parse_override(f"key={word}").value() for word in words)
    return tuple({repr(value): value for value in values}.values())


def _stray_word_hint(text: str) -> str:
    if text.endswith(("]", ",")):
        return 'put double quotes around an override that has spaces, as in "players=[Big Money,b]"'
    if text.startswith("#"):
        return "if it begins a comment, leave the comment out, since this shell passes it on"
    return f"for an experiment, write experiment={text}"


def _grammar_help(key: str, value: str, error: HydraException) -> str:
    problem = f"{key}={value}: Hydra cannot read this value"
    if value.count("[") > value.count("]"):
        return f'{problem}; close its [, and if it has spaces put double quotes around it all: "{key}=[a b,c]"'
    if "evaluating" in str(error) and "Unknown function" not in str(error):
        return f"{problem}: {str(error).splitlines()[0]}"
    is_list = value.startswith("[") and value.endswith("]")
    quoted = _quoted(value[1:-1].split(",") if is_list else [value])
    example = f'"{key}=[{quoted}]"' if is_list else f'"{key}={quoted}"'
    return f"{problem}; a name with an accent, a long dash or any of ' ( ) & = needs inner quotes: {example}"


def _quoted(names: Sequence[str]) -> str:
    return ",".join("'" + name.strip().strip("'\"").replace("'", "\\'") + "'" for name in names)
