"""What a user asks for, however it was asked: on the command line, in a Hydra config or from Python."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from boardsim.core.errors import BadInput
from boardsim.core.files.schema import SWITCH
from boardsim.core.strategy import Strategy
from boardsim.store.plan import DEFAULT_TIMEOUT

DEFAULT_GAMES = 10_000
DEFAULT_MOST_GAMES = 10_000_000  # at a table that plays until it knows
RAY_PORT = 6379


@dataclass(frozen=True)
class Setup:
    """One job as it was asked for. Its fields are the config keys of the same names, not yet checked."""

    game: str
    rules: Mapping[str, Any] = field(default_factory=dict)
    players: Sequence[str | Strategy] = ()  # none means the game's default players
    params: Mapping[str, Any] = field(default_factory=dict)  # by `NAME` or `PLAYER.NAME`
    library: str | None = None
    schedule: str = "match"
    seats: int | None = None
    games: int | None = None
    seed: int = 0
    swept: Mapping[str, Any] = field(default_factory=dict)  # the value here of each config key that is swept
    precision: float | str | None = None
    margin: float | str | None = None
    error_rate: float | str | None = None
    timeout: int = DEFAULT_TIMEOUT
    tags: Mapping[str, Any] = field(default_factory=dict)
    details: bool | str = False
    ranked_in: str | None = None  # no config key: see `Job`

    @property
    def games_or_default(self) -> int:
        if self.games is not None:
            return self.games
        return DEFAULT_GAMES if self.precision is None and self.margin is None else DEFAULT_MOST_GAMES


@dataclass(frozen=True)
class Cluster:
    """Where tasks run. Its fields are the keys of the `cluster` config group."""

    address: str | None = None  # None for this machine; otherwise HOST:PORT, or `auto`
    token_file: str | None = None
    through_driver: bool = False

    @staticmethod
    def checked(address: object = None, token_file: object = None, through_driver: object = False) -> "Cluster":
        through_driver = true_or_false("cluster.through_driver", through_driver)
        return Cluster(_checked_address(address), None if token_file is None else str(token_file), through_driver)

    def in_effect(self) -> "Cluster":
        """A command that `ray job submit` started belongs on that job's cluster."""
        is_job = "RAY_JOB_CONFIG_JSON_ENV_VAR" in os.environ
        return replace(self, address="auto") if is_job and self.address is None else self


LOCAL = Cluster()


def _checked_address(address: object) -> str | None:
    if address in (None, "local", "auto"):
        return "auto" if address == "auto" else None
    match = re.fullmatch(r"([\w.-]+|\[[0-9a-fA-F:]+\])(?::(\d{1,5}))?", str(address).strip())
    if not match or not 0 < int(match[2] or RAY_PORT) < 2**16:
        hint = "; from outside the cluster, use `ray job submit`" if "://" in str(address) else ""
        raise BadInput(f"a cluster's address is that of its head, as HOST:{RAY_PORT}, or `auto`{hint}")
    return f"{match[1]}:{match[2] or RAY_PORT}"


@dataclass(frozen=True)
class Experiment:
    """A whole sweep, which becomes one run."""

    setups: Sequence[Setup]
    name: str = ""
    results: str = "results"
    workers: int | None = None  # None means one for each CPU
    cluster: Cluster = LOCAL
    warnings: Sequence[str] = ()  # those that arose as it was read


def true_or_false(key: str, value: object) -> bool:
    if isinstance(value, str):
        value = SWITCH.get(value.lower(), value)
    if not isinstance(value, bool):
        raise BadInput(f"{key} is true or false, not {value!r}")
    return value


def whole_number(key: str, value: object, low: int, high: int) -> int:
    if isinstance(value, str):  # YAML reads 1e6 as text
        with suppress(ValueError):
            value = int(value) if value.isdecimal() else float(value)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int:
        raise BadInput(f"{key} must be a whole number, not {value!r}")
    if not low <= value <= high:
        limit = f"at least {low:,}" if value < low else f"at most {high:,}"
        raise BadInput(f"{key} must be {limit}, not {value:,}")
    return value
