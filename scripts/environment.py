"""Installs `requirements.lock` into `.venv-locked`, compiles the engines, and runs that environment's Python.

It uses the standard library alone, and when all is up to date it starts no other process and needs no network.
"""

import os
import runpy
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager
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
NEEDS_X86_64 = "on Windows, pyarrow needs the x86-64 build of Python, even on ARM; install that, and set PYTHON to it"


def say(message: str) -> None:
    print(f"boardsim: {message}", file=sys.stderr, flush=True)


def run(*command: str | Path, quiet: bool = False) -> bool:
    import subprocess

    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    except FileNotFoundError:
        return False


def try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits until no other process holds this lock. The system releases it if its holder dies."""
    with path.open("ab") as file:
        if not try_lock(file.fileno()):
            say("waiting for another command to finish setting up")
            while not try_lock(file.fileno()):
                time.sleep(0.1)
        yield


def wanted() -> bytes:
    return os.fsencode(ROOT) + b"\n" + LOCK.read_text(encoding="utf-8").encode()  # an environment cannot be moved


def is_installed() -> bool:
    return PYTHON.exists() and INSTALLED.is_file() and INSTALLED.read_bytes() == wanted()


def create() -> None:
    if WINDOWS and Path(sys.prefix).resolve() == ENVIRONMENT:
        return  # Windows cannot remove a running program, so the packages are updated in place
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


def install() -> None:
    import sysconfig

    if sysconfig.get_platform() in ("win32", "win-arm64"):
        sys.exit(f"boardsim: {NEEDS_X86_64}")
    say(f"making an environment in {ENVIRONMENT}; this happens once")
    create()
    say(f"installing the packages of {LOCK.name}")
    # Relative paths, because uv splits that of a constraint file at its spaces.
    with chdir(ROOT):
        install_packages("--constraint", LOCK.name, "uv", quiet=True)
        if not install_packages("--requirement", LOCK.name):
            sys.exit("boardsim: installing failed; this first step needs a package index. Run it again to retry")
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
    except OSError as error:
        sys.exit(f"boardsim: cannot set up in {ROOT} ({error})")
