from itertools import count
from pathlib import Path
from random import Random

import pytest

import boardsim
from boardsim.search.field import GIVEN, ROOM_FOR_A_FAMILY, ROUND, Field, Member
from boardsim.store.history import History
from boardsim.sweep.pool import InProcess
from boardsim.sweep.task import RemoteCall, TaskResult


def test_it_finds_the_best_bag_prunes_idle_charms_and_measures_it_as_a_run(discover):
    run = discover(generations=3, games=2000)
    assert run.best.spec["charms"] == "abc"
    assert run.info()["state"] == "finished"
    plain = run.sql("FROM search_results WHERE opponents = 'Plain'").to_pylist()[0]
    assert plain["games"] == 2000
    assert plain["score_low"] < 51.5 / 64 < plain["score_high"]  # three ahead on a die of eight
    assert all(plain[f"win_share{end}"] == plain[f"score{end}"] for end in ("", "_low", "_high"))


def test_a_seed_and_generations_fix_the_result_on_workers_too(discover, history_of):
    expected = history_of(discover(generations=2, seed=4))
    assert history_of(discover(generations=2, seed=4, workers=2)) == expected
    assert history_of(discover(generations=2, seed=5))[1] != expected[1]


def test_lost_errands_are_played_again(discover, history_of, monkeypatch):
    expected, calls, collect = history_of(discover(generations=2)), count(), InProcess.collect

    def losing(pool, seconds):
        if isinstance(pool._tasks[0], RemoteCall) and next(calls) % 3 == 0:
            return TaskResult.unplayed(pool._tasks.popleft().positions, lost="its node died")
        return collect(pool, seconds)

    monkeypatch.setattr(InProcess, "collect", losing)
    assert history_of(discover(generations=2)) == expected


@pytest.mark.parametrize("stage", ["searching", "finishing"])
def test_a_cancelled_search_resumes_to_the_same_end(discover, history_of, cli, stage):
    seen = []
    stopped = discover(
        generations=3,
        on_progress=seen.append,
        cancelled=lambda: seen[-1].generation >= 2 and seen[-1].stage == stage,
    )
    assert (stopped.best, stopped.info()["state"]) == (None, "unfinished")
    assert cli("resume", "latest", "games=500").status == 2
    assert cli("resume", "latest", "workers=0").status == 0
    assert history_of(stopped) == history_of(discover(generations=3))


def test_ctrl_c_says_how_to_go_on_and_resume_can_settle_for_the_best_so_far(discover, cli, sql, monkeypatch):
    add = History.add

    def interrupted(*arguments):
        add(*arguments)
        raise KeyboardInterrupt

    monkeypatch.setattr(History, "add", interrupted)
    done = cli("optimize", "game=charms", "generations=50", "workers=0", "games=100", "out=found/bag.yaml")
    assert done.status == 130
    assert "to go on: boardsim resume" in done.err
    assert "unfinished" in cli("runs").out
    assert "What it tried" in boardsim.open_run().report().html()
    done = cli("resume", "latest", "generations=0", "workers=0")
    assert "Measured on fresh deals, 100 games" in done.out
    assert "generations=1" in Path("found/bag.yaml").read_text()
    assert sql("SELECT state FROM runs") == [{"state": "finished"}]
    assert cli("resume", "latest", "budget=5").status == 2


def test_counters_and_the_reserve_survive_a_resume(discover, history_of, cli):
    seen = []
    stopped = discover(generations=5, population=2, on_progress=seen.append, cancelled=lambda: seen[-1].generation == 4)
    assert cli("resume", "latest", "workers=0").status == 0
    assert history_of(stopped) == history_of(discover(generations=5, population=2))
    assert (
        stopped.sql("SELECT generation FROM search_candidates WHERE family = 'counter'")["generation"][0].as_py() == 4
    )


def test_it_uses_its_budget_and_its_generations_repeat_it(discover, history_of, clock):
    found = history_of(run := discover(budget=100))
    assert 85 < clock.seconds + run.info()["games"] / 1000 <= 100
    assert history_of(discover(generations=len(found[0]))) == found
    with pytest.warns(UserWarning, match="leaves time for"):
        assert discover(budget=40, games=10**6).info()["games"] < 30_000


