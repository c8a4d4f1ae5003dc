"""Groups, interpolation and Hydra's settings, beyond what the page on Hydra shows."""

import os
import shlex
from pathlib import Path

import pytest
from hydra import compose, initialize_config_dir
from omegaconf import OmegaConf

import boardsim
from boardsim.config.loading import load_experiment
from boardsim.core.errors import BadInput
from boardsim.core.words import override_value
from boardsim.sweep.planner import make_plan


def setups(command):
    return load_experiment(shlex.split(command), multirun=True).setups


def test_the_users_files_win_over_the_bundled_ones(write):
    write("ravens: 3", "conf/game/orchard.yaml")
    write("game: squirrel\nseed: 7", "conf/config.yaml")
    assert [(one.game, one.rules, one.seed) for one in setups("game=orchard,dice")] == [
        ("orchard", {"ravens": 3}, 7),
        ("dice", {}, 7),
    ]
    assert setups("")[0].game == "squirrel"
    assert (setups("experiment=orchard_article")[0].game, setups("experiment=orchard_article")[0].rules) == (
        "orchard",
        {"ravens": 3},
    )


def test_a_copy_of_the_released_primary_config_still_works(write):
    defaults = "[schema, _self_, game: orchard, cluster: local, experiments@_global_: null]"
    write(f"defaults: {defaults}\ngames: 5\nparams: {{}}\nname: null", "conf/config.yaml")
    assert (setups("")[0].games, setups("experiment=orchard_ravens")[0].games) == (5, 100_000)


def test_an_option_on_the_command_line_wins_over_an_experiment(write):
    write("[plain, sure]", "conf/players/duel.yaml")
    write("name: dice\nsides: 4", "conf/game/small.yaml")
    write("game: {name: dice, sides: 8, turns: 2}\nplayers: [lucky]")
    (setup,) = setups("experiment=mine players=duel game=small")
    assert (setup.players, setup.rules) == (["plain", "sure"], {"sides": 4, "turns": 2})
    assert setups("experiment=mine players=sure")[0].players == ["sure"]


def test_experiments_of_one_sweep_may_choose_a_group_in_either_way(write):
    write("players: [sure]", "conf/players/solo.yaml")
    write("defaults: [override /players: solo]", "conf/experiment/a.yaml")
    write("defaults: [/players: solo]", "conf/experiment/b.yaml")
    assert [setup.players for setup in setups("experiment=a,b,a game=dice")] == [["sure"]] * 2


def test_a_swept_option_may_declare_a_sweep(write):
    write("# @package _global_\nhydra: {sweeper: {params: {seed: '1,2'}}}", "conf/repeat/twice.yaml")
    write("# @package _global_\nseed: 9", "conf/repeat/once.yaml")
    write("hydra:\n  sweeper:\n    params:\n      +repeat: glob(*)", "conf/config.yaml")
    assert [dict(setup.swept) for setup in setups("")] == [
        {"repeat": "once", "seed": 9},
        {"repeat": "twice", "seed": 1},
        {"repeat": "twice", "seed": 2},
    ]


def test_the_mode_says_whether_a_sweep_may_run(write):
    write("hydra: {mode: MULTIRUN}", "conf/config.yaml")
    assert len(load_experiment(["seed=1,2"]).setups) == 2
    with pytest.raises(BadInput, match="add -m"):
        load_experiment(["seed=1,2", "hydra.mode=RUN"])


def test_an_interpolation_is_resolved_for_each_job_and_is_no_axis(home, monkeypatch):
    monkeypatch.setenv("BASKET", "1")
    words = ["game=orchard", "game.fruit=2,3", "game.ravens=${game.fruit}", "game.basket=${oc.env:BASKET}"]
    plan = make_plan(load_experiment([*words, "seed=${game.trees}"], multirun=True))
    assert [(job.rules["ravens"], job.rules["basket"], job.seed) for job in plan.jobs] == [(2, 1, 4), (3, 1, 4)]
    assert (plan.swept, plan.axes) == (["game.fruit", "game.ravens"], ["game.fruit"])


@pytest.mark.parametrize(
    "command",
    ["name=a${oc.env:RAY_AUTH_TOKEN}", "tags.a=${results} results=${oc.env:AWS_SECRET_ACCESS_KEY}"],
)
def test_no_secret_goes_into_a_stored_key(home, monkeypatch, command):
    for name in ("RAY_AUTH_TOKEN", "AWS_SECRET_ACCESS_KEY"):
        monkeypatch.setenv(name, "hunter2")
    with pytest.raises(BadInput, match="looks like a secret") as caught:
        setups(command)
    assert "hunter2" not in str(caught.value)


