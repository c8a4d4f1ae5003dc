"""Every choice is a named decision. The rule offers options, a policy answers, and the answer is checked."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from boardsim.core.errors import PolicyError
from boardsim.games.dominion.engine.kinds import CardId
from boardsim.games.dominion.engine.log import say_choice
from boardsim.games.dominion.engine.state import GameState, Player
from boardsim.games.dominion.engine.zone import Zone
from boardsim.games.dominion.policies.setting import Setting

# Kinds of decision.
GAIN: Final = "gain"
TRASH: Final = "trash"
PLAY: Final = "play"


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Ask:
    """A question: pick from `low` to `high` of the options, in order. Options are cards, numbers or words' indices."""

    def __init__(
        self, decision: Decision, me: Player, options: Zone, low: i64, high: i64, subject: CardId, whose: Player | None
    ) -> None:
        self.decision: Final = decision
        self.me: Final = me
        self.options: Final = options  # often a real zone: a policy must not change it
        self.low: Final = min(low, options.size)
        self.high: Final = min(high, options.size)
        self.subject: Final = subject  # the card that the question is about, which formulas call `it`
        self.whose: Final = me if whose is None else whose  # the owner of the cards in question
        self.reason = ""  # a policy may explain its answer here, for the log

    def has_one_answer(self) -> bool:
        options = self.options
        if self.high == 0:
            return True
        return self.low == self.high and options[0] == options.top() and options.count(options[0]) == options.size

    def allows(self, answer: Zone) -> bool:
        return self.low <= answer.size <= self.high and self.options.has_all(answer)

    def param(self, name: str) -> float:
        return self.decision.params[name].value(self.me)


@mypyc_attr(allow_interpreted_subclasses=True)
class Policy:
    """Answers in place of a decision's default."""

    def __init__(self, name: str) -> None:
        self.name = name

    def answer(self, ask: Ask) -> Zone:
        raise NotImplementedError

    def start_game(self) -> None:
        """Forgets whatever the last game taught it."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Preset:
    """Default play other than the classic one. Outside a step that it `records`, a yes or no is left to its formula.

    While a seat needs no questions, `next_action` and `purchase` stand for the questions, and must answer alike.
    """

    def answer(self, ask: Ask) -> Zone:
        raise NotImplementedError

    def next_action(self, me: Player) -> CardId:
        raise NotImplementedError

    def purchase(self, me: Player) -> CardId:
        raise NotImplementedError

    def records(self, me: Player, kind: i64, card: CardId) -> bool:
        """Whether it wants the `Step` that is about to be taken."""
        return False


class Decision:
    """`about` is the question, and `default` says in words what the default policy does."""

    def __init__(self, name: str, about: str, default: str, params: list[Setting] | None) -> None:
        self.id: i64 = 0  # its place in the catalogue
        self.name: Final = name
        self.kind = ""  # GAIN, TRASH or PLAY, where the answer is a card that is gained, trashed or played
        self.about: Final = about
        self.default: Final = default
        self.params: Final = {setting.name: setting for setting in params or []}
        for setting in self.params.values():
            setting.key = f"play.{name}.{setting.name}"

    def by_default(self, ask: Ask) -> Zone:
        """The answer of the seat's preset."""
        preset = ask.me.seat.preset
        return self.by_classic(ask) if preset is None else preset.answer(ask)

    def by_classic(self, ask: Ask) -> Zone:
        raise NotImplementedError

    def option_name(self, game: GameState, option: i64) -> str:
        return game.name_of(option)

    def describe(self, game: GameState, answer: Zone) -> str:
        return game.names_of(answer)

    def resolve(self, ask: Ask) -> Zone:
        """Gets a legal answer. A question that has only one is not put to anybody."""
        options, me = ask.options, ask.me
        if ask.has_one_answer():
            forced = Zone()
            for _copy in range(ask.high):
                forced.push(options[0])
            return forced
        outer_subject, me.game.subject = me.game.subject, ask.subject
        policy = me.seat.policies[self.id] if me.seat.own_policies else None
        step = me.game.step
        recorded = i64(0) if step is None else step.answers.size
        answer = self.by_default(ask) if policy is None else policy.answer(ask)
        if step is not None:
            step.answers.size = recorded  # the policy's own questions do not come up again
            step.answers.push(self.id)
            step.answers.push(answer.size)
            step.answers.extend(answer)
        me.game.subject = outer_subject
        self._check(ask, answer, policy)
        if me.game.log is not None:
            reason = policy.name if policy is not None else ask.reason or self._explain(me)
            say_choice(me, self.describe(me.game, answer), self.name, reason)
        return answer.copy() if answer is options else answer

    def _check(self, ask: Ask, answer: Zone, policy: Policy | None) -> None:
        if not ask.allows(answer):
            wanted = f"{ask.low}" if ask.low == ask.high else f"{ask.low} to {ask.high}"
            raise PolicyError(
                f"{'the default policy' if policy is None else policy.name} answered {self.name} with "
                f"{self.describe(ask.me.game, answer)}, but must pick {wanted} of: "
                f"{self.describe(ask.me.game, ask.options)}"
            )

    def _explain(self, me: Player) -> str:
        changed = {setting.key: formula.text for setting, formula in me.seat.changes}
        params = [f"{name}: {changed.get(setting.key, setting.default)}" for name, setting in self.params.items()]
        return f"default policy ({', '.join(params)})" if params else "default policy"
