"""A run's finding and sections, one at a time or as a page."""

import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Self

from boardsim.core import notebook
from boardsim.core.errors import BadInput, unknown
from boardsim.core.words import capped_games
from boardsim.report.finding import finding
from boardsim.report.section import Section
from boardsim.report.sections import SEARCH, SECTIONS
from boardsim.report.subject import MATCH, Subject
from boardsim.store.file_system import why_misnamed
from boardsim.store.runs import Run
from boardsim.store.status import damage, has_lost_stage, shortfall


class Report:
    """Each part is worked out when it is first asked for. It holds a database: use it from one thread, and close it."""

    def __init__(self, run: Run, table_id: int | None, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._obstacles: list[str] = []
        self._subject = Subject(run, table_id, self._hear)
        self._sections: dict[str, Section | None] = {}
        self.kind = self._subject.kind
        self.keys = [key for key, entry in SECTIONS.items() if self.kind in entry.kinds]

    @cached_property
    def finding(self) -> str:
        return finding(self._subject)

    @property
    def sample_games(self) -> int:
        """How many games were played again for the sections that need logs."""
        return self._subject.sample_games

    @property
    def notes(self) -> list[str]:
        """What a reader should know before trusting it, and why any section asked for so far is missing."""
        facts, totals, notes = self._subject.facts, self._subject.totals, []
        if self._subject.plan.is_searching:
            notes.append("The search is unfinished, so its result has not been measured.")
            notes += [f"It failed: {facts['failure']}"] * bool(facts["failure"])
        elif facts["state"] != "finished":
            advice = (
                "" if facts["playing"] or has_lost_stage(facts) else f" To go on: boardsim resume {facts['run_id']}"
            )
            notes.append(f"The run is unfinished: {shortfall(facts)}.{advice}")
            if self.kind != MATCH and 0 < totals["tables"] < facts["tables"]:
                played = f"{totals['tables']:,} of its {facts['tables']:,} tables"
                notes.append(f"Play has reached only {played}, so the order may change with those still to come.")
        if facts["damaged"]:
            notes.append(f"The run has {damage(facts)}")
        if totals["capped"]:
            notes.append(capped_games(totals["capped"], totals["games"]))
        notes += facts["warnings"]
        return notes + [f"Some charts are missing, because {obstacle}." for obstacle in self._obstacles]

    def section(self, key: str) -> Section | None:
        """None if it does not apply to this run."""
        if key not in SECTIONS:
            raise BadInput(unknown("section", key, SECTIONS))
        if key not in self._sections:
            applies = key in self.keys and (self._subject.totals["games"] or SECTIONS[key].part == SEARCH)
            self._sections[key] = SECTIONS[key].make(self._subject) if applies else None
        return self._sections[key]

    def sections(self) -> dict[str, Section]:
        return {key: section for key in self.keys if (section := self.section(key))}

    def html(self) -> str:
        from boardsim.report.page import page

        sections = self.sections()
        return page(self._subject, self.finding, self.notes, sections)

    def save(self, path: str | os.PathLike[str]) -> None:
        _write(Path(path), self.html().encode(errors="replace"))

    def export(self, directory: str | os.PathLike[str]) -> list[Path]:
        """Writes each section's rows as CSV and Markdown, and its chart as SVG and PNG."""
        written = []
        for key, section in self.sections().items():
            files = {"csv": section.csv().encode(), "md": section.markdown().encode()}
            if section.draw:
                files |= {"svg": section.svg().encode(), "png": section.png()}
            for ending, data in files.items():
                written.append(Path(directory, f"{key}.{ending}"))
                _write(written[-1], data)
        return written

    def close(self) -> None:
        self._subject.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _repr_html_(self) -> str:
        sections = [section._repr_html_() for section in self.sections().values()]  # first: they can add notes
        return notebook.output(
            notebook.text("h3", self.finding), *(notebook.text("p", note) for note in self.notes), *sections
        )

    def _hear(self, obstacle: str) -> None:
        self._obstacles.append(obstacle)
        self._warn(obstacle)


def _write(path: Path, data: bytes) -> None:
    if reason := why_misnamed(path := path.expanduser()):
        raise BadInput(f"cannot write {path}: {reason}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error
