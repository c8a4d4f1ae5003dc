"""Plays whatever a run still lacks, through one bounded queue of batches."""

from collections.abc import Callable, Container
from contextlib import closing
from dataclasses import dataclass, replace
from time import perf_counter

from boardsim.store.activity import playing
from boardsim.store.folder import StoreError
from boardsim.store.plan import GAMES_PER_TABLE
from boardsim.store.runs import Run
from boardsim.sweep.batches import Batches
from boardsim.sweep.experiment import LOCAL, Cluster
from boardsim.sweep.pool import InProcess, Pool, check_workers, cpus, uses_ray
from boardsim.sweep.ray_session import is_connected
from boardsim.sweep.relay import Relay
from boardsim.sweep.task import GameFailure, Task, TaskResult, make_task
from boardsim.sweep.task_loop import TaskLoop

# With less than this left to play, starting workers would cost more than it saves.
WORTH_RAY_SECONDS, WORTH_PROCESSES_SECONDS = 8.0, 3.0
MAX_PASSES = 3


@dataclass(frozen=True)
class Progress:
    games: int  # stored so far
    total: int
    played: int  # by this call
    seconds: float
    notes: tuple[str, ...] = ()  # what has happened since the last report: a node joined, the run is waiting

    @property
    def finished(self) -> bool:
        return self.games == self.total

    @property
    def games_per_second(self) -> float:
        return self.played / self.seconds if self.seconds else 0.0

    @property
    def seconds_left(self) -> float | None:
        return (self.total - self.games) / self.games_per_second if self.played else None


OnProgress = Callable[[Progress], None]
Cancelled = Callable[[], bool]


def open_pool(workers: int | None, cluster: Cluster = LOCAL) -> Pool:
    """This process for 0 workers. Otherwise the cluster, the caller's Ray session, a private Ray or a process pool."""
    check_workers(workers, cluster)
    if workers == 0:
        return InProcess()
    workers, cluster = workers and int(float(workers)), cluster.in_effect()
    if not uses_ray(cluster):
        from boardsim.sweep.process_pool import ProcessPool

        return ProcessPool(workers, cluster.through_driver)
    if cluster.address or is_connected():
        from boardsim.sweep.ray_pool import RayPool

        return RayPool(workers, cluster)
    from boardsim.sweep.local_pool import LocalPool

    return LocalPool(workers, cluster)


def play(
    run: Run,
    pool: Pool,
    on_progress: OnProgress = lambda progress: None,
    cancelled: Cancelled = lambda: False,
    max_deals: int | None = None,
) -> Progress:
    """Plays until the run is finished or `cancelled()`. An adaptive run grows meanwhile: see `Run.reloaded`.

    Raises WorkerLost or StoreError, or else GameFailure once the other tables have been played.
    `max_deals` caps the size of a batch, which changes the files but never the records.
    """
    with playing(run.folder):
        return _play_rounds(run, pool, on_progress, cancelled, max_deals)


def _play_rounds(
    run: Run, pool: Pool, on_progress: OnProgress, cancelled: Cancelled, max_deals: int | None = None
) -> Progress:
    if not run.plan.open_questions:
        return _play_round(run, pool, on_progress, cancelled, max_deals)
    from boardsim.sweep.rounds import Judge  # it imports pyarrow, which other runs' drivers can do without

    run, judge, began = run.reloaded(), Judge(), perf_counter()
    progress, played = Progress(0, run.plan.games, 0, 0.0), 0
    failure: GameFailure | None = None

    def watch(part: Progress) -> None:
        nonlocal progress
        progress = replace(part, played=played + part.played, seconds=perf_counter() - began)
        on_progress(progress)

    while True:
        try:
            watch(_play_round(run, pool, watch, cancelled, max_deals))
        except GameFailure as error:
            failure = error
        played, before, run = progress.played, run.plan.games, judge.look(run)
        if run.plan.games == before or cancelled():
            break
    if failure:
        raise failure
    return replace(progress, total=run.plan.games, seconds=perf_counter() - began, notes=())


