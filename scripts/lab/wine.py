"""Runs boardsim on a Windows Python under Wine, and compares its records with those that Linux gives.

It needs Linux with `wine`, `unshare` and `ip`. The first time, it installs that Python with `micromamba`, and the
Windows wheels of the lock file. Wine runs in namespaces where it reaches nothing and leaves no process behind.
It plays from a copy of the source with CRLF line ends, with the engines interpreted, and without Ray.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from argparse import SUPPRESS, ArgumentParser
from pathlib import Path

from boardsim.core.errors import unknown
from boardsim.native import PACKAGE
from lab.namespaces import ISOLATED, why_no_namespaces
from lab.processes import PYTHON_PATH, LabError, hear_ctrl_c
from lab.windows import Windows
from lab.windows_checks import CHECKS

ROOT = PACKAGE.parent
OFFLINE = ROOT.parent / "shared" / "tools" / "offline"
VERSION = "3.11"  # with a later one, importing SciPy calls a function that Wine 8 lacks
CANNOT_RUN = 77


def install(directory: Path) -> None:
    """The directory gets its name only once it is complete."""
    print(f"installing Python {VERSION} for Windows in {directory}", flush=True)
    directory.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=directory.parent) as draft:
        python, lock = Path(draft, "python"), (ROOT / "requirements.lock").read_text(encoding="utf-8")
        create = ["micromamba", "create", "--yes", "--quiet", "--channel=conda-forge", "--platform=win-64"]
        subprocess.run([*create, f"--prefix={python}", f"python={VERSION}"], check=True)
        shutil.rmtree(python / "lib", ignore_errors=True)  # pip, laid out for Linux; to Wine it is the same name as Lib
        uv = [sys.executable, "-m", "uv", "pip", "install", "--quiet", f"--python-version={VERSION}"]
        subprocess.run(
            [*uv, "--python-platform=x86_64-pc-windows-msvc", f"--target={python}/Lib/site-packages", "-r", "-"],
            input="\n".join(line for line in lock.splitlines() if not line.startswith("ray==")),
            text=True,
            check=True,
        )
        python.rename(directory)


def run_checks(python: Path, directory: Path, names: list[str]) -> int:
    """Runs inside the namespaces. Prints a line for each check."""
    hear_ctrl_c()
    windows, passed = Windows(python, directory), 0
    print(windows.describe(), flush=True)
    for name in names:
        began = time.monotonic()
        windows.enter(name)
        try:
            CHECKS[name](windows)
        except (LabError, subprocess.TimeoutExpired) as error:
            print(f"FAILED {name}: " + str(error).replace("\n", "\n    "), flush=True)
        else:
            passed += 1
            print(f"ok {name}: {CHECKS[name].__doc__} ({time.monotonic() - began:.0f} s)", flush=True)
    print(f"{passed} of {len(names)} checks passed")
    return int(passed < len(names))


def main() -> int:
    parser = ArgumentParser(prog="scripts/check_windows", description=__doc__)
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"by default all of {', '.join(CHECKS)}")
    about = "where the Windows Python is, or is to be installed (default: .tools/windows)"
    parser.add_argument("--python", type=Path, default=ROOT / ".tools" / "windows", metavar="DIR", help=about)
    parser.add_argument("--inside", type=Path, help=SUPPRESS)
    arguments = parser.parse_args()
    names, python = arguments.checks or list(CHECKS), arguments.python.absolute()
    for name in set(names) - set(CHECKS):
        parser.error(unknown("check", name, CHECKS))
    if arguments.inside:
        return run_checks(python, arguments.inside, names)
    if python.exists() and not (python / "python.exe").is_file():
        parser.error(f"{python} has no python.exe")
    missing = [name for name in ["wine", *["micromamba"] * (not python.exists())] if not shutil.which(name)]
    if reason := f"it needs {' and '.join(missing)}" if missing else why_no_namespaces():
        print(f"the Windows check cannot run here: {reason}", file=sys.stderr)
        return CANNOT_RUN
    if not python.exists():
        install(python)
    with tempfile.TemporaryDirectory(prefix="boardsim-wine-") as directory:
        inside = [sys.executable, "-m", "lab.wine", *names, f"--python={python}", f"--inside={directory}"]
        command = [*[str(OFFLINE)] * OFFLINE.is_file(), *ISOLATED, *inside]
        return subprocess.run(command, env=os.environ | {"PYTHONPATH": PYTHON_PATH}).returncode


if __name__ == "__main__":
    sys.exit(main())
