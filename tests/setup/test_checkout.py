"""What a checkout needs in order to set itself up on any system."""

import subprocess
import sys
import threading
import tomllib

import environment
import pytest
from packaging.requirements import Requirement

from boardsim import native

PROJECT = tomllib.loads((environment.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
DEPENDENCIES = [Requirement(line) for line in PROJECT["project"]["dependencies"]]
LOCKED = [Requirement(line) for line in environment.LOCK.read_text(encoding="utf-8").splitlines() if line[0] != "#"]


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_wheel"),
    [
        ("linux", "x86_64", "3.11", True),
        ("linux", "aarch64", "3.14", True),
        ("darwin", "arm64", "3.13", True),
        ("win32", "AMD64", "3.12", True),
        ("darwin", "x86_64", "3.13", False),
        ("win32", "ARM64", "3.13", False),
        ("linux", "x86_64", "3.15", False),
    ],
)
def test_ray_is_required_only_where_it_has_a_wheel(system, machine, python, has_wheel):
    place = {"sys_platform": system, "platform_machine": machine}
    place |= {"python_version": python, "python_full_version": f"{python}.0"}
    assert [each.marker.evaluate(place) for each in DEPENDENCIES + LOCKED if each.name == "ray"] == [has_wheel] * 2


TRAIN_BRIEFLY = """
import pathlib, sys, sysconfig
before = set(sys.modules)
sys.path.append('scripts')
import train_compiler as train
train.RANDOM_KINGDOMS = 1
train.play_random_kingdoms()
for name in train.bundled_games():
    train.GameSource(name).load().bundled()
for name in sys.modules.keys() - before:
    file = pathlib.Path(getattr(sys.modules[name], "__file__", None) or "")
    if file.is_relative_to(sysconfig.get_path("purelib")) and not name.endswith("__mypyc"):
        print(name.partition(".")[0])
"""


def test_the_training_games_need_only_what_pip_has_during_a_build():
    imported = subprocess.check_output([sys.executable, "-c", TRAIN_BRIEFLY], cwd=environment.ROOT, text=True)
    others = {"charset_normalizer": "charset-normalizer", "yaml": "pyyaml", "mypy_extensions": "mypy"}
    needed = {others.get(name, name) for name in imported.split()} - {"boardsim"}
    assert "pyyaml" in needed
    assert needed <= {Requirement(line).name for line in PROJECT["build-system"]["requires"]}


def test_line_ends_do_not_change_which_build_is_used(tmp_path, monkeypatch):
    monkeypatch.setattr(native, "PACKAGE", tmp_path)
    (tmp_path / "core").mkdir()

    def fingerprint(source, line_end):
        (tmp_path / "core" / native.LIST_NAME).write_text("# modules\n*.py\n", newline=line_end)
        (tmp_path / "core" / "a.py").write_text(source, newline=line_end)
        return native.units.__wrapped__()[0].fingerprint

    assert fingerprint("a = 1\n", "\n") == fingerprint("a = 1\n", "\r\n") != fingerprint("a = 2\n", "\r\n")


def test_a_second_set_up_waits_for_the_first_and_says_so(tmp_path, monkeypatch):
    waiting, order = threading.Event(), []
    monkeypatch.setattr(environment, "say", lambda message: waiting.set())

    def second():
        with environment.locked(tmp_path / "lock"):
            order.append("second")

    thread = threading.Thread(target=second)
    with environment.locked(tmp_path / "lock"):
        thread.start()
        assert waiting.wait(10)
        order.append("first")
    thread.join()
    assert order == ["first", "second"]


@pytest.mark.parametrize("platform", ["win32", "win-arm64"])
def test_a_windows_python_without_pyarrow_is_refused_before_anything_is_made(monkeypatch, platform):
    monkeypatch.setattr("sysconfig.get_platform", lambda: platform)
    monkeypatch.setattr(environment, "create", lambda: pytest.fail("an environment was made"))
    with pytest.raises(SystemExit, match="x86-64 build of Python"):
        environment.install()
