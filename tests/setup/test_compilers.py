"""Which compiler is chosen, and what a failed build says. `scripts/check_install` does the real builds."""

import os
import sys
import sysconfig
from types import SimpleNamespace

import build_backend
import c_compilers
import compile
import pytest
from c_compilers import ZIG, BuildError, CompilerError, SystemCompiler, Zig, first_error, reason_for_zig

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins for compilers are sh scripts")


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    """A machine with no compiler, no zig and no build. Returns a function that puts a sh script on its PATH."""
    for name in ("CC", "BOARDSIM_COMPILER", "BOARDSIM_RELEASE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sysconfig.get_config_vars(), "CC", "gcc -pthread")
    monkeypatch.setattr(Zig, "program", staticmethod(lambda: None))
    monkeypatch.setattr(build_backend, "tell_user", compile.say)
    monkeypatch.setattr(compile, "BUILDS", tmp_path / "builds")
    units = [
        SimpleNamespace(name=name, fingerprint=name, directory=compile.BUILDS / name) for name in ("engines", "base")
    ]
    monkeypatch.setitem(compile.native, "units", lambda: units)

    def add(name, script=""):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return tmp_path / name

    return add


@pytest.fixture
def installs(monkeypatch):
    """What is installed into the checkout's environment, which this Python stands for."""
    asked = []
    monkeypatch.setattr(compile, "ENVIRONMENT", compile.Path(sys.prefix))
    monkeypatch.setattr(compile, "install_packages", lambda package: asked.append(package) or True)
    return asked


@pytest.fixture
def run_compile(monkeypatch, capsys):
    def run(*words):
        monkeypatch.setattr(sys, "argv", ["compile.py", *words])
        return compile.main(), capsys.readouterr().err

    return run


def test_any_working_compiler_is_preferred_to_zig(programs, installs):
    programs("clang")
    assert compile.choose_compiler().name == "clang"
    assert installs == []


def test_with_no_compiler_zig_is_installed_and_announced(installs, capsys):
    assert compile.choose_compiler().name == "zig"
    assert installs == [ZIG]
    said = capsys.readouterr().err
    assert "there is no C compiler (gcc)" in said and "400 MB" in said and "BOARDSIM_COMPILER=system" in said


def test_a_compiler_that_cannot_build_is_passed_over(programs):
    programs("gcc", "echo 'a.h:2:1: fatal error: stdlib.h: No such file' >&2; exit 1")
    assert reason_for_zig() == "gcc cannot build a Python extension (a.h:2:1: fatal error: stdlib.h: No such file)"


def test_apples_stub_is_never_run(monkeypatch):
    monkeypatch.setattr(c_compilers.sys, "platform", "darwin")
    monkeypatch.setattr(c_compilers.shutil, "which", lambda name: f"/usr/bin/{name}")
    monkeypatch.setattr(c_compilers, "has_apple_tools", lambda: False)
    assert SystemCompiler().fault() == "Apple's command-line tools are not installed"


def test_zig_is_not_installed_twice(installs, monkeypatch, capsys):
    monkeypatch.setattr(Zig, "program", staticmethod(lambda: "zig"))
    assert compile.choose_compiler().name == "zig"
    assert (installs, capsys.readouterr().err) == ([], "")


def test_zig_is_installed_into_no_other_environment(installs, monkeypatch, tmp_path):
    monkeypatch.setattr(compile, "ENVIRONMENT", tmp_path)
    with pytest.raises(BuildError, match=f"{ZIG} is not installed"):
        compile.choose_compiler()
    assert installs == []


@pytest.mark.parametrize(("choice", "expected"), [("", [ZIG]), ("zig", [ZIG]), ("system", [])])
def test_pip_is_asked_for_zig_unless_it_is_declined(monkeypatch, capsys, choice, expected):
    monkeypatch.setenv("BOARDSIM_COMPILER", choice)
    assert build_backend.get_requires_for_build_wheel() == expected
    assert ("400 MB" in capsys.readouterr().err) == bool(expected)


def test_pip_is_not_asked_for_zig_when_the_engines_are_built():
    for unit in compile.native["units"]():
        unit.directory.mkdir(parents=True)
    assert build_backend.get_requires_for_build_wheel() == []


@pytest.mark.parametrize(
    ("choice", "cause"),
    [("system", "BOARDSIM_COMPILER=system declines zig"), ("gcc", "must be system or zig, not 'gcc'")],
)
def test_a_missing_compiler_is_looked_for_again(installs, run_compile, monkeypatch, choice, cause):
    monkeypatch.setenv("BOARDSIM_COMPILER", choice)
    for _ in range(2):
        status, said = run_compile("--once")
        assert status == 1 and cause in said and "last time" not in said
    assert installs == []


def test_missing_headers_do_not_fetch_zig(installs, run_compile, monkeypatch, tmp_path):
    monkeypatch.setattr(c_compilers.sysconfig, "get_path", lambda name: str(tmp_path))
    status, said = run_compile()
    assert status == 1 and "python3-dev" in said and installs == []


def test_a_failed_download_says_how_to_retry(installs, run_compile, monkeypatch):
    monkeypatch.setattr(compile, "install_packages", lambda package: False)
    status, said = run_compile()
    assert status == 1 and f"{ZIG} could not be installed. To retry, run `scripts/python scripts/compile.py`" in said


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (CompilerError("a.c:1: error: no"), "gcc failed (a.c:1: error: no). BOARDSIM_COMPILER=zig chooses another"),
        (OSError(28, "No space left on device"), "No space left on device"),
        (SystemExit(1), "mypyc found errors in the source"),
    ],
)
def test_a_failed_build_is_remembered_with_its_cause(run_compile, monkeypatch, error, cause):
    attempts = []

    def fail(*arguments):
        attempts.append(arguments)
        raise error

    monkeypatch.setattr(compile, "choose_compiler", SystemCompiler)
    monkeypatch.setattr(compile, "build", fail)
    for words, expected in [(["--once"], 1), (["--once"], 1), ([], 2)]:
        status, said = run_compile(*words)
        assert status == 1 and cause in said and "To retry, run" in said
        assert len(attempts) == expected


