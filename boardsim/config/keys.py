"""The config keys, and how nested keys and dotted keys stand for each other."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from boardsim.core.errors import BadInput, nearest, unknown
from boardsim.sweep.experiment import Cluster

# A new key goes in one of these three, with its default in `conf/config.yaml`. The planner checks the values.
JOB_KEYS = ("game", "players", "library", "params", "schedule", "seats", "games", "seed", "timeout", "tags")
# These belong to the run as a whole, so they cannot be swept.
RUN_KEYS = ("about", "name", "precision", "margin", "error_rate", "details", "results", "workers", "cluster")
# Only `optimize` reads these.
SEARCH_KEYS = ("budget", "generations", "population", "method", "out", "preset", "effort", "kingdoms")
KEYS = (*JOB_KEYS, *RUN_KEYS, *SEARCH_KEYS)

EXPERIMENT = "experiment"
SECTIONS = ("game", "params", "cluster", "tags")  # the keys that hold further keys
CLUSTER_KEYS = tuple(field.name for field in fields(Cluster))
PROSE_KEYS = ("about", "name")  # in these, what is no valid interpolation stays text
_TEXT_KEYS = (*PROSE_KEYS, "results", "library", "out", EXPERIMENT, "game", "cluster")

MODE, SWEEP = "hydra.mode", "hydra.sweeper.params"
# What to use in place of Hydra's other settings. The first prefix that fits applies.
_INSTEAD = {
    ("launcher",): "jobs run on every core; set workers=N, or cluster=HOST:PORT",
    ("sweeper",): "-m and hydra.sweeper.params sweep a grid, and `boardsim optimize` searches",
    ("run", "sweep", "output", "job.config"): "a run is stored in results=DIR, and is labelled by name=NAME",
    ("job.name",): "set name=NAME",
    ("job.chdir",): "the working directory never changes, and a run is stored in results=DIR",
    ("job.env",): "set environment variables in the shell, or on the cluster's nodes",
    ("searchpath",): "use --config-dir DIR",
    ("verbose", "job_logging", "hydra_logging"): "no log is written; `boardsim replay RUN GAME_ID` shows a game",
    ("callbacks",): "`boardsim.run` in Python takes on_start and on_progress",
    ("",): f"of Hydra's own settings, only {MODE} and {SWEEP} do",
}


def is_text_key(key: str) -> bool:
    """Its value is taken as typed, so `name=007` is not 7 and a path needs no quotes."""
    return key in (*_TEXT_KEYS, "cluster.address", "cluster.token_file") or key.startswith("tags.")


def check_key(key: str) -> None:
    """Refuses what is wrong in any config. A key that is not ours may yet be one that an interpolation uses."""
    section, _, rest = key.partition(".")
    if section.partition("/")[0] == "hydra":
        if key != MODE and not f"{key}.".startswith(f"{SWEEP}."):
            setting = key[len("hydra.") :]
            instead = next(advice for prefixes, advice in _INSTEAD.items() if setting.startswith(prefixes))
            raise BadInput(f"{key} does not apply to boardsim: {instead}")
    elif key == "cluster.token":
        raise BadInput(
            "cluster.token: a command and its config are stored with the run, so they may hold no secret; "
            "set RAY_AUTH_TOKEN, or give cluster.token_file=FILE"
        )
    elif section == "cluster" and rest and rest not in CLUSTER_KEYS:
        raise BadInput(unknown("config key", key, [f"cluster.{known}" for known in CLUSTER_KEYS]))
    elif rest and section in KEYS and section not in SECTIONS and not (section == "players" and rest.isdecimal()):
        raise BadInput(f"{key}: {section} has no keys inside it")


def unknown_key(key: str, groups: list[str], own: list[str]) -> str:
    """`own` are the user's keys that interpolations use."""
    section, _, rest = key.partition(".")
    if section in groups and rest.partition(".")[0] in KEYS:
        return f"this sets {key}; to set {rest}, make `# @package _global_` the file's first line"
    if key in groups:
        return f"{key} is a config group; choose its option with `defaults: [{key}: NAME]`"
    if section not in groups and nearest(section, [*KEYS, *groups]):
        return unknown("config key", section, [*KEYS, *groups])
    if nearest(key, own):
        return unknown("config key", key, own)
    hint = "a game's rule is set as game.NAME, a strategy's parameter as params.NAME, and a label as tags.NAME"
    return f"unknown config key '{key}', which no interpolation uses; {hint}"


def nested(key: str, value: Any) -> Any:
    """`a.b` and 1 give `{"a": {"b": 1}}`."""
    for word in reversed(key.split(".") if key else []):
        value = {word: value}
    return value


def flattened(mapping: Mapping[Any, Any]) -> dict[str, Any]:
    """With dotted keys. An empty mapping stays, so that its key is still checked."""
    flat: dict[str, Any] = {}
    for key, value in mapping.items():
        if isinstance(value, Mapping) and value:
            flat |= {f"{key}.{inner}": item for inner, item in flattened(value).items()}
        else:
            flat[str(key)] = value
    return flat
