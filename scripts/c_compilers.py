"""Chooses a C compiler, and runs it. Run as a program, it has setuptools compile what its input describes."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import textwrap
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Protocol

from environment import WINDOWS

ZIG = "ziglang==0.16.0"
ZIG_NOTICE = f"installing the C compiler {ZIG} from PyPI, which takes 400 MB (BOARDSIM_COMPILER=system declines this)"
# The system's compiler gets the like of these from Python's own build. zig would otherwise use all that this CPU has.
ZIG_FLAGS = ["-shared", "-s", "-DNDEBUG", "-fno-strict-aliasing", "-fno-sanitize=undefined", "-mcpu=baseline"]
PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return PyLong_FromLong(0); }\n"
EXTENSION_FIELDS = ("name", "sources", "include_dirs", "extra_compile_args", "extra_link_args")
ERROR_LINE = re.compile(r"\berror( [A-Z]+\d+)?:|: cannot find ")  # as gcc, clang, MSVC and ld write one


class BuildError(Exception):
    """Why the engines cannot be compiled."""


class NoCompilerError(BuildError):
    """Nothing was tried, because there is no compiler to try."""


class CompilerError(Exception):
    """The first error of a compiler that failed, or of another program of the build."""


class Compiler(Protocol):
    name: str

    def accepts(self, flags: list[str], scratch: str) -> bool:
        """Whether it takes these flags of gcc's."""

    def compile(self, extensions: Sequence[Any], directory: str) -> dict[str, Path]:
        """Makes a library of each of setuptools' extensions, and returns them by name."""


class SystemCompiler:
    """What setuptools uses: MSVC on Windows, and elsewhere CC, or the compiler that built Python."""

    def __init__(self) -> None:
        self.environment = dict(os.environ)
        self.command = shlex.split(os.environ.get("CC", "")) or shlex.split(sysconfig.get_config_var("CC") or "cc")
        if not os.environ.get("CC") and not shutil.which(self.command[0]):
            self.command = [next(filter(shutil.which, ("cc", "gcc", "clang")), self.command[0])]
            self.environment["CC"] = self.command[0]
        self.name = "MSVC" if WINDOWS else self.command[0]

    def fault(self) -> str | None:
        """Why it cannot be used. A compiler can be present and lack a linker, or the C library's headers."""
        if self.name != "MSVC":
            if not (program := shutil.which(self.name)):
                return f"there is no C compiler ({self.name})"
            if sys.platform == "darwin" and program.startswith("/usr/bin/") and not has_apple_tools():
                return "Apple's command-line tools are not installed"
        with tempfile.TemporaryDirectory() as scratch:
            source = Path(scratch, "probe.c")
            source.write_text(PROBE, encoding="utf-8")
            try:
                self.compile([SimpleNamespace(name="probe", sources=[str(source)])], scratch)
            except CompilerError as error:
                return f"{self.name} cannot build a Python extension ({error})"
        return None

    def accepts(self, flags: list[str], scratch: str) -> bool:
        if self.name == "MSVC":
            return False
        probe = Path(scratch, "probe.c")
        probe.write_text("int probe(void) { return 0; }\n", encoding="utf-8")
        arguments = ["-Werror", "-shared", "-fPIC", *flags, str(probe), "-o", str(probe.with_suffix(".so"))]
        return subprocess.run([*self.command, *arguments], capture_output=True, check=False).returncode == 0

    def compile(self, extensions: Sequence[Any], directory: str) -> dict[str, Path]:
        """setuptools runs in a process of its own, since it has no other way to give us the compiler's output."""
        if extensions:
            fields = [{field: getattr(each, field, []) for field in EXTENSION_FIELDS} for each in extensions]
            call([sys.executable, __file__, directory], self.environment, json.dumps(fields))
        suffix = EXTENSION_SUFFIXES[0]
        return {each.name: Path(directory, "lib", each.name.replace(".", "/") + suffix) for each in extensions}


