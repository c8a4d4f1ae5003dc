"""The errors that reach a user as one message, with no traceback."""

import difflib
from collections.abc import Iterable


class BadInput(Exception):
    """Something the user typed or supplied is wrong. The message gives file, place, cause and cure. Exit status 2."""


class Failure(Exception):
    """Work that was rightly asked for could not be done. Exit status 1."""


class PolicyError(Exception):
    """A policy raised, or gave an answer that the rules do not allow. Exit status 1."""


def nearest(word: str, valid: Iterable[str], similarity: float = 0.6) -> str | None:
    by_lower = {name.lower(): name for name in valid}
    matches = difflib.get_close_matches(word.lower(), by_lower, n=1, cutoff=similarity)
    return by_lower[matches[0]] if matches else None


def unknown(kind: str, word: str, valid: Iterable[str]) -> str:
    """Says that `word` is no `kind`, and offers the nearest valid word, or all of them if they are few."""
    names = sorted(set(valid))
    if match := nearest(word, names):
        return f"unknown {kind} '{word}'; did you mean '{match}'?"
    if 0 < len(names) <= 12:
        return f"unknown {kind} '{word}'; choose from {', '.join(names)}"
    return f"unknown {kind} '{word}'"
