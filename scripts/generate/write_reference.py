"""Writes docs/reference/ from the rows that `boardsim list` shows."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from boardsim.games.dominion.catalogue import BUNDLED
from boardsim.games.dominion.game import Dominion

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "reference"
EDITIONS = {1: "first edition only", 2: "second edition only"}
USUAL = {"money": 0, "plays_if": 1, "replays_if": 1, "trigger_priority": 50, "replay_priority": 100}
UNUSED_BY_LANDSCAPES = {"play_priority": 100, "discard_priority": 0, "trash_priority": 0}
KINDS = {card.kind for card in BUNDLED.all_cards()}

Row = dict[str, Any]


def text(words: str) -> str:
    """Two dollar signs would start a formula in some viewers."""
    return words.replace("$", r"\$")


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def assignments(values: Iterable[tuple[str, object]]) -> str:
    return ", ".join(f"`{name}: {value}`" for name, value in values)


def page_of(set_name: str) -> str:
    return f"cards/{set_name.lower().replace(' ', '-')}.md"


def cards(rows: list[Row]) -> Iterator[str]:
    yield "# Dominion cards"
    sets = sorted({row["set"] for row in rows})
    yield table(
        ["Set", "Kingdom piles", "All entries"],
        [
            [f"[{name}]({page_of(name)})", str(sum(row["kingdom"] for row in members)), str(len(members))]
            for name in sets
            for members in [[row for row in rows if row["set"] == name]]
        ],
    )
    yield "Each card has these settings, which [a strategy can change](../dominion-strategies.md#play-rules)."
    settings = BUNDLED.cards[1].tactics.settings()
    yield table(
        ["Setting", "Meaning", "Unless the card's entry says otherwise"],
        [[f"`{setting.name}`", setting.about, str(USUAL.get(setting.name, ""))] for setting in settings],
    )


def set_of_cards(name: str, rows: list[Row], decisions_by_name: dict[str, Row]) -> Iterator[str]:
    yield f"# {name}"
    yield "[The index of sets](../cards.md) says what the settings mean."
    for row in rows:
        yield from card(row)
        for one in row["decisions"]:
            yield from decision(decisions_by_name[one["name"]], "###")


def card(row: Row) -> Iterator[str]:
    yield f"## {row['name']}"
    facts = [row["cost"], "-".join(row["types"]), EDITIONS.get(row["edition"])]
    facts += [row["pile"] and f"in the {row['pile']} pile", *(f"also called {name}" for name in row["aliases"])]
    yield text(f"{', '.join(filter(None, facts))}. {row['about']}".strip().removesuffix(".") + ".")
    usual = USUAL | (UNUSED_BY_LANDSCAPES if row["types"][0] in KINDS else {})
    settings = [(one["name"], one["default"]) for one in row["settings"] if usual.get(one["name"]) != one["default"]]
    lines = {
        "Settings": assignments(settings),
        "Tags": ", ".join(row["tags"]),
        "Advice": assignments((one["name"], one["default"]) for one in row["advice"]),
    }
    for style in row["styles"]:
        lines[f"Style `{style['name']}`"] = f"{text(style['about'])}. {assignments(style['changes'].items())}".strip()
    yield "\n".join(f"- {label}: {line}" for label, line in lines.items() if line)


def decisions(rows: list[Row]) -> Iterator[str]:
    yield "# Dominion decisions"
    yield (
        "A decision is a named kind of choice. Those on this page can come up with any kingdom. "
        "A card's own decisions are on [its set's page](cards.md). "
        "[A strategy can](../dominion-strategies.md#play-rules) change a "
        "decision's parameters, or hand it to the policy `random`, to [`rollout`](../rollout.md) or to a Python "
        "function."
    )
    for row in rows:
        if "." not in row["name"]:
            yield from decision(row, "##")


def decision(row: Row, heading: str) -> Iterator[str]:
    yield f"{heading} {row['name']}"
    lines = [f"- Answer: {row['answer']}.", f"- Default: {text(row['default'])}."]
    lines += [f"- `{one['name']}: {one['default']}`. {text(one['about'])}." for one in row["parameters"]]
    yield from (f"{text(row['about'])}.", "\n".join(lines))


def queries(rows: list[Row]) -> Iterator[str]:
    yield "# Dominion queries"
    yield (
        "A query is a question about the game, for use in [a formula](../dominion-strategies.md#formulas). "
        "Only those with a name in the last column can be converted to XML."
    )
    yield table(
        ["Query", "Gives", "In XML"],
        [[f"`{row['name']}({row['takes']})`", text(row["about"]), row["xml"] and f"`{row['xml']}`"] for row in rows],
    )


def page(command: str, parts: Iterable[str]) -> str:
    title, *paragraphs = filter(None, parts)
    source = f"`boardsim list {command}` shows the same. `scripts/generate/write_reference.py` writes this page."
    return "\n\n".join([title, source, *paragraphs]) + "\n"


def pages() -> dict[Path, str]:
    written = {
        FOLDER / f"{kind}.md": page(kind, parts(Dominion.listing(kind)))
        for kind, parts in {"cards": cards, "decisions": decisions, "queries": queries}.items()
    }
    all_cards, by_name = Dominion.listing("cards"), {row["name"]: row for row in Dominion.listing("decisions")}
    for name in {row["set"] for row in all_cards}:
        members = [row for row in all_cards if row["set"] == name]
        command = f'cards --set "{name}" --full' if " " in name else f"cards --set {name} --full"
        written[FOLDER / page_of(name)] = page(command, set_of_cards(name, members, by_name))
    return written


if __name__ == "__main__":
    for path, written_page in pages().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(written_page, encoding="utf-8")
