"""These tests drive real processes, each inside namespaces where it can reach nothing and leave nothing behind."""

import os
import subprocess
import sys
from itertools import count

import pytest
from lab.namespaces import ISOLATED, why_no_namespaces
from lab.processes import BOARDSIM, Process, hear_ctrl_c

INSIDE = "BOARDSIM_TEST_ISOLATED"


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if INSIDE in os.environ or not pyfuncitem.get_closest_marker("isolated"):
        return None
    if reason := why_no_namespaces():
        pytest.skip(reason)
    done = subprocess.run(
        [*ISOLATED, sys.executable, "-m", "pytest", "-q", "-m", "", "-p", "no:cacheprovider", pyfuncitem.nodeid],
        cwd=pyfuncitem.config.rootpath,
        env=os.environ | {INSIDE: "1", "PYTEST_DEBUG_TEMPROOT": str(pyfuncitem.funcargs["tmp_path"])},
        capture_output=True,
        text=True,
    )
    if done.returncode or "1 passed" not in done.stdout:
        pytest.fail(done.stdout + done.stderr, pytrace=False)
    return True


@pytest.fixture
def start(home):
    """Starts a boardsim command in `home`, as a process of its own."""
    hear_ctrl_c()
    numbers = count()
    return lambda *words, **environment: Process([*BOARDSIM, *words], home / f"{next(numbers)}.log", environment)
