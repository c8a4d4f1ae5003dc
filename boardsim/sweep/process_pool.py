"""Runs tasks in child processes on this machine, with no Ray."""

import threading
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from functools import partial

from boardsim.sweep.child import Child, Ended
from boardsim.sweep.isolated import work_in
from boardsim.sweep.pool import Pool, cpus
from boardsim.sweep.task import RemoteCall, Task, TaskResult, WorkerLost
from boardsim.sweep.worker import work


class ProcessPool(Pool):
    """A thread hands each task to an idle worker, and waits for the answer.

    A worker that dies loses only its own task. In a `ProcessPoolExecutor` it would take all the others with it.
    """

    closing_seconds = 0.5

    def __init__(self, workers: int | None, through_driver: bool = False) -> None:
        self.workers, self.through_driver = workers or cpus(), through_driver
        self._threads = ThreadPoolExecutor(self.workers)
        self._pending: list[Future[TaskResult]] = []
        self._children: set[Child] = set()
        self._idle: list[Child] = []
        self._lock = threading.Lock()
        self._is_closed = False

    @property
    def has_room(self) -> bool:
        # A few tasks wait in the queue, so that no worker waits for the driver.
        return len(self._pending) <= self.workers + self.workers // 4

    @property
    def pending(self) -> int:
        return len(self._pending)

    def submit(self, task: Task | RemoteCall) -> None:
        self._pending.append(self._threads.submit(self._run, task))

    def wait_until_started(self) -> None:
        """Starts all the workers side by side, and not each with its first task. Tasks wait until one is ready."""
        with ExitStack() as stack:
            for _ in range(self.workers - len(self._children)):
                stack.enter_context(self._borrowed())

    def _run(self, task: Task | RemoteCall) -> TaskResult:
        with self._borrowed() as child:
            if isinstance(task, Task) and task.isolated:
                return work_in(child, task)
            try:
                return child.call(task.run if isinstance(task, RemoteCall) else partial(work, task))
            except Ended as end:
                return TaskResult.unplayed(task.positions, lost=f"its worker died ({end})")

    @contextmanager
    def _borrowed(self) -> Iterator[Child]:
        with self._lock:
            if self._is_closed:
                raise WorkerLost("the pool is closed")
            while self._idle and not self._idle[-1].is_alive:
                self._children.remove(dead := self._idle.pop())
                dead.close()
            self._children.add(child := self._idle.pop() if self._idle else Child())
        try:
            yield child
        finally:
            with self._lock:
                self._idle.append(child)

    def collect(self, seconds: float) -> TaskResult | None:
        done = wait(self._pending, seconds, FIRST_COMPLETED).done
        if not (future := next((future for future in self._pending if future in done), None)):
            return None
        self._pending.remove(future)
        return future.result()

    def abandon(self) -> None:
        for future in self._pending:
            future.cancel()
        self._pending.clear()

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        for child in self._children:
            child.kill()
        self._threads.shutdown(cancel_futures=True)
        while self._children:
            self._children.pop().close()
