"""Reads files of strategies, cards or experiments, and reports their errors, repairs and warnings by line.

Cards are also tried in games with random play, which are not stored. The exit status is 2 if any file has an error.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from boardsim.cli import options
from boardsim.core.errors import BadInput

if TYPE_CHECKING:
    from boardsim.cli.display.text import Screen
    from boardsim.core.game import Game
    from boardsim.core.registry import GameSource
    from boardsim.core.strategy import Note, Reading

EXAMPLES = """
  boardsim check my_bot.xml other.yaml
  boardsim check --game orchard picker.yaml
  boardsim check my_cards.yaml
  boardsim check --cards my_cards.yaml my_bot.yaml
  boardsim check experiments/mine.yaml
  cat pasted.txt | boardsim check -
"""

TRIAL_SECONDS = 10
STYLES = {"error": "bold red", "warning": "yellow", "repair": "cyan"}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="strategies, cards or an experiment, or - for standard input"
    )
    options.add_game(parser)
    options.add_cards(parser)


def execute(arguments: Namespace) -> None:
    from boardsim.cli.display.text import Screen
    from boardsim.config.reading import is_config
    from boardsim.sweep.sources import find_source, holds_cards

    if not arguments.files and not arguments.cards:
        raise BadInput("name a FILE of strategies or of cards to check")
    source, screen = find_source(arguments.game), Screen()
    card_files = [path for path in arguments.files if holds_cards(source.load(), path)]
    with_cards = [_check_cards(screen, source, path) for path in dict.fromkeys([arguments.cards, *card_files]) if path]
    game = [*with_cards, source][0].load()()  # the strategies may use the first file's cards
    problems = []
    for path in [path for path in arguments.files if path not in card_files]:
        try:
            _check_config(screen, path) if is_config(path) else _check(screen, game, path)
        except BadInput as error:
            problems.append(str(error))
    if problems:
        raise BadInput("\nerror: ".join(problems))


def _check_cards(screen: "Screen", source: "GameSource", path: str) -> "GameSource":
    from boardsim.cli.display.text import counted
    from boardsim.sweep.card_trials import try_cards
    from boardsim.sweep.sources import with_cards_file

    notes: list[Note] = []
    with_cards = with_cards_file(source, path, notes)
    notes += with_cards.load().card_notes()
    _show_notes(screen, path, notes)
    games = try_cards(with_cards, TRIAL_SECONDS, thorough=True)
    screen.say(f"{path}: its cards can be played; {counted(games, 'trial game')} found no fault", "bold")
    return with_cards


def _show_notes(screen: "Screen", path: str, notes: list["Note"]) -> None:
    from boardsim.cli.display.text import styled
    from boardsim.sweep.players import place

    for note in notes:
        level = styled(f"{note.level}: ", STYLES[note.level])
        screen.show([styled(f"{place(path, note)}: ") + level + styled(note.message)])


def _check_config(screen: "Screen", path: str) -> None:
    from pathlib import Path

    from boardsim.api.launcher import plan_experiment
    from boardsim.config.loading import load_experiment
    from boardsim.config.reading import read_config
    from boardsim.core.strategy import Note
    from boardsim.core.words import counted, override_value

    notes = read_config(Path(path)).repairs
    experiment = load_experiment([f"experiment={override_value(path)}"], multirun=True)
    plan = plan_experiment(experiment, None, lambda message: notes.append(Note("warning", None, message)))
    _show_notes(screen, path, notes)
    screen.say(f"{path}: it can be run; {counted(plan.games, 'game')} at {counted(len(plan.tables), 'table')}", "bold")


def _check(screen: "Screen", game: "Game", path: str) -> None:
    from boardsim.cli.display.text import counted, styled
    from boardsim.sweep.players import place, read_bytes

    file = game.read(*read_bytes(path))
    notes = [("", note) for note in file.notes]
    playable = 0
    for reading in file.readings:
        own = list(_notes(game, reading))
        playable += not any(note.level == "error" for note in own) and reading.strategy is not None
        notes += [(f"{reading.name}: " if len(file.readings) > 1 else "", note) for note in own]
    for name, note in notes:
        level = styled(f"{note.level}: ", STYLES[note.level])
        screen.show([styled(f"{place(file.origin, note)}: ") + level + styled(name + note.message)])
    counts = {level: sum(note.level == level for _, note in notes) for level in STYLES}
    found = ", ".join(counted(count, level) for level, count in counts.items() if count) or "nothing to report"
    which = file.readings[0].name if len(file.readings) == 1 else f"{playable} of {len(file.readings)} strategies"
    screen.say(f"{file.origin}: {which} {'can' if playable else 'cannot'} be played; {found}", "bold")
    if errors := [(name, note) for name, note in notes if note.level == "error"]:
        name, first = errors[0]
        more = f" (and {counted(len(errors) - 1, 'more error')})" if len(errors) > 1 else ""
        raise BadInput(f"{place(file.origin, first)}: {name}{first.message}{more}")
    if not file.readings:
        raise BadInput(f"{file.origin}: there is no strategy in it")


def _notes(game: "Game", reading: "Reading") -> Iterator["Note"]:
    """What the reader found, and then what the game says of seating the strategy under its default rules."""
    from boardsim.core.strategy import Note

    yield from reading.notes
    if reading.strategy:
        try:
            warnings = game.check([reading.strategy] * game.players[0])
        except BadInput as error:
            yield Note("error", None, str(error))
        else:
            yield from (Note("warning", None, warning) for warning in warnings)
