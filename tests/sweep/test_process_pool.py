"""Playing on every core without Ray."""

import os
import shlex
import signal
import sys

import psutil
import pytest
from lab.processes import BOARDSIM, PYTHON_PATH, Process, hear_ctrl_c, wait_until

from boardsim.store.runs import find_run, list_runs
from boardsim.sweep import child
from boardsim.sweep.experiment import LOCAL, Cluster
from boardsim.sweep.pool import PROCESS_POOL_VARIABLE, uses_ray
from boardsim.sweep.runner import open_pool, play
from boardsim.sweep.task import GameFailure

TOURNAMENT = {"players": ["all"], "schedule": "round_robin", "games": 301}
# It has no guard, and is its own test that Ray cannot be imported.
SCRIPT = """
import sys
sys.modules["ray"] = None
import boardsim
print("begun")
boardsim.match(game="dice", games=301, workers=2, on_note=print)
"""
POLICY = """import os, pathlib, sys, time
def basket(view, options):
    {}
    return options[0]
"""


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_one_pool_plays_several_runs_to_the_same_records_and_outlasts_its_workers(
    new_run, played_run, records_of, home, monkeypatch
):
    (home / "boardsim.py").write_text("raise ImportError('the wrong boardsim')")
    monkeypatch.syspath_prepend(home)
    expected, before = records_of(played_run(**TOURNAMENT)), set(psutil.Process().children())
    runs, failing = [new_run(**TOURNAMENT), new_run(**TOURNAMENT)], new_run(rules={"fail": 3}, games=10)
    (home / "dice.py").unlink()
    with open_pool(2) as pool:
        pool.wait_until_started()
        victim, _ = set(psutil.Process().children()) - before
        play(runs[0], pool)
        with pytest.raises(GameFailure, match=r"^game 6 of dice"):
            play(failing, pool)
        victim.kill()
        pool.through_driver = True
        play(runs[1], pool, max_deals=50)
    assert records_of(runs[0]) == records_of(runs[1]) == expected
    assert set(psutil.Process().children()) == before


def test_a_script_with_no_guard_and_no_ray_runs_once(home, played_run, records_of):
    (home / "script.py").write_text(SCRIPT)
    script = Process([sys.executable, "script.py"], home / "log", {PROCESS_POOL_VARIABLE: ""})
    assert script.wait() == 0, script.output
    assert script.output.count("begun") == script.output.count("starting a process pool") == 1
    assert records_of(find_run("results", "latest")) == records_of(played_run(games=301))


def test_a_policy_may_print_and_read_and_one_that_ends_its_worker_is_named(cli, home, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    (home / "bad.py").write_text(POLICY.format("print('Złoto', sys.stdin.read(), flush=True); os._exit(7)"), "utf-8")
    done = cli("run", "game=orchard", "players=[bad.py]", "games=20", "workers=1")
    assert "a task was lost, and is played again: its worker died (exit status 7)" in done.err
    assert (done.status, "bad.py: it ended the process that played it (exit status 7)" in done.err) == (1, True)


def test_a_worker_that_cannot_start_is_one_message(cli, monkeypatch):
    monkeypatch.setattr(child, "PROGRAM", "import sys; sys.exit('no room')")
    done = cli("run", "game=dice")
    assert (done.status, done.err.count("cannot start a worker: no room"), "boardsim resume" in done.err) == (
        1,
        1,
        True,
    )


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_worker_outlives_the_driver_and_the_run_resumes(cli, home, records_of, ending):
    hear_ctrl_c()
    wait = "'HOLD' in os.environ and (pathlib.Path('playing').touch(), time.sleep(600))"
    (home / "slow.py").write_text(POLICY.format(wait))
    words = ["run", "game=orchard", "players=[slow.py]", "games=20"]
    driver = Process([*BOARDSIM, *words, "workers=1"], home / "log", {"HOLD": "1"})
    wait_until((home / "playing").exists, "a worker plays")
    (worker,) = driver.descendants()
    (os.killpg if ending == signal.SIGINT else os.kill)(driver.pid, ending)  # a terminal signals the whole group
    assert driver.wait() == (130 if ending == signal.SIGINT else -ending)
    wait_until(lambda: has_ended(worker), "the worker ends", 20)
    assert "Traceback" not in driver.output
    assert cli("resume", "latest").status == cli(*words, "workers=0").status == 0
    resumed, undisturbed = map(records_of, list_runs("results"))
    assert resumed == undisturbed


def test_the_choice_of_pool(cli, monkeypatch):
    assert not uses_ray(LOCAL) and uses_ray(Cluster("auto"))
    monkeypatch.setenv(PROCESS_POOL_VARIABLE, "sometimes")
    assert cli("run", "game=dice")[::2] == (2, "error: BOARDSIM_PROCESS_POOL is 1 or 0, not 'sometimes'\n")
    monkeypatch.setenv(PROCESS_POOL_VARIABLE, "0")
    assert uses_ray(LOCAL)
    monkeypatch.setattr(sys, "platform", "win32")
    assert not uses_ray(LOCAL)


@pytest.mark.parametrize("command", ["run game=dice", "resume latest", "optimize game=dice params.bonus=0,1"])
def test_a_cluster_without_ray_is_one_message(cli, new_run, monkeypatch, command):
    new_run()
    monkeypatch.setitem(sys.modules, "ray", None)
    done = cli(*shlex.split(command), "cluster=127.0.0.1:1")
    assert (done.status, done.err.count("\n"), "a cluster needs Ray" in done.err) == (2, 1, True), done.err
    assert len(list_runs("results")) == 1


def test_a_ray_that_cannot_be_imported_is_one_message(home):
    (home / "ray.py").write_text("raise ImportError('a library is missing')")
    path = {"PYTHONPATH": os.pathsep.join([str(home), PYTHON_PATH])}
    driver = Process([*BOARDSIM, "run", "game=dice", "cluster=127.0.0.1:1"], home / "log", path)
    assert driver.wait() == 1
    assert driver.output.endswith("\nerror: Ray is installed, but cannot be imported: a library is missing\n")
