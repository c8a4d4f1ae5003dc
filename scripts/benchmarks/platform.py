"""What Ray, Parquet and the driver cost. A figure marked * is a wall-clock one, and needs a quiet machine."""

import io
import multiprocessing
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import boardsim
from benchmarks.driver import CORES, seconds_a_task
from benchmarks.one_file import EXAMPLES, playout_seconds, speeds
from benchmarks.usage import measure
from boardsim.cli.display.summary import show_summary
from boardsim.core.table import Table
from boardsim.store.plan import GAMES_PER_TABLE, Plan
from boardsim.store.runs import create_run, find_run
from boardsim.sweep.batches import LONGEST_SECONDS, MAX_ROWS
from boardsim.sweep.experiment import Experiment, Setup
from boardsim.sweep.planner import make_plan
from boardsim.sweep.pool import PROCESS_POOL_VARIABLE, InProcess
from boardsim.sweep.runner import play

PLAYERS = ("big_money", "smithy")
QUICK_GAME = ("game=cherry_o", "players=[spin,spin]")
BARE_SLICE = 1000
GREAT_RUN = 10**10


class Figure(NamedTuple):
    name: str
    value: str
    target: str = ""


class Bench(NamedTuple):
    library: Path
    results: Path
    quick: bool


def dominion(games: int) -> Plan:
    return make_plan(Experiment([Setup("dominion", players=PLAYERS, games=games)]))


@cache
def bare_table() -> Table:
    plan = dominion(BARE_SLICE)
    return plan.jobs[0].load_game().table(plan.lineup(0))


def play_bare(seconds: float) -> float:
    """With nothing stored. Returns the games a second."""
    table, began, games = bare_table(), time.perf_counter(), 0
    while (taken := time.perf_counter() - began) < seconds:
        table.play_batch(0, games, games + BARE_SLICE)
        games += BARE_SLICE
    return games / taken


@cache
def bare_speed() -> float:
    return play_bare(2)


def overhead(bench: Bench) -> Iterator[Figure]:
    """The run and the bare processes take turns, since a machine's speed can change from one second to the next."""
    games, rates = 2 * int(bare_speed() * (5 if bench.quick else 60)), []
    words = ["run", f"players=[{','.join(PLAYERS)}]", f"games={games}", "workers=2", "--results", bench.results]
    with multiprocessing.get_context("fork").Pool(2) as bare:
        usage = measure(*words, while_paused=lambda: rates.append(sum(bare.map(play_bare, [0.2, 0.2], chunksize=1))))
    bare_wall, total = games / fmean(rates), sum(usage.cpu.values())
    yield Figure(f"Dominion, {games:,} games on two workers, start and summary included *", f"{usage.wall:.0f} s")
    yield Figure("  games a second, against two bare processes *", f"{bare_wall / usage.wall:.1%}", ">= 90%")
    beyond = 1 - 2 * bare_wall / total
    yield Figure(f"  CPU beyond that of the bare processes, of {total:.0f} s *", f"{beyond:.1%}", "< 10%")
    yield Figure("    in Ray's own processes", f"{usage.cpu['Ray'] / total:.1%}")
    yield Figure("  bytes a game", f"{find_run(bench.results, 'latest').size() / games:.1f}", "<= 12")


def pools(bench: Bench) -> Iterator[Figure]:
    """They take turns, so that a change in the machine's load falls on both."""
    for games in (10_000, 2 * int(bare_speed() * (5 if bench.quick else 20))):
        words = ["run", f"players=[{','.join(PLAYERS)}]", f"games={games}", "workers=2", "--results", bench.results]
        turns = [measure(*words, environment={PROCESS_POOL_VARIABLE: choice}) for choice in "0110"]
        ray, pool = turns[::3], turns[1:3]
        walls = [sum(usage.wall for usage in usages) / 2 for usages in (pool, ray)]
        cpu = [sum(sum(usage.cpu.values()) for usage in usages) / 2 for usages in (pool, ray)]
        yield Figure(f"The process pool and Ray, {games:,} games on two workers *", "{:.1f}, {:.1f} s".format(*walls))
        yield Figure("  CPU", "{:.1f}, {:.1f} s".format(*cpu))
        yield Figure("  the pool's games a second, against Ray's *", f"{walls[1] / walls[0]:.0%}")


