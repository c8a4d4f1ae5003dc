"""Plays the same games in checkouts that different compilers built. Compares their records, and their speed."""

import argparse
import hashlib
import multiprocessing
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

WORK = {
    "big_money v smithy": ("dominion", ["big_money", "smithy"], 40_000),
    "chapel_witch v laboratory": ("dominion", ["chapel_witch", "laboratory"], 10_000),
    "random kingdoms and bots": ("", [], 40),
    "orchard": ("orchard", ["most"], 200_000),
}
RANDOM_KINGDOMS = 50


def use(checkout: Path) -> None:
    sys.path.insert(0, str(checkout))
    from boardsim import native

    if native.PACKAGE.parent != checkout or not native.is_compiled():
        sys.exit(f"{checkout} is not a compiled checkout")


def tables(name: str, players: list[str]) -> list[Any]:
    from boardsim.core.registry import GameSource
    from boardsim.games.dominion.random_games import random_table

    if not name:
        return [random_table(random.Random(number)) for number in range(RANDOM_KINGDOMS)]
    game = GameSource(name).load()
    return [game().table([game.bundled()[player] for player in players])]


def play(name: str, players: list[str], games: int) -> tuple[float, str]:
    """CPU-seconds, and a hash of the records."""
    ready = tables(name, players)
    began = time.process_time()
    batches = [table.play_batch(1, 0, games) for table in ready]
    seconds = time.process_time() - began
    records = [[*batch.end, *batch.score, *batch.turns] for batch in batches]
    return seconds, hashlib.sha256(repr(records).encode()).hexdigest()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", nargs="+", type=Path, help="speeds are shares of the first one's")
    parser.add_argument("--rounds", type=int, default=7, help="the checkouts take turns, and each keeps its best")
    options = parser.parse_args()
    context, status = multiprocessing.get_context("spawn"), 0
    with ExitStack() as stack:
        pools = [stack.enter_context(ProcessPoolExecutor(1, context)) for _ in options.checkouts]
        for pool, checkout in zip(pools, options.checkouts, strict=True):
            pool.submit(use, checkout.resolve()).result()
        for title, work in WORK.items():
            rounds = [[pool.submit(play, *work).result() for pool in pools] for _ in range(options.rounds)]
            best = [min(seconds for seconds, _ in results) for results in zip(*rounds, strict=True)]
            same = len({digest for results in rounds for _, digest in results}) == 1
            status |= not same
            shares = "".join(f"{best[0] / seconds:6.0%}" for seconds in best)
            print(f"{title:26}{shares}  {'the same records' if same else 'DIFFERENT RECORDS'}", flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main())
