"""Plays many random games of Dominion, and reports any error, hang or lost card."""

import argparse
import faulthandler
import os
import random
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from boardsim.games.dominion.audit import census, faults
from boardsim.games.dominion.catalogue import BUNDLED
from boardsim.games.dominion.checking_mode import check_while_playing
from boardsim.games.dominion.random_games import kingdom_names, random_table
from boardsim.games.dominion.turn import play_out

HANG_SECONDS = 120


def soak(number: int, games: int, favoured: list[str], checking: bool) -> str | None:
    table = random_table(random.Random(number), favoured)
    if checking:
        check_while_playing(table)
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
    try:
        for deal in range(games):
            game = table.start(number, deal, table.orders[deal % len(table.orders)], None)
            cards = census(game)
            try:
                play_out(game)
                found = faults(game, cards)
            except Exception:
                found = [traceback.format_exc()]
            if found:
                return f"kingdom {number} ({game.names_of(table.kingdom.piles)}), deal {deal}: {found[0]}"
    finally:
        faulthandler.cancel_dump_traceback_later()
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kingdoms", type=int, default=20_000)
    parser.add_argument("--games", type=int, default=50, help="in each kingdom")
    parser.add_argument("--first", type=int, default=0, help="the number of the first kingdom")
    parser.add_argument("--set", help="take half of each kingdom from this set")
    parser.add_argument(
        "--check-tables", action="store_true", help="also check the seats' lookup tables, which is slower"
    )
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()
    favoured = kingdom_names(BUNDLED, BUNDLED.find_set(options.set)) if options.set else []
    numbers = range(options.first, options.first + options.kingdoms)
    soak_one = partial(soak, games=options.games, favoured=favoured, checking=options.check_tables)
    failures = 0
    with ProcessPoolExecutor(options.workers) as pool:
        for failure in pool.map(soak_one, numbers, chunksize=10):
            if failure:
                failures += 1
                print(failure, flush=True)
    print(f"{options.kingdoms:,} kingdoms of {options.games:,} games each: {failures} with a fault")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
