"""Compiles with mypyc whichever engines have no build for their present source."""

import argparse
import contextlib
import difflib
import importlib
import os
import re
import runpy
import shutil
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from c_compilers import (
    ZIG,
    ZIG_NOTICE,
    BuildError,
    Compiler,
    CompilerError,
    NoCompilerError,
    SystemCompiler,
    Zig,
    call,
    reason_for_zig,
)
from environment import ENVIRONMENT, install_packages, locked, say
from improve_c.borrow_references import borrow_references
from improve_c.mark_inline import mark_inline
from improve_c.reuse_memory import reuse_memory

ROOT = Path(__file__).resolve().parent.parent
# Loaded by path: during a wheel's build the package and its dependencies are not installed.
native = runpy.run_path(str(ROOT / "boardsim" / "native.py"))
BUILDS: Path = native["BUILDS"]
RETRY = f"To retry, run `{Path('scripts', 'python')} {Path('scripts', 'compile.py')}` in {ROOT}"

# Even under -w, gcc looks for misleading indentation, which takes half its time on a long file.
FLAGS = ["-O2", "-g0", "-w", "-Wno-misleading-indentation", "-fvisibility=hidden"]
# Arithmetic as in Python: sums wrap, and no multiplication is fused with an addition, as it would be on ARM.
ARITHMETIC = ["-fwrapv", "-ffp-contract=off"]
MSVC_FLAGS = ["/w", "/bigobj", "/utf-8"]
# Link-time optimisation drops the unused part of mypyc's runtime before the compiler spends time on it.
GCC_FOR_LEAVES = ["-flto=auto", "-O1"]
# mypyc's error paths make small functions look too big to inline, so the limits are raised.
GCC_FOR_ENGINES = [
    *("-flto=auto", "-fno-plt", "--param=max-inline-insns-auto=100", "--param=max-inline-insns-single=1000"),
    *("--param=inline-unit-growth=300", "--param=large-function-growth=1000", "--param=large-function-insns=20000"),
]
CLANG_FOR_ENGINES = ["-mllvm", "-inline-threshold=700", "-fomit-frame-pointer", "-fno-plt"]
# The build that counts runs only once, so it skips most of the work that comes after gcc has put the counters in.
LATE_PASSES = """
    gcse tree-pre code-hoisting schedule-insns2 expensive-optimizations tree-vectorize cse-follow-jumps dse peephole2
    rerun-cse-after-loop tree-dominator-opts tree-loop-optimize tree-sink reorder-blocks crossjumping tree-tail-merge
    forward-propagate if-conversion shrink-wrap cprop-registers inline-functions-called-once
"""
GCC_COUNTING = [
    *("-flto=auto", "-fprofile-generate", "--param=inline-unit-growth=0", "--param=large-unit-insns=0"),
    *(f"-fno-{name}" for name in LATE_PASSES.split()),
]
GCC_WITH_COUNTS = ["-fprofile-use", "-fprofile-partial-training", "-Wno-missing-profile"]
# What gcc and clang cannot tell from mypyc's C: patterns, and what replaces them. None changes what the code does.
GCC_HINTS = {
    # A module's top level runs once, and is a third of the C. Optimising it would only slow the build.
    r"^char CPyDef_\w*top_level__\(void\) \{": r'__attribute__((optimize("O0"), optnone, noinline)) \g<0>',
    # An index is nearly always in range, and not negative.
    r"^( +(\w+) = \(uint64_t\)\S+ < \(uint64_t\)\w+;\n +if )\(\2\)": r"\1(__builtin_expect_with_probability(\2, 1, 1))",
    # Errors are rare.
    r'^#include "(\w+/)*__native_internal\w*\.h"$': r"""\g<0>
__attribute__((cold, noinline)) __typeof__(CPy_AddTraceback) CPy_AddTraceback;
__attribute__((cold)) __typeof__(PyErr_Occurred) PyErr_Occurred;
__attribute__((cold)) __typeof__(PyErr_SetNone) PyErr_SetNone;
__attribute__((cold)) __typeof__(PyErr_SetString) PyErr_SetString;""",
}
# The package's public names would lead mypy through the whole platform and its libraries, which no engine uses.
MYPY_CONFIG = """[mypy]
[mypy-boardsim.api.*,boardsim.search.*,boardsim.sweep.*]
follow_imports = skip
"""


def is_release() -> bool:
    """For a wheel that others will install, a failure to compile or train the engines is an error."""
    return os.environ.get("BOARDSIM_RELEASE", "0") not in ("", "0")


def is_built() -> bool:
    return all(unit.directory.is_dir() for unit in native["units"]())


def choose_compiler() -> Compiler:
    """Installs zig if it is needed, but into no other environment than this checkout's own."""
    if not (reason := reason_for_zig()):
        return SystemCompiler()
    if not Zig.program():
        if Path(sys.prefix).resolve() != ENVIRONMENT.resolve():
            raise NoCompilerError(f"{reason}, and {ZIG} is not installed")
        say(f"{reason}, so {ZIG_NOTICE}")
        if not install_packages(ZIG):
            raise BuildError(f"{reason}, and {ZIG} could not be installed")
        importlib.invalidate_caches()
    return Zig()