def test_where_a_run_is_stored_is_not_in_its_manifest(cli, home, monkeypatch):
    monkeypatch.setenv("MY_SECRET", "hunter2")
    assert cli("run", "game=dice", "games=2", "workers=0", "results=${oc.env:MY_SECRET}/res").status == 0
    (manifest,) = home.glob("hunter2/res/*/manifest.json")
    assert "hunter2" not in manifest.read_text()


def test_match_and_plain_paths_are_never_interpolated(cli, home):
    run = boardsim.match(game="dice", games=2, name="${seed}", tags={"a": "${oc.env:HOME}"}, results="${seed}")
    assert (run.name, run.info()["tags"]) == ("${seed}", {"a": "${oc.env:HOME}"})
    assert cli("run", "game=dice", "games=2", "workers=0", "--results", "${seed}").status == 0
    assert len(boardsim.runs("${seed}")) == 2


@pytest.mark.parametrize("text", ["${seed}", "a\\${b} ${", 'it\'s "x"\\', "null", "1e3"])
def test_a_suggested_override_keeps_its_text(home, text):
    assert load_experiment([f"players={override_value([text])}"]).setups[0].players == [text]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("games: 1\nhydra:\n  run:\n    dir: x", "line 4: hydra.run.dir does not apply.*results=DIR"),
        ("defaults:\n  - override /hydra/launcher: joblib", "line 1: hydra/launcher does not apply.*workers=N"),
        ("defaults:\n  - override hydra/sweeper: optuna", "line 1: hydra/sweeper does not apply.*optimize"),
        ("hydra: {mode: MULTI}", "line 1: .*did you mean 'MULTIRUN'"),
        ("hydra: {sweeper: {params: {hydra.run.dir: 'a,b'}}}", "line 1: hydra.run.dir does not apply"),
        ("games: 1\nseed: ${sed}", "line 2: .*did you mean 'seed'"),
        ("seed: ${", "line 1: .*not an interpolation"),
        ("games: 1\ngames: 2", "line 2: 'games' is given twice"),
        ("game: {sides: 1}\ngame.sides: 2", "line 2: 'game.sides' is given twice"),
    ],
)
@pytest.mark.parametrize("file", ["conf/config.yaml", "conf/experiment/x.yaml"])
def test_a_mistake_is_placed_in_any_file(write, file, text, message):
    write(text, file)
    with pytest.raises(BadInput, match=f"{file.replace('/', '.')}, {message}"):
        setups("experiment=x" * ("experiment" in file))


def test_what_a_run_cannot_use_gets_a_warning(write):
    write("budget: 5\nworkers: 1")
    write("workers: 2", "experiments/other.yaml")
    first, second = load_experiment(["experiment=mine,other"], multirun=True).warnings
    assert "differ in workers" in first
    assert second == f"{Path('experiments/mine.yaml')}, line 1: only `boardsim optimize` uses budget"


def test_a_config_is_repaired_and_read_as_a_strategy_is(write):
    write("game:\n\tname: orchard\n  ravens: 1_0\ncluster: {through_driver: yes}\nname: no")
    experiment = load_experiment(["experiment=mine"])
    assert (experiment.setups[0].rules, experiment.name) == ({"ravens": 10}, "no")
    assert experiment.cluster.through_driver is True


def test_the_callers_own_hydra_is_left_as_it_was(write, home, monkeypatch):
    monkeypatch.setenv("MY_TOKEN", "t")
    write("a: ${oc.env:MY_TOKEN}", "theirs/app.yaml")
    with initialize_config_dir(os.fspath(home / "theirs"), version_base="1.3"):
        assert setups("game=dice seed=${games}")[0].seed == 10_000
        assert OmegaConf.to_container(compose("app"), resolve=True) == {"a": "t"}


def test_an_option_may_be_named_by_the_environment(write, monkeypatch):
    write("name: dice\nsides: '4'", "conf/game/small.yaml")
    monkeypatch.setenv("GAME", "small")
    assert make_plan(load_experiment(["game=${oc.env:GAME}"])).jobs[0].rules["sides"] == 4


def test_a_player_may_have_the_name_of_a_parameter(home):
    assert setups("params.a=1 params.a.b=2")[0].params == {"a": 1, "a.b": 2}
    assert setups("params.a.b=2 params.a=1 params.c=3")[0].params == {"a": 1, "a.b": 2, "c": 3}


def test_a_group_may_be_used_again_under_another_key(write):
    write("n: 2", "conf/size/small.yaml")
    write("n: 9", "conf/size/large.yaml")
    write("defaults: [size: small]\nseed: ${size.n}", "conf/config.yaml")
    (setup,) = setups("+size@other=large games=${other.n}")
    assert (setup.seed, setup.games) == (2, 9)
