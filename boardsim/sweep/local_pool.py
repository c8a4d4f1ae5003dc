"""Plays in this process while a private Ray starts, and on that Ray once it is up."""

from dataclasses import replace

from boardsim.core.errors import Failure
from boardsim.sweep.experiment import Cluster
from boardsim.sweep.isolated import work_isolated
from boardsim.sweep.pool import InProcess, Pool
from boardsim.sweep.process_pool import ProcessPool
from boardsim.sweep.ray_head import Head
from boardsim.sweep.ray_pool import RayPool
from boardsim.sweep.task import RemoteCall, Task, TaskResult
from boardsim.sweep.worker import work

TRIES = 2
WAIT_SECONDS = 1.0
ISOLATED_SECONDS = 1.0  # each such task pays for a new process, so a short run should need only one


class LocalPool(Pool):
    """If Ray does not start, a process pool takes its place."""

    closing_seconds = RayPool.closing_seconds

    def __init__(self, workers: int | None, cluster: Cluster) -> None:
        self._wanted, self._cluster = workers, cluster
        self.workers, self.through_driver = 1, cluster.through_driver
        self._pool: Pool = InProcess(_work_safely)
        self._head: Head | None = None
        self._tries = 0
        self._notes: list[str] = []
        self._move_to_ray(0)

    @property
    def is_starting(self) -> bool:
        return self._tries < TRIES and isinstance(self._pool, InProcess)

    def wait_until_started(self) -> None:
        while self.is_starting:
            self._move_to_ray(WAIT_SECONDS)
        self._pool.wait_until_started()

    def _move_to_ray(self, seconds: float) -> None:
        try:
            self._head = self._head or Head(self._wanted)
            if address := self._head.address(seconds):
                self._pool = RayPool(self._wanted, self._cluster, address)
                self.workers = self._pool.workers
        except Failure as error:
            self._stop_head()
            self._tries += 1
            if not self.is_starting:
                self._notes.append(f"Ray did not start, so play goes on in a process pool: {error}")
                self._pool = ProcessPool(self._wanted, self._cluster.through_driver)
                self.workers = self._pool.workers

    @property
    def has_room(self) -> bool:
        return self._pool.has_room

    @property
    def pending(self) -> int:
        return self._pool.pending

    def submit(self, task: Task | RemoteCall) -> None:
        # Ray is joined only when there is a task for it, so a run that ends first never waits.
        if self.is_starting and not self.pending:
            self._move_to_ray(0)
        self._pool.submit(task)

    def collect(self, seconds: float) -> TaskResult | None:
        result = self._pool.collect(seconds)
        self.workers = self._pool.workers
        return result

    def take_notes(self) -> list[str]:
        notes, self._notes = [*self._notes, *self._pool.take_notes()], []
        return notes

    def abandon(self) -> None:
        self._pool.abandon()

    def _stop_head(self) -> None:
        if self._head:
            self._head.close()
            self._head = None

    def close(self) -> None:
        try:
            self._pool.close()
        finally:
            self._stop_head()


def _work_safely(task: Task) -> TaskResult:
    """A user's code may crash its process. On Ray that loses only a worker, and here it must not end the driver."""
    if any(part.user_files for part in task.parts):
        return work_isolated(replace(task, seconds=max(task.seconds, ISOLATED_SECONDS)))
    return work(task)