def round_robin(bench: Bench) -> Iterator[Figure]:
    if not bench.library.is_file():
        yield Figure(f"The round robin is left out: there is no {bench.library}", "")
        return
    games, began = 2 if bench.quick else 200, time.process_time()
    setup = Setup("dominion", players=["all"], library=str(bench.library), schedule="round_robin", games=games)
    plan = make_plan(Experiment([setup]))
    title = f"Round robin of {len(plan.jobs[0].players)} bots, {len(plan.tables):,} tables"
    yield Figure(f"{title}: planning", f"{time.process_time() - began:.1f} CPU-s", "seconds")
    settings = [f"library={bench.library}", "players=all", "schedule=round_robin", f"games={games}", "workers=2"]
    usage = measure("run", *settings, "--results", bench.results)
    run = find_run(bench.results, "latest")
    contents = run.contents()
    yield Figure(f"  {contents.games:,} games, {games} a table", contents.state, "finished")
    yield Figure("  CPU", f"{sum(usage.cpu.values()):,.0f} s")
    yield Figure("  files", f"{len(contents.files):,}")
    yield Figure("  bytes a game", f"{run.size() / contents.games:.1f}", "<= 12")
    yield from _memory(usage.megabytes)


def _memory(megabytes: dict[str, float]) -> Iterator[Figure]:
    yield Figure("  the driver's peak memory, summary included", f"{megabytes['driver']:.0f} MB", "< 500")
    yield Figure("  a worker's peak memory", f"{megabytes['workers']:.0f} MB", "< 300")


def scale(bench: Bench) -> Iterator[Figure]:
    sizes, seconds = (10**6, 10**7) if bench.quick else (10**7, 10**8), []
    for games in sizes:
        usage = measure("run", *QUICK_GAME, f"games={games}", "workers=2", "--results", bench.results)
        seconds.append(sum(usage.cpu.values()))
        yield Figure(f"Cherry-O for two, {games:,} games", f"{seconds[-1]:.0f} CPU-s")
        yield from _memory(usage.megabytes)
    yield Figure("  CPU, against a tenth of the games", f"{seconds[1] / seconds[0]:.1f} x", "<= 10")
    yield Figure("  bytes a game", f"{find_run(bench.results, 'latest').size() / sizes[1]:.1f}", "<= 12")
    query = measure("sql", "FROM win_rates", "--run", "latest", "--results", bench.results)
    yield Figure("  `win_rates`, every file's checksum included", f"{query.cpu['driver']:.1f} CPU-s", "< 10")


