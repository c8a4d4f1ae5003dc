"""Runs a boardsim command, and watches what it and all of Ray's processes use. It needs Linux."""

import os
import re
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

import psutil

from boardsim.native import PACKAGE

ROLES = ("driver", "workers", "Ray")
SAMPLE_SECONDS = 0.5  # what a process of Ray's does in its last half second, while Ray stops, may be missed
DRIVER_SAMPLES = 5  # in that time, for its memory may peak in the summary, just before it ends


@dataclass
class Usage:
    wall: float = 0.0
    cpu: dict[str, float] = field(default_factory=lambda: dict.fromkeys(ROLES, 0.0))  # seconds
    megabytes: dict[str, float] = field(default_factory=lambda: dict.fromkeys(ROLES, 0.0))  # peak, of any one


def measure(
    *words: object, environment: dict[str, str] | None = None, while_paused: Callable[[], None] | None = None
) -> Usage:
    """Every half second the command is paused for a call of `while_paused`. That time is not counted."""
    if sys.platform != "linux":
        sys.exit("this benchmark needs Linux")
    usage, began = Usage(), time.perf_counter()
    seen: dict[int, tuple[str, float, float]] = {}
    with tempfile.TemporaryFile("w+") as log:
        driver = psutil.Popen(
            [sys.executable, "-m", "boardsim", *map(str, words)],
            env=os.environ | {"PYTHONPATH": str(PACKAGE.parent)} | (environment or {}),
            stdout=subprocess.DEVNULL,
            stderr=log,
        )
        ended, started = os.pidfd_open(driver.pid), psutil.Process(driver.pid)
        ticks = cycle(range(DRIVER_SAMPLES))
        while not select.select([ended], [], [], SAMPLE_SECONDS / DRIVER_SAMPLES)[0]:
            processes = [started, *([] if (tick := next(ticks)) else started.children(recursive=True))]
            for process in processes:
                with suppress(psutil.Error, OSError, IndexError):
                    seen[process.pid] = _sample(process)
            if while_paused and tick == 0:
                began += _pause(processes, while_paused)
        usage.wall = time.perf_counter() - began
        os.close(ended)
        # It has ended but is not yet collected, so these are its final figures.
        seen[driver.pid] = "driver", sum(started.cpu_times()[:2]), seen.get(driver.pid, ("", 0, 0))[2]
        if driver.wait():
            log.seek(0)
            sys.exit(f"boardsim {words[0]} failed:\n{log.read()[-2000:]}")
    for role, seconds, megabytes in seen.values():
        usage.cpu[role] += seconds
        usage.megabytes[role] = max(usage.megabytes[role], megabytes)
    return usage


def _pause(processes: list[psutil.Process], work: Callable[[], None]) -> float:
    """Suspends the processes while `work` runs, and returns how many seconds that took."""
    with ExitStack() as stack:
        for process in processes:
            with suppress(psutil.Error):
                process.suspend()
                stack.callback(_resume, process)
        began = time.perf_counter()
        work()
        return time.perf_counter() - began


def _resume(process: psutil.Process) -> None:
    with suppress(psutil.Error):
        process.resume()


def _sample(process: psutil.Process) -> tuple[str, float, float]:
    kilobytes = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[0]
    is_worker = re.search(r"^ray::(IDLE|play_batch)|boardsim\.sweep\.child", " ".join(process.cmdline()))
    return "workers" if is_worker else "Ray", sum(process.cpu_times()[:2]), int(kilobytes) * 1024 / 1e6
