"""What a Windows user does. Each check's docstring is printed when it passes."""

import json
import re
import signal
import subprocess
import urllib.request
from collections.abc import Callable
from typing import Any

from boardsim.native import PACKAGE
from boardsim.store.runs import find_run
from boardsim.sweep.fingerprint import fingerprint
from lab.processes import LabError, wait_until
from lab.records import rows_of
from lab.windows import Windows, finish, windows_path, workers

EXAMPLES = PACKAGE.parent / "docs" / "examples"
GOLD = "Złoto"  # the code page has no ł
BOT = f"name: {GOLD}\nbuy:\n  - Province\n  - Gold\n  - Silver\n"
SLOW_POLICY = """import os, time
def basket(view, options):
    print("Złoto")
    time.sleep(0.1 if os.path.exists("slowly") else 0)
    return options[0]
"""
SCRIPT = """import boardsim
print("begun")
print(boardsim.match(game="orchard", games=50, workers=2).info()["state"])
"""


def require(condition: object, what: str) -> None:
    if not condition:
        raise LabError(what)


def require_text(text: str, wanted: str) -> None:
    require(wanted in text, f"{wanted!r} is not in:\n{text[:2000]}")


def require_same_records(windows: Windows, results: str = "results") -> None:
    own, other = (rows_of(find_run(windows.home / name, "latest")) for name in (results, "linux"))
    require(own.stored and own == other, "the records differ from those on Linux")


def _without_commands(summary: str) -> str:
    """They name the run."""
    return re.sub("boardsim .*", "", summary)


def source(windows: Windows) -> None:
    """a CRLF checkout has the same fingerprint"""
    found = windows.python("-c", "from boardsim.sweep.fingerprint import fingerprint; print(fingerprint())").strip()
    require(found == fingerprint(), f"it is {found}, and on Linux {fingerprint()}")


def match(windows: Windows) -> None:
    """each game, and each way of playing Dominion, gives the summary and records of Linux"""
    windows.write(f"bots/{GOLD}.yaml", BOT)
    for preset in ("sharp", "expert"):
        windows.write(
            f"bots/{preset}.yaml", f"name: {preset}\npreset: {preset}\nbuy: [Province, Gold, Witch, Silver]\n"
        )
    dominion = [[f"bots/{GOLD}.yaml", "smithy", "--games=100"], ["bots/sharp.yaml", "bots/expert.yaml", "--games=6"]]
    for words in [*dominion, *([f"--game={game}", "--games=100"] for game in ("orchard", "squirrel", "cherry_o"))]:
        words = ["match", *words]
        own = _without_commands(windows.boardsim(*(word.replace("/", "\\") for word in words)))
        other = _without_commands(windows.on_linux(*words, "--results=linux"))
        require(own and own == other, f"Windows prints\n{own}\nand Linux\n{other}")
        require_same_records(windows)
    require_text(windows.cmd(r"boardsim check bots\*.yaml"), GOLD)


def run(windows: Windows) -> None:
    """two workers play a user's game and cards to the records of Linux, and Linux replays them"""
    for name in ("chutes.py", "thrifty.py", "my_cards.py"):
        windows.write(f"mine/{name}", (EXAMPLES / name).read_text(encoding="utf-8"))
    results = f"results={windows_path(windows.home / 'results')}"
    for words in (
        ["game=mine/chutes.py", "players=[mine/thrifty.py,careful]", "seed=1,2"],
        ["game.cards=mine/my_cards.py", "players=[big_money,smithy]", "game.kingdom=random"],
    ):
        words = ["run", "-m", *words, "games=100"]
        windows.boardsim(*(word.replace("/", "\\") for word in words), "workers=2", results)
        windows.on_linux(*words, "workers=0", "results=linux")
        require_same_records(windows)
        windows.on_linux("replay", "latest", "3")
    require_text(windows.boardsim("run", "cluster=127.0.0.1:1", status=2), "a cluster needs Ray")


def resume(windows: Windows) -> None:
    """no worker outlives a killed driver or Ctrl-C, and cmd runs the printed command that finishes the run"""
    windows.write("slow.py", SLOW_POLICY)
    words, results = ["run", "game=orchard", "players=[slow.py]", "games=2000"], f"{GOLD} & co"
    windows.on_linux(*words, "workers=0", "results=linux")
    windows.write("slowly", "")

    def begin(*words: str) -> subprocess.Popen[bytes]:
        def files() -> int:
            return len(list((windows.home / results).glob("*/records/*.parquet")))

        before, driver = files(), windows.start("-m", "boardsim", *words, "workers=2", f"--results={results}")
        wait_until(lambda: driver.poll() is not None or (files() > before and len(workers()) == 2), "games are stored")
        return driver

    (driver := begin(*words)).kill()
    driver.wait()
    wait_until(lambda: not workers(), "the killed driver's workers end", 30)
    (driver := begin("resume", "latest")).send_signal(signal.SIGINT)
    said = finish(driver, 130)
    wait_until(lambda: not workers(), "the workers end after Ctrl-C", 30)
    require_text(said, "to finish it: ")
    (windows.home / "slowly").unlink()
    windows.cmd(said.partition("to finish it: ")[2].splitlines()[0])
    require_same_records(windows, results)


