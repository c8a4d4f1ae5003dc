"""Runs tasks on Ray, and follows the cluster as its nodes come and go."""

import pickle
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from boardsim import native
from boardsim.sweep import ray_session
from boardsim.sweep.experiment import Cluster
from boardsim.sweep.fingerprint import fingerprint
from boardsim.sweep.pool import Pool
from boardsim.sweep.task import RemoteCall, Task, TaskResult, WorkerLost

SURVEY_EVERY_SECONDS = 1.0
SURVEY_SECONDS = 3
HEAD_SILENT_SECONDS = 30  # after 60, Ray ends this process without a word
STALLED_SECONDS = 15
MAX_REQUESTED_CPUS = 3000  # about as many as one driver can keep busy
WAIT_FOR_ONE_IN = 32  # a fifth of the tasks are queued, so no worker idles meanwhile
# The runner plays again what is lost, for it can tell a node's death from a game that kills its worker.
# Task events only feed Ray's dashboard, at a cost to the driver and the head.
TASK_OPTIONS = {"num_cpus": 1, "max_retries": 0, "enable_task_events": False}


class RayPool(Pool):
    closing_seconds = 2.0

    def __init__(self, workers: int | None, cluster: Cluster, private_address: str | None = None) -> None:
        self._session = ray_session.Session(cluster, private_address)
        self._ray, self._is_private = self._session.ray, self._session.is_private
        self._head = self._ray._private.worker.global_worker.gcs_client
        self._limit = None if self._is_private else workers
        self.through_driver = cluster.through_driver
        entry_point = _entry_point(str(native.PACKAGE.parent), self._is_private, fingerprint())
        self._work = self._anywhere = self._ray.remote(**TASK_OPTIONS)(entry_point)
        self._pending: dict[Any, range] = {}
        self._done: deque[Any] = deque()
        self._nodes: dict[str, tuple[str, int]] = {}  # the name and the CPUs of each that is alive, by id
        self._refused: dict[str, str] = {}
        self._notes: list[str] = []
        self._may_request = cluster.address is not None  # in the caller's own session, the request is theirs
        self._wanted_cpus = self._requested_cpus = 0
        self._is_waiting = False
        self._surveyed = self._answered = self._heard = monotonic()
        self._survey()

    @property
    def has_room(self) -> bool:
        if self._limit:
            return len(self._pending) < self._limit
        # A few tasks wait in the queue, so that no worker waits for the driver.
        return len(self._pending) <= self.workers + self.workers // 4

    @property
    def pending(self) -> int:
        return len(self._pending)

    def want(self, cpus: int) -> None:
        self._wanted_cpus = min(cpus, self._limit or MAX_REQUESTED_CPUS) if self._may_request else 0

    def submit(self, task: Task | RemoteCall) -> None:
        if not self._pending:
            self._heard = monotonic()
        self._pending[self._work.remote(pickle.dumps(task))] = task.positions

    def collect(self, seconds: float) -> TaskResult | None:
        if monotonic() - self._surveyed > SURVEY_EVERY_SECONDS:
            self._survey()
        if not self._done:
            references = list(self._pending)
            # `ray.wait` is linear in the queue's length, so wait for a share of it and take all that is ready.
            if self._ray.wait(references, num_returns=1 + len(references) // WAIT_FOR_ONE_IN, timeout=seconds)[0]:
                self._done.extend(self._ray.wait(references, num_returns=len(references), timeout=0)[0])
        if not self._done:
            return None
        reference = self._done.popleft()
        self._heard, self._is_waiting = monotonic(), False
        return self._result(reference, self._pending.pop(reference))

    def _result(self, reference: Any, positions: range) -> TaskResult:
        errors = self._ray.exceptions
        try:
            answer = self._ray.get(reference)
        except errors.RayTaskError as error:
            raise WorkerLost(f"a task failed on Ray: {error.cause!r}") from error
        except errors.RayError as error:
            return TaskResult.unplayed(positions, lost=str(error).strip().partition("\n")[0].partition(". ")[0])
        if isinstance(answer, TaskResult):
            return answer
        self._refuse(*answer)
        return TaskResult.unplayed(positions)

    def _refuse(self, node: str, reason: str) -> None:
        if node not in self._refused:
            self._survey()
            self._refused[node] = f"node {self._nodes.get(node, (node,))[0]} is refused: {reason}"
            self._work = self._anywhere.options(label_selector={"ray.io/node-id": f"!in({','.join(self._refused)})"})
            self._survey()
            self._notes.append(self._refused[node])
        if not self._cpus:
            raise WorkerLost(
                "\n".join(["no node can play; install the same boardsim on each", *self._refused.values()])
            )

    @property
    def _cpus(self) -> int:
        return sum(cpus for node, (_, cpus) in self._nodes.items() if node not in self._refused)

    def _survey(self) -> None:
        try:
            nodes = self._head.get_all_node_info(timeout=SURVEY_SECONDS).values()
        except self._ray.exceptions.RayError as error:
            if monotonic() - self._answered > HEAD_SILENT_SECONDS:
                raise WorkerLost(
                    f"the head of the Ray cluster, at {self._head.address}, has stopped answering"
                ) from error
        else:
            self._answered = monotonic()
            self._follow({node.node_id.hex(): _describe(node) for node in nodes if node.state == node.ALIVE})
            self._notice_waiting()
            self._request_cpus()
        self._surveyed = monotonic()
        self.workers = self._limit or max(self._cpus, 1)

    def _follow(self, nodes: dict[str, tuple[str, int]]) -> None:
        known, self._nodes = self._nodes, nodes
        if not known and not self._is_private:
            self._notes.append(f"the Ray cluster at {self._head.address} has {len(nodes)} nodes, {self._cpus} CPUs")
        for node in sorted(known.keys() ^ nodes.keys()) if known else ():
            change = f"{nodes[node][0]} has joined" if node in nodes else f"{known[node][0]} is gone"
            self._notes.append(f"node {change}; CPUs now: {self._cpus}")

    def _request_cpus(self) -> None:
        """Tells the autoscaler, if there is one. A cluster has one such request, so it is made only to get more."""
        cpus = self._wanted_cpus if self._wanted_cpus > self._cpus else 0
        if abs(cpus - self._requested_cpus) > self._requested_cpus // 4:
            from ray.autoscaler.sdk import request_resources

            with suppress(self._ray.exceptions.RayError):  # the next survey tries again
                request_resources(num_cpus=cpus)
                self._requested_cpus = cpus

    def _notice_waiting(self) -> None:
        if self._is_waiting or not self._pending:
            return
        if not self._cpus:
            self._notes.append("waiting for CPUs: the cluster has none. Play begins when a node with some joins")
            self._is_waiting = True
        elif monotonic() - self._heard > STALLED_SECONDS:
            self._notes.append(
                f"waiting: no task has ended for {STALLED_SECONDS} s. "
                + (
                    "A game is slow"
                    if self._is_private
                    else "Other jobs hold the CPUs, a node is lost or a game is slow"
                )
            )
            self._is_waiting = True

    def take_notes(self) -> list[str]:
        notes, self._notes = self._notes, []
        return notes

    def abandon(self) -> None:
        # They are few and short, so they run out, or end with the pool. `ray.cancel` aborts this whole process if it
        # meets a task on its way to a worker.
        self._pending.clear()
        self._done.clear()

    def close(self) -> None:
        try:
            if self._requested_cpus:  # a request outlives the job that made it
                self._wanted_cpus = 0
                with suppress(WorkerLost):
                    self._survey()
        finally:
            self._session.close()


def _describe(node: Any) -> tuple[str, int]:
    address = node.node_manager_address
    name = node.node_manager_hostname if node.node_name in ("", address) else node.node_name
    return f"{name} ({address})", int(node.resources_total.get("CPU", 0))


def _entry_point(root: str, is_private: bool, expected: str) -> Callable[[bytes], TaskResult | tuple[str, str]]:
    """A nested function travels by value, so this runs before any import, even where boardsim is missing or differs.

    It returns a result, or the id of its node and why that must not play.
    """

    def play_batch(task: bytes) -> Any:
        import sys

        import ray

        # Ray puts the working directory first on a worker's path, where another boardsim may be. On the driver's own
        # machine we pick the driver's. On other machines the driver's path is tried last.
        sys.path.insert(0 if is_private else len(sys.path), root)
        try:
            from boardsim.sweep.fingerprint import fingerprint

            found = fingerprint()
            refusal = found != expected and f"its boardsim is {found}, and the driver's is {expected}"
        except ImportError as error:
            refusal = f"it cannot import boardsim ({error})"
        finally:
            sys.path.remove(root)
        if refusal:
            return ray.get_runtime_context().get_node_id(), refusal
        from boardsim.sweep.isolated import work_isolated
        from boardsim.sweep.task import RemoteCall, for_sending
        from boardsim.sweep.worker import work

        unpacked = pickle.loads(task)
        if isinstance(unpacked, RemoteCall):
            return unpacked.run()
        return for_sending(work_isolated(unpacked) if unpacked.isolated else work(unpacked))

    return play_batch
