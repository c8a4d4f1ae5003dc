"""The task that plays. It runs in a worker."""

from dataclasses import asdict
from time import monotonic
from typing import Any

import boardsim
from boardsim import native
from boardsim.web.workers import Channel

MAX_WARNINGS = 50
NEWS_SECONDS = 0.2
MAY_SEARCH = ("optimize", "resume")


def play(function: str, arguments: list[Any], keywords: dict[str, Any], channel: Channel) -> None:
    """Calls the function of the Python API that has this name."""
    warnings: list[str] = []
    last = 0.0

    def warn(message: str) -> None:
        if len(warnings) < MAX_WARNINGS:
            warnings.append(message)
            channel.tell(warnings=warnings)

    def on_start(run: boardsim.Run) -> None:
        channel.tell(run_id=run.run_id)

    def on_progress(now: boardsim.Progress | boardsim.SearchProgress) -> None:
        nonlocal last
        if isinstance(now, boardsim.Progress):
            channel.tell(games=now.games, total=now.total, speed=now.games_per_second, seconds_left=now.seconds_left)
        elif monotonic() - last > NEWS_SECONDS:
            last = monotonic()
            channel.tell(search=asdict(now) | {"fraction": now.fraction})

    if not native.is_compiled():
        warn(native.interpreted_note())
    callbacks = {"on_warning": warn, "on_start": on_start, "on_progress": on_progress, "cancelled": channel.cancelled}
    callbacks |= {"enough": channel.finish_requested} if function in MAY_SEARCH else {}
    on_start(getattr(boardsim, function)(*arguments, **keywords, **callbacks))  # `resume` may have nothing to start
