"""The backend that pip and uv call: setuptools', with zig as one more requirement where no C compiler works."""

import contextlib
import sys
from pathlib import Path
from typing import Any

from c_compilers import ZIG, ZIG_NOTICE, NoCompilerError, reason_for_zig
from compile import is_built
from environment import WINDOWS, say
from setuptools import build_meta

build_sdist = build_meta.build_sdist
build_wheel = build_meta.build_wheel
build_editable = build_meta.build_editable
prepare_metadata_for_build_wheel = build_meta.prepare_metadata_for_build_wheel
prepare_metadata_for_build_editable = build_meta.prepare_metadata_for_build_editable


def tell_user(message: str) -> None:
    """pip and uv hide a build's output unless it fails, so this goes to the terminal too, if there is one."""
    say(message)
    if not sys.stderr.isatty():
        with (
            contextlib.suppress(OSError),
            Path("CON" if WINDOWS else "/dev/tty").open("w", errors="replace") as terminal,
        ):
            print(f"\nboardsim: {message}", file=terminal)


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:
    with contextlib.suppress(NoCompilerError):  # the build meets it again, and reports it
        if not is_built() and (reason := reason_for_zig()):
            tell_user(f"{reason}, so {ZIG_NOTICE}")
            return [ZIG]
    return []


get_requires_for_build_editable = get_requires_for_build_wheel
