"""The conformance suite: what the platform relies on in any game, bundled or a user's.

python -m boardsim.testing my_game.py
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from boardsim.core.errors import BadInput, PolicyError
from boardsim.core.files.schema import ROLLOUT
from boardsim.core.game import Game
from boardsim.core.log import NOBODY, Log
from boardsim.core.records import LOSS, TIE, TURN_CAP, WIN
from boardsim.core.registry import GameSource, find_game
from boardsim.core.rollout.strategies import playouts_by_decision
from boardsim.core.simple.base import DecisionGame
from boardsim.core.simple.decision import random
from boardsim.core.simple.player import Player
from boardsim.core.simple.table import can_play_from
from boardsim.core.strategy import Strategy
from boardsim.core.table import Table

__all__ = ["CHECKS", "Trial", "check_game"]

SEED = 2**40 + 7


class Played(NamedTuple):
    """One game's record. All but `end` go by seat."""

    end: int
    outcomes: list[int]
    scores: list[int]
    turns: list[int]


class Trial:
    """A game, as `game=` would name it, under one setting of its rules. Each check plays `games` games a table."""

    def __init__(self, game: str | GameSource, games: int = 12, **settings: object) -> None:
        self.source = find_game(game) if isinstance(game, str) else game
        self.game: Game = self.source.load()(**settings)
        self.games = games
        self.settings = settings
        # Those that look ahead are slow, and have a check of their own.
        self.bundled = {name: one for name, one in self.game.bundled().items() if not playouts_by_decision(one)}
        self.bundled = self.bundled or dict(self.game.bundled())

    def lineups(self) -> Iterator[list[Strategy]]:
        """The default players at every size of table, and each bundled strategy against itself."""
        for seats in self.game.players:
            yield self.lineup(seats)
        for strategy in self.bundled.values():
            yield [strategy] * self.game.usual_seats

    def lineup(self, seats: int) -> list[Strategy]:
        names = [name for name in self.game.default_players if name in self.bundled] or list(self.bundled)
        return [self.bundled[names[seat % len(names)]] for seat in range(seats)]

    def play(self, lineup: Sequence[Strategy]) -> list[Played]:
        self.game.check(lineup)
        return _play(self.game.table(lineup), 0, self.games)


def _play(table: Table, start: int, stop: int, log: Log | None = None) -> list[Played]:
    records, seats = table.play_batch(SEED, start, stop, log), table.seats
    columns = [list(column) for column in (records.outcome, records.score, records.turns)]
    return [
        Played(records.end[game], *(column[game * seats : (game + 1) * seats] for column in columns))
        for game in range(stop - start)
    ]


def _require(condition: object, message: str) -> None:
    if not condition:
        raise AssertionError(message)


def _refuses(action: Callable[[], object]) -> bool:
    try:
        action()
    except BadInput:
        return True
    return False


def declarations_agree(trial: Trial) -> None:
    game = trial.game
    _require(game.usual_seats in game.players, "`usual_seats` is not among `players`")
    _require(len(set(game.end_reasons)) == len(game.end_reasons) > 0, "`end_reasons` must be distinct, and not none")
    _require(trial.bundled, "the game needs a bundled strategy")
    _require(set(game.default_players) <= set(trial.bundled), "`default_players` names a strategy that is not bundled")
    _require(len(game.default_players) in (0, *game.players), "`default_players` has the wrong number of players")
    _require(_refuses(lambda: type(game)(no_such_rule=1)), "an unknown rule must raise BadInput")


def records_are_sound(trial: Trial) -> None:
    for lineup in trial.lineups():
        _check_records(trial.game, trial.play(lineup))


def _check_records(game: Game, records: list[Played]) -> None:
    for played in records:
        _require(0 <= played.end < len(game.end_reasons), f"no such end reason: {played}")
        _require(min(played.turns) >= 0 and sum(played.turns) > 0, f"no turn was counted; use take_turns: {played}")
        _require(set(played.outcomes) <= {LOSS, TIE, WIN}, f"no such outcome: {played}")
        wins, ties = played.outcomes.count(WIN), played.outcomes.count(TIE)
        if game.cooperative:
            _require(len(set(played.outcomes)) == 1, f"co-operating players must share an outcome: {played}")
        elif len(played.outcomes) > 1 and game.end_reasons[played.end] != TURN_CAP:
            _require((wins, ties) == (1, 0) or (wins == 0 and ties != 1), f"one wins, or several tie: {played}")


