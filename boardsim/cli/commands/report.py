"""Writes a run's finding and charts as one HTML page, which opens offline.

The charts suit the run: a match, a tournament or a sweep. Each comes with its
SQL, and the page ends with how to reproduce the run.
"""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from boardsim.cli import options
from boardsim.cli.reading import add_trust, trusting
from boardsim.core.errors import BadInput

EXAMPLES = """
  boardsim report
  boardsim report dominion_tournament -o tournament.html
  boardsim report dominion_tournament --table 12     one of its matches
  boardsim report --export charts                    SVG, PNG, CSV and Markdown
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "run", nargs="?", default="latest", metavar="RUN", help="an id, a name or `latest` (the default)"
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="default: report-RUN_ID.html; - for standard output")
    parser.add_argument("--table", type=int, metavar="N", help="report on this table_id alone, as a match")
    parser.add_argument("--export", metavar="DIR", help="also write each chart and table there, as files")
    add_trust(parser)
    options.add_results(parser)


def execute(arguments: Namespace) -> None:
    from boardsim.api.results import open_run
    from boardsim.cli.display.text import Warnings, counted, note, printable, warn
    from boardsim.store.status import status_warnings

    run = open_run(arguments.run, arguments.results)
    output = arguments.output or "report-" + re.sub(r"[^\w-]", "_", run.run_id) + ".html"
    _check_output(output)
    with trusting([run.stored], arguments.trust), run.report(arguments.table, warn) as report:
        if output == "-":
            sys.stdout.buffer.write(report.html().encode(errors="replace"))
        else:
            report.save(output)
            print(printable(report.finding))
            note(f"wrote {output}")
        if arguments.export:
            note(f"wrote {counted(len(report.export(arguments.export)), 'file')} in {arguments.export}")
    facts, stored = run.info(), Warnings()
    for warning in facts["warnings"]:
        stored.add(warning)
    stored.show()
    for warning in status_warnings(facts, options.results_option(arguments.results)):
        warn(warning)


def _check_output(output: str) -> None:
    if Path(output).is_dir() or output.endswith(("/", os.sep)):
        raise BadInput(f"{output} is a directory; name a file, such as {Path(output, 'report.html')}")
    if Path(output).suffix.lower() not in ("", ".html", ".htm"):
        raise BadInput(
            f"{output}: a report is HTML, so end its name in .html; --export DIR gives SVG, PNG, CSV and Markdown"
        )
