"""Takes one search from wherever it stands to its result, within its budget."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import factorial, floor, inf, log2
from pathlib import Path
from time import monotonic

from boardsim.core.strategy import Strategy
from boardsim.search.arena import OutOfTime, SharedDeals, Steps, Tally, seed_for
from boardsim.search.dispatcher import Client
from boardsim.search.method import Method
from boardsim.search.planning import DEFAULT_POPULATION, LEAST_EFFORT, TUNE, Search
from boardsim.search.racing import seconds_a_game
from boardsim.search.ranges import Range
from boardsim.search.saving import text_of
from boardsim.store.history import GenerationRecord, History, Outcome
from boardsim.store.plan import Plan
from boardsim.sweep.pool import Pool

SEARCHING, FINISHING, MEASURING = "searching", "finishing", "measuring"
CLOSING_SECONDS = 0.8  # for reading the results after the last game
MEASURING_SHARE = 0.15  # of the budget, at most
SLOWER = 1.3  # a result's games may take this much longer than the search's did
TIMING_DEALS = 1


def _method(plan: Plan, search: Search) -> Method:
    population = search.population or DEFAULT_POPULATION
    if search.method == TUNE:
        from boardsim.search.tuning import Tuning  # Optuna takes a while to import

        return Tuning(plan, {name: Range.of(name, given) for name, given in search.ranges.items()}, population)
    from boardsim.search.discovery import Discovery

    return Discovery(plan, search, population)


class Searcher(Client):
    """Alone, its budget is time on the clock, from `began`. In a sweep it is the time that its own tasks take."""

    def __init__(self, plan: Plan, history: History, pool: Pool, began: float, enough: Callable[[], bool]) -> None:
        self._search, self.job, self._history, self._pool = Search.of(plan), plan.jobs[0], history, pool
        self.method, self._enough = _method(plan, self._search), enough
        self.method.effort, self.forgiving = self._search.effort or 1, self.method.forgiving
        self.reached, state = history.latest()
        if state is not None:
            self.method.restore(state)
        self.tally = Tally(self.reached.games, self.reached.tried, seconds=self.reached.seconds)
        self._origin = began - self.reached.seconds  # when an uninterrupted search would have begun
        closing = CLOSING_SECONDS + pool.closing_seconds
        budget = self._search.budget or inf
        self._end = budget if self._search.is_sweep else budget - min(closing, budget / 3)
        self._deadline, self.stage = inf, SEARCHING
        self.warnings: list[str] = []
        self.games = 0  # at each table that measures the result

    @property
    def seconds(self) -> float:
        return self.tally.seconds if self._search.is_sweep else monotonic() - self._origin

    @property
    def _workers(self) -> int:
        return 1 if self._search.is_sweep else self._pool.workers

    def seconds_left(self) -> float:
        return 0 if self.stage == SEARCHING and self._enough() else self._deadline - self.seconds

    def steps(self) -> Steps[None]:
        limits, outcome = [self._search.budget, self._search.generations], self._history.outcome()
        if outcome and (outcome.limits == limits or self.reached.generation >= self._most_generations):
            self.method.restore(outcome.state)
            self.games, self.warnings = outcome.games, outcome.warnings
        else:
            with suppress(OutOfTime):
                yield from self._choose_effort()
                yield from self._play_generations()
            yield from self._finish()
            self.games = yield from self._games_that_fit()
            self._history.end(Outcome(limits, self.method.state(), self.games, self.warnings, self.method.cards()))
        self.stage = MEASURING

    @property
    def _most_generations(self) -> float:
        return inf if self._search.generations is None else self._search.generations

    def _choose_effort(self) -> Steps[None]:
        """Only a budget alone leaves it open, so that a number of generations means the same on any machine."""
        if self.reached.generation or self._search.effort or self._search.generations is not None:
            return
        self._deadline = self._end
        course = SharedDeals(self.method.typical_tables(), seed_for("timing"), TIMING_DEALS)
        (seconds,) = yield [partial(seconds_a_game, course, self.method.best())]
        self.tally = self.tally._replace(games=0)  # or the history would depend on the clock
        room = (self._end - self.seconds) * self._workers / seconds / self.method.fewest_games
        self.method.effort = min(2.0 ** floor(log2(max(room, LEAST_EFFORT))), 1)

    def _play_generations(self) -> Steps[None]:
        last = 0.0
        while self.reached.generation < self._most_generations and not self.method.exhausted:
            finishing = self._finishing_seconds()
            self._deadline, began = self._end - finishing - self._measuring_seconds(), self.seconds
            if self.seconds_left() <= 0.7 * last:
                return
            self._deadline += min(
                0.7 * last, self._measuring_seconds() / 2 + finishing / 4
            )  # so that it is seldom lost
            number = self.reached.generation + 1
            candidates = yield from self.method.step(number)
            self.reached = GenerationRecord(
                number, round(self.seconds, 2), self.tally.games, self.tally.candidates, self.method.leader()
            )
            self._history.add(self.reached, candidates, self.method.state())
            last = self.seconds - began

    def _finishing_seconds(self) -> float:
        least = self.method.finishing_games * self.reached.seconds / max(self.reached.games, 1)
        return max(self.method.finishing_share * self.reached.seconds, min(least, self._end / 2))

    def _measuring_seconds(self) -> float:
        most = MEASURING_SHARE * (self._search.budget or 0)
        if not self.reached.games:
            return most
        games = self.job.games * self.method.expected_tables()
        return min(0.3 + SLOWER * games * self.reached.seconds / self.reached.games, most)

    def _finish(self) -> Steps[None]:
        self.stage, self._deadline = FINISHING, self._end - self._measuring_seconds() / 2
        if not self.reached.generation:
            self.warnings.append("no candidate was played, so the result is the starting strategy")
        elif self.method.was_cut_short:
            self.warnings.append("the first generation was cut short, so the result is the best of its part")
        try:
            yield from self.method.finish()
        except OutOfTime:
            self.warnings.append("the budget ran out before the result was pruned and checked")
        if failure := self.tally.failure:
            self.warnings.append(f"some candidates' games failed, and were counted as lost: {failure}")

    def result(self) -> Strategy:
        keys = f"seed={self.job.seed} generations={self.reached.generation}"
        keys += f" effort={self.method.effort:.10g}" * (self.method.effort != 1)
        result = self.method.best()
        result = replace(result, spec={"about": f"Found by boardsim optimize, with {keys}."} | result.spec)
        return replace(result, text=text_of(self.job.source.load(), result, "yaml", Path()))

    def _games_that_fit(self) -> Steps[int]:
        """Every seating order gets an equal share."""
        if self._search.budget is None:
            return self.job.games
        self._deadline, plan = inf, self.method.measuring(result := self.method.best())
        tables = [(None, *plan.lineup(table)[1:]) for table in range(len(plan.tables))]
        (seconds,) = yield [partial(seconds_a_game, SharedDeals(tables, seed_for("timing"), 4), result)]
        left = max(self._end - self.seconds, self._measuring_seconds() / 3)
        orders = factorial(self.job.seats)
        return min(max(int(0.85 * left * self._workers / seconds / len(tables) / orders), 1) * orders, self.job.games)