def a_game_depends_on_its_seed_alone(trial: Trial) -> None:
    for lineup in trial.lineups():
        table = trial.game.table(lineup)
        backwards = [_play(table, index, index + 1)[0] for index in reversed(range(trial.games))]
        _require(
            backwards[::-1] == trial.play(lineup),
            "another order changed the games: take all luck from the dice, and keep nothing between games",
        )


def rotations_share_a_deal(trial: Trial) -> None:
    seats = trial.game.players[-1]
    records = _play(trial.game.table(trial.lineup(1) * seats), 0, seats)
    _require(records == records[:1] * seats, "a strategy against itself must play the same game in each rotation")


def the_log_changes_nothing(trial: Trial) -> None:
    decisions = {row["name"] for row in trial.game.listing("decisions")}
    for lineup in trial.lineups():
        log = Log()
        logged = _play(trial.game.table(lineup), 0, trial.games, log)
        _require(logged == trial.play(lineup), "keeping a log changed the games")
        _require(any(line.kind == "turn" for line in log.lines), "the log has no turns")
        for line in log.lines:
            _require(NOBODY <= line.seat < len(lineup), f"the log names no seat of this table: {line}")
            if line.kind == "choice":
                _require(line.decision in decisions and line.reason, f"no listed decision, or no reason: {line}")


def strategies_survive_json_and_yaml(trial: Trial) -> None:
    for strategy in trial.bundled.values():
        _require(Strategy(**json.loads(json.dumps(asdict(strategy)))) == strategy, f"{strategy.name} is not plain data")
        text, _ = trial.game.write([strategy], "yaml")
        (reading,) = trial.game.read(text.encode(), "written.yaml").readings
        again = reading.strategy
        _require(again and again.spec == strategy.spec, f"{strategy.name} does not read back: {reading.notes}")


def spelling_out_the_defaults_changes_nothing(trial: Trial) -> None:
    game, lineup = trial.game, trial.lineup(trial.game.usual_seats)
    explicit = [game.vary(strategy, game.parameters(strategy)) for strategy in lineup]
    _require(trial.play(explicit) == trial.play(lineup), "varying strategies to their own values changed the games")
    _require(_refuses(lambda: game.vary(lineup[0], {"no_such": 1})), "an unknown parameter must raise BadInput")


def broken_files_are_refused(trial: Trial) -> None:
    def read(data: bytes) -> None:
        if not any(reading.strategy for reading in trial.game.read(data, "broken.yaml").readings):
            raise BadInput("no strategy")

    for data in (b"", b"\x00\x01\xff", b"name: [", b"no_such_key: 1", b"play: {no_such_decision: {}}"):
        _require(_refuses(partial(read, data)), f"the file {data!r} gave a strategy")


def any_legal_answers_give_sound_records(trial: Trial) -> None:
    """For games whose decisions are a choice of one option."""
    if isinstance(game := trial.game, DecisionGame):
        for seats in game.players:
            players = [Player(strategy, game.decisions) for strategy in trial.lineup(seats)]
            for player in players:
                player.answerers = dict.fromkeys(player.policies, partial(random, dice=player.dice))
            _check_records(game, _play(game.table_of(players), 0, trial.games))


def read_only_policies_need_no_copies(trial: Trial) -> None:
    if isinstance(game := trial.game, DecisionGame):
        for lineup in trial.lineups():
            players = [Player(strategy, game.decisions) for strategy in lineup]
            if any(player.read_only for player in players):
                without_copies = _play(game.table_of(players), 0, trial.games)
                for player in players:
                    player.read_only.clear()
                _require(
                    _play(game.table_of(players), 0, trial.games) == without_copies,
                    "a policy of a `read_only` decision changes or keeps its view or its options",
                )