def library_of(unit: Any) -> str:
    return f"boardsim.{unit.name}"


def library_names(unit: Any) -> list[str]:
    return [f"{library_of(unit)}__mypyc", *map(native["module_name"], unit.sources)]


def translate(units: Sequence[Any], scratch: str) -> list[Any]:
    """Has mypyc write C for these units, the first of which is the engines. Returns extensions for setuptools."""
    from mypyc.build import build_using_shared_lib, mypyc_build
    from mypyc.options import CompilerOptions

    groups = [([str(source.relative_to(ROOT)) for source in unit.sources], library_of(unit)) for unit in units]
    config = Path(scratch, "mypy.ini")
    config.write_text(MYPY_CONFIG)
    # A fresh cache each time: mypyc's incremental mode crashes on separately compiled groups.
    arguments = [f"--config-file={config}", f"--cache-dir={scratch}/mypy", "--follow-imports=silent"]
    options = CompilerOptions(separate=True, target_dir=f"{scratch}/c")
    # With separate groups mypyc assumes that any class may have unseen subclasses, and so tests each attribute that it
    # reads. Our leaves subclass only what is open to interpreted code. `mypycify` has no switch for this.
    options.global_opts = True
    paths = [path for sources, _ in groups for path in sources]
    made, files, _ = mypyc_build([*arguments, *paths], options, separate=list(groups))
    return [
        extension
        for (sources, library), (c_files, headers) in zip(made, files, strict=True)
        for extension in build_using_shared_lib(sources, str(library), c_files, headers, options.target_dir, [], [])
    ]


def with_hints(code: str) -> str:
    for pattern, replacement in GCC_HINTS.items():
        code = re.sub(pattern, replacement, code, flags=re.MULTILINE)
    return code


def compile_c(compiler: Compiler, extensions: Sequence[Any], directory: str, flags: Sequence[str]) -> dict[str, Path]:
    """Returns the libraries by name. `flags` are for a unit's code, and not for the small modules that load it."""
    for extension in extensions:
        if compiler.name == "MSVC":
            extension.extra_compile_args = MSVC_FLAGS
        else:
            own = flags if holds_code(extension) else []
            extension.extra_compile_args = extension.extra_link_args = [*FLAGS, *ARITHMETIC, *own]
    return compiler.compile(extensions, directory)


def holds_code(extension: Any) -> bool:
    return bool(extension.name.endswith("__mypyc"))


def train(root: Path, *arguments: str) -> bool:
    """Runs the training games on the package in `root`, and says whether that worked."""
    path = os.pathsep.join(filter(None, [str(root), os.environ.get("PYTHONPATH")]))  # pip keeps its build tools there
    environment = {**os.environ, "PYTHONPATH": path, "BOARDSIM_INTERPRETED": "0"}
    command = [sys.executable, str(ROOT / "scripts" / "train_compiler.py"), *arguments]
    try:
        call(command, environment)
    except CompilerError as error:
        if is_release():
            raise BuildError(f"the training games failed ({error})") from error
        say(f"the training games failed ({error}), so the engines will be a little slower")
        return False
    return True


def compile_engines(
    compiler: Compiler, extensions: Sequence[Any], scratch: str, is_gcc: bool, profile: bool
) -> dict[str, Path]:
    """With a profile, it compiles them twice: to count what the training games run, and then to make that fast."""
    directory = f"{scratch}/engines"
    if not is_gcc:
        is_clang = isinstance(compiler, Zig) or compiler.accepts(CLANG_FOR_ENGINES, scratch)
        return compile_c(compiler, extensions, directory, CLANG_FOR_ENGINES if is_clang else [])
    if not (
        profile
        and compiler.accepts(GCC_COUNTING, scratch)
        and compiler.accepts(GCC_WITH_COUNTS, scratch)
        and train(ROOT, "--imports-only")
    ):
        return compile_c(compiler, extensions, directory, GCC_FOR_ENGINES)
    libraries = compile_c(compiler, extensions, directory, GCC_COUNTING)
    package = Path(scratch, "training", "boardsim")
    shutil.copytree(ROOT / "boardsim", package, ignore=shutil.ignore_patterns(BUILDS.name))
    (package / BUILDS.name).mkdir()
    publish(package / BUILDS.name / native["units"]()[0].fingerprint, libraries)
    trained = train(package.parent)
    flags = [*GCC_FOR_ENGINES, *(GCC_WITH_COUNTS if trained else [])]
    return libraries | compile_c(compiler, [*filter(holds_code, extensions)], directory, flags)


