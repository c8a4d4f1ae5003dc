"""The faults. Each strikes a run at a random moment, and then does what a user would do to finish it."""

import os
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

import psutil

from boardsim.store.files import file_name
from boardsim.store.runs import Run
from lab.bench import GAMES, NODES, Bench
from lab.processes import LabError, Process, wait_until

CTRL_C_SECONDS = 30  # it takes about two on an idle machine


@dataclass
class Scene:
    """A run that is under way on the bench."""

    bench: Bench
    rng: Random
    driver: Process
    run: Run
    results: str

    def resume(self, *texts: str) -> None:
        if self.run.contents().state != "unfinished":
            raise LabError("the run reads as finished, so the fault did nothing or is hidden")
        self.bench.revive()
        self.bench.expect(self.bench.resume(self.results), 0, *texts)

    def busy_worker(self, nodes: list[str]) -> tuple[str, psutil.Process]:
        found: list[tuple[str, psutil.Process]] = []

        def look() -> bool:
            if not self.driver.is_running:
                raise LabError(f"the run ended with no task seen on {nodes}")
            found.extend((node, worker) for node in nodes for worker in self.bench.processes(node, "ray::play_batch"))
            return bool(found)

        wait_until(look, "a worker is busy")
        return self.rng.choice(found)


def kill_worker(scene: Scene) -> None:
    scene.busy_worker(["head", *NODES])[1].kill()
    scene.bench.expect(scene.driver, 0)


def kill_node(scene: Scene) -> None:
    scene.bench.nodes[scene.busy_worker(list(NODES))[0]].kill()
    scene.bench.expect(scene.driver, 0)


def kill_head(scene: Scene) -> None:
    """Either the head's control service, which the driver outlives, or all of Ray on the driver's machine."""
    if scene.rng.random() < 0.5:
        scene.bench.processes("head", "gcs_server")[0].kill()
    else:
        scene.bench.nodes["head"].kill()
    if scene.driver.wait() != 0:  # workers that are already leased may finish the run with no head
        if "boardsim resume" not in scene.driver.output:
            raise LabError(f"nothing says how to resume:\n{scene.driver.output}")
        scene.bench.nodes["head"].kill()
        scene.bench.revive()
        scene.bench.expect(scene.bench.resume(scene.results), 0)


def kill_driver(scene: Scene) -> None:
    scene.driver.kill()
    scene.resume()


def ctrl_c(scene: Scene) -> None:
    began = time.monotonic()
    scene.driver.send(signal.SIGINT)
    scene.bench.expect(scene.driver, 130, "to finish it: boardsim resume")
    if time.monotonic() - began > CTRL_C_SECONDS:
        raise LabError("Ctrl-C took too long")
    scene.resume()


def cut_off(scene: Scene) -> None:
    """For less time than Ray needs to declare the node dead, or for more. `near` goes on writing meanwhile."""
    node = scene.busy_worker(list(NODES))[0]
    scene.bench.plug(node, False)
    time.sleep(scene.rng.choice([3, 10, 45]))
    scene.bench.plug(node, True)
    scene.bench.expect(scene.driver, 0)
    scene.bench.nodes[node].kill()  # Ray may yet tell it that it is dead, in the middle of the next case


def run_twice(scene: Scene) -> None:
    """The driver is frozen while a resume plays the rest. Then it wakes, and plays all of that again."""
    scene.driver.pause()
    hurried = scene.bench.boardsim("resume", "latest", "--results", scene.results, "workers=0", LAB_HURRY="1")
    scene.bench.expect(hurried, 0, "played")
    scene.driver.unpause()
    scene.bench.expect(scene.driver, 0, "played")


def two_resumes(scene: Scene) -> None:
    scene.driver.kill()
    for resume in [scene.bench.resume(scene.results), scene.bench.resume(scene.results, on_cluster=False)]:
        scene.bench.expect(resume, 0)


def _spoil(change: Callable[[bytes, Scene], bytes | None], scene: Scene) -> None:
    scene.bench.expect(scene.driver, 0)
    records, name = scene.run.records, file_name(scene.rng.choice(scene.run.contents().files))
    if (data := change(records.read(name), scene)) is None:
        records.remove(name)
    else:
        records.write(name, data)
        query = scene.bench.boardsim("sql", "SELECT count(*) FROM seats", "--results", scene.results)
        scene.bench.expect(query, 0, name, "damaged", "unfinished")
    scene.resume(name.removesuffix(".parquet"))


def _truncated(data: bytes, scene: Scene) -> bytes:
    return data[: scene.rng.randrange(len(data))]


def _flipped(data: bytes, scene: Scene) -> bytes:
    place = scene.rng.randrange(len(data))
    return data[:place] + bytes([data[place] ^ 1 << scene.rng.randrange(8)]) + data[place + 1 :]


def full_disk(scene: Scene) -> None:
    ballast = scene.bench.disk / "ballast"
    with ballast.open("wb", buffering=0) as file:
        while scene.driver.is_running:  # a failed write frees its own block, so keep filling
            with suppress(OSError):
                while True:
                    file.write(bytes(2**16))
            time.sleep(0.1)
    ballast.unlink()
    scene.bench.expect(scene.driver, 1, os.strerror(28), "to finish the run: boardsim resume")
    scene.resume()


def s3_killed(scene: Scene) -> None:
    scene.bench.s3.kill()
    scene.driver.wait()
    scene.bench.s3.start()
    scene.bench.expect(scene.driver, 1, "does not answer", "to finish the run: boardsim resume")
    scene.resume()


def s3_silent(scene: Scene) -> None:
    """The server takes connections, and says nothing."""
    scene.bench.s3.process.pause()
    scene.driver.wait()
    scene.bench.s3.process.unpause()
    scene.bench.expect(scene.driver, 1, "does not answer", "to finish the run: boardsim resume")
    scene.resume()


@dataclass(frozen=True)
class Fault:
    strike: Callable[[Scene], None]
    on_disk: int  # how many times the whole script strikes with it, in each kind of store
    on_s3: int
    games: int = GAMES  # at each table, as the run starts


FAULTS = {
    "kill_worker": Fault(kill_worker, 6, 2),
    "kill_node": Fault(kill_node, 5, 1),
    "kill_head": Fault(kill_head, 5, 0),
    "kill_driver": Fault(kill_driver, 5, 2),
    "ctrl_c": Fault(ctrl_c, 2, 0),
    "cut_off": Fault(cut_off, 5, 0),
    "run_twice": Fault(run_twice, 3, 1),
    "two_resumes": Fault(two_resumes, 2, 1),
    "truncated_file": Fault(partial(_spoil, _truncated), 2, 1),
    "flipped_bit": Fault(partial(_spoil, _flipped), 1, 1),
    "missing_file": Fault(partial(_spoil, lambda data, scene: None), 1, 0),
    "full_disk": Fault(full_disk, 4, 0),
    "s3_killed": Fault(s3_killed, 0, 3),
    "s3_silent": Fault(s3_silent, 0, 1),
}
