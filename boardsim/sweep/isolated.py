"""Plays a task in a child process, so that a crash ends only that process, and its game is known."""

import re
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from boardsim.store.plan import GAMES_PER_TABLE
from boardsim.sweep.child import Child, Ended
from boardsim.sweep.task import Part, Task, TaskResult, WorkerLost
from boardsim.sweep.watchdog import ended_by_watchdog
from boardsim.sweep.worker import work


def work_isolated(task: Task) -> TaskResult:
    with closing(Child()) as child:
        return work_in(child, task)


def work_in(child: Child, task: Task) -> TaskResult:
    with tempfile.TemporaryDirectory(prefix="boardsim-", ignore_cleanup_errors=True) as directory:
        (marker := Path(directory, "game")).touch()
        try:
            return child.call(partial(_work_noting_games, task, marker))
        except Ended as end:
            if not (game := marker.read_bytes()):
                raise WorkerLost(f"a worker's helper process failed before it played: {end.reason}") from None
            table_id, index = divmod(int(game), GAMES_PER_TABLE)
            part = next(part for part in task.parts if part.span.table_id == table_id)
            return TaskResult.unplayed(task.positions, failure=part.failure(index, _cause(part, end)))


def _cause(part: Part, end: Ended) -> str:
    frames = re.findall(r'File "(.*)", line (\d+) in', end.dump)  # the innermost comes first
    places = [f"{file}, line {line}" for file, line in frames if file in part.user_files]
    place = places[0] if places else " or ".join(part.user_files)
    if ended_by_watchdog(end.status, end.dump):
        return f"{place}: {part.overdue}"
    return f"{place}: it ended the process that played it ({end})"


def _work_noting_games(task: Task, marker: Path) -> TaskResult:
    with marker.open("wb", buffering=0) as file:

        def note(game_id: int) -> None:
            file.seek(0)
            file.write(b"%20d" % game_id)

        return work(task, note)
