"""Files for other tools: the views as a DuckDB database, and a query's answer as Parquet."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from boardsim.analysis.catalogue import View, column_meanings, describe_views
from boardsim.analysis.database import Connection, keep
from boardsim.core.errors import BadInput, unknown
from boardsim.store.file_system import retry_if_in_use, why_misnamed
from boardsim.store.runs import Run
from boardsim.store.shared_columns import names_by_run

STORAGE_VERSION = "v1.0.0"  # so that an older DuckDB than ours opens the file
READ_BY_OTHERS = ("head_to_head", "standings")  # each may be a pass over every record


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a path to write to. If nothing is raised, that file takes the place of `path`."""
    if reason := why_misnamed(path):
        raise BadInput(f"cannot write {path}: {reason}")
    if path.is_dir():
        raise BadInput(f"{path} is a directory; name a file")
    if path.exists() and not path.is_file():
        raise BadInput(f"{path} is not an ordinary file")
    # On Windows, `tempfile` tries name after name, for hours, in a directory that it may not write in.
    folder = path.absolute().parent / f".boardsim-{os.urandom(4).hex()}"
    try:
        folder.mkdir(parents=True)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error
    try:
        yield (draft := folder / "draft")
        try:
            retry_if_in_use(draft.replace, os.path.realpath(path))
        except OSError as error:
            raise BadInput(f"cannot write {path}: {error.strerror}; is it open in another program?") from error
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def write_database(database: Connection, runs: Sequence[Run], path: Path, wanted: Sequence[str]) -> dict[str, int]:
    """Copies the views that are `wanted`, or all of them. Returns the number of rows of each."""
    views = {view.view: view for view in describe_views(database)}
    for name in wanted:
        if name not in views:
            raise BadInput(unknown("view", name, views))
    swept = {column: key for names in names_by_run([run.plan for run in runs]) for key, column in names.items()}
    with replacing(path) as draft:
        for name in () if wanted else READ_BY_OTHERS:
            keep(database, name)
        database.execute(f"ATTACH {_text(str(draft))} AS exported (STORAGE_VERSION '{STORAGE_VERSION}')")
        try:
            return {name: _copy(database, view, swept) for name, view in views.items() if name in wanted or not wanted}
        finally:
            database.execute("DETACH exported")


def _copy(database: Connection, view: View, swept: dict[str, str]) -> int:
    table = f"exported.{_name(view.view)}"
    [(count,)] = database.execute(f"CREATE TABLE {table} AS FROM {_name(view.view)}").fetchall()
    database.execute(f"COMMENT ON TABLE {table} IS {_text(view.about)}")
    for column, meaning in column_meanings(view, swept).items():
        database.execute(f"COMMENT ON COLUMN {table}.{_name(column)} IS {_text(meaning)}")
    return int(count)


# These statements take no parameters.
def _text(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