def driver(bench: Bench) -> Iterator[Figure]:
    sample = create_run(bench.results, dominion(2**16))
    play(sample, InProcess())
    bytes_a_game = sample.size() / sample.plan.games
    games = min(2 ** (int(bare_speed() * LONGEST_SECONDS).bit_length() - 1), MAX_ROWS // 2)  # once a run is under way
    seconds = games / bare_speed()
    yield Figure(f"A task of Dominion has {games:,} games, and takes a core", f"{seconds:.1f} s")
    for way, size, tasks in (("workers store", 0, 3000), ("it stores too", int(games * bytes_a_game), 600)):
        cost = seconds_a_task(dominion(GAMES_PER_TABLE), games // 2, seconds, size, tasks // (6 if bench.quick else 1))
        for threads, spent in zip(("its main thread", "all its threads"), cost, strict=True):
            stored = f", {size / spent / 1e6:,.0f} MB" if size else ""
            yield Figure(f"  tasks in a CPU-second of {threads}, if {way}", f"{1 / spent:,.0f}{stored}")
            yield Figure("    cores that so many tasks keep busy", f"{seconds / spent:,.0f}")
    hours = GREAT_RUN / bare_speed() / 3600
    yield Figure("Ten billion games, by extrapolation", f"{hours:,.0f} CPU-hours")
    yield Figure(f"  on {CORES:,} cores", f"{60 * hours / CORES:.1f} min")
    yield Figure(f"  storage, in {GREAT_RUN // games:,} files", f"{GREAT_RUN * bytes_a_game / 1e9:.0f} GB")


def wide(bench: Bench) -> Iterator[Figure]:
    """The greatest sweep allowed, and a long answer as CSV."""
    ranges = {"ravens": 4 if bench.quick else 40, "fruit": 20, "basket": 5, "trees": 5}
    sweep = [f"game.{rule}=range(1,{last + 1})" for rule, last in ranges.items()]
    run = boardsim.run("game=orchard", "games=10", "workers=0", *sweep, results=bench.results).stored
    began = time.process_time()
    with redirect_stdout(io.StringIO()):
        show_summary(run, str(bench.results))
    yield Figure(
        f"A sweep of {len(run.plan.jobs):,} jobs: its summary", f"{time.process_time() - began:.1f} CPU-s", "< 5"
    )
    page = bench.results / "report.html"
    usage = measure("report", "-o", page, "--results", bench.results)
    yield Figure("  its report", f"{usage.cpu['driver']:.1f} CPU-s", "< 15")
    yield Figure("  the report's size", f"{page.stat().st_size / 1e6:.1f} MB", "< 3")
    boardsim.match(game="orchard", games=1_500_000, workers=0, results=bench.results)
    usage = measure("sql", "FROM seats", "--run", "latest", "--format", "csv", "--results", bench.results)
    yield Figure("1.5 million rows of `seats` as CSV", f"{usage.cpu['driver']:.1f} CPU-s", "< 3")


def one_file(bench: Bench) -> Iterator[Figure]:
    for name in ("cant_stop.py", "chutes.py", "pig.py"):
        real, copying, stubbed = speeds(EXAMPLES / name, rounds=20 if bench.quick else 100)
        yield Figure(f"{name}: games a CPU-second, and with stubs for seats and dice", f"{real:,.0f}, {stubbed:,.0f}")
        yield Figure("  our share of the time", f"{1 - real / stubbed:.0%}")
        yield Figure("  with no decision `read_only`", f"{1 - copying / stubbed:.0%}")
    replaying, resuming = playout_seconds(EXAMPLES / "cant_stop.py", rounds=1 if bench.quick else 3)
    yield Figure("cant_stop.py: speed of `rollout` with `play_from`, against without", f"{replaying / resuming:.2f} x")


def start_up(bench: Bench) -> Iterator[Figure]:
    tries = [measure("--help") for _ in range(5)]
    yield Figure("`boardsim --help`, best of five *", f"{min(usage.wall for usage in tries):.2f} s", "< 0.3")
    yield Figure("  CPU", f"{min(usage.cpu['driver'] for usage in tries):.2f} s")


PARTS = {
    "overhead": overhead,
    "pools": pools,
    "round_robin": round_robin,
    "scale": scale,
    "driver": driver,
    "one_file": one_file,
    "wide": wide,
    "help": start_up,
}


def report(library: Path, parts: Iterable[str] = PARTS, quick: bool = False) -> None:
    print(f"{'The platform (* is wall-clock time, and needs a quiet machine)':72}{'':>16}{'target':>10}")
    if quick:
        print("These runs are short, so Ray's start weighs more than the targets allow for")
    for part in parts:
        with tempfile.TemporaryDirectory() as results:
            for figure in PARTS[part](Bench(library.absolute(), Path(results), quick)):
                print(f"{figure.name:72}{figure.value:>16}{figure.target:>10}".rstrip(), flush=True)