def _looking(game: Game, strategy: Strategy, playouts: int) -> Strategy:
    decisions = [key.removesuffix(".playouts") for key in game.parameters(strategy) if key.endswith(".playouts")]
    entry = {"policy": ROLLOUT, "playouts": playouts}
    return game.vary(strategy, {f"{name}.{key}": value for name in decisions for key, value in entry.items()})


def looking_ahead_leaves_the_game_alone(trial: Trial) -> None:
    """One playout is never enough to leave the usual choice. A game that refuses `rollout` passes."""
    game, (first, *rivals) = trial.game, trial.lineup(trial.game.usual_seats)
    looking = partial(_looking, game, first)
    if not _refuses(partial(looking, 1)):
        without, with_one = (_play(game.table([looking(playouts), *rivals]), 0, 1) for playouts in (0, 1))
        _require(without == with_one, "playouts changed the real game: keep its state in locals or on `self`")


def playing_from_a_turn_changes_nothing(trial: Trial) -> None:
    """For a game with `play_from`: its playouts must end as those that go back to the start of the game do."""
    game, (first, *rivals) = trial.game, trial.lineup(trial.game.usual_seats)
    if can_play_from(game) and game.listing("decisions") and not _refuses(partial(_looking, game, first, 2)):
        logs = {False: Log(), True: Log()}
        for saves_turns, log in logs.items():
            table: Any = game.table([_looking(game, first, 2), *rivals])
            table.futures.saves_turns = saves_turns
            _play(table, 0, 1, log)
        _require(
            logs[False].lines == logs[True].lines,
            "`play_from` changed the playouts: keep all that lasts from turn to turn on `self` or on the seats",
        )


def another_process_agrees(trial: Trial) -> None:
    """As a worker would, it has the game's text but not its file. It runs interpreted, and hashes strings otherwise."""
    job = json.dumps({"source": asdict(trial.source), "games": trial.games, "settings": trial.settings})
    paths = [str(Path(__file__).parent.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
    changes = {"BOARDSIM_INTERPRETED": "1", "PYTHONHASHSEED": "random", "PYTHONPATH": os.pathsep.join(paths)}
    command = [sys.executable, "-P", "-c", "from boardsim.testing import _answer; _answer()"]
    environment = os.environ | changes | {"PYTHONIOENCODING": "utf-8"}
    other = subprocess.run(command, input=job, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    _require(other.returncode == 0, f"the game fails in another process: {other.stderr[-500:]}")
    _require(
        other.stdout.splitlines()[-1] == _all_records(trial),
        "another process plays other games: look for a loop over a set, or for luck that is not from the dice",
    )


def _answer() -> None:
    job: dict[str, Any] = json.load(sys.stdin)
    print("\n" + _all_records(Trial(GameSource.from_json(job["source"]), job["games"], **job["settings"])))


def _all_records(trial: Trial) -> str:
    return json.dumps([trial.play(lineup) for lineup in trial.lineups()])


CHECKS: tuple[Callable[[Trial], None], ...] = (
    declarations_agree,
    records_are_sound,
    a_game_depends_on_its_seed_alone,
    rotations_share_a_deal,
    the_log_changes_nothing,
    strategies_survive_json_and_yaml,
    spelling_out_the_defaults_changes_nothing,
    broken_files_are_refused,
    any_legal_answers_give_sound_records,
    read_only_policies_need_no_copies,
    looking_ahead_leaves_the_game_alone,
    playing_from_a_turn_changes_nothing,
    another_process_agrees,
)


def check_game(game: str, games: int = 12, **settings: object) -> None:
    """Runs every check. Raises AssertionError, saying what is wrong, at the first that fails."""
    trial = Trial(game, games, **settings)
    for check in CHECKS:
        check(trial)


def _main(arguments: list[str]) -> int:
    try:
        if len(arguments) != 1 or arguments[0].startswith("-"):
            raise BadInput("usage: python -m boardsim.testing GAME")
        check_game(arguments[0])
    except (BadInput, PolicyError, AssertionError) as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, BadInput) else 1
    print(f"{arguments[0]} passes all {len(CHECKS)} checks")
    return 0


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
