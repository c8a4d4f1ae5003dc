"""SQL from the page. It runs in a worker, which is killed at the time limit."""

import io
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from itertools import pairwise
from math import isfinite
from typing import Any

import duckdb

from boardsim.analysis.catalogue import column_meanings, describe_views
from boardsim.analysis.database import Connection, connect, path_pattern, run_warnings
from boardsim.analysis.tabular import write_csv
from boardsim.api.results import sql_errors_as_bad_input
from boardsim.core.errors import BadInput
from boardsim.store.consistency import RUN_ID
from boardsim.store.runs import NoRuns, Run, list_runs
from boardsim.store.shared_columns import names_by_run

MAX_QUERY_CHARACTERS = 20_000
MAX_SECONDS = 30
MAX_ROWS = 1_000
MAX_COLUMNS = 200
MAX_CELL_CHARACTERS = 2_000
MAX_FILE_BYTES = 100_000_000
BATCH_ROWS = 10_000
MEMORY_LIMIT = "2GB"
EXACT_IN_JAVASCRIPT = 2**53

# A SELECT can hide an INSERT or a COPY in its WITH, and some table functions change settings or write logs.
READING_NODES = {"SELECT_NODE", "SET_OPERATION_NODE", "RECURSIVE_CTE_NODE", "CTE_NODE"}
TABLE_FUNCTIONS = ("range", "generate_series", "unnest", "json_each", "json_tree", "duckdb_columns", "duckdb_views")
# The queries that a report shows start with this.
SAMPLE = re.compile(r"\s*SET\s+VARIABLE\s+sample_games\s*=\s*[0-9]+\s*;", re.IGNORECASE | re.ASCII)
WORD_OR_SIGN = re.compile(rb"\w+|.", re.DOTALL)
PIVOT_COLUMN_ENDS = (b",", b")", b";", b"", b"USING", b"GROUP", b"ORDER", b"LIMIT", b"OFFSET")
ONLY_READING = "the page runs one read-only SELECT at a time; `boardsim sql` runs anything"


def answer(query: str, results: str) -> dict[str, Any]:
    warnings: list[str] = []
    with _relation(query, results, warnings) as (relation, runs):
        cells = [_shortened(f"#{place}", kind.id) for place, kind in enumerate(relation.types, 1)]
        columns, rows = relation.columns, relation.limit(MAX_ROWS + 1).project(", ".join(cells)).fetchall()
    return {
        "columns": columns,
        "rows": [list(map(_cell, row)) for row in rows[:MAX_ROWS]],
        "is_cut": len(rows) > MAX_ROWS,
        "warnings": warnings,
        "run_id": runs[0].run_id if len(runs) == 1 else _only_run(query),
    }


def _only_run(query: str) -> str | None:
    """The run to which a simple query is confined."""
    is_simple = len(RUN_ID.findall(query)) == len(re.findall(r"(?i)\bFROM\b", query)) == 1
    found = re.search(rf"\b(?i:run_id)\s*=\s*'({RUN_ID.pattern})'", query)
    return found[1] if found and is_simple and not re.search(r"(?i)\b(OR|NOT|JOIN|CASE)\b|--", query) else None


def file(query: str, results: str, format: str) -> bytes:
    """The whole answer."""
    data = _BoundedFile()
    with _relation(query, results, []) as (relation, _):
        WRITERS[format](relation, data)
    return data.getvalue()


