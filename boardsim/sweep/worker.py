"""Plays one task and stores its records, in a worker or in the driver."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from time import perf_counter

from boardsim.core.details import Details
from boardsim.core.game import Game
from boardsim.core.table import Table
from boardsim.store.files import blocks, file_name
from boardsim.store.folder import Folder, StoreError
from boardsim.store.parquet import RecordBuffer
from boardsim.store.plan import game_id
from boardsim.store.run import MANIFEST, RECORDS
from boardsim.store.seal import sealed
from boardsim.sweep.task import GameFailure, Part, Task, TaskResult
from boardsim.sweep.watchdog import NeverEnded, Watchdog

# Games are played in slices of about this long, between which the clock is read and Ctrl-C is heard.
SLICE_SECONDS = 0.02
# Code that has hung once may sit at hundreds of tables, so at the others it gets this share of the timeout.
SECOND_CHANCE = 0.1

BeforeGame = Callable[[int], object]


class _Memory(threading.local):
    """What a worker keeps from task to task. Tasks come in the order of the plan, so one game and table are enough."""

    def __init__(self) -> None:
        self.games: dict[tuple[str, int], Game] = {}
        self.tables: dict[tuple[str, int], Table] = {}
        self.spent: RecordBuffer | None = None
        self.details = Details()
        self.reaches: dict[Folder, bool] = {}
        self.hung: set[tuple[str, int, str]] = set()  # the run, its timeout and the file

    def bind(self, mark: str, part: Part) -> tuple[Game, Table]:
        job, table = (mark, part.job_number), (mark, part.span.table_id)
        if job not in self.games:
            self.games = {job: part.job.load_game()}
        if table not in self.tables:
            self.tables = {table: self.games[job].table(part.lineup)}
        return self.games[job], self.tables[table]

    def timeout(self, run_id: str, part: Part) -> float:
        """Bundled games end by their turn caps, and need none."""
        seconds = part.job.timeout if part.user_files else 0
        has_hung = any((run_id, seconds, file) in self.hung for file in part.user_files)
        return max(seconds * SECOND_CHANCE, 1) if has_hung else seconds


_memory = _Memory()


def work(task: Task, before_game: BeforeGame | None = None) -> TaskResult:
    """Plays all of a task, or as much as its time allows, or up to a game that fails."""
    began, deals, failure = perf_counter(), 0, None
    rows = sum(part.span.games * part.job.seats for part in task.parts)
    sheet, _memory.spent = RecordBuffer(task.run_id, rows, _memory.spent), None
    with Watchdog() as watchdog:
        try:
            if before_game:  # this process may be new, and its time to load says nothing of the games' speed
                first, start = task.parts[0], task.parts[0].span.start
                before_game(game_id(first.span.table_id, start))
                _play_slice(task, first, range(start, start), sheet, watchdog)
                began = perf_counter()
            for deals in _play(task, sheet, watchdog, before_game):
                # A power of two of deals fits in one file, so run a little over time to reach one.
                patience = 1 if deals.bit_count() == 1 else 3
                if perf_counter() - began > patience * task.seconds:
                    break
        except GameFailure as error:
            failure = GameFailure(error.message, error.game_id, error.cause)
    files = {}
    for block in blocks(task.positions[:deals], task.stage):
        files[file_name(block)] = sealed(sheet.encode(task.spans_at(block)), task.mark, file_name(block))
    _memory.spent = sheet
    result = TaskResult(task.positions[:deals], task.positions[deals:], perf_counter() - began, failure)
    return result if not task.through_driver and _stored(task.folder, files) else replace(result, files=files)


def _stored(run: Folder, files: dict[str, bytes]) -> bool:
    """A worker that cannot see the run's manifest, or has failed to write beside it, leaves storing to the driver."""
    known, _memory.reaches = _memory.reaches.get(run), {run: False}
    with suppress(StoreError):
        if run.has(MANIFEST) if known is None else known:
            for name, data in files.items():
                (run / RECORDS).write(name, data)
            _memory.reaches[run] = True
    return _memory.reaches[run]


def _play(task: Task, sheet: RecordBuffer, watchdog: Watchdog, before_game: BeforeGame | None) -> Iterator[int]:
    """Yields the number of deals played so far, after each slice. No slice passes a power of two."""
    deals = 0
    for part in task.parts:
        (table_id, start, end), seats, step = part.span, part.job.seats, 1
        while start < end:
            began = perf_counter()
            size = min(step, (1 << deals.bit_length()) - deals)
            stop = min((start // seats + size) * seats, end)
            if before_game is None:
                _play_slice(task, part, range(start, stop), sheet, watchdog)
            else:
                for index in range(start, stop):
                    before_game(game_id(table_id, index))
                    _play_slice(task, part, range(index, index + 1), sheet, watchdog)
            deals += -(-stop // seats) - start // seats
            start = stop
            step = max(1, min(16 * step, int(size * SLICE_SECONDS / (perf_counter() - began + 1e-9))))
            yield deals


def _play_slice(task: Task, part: Part, games: range, sheet: RecordBuffer, watchdog: Watchdog) -> None:
    try:
        with watchdog.allowing(_memory.timeout(task.run_id, part)):
            game, table = _memory.bind(task.mark, part)
            table.playing, watchdog.table = games.start, table
            details = _memory.details if part.job.details else None
            records = table.play_batch(part.job.seed, games.start, games.stop, None, details)
        if games:
            sheet.add(
                records, part.span.table_id, games.start, [player.name for player in part.lineup], game.end_reasons
            )
    except BaseException as error:
        _memory.tables = {}  # it stopped in the middle of a game
        if isinstance(error, NeverEnded):
            _memory.hung.add((task.run_id, part.job.timeout, part.file_to_blame(error)))
        elif not isinstance(error, Exception | SystemExit):
            raise
        raise part.failure(games.start if watchdog.table is None else watchdog.table.playing, error) from error