def _play_round(run: Run, pool: Pool, on_progress: OnProgress, cancelled: Cancelled, max_deals: int | None) -> Progress:
    """Plays what is missing of the plan as it stands. It trusts the files' names: see `Run.repair`."""
    loop = TaskLoop(pool)
    with closing(_MissingGames(run, pool, loop, max_deals)) as source:
        # Only the files prove a run finished. A worker may have written to its own copy of the directory.
        for passes in range(MAX_PASSES + 1):
            if not source.find_missing() or cancelled():
                break
            if passes == MAX_PASSES:
                raise StoreError(f"files keep vanishing from {run.records.location()}")
            source.through_driver = pool.through_driver or passes > 0
            loop.run(source, lambda: on_progress(source.progress()), cancelled)
    if source.failures:
        first, *others = sorted(source.failures.values(), key=lambda failure: failure.game_id)
        raise GameFailure(first.message, first.game_id, first.cause, others)
    return source.progress()


class _MissingGames:
    """A TaskSource."""

    def __init__(self, run: Run, pool: Pool, loop: TaskLoop, max_deals: int | None) -> None:
        self._run, self._pool, self._loop, self._began = run, pool, loop, perf_counter()
        self._batches = Batches(run.plan, [], pool.workers, max_deals)
        self.failures: dict[int, GameFailure] = {}  # the earliest at each table
        self.through_driver = False
        self._games = self._played = 0
        self._relay, self._has_relayed = Relay(run.records), False

    def find_missing(self) -> bool:
        self._count(self._relay.take_stored(most_waiting=0))
        self._run.tidy()
        contents = self._run.contents(check=False)
        self._games = contents.games
        self._batches.add(contents.missing)
        return self.has_tasks()

    def has_tasks(self) -> bool:
        return bool(self._batches)

    def wanted_cpus(self) -> int:
        return self._batches.usable_cpus

    def next_task(self, lost: Container[int]) -> Task:
        self._batches.workers = self._pool.workers
        seconds, batch = self._batches.seconds, self._batches.take()
        return make_task(self._run, batch, seconds, self.through_driver, batch.start in lost)

    def settle(self, result: TaskResult) -> None:
        if result.files and not self._has_relayed and not self._pool.through_driver:
            self._has_relayed = True
            self._loop.note("some workers cannot reach the results, so their records come back through this process")
        if failure := result.failure:
            table_id = failure.game_id // GAMES_PER_TABLE
            if failure.game_id < self.failures.setdefault(table_id, failure).game_id:
                self.failures[table_id] = failure
        self._batches.settle(result)
        games = self._run.plan.games_at(result.played)
        if result.files:
            self._relay.store(result.files, games)
        else:
            self._count(games)

    def _count(self, games: int) -> None:
        self._games, self._played = self._games + games, self._played + games

    def close(self) -> None:
        self._relay.close()

    def progress(self) -> Progress:
        self._count(self._relay.take_stored())
        seconds = perf_counter() - self._began
        return Progress(self._games, self._run.plan.games, self._played, seconds, self._loop.take_notes())


def play_auto(
    run: Run, on_progress: OnProgress = lambda progress: None, cancelled: Cancelled = lambda: False
) -> Progress:
    """Starts in this process, and moves to workers if enough is left to repay starting them."""
    with playing(run.folder):
        return _play_auto(run, on_progress, cancelled)


def _play_auto(run: Run, on_progress: OnProgress, cancelled: Cancelled) -> Progress:
    is_long, first = False, Progress(0, run.plan.games, 0, 0.0)
    least = WORTH_RAY_SECONDS if uses_ray(LOCAL) else WORTH_PROCESSES_SECONDS

    def watch(progress: Progress) -> None:
        nonlocal is_long, first
        first = progress
        is_long = cpus() > 1 and progress.seconds > 1 and (progress.seconds_left or 0) > least
        on_progress(progress)

    began = perf_counter()
    try:
        first = _play_rounds(run, InProcess(), watch, lambda: is_long or cancelled())
    except GameFailure:
        if not is_long or cancelled():
            raise  # otherwise the workers finish the other tables, and meet this failure again
    if first.finished or cancelled():
        return first
    with open_pool(None) as pool:
        rest = _play_rounds(run, pool, on_progress, cancelled)
    return Progress(rest.games, rest.total, first.played + rest.played, perf_counter() - began, rest.notes)
