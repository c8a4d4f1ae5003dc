"""Writes a search's result: to `out`, and to its run's folder."""

import os
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from boardsim.core.errors import BadInput
from boardsim.core.files.python import is_python
from boardsim.core.game import Game
from boardsim.core.strategy import Strategy
from boardsim.store.file_system import why_misnamed
from boardsim.store.folder import Directory
from boardsim.store.plan import Plan
from boardsim.store.runs import Run
from boardsim.sweep.players import Warn

FORMATS = {".yaml": "yaml", ".yml": "yaml", ".xml": "xml"}
BEST = "best.yaml"


def format_of(out: str | None) -> str:
    if out is not None and Path(out).suffix.lower() not in FORMATS:
        raise BadInput(f"out={out}: name a file that ends in .yaml or .xml")
    return "yaml" if out is None else FORMATS[Path(out).suffix.lower()]


def check_out(out: str, plan: Plan, library: str | None, warn: Warn) -> str:
    """The file's full path, so that a search which is resumed elsewhere saves to the same place."""
    if "://" in out:
        raise BadInput(f"out={out}: name a file on this machine")
    path, job = Path(os.path.realpath(os.path.expanduser(out))), plan.jobs[0]  # noqa: PTH111 (`Path` can raise)
    if reason := "it is a directory" if os.path.isdir(path) else Directory(path.parent).why_unwritable():  # noqa: PTH112
        raise BadInput(f"out={out}: cannot save there: {reason}")
    if reason := why_misnamed(path):
        raise BadInput(f"out={out}: cannot save there: {reason}")
    inputs = [library, *(player.origin for player in job.players)]
    outputs = {path, *(Path(for_job(str(path), number)) for number in range(len(plan.jobs)))}
    if any(file and _is_same_file(Path(file).expanduser(), output) for file in set(inputs) for output in outputs):
        raise BadInput(f"out={out}: the search reads that file, and would overwrite it; name another")
    for note in job.source.load().write(job.players[:1], format_of(out))[1]:
        if "became constants" not in note.message:
            warn(note.message.removeprefix(f"{job.players[0].name}: "))
    return str(path)


def _is_same_file(one: Path, other: Path) -> bool:
    """Their names may differ, as in case on macOS."""
    with suppress(OSError):
        return one.samefile(other)
    return False


def text_of(game: type[Game], strategy: Strategy, format: str, directory: Path | None = None) -> str:
    """The Python files that it names are found from `directory`, or with none from anywhere."""
    spec = deepcopy(strategy.spec)
    for entry in spec.get("play", {}).values():
        if is_python(policy := entry.get("policy", "")):
            path = (Path(strategy.origin).parent / policy).absolute()
            with suppress(ValueError):  # on Windows, no relative path leads to another drive
                path = Path(os.path.relpath(path, directory)) if directory else path
            entry["policy"] = path.as_posix()
    return game.write([replace(strategy, spec=spec)], format)[0].removesuffix("\n") + "\n"


def for_job(file: str, job: object) -> str:
    """In a sweep, each result's file is named after its job."""
    return file if job is None else str(Path(file).with_stem(f"{Path(file).stem}-{job}"))


def save(run: Run, strategy: Strategy, out: str | None, job: int | None = None) -> None:
    game = run.plan.jobs[job or 0].source.load()
    run.folder.write(for_job(BEST, job), text_of(game, strategy, "yaml").encode())
    if out:
        path = Path(for_job(out, job))
        Directory(path.parent).write(path.name, text_of(game, strategy, format_of(out), path.parent).encode())
