"""A value over the cells of a sweep: lines for one swept number, and otherwise heat maps."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from boardsim.report import drawing
from boardsim.report.section import Row, Section
from boardsim.report.sections.match import seat_name
from boardsim.report.subject import Subject, distinct
from boardsim.store.columns import as_text

MAX_PANELS = 4
MAX_MARKED = 400  # more rings or frames than this would hide the chart
MAX_VECTOR_POINTS = 1000  # beyond this, lines are stored as an image


def scores(subject: Subject) -> Section | None:
    if subject.is_solitaire or subject.is_search:
        return None
    if subject.is_mirror:
        sql = f"""
            SELECT {", ".join(["job", *subject.swept])}, seat, games, score, score_low, score_high
            FROM seat_advantage WHERE {subject.in_run} ORDER BY job, seat"""
        by_seat = defaultdict(list)
        for row in subject.query(sql):
            by_seat[seat_name(row["seat"])].append(row)
        chart = Chart(by_seat, subject.swept, "score")
    else:
        sql, chart = subject.cells_sql, _by_strategy(subject, subject.query(subject.cells_sql), "score")
    if not chart.series:
        return None
    marks = "Bars are 95% intervals." if chart.is_lines else "Figures are percentages."
    if len(chart.best) > MAX_MARKED:
        marks += f" {len(chart.best):,} cells may be as good as the best, too many to mark; the next table has them."
    elif not subject.is_mirror:
        marks += f" {'A ring' if chart.is_lines else 'A frame'} marks the best cell, and any that may be as good."
    return subject.section(
        "Score across the sweep", f"Score is wins plus half of ties. {marks}{chart.left_out}", sql, chart.draw
    )


def best_cells(subject: Subject) -> Section | None:
    if subject.is_solitaire or subject.is_mirror or subject.is_search:
        return None
    columns = ", ".join(name for name in subject.swept or ["job"])
    sql = f"""
        SELECT strategy, {columns}, games, score, score_low, score_high
        FROM sweep_cells WHERE {subject.in_run} AND as_good_as_best ORDER BY entrant, gap, job"""
    caption = "Where each player scores most, and then the cells that these games cannot tell from that one."
    return subject.section("The best cells", caption, sql)


def lengths(subject: Subject) -> Section | None:
    sql = f"""
        SELECT {", ".join(["job", *subject.swept])}, strategy, mean_turns, mean_score, entrant
        FROM standings WHERE {subject.in_run}{" AND entrant = 0" * subject.is_mirror} ORDER BY job, entrant"""
    if subject.is_search or not (rows := subject.query(sql)):
        return None
    chart = _by_strategy(subject, rows, "mean_turns")
    return subject.section(
        "Length across the sweep", f"A player's own turns in a game, on average.{chart.left_out}", sql, chart.draw
    )


def _by_strategy(subject: Subject, rows: Sequence[Row], value: str) -> "Chart":
    jobs, keys = subject.plan.jobs, subject.swept
    groups: dict[Any, list[Row]] = defaultdict(list)
    by_name = "players" in keys and all(len(job.players) == 1 for job in jobs)
    is_duel = all(len(job.players) == job.seats == 2 for job in jobs)  # the other's score is the rest
    for row in rows:
        if not is_duel or row["entrant"] == subject.varied_entrant:
            groups[row["strategy" if by_name else "entrant"]].append(row)
    names = [
        own[0]["strategy"] if len(set(drawing.column(own, "strategy"))) == 1 else f"player {own[0]['entrant'] + 1}"
        for own in groups.values()
    ]
    series = dict(zip(distinct(names), groups.values(), strict=True))
    return Chart(series, [key for key in keys if not (by_name and key == "players")] if keys else ["job"], value)


@dataclass(frozen=True)
class Chart:
    series: Mapping[str, Sequence[Row]]
    keys: Sequence[str]  # the columns that place a row
    value: str

    @property
    def rows(self) -> list[Row]:
        return [row for rows in self.series.values() for row in rows]

    @property
    def best(self) -> list[Row]:
        return [row for row in self.rows if row.get("as_good_as_best")]

    @property
    def is_lines(self) -> bool:
        if len(self.keys) != 1 or len(self.series) > len(drawing.COLOURS) or self.keys[0] == "seed":
            return False
        return all(type(row[self.keys[0]]) in (int, float) for row in self.rows)

    @property
    def most(self) -> int:
        return MAX_PANELS if len(self.keys) > 1 else drawing.MAX_TICKS

    @property
    def left_out(self) -> str:
        return f" Of {len(self.series):,}, the {self.most} highest are drawn." * (len(self.series) > self.most)

    def draw(self, figure: Figure) -> None:
        if self.is_lines:
            self._lines(figure)
            return
        names = list(self.series)
        if len(names) > self.most:
            names.sort(key=lambda name: -max(drawing.column(self.series[name], self.value)))
        names = names[: self.most]
        if len(self.keys) < 2:
            cells = {((name,), self._place(row, self.keys)): row for name in names for row in self.series[name]}
            self._panels(figure, {"": cells}, "", ", ".join(self.keys))
            return
        across = max(self.keys, key=lambda key: (self._is_short(key), len(set(drawing.column(self.rows, key)))))
        down = [key for key in self.keys if key != across]
        panels = {
            name: {(self._place(row, down), self._place(row, [across])): row for row in self.series[name]}
            for name in names
        }
        self._panels(figure, panels, ", ".join(down), across)

    def _is_short(self, key: str) -> bool:
        return all(len(as_text(row[key])) <= 6 for row in self.rows)

    @staticmethod
    def _place(row: Row, keys: Sequence[str]) -> tuple[Any, ...]:
        return tuple(row[key] for key in keys)

    def _lines(self, figure: Figure) -> None:
        axes, key, handles = figure.subplots(), self.keys[0], []
        for number, unsorted in enumerate(self.series.values()):
            rows = sorted(unsorted, key=lambda row: row[key])
            places, values = drawing.column(rows, key), drawing.column(rows, self.value)
            look: dict[str, Any] = drawing.look(number) | {"rasterized": len(self.rows) > MAX_VECTOR_POINTS}
            handles.append(axes.errorbar(places, values, drawing.reaches(rows, self.value), **look)[0])
        best = self.best if len(self.best) <= MAX_MARKED else []
        axes.scatter(drawing.column(best, key), drawing.column(best, self.value), 130, "none", edgecolors=drawing.INK)
        axes.set(xlabel=key, ylabel=self.value.replace("_", " "))
        axes.margins(0.04, 0.08)
        if all(type(row[key]) is int for row in self.rows):
            drawing.whole_numbers(axes.xaxis)
        if self.value == "score":
            drawing.in_percent(axes.yaxis)
        drawing.legend(figure, list(self.series), handles)

    def _panels(self, figure: Figure, panels: Mapping[str, Mapping[Any, Row]], down: str, across: str) -> None:
        ys, xs = (_ordered([place[axis] for cells in panels.values() for place in cells]) for axis in (0, 1))
        names = [as_text(y) for y in ys], [as_text(x) for x in xs]
        slanted = 0.045 * min(drawing.MAX_LABEL, max(map(len, names[1])))
        figure.set_figheight(len(panels) * (0.7 + slanted + 0.28 * min(len(ys), drawing.MAX_TICKS * 2 // 3)))
        values = drawing.column(self.rows, self.value)
        scale, factor = (drawing.SEQUENTIAL, min(values), max(values)), 100 if self.value == "score" else 1
        has_frames = len(self.best) <= MAX_MARKED
        every = list(figure.subplots(len(panels), squeeze=False)[:, 0])
        for axes, (title, cells) in zip(every, panels.items(), strict=True):
            grid = [[cells[y, x][self.value] if (y, x) in cells else None for x in xs] for y in ys]
            image = drawing.heat(axes, grid, names, scale, lambda value: f"{factor * value:.1f}")
            axes.set(title=drawing.label(title, 60), xlabel=across, ylabel=drawing.label(down))
            for (y, x), row in cells.items():
                if has_frames and row.get("as_good_as_best"):
                    _frame(axes, xs[x], ys[y])
        if len(ys) > drawing.MAX_TICKS or len(xs) > drawing.MAX_NUMBERED_COLUMNS:
            figure.colorbar(image, ax=every, format=lambda value, _: f"{factor * value:.3g}")


def _ordered(places: Sequence[tuple[Any, ...]]) -> dict[tuple[Any, ...], int]:
    """Numbers them: numbers by size, and words as they were swept."""
    unique = list(dict.fromkeys(places))
    if all(type(value) in (int, float) for place in unique for value in place):
        unique.sort()
    return {place: number for number, place in enumerate(unique)}


def _frame(axes: Axes, x: int, y: int) -> None:
    for colour, width in (("white", 3.2), (drawing.INK, 1.4)):
        corner = x - 0.5, y - 0.5
        axes.add_artist(Rectangle(corner, 1, 1, fill=False, color=colour, lw=width, clip_on=False, zorder=9 - width))
