"""Stored runs, and queries over them."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from boardsim.analysis.interrupts import interruptible_queries
from boardsim.analysis.rankings import ranked_rows
from boardsim.api import rendering
from boardsim.api.strategies import Location, python_warning
from boardsim.core.advice import Moment
from boardsim.core.errors import BadInput
from boardsim.core.files.python import require_python_allowed
from boardsim.core.strategy import Strategy
from boardsim.store import runs as store
from boardsim.store.history import search_jobs
from boardsim.store.plan import GAMES_PER_TABLE, HOPELESS
from boardsim.store.status import read_status
from boardsim.sweep.players import Warn
from boardsim.sweep.replay import Replay, position_in, replay_stored
from boardsim.sweep.verifying import check_version

if TYPE_CHECKING:
    import pyarrow as pa

    from boardsim.analysis.database import Connection
    from boardsim.report.report import Report

FACT_GAMES, FACT_GAMES_IF_HOPELESS = 10_000, 2_500  # from which a ranked option's facts are measured


class Run:
    """A stored run. It reads the files afresh each time that it is asked, so it follows a run that is being played."""

    def __init__(self, stored: store.Run) -> None:
        self._stored = stored
        self.run_id, self.name = stored.run_id, stored.plan.name

    def __repr__(self) -> str:
        return f"<Run {self.run_id} {self.name!r}>"

    def _repr_html_(self) -> str:
        return rendering.run_html(self.stored)

    @property
    def stored(self) -> store.Run:
        """Its manifest and files, for boardsim's own layers."""
        self._stored = self._stored.reloaded()
        return self._stored

    def info(self) -> dict[str, Any]:
        """Its row of the `runs` view."""
        return read_status(self.stored).facts()

    @property
    def best(self) -> Strategy | None:
        """What a search found. None until it has ended, and for any other run. Of a sweep, the first."""
        return next(iter(self.best_by_job.values()), None)

    @property
    def best_by_job(self) -> dict[int, Strategy]:
        """What each search of a sweep found."""
        plan = self.stored.plan
        return {} if plan.is_searching else {job: plan.jobs[job].players[0] for job in search_jobs(plan)}

    def connect(self) -> "Connection":
        """A DuckDB database whose views see this run alone."""
        return _open_with_warnings([self.stored])

    def sql(self, query: str, parameters: Sequence[object] = ()) -> "pa.Table":
        return _answer([self.stored], query, parameters)

    def report(self, table_id: int | None = None, on_warning: Warn = python_warning) -> "Report":
        """Its finding and charts, as its files are now. With a `table_id`, those of that table alone."""
        from boardsim.report.report import Report

        return Report(self.stored, table_id, on_warning)

    def replay(self, game_id: int = 0) -> Replay:
        """Plays one game again, with its log."""
        self._check_playable(game_id // GAMES_PER_TABLE)
        return replay_stored(self.stored, game_id)

    def position(
        self,
        game_id: int,
        turn: int,
        seat: int = 0,
        *,
        at_start: bool = False,
        reveal: bool = False,
        on_warning: Warn = python_warning,
    ) -> str:
        """The text of a position file for this seat's turn: at its first purchase, or `at_start`."""
        self._check_playable(game_id // GAMES_PER_TABLE)
        return position_in(self.stored, game_id, Moment(seat, turn, at_start, reveal), on_warning)

    def ranking(self) -> list[dict[str, Any]]:
        """What `advise` or `openings` found, best first. It plays the first turns of some games again."""
        plan = self.stored.plan
        if not plan.is_ranking:
            raise BadInput(f"run {self.run_id} ranks nothing, since neither `advise` nor `openings` made it")
        self._check_playable(0)
        check_version(plan.jobs[0])
        rows = ranked_rows(plan)
        for row in rows:
            job, most = (
                plan.job_of(row["table_id"]),
                FACT_GAMES_IF_HOPELESS if row["verdict"] == HOPELESS else FACT_GAMES,
            )
            row |= job.load_game().option_facts(plan.lineup(row["table_id"]), job.seed, min(job.games, most))
        return rows

    def _check_playable(self, table_id: int) -> None:
        plan = self.stored.plan
        if 0 <= table_id < len(plan.tables) and plan.has_python(table_id):
            require_python_allowed()


class Runs(list[Run]):
    """A list that a notebook shows as a table."""

    def _repr_html_(self) -> str:
        return rendering.runs_html([run.stored for run in self])


def runs(results: Location = "results", on_warning: Warn = python_warning) -> list[Run]:
    """Oldest first. One that cannot be read is left out, with a warning."""
    try:
        return Runs(map(Run, store.list_runs(os.fspath(results), on_warning)))
    except store.NoRuns:
        return Runs()


def open_run(run: str = "latest", results: Location = "results") -> Run:
    """`run` is an id, a name or `latest`."""
    return Run(store.find_run(os.fspath(results), run))


def connect(results: Location = "results") -> "Connection":
    """A DuckDB database whose views see every run, as its files are now."""
    return _open_with_warnings(store.list_runs(os.fspath(results), python_warning))


def sql(query: str, parameters: Sequence[object] = (), *, results: Location = "results") -> "pa.Table":
    """Queries every run. `parameters` fill the query's `?` marks."""
    return _answer(store.list_runs(os.fspath(results), python_warning), query, parameters)


def _open_with_warnings(stored: Sequence[store.Run], query: str | None = None) -> "Connection":
    from boardsim.analysis import database

    connection = database.connect(stored, query=query)
    for warning in database.run_warnings(connection):
        python_warning(warning)
    return connection


@contextmanager
def sql_errors_as_bad_input() -> Iterator[None]:
    import duckdb

    try:
        yield
    except duckdb.Error as error:
        raise BadInput(f"SQL: {str(error).strip()}") from error


def _answer(stored: Sequence[store.Run], query: str, parameters: Sequence[object]) -> "pa.Table":
    import pyarrow as pa

    rendering.render_arrow_tables()
    with sql_errors_as_bad_input(), interruptible_queries(), _open_with_warnings(stored, query) as connection:
        if not connection.extract_statements(query):
            raise BadInput("the query is empty")
        answer = connection.sql(query, params=parameters)
        return pa.table({}) if answer is None else answer.to_arrow_table()
