"""A sweep's heat maps, and the cells that may be as good as the best."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from rich.text import Text

from boardsim.analysis.database import Connection, rows
from boardsim.cli.display.table import Column, show_table
from boardsim.cli.display.text import Screen, styled
from boardsim.store.columns import as_text, column_names
from boardsim.store.plan import Plan

Row = Mapping[str, Any]

CELLS = "SELECT job, entrant, strategy, score, gap, as_good_as_best FROM sweep_cells ORDER BY entrant, job"
MAX_SERIES = 10
MAX_RIVALS = 5
MAX_MAPS = 4
MAX_MAP_ROWS = 60
MAX_MAP_WIDTH = 160
# Viridis, which colour-blind readers can follow. The first half takes white text.
SHADES = ("#440154", "#46327e", "#365c8d", "#277f8e", "#1fa187", "#4ac16d", "#a0da39", "#fde725")


def show_cells(screen: Screen, plan: Plan, database: Connection) -> None:
    series = _series(plan, rows(database, CELLS))
    is_duel = all(len(job.players) == job.seats == 2 and not job.cooperative for job in plan.jobs)
    for cells in series[: 1 if is_duel and len(series) == 2 else MAX_MAPS]:  # a duel's second map is its first, negated
        _show_heat_map(screen, plan, cells)
    if series:
        screen.heading("Best cells")
    for cells in series[:MAX_SERIES]:
        _show_best(screen, plan, cells)
    if len(series) > MAX_SERIES:
        screen.say("The sweep_cells view has every strategy.", "dim")


def cell_name(plan: Plan, row: Row) -> str:
    return " ".join(f"{name}={value}" for name, value in _settings(plan, [row])[0].items())


def _settings(plan: Plan, cells: Sequence[Row]) -> list[dict[str, str]]:
    names = [(key, name) for key, name in column_names(plan.swept).items() if key in plan.axes]
    return [{name: as_text(plan.jobs[cell["job"]].swept.get(key, "")) for key, name in names} for cell in cells]


def _series(plan: Plan, cells: Sequence[Row]) -> list[list[Row]]:
    """The cells that the view compares with each other."""
    groups, by_place = defaultdict(list), "players" in plan.swept
    for cell in cells:
        groups[cell["entrant"], by_place or cell["strategy"]].append(cell)
    return [group for group in groups.values() if len(group) > 1]


def _subject(cells: Sequence[Row]) -> str:
    names = {cell["strategy"] for cell in cells}
    return str(names.pop()) if len(names) == 1 else f"player {cells[0]['entrant']}"


def _show_best(screen: Screen, plan: Plan, cells: Sequence[Row]) -> None:
    best, *rivals = sorted((cell for cell in cells if cell["as_good_as_best"]), key=lambda cell: cell["gap"]) or cells
    names = [cell_name(plan, cell) for cell in rivals[:MAX_RIVALS]]
    names += [f"and {len(rivals) - MAX_RIVALS:,} more"] * (len(rivals) > MAX_RIVALS)
    rest = f"These may be as good: {'; '.join(names)}" if rivals else "Every other cell is worse"
    screen.say(f"For {_subject(cells)}: {cell_name(plan, best)}, at {best['score']:.1%}. {rest}.")


def _show_heat_map(screen: Screen, plan: Plan, cells: Sequence[Row]) -> None:
    """The last swept key whose values fit goes across, and the others go down. One key alone needs no map."""
    settings = _settings(plan, cells)
    values = {name: list(dict.fromkeys(own[name] for own in settings)) for name in settings[0]}
    values = {name: own for name, own in values.items() if len(own) > 1}
    fitting = [name for name in values if _map_width(values, name) <= min(screen.width, MAX_MAP_WIDTH)]
    if len(values) < 2 or not fitting:
        return
    across, scores = fitting[-1], [cell["score"] for cell in cells]
    down = [name for name in values if name != across]
    if len({tuple(own[name] for name in down) for own in settings}) > MAX_MAP_ROWS:
        return
    grid: dict[tuple[str, ...], dict[str, Text]] = defaultdict(dict)
    lowest, highest = min(scores), max(scores)
    for cell, own in zip(cells, settings, strict=True):
        grid[tuple(own[name] for name in down)][own[across]] = _shaded(cell, lowest, highest)
    screen.heading(f"Score of {_subject(cells)} in %, with a column for each value of {across}")
    columns = [*map(Column, down), *(Column(f"{value} ", True) for value in values[across])]
    lines = [[*labels, *(line.get(value, "") for value in values[across])] for labels, line in grid.items()]
    show_table(screen, columns, lines, gap=1)
    screen.say("* marks the best cell, and any that may be as good.", "dim")


def _map_width(values: Mapping[str, Sequence[str]], across: str) -> int:
    labels = sum(max(map(len, [name, *own])) + 1 for name, own in values.items() if name != across)
    return labels + sum(max(len(value), 5) + 2 for value in values[across])


def _shaded(cell: Row, lowest: float, highest: float) -> Text:
    shade = round((len(SHADES) - 1) * (cell["score"] - lowest) / (highest - lowest or 1))
    ink = "#ffffff" if shade < len(SHADES) / 2 else "#000000"
    return styled(f"{100 * cell['score']:5.1f}{'*' if cell['as_good_as_best'] else ' '}", f"{ink} on {SHADES[shade]}")
