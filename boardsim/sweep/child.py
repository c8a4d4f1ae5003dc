"""A Python process that runs calls for this one, and ends when this one does, however that ends.

`multiprocessing` would run the user's script again in each process, unless the script guards against that.
"""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO, Literal, TypeVar

from boardsim import native
from boardsim.sweep.task import WorkerLost

# Ctrl-C reaches every process of a terminal. It is meant for the driver, which then stops its children.
# The first path is that of the driver's boardsim. All else is found where the driver would find it.
PROGRAM = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "import boardsim; del sys.path[0]; from boardsim.sweep.child import main; main()"
)
READY = b"boardsim is ready\n"
DUMP_BYTES = 2**16
ONE_THREAD = {"OMP_NUM_THREADS": "1"}  # or NumPy would start a thread for each CPU in every process
ANY_TEXT = {"PYTHONIOENCODING": "utf-8:backslashreplace"}  # or a user's `print` could fail here, and not in the driver

T = TypeVar("T")


class Ended(Exception):
    """The process ended during a call. `dump` is the last that it wrote to standard error."""

    def __init__(self, status: int, dump: str) -> None:
        super().__init__(signal.strsignal(-status) if status < 0 else f"exit status {status}")
        self.status, self.dump = status, dump

    @property
    def reason(self) -> str:
        """The end of its error output, or else how it ended."""
        return self.dump.strip()[-300:] or str(self)


class Child:
    def __init__(self) -> None:
        """Returns at once. Raises WorkerLost."""
        self._is_ready = False
        try:
            self._errors = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (`close` closes it)
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", PROGRAM, str(native.PACKAGE.parent), *map(str, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                env=ONE_THREAD | os.environ | ANY_TEXT,
            )
        except OSError as error:
            raise WorkerLost(f"cannot start a worker: {error}") from error

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(self, function: Callable[[], T]) -> T:
        """The function and its result must be picklable. Raises Ended, or WorkerLost if the function raises."""
        requests, answers, request = self._process.stdin, self._process.stdout, pickle.dumps(function)
        assert requests and answers
        try:
            self._is_ready = self._is_ready or any(line.endswith(READY) for line in answers)
            pickle.dump(request, requests)
            requests.flush()
            answer = pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            end = Ended(self._process.wait(), self._last_errors())
            if not self._is_ready and end.status > 0:
                raise WorkerLost(f"cannot start a worker: {end.reason}") from None
            raise end from None
        self._errors.truncate(self._errors.seek(0))
        if isinstance(answer, str):
            raise WorkerLost(f"a task failed in a worker: {answer}")
        result: T = pickle.loads(answer)
        return result

    def _last_errors(self) -> str:
        self._errors.seek(max(self._errors.seek(0, os.SEEK_END) - DUMP_BYTES, 0))
        return self._errors.read().decode(errors="replace")

    def kill(self) -> None:
        """Any thread may call this. A call that is under way raises Ended."""
        self._process.kill()

    def close(self) -> None:
        with self._errors, suppress(OSError), self._process:  # closing its input fails if a request is left unsent
            self.kill()


def main() -> None:
    """Answers each call with its pickled result, or with the text of its exception."""
    faulthandler.enable()
    requests, answers = _take(0, "rb"), _take(1, "wb")
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, calls), daemon=True).start()
    answers.write(READY)  # whatever Python printed as it started comes before this
    while True:
        answers.flush()
        try:
            answer: bytes | str = pickle.dumps(pickle.loads(calls.get())())
        except Exception as error:
            answer = repr(error)
        pickle.dump(answer, answers)


def _take(descriptor: int, mode: Literal["rb", "wb"]) -> BinaryIO:
    """Moves a standard stream out of reach of a user's `print` or `input`."""
    stream = os.fdopen(os.dup(descriptor), mode)
    with open(os.devnull, mode) as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), descriptor)
    return stream


def _listen(requests: BinaryIO, calls: SimpleQueue[bytes]) -> None:
    try:
        while True:
            calls.put(pickle.load(requests))
    finally:
        os._exit(0)  # the parent has ended
