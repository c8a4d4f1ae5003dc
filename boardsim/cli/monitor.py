"""Shows a launch on the terminal: its warnings, a progress bar, and how it ended."""

from collections.abc import Callable
from contextlib import ExitStack
from time import monotonic
from typing import Any

from boardsim.api.launcher import Callbacks, launch
from boardsim.api.results import Run as PublicRun
from boardsim.cli.display.progress import ProgressBar, duration
from boardsim.cli.display.text import Warnings, counted, note, warn
from boardsim.cli.options import results_option
from boardsim.core.errors import Failure
from boardsim.core.words import shell_command
from boardsim.search.driver import SearchProgress
from boardsim.search.planning import TUNE, Search
from boardsim.search.saving import BEST, for_job
from boardsim.search.searcher import MEASURING, SEARCHING
from boardsim.store.folder import Directory
from boardsim.store.history import History, search_jobs
from boardsim.store.plan import Plan
from boardsim.store.runs import Run
from boardsim.sweep.experiment import LOCAL, Cluster, Experiment
from boardsim.sweep.runner import Progress
from boardsim.sweep.task import GameFailure

MAX_FAILURES = 10
MAX_FETCHED_BYTES = 10**9


class Monitor:
    def __init__(self, results: str, cluster: Cluster = LOCAL, began: float | None = None) -> None:
        self._results, self._cluster = results, cluster
        self._began = began or monotonic()
        self._warnings = Warnings()
        self._stack = ExitStack()
        self._started: Run | None = None  # as it was when play began
        self._progress: Progress | None = None

    def watch(self, start: Callable[..., PublicRun]) -> Run:
        """Calls `start` with the API's callbacks as keywords. A failure gains advice on how to go on."""
        try:
            with self._stack:
                run = start(
                    on_start=self._on_start,
                    on_progress=self._on_progress,
                    on_warning=self._on_warning,
                    on_note=self._on_note,
                ).stored
        except (Failure, KeyboardInterrupt) as error:
            if self._started:
                self._explain(self._started, error)
            raise
        if self._is_search:
            self._sum_up_search(run)
        elif self._progress:
            speed = f"{duration(self._progress.seconds)}, {self._progress.games_per_second:,.0f} a second"
            note(f"played {counted(self._progress.played, 'game')} in {speed}")
            note(f"stored as run {run.run_id} in {self._results}")
        return run

    def show_outcome(self, run: Run) -> None:
        """A search's result, or else the summary, unless that would first have to fetch a great many records."""
        from boardsim.analysis.database import with_retries
        from boardsim.cli.display.found import show_result
        from boardsim.cli.display.ranking import show_ranking
        from boardsim.cli.display.summary import show_summary

        if self._is_search:
            with_retries(lambda: show_result(run))
        elif run.plan.is_ranking:
            show_ranking(PublicRun(run), self._results)
        elif isinstance(run.folder, Directory) or run.size() <= MAX_FETCHED_BYTES:
            with_retries(lambda: show_summary(run, self._results))
        else:
            note(f'for its results: boardsim sql --run {run.run_id} "FROM standings"{results_option(self._results)}')

    @property
    def _is_search(self) -> bool:
        return self._started is not None and self._started.plan.is_searching

    def _on_warning(self, message: str) -> None:
        """Those that come before play are held until the next note, to be sorted and cut short."""
        (warn if self._started else self._warnings.add)(message)

    def _on_note(self, message: str) -> None:
        self._warnings.show()
        note(message)

    def _on_start(self, started: PublicRun) -> None:
        self._warnings.show()
        run = self._started = started.stored
        if self._is_search:
            note(_describe_search(run.plan))
        if self._cluster.in_effect().address:  # Ray may end this process without a word, if its own node dies
            note(f"playing run {run.run_id}; should this process die: {self._resume_command(run)}")
        starting = "starting" if self._is_search else f"starting on {run.plan.games:,} games"
        self._bar = self._stack.enter_context(ProgressBar(starting))

    def _on_progress(self, now: Any) -> None:
        if isinstance(now, SearchProgress):
            stage = f"generation {now.generation + 1}" if now.stage == SEARCHING else now.stage
            status = f"{stage}, {duration(now.seconds)}, {now.tried:,} tried; leading: {now.leader}"
            if now.searches > 1:
                status = f"search {now.searches_done + 1:,} of {now.searches:,}, {status}"
                status = f"measuring {now.searches:,} results" if now.stage == MEASURING else status
            self._bar.show(now.fraction, status, now.notes)
        else:
            self._progress = now
            self._bar.update(now)

    def _explain(self, run: Run, error: BaseException) -> None:
        resume = self._resume_command(run)
        kept = "generations played" if self._is_search else "games stored"
        if isinstance(error, GameFailure) and not self._is_search:
            raise Failure(_describe_failures(run, self._results, [error, *error.others])) from error
        if isinstance(error, Failure):
            goal = "to go on" if self._is_search else "to finish the run"
            raise Failure(f"{error}\nthe {kept} so far are kept; {goal}: {resume}") from error
        goal = "to go on" if self._is_search else "to finish it"
        note(f"run {run.run_id} is unfinished, and the {kept} so far are kept; {goal}: {resume}")
        if self._is_search and run.reloaded().plan.is_searching:
            note(f"to settle for the best so far: {resume} generations=0")

    def _resume_command(self, run: Run) -> str:
        settings = {key: value for key, value in vars(self._cluster).items() if value}
        overrides = [f"cluster.{key}={'true' if value is True else value}" for key, value in settings.items()]
        return shell_command(["boardsim", "resume", run.run_id, *overrides]) + results_option(self._results)

    def _sum_up_search(self, run: Run) -> None:
        ends, search = [History(run.folder, job).latest()[0] for job in search_jobs(run.plan)], Search.of(run.plan)
        tried, games = sum(end.tried for end in ends), sum(end.games for end in ends)
        effort, took = (
            f"{counted(tried, 'candidate')} over {counted(games, 'game')}",
            duration(monotonic() - self._began),
        )
        note(f"tried {effort} in {counted(sum(end.generation for end in ends), 'generation')}; this took {took}")
        job = "JOB" if search.is_sweep else None
        saved = for_job(search.out, job) if search.out else run.folder.location(for_job(BEST, job))
        note(f"stored as run {run.run_id} in {self._results}, and saved as {saved}")


