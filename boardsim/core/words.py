"""Text for people to read."""

import re
import shlex
import sys
from collections.abc import Iterable

# What a terminal would obey, besides tabs and newlines. DuckDB reads this pattern too.
CONTROL_PATTERN = "[\\x00-\\x08\\x0b-\\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"
_CONTROLS = re.compile(f"[\t\n]|{CONTROL_PATTERN}")
ON_WINDOWS = sys.platform == "win32"


def printable(text: str) -> str:
    """Without the characters that a terminal would obey."""
    return _CONTROLS.sub(lambda match: " " if match[0].isspace() else "?", text)


def printable_lines(text: str) -> str:
    """Likewise, but with its tabs and newlines."""
    return re.sub(CONTROL_PATTERN, "?", text)


def shell_command(words: Iterable[str]) -> str:
    """As this system's shells read it, and safe to print: a control character is spelled out, as in $'\\033'."""
    if ON_WINDOWS:
        return " ".join(map(_windows_word, words))

    def spell(control: re.Match[str]) -> str:
        return "'$'" + "".join(f"\\{byte:03o}" for byte in control[0].encode()) + "''"

    return _CONTROLS.sub(spell, shlex.join(words))


def _windows_word(word: str) -> str:
    """For both PowerShell and cmd. Where no spelling suits both, as for `$`, it is PowerShell's."""
    if re.fullmatch(r"(?!-[^-].*[.:])[\w+=:./\\-]+", word):  # PowerShell would split -a.b
        return word
    word = re.sub(r'(\\+)("|\Z)', r"\1\1\2", word).replace('"', '""')
    word = re.sub("[$`\u201c-\u201e]", r"`\g<0>", word)
    return '"' + _CONTROLS.sub(lambda control: f"$([char]{ord(control[0])})", word) + '"'


def override_value(value: object) -> str:
    """As the value of a Hydra override, in which text stays text."""
    if isinstance(value, list):
        return f"[{','.join(map(override_value, value))}]"
    if not isinstance(value, str):
        return str(value)
    is_word = re.fullmatch(r"[A-Za-z_/.][\w/.-]*", value, re.ASCII)
    if is_word and not re.fullmatch(r"(?i)true|false|null|inf|nan|\.\d.*", value):
        return value
    value = without_interpolation(value)
    quote = "'" if ON_WINDOWS else '"'  # the kind that `shell_command` does not put around it
    # Within quotes, backslashes are doubled only before a quote.
    value = re.sub(rf"(\\*)({quote}|\Z)", lambda found: found[1] * 2 + f"\\{quote}" * len(found[2]), value)
    return quote + value + quote


def without_interpolation(text: str) -> str:
    """Escapes each `${`, so that OmegaConf reads the text as it is."""
    return re.sub(r"(\\*)\$\{", r"\1\1\\${", text)


def brief(value: object, width: int = 60) -> str:
    """Its `repr`, cut short if that is long."""
    text = repr(value)
    return text if len(text) <= width else f"{text[: width - 3]}..."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def capped_games(capped: int, games: int) -> str:
    share = f"{capped / games:.2%}" if 10_000 * capped >= games else "under 0.01%"
    return f"The turn cap stopped {counted(capped, 'game')} ({share}), which the results include."
