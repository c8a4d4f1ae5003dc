"""What `--cfg` and `--info` print."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import hydra
import yaml

from boardsim.config.compose import Composer, composing
from boardsim.config.files import ConfigFiles
from boardsim.config.interpolation import has_interpolation
from boardsim.config.jobs import JobConfig, expand
from boardsim.config.keys import EXPERIMENT, KEYS, flattened
from boardsim.config.loading import experiment_of, refuse_search_keys, search_jobs
from boardsim.config.reading import GLOBAL
from boardsim.config.values import Mandatory, resolved
from boardsim.core.errors import BadInput, unknown
from boardsim.sweep.planner import make_plan


def describe(
    overrides: Sequence[str],
    files: ConfigFiles,
    *,
    cfg: str | None,
    info: str | None,
    package: str | None = None,
    resolve: bool = False,
    is_search: bool = False,
) -> str:
    if not is_search:
        refuse_search_keys(overrides)
    with composing(files) as composer:
        jobs = search_jobs(composer, overrides, True)[0] if is_search else expand(composer, overrides, multirun=True)
        parts: dict[str, Callable[[], str]] = {
            "plugins": lambda: (
                f"Hydra {hydra.__version__} composes the config. Jobs run on workers, with no plug-in.\n"
            ),
            "searchpath": lambda: _lines(_search_path(files)),
            "groups": lambda: _lines(f"{group}: {', '.join(files.options(group))}" for group in files.groups),
            "defaults-tree": lambda: _lines(_tree(composer.defaults_list(jobs[0].groups).defaults_tree)),
            "defaults": lambda: _lines(_defaults(composer, jobs[0])),
            "config": lambda: _yaml(_job_config(composer, jobs, resolve, is_search)),
        }
        if info == "all":
            return "\n".join(f"# {name}\n{part()}" for name, part in parts.items())
        if info:
            return parts[info]()
        config = {} if cfg == "job" else {"hydra": _hydra_config(jobs[0])}
        config |= {} if cfg == "hydra" else _job_config(composer, jobs, resolve, is_search)
    return _yaml(config) if package in (None, GLOBAL) else _package(config, str(package))


def _job_config(composer: Composer, jobs: Sequence[JobConfig], resolve: bool, is_search: bool) -> dict[str, Any]:
    """As the run would store it, with the game's defaults. A key that differs between jobs has `sweep`."""
    written = jobs[0].written
    try:
        experiment, values = experiment_of(composer, jobs), resolved(composer, jobs[0].composed, written)
    except Mandatory:
        if resolve:
            raise
        return written
    if is_search:  # a search chooses its own players and tables
        config = {key: value for key, value in written.items() if key in KEYS}
    else:
        config = {**make_plan(experiment).config, "results": experiment.results, "workers": experiment.workers}
        config["cluster"] = vars(experiment.cluster).copy()
    for key, value in flattened(written).items():
        if not resolve and (key.partition(".")[0] not in KEYS or has_interpolation(value)):
            _set(config, key, value)
        elif is_search and key in values:
            _set(config, key, values[key])
    return config


def _set(config: dict[str, Any], key: str, value: Any) -> None:
    word, _, rest = key.partition(".")
    if rest and key not in config:
        config[word] = dict(config.get(word) or {})
        _set(config[word], rest, value)
    else:
        config[key] = value


def _hydra_config(job: JobConfig) -> dict[str, Any]:
    """Those of Hydra's settings that apply."""
    sweep = dict(text.split("=", 1) for text in job.composed.sweep)
    return {"mode": job.composed.mode, "sweeper": {"params": sweep}, "runtime": {"choices": job.composed.choices}}


def _package(config: dict[str, Any], package: str) -> str:
    found: Any = config
    for word in package.split("."):
        if not isinstance(found, dict) or word not in found:
            raise BadInput(f"--package: {unknown('key', package, [*config, *flattened(config)])}")
        found = found[word]
    return f"# @package {package}\n{_yaml(found)}" if isinstance(found, dict | list) else _yaml(found)


def _search_path(files: ConfigFiles) -> Iterator[str]:
    for directory in [*files.directories, *files.directories_of(EXPERIMENT)[-2:]]:
        yield str(directory.absolute()) + ("" if directory.is_dir() else " (absent)")


def _defaults(composer: Composer, job: JobConfig) -> Iterator[str]:
    """In the order in which they are merged."""
    entries = [one for one in composer.defaults_list(job.groups).defaults if not one.config_path.startswith("hydra/")]
    rows = [
        (one.config_path, one.package or GLOBAL, composer.catalogue.load(one.config_path).origin) for one in entries
    ]
    rows.insert(0, ("config", "package", "file"))
    widths = [max(len(row[column]) for row in rows) for column in (0, 1)]
    return (f"{config:{widths[0]}}  {package:{widths[1]}}  {file}" for config, package, file in rows)


def _tree(tree: Any, depth: int = -1) -> Iterator[str]:
    node = getattr(tree, "node", tree)
    if depth >= 0:
        name = node.get_config_path() if not hasattr(node, "group") else node.get_override_key()
        if name.startswith("hydra/"):
            return
        yield "  " * depth + name + (f": {node.value or 'null'}" if hasattr(node, "group") else "")
    for child in getattr(tree, "children", None) or ():
        yield from _tree(child, depth + 1)


def _lines(lines: Iterator[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _yaml(value: object) -> str:
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True).removesuffix("...\n")
