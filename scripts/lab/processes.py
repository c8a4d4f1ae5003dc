"""Processes that we start, and that we end by their ids alone."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from boardsim.native import PACKAGE
from boardsim.sweep.ray_head import kill_group

PATIENCE_SECONDS = 300  # the machine may be busy
BOARDSIM = [sys.executable, "-m", "boardsim"]
PYTHON_PATH = os.pathsep.join([str(PACKAGE.parent), str(Path(__file__).absolute().parent.parent)])


class LabError(Exception):
    """Something did not happen as it should have."""


def wait_until(condition: Callable[[], object], what: str, seconds: float = PATIENCE_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise LabError(f"gave up waiting until {what}")
        time.sleep(0.1)


def hear_ctrl_c() -> None:
    """A shell makes its background jobs ignore SIGINT, and all that they start would too."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


class Process:
    """A command in a session of its own. Both of its outputs go to `log`."""

    def __init__(self, command: Sequence[object], log: Path, environment: Mapping[str, str] | None = None) -> None:
        self.log = log
        with log.open("w") as file:
            self._process = subprocess.Popen(
                list(map(str, command)),
                cwd=log.parent,
                env={**os.environ, "PYTHONPATH": PYTHON_PATH, **(environment or {})},
                stdin=subprocess.PIPE,
                stdout=file,
                stderr=file,
                start_new_session=True,
            )
        self.pid = self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    @property
    def output(self) -> str:
        return self.log.read_text(errors="replace")

    def wait(self) -> int:
        wait_until(lambda: not self.is_running, f"{self.log.stem} ends")
        return self._process.returncode

    def wait_for(self, text: str) -> None:
        wait_until(lambda: not self.is_running or text in self.output, f"{self.log.stem} says '{text}'")
        if text not in self.output:
            raise LabError(f"{self.log.stem} ended without saying '{text}':\n{self.output}")

    def descendants(self) -> list[psutil.Process]:
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(self.pid).children(recursive=True) if self.is_running else []
        return []

    def send(self, number: int) -> None:
        self._process.send_signal(number)

    def pause(self) -> None:
        psutil.Process(self.pid).suspend()

    def unpause(self) -> None:
        psutil.Process(self.pid).resume()

    def kill(self) -> None:
        """With all that it started, at once, as a power cut would."""
        descendants = self.descendants()
        if self.is_running:
            kill_group(self.pid)
        for process in descendants:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._process.communicate()


def start_node(
    name: str,
    cpus: int,
    directory: Path,
    environment: Mapping[str, str],
    head: str | None = None,
    ip: str = "127.0.0.1",
    prefix: Sequence[object] = (),
) -> Process:
    command = [*prefix, sys.executable, "-m", "lab.node", name, "--ip", ip, "--cpus", cpus]
    return Process([*command, *(["--head", head] if head else [])], directory / f"{name}.log", environment)


def head_address(node: Process) -> str:
    """Waits until the node is up."""
    node.wait_for("ready at ")
    return node.output.partition("ready at ")[2].split()[0]