class _BoundedFile(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() > MAX_FILE_BYTES:
            raise BadInput(f"a download may have at most {MAX_FILE_BYTES:,} bytes; `boardsim sql -o FILE` has no limit")
        return super().write(data)


def _batches(relation: Any) -> Any:
    """DuckDB's type stubs lack this method."""
    return relation.to_arrow_reader(BATCH_ROWS)


def _write_csv(relation: duckdb.DuckDBPyRelation, data: io.BytesIO) -> None:
    text = io.TextIOWrapper(data, encoding="utf-8", newline="")
    batches = ([column.to_pylist() for column in batch.columns] for batch in _batches(relation))
    write_csv(relation.columns, (row for columns in batches for row in zip(*columns, strict=True)), text)
    text.detach()


def _write_parquet(relation: duckdb.DuckDBPyRelation, data: io.BytesIO) -> None:
    import pyarrow.parquet as pq

    batches = _batches(relation)
    with pq.ParquetWriter(data, batches.schema, compression="zstd") as writer:
        for batch in batches:
            writer.write_batch(batch)


WRITERS = {"csv": _write_csv, "parquet": _write_parquet}


def catalogue(results: str) -> list[dict[str, Any]]:
    """Each view, with the meaning of each column. Empty until there is a run."""
    try:
        runs = list_runs(results)
    except NoRuns:
        return []
    swept = {column: key for names in names_by_run([run.plan for run in runs]) for key, column in names.items()}
    with sql_errors_as_bad_input(), connect(runs) as database:
        return [view._asdict() | {"meanings": column_meanings(view, swept)} for view in describe_views(database)]


def _runs(results: str, warnings: list[str]) -> list[Run]:
    try:
        return list_runs(results, warnings.append)
    except NoRuns:
        raise BadInput("\n".join(["there is no run to query; play a match first", *warnings])) from None


@contextmanager
def _relation(query: str, results: str, warnings: list[str]) -> Iterator[tuple[duckdb.DuckDBPyRelation, list[Run]]]:
    if len(query) > MAX_QUERY_CHARACTERS:
        raise BadInput(f"a query may have at most {MAX_QUERY_CHARACTERS:,} characters")
    runs = _runs(results, warnings)
    with sql_errors_as_bad_input(), connect(runs, warn=warnings.append, query=query) as database:
        warnings += run_warnings(database)
        if sample := SAMPLE.match(query):
            database.execute(sample[0])
            query = query[sample.end() :]
        _confine(database, runs)
        database.extract_statements(query)  # so that a syntax error quotes the query as it was typed
        _check_reads_only(database, _with_pivot_values(query))
        relation = database.sql(query)
        if len(relation.columns) > MAX_COLUMNS:
            raise BadInput(f"an answer may have at most {MAX_COLUMNS} columns")
        yield relation, runs


def _confine(database: Connection, runs: list[Run]) -> None:
    folders = [run.records.local().location() + os.sep for run in runs]
    database.execute("SET allowed_directories = ?", [[*folders, *map(path_pattern, folders)]])
    database.execute(f"SET memory_limit = '{MEMORY_LIMIT}'; SET max_temp_directory_size = '{MEMORY_LIMIT}'")
    database.execute("SET enable_external_access = false; SET lock_configuration = true")


def _check_reads_only(database: Connection, query: str) -> None:
    statements = database.extract_statements(query)
    if not statements:
        raise BadInput("the query is empty")
    try:
        tree = json.loads(database.execute("SELECT json_serialize_sql(?)", [query]).fetchall()[0][0])
    except RecursionError:
        raise BadInput("the query is nested too deeply") from None
    if len(statements) > 1 or tree["error"]:
        raise BadInput(ONLY_READING)
    for part in _parts(tree):
        kind = str(part.get("type"))
        if kind.endswith("_NODE") and kind not in READING_NODES:
            raise BadInput(ONLY_READING)
        if kind == "TABLE_FUNCTION" and part["function"].get("function_name", "").lower() not in TABLE_FUNCTIONS:
            raise BadInput(f"the page reads only the views, and the table functions {', '.join(TABLE_FUNCTIONS)}")


def _with_pivot_values(query: str) -> str:
    """DuckDB gives the tree of a PIVOT only if it lists its values. So each column after its ON gains `IN (0)`."""
    data, places = query.encode(), []
    states = [""]  # for each open bracket: "pivot" before its ON, and then "column" or "listed"
    for place in [*(place for place, _ in duckdb.tokenize(query)), len(data)]:
        word = found[0].upper() if (found := WORD_OR_SIGN.match(data, place)) else b""
        if states[-1] in ("column", "listed") and word in PIVOT_COLUMN_ENDS:
            places += [place] * (states[-1] == "column")
            states[-1] = "column" if word == b"," else ""
        if word in (b"(", b"["):
            states.append("")
        elif word in (b")", b"]"):
            states = states[:-1] or [""]
        elif word in (b"PIVOT", b"PIVOT_WIDER"):
            states[-1] = "pivot"
        else:
            states[-1] = {("pivot", b"ON"): "column", ("column", b"IN"): "listed"}.get((states[-1], word), states[-1])
    return b"\nIN (0) ".join(data[start:stop] for start, stop in pairwise([0, *places, len(data)])).decode()


def _parts(tree: object) -> Iterator[dict[str, Any]]:
    waiting = [tree]
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict):
            yield part
            waiting += part.values()
        elif isinstance(part, list):
            waiting += part


def _shortened(column: str, kind: str) -> str:
    """Cut in SQL, since DuckDB's memory limit does not cover what Python fetches."""
    may_be_long = kind in ("varchar", "blob", "list", "array", "struct", "map")
    return f"left({column}::VARCHAR, {MAX_CELL_CHARACTERS + 1})" if may_be_long else column


def _cell(value: object) -> object:
    if value is None or (isinstance(value, int) and abs(value) < EXACT_IN_JAVASCRIPT):
        return value
    if isinstance(value, float | Decimal) and isfinite(value):
        return float(value)
    text = str(value)
    return text if len(text) <= MAX_CELL_CHARACTERS else f"{text[:MAX_CELL_CHARACTERS]}…"
