import errno
import os
import re
import shlex
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from boardsim.analysis import database
from boardsim.store.runs import find_run
from boardsim.sweep.pool import InProcess
from boardsim.sweep.runner import play
from boardsim.sweep.task import make_task
from boardsim.sweep.worker import work

TOURNAMENT = {"players": ["plain", "lucky", "loaded"], "schedule": "round_robin", "games": 41}
BY_LINEUP = """SELECT lineup, game_id % 10000000000 AS game, seats.* EXCLUDE (run_id, table_id, game_id)
    FROM seats JOIN tables USING (run_id, table_id) WHERE run_id = '{}' ORDER BY ALL"""


def play_some(run, batches):
    seen = []
    play(run, InProcess(), seen.append, lambda: len(seen) == batches, max_deals=4)
    return run


def test_an_unfinished_run_says_so_everywhere_and_resume_plays_only_the_rest(new_run, played_run, records_of, cli):
    run = play_some(new_run(**TOURNAMENT), 2)
    assert re.search(r"unfinished +16 of 123", cli("runs").out)
    answer = cli("sql", "SELECT state, games, planned_games FROM runs", "--format", "json")
    assert answer.json == [{"state": "unfinished", "games": 16, "planned_games": 123}]
    assert "is unfinished: it has 16 of 123 games" in cli("sql", "FROM standings").err
    stamps = run.records.stamps()
    assert "played 107 games" in cli("resume", "latest").err
    assert stamps.items() <= run.records.stamps().items()
    assert "there is nothing to play" in cli("resume", "latest").err
    assert records_of(run) == records_of(played_run(**TOURNAMENT))


def test_resume_adds_games_to_a_finished_run(played_run, records_of, cli):
    run = played_run(**TOURNAMENT)
    said = cli("resume", "latest", "games=60").err
    assert "57 of its 180 games still to play" in said and "played 57 games" in said and "skip" not in said
    assert "nothing to play" in cli("resume", "latest", "games=60").err
    assert records_of(run) == records_of(played_run(**TOURNAMENT | {"games": 60}))


@pytest.mark.parametrize(("schedule", "games"), [("round_robin", 123), ("gauntlet", 41)])
def test_resume_adds_a_bot_to_a_finished_tournament(played_run, cli, sql, home, schedule, games):
    (home / "mine.yaml").write_text("Mine: {bonus: 3}")
    run = played_run(**TOURNAMENT | {"schedule": schedule})
    assert f"played {games} games" in cli("resume", "latest", "players=[mine.yaml,plain]").err
    assert "already has those players" in cli("resume", "latest", "players=mine.yaml").err
    whole = played_run(**TOURNAMENT | {"schedule": schedule, "players": [*TOURNAMENT["players"], "mine.yaml"]})
    assert sql(BY_LINEUP.format(run.run_id)) == sql(BY_LINEUP.format(whole.run_id))


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("seed=3", "would change games already played"),
        ("game.sides=8", "would change games already played"),
        ("games=5", "already has 10"),
        ("games=20,30", "one value"),
        ("players=loaded", "a match has one table"),
        ("cluster=exsting", "did you mean 'existing'"),
    ],
)
def test_resume_refuses_what_it_cannot_add_and_changes_nothing(played_run, cli, override, message):
    run = played_run(games=10)
    refusal = cli("resume", "latest", override)
    assert (refusal.status, message in refusal.err) == (2, True), refusal.err
    assert find_run("results", "latest") == run


def flip_a_bit(path):
    data, place = bytearray(path.read_bytes()), Random(1).randrange(path.stat().st_size)
    data[place] ^= 4
    path.write_bytes(data)


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-9]),
    "flipped": flip_a_bit,
    "overwritten by its neighbour": lambda path: path.write_bytes(min(path.parent.iterdir()).read_bytes()),
    "missing": Path.unlink,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_or_missing_file_is_left_out_named_and_played_again(played_run, records_of, cli, damage):
    run = played_run(max_deals=8, games=64)
    before, path = records_of(run), run.records.path / run.records.names()[2]
    DAMAGE[damage](path)
    answer = cli("sql", "SELECT count(*) n FROM games", "--format", "json")
    assert (answer.json, "is unfinished" in answer.err) == ([{"n": 48}], True)
    assert damage == "missing" or (path.name in answer.err and path.name in cli("runs").err)
    resumed = cli("resume", "latest")
    assert (path.stem in resumed.err, "played 16 games" in resumed.err) == (True, True)
    assert records_of(run) == before


