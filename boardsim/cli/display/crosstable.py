"""A tournament's crosstable. It keeps one screen's width, whatever the number of players."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from rich.text import Text

from boardsim.cli.display.table import Column, show_table
from boardsim.cli.display.text import Screen, styled

Row = Mapping[str, Any]

PIPED_WIDTH = 160
NAME_WIDTH = 14  # the least that names are given


def show_crosstable(screen: Screen, standings: Sequence[Row], pairs: Sequence[Row]) -> None:
    """Rows and columns are in order of rank. Where the columns would not fit, each stands for a band of ranks."""
    by_pair = {(pair["entrant"], pair["opponent_entrant"]): pair for pair in pairs}
    players, digits = len(standings), len(str(len(standings)))
    room = min(screen.width, PIPED_WIDTH) - digits - 1 - NAME_WIDTH
    decimals = players * 6 <= room - NAME_WIDTH
    band = -(-players // max(1, room // (max(digits, 2) + 1)))
    if band > 1:
        band = next(size for size in (2, 3, 4, 5, 10, 15, 20, 25, 50, 100, band) if size >= band)
    starts = range(0, players, band)
    rows: list[list[str | Text]] = []
    for place, row in enumerate(standings, start=1):
        cells = []
        for start in starts:
            keys = [(row["entrant"], other["entrant"]) for other in standings[start : start + band]]
            cells.append(_cell([by_pair[key] for key in keys if key in by_pair], decimals))
        rows.append([styled(str(place), "dim"), row["strategy"], *cells])
    against = "each column" if band == 1 else f"each band of {band} places, headed by its first"
    screen.heading(f"Crosstable: each row's score in % against {against}")
    columns = [Column("#", True), Column("strategy"), *(Column(str(start + 1), True) for start in starts)]
    show_table(screen, columns, rows, gap=2 if decimals and players * 7 <= room - NAME_WIDTH else 1)
    legend = ["Blue is ahead and orange behind; grey is not clearly different from 50."] if screen.is_terminal else []
    legend += [] if decimals else ["99 includes 100."]
    legend += ["The head_to_head view has every pair."] if band > 1 else []
    if legend:
        screen.say(" ".join(legend), "dim")


def _cell(pairs: Sequence[Row], decimals: bool) -> Text:
    if not pairs:
        return styled(".", "dim")
    score = fmean(pair["score"] for pair in pairs)
    text = f"{100 * score:.1f}" if decimals else f"{min(100 * score, 99):.0f}"
    if fmean(pair["score_low"] for pair in pairs) <= 0.5 <= fmean(pair["score_high"] for pair in pairs):
        return styled(text, "dim")
    return styled(
        text, ("bold " if abs(score - 0.5) > 0.2 else "") + ("dodger_blue1" if score > 0.5 else "dark_orange")
    )