@pytest.mark.filterwarnings("ignore:the budget")
def test_a_slow_game_gets_smaller_generations_and_says_how_to_repeat_them(discover, history_of, clock):
    clock.games_a_second = 70
    generations, *_, best = found = history_of(discover(budget=60, games=20))
    assert len(generations) > 1
    assert f"generations={len(generations)} effort=0.25." in best.spec["about"]
    assert history_of(discover(generations=len(generations), effort=0.25, games=20))[:2] == found[:2]


def test_the_work_of_a_first_generation_that_is_cut_short_is_kept(discover):
    seen = []
    with pytest.warns(UserWarning, match="first generation was cut short"):
        run = discover(generations=5, on_progress=seen.append, enough=lambda: seen[-1].tried > 0)
    assert "a" in run.best.spec["charms"]


def test_enough_ends_the_generations_but_gives_a_result(discover):
    seen = []
    run = discover(generations=50, on_progress=seen.append, enough=lambda: seen[-1].generation == 1)
    assert "generations=1" in run.best.spec["about"]
    assert list(dict.fromkeys(progress.stage for progress in seen)) == ["searching", "finishing", "measuring"]


def test_given_opponents_are_those_that_it_is_measured_against(discover):
    run = discover("fair", "poor", "fair", generations=1, seats=3, games=60)
    assert run.sql("SELECT opponents FROM search_results")["opponents"].to_pylist() == ["fair, fair", "poor, poor"]
    assert "The search found Discovered" in run.report().finding


def test_a_candidate_that_breaks_the_game_loses_and_is_reported(discover):
    with pytest.warns(UserWarning, match="counted as lost: .*a cursed charm"):
        run = discover(generations=3, rules={"cursed": "b"})
    assert run.best.spec["charms"] == "ac"


def test_the_field_keeps_the_strongest_of_a_group_and_leans_towards_them():
    field = Field([Member("mine", GIVEN, "", 0.9)])
    for number, conceded in enumerate([0.5, 0.9, 0.4, 0.6, 0.7]):
        field.admit(Member(f"rush {number}", "rush", str(number), conceded))
    assert len(field.members) == 1 + ROOM_FOR_A_FAMILY
    assert [member.conceded for member in field.members[1:]] == [0.5, 0.4, 0.6]
    given, middling, strong, weak = weights = field.weights()
    assert given > 0.5 > strong > middling > weak > 0
    assert [member.conceded for member in field.reserve] == [0.9, 0.7]
    order = field.order(Random(0))
    assert [order.count(place) for place in range(4)] == pytest.approx([ROUND * each for each in weights], abs=1)


def test_members_that_are_alike_share_one_weight():
    twins = [Member(f"twin {number}", "lines", str(number), features=["a", "b"]) for number in range(4)]
    assert Field([*twins, Member("other", "lines", "x", features=["c"])]).weights() == pytest.approx(
        [1 / 8] * 4 + [0.5]
    )


def test_one_member_that_routs_the_leader_does_not_take_all_the_games():
    members = [Member(str(n), "lines", str(n), conceded, [str(n)]) for n, conceded in enumerate([0, 0.5, 0.5, 0.5])]
    routing, level, *_ = Field(members).weights()
    assert level < routing < 2 * level


@pytest.mark.parametrize("seed", range(3))
def test_in_a_cycle_it_returns_the_hardest_to_beat_with_its_counter_and_the_mix(discover, cli, seed):
    words = ["game=charms", "game.hands=true", "generations=8", "population=6", f"seed={seed}", "games=4000"]
    shown, run = cli("optimize", *words, "workers=0").out, boardsim.open_run()
    assert run.best.spec["charms"] == "r"  # it scores 30% at worst, paper 10% and scissors nothing
    assert "name: p" in shown.partition("Its best counter")[2].partition("this mix")[0]
    weights = run.sql("SELECT weight FROM search_mix ORDER BY entrant")["weight"].to_pylist()
    assert weights == pytest.approx([4 / 11, 5 / 11, 2 / 11], abs=0.03)
    assert set(run.sql("SELECT strategy FROM search_results")["strategy"].to_pylist()) == {run.best.name}
