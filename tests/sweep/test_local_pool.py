"""What happens before a private Ray is up. A small program stands in for Ray's start."""

import os

import psutil
import pytest

from boardsim.store.plan import Job
from boardsim.store.runs import find_run
from boardsim.sweep import ray_head, worker
from boardsim.sweep.task import make_task

pytestmark = pytest.mark.usefixtures("with_ray")

RUN = ("run", "game=dice", "games=301", "workers=2")


@pytest.fixture
def endless_start(monkeypatch):
    monkeypatch.setattr(ray_head, "PROGRAM", "import sys; sys.stdin.read()")


def test_a_short_run_does_not_wait_for_ray(cli, played_run, records_of, endless_start):
    before = psutil.Process().children()
    assert cli(*RUN).status == 0
    assert psutil.Process().children() == before
    assert records_of(find_run("results", "latest")) == records_of(played_run(games=301))


def test_the_time_to_load_a_users_game_does_not_cut_its_task_short(new_run, monkeypatch):
    now, load = [0], Job.load_game
    task = make_task(new_run(games=64), range(32), 1)
    monkeypatch.setattr(worker, "_memory", worker._Memory())
    monkeypatch.setattr(worker, "perf_counter", lambda: now[-1])
    monkeypatch.setattr(Job, "load_game", lambda job: now.append(60) or load(job))
    assert worker.work(task, before_game=lambda game: None).played == range(32)
    assert now == [0, 60]


def test_a_failed_start_is_tried_again_and_loses_nothing(cli, played_run, records_of, monkeypatch):
    monkeypatch.setattr(ray_head, "PROGRAM", "import sys; sys.exit('no room')")
    directories, address = [], ray_head.Head.address
    monkeypatch.setattr(
        ray_head.Head, "address", lambda head, _: directories.append(head.directory) or address(head, 60)
    )
    done = cli(*RUN)
    assert (
        done.status,
        done.err.count("Ray did not start, so play goes on in a process pool"),
        "no room" in done.err,
    ) == (0, 1, True), done.err
    assert [os.access(directory, os.F_OK) for directory in directories] == [False, False]
    assert records_of(find_run("results", "latest")) == records_of(played_run(games=301))


def test_a_policy_that_ends_its_process_does_not_end_the_driver(cli, home, endless_start):
    (home / "bad.py").write_text("import os\ndef basket(view, options):\n    os._exit(7)\n")
    done = cli("run", "game=orchard", "players=[bad.py]", "games=20")
    assert (done.status, "it ended the process that played it (exit status 7)" in done.err) == (1, True), done.err
