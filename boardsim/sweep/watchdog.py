"""Stops a game in which a user's code never returns."""

import ctypes
import faulthandler
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Self

from boardsim.core.table import Table

# Time is counted in ticks, so a laptop's sleep or a Ctrl-Z does not count against a game.
TICK_SECONDS = 0.25
GRACE_SECONDS = 5
DEBUGGERS = ("bdb.py", "pydevd.py")
STANDARD_ERROR = 2
UNSTOPPABLE = "error: a game never ends, and its code will not be stopped. It is here:"


class NeverEnded(BaseException):
    """No Exception, so that a policy's own `except Exception` lets it pass."""


class _Alarm:
    """Interrupts a thread at its next line of Python."""

    may_end_process = False

    def start(self, on_signal: Callable[..., None]) -> None:
        pass

    def reset(self, seconds: float) -> None:
        """Restarts the timer that ends the process if a loop in C keeps every thread from calling this. 0 stops it."""

    def interrupt(self, thread: int) -> None:
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(NeverEnded))

    def stop(self) -> None:
        pass


if sys.platform == "win32":

    class _MainThreadAlarm(_Alarm):
        """Windows has no signals for this. Its timer counts the time on the clock."""

        may_end_process = True
        _limit = _set_at = 0.0

        def reset(self, seconds: float) -> None:
            if not seconds or "pydevd" in sys.modules:  # that debugger pauses every thread
                self.stop()
            elif seconds != self._limit or monotonic() - self._set_at > TICK_SECONDS:  # each call starts a thread
                self._limit, self._set_at = seconds, monotonic()
                faulthandler.dump_traceback_later(seconds + GRACE_SECONDS, file=STANDARD_ERROR, exit=True)

        def stop(self) -> None:
            self._limit = 0.0
            faulthandler.cancel_dump_traceback_later()

    def ended_by_watchdog(status: int, dump: str) -> bool:
        return UNSTOPPABLE in dump or any(line.startswith("Timeout (") for line in dump.splitlines())

else:

    class _MainThreadAlarm(_Alarm):
        """A signal also ends a sleep or a wait. Its timer counts CPU time, so Ctrl-Z does not run it out."""

        may_end_process = True

        def start(self, on_signal: Callable[..., None]) -> None:
            self._earlier_handler = signal.signal(signal.SIGALRM, on_signal)
            faulthandler.register(signal.SIGVTALRM, STANDARD_ERROR, chain=True)

        def reset(self, seconds: float) -> None:
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds and seconds + GRACE_SECONDS)

        def interrupt(self, thread: int) -> None:
            signal.pthread_kill(thread, signal.SIGALRM)

        def stop(self) -> None:
            self.reset(0)
            faulthandler.unregister(signal.SIGVTALRM)
            signal.signal(signal.SIGALRM, self._earlier_handler or signal.SIG_DFL)

    def ended_by_watchdog(status: int, dump: str) -> bool:
        return UNSTOPPABLE in dump or status == -signal.SIGVTALRM


class Watchdog:
    """Raises NeverEnded in the thread that made it, when one game there takes too long.

    Code that swallows that, or that loops inside C where no exception reaches, ends the process with a dump of its
    stack. `isolated.py` reads the dump.
    """

    def __init__(self) -> None:
        self.table: Table | None = None  # the one at play, once it is set up
        self._thread = threading.get_ident()
        self._alarm = _MainThreadAlarm() if threading.current_thread() is threading.main_thread() else _Alarm()
        self._seconds = 0.0
        self._stretches = 0
        self._closed = threading.Event()
        self._watcher: threading.Thread | None = None

    def __enter__(self) -> Self:
        return self

    @contextmanager
    def allowing(self, seconds: float) -> Iterator[None]:
        """Within this, each game may take that long. 0 allows any time, and costs nothing."""
        if seconds and not self._watcher:
            self._start()
        self.table, self._stretches, self._seconds = None, self._stretches + 1, seconds
        if seconds:
            self._alarm.reset(seconds)
        try:
            yield
        finally:
            self._seconds = 0

    def __exit__(self, *exception: object) -> None:
        if self._watcher:
            self._closed.set()
            self._watcher.join()
            self._alarm.stop()

    def _start(self) -> None:
        self._alarm.start(self._on_alarm)
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def _on_alarm(self, *signal_and_frame: object) -> None:
        if self._seconds:
            raise NeverEnded

    def _watch(self) -> None:
        last, waited = None, 0.0
        while not self._closed.wait(TICK_SECONDS):
            table, seconds = self.table, self._seconds
            self._alarm.reset(seconds)
            game = (self._stretches, None if table is None else table.playing)
            last, waited = game, waited + TICK_SECONDS if game == last else 0.0
            if not seconds or waited < seconds:
                continue
            if self._is_debugged():
                waited = 0.0
            elif waited < seconds + GRACE_SECONDS or not self._alarm.may_end_process:
                self._alarm.interrupt(self._thread)
            else:
                os.write(STANDARD_ERROR, f"{UNSTOPPABLE}\n".encode())
                faulthandler.dump_traceback(STANDARD_ERROR)
                os._exit(1)

    def _is_debugged(self) -> bool:
        frames = traceback.walk_stack(sys._current_frames()[self._thread])
        return any(frame.f_code.co_filename.endswith(DEBUGGERS) for frame, _ in frames)
