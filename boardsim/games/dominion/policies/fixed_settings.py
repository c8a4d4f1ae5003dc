"""The cards' settings that are plain numbers, in tables that spare evaluating them."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from boardsim.games.dominion.engine.kinds import CardId
from boardsim.games.dominion.policies.setting import Constant, Term, whole_number
from boardsim.games.dominion.policies.tactics import MONEY, SLOTS

VARIES: Final = -1


@final
class FixedSettings:
    def __init__(self, cards: i64) -> None:
        self.values = vec[float]([math.nan] * (SLOTS * cards))  # NaN where one varies
        self.money = vec[i64]([VARIES] * cards)  # that one again, by card and as a whole number

    def copy(self) -> "FixedSettings":
        copy = FixedSettings(0)
        copy.values, copy.money = self.values[:], self.money[:]
        return copy

    def put(self, card: CardId, slot: i64, term: Term) -> None:
        value = term.number if isinstance(term, Constant) else math.nan
        self.values[SLOTS * card + slot] = value
        if slot == MONEY:
            self.money[card] = i64(VARIES) if math.isnan(value) else whole_number(max(value, 0.0))
