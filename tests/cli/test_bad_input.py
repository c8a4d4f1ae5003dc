import shlex

import pytest

CASES = {
    "mtach": "did you mean 'match'",
    "run game=dice gmes=3": "did you mean 'games'",
    "run game=dice +gmes=3": "did you mean 'games'",
    "run game=dice game.side=3": "did you mean 'sides'",
    "run game=dice game.sides=0": "at least 1",
    "run game=orchrd": "did you mean 'orchard'",
    "run game=dice games=-5": "games must be at least 1, not -5",
    "run game=dice games=abc": "whole number",
    "run game=dice games=true": "whole number",
    "run game=dice precision=0": "precision must be a share from 0.00001 to 0.25",
    "run game=dice precision=nan": "precision must be a share",
    "run game=dice precision=[0.1]": "precision must be a share",
    "run game=dice margin=1": "such as 0.01 or 1%, not 1",
    "run game=dice margin=true": "margin must be a share",
    "run game=dice margin=0.01 error_rate=0.95": "error_rate must be a share",
    "run game=dice margin=0.01 error_rate=0": "error_rate must be a share",
    "run game=dice error_rate=0.01": "needs a margin",
    "run game=dice margin=0.01 precision=0.01": "not both",
    "run game=dice margin=0.01 games=1": "at least one deal of 2",
    "run game=dice margin=0.01 players=[plain]": "two or more players",
    "run game=orchard margin=0.01 players=[most,fewest]": "schedule=round_robin",
    "run game=dice precison=0.01": "did you mean 'precision'",
    "run -m game=dice margin=0.01,0.02": "cannot be swept",
    "match --game dice --margin wide": "margin must be a share",
    "match --game dice --precision -0.01": "precision must be a share",
    "run game=dice seed=-1": "seed must be at least 0",
    "run game=dice workers=-1": "workers must be at least 0",
    "run game=dice workers=9999": "workers must be at most",
    "run game=dice schedule=roundrobin": "did you mean 'round_robin'",
    "run game=dice seats=9": "dice takes 1 to 4 players",
    "run game=dice players=[plain] schedule=gauntlet": "at least 2 players",
    "run game=dice players=[plian]": "did you mean 'plain'",
    "run game=dice players=plain,lucky": "players=[plain,lucky]",
    "run game=dice players=[plain, lucky]": "double quotes",
    "run game=dice params.bonsu=1": "did you mean 'params.bonus'",
    "run game=dice library=nowhere.xml": "no such file",
    "run game=dice results=dice.py": "not a directory",
    "run -m game=dice game.sides=6,0": "at least 1",
    "run -m game=dice workers=1,2": "cannot be swept",
    "run -m game=dice seed=range(0,1000000000)": "20,000",
    "run -m game=dice seed=interval(0,1)": "must list its values",
    "run -m game=dice seed=range(1,5,0)": "must list its values",
    "run game=dice seed={a:1}": "seed has no keys inside it",
    "run game=dice seed=${game}": "seed has no keys inside it",
    "run game=dice --resolve": "needs --cfg",
    "run game=glob(x*)": "matches none",
    "run --config-dir nowhere": "no such directory",
    "run game=": "name a game",
    "run experiment=nothing": "unknown experiment",
    "run dice": "not KEY=VALUE",
    "run game=dice # two players": "leave the comment out",
    "match --game dice plain plain plain plain plain": "dice takes 1 to 4 players, not 5",
    "match --game dice --games -5": "at least 1",
    "match --game dice --gmes 5": "did you mean '--games'",
    "match --game dice --kingdom Smithy": "game.kingdom",
    "match --game dice missing.yaml": "no such file",
    "match --game orchard broken.yaml": "broken.yaml, line",
    "match --game broken.py": "broken.py, line 1",
    "convert --game dice plain --to xml": "no xml format",
    "list gmes": "did you mean 'games'",
    "runs": "no runs in results",
    "sql 'SELECT 1'": "no runs in results",
    "replay latest 0": "no runs in results",
}


@pytest.mark.parametrize("command", CASES)
def test_bad_input_gets_one_message_and_makes_nothing(cli, home, command):
    for name in ("broken.yaml", "broken.py"):
        (home / name).write_text("play: [")
    status, out, err = cli(*shlex.split(command))
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert CASES[command] in err
    assert not (home / "results").exists()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("sql 'SELEC 1'", "syntax error"),
        ("sql 'FROM win_rate'", "win_rates"),
        ("sql ''", "empty"),
        ('sql "SELECT strategy::INT FROM seats" --format csv', "Conversion"),
        ("replay latest 10", "its games are 0 to 9"),
        ("replay latest x", "not a game's id"),
    ],
)
def test_a_bad_question_about_a_run(cli, played_run, command, message):
    played_run(games=10)
    status, out, err = cli(*shlex.split(command))
    assert (status, out) == (2, "")
    assert message in err
