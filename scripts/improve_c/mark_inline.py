"""Declares `inline` the functions that run at every turn or play of Dominion, so that even long ones are inlined.

A higher limit for all functions gives the same speed, and a much slower build.
"""

import re

# By module. None stands for all its functions.
INLINED: dict[str, list[str] | None] = {
    "turn": None,
    "engine.buying": ["buy"],
    "engine.ending": ["end_reason"],
    "engine.playing": [
        *("play", "_play_once", "_enter_play", "_put_in_play"),
        *("resolve", "follow_instructions", "_follow_once", "play_plain_treasures"),
    ],
    "engine.resources": ["give"],
    "engine.supply": ["receive", "_place_gain"],
    "engine.turn_order": ["next_player"],
    "policies.buy_rules": ["rule_to_buy_by"],
    "policies.priorities": ["next_to_play", "_next_listed_action"],
    "policies.rule_filter": ["RuleFilter.whose_counts_hold"],
}
PACKAGE = "boardsim.games.dominion"


def mark_inline(code: str) -> str:
    names = [f"{PACKAGE}.{module}.{name}" for module, functions in INLINED.items() for name in functions or [r"\w+"]]
    definition = rf"^\w[^\n(]*\bCPyDef_(?:{'|'.join(names).replace('.', '___')})\([^\n]*\) \{{$"
    return re.sub(definition, r"inline \g<0>", code, flags=re.MULTILINE)
