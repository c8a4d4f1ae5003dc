"""Queries every run in the results directory, with DuckDB.

With no query, lists the views and their columns. The records are in games and
seats; win_rates, head_to_head, standings and ratings say who won. Whatever was
swept is a column.
"""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from itertools import chain
from pathlib import Path
from typing import Any

from boardsim.cli import options
from boardsim.cli.display.formats import FORMATS, show_rows
from boardsim.cli.display.text import Screen, note, styled, warn
from boardsim.cli.reading import ReplayProgress, add_trust, trusting
from boardsim.core.errors import BadInput

EXAMPLES = """
  boardsim sql "SELECT strategy, win_share, win_share_low, win_share_high FROM win_rates"
  boardsim sql --run latest "FROM standings" --format markdown
  boardsim sql "SELECT seat, avg((outcome = 'win')::INT) FROM seats GROUP BY seat"
  cat question.sql | boardsim sql - --format csv
  boardsim sql "FROM seats" -o seats.parquet
"""

PARQUET = "parquet"
ENDINGS = {".parquet": PARQUET, ".csv": "csv", ".json": "json", ".md": "markdown"}
CHUNK = 4096
LISTING_WIDTH = 120


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("query", nargs="?", metavar="QUERY", help="SQL, or - to read it from standard input")
    parser.add_argument("--format", choices=(*FORMATS, PARQUET), help="default: table, or as the name of -o ends")
    parser.add_argument("-o", "--output", metavar="FILE", help="write the answer to this file")
    about = "query only this run: its id, its name or `latest`; repeat it for several"
    parser.add_argument("--run", action="append", default=[], metavar="RUN", help=about)
    add_trust(parser)
    options.add_results(parser)


def execute(arguments: Namespace) -> None:
    output = None if arguments.output in (None, "-") else Path(arguments.output).expanduser()
    by_ending = ENDINGS.get(output.suffix.lower()) if output else "table"
    if not (format := arguments.format or by_ending):
        raise BadInput(f"{output}: end its name in {', '.join(ENDINGS)}, or give --format")
    if format == PARQUET and arguments.query is None:
        raise BadInput('give a query to write as Parquet, such as "FROM seats"; `boardsim sql` lists the views')
    if format == PARQUET and not output and sys.stdout.isatty():
        raise BadInput("Parquet is not text, so it is not printed on a terminal; add -o FILE.parquet")
    arguments.format = format
    if not output:
        _query(arguments)
        return
    from boardsim.analysis.exporting import replacing

    with replacing(output) as draft, draft.open("w", encoding="utf-8", newline="") as file, redirect_stdout(file):
        _query(arguments)
    note(f"wrote {arguments.output}")


def _query(arguments: Namespace) -> None:
    from boardsim.api.managing import choose_runs

    runs = choose_runs(list(filter(None, arguments.run)), arguments.results, warn)

    import duckdb

    from boardsim.analysis.database import connect, run_warnings, with_retries
    from boardsim.analysis.query_csv import write_query_csv

    query = _piped_query() if arguments.query == "-" else arguments.query

    progress = ReplayProgress()
    has_room_for_bar = arguments.format != "csv" or not sys.stdout.isatty()  # CSV is printed while the query runs

    def ask() -> tuple[Any, list[str]]:
        on_replay = progress if has_room_for_bar else lambda done, most: None
        database = connect(runs, warn=warn, on_replay=on_replay, query=query)
        warnings = run_warnings(database, options.results_option(arguments.results))
        if query is None:
            return database, warnings
        if not (statements := database.extract_statements(query)):
            raise BadInput("the query is empty")
        is_select = statements[-1].type == duckdb.StatementType.SELECT
        if arguments.format == PARQUET and not is_select:
            raise BadInput("the query gives no rows to write as Parquet; end it with a SELECT")
        if arguments.format == PARQUET:
            _write_parquet(database.sql(query))
        elif arguments.format == "csv" and is_select:
            write_query_csv(database.sql(query), sys.stdout)
        else:
            return database.execute(query), warnings
        database.close()
        return None, warnings

    try:
        with trusting(runs, arguments.trust), progress:
            cursor, warnings = with_retries(ask)
            if cursor:
                with cursor:
                    if query is None:
                        _list_views(cursor, arguments.format)
                    else:
                        _answer(cursor, arguments.format, progress)
    except duckdb.Error as error:
        raise BadInput(f"SQL: {str(error).strip()}") from error
    for warning in warnings:
        warn(warning)


def _piped_query() -> str:
    from boardsim.core.files.text import characters

    return characters(sys.stdin.buffer.read(), "standard input", []).lstrip("\ufeff").replace("\r\n", "\n")


def _write_parquet(answer: Any) -> None:
    """By way of a file, so that a query that fails prints only its error."""
    import shutil
    import tempfile

    with tempfile.TemporaryDirectory(prefix="boardsim-") as folder:
        answer.write_parquet(str(path := Path(folder, "answer.parquet")), compression="zstd")
        with path.open("rb") as file:
            shutil.copyfileobj(file, sys.stdout.buffer)


def _list_views(database: Any, format: str) -> None:
    from boardsim.analysis.catalogue import View, describe_views

    if format != "table":
        show_rows(View._fields, describe_views(database), format)
        return
    screen = Screen()
    for view in describe_views(database):
        screen.say(view.view, "bold")
        for text, style in ((view.about, "dim"), (", ".join(view.columns), "")):
            lines = screen.wrap(styled(text, style), min(screen.width, LISTING_WIDTH) - 2)
            screen.show(styled("  ") + line for line in lines)
        screen.say()


def _answer(cursor: Any, format: str, progress: ReplayProgress) -> None:
    names, kinds = [column[0] for column in cursor.description], [str(column[1]) for column in cursor.description]
    # The first rows are fetched before anything is printed, so that a failing query prints only its error.
    rows = chain(cursor.fetchmany(CHUNK), chain.from_iterable(iter(lambda: cursor.fetchmany(CHUNK), [])))
    progress.close()
    if format == "json" and "JSON" in kinds:
        show_rows(names, (list(map(_decoded, row, kinds)) for row in rows), format)
    else:
        show_rows(names, rows, format)


def _decoded(value: Any, kind: str) -> Any:
    return json.loads(value) if kind == "JSON" and value is not None else value
