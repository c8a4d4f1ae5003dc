"""A query's answer as CSV. DuckDB writes the rows, by the rules of `tabular.write_csv`."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, TextIO

import duckdb

from boardsim.analysis.tabular import FORMULA_PATTERN, write_csv
from boardsim.core.errors import BadInput
from boardsim.core.words import CONTROL_PATTERN

CHUNK = 2**14  # rows
NESTED = ("list", "array", "struct", "map")
NEVER_TEXT = ("boolean", "double", "decimal", "bignum", "integer", "uinteger")


def write_query_csv(answer: duckdb.DuckDBPyRelation, file: TextIO) -> None:
    """The rows stream, so that none waits for the last."""
    cells = ", ',', ".join(_cell(f"#{place}", kind.id) for place, kind in enumerate(answer.types, 1))
    chunks = _chunks(answer.project(f"concat({cells}, chr(10)) AS line"))
    first = next(chunks, "")  # the header waits for it, so that a query that fails prints only its error
    write_csv(answer.columns, [], file)
    try:
        file.writelines(chain([first], chunks))
    except duckdb.Error as error:
        # Not one of DuckDB's errors, after which a caller may ask again and repeat rows.
        raise BadInput(f"SQL: {str(error).strip()}") from error


def _chunks(lines: Any) -> Iterator[str]:
    try:
        for batch in lines.to_arrow_reader(CHUNK):
            yield "".join(batch[0].to_pylist())
    except OSError as error:  # Arrow passes on every error of DuckDB's as this
        raise duckdb.IOException(str(error)) from error


def _cell(column: str, kind: str) -> str:
    if kind in NEVER_TEXT or kind.endswith("int"):
        return column
    if kind == "float":
        return f"{column}::DOUBLE"
    text = f"to_json({column})::VARCHAR" if kind in NESTED else f"{column}::VARCHAR"
    marked = f"regexp_replace({text}, '{FORMULA_PATTERN}', '''\\0')"
    safe = f"regexp_replace({marked}, '{CONTROL_PATTERN}', '?', 'g')"
    return f"""regexp_replace(replace({safe}, '"', '""'), '(?s)^.*[,"#\n].*', '"\\0"')"""
