"""What a run plays, as plain data: its jobs, their tables, and the games of each table."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from boardsim.core.advice import POSITION_KEY
from boardsim.core.game import CARDS_KEY, Game, flat_rules
from boardsim.core.registry import GameSource
from boardsim.core.strategy import Strategy

# A game's id is its table's number times this, plus its index there. So more games or tables change no id.
GAMES_PER_TABLE = 10**10
DEFAULT_TIMEOUT = 30
MAX_WARNINGS = 50  # that are stored at one time; a library can raise thousands

# An adaptive run first plays this many deals at each table, and then as many more as its questions need.
FIRST_LOOK = 120
DEFAULT_ERROR_RATE = 0.05
OPEN, UNDECIDED = "open", "undecided"
# Of a ranked option. One that is UNDECIDED may be as good as the best.
BEST, WORSE, HOPELESS = "best", "worse", "hopeless"


def game_id(table_id: int, index: int) -> int:
    return table_id * GAMES_PER_TABLE + index


@dataclass(frozen=True)
class Job:
    """One cell of a sweep: a game under one setting of its rules, and the strategies that play it."""

    source: GameSource
    game: str
    game_version: int
    cooperative: bool
    rules: dict[str, Any]
    players: tuple[Strategy, ...]  # with `params` applied, and named so that different strategies differ
    params: dict[str, Any]
    schedule: str
    seats: int
    games: int
    seed: int
    swept: dict[str, Any]  # the value here of each config key that the run sweeps
    timeout: int = DEFAULT_TIMEOUT  # the seconds after which a game is taken never to end; 0 for no limit
    precision: float | None = None  # with this or a margin, `games` is only the most to play at a table
    margin: float | None = None
    error_rate: float = DEFAULT_ERROR_RATE
    details: bool = False  # whether its games' details are stored
    ranked_in: str | None = None  # the group of jobs among which its first player's score is ranked

    @property
    def is_adaptive(self) -> bool:
        return self.precision is not None or self.margin is not None or self.ranked_in is not None

    @property
    def has_position(self) -> bool:
        """If so, its players keep their seats."""
        return bool(self.rules.get(POSITION_KEY)) and self.source.load().has_positions

    @property
    def may_count(self) -> bool:
        """Whether its records may have measures. No bundled game counts anything."""
        return bool(self.source.code)

    @property
    def first_games(self) -> int:
        """The number of games that a new table starts with."""
        return min(self.games, FIRST_LOOK * self.seats) if self.is_adaptive else self.games

    @property
    def game_settings(self) -> dict[str, Any]:
        """The value of each config key `game.KEY`, by KEY."""
        return flat_rules(self.rules) | ({CARDS_KEY: self.source.cards_file} if self.source.cards_file else {})

    def is_reference(self, entrant: int | None) -> bool:
        """Whether this entrant is the one whom all the challengers of a gauntlet meet."""
        return entrant == 0 and self.schedule == "gauntlet" and self.seats > 1

    def load_game(self) -> Game:
        return self.source.load()(**self.rules)


class Lineup(NamedTuple):
    """Who sits at one table. Its place in the plan is its `table_id`."""

    job: int
    entrants: tuple[int, ...]  # indexes into the job's players


class Question(NamedTuple):
    """What an adaptive run wants to know: an entrant's score at a table, or how it compares with an opponent."""

    table_id: int
    entrant: int
    opponent_table: int | None = None  # the same one, unless each plays alone
    opponent: int | None = None

    @property
    def tables(self) -> set[int]:
        return {self.table_id} if self.opponent_table is None else {self.table_id, self.opponent_table}


class Verdict(NamedTuple):
    verdict: str
    games: int = 0
    score: float | None = None
    score_low: float | None = None
    score_high: float | None = None


