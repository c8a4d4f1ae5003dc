"""Opens runs as a DuckDB database of views. It sees the files that were there when it was opened."""

import glob
import json
import re
import tempfile
import warnings
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from itertools import chain
from os import sep, urandom
from pathlib import Path
from typing import Any, TypeVar

import duckdb
import pyarrow as pa

from boardsim.analysis.functions import add_functions
from boardsim.analysis.interrupts import OPEN_CONNECTIONS, is_main_thread
from boardsim.analysis.replayed import OnReplay, Replayer
from boardsim.analysis.searches import history_tables
from boardsim.analysis.verdicts import verdict_table
from boardsim.store.details import DETAILS_AS_READ, MEASURES
from boardsim.store.files import NAME, file_name
from boardsim.store.folder import Directory
from boardsim.store.parquet import SCHEMA
from boardsim.store.plan import Job
from boardsim.store.run import Contents, Run, in_parallel
from boardsim.store.runs import check_utf8
from boardsim.store.shared_columns import names_by_run, swept_columns
from boardsim.store.status import Status, read_status, status_warnings

VIEWS = Path(__file__).parent / "views"
RETRIES = 3

Connection = duckdb.DuckDBPyConnection
T = TypeVar("T")


def view_files() -> dict[str, Path]:
    """By name, in the order in which they are made. A file is `NN_name.sql`, and uses only lower numbers."""
    return {path.stem.partition("_")[2]: path for path in sorted(VIEWS.glob("*.sql"))}


def connect(
    runs: Sequence[Run],
    views: Iterable[str] | None = None,
    warn: Callable[[str], None] = warnings.warn,
    on_replay: OnReplay = lambda done, most: None,
    query: str | None = None,
) -> Connection:
    """Makes every view, or to save time only those that are named or that `query` reads, and those that they use.

    `warn` is told of a run that a query wants replayed or solved, and that cannot be.
    """
    connection = duckdb.connect(
        config={
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "python_enable_replacements": False,  # or a query could read our variables as tables
            "temp_directory": str(Path(tempfile.gettempdir(), f"boardsim-{urandom(6).hex()}")),
        }
    )
    if is_main_thread():
        OPEN_CONNECTIONS.add(connection)
    # `runs.created` has no time zone, so it is compared with now() in the connection's.
    connection.execute("SET enable_progress_bar = false; SET GLOBAL TimeZone = 'UTC'; CREATE SCHEMA internal")
    copies = in_parallel(lambda run: run.records.local(), runs)
    for copy in copies:
        check_utf8(copy)
    statuses = in_parallel(lambda number: read_status(runs[number], copy=copies[number]), range(len(runs)))
    names = names_by_run([run.plan for run in runs])
    _load(connection, "runs", pa.Table.from_pylist(list(map(_run_row, statuses, names))))
    for column, kind in (("damaged", "VARCHAR[]"), ("warnings", "VARCHAR[]"), ("failure", "VARCHAR")):
        connection.execute(f"ALTER TABLE internal.runs ALTER {column} TYPE {kind}")
    _load(connection, "sweep", _sweep(runs))
    _load(connection, "judged", verdict_table(runs))
    for name, table in history_tables(runs).items():
        _load(connection, name, table)
    _load(connection, "lineups", _lineups(runs))
    paths = [_paths(copy, status.contents) for copy, status in zip(copies, statuses, strict=True)]
    _attach_records(connection, runs, paths)
    replayer = Replayer(runs, warn, on_replay)
    for script in _scripts(views if query is None else _views_read_by(connection, query)):
        add_functions(connection, script, replayer)
        connection.execute(script)
    return connection


def with_retries(read: Callable[[], T]) -> T:
    """Calls `read`, which connects and queries, and again if a file vanishes under it. That happens when two
    processes play one run, and one removes a file that a larger has replaced."""
    for _ in range(RETRIES):
        try:
            return read()
        except duckdb.IOException as error:
            if not NAME.search(str(error)):
                raise
    return read()


def keep(connection: Connection, view: str) -> None:
    """Materialises a view, so that the queries and views that read it do not each do so."""
    connection.execute(f"CREATE TABLE kept AS FROM {view}; DROP VIEW {view}; ALTER TABLE kept RENAME TO {view}")


def rows(connection: Connection, query: str, parameters: Sequence[object] = ()) -> list[dict[str, Any]]:
    cursor = connection.execute(query, parameters)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


def run_warnings(connection: Connection, results_option: str = "") -> list[str]:
    """Of each run that is damaged or unfinished."""
    runs = rows(connection, "FROM runs WHERE state <> 'finished' OR len(damaged) > 0")
    return [warning for run in runs for warning in status_warnings(run, results_option)]