def launch_and_show(
    experiment: Experiment, command: str, search: Search | None = None, began: float | None = None
) -> None:
    """An experiment starts its workers at once, unless it sets `workers=0`. A search decides for itself."""
    monitor = Monitor(experiment.results, experiment.cluster, began)
    run = monitor.watch(lambda **calls: launch(experiment, command, Callbacks(**calls), search, not search, began))
    monitor.show_outcome(run)


def _describe_search(plan: Plan) -> str:
    search = Search.of(plan)
    limits = [duration(search.budget)] if search.budget else []
    limits += [] if search.generations is None else [counted(search.generations, "generation")]
    first, *others = plan.jobs[0].players
    if search.method == TUNE:
        what = f"tuning {', '.join(search.ranges)} of {first.name}"
    else:
        what, others = "discovering a strategy", others[: search.opponents]
    names = ", ".join(player.name for player in others) if len(others) < 5 else f"{len(others)} opponents"
    company = f" {'with' if plan.jobs[0].cooperative else 'against'} {names}" if others else ""
    each = f" in each of {len(search_jobs(plan)):,} searches" * (len(search_jobs(plan)) > 1)
    return f"{what}{company}, for up to {' or '.join(limits)}{each}"


def _describe_failures(run: Run, results: str, failures: list[GameFailure]) -> str:
    """One game for each place that failed."""
    by_place: dict[str, GameFailure] = {}
    for failure in failures:
        by_place.setdefault(failure.cause.partition(": ")[0], failure)
    lines = []
    for failure in list(by_place.values())[:MAX_FAILURES]:
        lines += [
            str(failure),
            f"to see that game: boardsim replay {run.run_id} {failure.game_id}{results_option(results)}",
        ]
    if others := len(run.plan.tables) - len(failures):
        rest = f"the other {others:,} finished" if others > 1 else "the other finished"
        lines.append(f"{counted(len(failures), 'table')} failed and {rest}; run {run.run_id} is kept, as unfinished")
    return "\n".join(lines)