def build(wanted: Sequence[Any], compiler: Compiler, profile: bool) -> None:
    engines = native["units"]()[0]
    temporary = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)  # Windows removes no file that mypy has open
    with temporary as scratch, contextlib.chdir(ROOT), contextlib.redirect_stdout(sys.stderr):
        extensions = translate([engines, *(unit for unit in wanted if unit is not engines)], scratch)
        say(f"the source is now C; running {compiler.name}")
        of_engines = [extension for extension in extensions if extension.name in library_names(engines)]
        of_leaves = [extension for extension in extensions if extension not in of_engines]
        is_gcc = compiler.accepts(GCC_FOR_ENGINES, scratch)
        for extension in filter(holds_code, extensions if engines in wanted else of_leaves):
            for source in map(Path, extension.sources):
                code = source.read_text(encoding="utf-8")
                code = reuse_memory(borrow_references(code)) if extension in of_engines else code
                source.write_text(code if compiler.name == "MSVC" else with_hints(mark_inline(code)), encoding="utf-8")
        with ThreadPoolExecutor() as threads:
            leaves = threads.submit(
                compile_c, compiler, of_leaves, f"{scratch}/leaves", GCC_FOR_LEAVES if is_gcc else []
            )
            libraries = compile_engines(compiler, of_engines, scratch, is_gcc, profile) if engines in wanted else {}
            libraries |= leaves.result()
        for unit in wanted:
            publish(unit.directory, {name: libraries[name] for name in library_names(unit)})


def publish(directory: Path, libraries: dict[str, Path]) -> None:
    """Makes a unit's directory appear whole or not at all."""
    staging = directory.with_suffix(".partial")
    staging.mkdir(exist_ok=True)
    for name, library in libraries.items():
        shutil.copy(library, staging / f"{name}{EXTENSION_SUFFIXES[0]}")
    for _ in range(20):
        with contextlib.suppress(PermissionError):  # on Windows, while a virus scanner has one of the new files open
            staging.rename(directory)
            return
        time.sleep(0.5)
    staging.rename(directory)


def remove_old_builds() -> None:
    """Other Pythons' builds stay, and so does everything in a linked directory, which other checkouts may share."""
    current = {unit.directory for unit in native["units"]()}
    for directory in [] if BUILDS.is_symlink() else BUILDS.iterdir():
        if directory not in current and any(directory.glob(f"*{EXTENSION_SUFFIXES[0]}")):
            # Windows keeps the libraries that are in use, and part of a build must not pass for the whole.
            with contextlib.suppress(OSError):
                shutil.rmtree(directory.rename(directory.with_suffix(".old")))


def compile_missing(units: Sequence[Any], compiler: Compiler, profile: bool) -> None:
    try:
        BUILDS.mkdir(exist_ok=True)
        with locked(BUILDS / f"{units[0].fingerprint}.lock"):
            if wanted := [unit for unit in units if not unit.directory.is_dir()]:
                say(f"compiling {', '.join(unit.name for unit in wanted)} (all of them take two or three minutes)")
                started = time.monotonic()
                build(wanted, compiler, profile)
                say(f"compiled in {time.monotonic() - started:.0f} s")
                remove_old_builds()
    except BuildError:
        raise
    except CompilerError as error:
        other = "" if isinstance(compiler, Zig) else ". BOARDSIM_COMPILER=zig chooses another compiler"
        raise BuildError(f"{compiler.name} failed ({error}){other}") from error
    except SystemExit as error:
        raise BuildError("mypyc found errors in the source") from error  # it has printed them
    except Exception as error:
        raise BuildError(f"the build failed ({type(error).__name__}: {error})") from error


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("units", nargs="*", help="compile only `engines` and these; the rest then run interpreted")
    parser.add_argument("--once", action="store_true", help="do not try again what has failed before")
    parser.add_argument("--quick", action="store_true", help="skip the training games: a quicker build, slower engines")
    options = parser.parse_args()
    names = [unit.name for unit in native["units"]()]
    for name in sorted(set(options.units) - set(names)):
        parser.error(f"there is no unit {name!r}; the nearest is {difflib.get_close_matches(name, names, 1, 0)[0]!r}")
    units = [unit for unit in native["units"]() if not options.units or unit.name in ("engines", *options.units)]
    if all(unit.directory.is_dir() for unit in units):
        return 0
    failures = [unit.directory.with_suffix(".failed") for unit in units if not unit.directory.is_dir()]
    if options.once and all(failure.exists() for failure in failures):
        say(f"games will run interpreted, as last time, because {failures[0].read_text(encoding='utf-8')}. {RETRY}")
        return 1
    try:
        compile_missing(units, choose_compiler(), not options.quick)
    except BuildError as error:
        say(f"games will run interpreted, because {error}. {RETRY}")
        if not isinstance(error, NoCompilerError):  # that is quick to find again, and the user may mend it
            with contextlib.suppress(OSError):  # a full or read-only disk may be why it failed
                BUILDS.mkdir(exist_ok=True)
                for failure in failures:
                    failure.write_text(str(error), encoding="utf-8")
        return 1
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
