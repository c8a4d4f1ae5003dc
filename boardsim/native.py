"""Finds the compiled form of the engines, and loads it in place of their source.

Compiled code is kept in a directory named by a hash of the source it was built from. Edited source has another hash,
so a stale build is never found. Set BOARDSIM_INTERPRETED=1 to ignore every build.
"""

import hashlib
import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from typing import NamedTuple

PACKAGE = Path(__file__).parent
BUILDS = PACKAGE / "_compiled"
BUILD_FAILURE = PACKAGE / "build_failure.txt"  # in a wheel whose engines could not be compiled
LIST_NAME = "compile.txt"
RECIPE = 4  # raise it with any change to mypyc or its options, so that old and new libraries never meet


class Unit(NamedTuple):
    """Modules that are compiled together into one library."""

    name: str
    sources: tuple[Path, ...]
    fingerprint: str

    @property
    def directory(self) -> Path:
        return BUILDS / self.fingerprint


def module_name(source: Path) -> str:
    return ".".join(source.relative_to(PACKAGE.parent).with_suffix("").parts)


def source_bytes(source: Path) -> bytes:
    """The same whatever line ends the checkout has."""
    return source.read_bytes().replace(b"\r\n", b"\n")


def _unit(name: str, sources: Sequence[Path], built_on: str) -> Unit:
    digest = hashlib.sha256(built_on.encode())
    for source in sources:
        digest.update(module_name(source).encode() + b"\0" + source_bytes(source) + b"\0")
    return Unit(name, tuple(sources), digest.hexdigest()[:16])


@cache
def units() -> tuple[Unit, ...]:
    """The engines, then the leaves: units that use the engines and that no compiled module imports.

    A package lists its compiled modules in a `compile.txt`, one pattern a line. `leaf PATTERN` makes a unit of each
    match, a module or a package, so that they compile in parallel and an edit rebuilds only one.
    """
    engines: list[Path] = []
    leaves: list[Path] = []
    for listing in [PACKAGE / "core" / LIST_NAME, *sorted(PACKAGE.glob(f"games/*/{LIST_NAME}"))]:
        for line in listing.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                found = listing.parent.glob(line.removeprefix("leaf "))
                (leaves if line.startswith("leaf ") else engines).extend(sorted(filter(_is_public, found)))
    base = _unit("engines", engines, f"{RECIPE}{EXTENSION_SUFFIXES[0]}")
    return (base, *(_unit(leaf.stem, _modules_in(leaf), base.fingerprint) for leaf in leaves))


def _is_public(path: Path) -> bool:
    return not path.name.startswith(("_", "."))


def _modules_in(path: Path) -> list[Path]:
    return sorted(filter(_is_public, path.glob("*.py"))) if path.is_dir() else [path]


def wants_interpreted() -> bool:
    return os.environ.get("BOARDSIM_INTERPRETED", "0") not in ("", "0")


@cache
def loaded() -> tuple[Unit, ...]:
    """The units that this process runs compiled."""
    if wants_interpreted() or not units()[0].directory.is_dir():
        return ()
    return tuple(unit for unit in units() if unit.directory.is_dir())


def is_compiled() -> bool:
    return loaded() == units()


def interpreted_note() -> str:
    note = "the engines are not compiled, so games run interpreted: same results, but many times slower"
    return f"{note}. {BUILD_FAILURE.read_text(encoding='utf-8')}" if BUILD_FAILURE.is_file() else note


class _Finder:
    def __init__(self) -> None:
        suffix = EXTENSION_SUFFIXES[0]
        self.libraries = {
            library.name.removesuffix(suffix): library
            for unit in loaded()
            for library in unit.directory.glob(f"*{suffix}")
        }

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        library = self.libraries.get(name)
        return spec_from_file_location(name, library) if library else None


def install() -> None:
    sys.meta_path.insert(0, _Finder())
