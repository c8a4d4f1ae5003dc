"""Real clusters. They are slow to start, so each test asks a good deal of one."""

import os
import shlex
import shutil
import signal
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Barrier

import psutil
import pytest
from lab.loopback import LoopbackCluster
from lab.processes import PYTHON_PATH, Process, head_address, wait_until
from lab.records import lost_and_extra, rows_of
from lab.s3_server import BUCKET, LIMITED_PREFIX, S3Server, find_weed

from boardsim.native import PACKAGE
from boardsim.store import s3_client
from boardsim.store.folder import StoreError
from boardsim.store.locations import open_folder
from boardsim.store.runs import find_run
from boardsim.store.s3 import S3Folder

pytestmark = [pytest.mark.isolated, pytest.mark.usefixtures("with_ray")]

MATCH = ["game=gated.py", "players=[bold.py,default]", "games=4001"]
REQUESTED = """
import json, sys, time
from ray._raylet import GcsClient
from ray.autoscaler.v2.sdk import get_cluster_status

while True:
    requests = get_cluster_status(sys.argv[1]).resource_demands.cluster_constraint_demand
    cpus = sum(bundle.count for request in requests for bundle in request.bundles_by_count)
    cpus += len(json.loads(GcsClient(sys.argv[1]).internal_kv_get(b"autoscaler_resource_request", None) or "[]"))
    if cpus == int(sys.argv[2]):
        break
    time.sleep(0.1)
"""
OWN_SESSION = """
import sys, ray, boardsim
from boardsim.core.errors import BadInput
from boardsim.sweep.ray_session import without_api_server

with without_api_server():
    ray.init(address="local", _temp_dir=sys.argv[1], num_cpus=1, include_dashboard=False,
             object_store_memory=80 * 2**20)
kept = ray.put("mine")
assert boardsim.match(game="dice", games=100, workers=1).info()["state"] == "finished"
try:
    boardsim.run("game=dice", "cluster=127.0.0.1:1")
except BadInput as error:
    print(error)
print("still", ray.get(kept))
"""


@pytest.fixture
def expected(cli, home):
    """The records of MATCH, played in this process."""
    shutil.copy(Path(__file__).with_name("gated.py"), home)
    (home / "bold.py").write_text("def die(view, options):\n    return max(options)\n")
    assert cli("run", *MATCH, "workers=0", "results=alone").status == 0
    return rows_of(find_run("alone", "latest"))


def another_boardsim(home):
    copy = shutil.copytree(PACKAGE, home / "other" / "boardsim", ignore=shutil.ignore_patterns("_compiled"))
    with (copy / "core" / "rng.py").open("a") as file:
        file.write("# an edit\n")
    return os.pathsep.join([str(copy.parent), PYTHON_PATH])


def advised(driver):
    """The arguments of the command that its last line suggests."""
    return shlex.split(driver.output.rpartition(": boardsim ")[2].splitlines()[0])


def files_holding(secret, *directories):
    files = [path for directory in directories for path in directory.rglob("*") if path.is_file()]
    return [path.name for path in files if secret.encode() in path.read_bytes()]


@pytest.mark.slow
def test_a_run_waits_for_nodes_takes_up_those_that_join_and_refuses_another_engine(start, expected, home):
    with LoopbackCluster() as cluster:
        token = cluster.environment["RAY_AUTH_TOKEN"]
        (home / "token").write_text(f"\ufeff{token}\r\n")
        stranger = start("run", *MATCH, f"cluster={cluster.address}", RAY_AUTH_TOKEN="wrong")
        driver = start("run", *MATCH, f"cluster={cluster.address}", "cluster.token_file=token")
        assert stranger.wait() == 1
        assert "wants its token" in stranger.output

        driver.wait_for("waiting for CPUs")
        for file in ("gated.py", "bold.py"):
            (home / file).unlink()
        cluster.add("stale", 1, {"PYTHONPATH": another_boardsim(home)})
        assert driver.wait() == 1
        assert "node stale (127.0.0.1) is refused: its boardsim is" in driver.output
        assert find_run("results", "latest").contents().games == 0

        head_address(cluster.add("first", 1, {"GATE": str(home), "NODE": "first"}))
        resumed = start(*advised(driver))
        wait_until((home / "first").exists, "the first node plays")
        resumed.wait_for("node stale (127.0.0.1) is refused")
        cluster.add("second", 1, {"GATE": str(home), "NODE": "second"})
        wait_until((home / "second").exists, "the second node plays")
        resumed.wait_for("node second (127.0.0.1) has joined; CPUs now: 2")
        (home / "open").touch()
        assert resumed.wait() == 0, resumed.output
        assert files_holding(token, home, cluster.directory) == ["token"]
    assert lost_and_extra(expected, rows_of(find_run("results", "latest"))) == (0, 0)


