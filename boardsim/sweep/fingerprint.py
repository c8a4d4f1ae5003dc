"""Tells whether two installations of boardsim would play and store the same records."""

import hashlib
from functools import cache

from boardsim import __version__
from boardsim.native import PACKAGE, source_bytes

RUN_BY_WORKERS = ("core", "games", "store", "sweep", "search")


@cache
def fingerprint() -> str:
    """Of the source, so compiled and interpreted workers may play together. Its line ends do not count."""
    digest = hashlib.sha256()
    for path in sorted(path for layer in RUN_BY_WORKERS for path in (PACKAGE / layer).rglob("*.py")):
        digest.update(path.relative_to(PACKAGE).as_posix().encode() + b"\0" + source_bytes(path) + b"\0")
    return f"{__version__}+{digest.hexdigest()[:12]}"
