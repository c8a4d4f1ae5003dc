"""The `boardsim` command.

A command is a module of `commands/`, named in COMMANDS. Its docstring is its help; it has `EXAMPLES`,
`configure(parser)` and `execute(arguments)`, which returns the exit status or None. It imports anything heavy inside
`execute`, so that help is instant.
"""

import argparse
import errno
import glob
import importlib
import io
import os
import re
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import ModuleType
from typing import NoReturn

from boardsim import __version__
from boardsim.analysis.interrupts import interruptible_queries
from boardsim.core.errors import BadInput, Failure, PolicyError, unknown
from boardsim.core.words import shell_command

COMMANDS = {
    "match": "play a few strategies against each other",
    "run": "run an experiment, a tournament or a sweep",
    "resume": "finish an interrupted run, or add games or players to one",
    "sql": "query the stored runs",
    "report": "write a run's finding and charts as one HTML page",
    "runs": "list the stored runs",
    "replay": "play one stored game again, with its log",
    "compare": "show how the results changed from one run to another",
    "export": "write the results as a DuckDB file that needs no boardsim",
    "delete": "remove stored runs",
    "list": "list games, experiments, strategies, cards, decisions or queries",
    "check": "read strategy files, and report what is wrong with them",
    "convert": "print a strategy in another format",
    "solve": "work out exact odds, for a game that has a solver",
    "optimize": "tune a strategy's parameters, or discover a whole strategy",
    "advise": "rank the purchases that are open in a position",
    "openings": "rank a strategy's first two purchases",
    "position": "print one turn of a stored game as a position file",
    "serve": "edit, play and browse strategies in a local web page",
}

EXAMPLES = """
  boardsim match big_money smithy
  boardsim run experiment=dominion_tournament
  boardsim run -m game=orchard game.ravens=5,7,9
  boardsim sql "SELECT ravens, strategy, win_rate FROM win_rates"
"""


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if argv is None and sys.platform == "win32":
        words = expand_wildcards(words)
    _set_encodings()
    try:
        status = _dispatch(words)
        sys.stdout.flush()
        return status
    except BadInput as error:
        return _fail(f"error: {error}", 2)
    except (Failure, PolicyError) as error:
        return _fail(f"error: {error}", 1)
    except KeyboardInterrupt:
        return _fail("interrupted", 130)
    except OSError as error:
        if not _is_broken_pipe(error):
            return _fail(f"error: {error}", 1)
        # The reader, such as `head`, has had enough. Keep Python from complaining as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def expand_wildcards(words: Sequence[str]) -> list[str]:
    """Windows's shells leave `bots/*.yaml` to the program. A word that matches no file stays as it is."""
    expanded = []
    for word in words:
        is_pattern = re.search(r"\*.*\.\w+\Z|[/\\]\*\Z", word)
        pattern = "*".join(map(glob.escape, word.split("*")))
        expanded += (is_pattern and sorted(glob.glob(pattern))) or [word]  # noqa: PTH207 (it may be absolute)
    return expanded


def _set_encodings() -> None:
    """A pipe or a file gets the same bytes on every system: UTF-8, with plain newlines."""
    for stream, errors in ((sys.stdout, "replace"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper) and stream.isatty():
            stream.reconfigure(errors=errors)
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=errors, newline="\n")


def _is_broken_pipe(error: OSError) -> bool:
    is_windows_form = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or is_windows_form


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}; see `{self.prog} --help`")


def _command(name: str) -> ModuleType:
    return importlib.import_module(f"boardsim.cli.commands.{name}")


def _dispatch(words: list[str]) -> int:
    if "_ARGCOMPLETE" in os.environ:
        from boardsim.cli.completion import complete

        complete({name: _command(name).configure for name in COMMANDS})
    if asked := [place for place, word in enumerate(words[:2]) if word in ("-sc", "--shell-completion")]:
        from boardsim.cli.completion import shell_code

        print(shell_code(words[asked[0] + 1 :]))
        return 0
    if words[:1] == ["help"]:
        words = [*words[1:2], "--help"]
    if not words or words[0] in ("-h", "--help"):
        print(_help())
        return 0
    if words[0] in ("-V", "--version"):
        print(f"boardsim {__version__}")
        return 0
    if words[0] not in COMMANDS:
        raise BadInput(unknown("command", words[0], COMMANDS))
    command = _command(words[0])
    parser = _Parser(
        prog=f"boardsim {words[0]}",
        description=command.__doc__,
        epilog=f"examples:{command.EXAMPLES}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.configure(parser)
    arguments, extra = parser.parse_known_intermixed_args(words[1:])
    if extra and extra[0].startswith("--"):
        options = [option for option in parser._option_string_actions if option.startswith("--")]
        parser.error(unknown("option", extra[0].partition("=")[0], options).rstrip("?"))
    if extra:
        parser.error(f"unexpected argument '{extra[0]}'")
    arguments.command_line = shell_command(["boardsim", *words])
    with _interruptible():
        return int(command.execute(arguments) or 0)


@contextmanager
def _interruptible() -> Iterator[None]:
    """Ctrl-C stops any command at once, and SIGTERM acts as Ctrl-C."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with interruptible_queries():
            yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _help() -> str:
    commands = "\n".join(f"  {name:<9} {about}" for name, about in COMMANDS.items())
    return (
        "usage: boardsim COMMAND [ARGUMENT...]\n\nWhich strategy wins a board game, and by how much?\n\n"
        f"commands:\n{commands}\n\nexamples:{EXAMPLES}\n`boardsim COMMAND --help` says more about each.\n"
        'For completion in bash, zsh or fish: eval "$(boardsim -sc install=bash)"'
    )


def _fail(message: str, status: int) -> int:
    from boardsim.cli.display.text import printable

    print("\n".join(map(printable, message.splitlines())), file=sys.stderr)
    return status