def test_failed_training_says_why_and_stops_only_a_release(programs, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(sys, "executable", str(programs("python", "echo Traceback; echo 'No module named x'; exit 1")))
    assert not compile.train(tmp_path)
    assert "the training games failed (No module named x)" in capsys.readouterr().err
    monkeypatch.setenv("BOARDSIM_RELEASE", "1")
    with pytest.raises(BuildError, match="No module named x"):
        compile.train(tmp_path)


def test_zigs_own_error_is_the_cause(programs, monkeypatch, tmp_path):
    zig = programs("zig", "echo 'a.c:1:1: warning: odd'; echo 'a.c:2:1: error: bad' >&2; exit 1")
    monkeypatch.setattr(Zig, "program", staticmethod(lambda: zig))
    extension = SimpleNamespace(name="a", sources=["a.c"], include_dirs=[], extra_compile_args=[])
    with pytest.raises(CompilerError, match=r"^a\.c:2:1: error: bad$"):
        Zig().compile([extension], str(tmp_path / "out"))


@pytest.mark.parametrize(
    ("output", "line"),
    [
        ("errors.c\nerrors.c(3): fatal error C1083: Cannot open include file\nit returned 2", 1),
        ("/usr/bin/ld: cannot find crti.o\ncollect2: error: ld returned 1 exit status", 0),
        ("cc1: warning: -Werror=format is ignored\nit died with SIGKILL", 1),
    ],
)
def test_the_first_error_is_picked_from_a_compilers_output(output, line):
    assert first_error(output) == output.splitlines()[line]


def test_an_unknown_unit_is_refused(run_compile, capsys):
    with pytest.raises(SystemExit):
        run_compile("bsae")
    assert "there is no unit 'bsae'; the nearest is 'base'" in capsys.readouterr().err
