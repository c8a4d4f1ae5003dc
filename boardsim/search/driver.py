"""Takes a search's run from wherever it stands to its end: its searches, and then the games that measure them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf

from boardsim.search.dispatcher import Dispatcher
from boardsim.search.planning import Search
from boardsim.search.saving import save
from boardsim.search.searcher import MEASURING, Searcher
from boardsim.search.sweeping import joined, split
from boardsim.store.activity import playing
from boardsim.store.history import History
from boardsim.store.plan import Plan
from boardsim.store.runs import Run
from boardsim.sweep.experiment import LOCAL
from boardsim.sweep.players import Warn, WarningLog
from boardsim.sweep.pool import Pool, cpus, uses_ray
from boardsim.sweep.runner import Cancelled, Progress, play
from boardsim.sweep.task_loop import TaskLoop

WORTH_RAY_SECONDS, WORTH_PROCESSES_SECONDS = 15, 5  # of budget


@dataclass(frozen=True)
class SearchProgress:
    """In a sweep, `games` and `tried` are totals, and the rest is of the first search that has not ended."""

    stage: str  # searching, finishing or measuring
    generation: int  # how many are done
    generations: int | None
    seconds: float  # including those before it was resumed
    budget: float | None
    games: int
    tried: int  # candidates
    leader: str
    notes: tuple[str, ...] = ()
    searches: int = 1
    searches_done: int = 0

    @property
    def fraction(self) -> float:
        """Of the way to whichever limit is nearer."""
        by_count = self.generation / self.generations if self.generations else 0
        return min((self.searches_done + min(max(self.seconds / (self.budget or inf), by_count), 1)) / self.searches, 1)


@dataclass(frozen=True)
class Watchers:
    on_progress: Callable[[SearchProgress], None] = lambda progress: None
    on_warning: Warn = lambda message: None
    cancelled: Cancelled = lambda: False  # leaves the run unfinished
    enough: Cancelled = lambda: False  # ends the generations, and goes on to the result


class _Cancelled(Exception):
    pass


def is_worth_workers(plan: Plan) -> bool:
    """False if starting them would take much of the budget."""
    least = WORTH_RAY_SECONDS if uses_ray(LOCAL) else WORTH_PROCESSES_SECONDS
    return (Search.of(plan).budget or inf) * len(split(plan)) >= least and cpus() > 1


def run_search(run: Run, pool: Pool, began: float, watchers: Watchers) -> Run:
    """For a run that is still searching. This process's share of the budget runs from `began`, by `monotonic`."""
    with playing(run.folder), suppress(_Cancelled):
        _Driver(run, pool, began, watchers).drive()
    return run.reloaded()


class _Driver:
    def __init__(self, run: Run, pool: Pool, began: float, watchers: Watchers) -> None:
        self._run, self._pool, self._watchers, self._search = run, pool, watchers, Search.of(run.plan)
        self._searchers = {
            job: Searcher(plan, History(run.folder, job), pool, began, watchers.enough)
            for job, plan in split(run.plan).items()
        }
        self._loop = TaskLoop(pool)

    def drive(self) -> None:
        self._after_step()
        Dispatcher(self._loop, self._after_step).run(list(self._searchers.values()))
        parts, warn = {}, WarningLog(self._watchers.on_warning)
        for job, searcher in self._searchers.items():
            save(self._run, result := searcher.result(), self._search.out, job if self._search.is_sweep else None)
            part = searcher.method.measuring(result)
            parts[job] = replace(part, jobs=tuple(replace(each, games=searcher.games) for each in part.jobs))
            for message in searcher.warnings:
                warn(f"job {job}: " * self._search.is_sweep + message)
        fewest = min(self._searchers.values(), key=lambda searcher: searcher.games)
        if fewest.games < fewest.job.games:
            fit = f"{'as few as ' * self._search.is_sweep}{fewest.games:,}"
            warn(f"the budget leaves time for {fit} of the {fewest.job.games:,} games a table")
        plan = joined(self._run.plan, parts).with_warnings(warn.messages)
        run = self._run.grow(lambda stored: plan if stored.is_searching else stored)
        run.repair()
        play(run, self._pool, self._report, self._watchers.cancelled)

    def _after_step(self) -> None:
        self._report()
        if self._watchers.cancelled():
            raise _Cancelled

    def _report(self, measured: Progress | None = None) -> None:
        searchers = list(self._searchers.values())
        unfinished = [searcher for searcher in searchers if searcher.stage != MEASURING]
        current = (unfinished or searchers)[0]
        progress = SearchProgress(
            stage=current.stage,
            generation=current.reached.generation,
            generations=self._search.generations,
            seconds=current.seconds,
            budget=self._search.budget,
            games=sum(searcher.tally.games for searcher in searchers) + (measured.games if measured else 0),
            tried=sum(searcher.tally.candidates for searcher in searchers),
            leader=current.method.leader(),
            notes=measured.notes if measured else self._loop.take_notes(),
            searches=len(searchers),
            searches_done=len(searchers) - len(unfinished),
        )
        self._watchers.on_progress(progress)
