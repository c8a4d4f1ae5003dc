"""Turns a file, as people save and paste it, into clean text. No repair moves a line, so line numbers stay true."""

import re
import textwrap
from collections.abc import Callable
from math import inf

from boardsim.core.errors import BadInput
from boardsim.core.strategy import Note

MAX_BYTES = 4_000_000
MAX_LINES = 100_000
MAX_NOTES_OF_A_KIND = 20
TAB_WIDTHS = (2, 4, 8)

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]
CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
ODD_LINE_END = re.compile("\r{1,2}\n|[\r\x85\u2028\u2029]")
ODD_SPACE = re.compile("[\x0b\x0c\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
# The two joiners belong to the text when they stand between characters beyond ASCII, as in emoji and in Persian.
INVISIBLE = re.compile(
    "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
    "|(?<![^\x00-\x7f])[\u200c\u200d]+|[\u200c\u200d](?![^\x00-\x7f])"
)

CURLY_DOUBLE = "\u201c\u201d\u201e\u201f\u2033"
CURLY_SINGLE = "\u2018\u2019\u201a\u201b\u2032"
DOUBLES = str.maketrans(dict.fromkeys(CURLY_DOUBLE, '"'))
SINGLES = str.maketrans(dict.fromkeys(CURLY_SINGLE, "'"))
QUOTED_OR_CURLY = re.compile(rf"""(?<!\w)"[^"]*"|(?<!\w)'[^']*'|[{CURLY_DOUBLE}{CURLY_SINGLE}]""")

FENCE = re.compile(r"( *+)(?:`{3,}+|~{3,}+)[ \t]*+[\w+-]*+[ \t]*+")
CODE_TAG = re.compile(r"\[code(?:=[^\]\n]{0,40})?\]", re.IGNORECASE)
CODE_END = re.compile(r"\[/code\]", re.IGNORECASE)


def clean(data: bytes, origin: str, notes: list[Note], between_blocks: str = "") -> str:
    """Makes every repair that suits any format, and adds a note for each to `notes`."""
    text = strip_code_marks(decode(data, origin, notes), notes, between_blocks)
    return straighten_quotes(text, notes)


def decode(data: bytes, origin: str, notes: list[Note]) -> str:
    """Gives text with plain line ends and plain spaces."""
    if len(data) > MAX_BYTES:
        raise BadInput(f"{origin}: the file is over the limit of {MAX_BYTES:,} bytes")
    text = characters(data, origin, notes).removesuffix("\x1a")
    if max(map(text.count, "\n\r\x85\u2028\u2029")) > MAX_LINES:
        raise BadInput(f"{origin}: the file is over the limit of {MAX_LINES:,} lines")
    if odd := ODD_LINE_END.search(text):
        notes.append(Note("repair", _line_at(text, odd.start()), "changed the line ends to plain newlines"))
        text = ODD_LINE_END.sub("\n", text)
    if control := CONTROL.search(text):
        place = f"{origin}, line {_line_at(text, control.start())}"
        raise BadInput(f"{place}: control character U+{ord(control[0]):04X}; save the file as plain text")
    text = _repair(text, lambda line: INVISIBLE.sub("", line), "removed invisible characters", notes)
    return _repair(text, lambda line: ODD_SPACE.sub(" ", line), "made non-breaking spaces plain", notes)


def characters(data: bytes, origin: str, notes: list[Note]) -> str:
    """Finds the encoding, and changes nothing else."""
    from charset_normalizer import from_bytes

    # No text is too odd to be read. What a file says of its own encoding is often wrong.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False)
    # Its own ranking suits prose, and takes a euro sign in UTF-8 for three letters. Our files are mostly ASCII.
    found = max(readings, key=lambda reading: (reading.bom, _plainness(str(reading))), default=None)
    if found is None:
        raise BadInput(f"{origin}: not text in a known encoding; save the file as plain text in UTF-8")
    if found.bom:
        notes.append(Note("repair", 1, "removed a byte-order mark"))
    if found.encoding != "utf_8":
        name = found.encoding.upper().replace("_", "-", 1).replace("_", "").replace("CP", "Windows-")
        notes.append(Note("repair", 1, f"read as {name}"))
    return str(found)


def _plainness(text: str) -> float:
    """Its share of ASCII. Zeros count heavily against it: they come of reading UTF-16 a byte at a time."""
    return (len(text.encode("ascii", errors="ignore")) - 4 * text.count("\0")) / max(len(text), 1)


def straighten_quotes(text: str, notes: list[Note]) -> str:
    return _repair(text, lambda line: QUOTED_OR_CURLY.sub(_straighten, line), "straightened curly quotes", notes)


def _straighten(match: re.Match[str]) -> str:
    """Inside straight quotes, a curly one of the same kind is part of the text, and would end it if straightened."""
    found = match[0]
    opens_a_value = re.search(f"=[{CURLY_DOUBLE}]", found)
    if found[0] == '"' and not opens_a_value:
        return found.translate(SINGLES)
    if found[0] == "'":
        return found.translate(DOUBLES)
    return found.translate(DOUBLES).translate(SINGLES)


def tab_widths(text: str) -> list[int]:
    """How wide the writer's editor may have made a tab. A width that some line has in spaces is likelier."""
    if "\t" not in text:
        return [TAB_WIDTHS[0]]
    indents = set(map(len, re.findall("^ +", text, re.MULTILINE)))
    return sorted(TAB_WIDTHS, key=lambda width: width not in indents)


def expand_tabs(text: str, notes: list[Note], width: int = 4) -> str:
    def expand(line: str) -> str:
        rest = line.lstrip(" \t")
        indent = line[: len(line) - len(rest)]
        return indent.expandtabs(width) + rest.replace("\t", " ")

    return _repair(text, expand, "changed tabs to spaces", notes)


def strip_code_marks(text: str, notes: list[Note], between_blocks: str = "") -> str:
    """Keeps only what is inside Markdown fences or a forum's [code] tags, if the text has any.

    `between_blocks` is put on a free line before each block but the first.
    """
    blocks = _fenced(text) or _tagged(text)
    if not blocks:
        return text
    lines = [""] * (text.count("\n") + 1)
    first, position = 0, 0
    for number, (start, stop) in enumerate(blocks):
        first, position = first + text.count("\n", position, start), start
        if number < MAX_NOTES_OF_A_KIND:
            notes.append(Note("repair", first + 1, "read the code block that starts here, not the text around it"))
        for offset, line in enumerate(textwrap.dedent(text[start:stop]).split("\n")):
            lines[first + offset] += line
        free = next((row for row in (first, first - 1) if row >= 0 and not lines[row]), None)
        if number and free is not None:
            lines[free] = between_blocks
    return "\n".join(lines)


def _fenced(text: str) -> list[tuple[int, int]]:
    """A fence that is indented further than the first line is part of some description."""
    first_line = text.lstrip("\n")
    margin = len(first_line) - len(first_line.lstrip(" "))
    blocks: list[tuple[int, int]] = []
    opened: int | None = None
    position = 0
    for line in text.split("\n"):
        if (fence := FENCE.fullmatch(line)) and len(fence[1]) <= margin:
            if opened is not None:
                blocks.append((opened, position))
            opened = position + len(line) if opened is None else None
        position += len(line) + 1
    if opened is not None:
        blocks.append((opened, len(text)) if blocks or text[opened:].strip() else (0, text.rfind("\n", 0, opened) + 1))
    return blocks


def _tagged(text: str) -> list[tuple[int, int]]:
    """Tags that open and close in the middle of one line are part of some description."""
    blocks = []
    position = 0
    while (start := CODE_TAG.search(text, position)) and (end := CODE_END.search(text, start.end())):
        inside = text[start.end() : end.start()]
        starts_line = start.start() == 0 or text[start.start() - 1] == "\n"
        if starts_line or "\n" in inside or inside.lstrip().startswith("<"):
            blocks.append((start.end(), end.start()))
        position = end.end()
    return blocks


def _repair(text: str, change: Callable[[str], str], message: str, notes: list[Note]) -> str:
    before = text.split("\n")
    after = [change(line) for line in before]
    changed = [number for number, (old, new) in enumerate(zip(before, after, strict=True), 1) if old != new]
    notes.extend(Note("repair", number, message) for number in changed[:MAX_NOTES_OF_A_KIND])
    if rest := changed[MAX_NOTES_OF_A_KIND:]:
        notes.append(Note("repair", rest[0], f"{message}, on {len(rest):,} more lines from here"))
    return "\n".join(after)


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
