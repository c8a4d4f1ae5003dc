"""Real Ray. It is slow to start, so each test asks a good deal of one instance."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import nullcontext

import pytest

import boardsim
from boardsim.native import PACKAGE
from boardsim.store.runs import list_runs
from boardsim.sweep.runner import open_pool, play
from boardsim.sweep.task import GameFailure

pytestmark = pytest.mark.usefixtures("with_ray")

TOURNAMENT = {"players": ["all"], "schedule": "round_robin", "games": 301}
POLICIES = {"play.basket.policy": ["most", "fewest"]}
ISOLATED = ["unshare", "--net", "--map-root-user"]
TRACED = ["strace", "-f", "--seccomp-bpf", "-qq", "-e", "trace=bind,connect,sendto,sendmsg", "-o", "trace"]
RAISE_LOOPBACK = """
import fcntl, os, socket, struct, sys
SET_FLAGS, UP = 0x8914, 0x49
fcntl.ioctl(socket.socket(), SET_FLAGS, struct.pack("16sH22x", b"lo", UP))
os.execvp(sys.argv[1], sys.argv[1:])
"""
# The command, but with no game played before Ray is up.
ON_RAY = """
import sys
from boardsim.cli import main
from boardsim.sweep.local_pool import LocalPool
submit = LocalPool.submit
LocalPool.submit = lambda pool, task: pool.wait_until_started() or submit(pool, task)
sys.exit(main(sys.argv[1:]))
"""


def test_one_ray_plays_runs_and_a_search_to_the_same_records(new_run, played_run, records_of, home, monkeypatch):
    def tuned(workers):
        run = boardsim.optimize("most", game="orchard", ranges=POLICIES, generations=1, games=20, workers=workers)
        return run.sql("SELECT * EXCLUDE (run_id) FROM search_candidates").to_pylist(), records_of(run.stored)

    # Ray puts the working directory first on a worker's path.
    (home / "boardsim.py").write_text("raise ImportError('the wrong boardsim')")
    expected, expected_search = records_of(played_run(**TOURNAMENT)), tuned(workers=0)
    runs, failing = [new_run(**TOURNAMENT), new_run(**TOURNAMENT)], new_run(rules={"fail": 3}, games=10)
    (home / "dice.py").unlink()
    with open_pool(2) as pool:
        pool.wait_until_started()
        assert pool.workers == 2
        play(runs[0], pool)
        with pytest.raises(GameFailure, match=r"^game 6 of dice"):
            play(failing, pool)
        play(runs[1], pool, max_deals=50)
        monkeypatch.setattr("boardsim.api.launcher.open_pool", lambda *_: nullcontext(pool))
        assert tuned(workers=2) == expected_search
    assert records_of(runs[0]) == records_of(runs[1]) == expected


def test_a_trace_shows_what_is_beyond_loopback(beyond_loopback):
    lines = [
        'bind(3, {sa_family=AF_INET, sin_addr=inet_addr("0.0.0.0")}, 16) = 0',
        'bind(3, {sa_family=AF_INET6, inet_pton(AF_INET6, "::", &sin6_addr)}, 28) = 0',
        'connect(3, {sa_family=AF_INET, sin_addr=inet_addr("192.0.2.1")}, 16) = -1',
        'connect(3, {sa_family=AF_INET6, inet_pton(AF_INET6, "::ffff:127.0.0.1", &sin6_addr)}, 28) = 0',
    ]
    assert beyond_loopback("\n".join(lines)) == lines[:3]


def test_the_local_ray_listens_on_loopback_only_and_connects_nowhere(home, played_run, records_of, beyond_loopback):
    """It runs in a network of its own, where an attempt to reach outside is seen but goes nowhere."""
    if not (shutil.which("unshare") and shutil.which("strace")):
        pytest.skip("needs unshare and strace")
    if subprocess.run([*ISOLATED, *TRACED, "true"], capture_output=True).returncode:
        pytest.skip("this machine allows no network namespace, or no tracing")
    command = [sys.executable, "-c", ON_RAY, "run", "game=dice", "workers=1", "cluster.through_driver=true"]
    overrides = [f"{key}={value}" for key, value in TOURNAMENT.items()]
    done = subprocess.run(
        [*ISOLATED, sys.executable, "-c", RAISE_LOOPBACK, *TRACED, *command, *overrides],
        env=os.environ | {"PYTHONPATH": str(PACKAGE.parent)},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    assert all(
        line.startswith(("note:", "starting", "played", "stored", "0 of")) for line in done.stderr.splitlines()
    ), done.stderr
    trace = (home / "trace").read_text()
    assert len(re.findall(r"bind\(.*127\.0\.0\.1", trace)) >= 3
    assert beyond_loopback(trace) == []
    assert "htons(53)" not in trace, "a name was looked up"
    assert records_of(list_runs("results")[0]) == records_of(played_run(**TOURNAMENT))
