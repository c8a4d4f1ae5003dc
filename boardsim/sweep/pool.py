"""Where tasks run. A pool serves any number of runs, one after another."""

import os
import sys
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from importlib.util import find_spec
from typing import Self

from boardsim.core.errors import BadInput
from boardsim.sweep.experiment import LOCAL, Cluster, whole_number
from boardsim.sweep.ray_session import is_connected
from boardsim.sweep.task import RemoteCall, Task, TaskResult

MAX_WORKERS_PER_CPU = 8
MAX_CLUSTER_WORKERS = 100_000
PROCESS_POOL_VARIABLE = "BOARDSIM_PROCESS_POOL"


class Pool(ABC):
    workers: int  # how many tasks run at once; on a cluster this changes
    through_driver = False  # whether workers leave all storing to the driver
    closing_seconds = 0.0  # what a search sets aside of its budget, for the pool to finish and stop

    @property
    @abstractmethod
    def has_room(self) -> bool:
        """Whether to submit another task. This bounds the queue."""

    @property
    @abstractmethod
    def pending(self) -> int:
        """How many tasks were submitted and not yet collected."""

    @abstractmethod
    def submit(self, task: Task | RemoteCall) -> None: ...

    @abstractmethod
    def collect(self, seconds: float) -> TaskResult | None:
        """The result of a finished task, or None if there is none in about this time. Raises WorkerLost."""

    def wait_until_started(self) -> None:  # noqa: B027
        """For a caller that must not play in this process while workers are starting."""

    def want(self, cpus: int) -> None:  # noqa: B027
        """Requests CPUs for the remaining work, if the pool can grow."""

    def take_notes(self) -> list[str]:
        """Messages for the user. Each is returned once."""
        return []

    @abstractmethod
    def abandon(self) -> None:
        """Forgets the pending tasks. Those under way may still store their records."""

    def close(self) -> None:
        self.abandon()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class InProcess(Pool):
    workers = 1

    def __init__(self, play: Callable[[Task], TaskResult] | None = None) -> None:
        from boardsim.sweep.worker import work  # it imports pyarrow, which a cluster's driver can do without

        self._work = play or work
        self._tasks: deque[Task | RemoteCall] = deque()

    @property
    def has_room(self) -> bool:
        return not self._tasks

    @property
    def pending(self) -> int:
        return len(self._tasks)

    def submit(self, task: Task | RemoteCall) -> None:
        self._tasks.append(task)

    def collect(self, seconds: float) -> TaskResult:
        task = self._tasks.popleft()
        return task.run() if isinstance(task, RemoteCall) else self._work(task)

    def abandon(self) -> None:
        self._tasks.clear()


def cpus() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def has_ray() -> bool:
    spec = find_spec("ray")
    return spec is not None and spec.has_location  # a mere folder of that name has none


def uses_ray(cluster: Cluster) -> bool:
    """Whether workers run on Ray. If not, they run in the process pool."""
    if cluster.in_effect().address:
        return True
    if (choice := os.environ.get(PROCESS_POOL_VARIABLE, "").strip()) not in ("", "0", "1"):
        raise BadInput(f"{PROCESS_POOL_VARIABLE} is 1 or 0, not {choice!r}")
    if choice == "1":
        return False
    # Starting and stopping a private Ray needs POSIX.
    return is_connected() or (sys.platform != "win32" and has_ray())


def check_workers(workers: int | None, cluster: Cluster = LOCAL) -> None:
    if uses_ray(cluster) and not has_ray():
        raise BadInput(
            "a cluster needs Ray, which is not installed; leave out `cluster` to play on this machine's cores"
        )
    if workers is not None:
        most = MAX_CLUSTER_WORKERS if cluster.in_effect().address else MAX_WORKERS_PER_CPU * cpus()
        if whole_number("workers", workers, 0, most) == 0 and cluster.address:
            raise BadInput("workers=0 plays in this process, so it cannot be used with a cluster")
