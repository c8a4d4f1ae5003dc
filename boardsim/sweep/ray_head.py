"""A private Ray, started by a process of its own, so that the driver can play meanwhile and can stop it at any moment.

A thread would not do: a compiled game holds the interpreter's lock, and Ray's start would wait for it at every step.
"""

import atexit
import os
import selectors
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

from boardsim import native
from boardsim.core.errors import Failure
from boardsim.sweep.ray_session import PRIVATE, QUIET, without_api_server

PROGRAM = "import sys; sys.path.insert(0, sys.argv[1]); from boardsim.sweep.ray_head import main; main(*sys.argv[2:])"
# Tasks and results are small, and records seldom pass through the object store. This is about the least Ray allows.
OBJECT_STORE_BYTES = 80 * 2**20
# A socket's path may have 103 bytes on macOS. Ray adds up to 64 to our directory, whose own name takes 18.
MAX_TEMP_PATH_BYTES = 21
STOP_SECONDS = 5
ONE_PROCESS_GROUP = {"RAY_process_group_cleanup_enabled": "0"}  # or each worker would have its own


class NotStarted(Failure):
    pass


class Head:
    """It listens on loopback only, and contacts nothing. It ends with this process, however that ends."""

    def __init__(self, workers: int | None, store_bytes: int = OBJECT_STORE_BYTES) -> None:
        """Returns at once. Raises NotStarted."""
        self._undo = ExitStack()
        atexit.register(self.close)  # Ctrl-C may come before anyone holds this
        try:
            self.directory = self._make_directory()
            self._log = Path(self.directory, "start.log")
            arguments = [native.PACKAGE.parent, self.directory, workers or 0, store_bytes]
            # With the usual RAY_TMPDIR, a user's `ray.init()` would find this Ray in place of their own.
            environment = os.environ | QUIET | PRIVATE | ONE_PROCESS_GROUP | {"RAY_TMPDIR": self.directory}
            with self._log.open("wb") as log:
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-c", PROGRAM, *map(str, arguments)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=log,
                    env=environment,
                    start_new_session=True,
                )
            self._undo.callback(self._stop)
        except OSError as error:
            self.close()
            raise NotStarted(str(error)) from error

    def _make_directory(self) -> str:
        """For Ray's sockets and logs."""
        places = filter(None, (os.environ.get("RAY_TMPDIR"), tempfile.gettempdir()))
        usable = (place for place in map(os.path.abspath, places) if os.access(place, os.W_OK))
        parent = next((place for place in usable if len(os.fsencode(place)) <= MAX_TEMP_PATH_BYTES), "/tmp")
        directory = tempfile.mkdtemp(prefix="boardsim-", dir=parent)
        self._undo.callback(shutil.rmtree, directory, ignore_errors=True)
        return directory

    def address(self, seconds: float) -> str | None:
        """Given once, as soon as Ray is up, and None if it is not up within this time. Raises NotStarted."""
        assert self._process.stdout
        with selectors.DefaultSelector() as selector:
            selector.register(self._process.stdout, selectors.EVENT_READ)
            if not selector.select(seconds):
                return None
        if address := self._process.stdout.readline().decode().strip():
            return address
        lines = self._log.read_text("utf-8", errors="replace").strip().splitlines()
        raise NotStarted(lines[-1] if lines else "its first process was killed")

    def _stop(self) -> None:
        """Ray holds nothing that must be saved, so it is killed."""
        started: list[psutil.Process] = []
        with suppress(psutil.Error):
            started = psutil.Process(self._process.pid).children(recursive=True)
        with self._process, suppress(ProcessLookupError, PermissionError):
            kill_group(self._process.pid)
        deadline = time.monotonic() + STOP_SECONDS
        for process in started:
            with suppress(psutil.Error):
                while process.status() != psutil.STATUS_ZOMBIE and time.monotonic() < deadline:
                    time.sleep(0.005)

    def close(self) -> None:
        self._undo.close()
        atexit.unregister(self.close)


def main(directory: str, cpus: str, store_bytes: str) -> None:
    """Starts Ray, writes its address to standard output, and stays until standard input ends."""
    with os.fdopen(os.dup(1), "w", encoding="utf-8") as answer:
        os.dup2(2, 1)
        watcher = threading.Thread(target=_end_with_driver, args=(directory,), daemon=True)
        watcher.start()
        try:
            from ray._private.utils import get_num_cpus
            from ray.cluster_utils import Cluster

            Path(directory, "ray").mkdir()  # Ray notes its address there, as this is its RAY_TMPDIR
            cluster = Cluster(shutdown_at_exit=False, enable_token_auth=os.environ.get("RAY_AUTH_MODE") != "disabled")
            with without_api_server():
                cluster.add_node(
                    node_ip_address="127.0.0.1",
                    temp_dir=directory,
                    num_cpus=int(cpus) or get_num_cpus(),
                    object_store_memory=int(store_bytes),
                    include_dashboard=False,
                    include_log_monitor=False,
                    no_monitor=True,  # the autoscaler's
                    dashboard_agent_listen_port=0,
                )
        except Exception as error:  # Ray raises nothing narrower
            print("\n" + (" ".join(str(error).split()) or repr(error)), flush=True)
            return
        print(cluster.address, file=answer, flush=True)
        watcher.join()


def _end_with_driver(directory: str) -> None:
    os.read(0, 1)
    shutil.rmtree(directory, ignore_errors=True)
    kill_group(0)


def kill_group(leader: int) -> None:
    if sys.platform != "win32":  # where no private Ray is started
        os.killpg(leader, signal.SIGKILL)
