"""Cards, types and costs as plain integers."""

from typing import Final, final

from mypy_extensions import i64

# A card is its index in the catalogue. Copies of a card are indistinguishable.
CardId = i64

NOTHING: Final[CardId] = 0
COPPER: Final[CardId] = 1
SILVER: Final[CardId] = 2
GOLD: Final[CardId] = 3
PLATINUM: Final[CardId] = 4
POTION: Final[CardId] = 5
ESTATE: Final[CardId] = 6
DUCHY: Final[CardId] = 7
PROVINCE: Final[CardId] = 8
COLONY: Final[CardId] = 9
CURSE: Final[CardId] = 10


@final
class Type:
    """Types are bits, so that `Type.ACTION | Type.TREASURE` means either."""

    ACTION: Final = 1 << 0
    TREASURE: Final = 1 << 1
    VICTORY: Final = 1 << 2
    CURSE: Final = 1 << 3
    ATTACK: Final = 1 << 4
    REACTION: Final = 1 << 5
    DURATION: Final = 1 << 6
    COMMAND: Final = 1 << 7
    PRIZE: Final = 1 << 8
    REWARD: Final = 1 << 9
    SHELTER: Final = 1 << 10
    RUINS: Final = 1 << 11
    LOOTER: Final = 1 << 12
    KNIGHT: Final = 1 << 13
    RESERVE: Final = 1 << 14
    TRAVELLER: Final = 1 << 15
    CASTLE: Final = 1 << 16
    GATHERING: Final = 1 << 17
    NIGHT: Final = 1 << 18
    HEIRLOOM: Final = 1 << 19
    FATE: Final = 1 << 20
    DOOM: Final = 1 << 21
    SPIRIT: Final = 1 << 22
    ZOMBIE: Final = 1 << 23
    LIAISON: Final = 1 << 24
    AUGUR: Final = 1 << 25
    CLASH: Final = 1 << 26
    FORT: Final = 1 << 27
    ODYSSEY: Final = 1 << 28
    TOWNSFOLK: Final = 1 << 29
    WIZARD: Final = 1 << 30
    LOOT: Final = 1 << 31
    OMEN: Final = 1 << 32
    SHADOW: Final = 1 << 33
    ANY: Final = (1 << 34) - 1


TYPE_NAMES: Final = {
    "Action": Type.ACTION,
    "Treasure": Type.TREASURE,
    "Victory": Type.VICTORY,
    "Curse": Type.CURSE,
    "Attack": Type.ATTACK,
    "Reaction": Type.REACTION,
    "Duration": Type.DURATION,
    "Command": Type.COMMAND,
    "Prize": Type.PRIZE,
    "Reward": Type.REWARD,
    "Shelter": Type.SHELTER,
    "Ruins": Type.RUINS,
    "Looter": Type.LOOTER,
    "Knight": Type.KNIGHT,
    "Reserve": Type.RESERVE,
    "Traveller": Type.TRAVELLER,
    "Castle": Type.CASTLE,
    "Gathering": Type.GATHERING,
    "Night": Type.NIGHT,
    "Heirloom": Type.HEIRLOOM,
    "Fate": Type.FATE,
    "Doom": Type.DOOM,
    "Spirit": Type.SPIRIT,
    "Zombie": Type.ZOMBIE,
    "Liaison": Type.LIAISON,
    "Augur": Type.AUGUR,
    "Clash": Type.CLASH,
    "Fort": Type.FORT,
    "Odyssey": Type.ODYSSEY,
    "Townsfolk": Type.TOWNSFOLK,
    "Wizard": Type.WIZARD,
    "Loot": Type.LOOT,
    "Omen": Type.OMEN,
    "Shadow": Type.SHADOW,
}

# Not types, but kept beside them, so that usual cards pass one quick test.
SPECIAL_PURCHASE: Final = 1 << 34  # it cannot always be bought, or can be overpaid for
HAS_EFFECT: Final = 1 << 35  # playing it does more than make coins
LANDSCAPE: Final = 1 << 62  # it is no card, and has no type


@final
class Kind:
    """What something that is no card is. The rulebooks call these landscapes."""

    EVENT: Final = "Event"
    PROJECT: Final = "Project"
    LANDMARK: Final = "Landmark"
    WAY: Final = "Way"
    ALLY: Final = "Ally"
    TRAIT: Final = "Trait"
    PROPHECY: Final = "Prophecy"
    BOON: Final = "Boon"
    HEX: Final = "Hex"
    STATE: Final = "State"
    ARTIFACT: Final = "Artifact"
    RULE: Final = "Rule"  # not printed: a rule of a set that several of its cards bring, such as that of the Exile mat


# A cost holds coins, Potions and debt in one number: `4 + A_POTION`. Add and test equality as usual; compare by `fits`.
Cost = i64
A_POTION: Final = 1 << 16
A_DEBT: Final = 1 << 32
ANY_COST: Final[Cost] = (1 << 48) - 1


def coins_in(cost: Cost) -> i64:
    return cost & 0xFFFF


def potions_in(cost: Cost) -> i64:
    return (cost >> 16) & 0xFFFF


def debt_in(cost: Cost) -> i64:
    return cost >> 32


def without_debt(cost: Cost) -> Cost:
    """What a buyer must have. Debt is taken, not paid."""
    return cost & 0xFFFFFFFF


def fits(cost: Cost, budget: Cost) -> bool:
    """Whether `cost` is at most `budget` in every currency. Nothing fits a negative budget."""
    if budget < A_POTION:  # most budgets are coins alone
        return 0 <= cost <= budget
    return coins_in(cost) <= coins_in(budget) and potions_in(cost) <= potions_in(budget) and cost >> 32 <= budget >> 32


def cheaper(cost: Cost, than: Cost) -> bool:
    return cost != than and fits(cost, than)
