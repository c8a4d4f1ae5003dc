"""`resume`: checks, extends and repairs a stored run, and hands what it lacks to the launcher."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from time import monotonic
from typing import Any

from boardsim.api.launcher import Callbacks, deferred_warnings, ignore, never, play_plan
from boardsim.api.results import Run
from boardsim.api.strategies import Location, Player, as_players, optional_path, python_warning
from boardsim.config.cluster import ClusterChoice, find_cluster
from boardsim.core.errors import BadInput
from boardsim.core.files.python import require_python_allowed
from boardsim.core.words import counted
from boardsim.search.planning import Search
from boardsim.store.activity import remove_leftovers
from boardsim.store.files import file_name
from boardsim.store.plan import Plan
from boardsim.store.runs import Run as StoredRun
from boardsim.store.runs import check_writable, find_run
from boardsim.sweep import growth
from boardsim.sweep.players import Finder, Warn
from boardsim.sweep.pool import check_workers
from boardsim.sweep.ray_session import read_token
from boardsim.sweep.runner import Cancelled
from boardsim.sweep.verifying import check_resumable

MAX_NAMED = 10


def resume(
    run: str = "latest",
    *,
    games: int | None = None,
    players: Sequence[Player] = (),
    library: Location | None = None,
    timeout: int | None = None,
    budget: float | None = None,
    generations: int | None = None,
    results: Location = "results",
    workers: int | None = None,
    cluster: ClusterChoice = None,
    command: str = "",
    on_start: Callable[[Run], None] = ignore,
    on_progress: Callable[[Any], None] = ignore,
    on_warning: Warn = python_warning,
    on_note: Callable[[str], None] = ignore,
    cancelled: Cancelled = never,
    enough: Cancelled = never,
) -> Run:
    """Finishes an interrupted run or search, or adds games or players to a run. It plays only what is missing."""
    began, where = monotonic(), find_cluster(cluster)
    callbacks = Callbacks(on_start, on_progress, on_warning, on_note, cancelled, enough)
    check_workers(workers, where)
    before = find_run(os.fspath(results), run)
    if any(map(before.plan.has_python, range(len(before.plan.tables)))):
        require_python_allowed()
    check_resumable(before)
    check_writable(os.fspath(results))
    if where.token_file:
        read_token(where.token_file)  # bad input must be found before the plan grows

    with deferred_warnings(on_warning) as warn:
        finder = Finder(warn)
        given = [players] if isinstance(players, str) else players
        newcomers = as_players(given, before.plan.jobs[0].source.load, warn)

        def change(plan: Plan) -> Plan:
            if plan.is_searching and (games is not None or newcomers):
                raise BadInput("this run is still searching; games and players can be added once it has a result")
            if not plan.is_searching and (budget, generations) != (None, None):
                raise BadInput("budget and generations are for a search that is unfinished, and this run is not one")
            new = Search.of(plan).with_limits(budget, generations).kept_in(plan) if plan.is_searching else plan
            if timeout is not None:
                new = growth.with_timeout(new, timeout)
            if games is not None:
                new = growth.with_games(new, games)
            if newcomers:
                new = growth.with_players(new, newcomers, _library(plan, library, newcomers), finder, warn)
            return plan if new == plan else new.with_warnings(warn.messages)

        stored = before.grow(change, command)
        for message in before.plan.warnings:
            warn(message)

    if added := stored.plan.games - before.plan.games:
        tables = len(stored.plan.tables) - len(before.plan.tables)
        on_note(f"added {counted(added, 'game')}" + (f" and {counted(tables, 'table')}" if tables else ""))
    elif newcomers:
        on_note("the run already has those players")
    if stored.plan.is_searching or _repair(stored, callbacks):
        return play_plan(stored.plan, lambda: stored, workers, where, callbacks, began)
    stored.tidy()
    remove_leftovers(stored.folder)
    on_note(f"run {stored.run_id} is finished: there is nothing to play")
    return Run(stored)


def _library(plan: Plan, given: Location | None, players: Sequence[object]) -> str | None:
    """By default the run's own, which is needed only if some player is a name."""
    own = plan.config.get("library")
    if given or not isinstance(own, str):
        return optional_path(given)
    if Path(own).is_file():
        return own
    if any(isinstance(player, str) and not Path(player).is_file() for player in players):
        raise BadInput(f"this run's library, {own}, is not here; give library=FILE")
    return None


def _repair(run: StoredRun, callbacks: Callbacks) -> bool:
    """Removes its damaged files, and returns whether there is anything to play."""
    contents = run.repair()
    for file in contents.damaged[:MAX_NAMED]:
        callbacks.on_warning(f"{run.records.location(file_name(file))} was damaged, and is played again")
    if len(contents.damaged) > MAX_NAMED:
        callbacks.on_warning(f"and so were {counted(len(contents.damaged) - MAX_NAMED, 'more file')}")
    if contents.missing:
        left = f"{run.plan.games - contents.games:,} of its {counted(run.plan.games, 'game')}"
        callbacks.on_note(f"run {run.run_id} has {left} still to play")
    # A gap before the last file may be a file that was lost. What comes after it was most likely never played.
    last = max((file.start for file in contents.files), default=0)
    if gaps := [file_name(gap).removesuffix(".parquet") for gap in contents.missing if gap.start < last]:
        more = ", ..." if len(gaps) > MAX_NAMED else ""
        callbacks.on_note(f"its numbered files of records skip {', '.join(gaps[:MAX_NAMED])}{more}")
    return contents.state != "finished"
