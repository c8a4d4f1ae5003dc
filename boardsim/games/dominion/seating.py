"""Makes the engine's seat from a strategy's checked `spec`."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from boardsim.core.files.params import param_values
from boardsim.core.files.schema import POLICY_KEYS
from boardsim.core.strategy import Strategy
from boardsim.games.dominion.catalogue import Catalogue
from boardsim.games.dominion.engine.dealing import OPENINGS
from boardsim.games.dominion.engine.zone import Zone, zone_of
from boardsim.games.dominion.expert.greening import Greening
from boardsim.games.dominion.expert.preset import Expert
from boardsim.games.dominion.expert_files import expert_changes, expert_methods, greening_weights
from boardsim.games.dominion.formats.keys import CLASSIC, EXPERT
from boardsim.games.dominion.formats.xml_names import BID_KEY, BID_SETTING
from boardsim.games.dominion.language.binder import bind_changes, bind_rule, default_play
from boardsim.games.dominion.language.definitions import written_out
from boardsim.games.dominion.named_policies import policies_of
from boardsim.games.dominion.policies.buy_rule import BuyRule
from boardsim.games.dominion.policies.seat import SHUFFLES, Seat, Start
from boardsim.games.dominion.policies.setting import Formula, Setting
from boardsim.games.dominion.sharp.overrides import StrategyOverrides
from boardsim.games.dominion.sharp.preset import Sharp


def make_seat(catalogue: Catalogue, strategy: Strategy, opening: str = "random") -> Seat:
    spec = written_out(catalogue, strategy).spec
    params = param_values(spec)
    rules, changes = _bound(
        catalogue, tuple(spec.get("buy", ())), tuple(_changes(catalogue, spec)), tuple(params.items())
    )
    preset = spec.get("preset", CLASSIC)
    known = expert_changes(catalogue) if preset == EXPERT else []
    seat = Seat(rules, default_play(catalogue), [*known, *changes], policies_of(catalogue, strategy))
    seat.opening = OPENINGS[spec.get("opening", opening)]
    seat.shuffle = SHUFFLES.index(spec.get("shuffle", "fair"))
    if "start" in spec:
        seat.start = _start(catalogue, spec["start"])
    if preset != CLASSIC:
        policies = [f"play.{name}.policy" for name, entry in spec.get("play", {}).items() if "policy" in entry]
        own = [setting for setting, _ in changes]
        overrides = StrategyOverrides([*dict(_changes(catalogue, spec)), *policies], own)
        if preset == EXPERT:
            seat.preset = Expert(seat, overrides, own, expert_methods(catalogue), Greening(greening_weights()))
        else:
            seat.preset = Sharp(seat, overrides)
    return seat


@lru_cache(maxsize=1024)
def _bound(
    catalogue: Catalogue,
    rules: tuple[str, ...],
    changes: tuple[tuple[str, float | str], ...],
    params: tuple[tuple[str, float], ...],
) -> tuple[list[BuyRule], list[tuple[Setting, Formula]]]:
    """Terms never change, so all the tables of a tournament share them."""
    values = dict(params)
    formulas = [bound for key, value in changes for bound in bind_changes(catalogue, {key: value}, values)]
    return [bind_rule(catalogue, text, values) for text in rules], formulas


def changes_by_styles(catalogue: Catalogue, spec: Mapping[str, Any]) -> dict[str, float | str]:
    entries = spec.get("cards", {})
    styles = [
        s for name in entries for s in catalogue.find_card(name).tactics.styles if s.name == entries[name].get("style")
    ]
    return {key: value for style in styles for key, value in style.changes.items()}


def _changes(catalogue: Catalogue, spec: Mapping[str, Any]) -> list[tuple[str, float | str]]:
    """By setting's key. The strategy's own values come last, so they win over a style's and fall back on them."""
    return [*changes_by_styles(catalogue, spec).items(), *own_changes(spec).items()]


def own_changes(spec: Mapping[str, Any]) -> dict[str, float | str]:
    changes: dict[str, float | str] = {}
    if (bid := spec.get("board", {}).get(BID_KEY)) is not None:
        changes[BID_SETTING] = bid
    for name, entry in spec.get("cards", {}).items():
        changes.update({f"cards.{name}.{key}": value for key, value in entry.items() if key not in ("style", "bane")})
    for name, entry in spec.get("play", {}).items():
        changes.update({f"play.{name}.{key}": value for key, value in entry.items() if key not in POLICY_KEYS})
    return changes


def _start(catalogue: Catalogue, start: Mapping[str, Any]) -> Start:
    deck = _zone(catalogue, start.get("deck", [])[::-1])
    return Start(
        _zone(catalogue, start.get("hand", [])),
        deck,
        _zone(catalogue, start.get("discard", [])),
        start.get("shuffle", False),
    )


def _zone(catalogue: Catalogue, names: list[str]) -> Zone:
    return zone_of([catalogue.find_card(name).id for name in names])