def run_setuptools(extensions: list[dict[str, Any]], directory: str) -> None:
    from setuptools import Distribution, Extension

    distribution = Distribution({"ext_modules": [Extension(**fields) for fields in extensions]})
    command: Any = distribution.get_command_obj("build_ext")
    command.build_lib, command.build_temp = f"{directory}/lib", f"{directory}/o"
    command.parallel, command.force = os.cpu_count(), True
    command.ensure_finalized()
    command.run()


class Zig:
    """zig's copy of clang. It is called directly, since setuptools would add flags meant for another compiler."""

    name = "zig"

    @staticmethod
    def program() -> Path | None:
        package = find_spec("ziglang")
        return Path(package.origin).with_name("zig.exe" if WINDOWS else "zig") if package and package.origin else None

    def accepts(self, flags: list[str], scratch: str) -> bool:
        return False  # it would ignore them

    def compile(self, extensions: Sequence[Any], directory: str) -> dict[str, Path]:
        Path(directory).mkdir(exist_ok=True)
        libraries = {each.name: Path(directory, each.name + EXTENSION_SUFFIXES[-1]) for each in extensions}
        environment = os.environ | {"ZIG_LOCAL_CACHE_DIR": f"{directory}/cache"}

        def compile_one(extension: Any) -> None:
            includes = [*extension.include_dirs, sysconfig.get_path("include"), sysconfig.get_path("platinclude")]
            command = [str(self.program()), "cc", *ZIG_FLAGS, *extension.extra_compile_args]
            command += [*(f"-I{path}" for path in includes), *extension.sources, *arguments_for_this_system()]
            call([*command, "-o", str(libraries[extension.name])], environment)

        with ThreadPoolExecutor(os.cpu_count()) as threads:
            list(threads.map(compile_one, extensions))
        return libraries


def arguments_for_this_system() -> list[str]:
    """How zig links with Python."""
    if WINDOWS:
        # Python's headers before 3.13 detect 64 bits only under MSVC.
        library = Path(sys.base_prefix, "libs", f"python{sysconfig.get_config_var('py_version_nodot_plat')}.lib")
        return ["-DMS_WIN64", str(library)]
    return ["-fPIC", *(["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else [])]


def has_apple_tools() -> bool:
    """Without them, /usr/bin/cc is a stub that opens a dialog."""
    found = subprocess.run(["/usr/bin/xcode-select", "--print-path"], capture_output=True, check=False).stdout.strip()
    return bool(found) and Path(os.fsdecode(found)).is_dir()


def call(command: list[str], environment: dict[str, str], given: str = "") -> None:
    done = subprocess.run(
        command, input=given, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace", env=environment
    )
    if done.returncode:
        raise CompilerError(first_error(done.stdout) or f"exit code {done.returncode}")


def first_error(output: str) -> str:
    """Or the last line, if none looks like an error."""
    lines = output.strip().splitlines() or [""]
    return textwrap.shorten(next(filter(ERROR_LINE.search, lines), lines[-1]), 400)


def reason_for_zig() -> str | None:
    """None if the system's compiler is to be used. Raises NoCompilerError if neither can be."""
    choice = os.environ.get("BOARDSIM_COMPILER", "")
    if choice not in ("", "system", "zig"):
        raise NoCompilerError(f"BOARDSIM_COMPILER must be system or zig, not {choice!r}")
    if not Path(sysconfig.get_path("include"), "Python.h").is_file():
        raise NoCompilerError("Python's C headers are missing (on Debian, the package python3-dev)")
    if choice == "zig":
        return "BOARDSIM_COMPILER is zig"
    fault = SystemCompiler().fault()
    if fault and choice == "system":
        raise NoCompilerError(f"{fault}, and BOARDSIM_COMPILER=system declines zig")
    return fault


if __name__ == "__main__":
    try:
        run_setuptools(json.load(sys.stdin), sys.argv[1])
    except Exception as error:
        # It quotes a whole command line, or goes on to advise installing MSVC.
        sys.exit(re.sub(r"^Command '.*'", "it", str(error)).partition(". ")[0].rstrip("."))
