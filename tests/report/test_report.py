import csv
import json
import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

import boardsim
from boardsim.sweep.pool import InProcess
from boardsim.sweep.runner import play

HOSTILE = ["<script>alert(1)</script>", "x'); DROP TABLE runs; --", "=1+1", "$\\oops$ & $", "_</template>\x07 村"]
WHY = "money points ahead final_decks openings buy_rules"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.addresses, self.texts = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.texts.append(data)


def labels(svg):
    return [node.text for node in ElementTree.fromstring(svg).findall(".//{*}text")]


def rounded(values):
    return [round(value, 9) if isinstance(value, float) else value for value in values]


def library(bonuses):
    Path("field.yaml").write_text(json.dumps({name: {"bonus": bonus} for name, bonus in bonuses.items()}))
    return "field.yaml"


@pytest.mark.parametrize(
    ("overrides", "finding", "keys"),
    [
        ("games=8", "smithy", f"outcomes seats {WHY} lengths final_points endings"),
        ("players=[smithy] games=4", "Alone, smithy takes", "money points final_decks buy_rules lengths endings"),
        (
            "game=dice players=[plain,lucky,loaded] schedule=round_robin",
            "loaded leads 3 strategies.* clear of lucky",
            "ranking head_to_head equilibrium seats lengths endings",
        ),
        (
            "game=dice players=[lucky,plain,sure] schedule=gauntlet",
            "1 of 2 challengers clearly beats lucky; sure does best",
            "ranking seats lengths endings",
        ),
        (
            "game=dice players=[plain,lucky] params.lucky.bonus=0,3 game.sides=4,5",
            "lucky does best with .*bonus=3",
            "sweep best_cells sweep_lengths endings",
        ),
        (
            "game=orchard game.fruit=3 players=most",
            r"most wins .* the exact chance is \d",
            "outcomes exact lengths endings",
        ),
        (
            "game=orchard game.fruit=3 game.ravens=2,6 players=most,fewest",
            "most does best with ravens=6",
            "sweep best_cells exact sweep_lengths endings",
        ),
        ("game=cherry_o seats=2,3", "Moving first", "sweep exact sweep_lengths endings"),
        (
            "game=dice players=[plain,loaded] margin=0.05",
            "plain is worse than loaded, by a sequential test",
            "outcomes verdicts seats lengths final_points endings",
        ),
    ],
)
def test_each_kind_of_run_has_its_finding_and_its_charts(home, overrides, finding, keys):
    games = [] if "games=" in overrides else ["games=600"]
    run = boardsim.run(*overrides.split(), *games)
    boardsim.run("game=dice", "game.turns=50,60", "games=2")  # a query must leave other runs out
    with run.report() as report, boardsim.connect() as database:
        assert re.search(finding, report.finding)
        assert list(report.sections()) == keys.split()
        page = Page(report.html())
        for section in report.sections().values():
            assert section.sql in page.texts
            again = database.execute(section.sql).fetchall()
            assert list(map(rounded, again)) == [rounded(row.values()) for row in section.rows]
        assert page.tags.count("svg") == sum(bool(section.draw) for section in report.sections().values())
    assert all(address.startswith(("#", "data:")) for address in page.addresses)
    assert any(run.info()["command"] in text for text in page.texts)


def test_no_lead_is_claimed_between_equals(home):
    field = library({"a": 0, "b": 0, "c": 0})
    for players, schedule in (("ab", "match"), ("abc", "match"), ("abc", "round_robin")):
        with boardsim.match(*players, game="dice", library=field, schedule=schedule, games=60).report() as report:
            assert re.search("cannot be told apart|too close to call", report.finding)


@pytest.mark.parametrize("schedule", ["match", "round_robin"])
def test_names_stay_text(cli, schedule):
    names = HOSTILE[:4] if schedule == "match" else HOSTILE
    field = library({name: bonus for bonus, name in enumerate(names)})
    boardsim.match("all", game="dice", library=field, schedule=schedule, games=24, name="<img src=x>")
    assert cli("report", "-o", "page.html", "--export", "out").status == 0
    page = Page(Path("page.html").read_text(encoding="utf-8"))
    assert page.tags.count("script") == 1 and "img" not in page.tags
    key = "outcomes" if schedule == "match" else "head_to_head"
    assert set(names[:4]) <= set(page.texts) & set(labels(Path(f"out/{key}.svg").read_text(encoding="utf-8")))
    with Path(f"out/{key}.csv").open(encoding="utf-8", newline="") as file:
        assert {row["strategy"] for row in csv.DictReader(file)} == {
            name.replace("=", "'=").replace("\x07", "?") for name in names
        }
    assert "<script>" not in Path(f"out/{key}.md").read_text(encoding="utf-8").replace("\\<", "")
    assert Path(f"out/{key}.png").read_bytes().startswith(b"\x89PNG")


def test_a_large_field_names_everyone_once_and_crosses_only_its_leaders(home):
    field = library({f"bot {number}": number for number in range(24)})
    run = boardsim.match("all", game="dice", library=field, schedule="round_robin", games=4, rules={"sides": 30})
    with run.report() as report:
        assert sum("bot" in text for text in labels(report.section("ranking").svg())) == 24
        assert len(report.section("head_to_head").rows) == 20 * 19
        assert len(report.section("whole_field").rows) == 24 * 23
        assert not any("bot" in text for text in labels(report.section("whole_field").svg()))
    with run.report(table_id=2) as report:
        assert report.kind == "match" and {row["strategy"] for row in report.section("outcomes").rows} == {
            "bot 1",
            "bot 2",
        }


def test_an_unfinished_run_says_so(cli, new_run):
    run = new_run(games=10)
    done = cli("report")
    assert done.out == "No games have been stored yet.\n" and "unfinished" in done.err
    assert "it has 0 of 10 games" in Path(f"report-{run.run_id}.html").read_text(encoding="utf-8")


def test_an_unfinished_tournament_says_who_has_played(new_run):
    batches, run = [], new_run(players=["plain", "lucky", "loaded", "sure"], schedule="round_robin", games=4000)
    play(run, InProcess(), batches.append, lambda: any(progress.games for progress in batches), max_deals=1000)
    with boardsim.open_run().report() as report:
        assert "leads the 2 strategies that have played" in report.finding
        assert "only 1 of its 6 tables" in report.notes[1]
        assert report.section("head_to_head") is None


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["nothing"], "unknown run 'nothing'"),
        (["--table", "1"], "has no table 1"),
        (["-o", "results"], "is a directory"),
        (["-o", "dice.py"], "a report is HTML"),
        (["-o", "dice.py/page.html"], "cannot write dice.py/page.html"),
    ],
)
def test_bad_input_gets_one_message(cli, new_run, words, message):
    new_run(games=2)
    done = cli("report", *words)
    assert done.status == 2 and message in done.err and len(done.err.splitlines()) == 1
