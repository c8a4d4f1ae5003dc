"""What a card's own policy can ask about the player's cards and buy rules, as `ai.lowest(me, hand, ai.TRASHING)`."""

from boardsim.games.dominion.policies.buy_rules import (
    best_affordable,
    by_buy_rules,
    card_asked_about,
    fallback,
    first_wanted,
    rank_in_rules,
    top_wanted,
    wanted,
)
from boardsim.games.dominion.policies.card_groups import discards_group
from boardsim.games.dominion.policies.counts import gains_to_end, owned, rivals_own
from boardsim.games.dominion.policies.discarding import (
    best_spare,
    card_to_save,
    duplicates,
    excess_terminals,
    spoiling_variety,
    worst_cards,
)
from boardsim.games.dominion.policies.gaining import GAINER_PLAY, best_gain, not_ending_game
from boardsim.games.dominion.policies.guessing import card_names
from boardsim.games.dominion.policies.money import (
    HypotheticalHand,
    affords_top_card,
    buys_better_with,
    changes_purchase,
    expected_buy,
    expected_from,
    expected_money,
    is_early_game,
    money_of,
    total_money,
)
from boardsim.games.dominion.policies.multiplying import (
    MULTIPLIER_DISCARD,
    MULTIPLIER_PLAY,
    card_to_multiply,
    cards_to_multiply,
    preferred_to_repeat,
)
from boardsim.games.dominion.policies.priorities import (
    CHOOSES_LAST,
    DISCARDING,
    DRAWS_FIRST,
    JUNK_BELOW,
    KEEPING,
    PLAYING_ORDER,
    TRASHING,
    backwards,
    below,
    count_junk,
    discard_priority,
    first,
    highest,
    highest_by,
    is_junk,
    is_willing,
    junk_in,
    lowest,
    next_to_play,
    play_priority,
    ranked,
    trash_priority,
    usual_discard_priority,
)
from boardsim.games.dominion.policies.quick_counts import best_rival_score
from boardsim.games.dominion.policies.trashing import (
    can_improve,
    can_improve_treasure,
    card_to_improve,
    junk_to_trash,
    lowest_to_trash,
    treasure_to_improve,
)
