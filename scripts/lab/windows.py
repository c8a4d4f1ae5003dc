"""A Windows user's machine, as far as Wine can be one. Use it inside a process namespace, which ends Wine's server."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from boardsim.native import PACKAGE
from lab.processes import BOARDSIM, PATIENCE_SECONDS, LabError

# Microsoft's own C library comes with Python. The others would open dialogs, or add to the desktop's menus.
LIBRARIES = "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe="
# Wine would put backslashes before the quotes of a line that it passed to cmd itself.
SHELL = "import os, subprocess, sys; sys.exit(subprocess.call(os.environ['LINE'], shell=True))"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    def __init__(self, python: Path, directory: Path) -> None:
        self._python, self._directory = python / "python.exe", directory
        self.home, checkout = directory, directory / "my checkout"
        _copy_with_crlf(checkout)
        (checkout / "boardsim.cmd").write_bytes(b"@python.exe -P -m boardsim %*\r\n")
        self._environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")} | {
            "WINEPREFIX": str(directory / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": LIBRARIES,
            "WINEPATH": ";".join(map(windows_path, (checkout, python, python / "Library" / "bin"))),
            "PYTHONPATH": windows_path(checkout),
            "LC_ALL": "C.UTF-8",  # for the names of files; the Windows code page is still 1252
            "DISPLAY": "",
        }
        os.environ["XDG_DATA_HOME"] = str(directory / "data")  # where the Linux side notes the Python that it trusts
        self._environment.pop("XDG_DATA_HOME", None)
        (directory / "prefix").mkdir()
        # Wine's own programs would hold the pipes of whichever command started them, and end between commands.
        for command in (["wineserver", "--persistent"], ["wine", "wineboot"]):
            quiet = subprocess.DEVNULL
            subprocess.run(command, env=self._environment, stdin=quiet, stdout=quiet, stderr=quiet, check=True)

    def describe(self) -> str:
        wine = subprocess.check_output(["wine", "--version"], env=self._environment, text=True).strip()
        facts = "import locale, platform as p; print(p.python_version(), 'for', p.system(), end=', '); "
        return f"{wine}: Python {self.python('-c', facts + 'print(locale.getpreferredencoding())').strip()}"

    def enter(self, name: str) -> None:
        """Moves to a new working directory, whose name is not in the code page."""
        self.home = self._directory / "Paweł's [1] games" / name
        self.home.mkdir(parents=True, exist_ok=True)

    def write(self, name: str, text: str) -> None:
        (self.home / name).parent.mkdir(exist_ok=True)
        (self.home / name).write_text(text, encoding="utf-8", newline="\r\n")

    def start(self, *arguments: str, **variables: str) -> subprocess.Popen[bytes]:
        """Starts Python. Under Wine, it cannot use a Linux file as a standard stream."""
        command, pipe = ["wine", str(self._python), *arguments], subprocess.PIPE
        environment = self._environment | variables
        return subprocess.Popen(command, cwd=self.home, env=environment, stdin=pipe, stdout=pipe, stderr=pipe)

    def python(self, *arguments: str, given: bytes = b"") -> str:
        return finish(self.start(*arguments), given=given)

    def boardsim(self, *words: str, status: int = 0, given: bytes = b"") -> str:
        return finish(self.start("-P", "-m", "boardsim", *words), status, given)

    def cmd(self, line: str) -> str:
        return finish(self.start("-c", SHELL, LINE=line))

    def on_linux(self, *words: str) -> str:
        pipe = subprocess.PIPE
        return finish(subprocess.Popen([*BOARDSIM, *words], cwd=self.home, stdin=pipe, stdout=pipe, stderr=pipe))


def finish(process: subprocess.Popen[bytes], status: int = 0, given: bytes = b"") -> str:
    """What it printed, which must be UTF-8: its standard output, or if it is meant to fail its standard error."""
    out, err = process.communicate(given, PATIENCE_SECONDS)
    if process.returncode != status or b"Traceback" in err:
        raise LabError(f"{process.args!r} ended with status {process.returncode}:\n{err.decode(errors='replace')}")
    return (err if status else out).decode(errors="backslashreplace")


def workers() -> Sequence[psutil.Process]:
    """Those of the process pool, whoever started them."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            found += [process] * any("boardsim.sweep.child" in word for word in process.cmdline())
    return found


def _copy_with_crlf(checkout: Path) -> None:
    for name in ("boardsim", "conf", "experiments"):
        shutil.copytree(
            PACKAGE.parent / name, checkout / name, ignore=shutil.ignore_patterns("_compiled", "__pycache__")
        )
    for path in checkout.rglob("*.*"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
