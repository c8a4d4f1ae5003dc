"""How files differ on Windows: names that it refuses, files that are in use, and junctions."""

import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import ParamSpec, TypeVar

ON_WINDOWS = sys.platform == "win32"
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\..*)?", re.IGNORECASE)
PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6, 1, 1)  # seconds

P = ParamSpec("P")
T = TypeVar("T")


def why_misnamed(path: Path) -> str | None:
    """Why this system can have no file or directory of this name."""
    for name in path.parts[bool(path.anchor) :] if ON_WINDOWS else ():
        if found := re.search(r'[<>:"|?*\x00-\x1f]', name):
            return f"Windows allows no {found[0]!r} in a name"
        if WINDOWS_DEVICE.fullmatch(name):
            return f"Windows keeps the name {name!r} for a device"
    return None


def retry_if_in_use(act: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
    """Windows refuses to replace or remove a file while a query or a virus scanner has it open, so this tries again."""
    for pause in PAUSES if ON_WINDOWS else ():
        with suppress(PermissionError):
            return act(*arguments, **keywords)
        time.sleep(pause)
    return act(*arguments, **keywords)


def is_link(path: Path) -> bool:
    """Unlike `Path.is_symlink`, this is also true of a junction."""
    with suppress(OSError, ValueError):
        path.readlink()
        return True
    return False