def test_a_full_disk_gives_one_error_and_a_run_that_can_be_resumed(cli, monkeypatch, played_run, records_of):
    write_bytes = Path.write_bytes

    def write_half(path, data):
        if "parquet" not in path.name:
            return write_bytes(path, data)
        write_bytes(path, data[: len(data) // 2])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_half)
        failed = cli("run", "game=dice", "games=50", "workers=0", "results=my results")
    run = find_run("my results", "latest")
    assert (failed.status, run.records.names()) == (1, [])
    assert re.search(r"cannot write .*\.parquet: No space left on device", failed.err)
    assert cli(*shlex.split(failed.err.rpartition(": boardsim ")[2])).status == 0
    assert records_of(run) == records_of(played_run(games=50))


def test_two_resumes_and_another_run_write_while_queries_count_no_game_twice(new_run, played_run, records_of, sql):
    fields = {"players": ["plain", "lucky"], "games": 401}
    run, other = new_run(**fields), new_run(**fields)
    with ThreadPoolExecutor() as threads:
        writers = [
            threads.submit(play, target, InProcess(), max_deals=size)
            for target, size in [(run, 2), (run, 4), (other, 2)]
        ]
        counts = []
        while not counts or not all(writer.done() for writer in writers):
            counts += sql("SELECT count(*) n, count(DISTINCT (run_id, game_id)) different FROM games")
    assert all(writer.result().finished for writer in writers)
    assert all(count["n"] == count["different"] for count in counts)
    assert records_of(run) == records_of(other) == records_of(played_run(**fields))


def test_a_query_survives_the_replacement_of_the_files_that_it_listed(played_run, sql, monkeypatch):
    run, connect = played_run(max_deals=4, games=32), database.connect

    def connect_and_replace(*arguments, **options):
        connection = connect(*arguments, **options)
        work(make_task(run, range(16), 600))
        run.tidy()
        return connection

    monkeypatch.setattr(database, "connect", connect_and_replace)
    assert sql("SELECT sum(turns > 0) n FROM games") == [{"n": 32}]
    assert len(run.records.names()) == 1


@pytest.mark.parametrize("command", ["resume latest", "resume latest games=20", "replay latest 0"])
def test_a_run_of_another_version_of_its_game_opens_but_is_not_played(cli, sql, rewrite_manifest, command):
    cli("match", "--game", "orchard", "--games", "10")
    run = find_run("results", "latest")
    rewrite_manifest(run, lambda fields: fields["jobs"][0].update(game_version=0))
    refusal = cli(*command.split())
    assert (refusal.status, "played version 0 of orchard, and this boardsim has version" in refusal.err) == (2, True)
    assert sql("SELECT count(*) n, (SELECT state FROM runs) state FROM games") == [{"n": 10, "state": "finished"}]


@pytest.mark.parametrize(
    "override",
    [
        "cluster.token=hunter2",
        "+cluster.token=hunter2",
        "cluster.token=hunter2/+=!",
        "cluster={token:hunter2}",
        "cluster=ray://me:hunter2@127.0.0.1:1",
        "cluster.address=me:hunter2@127.0.0.1:1",
        "results=s3://me:hunter2@bucket/results",
        "results=s3://bucket/results?secret_key=hunter2",
    ],
)
@pytest.mark.parametrize("command", ["run game=dice", "resume latest"])
def test_a_secret_on_the_command_line_is_refused_and_not_repeated(played_run, cli, home, command, override):
    played_run(games=2)
    refusal = cli(*command.split(), override)
    assert (refusal.status, "hunter2" in refusal.out + refusal.err) == (2, False), refusal.err
    assert len(list(home.glob("results/*"))) == 1


def test_bad_input_adds_nothing_to_a_run(played_run, cli):
    run = played_run(games=4)
    assert cli("resume", "latest", "games=8", "cluster=127.0.0.1:1", "cluster.token_file=typo").status == 2
    assert run.reloaded().plan.games == 4


def test_a_name_is_not_looked_up_elsewhere_when_the_runs_library_has_gone(played_run, cli, home):
    (home / "bots.yaml").write_text("Mine: {bonus: 3}\n")
    played_run(players=["Mine", "plain"], library="bots.yaml", schedule="round_robin", games=2)
    (home / "bots.yaml").unlink()
    refused = cli("resume", "latest", "players=lucky")
    assert (refused.status, "bots.yaml, is not here" in refused.err) == (2, True)