def _views_read_by(connection: Connection, query: str) -> list[str] | None:
    """None unless it only selects from views. Another query may list them, or need the nearest name for an error."""
    text = query.encode(errors="replace").decode()
    [(tree,)] = connection.execute("SELECT json_serialize_sql(?, skip_empty := true)", [text]).fetchall()
    names = set(re.findall('"table_name":"(.*?)"', tree := tree.lower()))
    may_see_more = re.search('"error":true|"(table_function|show_ref|schema_name)"|internal|pg_', tree)
    return None if may_see_more or not names <= view_files().keys() else ["runs", *names]


def _scripts(views: Iterable[str] | None) -> list[str]:
    files = view_files()
    wanted = " ".join(files if views is None else views)
    scripts: list[str] = []
    for name, path in reversed(files.items()):
        if name in wanted:
            scripts.insert(0, path.read_text(encoding="utf-8"))
            wanted += " ".join(line.partition("--")[0] for line in scripts[0].splitlines())
    return scripts


def _load(connection: Connection, name: str, table: pa.Table) -> None:
    connection.register("incoming", table)
    connection.execute(f"CREATE TABLE internal.{name} AS FROM incoming")
    connection.unregister("incoming")


def path_pattern(path: str) -> str:
    """DuckDB reads each path as a pattern, and if that matches nothing, as it stands. No pattern matches a backslash
    in a name, because it is taken for a slash."""
    return path if "\\" in path and sep == "/" else glob.escape(path)


def _paths(copy: Directory, contents: Contents) -> list[str]:
    """As SQL text, because a view cannot take parameters."""
    return ["'" + path_pattern(copy.location(file_name(file))).replace("'", "''") + "'" for file in contents.files]


def _attach_records(connection: Connection, runs: Sequence[Run], paths: Sequence[list[str]]) -> None:
    def files_of(applies: Callable[[Job], object]) -> str:
        chosen = [own for run, own in zip(runs, paths, strict=True) if any(map(applies, run.plan.jobs))]
        return ", ".join(chain.from_iterable(chosen))

    _attach_optional(connection, "stored_details", pa.schema(DETAILS_AS_READ), files_of(lambda job: job.details))
    _attach_optional(connection, "stored_measures", pa.schema([MEASURES]), files_of(lambda job: job.may_count))
    if not (quoted := files_of(lambda job: True)):
        _load(connection, "records", SCHEMA.empty_table())
        connection.execute("CREATE TABLE internal.footers (key BLOB, value BLOB)")
        return
    files = f"read_parquet([{quoted}], hive_partitioning = false)"
    connection.execute(f"CREATE VIEW internal.records AS SELECT {', '.join(SCHEMA.names)} FROM {files}")
    connection.execute(f"CREATE VIEW internal.footers AS SELECT key, value FROM parquet_kv_metadata([{quoted}])")


def _attach_optional(connection: Connection, name: str, columns: pa.Schema, quoted: str) -> None:
    """The records of these files, with columns that some or all of them may lack."""
    _load(connection, f"no_{name}", pa.schema([*SCHEMA, *columns]).empty_table())
    files = f"UNION ALL BY NAME FROM read_parquet([{quoted}], hive_partitioning = false, union_by_name = true)"
    connection.execute(f"CREATE VIEW internal.{name} AS FROM internal.no_{name} {files if quoted else ''}")


def _run_row(status: Status, columns: dict[str, str]) -> dict[str, Any]:
    facts = status.facts(columns)
    facts["created"] = datetime.fromisoformat(facts["created"]).replace(tzinfo=None)
    return facts | {key: json.dumps(facts[key], ensure_ascii=False) for key in ("config", "versions", "tags")}


def _sweep(runs: Sequence[Run]) -> pa.Table:
    """A row for each job, with a column for whatever any run swept."""
    columns: dict[str, list[Any]] = {
        "run_id": [run.run_id for run in runs for _ in run.plan.jobs],
        "job": [number for run in runs for number in range(len(run.plan.jobs))],
    }
    return pa.table(columns | swept_columns([run.plan for run in runs]))


def _lineups(runs: Sequence[Run]) -> pa.Table:
    """A row for each player of each table."""
    names = ("run_id", "job", "table_id", "player", "entrant", "strategy", "seats", "cooperative", "table_game")
    lineups = []
    for run in runs:
        for table_id, (number, entrants) in enumerate(run.plan.tables):
            job = run.plan.jobs[number]
            for player, entrant in enumerate(entrants):
                name = job.players[entrant].name
                lineups.append(
                    (run.run_id, number, table_id, player, entrant, name, job.seats, job.cooperative, job.game)
                )
    return pa.table(dict(zip(names, map(list, zip(*lineups, strict=True)), strict=True)))
