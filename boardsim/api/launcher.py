"""The one way in which a run is launched: check, plan, open a pool, store the plan, play."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from time import monotonic
from typing import Any

from boardsim import native
from boardsim.api.results import Run
from boardsim.api.strategies import check_game_allowed, python_warning
from boardsim.core.words import counted
from boardsim.search.driver import Watchers, is_worth_workers, run_search
from boardsim.search.planning import Search, plan_search
from boardsim.store.plan import Plan
from boardsim.store.runs import Run as StoredRun
from boardsim.store.runs import check_writable, create_run
from boardsim.sweep.experiment import Cluster, Experiment
from boardsim.sweep.planner import make_plan
from boardsim.sweep.players import Warn, WarningLog
from boardsim.sweep.pool import check_workers, uses_ray
from boardsim.sweep.runner import Cancelled, open_pool, play, play_auto

INTERPRETED = f"note: {native.interpreted_note()}"


def ignore(value: object) -> None:
    pass


def never() -> bool:
    return False


@dataclass(frozen=True)
class Callbacks:
    """How a caller follows and stops a run. `docs/python.md` describes each."""

    on_start: Callable[[Run], None] = ignore
    on_progress: Callable[[Any], None] = ignore  # is given a Progress, or in a search a SearchProgress
    on_warning: Warn = python_warning
    on_note: Callable[[str], None] = ignore
    cancelled: Cancelled = never
    enough: Cancelled = never


@contextmanager
def deferred_warnings(on_warning: Warn) -> Iterator[WarningLog]:
    """They are passed on only if nothing is raised, so that bad input gets one message."""
    yield (log := WarningLog(ignore))
    for message in log.messages:
        on_warning(message)


def plan_experiment(experiment: Experiment, search: Search | None, on_warning: Warn) -> Plan:
    """Raises BadInput."""
    for game in {setup.game for setup in experiment.setups}:
        check_game_allowed(game)
    with deferred_warnings(on_warning) as warn:
        for message in experiment.warnings:
            warn(message)
        plan = make_plan(experiment, warn) if search is None else plan_search(experiment, search, warn)
    return replace(plan, warnings=()).with_warnings(warn.messages)


def launch(
    experiment: Experiment,
    command: str,
    callbacks: Callbacks,
    search: Search | None = None,
    on_workers: bool = False,
    began: float | None = None,
) -> Run:
    """Stores a new run and plays it. Unless `on_workers` or the experiment asks, only a long run starts workers."""
    began, results = began or monotonic(), experiment.results
    check_workers(experiment.workers, experiment.cluster)
    check_writable(results)
    plan = plan_experiment(experiment, search, callbacks.on_warning)
    return play_plan(
        plan,
        lambda: create_run(results, plan, command),
        experiment.workers,
        experiment.cluster,
        callbacks,
        began,
        on_workers,
    )


def play_plan(
    plan: Plan,
    store: Callable[[], StoredRun],
    workers: int | None,
    cluster: Cluster,
    callbacks: Callbacks,
    began: float,
    on_workers: bool = False,
) -> Run:
    """`store` is called once the pool is open, so failing to join a cluster stores nothing.

    A budget runs from `began`.
    """
    address = cluster.in_effect().address
    is_auto = workers is None and not address and not on_workers
    if is_auto and plan.is_searching:  # a search cannot move to workers once it has begun
        is_auto, workers = False, None if is_worth_workers(plan) else 0
    if not native.is_compiled():
        callbacks.on_note(INTERPRETED)
    if not is_auto and workers != 0:
        work = f"for a run of {counted(plan.games, 'game')} at {counted(len(plan.tables), 'table')}"
        step = "joining Ray" if address else "starting Ray" if uses_ray(cluster) else "starting a process pool"
        callbacks.on_note(f"{step}, {'to search' if plan.is_searching else work}")
    with nullcontext() if is_auto else open_pool(workers, cluster) as pool:
        callbacks.on_start(Run(stored := store()))
        on_progress, cancelled = callbacks.on_progress, callbacks.cancelled
        if pool is None:
            on_progress(play_auto(stored, on_progress, cancelled))
        elif plan.is_searching:
            pool.wait_until_started()  # a search's calls are not isolated, and its timings assume the workers
            run_search(stored, pool, began, Watchers(on_progress, callbacks.on_warning, cancelled, callbacks.enough))
        else:
            on_progress(play(stored, pool, on_progress, cancelled))
    return Run(stored.reloaded())