def failures(windows: Windows) -> None:
    """a policy that crashes its worker or never returns is named, with its line"""
    for fault, message in {
        "os._exit(7)": "bad.py: it ended the process that played it (exit status 7)",
        "while True: pass": "bad.py, line 3: it never returned",
        "sum(range(10**15))": "bad.py, line 3: it never returned",
    }.items():
        windows.write("bad.py", f"import os\ndef basket(view, options):\n    {fault}\n")
        words = ["run", "game=orchard", "players=[bad.py]", "games=20", "timeout=1", "workers=1"]
        require_text(windows.boardsim(*words, status=1), message)


def search(windows: Windows) -> None:
    """a search on two workers finds what it finds on Linux"""
    words = ["optimize", "players=[two_witches,big_money]", "params.witches=range(1,4)", "generations=1", "games=20"]
    windows.boardsim(*words, "population=2", "effort=0.0625", "workers=2", r"out=found\own.yaml")
    windows.on_linux(*words, "population=2", "effort=0.0625", "workers=0", "out=found/other.yaml", "results=linux")
    own, other = ((windows.home / "found" / name).read_bytes() for name in ("own.yaml", "other.yaml"))
    require(own == other, f"Windows found\n{own!r}\nand Linux\n{other!r}")
    require_same_records(windows)


def python(windows: Windows) -> None:
    """a script with no guard, from a file or from standard input, plays on workers and runs once"""
    windows.write("script.py", SCRIPT)
    for printed in (windows.python("script.py"), windows.python("-", given=SCRIPT.encode())):
        require(printed.split() == ["begun", "finished"], f"it printed {printed!r}")


def sql(windows: Windows) -> None:
    """text beyond the code page survives a pipe, a redirection and a file"""
    windows.write("bot.yaml", BOT)
    windows.boardsim("match", "bot.yaml", "smithy", "--games=10")
    query, answer = f"SELECT strategy FROM win_rates WHERE strategy = '{GOLD}'", f"strategy\n{GOLD}\n"
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        printed = windows.boardsim("sql", "-", "--format=csv", given=f"{query}\r\n".encode(encoding))
        require(printed == answer, f"a query in {encoding} gave {printed!r}")
    windows.write("query.sql", query)
    windows.cmd("boardsim sql - --format csv < query.sql > redirected.csv")
    windows.cmd(f'boardsim sql "{query}" -o out\\{GOLD}.csv')
    for name in ("redirected.csv", f"out/{GOLD}.csv"):
        require((held := (windows.home / name).read_bytes()) == answer.encode(), f"{name} holds {held!r}")
    require_text(windows.boardsim("sql", query, "-o", "a:b?.csv", status=2), "Windows allows no")
    endless = windows.start("-m", "boardsim", "sql", "FROM range(1000000000000)", "--format=csv")
    assert endless.stdout
    require(endless.stdout.readline() == b"range\n", "the rows do not stream")
    endless.send_signal(signal.SIGINT)
    finish(endless, 130)


def report(windows: Windows) -> None:
    """a tournament is reported, exported and deleted"""
    windows.write("bot.yaml", BOT)
    windows.boardsim("run", "players=[bot.yaml,smithy,big_money]", "schedule=round_robin", "games=10", "workers=0")
    windows.boardsim("report", "-o", f"{GOLD}.html")
    page = (windows.home / f"{GOLD}.html").read_text(encoding="utf-8")
    require(GOLD in page and "<svg" in page, "the report lacks the strategy's name, or its charts")
    windows.boardsim("export", f"{GOLD}.duckdb")
    require((windows.home / f"{GOLD}.duckdb").is_file(), "nothing was exported")
    windows.boardsim("delete", "latest", "--yes")
    require(not any((windows.home / "results").iterdir()), "the run is still there")


def serve(windows: Windows) -> None:
    """the server sends its scripts, plays on workers, answers a query and stops on Ctrl-C"""
    server = windows.start("-m", "boardsim", "serve", "--port=0", "--workers=2", "--game=orchard")
    assert server.stdout
    address = server.stdout.readline().decode().strip() or finish(server)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def ask(path: str, **fields: object) -> Any:
        headers = {"Content-Type": "application/json", "Origin": address.rstrip("/")}
        data = json.dumps(fields).encode() if fields else None
        return json.load(direct.open(urllib.request.Request(f"{address}api/{path}", data, headers)))

    try:
        require_text(direct.open(f"{address}static/js/main.js").headers["Content-Type"], "text/javascript")
        run_id = ask("play", game="orchard", games=50, players=["bundled:most"])["run_id"]
        wait_until(lambda: ask(f"runs/{run_id}/job")["job"]["state"] != "playing", "the run ends")
        rows = ask("sql", query=f"SELECT count(*), '{GOLD}' FROM games")["rows"]
        require(rows == [[50, GOLD]], f"the query gave {rows}")
        port = re.findall(r"\d+", address)[-1]
        require_text(windows.boardsim("serve", f"--port={port}", status=2), "it is in use")
    except OSError as error:
        raise LabError(f"a request failed: {error}") from error
    finally:
        server.send_signal(signal.SIGINT)
    finish(server)


CHECKS: dict[str, Callable[[Windows], None]] = {
    check.__name__: check for check in (source, match, run, resume, failures, search, python, sql, report, serve)
}
