import re
import shutil
import sys

import psutil
import pytest
from lab.faults import FAULTS, every_case
from lab.processes import Process
from lab.records import lost_and_extra, rows_of

from boardsim.store.runs import find_run

TRACED = ["strace", "-f", "--seccomp-bpf", "-qq", "-e", "trace=bind,connect,sendto,sendmsg", "-o", "trace"]


@pytest.mark.isolated
@pytest.mark.usefixtures("with_ray")
@pytest.mark.skipif(not shutil.which("strace"), reason="it needs strace")
def test_the_cluster_script_stays_on_loopback_and_removes_only_what_it_started(home, played_run, beyond_loopback):
    bystander = Process(["sh", "-c", "read line", "raylet", "ray::IDLE"], home / "bystander.log")
    before = set(psutil.pids())
    tournament = ["game=dice", "players=all", "schedule=round_robin", "games=301"]
    script = Process([*TRACED, sys.executable, "-m", "lab.tournament", *tournament], home / "script.log")
    assert script.wait() == 0, script.output
    assert "has 3 nodes, 2 CPUs" in script.output
    assert set(psutil.pids()) == before
    assert bystander.is_running
    trace = (home / "trace").read_text()
    assert len(re.findall(r"bind\(.*127\.0\.0\.1", trace)) >= 6
    assert beyond_loopback(trace) == []
    on_the_cluster = rows_of(find_run("results", "latest"))
    alone = rows_of(played_run(players=["all"], schedule="round_robin", games=301))
    assert lost_and_extra(alone, on_the_cluster) == (0, 0)


def test_the_fault_scripts_comparison_sees_a_game_lost_doubled_or_altered(played_run):
    run = played_run(games=32, max_deals=4)
    expected, names = rows_of(run), run.records.names()
    assert lost_and_extra(expected, rows_of(played_run(games=32))) == (0, 0)
    assert min(lost_and_extra(expected, rows_of(played_run(games=32, seed=1)))) > 0
    run.records.write("copy.parquet", run.records.read(names[0]))
    assert lost_and_extra(expected, rows_of(run)) == (0, 8)
    run.records.remove(names[1])
    assert lost_and_extra(expected, rows_of(run)) == (8, 8)


def test_the_fault_script_strikes_at_least_fifty_times_and_with_every_fault():
    assert len(every_case()) >= 50
    assert {case.removesuffix(":s3") for case in every_case()} == set(FAULTS)
