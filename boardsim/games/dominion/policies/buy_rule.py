"""A buy rule, bound and ready to evaluate."""

from typing import Final, final

from librt.vecs import vec

from boardsim.games.dominion.engine.card import CardRules
from boardsim.games.dominion.policies.plain_counts import CountWithin
from boardsim.games.dominion.policies.setting import Term


@final
class BuyRule:
    """It applies while all its `counts` and its `condition` hold. A `RuleFilter` tests the counts of many at once."""

    def __init__(
        self,
        card: CardRules,
        condition: Term | None,
        text: str,
        keeps_coffers: bool = False,
        counts: list[CountWithin] | None = None,
    ) -> None:
        self.is_for_landscape: Final = card.kind != ""
        self.cards_asked: Final[dict[str, int]] = {}  # by query: the card that its condition first asks that about
        self.card: Final = card.id
        self.cards_named: Final = [card.id, *[member.id for member in card.members]]
        self.is_for_mixed_pile: Final = len(card.members) > 0
        self.counts: Final = vec[CountWithin](counts or [])
        self.condition: Final = condition
        self.text: Final = text
        self.keeps_coffers: Final = keeps_coffers