@pytest.mark.skipif(not find_weed(), reason="it needs `weed`, the S3 server of SeaweedFS")
@pytest.mark.slow
def test_every_command_works_wherever_the_results_go(start, cli, expected, home, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "cache"))
    s3 = S3Server(tmp_path_factory.mktemp("server"))
    s3.start()
    with LoopbackCluster() as cluster:
        head_address(cluster.add("node", 1))
        ways = {
            "shared": [],
            f"s3://{BUCKET}/direct": [],
            f"s3://{BUCKET}/relayed": ["cluster.through_driver=true"],
        }
        for results, settings in ways.items():
            where = ["--results", results]
            driver = start("run", *MATCH, *where, f"cluster={cluster.address}", *settings, **cluster.environment)
            assert driver.wait() == 0, driver.output
            assert "cannot reach the results" not in driver.output
            run = find_run(results, "latest")
            assert lost_and_extra(expected, rows_of(run)) == (0, 0)
            assert s3.secret not in run.folder.read("manifest.json").decode()

            run.records.write(run.records.names()[0], b"PAR1")
            assert cli("runs", "--json", *where).json[0]["state"] == "unfinished"
            assert "was damaged, and is played again" in cli("resume", "latest", *where).err
            assert lost_and_extra(expected, rows_of(run)) == (0, 0)
            assert cli("sql", "SELECT count(*) n FROM games", "--format", "json", *where).json == [{"n": 4001}]
            assert "Verified" in cli("replay", "latest", "4000", *where).out
            assert "4,001 games" in cli("report", "latest", "-o", "-", *where).out
            if results.startswith("s3:"):
                detailed = ["details=true", "games=20", f"cluster={cluster.address}", *settings]
                assert start("run", *detailed, *where, **cluster.environment).wait() == 0
                query = "SELECT count(DISTINCT game_id) n FROM gains WHERE NOT replayed"
                assert cli("sql", query, "--run", "latest", "--format", "json", *where).json == [{"n": 20}]
            assert cli("delete", run.run_id, "--yes", *where).status == 0
            assert run.run_id not in cli("runs", *where).out and not run.folder.has("manifest.json")
            assert run.records.names() == []
        assert "there is no bucket 'nowhere'" in cli("run", *MATCH, "results=s3://nowhere/results").err
        assert files_holding(s3.secret, home, cluster.directory) == []

    for name, value in s3.limited_keys.items():
        monkeypatch.setenv(name, value)
    s3_client.client.cache_clear()
    with pytest.raises(StoreError, match="access is denied"):
        open_folder(f"s3://{BUCKET}").names()
    results = f"s3://{BUCKET}/{LIMITED_PREFIX}"
    assert cli("run", "-m", "game=dice", "games=10", "game.sides=4,6", "workers=0", "--results", results).status == 0
    grow_twice_at_once(find_run(results, "latest"), monkeypatch)
    assert find_run(results, "latest").plan.games_by_table == [20, 20]


def grow_twice_at_once(run, monkeypatch):
    """Each finds the first addition's name free, before either writes."""
    has, both_have_looked = S3Folder.has, Barrier(2)

    def look_together(folder, name):
        found = has(folder, name)
        if name.startswith("000001-"):
            both_have_looked.wait(30)
        return found

    monkeypatch.setattr(S3Folder, "has", look_together)
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda table: run.grow(lambda plan: plan.with_games({table: 20})), [0, 1]))


def names_below(pid):
    with suppress(psutil.Error):
        return [child.name() for child in psutil.Process(pid).children(recursive=True)]
    return []


def test_a_killed_driver_leaves_no_ray(start):
    before = set(psutil.pids())
    driver = start("run", "game=orchard", "games=1000000000", "workers=1")
    wait_until(lambda: "raylet" in names_below(driver.pid), "Ray is starting")
    os.kill(driver.pid, signal.SIGKILL)
    driver.wait()
    wait_until(lambda: set(psutil.pids()) == before, "Ray has ended")


def test_ctrl_c_leaves_no_process_or_folder_and_says_how_to_resume(start, cli, expected, home):
    before, others = set(psutil.pids()), set(Path("/tmp").glob("boardsim-*/session_*"))
    long = home / ("a long name " * 10)  # too long for Ray's sockets
    long.mkdir()
    driver = start("run", *MATCH, "workers=1", GATE=str(home), NODE="local", TMPDIR=str(long), RAY_TMPDIR=str(long))
    wait_until(lambda: any("play_batch" in name for name in names_below(driver.pid)), "a worker of Ray plays")
    (head,) = (child for child in psutil.Process(driver.pid).children() if child.children())
    (session,) = set(Path("/tmp").glob(f"boardsim-*/session_*_{head.pid}")) - others
    os.killpg(driver.pid, signal.SIGINT)  # a terminal signals the whole group
    assert driver.wait() == 130
    assert set(psutil.pids()) == before
    assert not session.parent.exists()
    assert not list(long.iterdir())
    assert "Traceback" not in driver.output
    stored = find_run("results", "latest").contents().games
    assert f"played {4001 - stored:,} games" in cli(*advised(driver)).err
    assert lost_and_extra(expected, rows_of(find_run("results", "latest"))) == (0, 0)


def test_a_long_run_asks_the_autoscaler_for_cpus_until_it_ends(start, home):
    with LoopbackCluster() as cluster:

        def await_request(cpus):
            command = [sys.executable, "-c", REQUESTED, cluster.address, str(cpus)]
            assert Process(command, home / f"{cpus}.request", cluster.environment).wait() == 0

        driver = start("run", "game=dice", "games=1200000000", f"cluster={cluster.address}", **cluster.environment)
        driver.wait_for("waiting for CPUs")
        await_request(99)  # 600 million deals, less the first batches, at 100,000 a second and a minute a CPU
        os.killpg(driver.pid, signal.SIGINT)
        assert driver.wait() == 130
        await_request(0)


def test_the_callers_session_is_used_and_left_running(home):
    environment = {"RAY_AUTH_TOKEN": "0" * 64, "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}
    with tempfile.TemporaryDirectory(prefix="bs-", ignore_cleanup_errors=True) as directory:
        caller = Process([sys.executable, "-c", OWN_SESSION, directory], home / "log", environment)
        assert caller.wait() == 0, caller.output
    assert "call ray.shutdown() to use 127.0.0.1:1" in caller.output
    assert "still mine" in caller.output
