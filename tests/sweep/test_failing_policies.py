"""A user's policy goes wrong in one game of a tournament."""

import itertools
import re
import shlex

import pytest

from boardsim.store.runs import create_run, find_run
from boardsim.sweep import runner
from boardsim.sweep.experiment import Experiment, Setup
from boardsim.sweep.isolated import work_isolated
from boardsim.sweep.planner import make_plan
from boardsim.sweep.pool import InProcess
from boardsim.sweep.runner import play
from boardsim.sweep.task import GameFailure, TaskResult, WorkerLost, make_task
from boardsim.sweep.task_loop import MAX_LOSSES

POLICY = """import os, time
def basket(view, options, dice):
    if dice.random() < 0.05:
        {}
    return options[0]
"""
TOURNAMENT = ["run", "game=orchard", "players=[most,bad.py,fewest]", "schedule=round_robin", "games=200", "workers=0"]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("1 / 0", "bad.py, line 4: ZeroDivisionError"),
        ("raise SystemExit(0)", "bad.py, line 4: SystemExit"),
        ("return 'banana'", "bad.py, line 2: .*'banana'"),
        ("while True: time.sleep(0.01)", "bad.py, line 4: it never returned"),
    ],
)
def test_it_is_reported_with_a_command_that_repeats_it_and_the_other_tables_finish(cli, sql, home, fault, message):
    (home / "bad.py").write_text(POLICY.format(fault))
    failed = cli(*TOURNAMENT, f"timeout={1 if 'while' in fault else 0}")
    assert (failed.status, bool(re.search(message, failed.err))) == (1, True), failed.err
    assert "1 table failed and the other 2 finished" in failed.err
    finished = sql("SELECT strategy FROM win_rates WHERE games = 200 ORDER BY 1")
    assert finished == [{"strategy": "fewest"}, {"strategy": "most"}]
    assert sql("SELECT state FROM runs") == [{"state": "unfinished"}]
    (home / "bad.py").unlink()
    again = cli(*shlex.split(re.search("to see that game: boardsim (.*)", failed.err)[1]))
    assert (again.status, bool(re.search(message, again.err))) == (1, True), again.err


@pytest.mark.parametrize(
    ("fault", "message"),
    [("os.abort()", "bad.py, line 4: it ended the process"), ("sum(range(10**15))", "bad.py, line 4: it never")],
)
def test_one_that_takes_its_worker_with_it_is_found_when_the_task_is_played_again(cli, home, fault, message):
    (home / "bad.py").write_text(POLICY.format(f"{fault} if 'sweep.child' in str(os.sys.orig_argv) else 1 / 0"))
    first = re.search(r"game (\d+) of", cli(*TOURNAMENT, "timeout=1").err)[1]
    run = find_run("results", "latest")
    failure = work_isolated(make_task(run, range(run.plan.deals), 600, was_lost=True)).failure
    assert (failure.game_id, message in failure.message) == (int(first), True), failure.message


class Losing(InProcess):
    """Its first tasks are played and stored, but their receipts are lost."""

    def __init__(self, losses):
        super().__init__()
        self.losses = losses

    def collect(self, seconds):
        positions, receipt = self._tasks[0].positions, super().collect(seconds)
        self.losses -= 1
        return TaskResult.unplayed(positions, lost="the worker died") if self.losses >= 0 else receipt


def test_a_lost_task_is_played_again_but_not_for_ever(new_run, played_run, records_of):
    run = new_run(games=30)
    assert play(run, Losing(MAX_LOSSES - 1)).played == 30
    assert records_of(run) == records_of(played_run(games=30))
    with pytest.raises(WorkerLost, match="lost 10 times: the worker died"):
        play(new_run(games=30), Losing(MAX_LOSSES))


def test_the_other_tables_finish_when_play_changes_pools_after_a_failure(cli, home, monkeypatch):
    (home / "bad.py").write_text(POLICY.format("1 / 0"))
    players = ["bad.py", "most", "fewest"]
    run = create_run("results", make_plan(Experiment([Setup("orchard", players=players, schedule="round_robin")])))
    clock = itertools.count(step=10)
    monkeypatch.setattr(runner, "perf_counter", lambda: next(clock))
    monkeypatch.setattr(runner, "cpus", lambda: 2)
    monkeypatch.setattr(runner, "open_pool", lambda workers: InProcess())
    monkeypatch.setattr(runner.Progress, "seconds_left", property(lambda self: 99 * (self.played > 0)))
    with pytest.raises(GameFailure):
        runner.play_auto(run)
    assert run.contents().games >= 20_000