class Span(NamedTuple):
    """Games `start` to `stop` - 1 of one table."""

    table_id: int
    start: int
    stop: int

    @property
    def games(self) -> int:
        return self.stop - self.start

    def deals(self, seats: int) -> int:
        """How many deals it touches. The first and the last may be partial."""
        return -(-self.stop // seats) - self.start // seats

    def within(self, positions: range, position: int, seats: int) -> "Span":
        """Its games at these positions, given the position of its first deal."""
        shift = self.start // seats - position
        start, stop = (positions.start + shift) * seats, (positions.stop + shift) * seats
        return Span(self.table_id, max(start, self.start), min(stop, self.stop))


@dataclass(frozen=True)
class Plan:
    """The deals of `spans`, end to end, are numbered from 0. These positions name a run's files.

    A plan grows only by appending jobs, players, tables and spans, which moves no position and no game id. The spans
    that were stored together are a stage.
    """

    name: str
    jobs: tuple[Job, ...]
    tables: tuple[Lineup, ...]
    spans: tuple[Span, ...]
    config: dict[str, Any]  # resolved; a key that differs between jobs holds {"sweep": [its values]}
    stages: tuple[int, ...] = (0,)  # the number of each stage's first span
    verdicts: dict[Question, Verdict] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()  # those given as it was planned, and as it grew

    def with_warnings(self, messages: Iterable[str]) -> "Plan":
        """Adds the new ones. Those about left-out players come first, since they change the results."""
        new = sorted(dict.fromkeys(messages), key=lambda message: not message.startswith("left out"))
        if len(new) > MAX_WARNINGS:
            new[MAX_WARNINGS:] = [f"and {len(new) - MAX_WARNINGS:,} more"]
        return replace(self, warnings=tuple(dict.fromkeys([*self.warnings, *new])))

    def with_games(self, totals: Mapping[int, int]) -> "Plan":
        """With at least this many games at each of these tables. A multiple of a table's seats splits no deal."""
        have = self.games_by_table
        more = [Span(table, have[table], total) for table, total in sorted(totals.items()) if total > have[table]]
        return replace(self, spans=(*self.spans, *more))

    def with_tables(self, tables: Sequence[Lineup], jobs: Sequence[Job] = ()) -> "Plan":
        """With these jobs and tables after its own. Each new table has its job's number of games."""
        plan = replace(self, jobs=(*self.jobs, *jobs), tables=(*self.tables, *tables))
        return plan.with_games({new: plan.job_of(new).first_games for new in range(len(self.tables), len(plan.tables))})

    def job_of(self, table_id: int) -> Job:
        return self.jobs[self.tables[table_id].job]

    def lineup(self, table_id: int) -> tuple[Strategy, ...]:
        players = self.job_of(table_id).players
        return tuple(players[entrant] for entrant in self.tables[table_id].entrants)

    def has_python(self, table_id: int) -> bool:
        """Whether playing this table runs Python that is stored in the plan."""
        return self.job_of(table_id).source.has_python or any(player.code for player in self.lineup(table_id))

    @cached_property
    def swept(self) -> list[str]:
        return list(dict.fromkeys(key for job in self.jobs for key in job.swept))

    @cached_property
    def axes(self) -> list[str]:
        """The swept keys that a chart needs: not one whose value follows from those before it."""
        axes: list[str] = []
        cells = [""] * len(self.jobs)
        for key in self.swept:
            values = [repr(job.swept.get(key)) for job in self.jobs]
            finer = [f"{cell},{value}" for cell, value in zip(cells, values, strict=True)]
            if len(set(finer)) > len(set(cells)) or len(set(values)) == 1 or key == "players":
                axes.append(key)
            cells = finer
        return axes

    @property
    def tags(self) -> dict[str, str]:
        """The run's labels. One that differs between jobs has all its values, with commas between."""
        tags = self.config.get("tags", {})
        return {name: ", ".join(text["sweep"]) if isinstance(text, dict) else text for name, text in tags.items()}

    @property
    def is_tournament(self) -> bool:
        """Whether its results are best told by entrant, and not by table."""
        return len(self.tables) > len(self.jobs) or any(job.is_reference(0) for job in self.jobs)

    @property
    def is_searching(self) -> bool:
        """A search's run is given its games once there is a result to measure."""
        return not self.spans

    @property
    def is_ranking(self) -> bool:
        return self.jobs[0].ranked_in is not None

    @cached_property
    def open_questions(self) -> list[Question]:
        return [question for question, verdict in self.verdicts.items() if verdict.verdict == OPEN]

    @cached_property
    def games(self) -> int:
        return sum(span.games for span in self.spans)

    @cached_property
    def games_by_table(self) -> list[int]:
        games = [0] * len(self.tables)
        for span in self.spans:
            games[span.table_id] += span.games
        return games

    @cached_property
    def _positions(self) -> list[int]:
        return [0, *accumulate(span.deals(self.job_of(span.table_id).seats) for span in self.spans)]

    @property
    def deals(self) -> int:
        return self._positions[-1]

    def stage_number(self, position: int) -> int:
        return bisect_right(self.stages, position, key=self._positions.__getitem__) - 1

    def stage_at(self, position: int) -> range:
        """The positions of the stage that holds this one."""
        number, edges = self.stage_number(position), (*self.stages, len(self.spans))
        return range(self._positions[edges[number]], self._positions[edges[number + 1]])

    def spans_at(self, positions: range) -> Iterator[Span]:
        """The games of the deals at these positions."""
        for number in range(bisect_right(self._positions, positions.start) - 1, len(self.spans)):
            position, span = self._positions[number], self.spans[number]
            if position >= positions.stop:
                return
            yield span.within(positions, position, self.job_of(span.table_id).seats)

    def games_at(self, positions: range) -> int:
        return sum(span.games for span in self.spans_at(positions))
