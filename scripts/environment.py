"""Installs `requirements.lock` into `.venv-locked`, compiles the engines, and runs that environment's Python.

It uses the standard library alone, and when all is up to date it starts no other process and needs no network.
"""

import os
import runpy
import signal
import sys
from collections.abc import Iterator
from contextlib import chdir, closing, contextmanager
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
LOCK = ROOT / "requirements.lock"
COMPILE = ROOT / "scripts" / "compile.py"
ENVIRONMENT = ROOT / ".venv-locked"
WINDOWS = os.name == "nt"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if WINDOWS else "bin/python")
PACKAGES = "Lib/site-packages" if WINDOWS else "lib/python*/site-packages"
INSTALLED = ENVIRONMENT / "installed.txt"
BASE_PYTHON: str = getattr(sys, "_base_executable", sys.executable)


def say(message: str) -> None:
    print(f"boardsim: {message}", file=sys.stderr, flush=True)


def run(*command: str | Path, quiet: bool = False) -> bool:
    import subprocess

    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    except FileNotFoundError:
        return False


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits until no other process holds this lock. The system releases it if its holder dies."""
    import sqlite3  # the standard library's only file lock that works on every system

    with closing(sqlite3.connect(path, timeout=0.2)) as database:  # a short wait, since Ctrl-C cannot end one
        while True:
            try:
                database.execute("BEGIN EXCLUSIVE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
        yield


def wanted() -> bytes:
    return os.fsencode(ROOT) + b"\n" + LOCK.read_text(encoding="utf-8").encode()  # an environment cannot be moved


def is_installed() -> bool:
    return PYTHON.exists() and INSTALLED.is_file() and INSTALLED.read_bytes() == wanted()


def create() -> None:
    venv = [BASE_PYTHON, "-m", "venv", "--clear"]
    if run(*venv, ENVIRONMENT, quiet=True):
        return
    # Debian's Python makes no environment with pip in it until python3-venv is installed.
    if not (run(BASE_PYTHON, "-m", "pip", "--version", quiet=True) and run(*venv, "--without-pip", ENVIRONMENT)):
        sys.exit(
            f"boardsim: {BASE_PYTHON} cannot make an environment in {ENVIRONMENT} (on Debian, install python3-venv)"
        )


def install_packages(*arguments: str | Path, quiet: bool = False) -> bool:
    # uv is many times quicker, but does not read pip's settings, such as a mirror.
    if run(PYTHON.with_stem("uv"), "pip", "install", "--quiet", "--python", PYTHON, *arguments, quiet=True):
        return True
    has_pip = PYTHON.with_stem("pip").exists()
    pip: list[str | Path] = [PYTHON, "-m", "pip"] if has_pip else [BASE_PYTHON, "-m", "pip", "--python", PYTHON]
    return run(*pip, "install", "--quiet", "--disable-pip-version-check", *arguments, quiet=quiet)


def needed_to_play() -> list[str]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return [*project["project"]["dependencies"], *project["dependency-groups"]["build"]]


def install() -> None:
    import sysconfig

    if sysconfig.get_platform() in ("win32", "win-arm64"):
        sys.exit("boardsim: on Windows, pyarrow needs the x86-64 build of Python; install that, and set PYTHON to it")
    say(f"making an environment in {ENVIRONMENT}; this happens once")
    create()
    say(f"installing the packages of {LOCK.name}")
    # Relative paths, because uv splits that of a constraint file at its spaces.
    with chdir(ROOT):
        install_packages("--constraint", LOCK.name, "uv", quiet=True)
        if not install_packages("--requirement", LOCK.name):
            say("trying again without the tools for tests and development")
            if not install_packages("--constraint", LOCK.name, *needed_to_play()):
                sys.exit("boardsim: installing failed; this first step needs a package index. Run it again to retry")
            say(f"games will run, but the tests will not. To try the tools again, remove {ENVIRONMENT}")
    for packages in ENVIRONMENT.glob(PACKAGES):
        # A relative path is ASCII. Pythons differ in the encoding that they expect of this file.
        (packages / "boardsim.pth").write_text(f"{os.path.relpath(ROOT, packages)}\n", encoding="ascii")
    INSTALLED.write_bytes(wanted())


def hand_over(command: list[str]) -> NoReturn:
    """Runs a command, which gets Ctrl-C and decides the exit code."""
    if not WINDOWS:
        os.execv(command[0], command)
    import subprocess

    # There, `execv` would return to the shell at once. The console sends Ctrl-C to both processes.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main() -> None:
    if not is_installed():
        with locked(ROOT / f"{ENVIRONMENT.name}.lock"):
            if not is_installed():
                install()
    native = runpy.run_path(str(ROOT / "boardsim" / "native.py"))
    will_compile = len(sys.argv) > 1 and os.path.realpath(sys.argv[1]) == str(COMPILE)
    if not (will_compile or native["wants_interpreted"]() or native["is_compiled"]()):
        run(PYTHON, COMPILE, "--once")
    # Many containers set this. Every worker would then compile Ray's source anew, so keep the bytecode out of the way.
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(ENVIRONMENT / "bytecode"))
    hand_over([str(PYTHON), *sys.argv[1:]])


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
