"""A pool of child processes, started in advance. Long work runs in one, so it can be stopped."""

import importlib
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from multiprocessing.connection import Connection
from time import monotonic
from typing import Any

import boardsim
from boardsim.api.strategies import load_game
from boardsim.core.errors import BadInput, Failure, PolicyError

KEPT_READY = 2
MAX_CALLS = 3  # at once; others wait their turn
START_SECONDS = 120
LOOK_SECONDS = 3  # abandoned work may run this long, since a new process costs about as much
READY, NEWS, DONE, FAILED = "ready", "news", "done", "failed"  # messages from a worker
STOP, ENOUGH = "stop", "enough"  # messages to a worker, during a task


class TooSlow(BadInput):
    """The work was stopped at its time limit."""


class Unwanted(BadInput):
    """The request that started the work was closed."""


class Channel:
    """A task's channel to the server."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._heard: set[str] = set()

    def tell(self, **news: object) -> None:
        with suppress(OSError):
            self._connection.send((NEWS, news))

    def cancelled(self) -> bool:
        """Also true once the server has died."""
        return self._has_heard(STOP)

    def finish_requested(self) -> bool:
        return self._has_heard(ENOUGH)

    def _has_heard(self, word: str) -> bool:
        try:
            while self._connection.poll():
                self._heard.add(self._connection.recv())
        except (EOFError, OSError):
            self._heard.add(STOP)
        return word in self._heard


class Worker:
    def __init__(self, game: str) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, game))
        self._process.start()
        theirs.close()
        self._is_ready = False
        self.is_reusable = True

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def wait_until_ready(self) -> None:
        if not self._is_ready:
            self._receive(START_SECONDS)
            self._is_ready = True

    def run(
        self,
        task: Callable[[Channel], Any],
        seconds: float = inf,
        on_news: Callable[[Any], None] = lambda news: None,
        has_left: Callable[[], bool] = lambda: False,
    ) -> Any:
        """Raises BadInput or Failure as the task does, and TooSlow if it is silent for `seconds`."""
        self.wait_until_ready()
        self.is_reusable = False
        self._connection.send(task)
        while (message := self._receive(seconds, has_left))[0] == NEWS:
            on_news(message[1])
        kind, value, self.is_reusable = message
        if kind == FAILED:
            raise value
        return value

    def _receive(self, seconds: float, has_left: Callable[[], bool] = lambda: False) -> Any:
        deadline = monotonic() + seconds
        try:
            while not self._connection.poll(min(LOOK_SECONDS, seconds)):
                if monotonic() >= deadline:
                    raise TooSlow(f"stopped at the limit of {seconds:g} seconds")
                if has_left():
                    raise Unwanted("the page no longer waits for this")
            return self._connection.recv()
        except (EOFError, OSError):
            raise Failure("the process that was doing this has ended") from None

    def say(self, word: str) -> None:
        with suppress(OSError):
            self._connection.send(word)

    def kill(self) -> None:
        if self._process.is_alive():
            self._process.kill()  # the workers that it started end with it
        self._process.join()


class Workers:
    def __init__(self, game: str) -> None:
        self._game = game
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._lock = threading.Lock()
        self._calls = threading.Semaphore(MAX_CALLS)
        self._is_closed = False

    def warm_up(self) -> None:
        self._idle = [Worker(self._game) for _ in range(KEPT_READY)]
        for worker in self._idle:
            worker.wait_until_ready()

    @contextmanager
    def borrowed(self) -> Iterator[Worker]:
        with self._lock:
            if self._is_closed:
                raise Failure("the server is stopping")
            self._idle = [worker for worker in self._idle if worker.is_alive]
            worker = self._idle.pop() if self._idle else Worker(self._game)
            self._busy.add(worker)
        try:
            yield worker
        finally:
            self._take_back(worker)

    def _take_back(self, worker: Worker) -> None:
        with self._lock:
            self._busy.discard(worker)
            has_room = len(self._idle) < MAX_CALLS and not self._is_closed
            if has_room and worker.is_reusable:
                self._idle.append(worker)
                return
            if has_room and len(self._idle) < KEPT_READY:
                self._idle.insert(0, Worker(self._game))
        worker.kill()

    def call(self, task: Callable[[], Any], seconds: float, has_left: Callable[[], bool] = lambda: False) -> Any:
        with self._calls, self.borrowed() as worker:
            return worker.run(_Unattended(task), seconds, has_left=has_left)

    def close(self) -> None:
        with self._lock:
            self._is_closed, workers = True, [*self._idle, *self._busy]
        for worker in workers:
            worker.kill()


class _Unattended:
    def __init__(self, task: Callable[[], Any]) -> None:
        self.task = task

    def __call__(self, channel: Channel) -> Any:
        return self.task()


def _serve(connection: Connection, game: str) -> None:
    # Ctrl-C is for the server, which then stops its workers in good order.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setsid()
    with boardsim.refusing_python(), suppress(EOFError, OSError):
        warm_up(game)
        importlib.import_module("boardsim.report.report")  # matplotlib is slow to load
        connection.send((READY,))
        while True:
            if callable(task := connection.recv()):  # and not a STOP or ENOUGH for a task that has ended
                connection.send((*_outcome(task, Channel(connection)), "ray" not in sys.modules))


def warm_up(game: str) -> None:
    """Imports and reads what the first match would wait for."""
    for module in ("analysis.database", "api.new_runs", "sweep.worker"):
        importlib.import_module(f"boardsim.{module}")
    list(load_game(game).bundled().values())


def _outcome(task: Callable[[Channel], Any], channel: Channel) -> tuple[str, Any]:
    try:
        return DONE, task(channel)
    except BadInput as error:
        return FAILED, BadInput(str(error))
    except (Failure, PolicyError) as error:
        return FAILED, Failure(str(error))
    except Exception as error:
        traceback.print_exc()
        return FAILED, Failure(f"{type(error).__name__}: {error}")
