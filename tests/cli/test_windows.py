"""What differs on Windows, as far as any system can test it. `scripts/check_windows` runs the rest under Wine."""

import io
import mimetypes
import sys
from pathlib import Path

import pytest

from boardsim.cli import expand_wildcards, main
from boardsim.config.loading import load_experiment
from boardsim.core import words
from boardsim.native import PACKAGE
from boardsim.store import file_system
from boardsim.store.folder import Directory, StoreError
from boardsim.sweep import fingerprint
from boardsim.web.app import create_app
from boardsim.web.strategy_store import file_stem


@pytest.fixture
def on_windows(monkeypatch):
    for module in (words, file_system):
        monkeypatch.setattr(module, "ON_WINDOWS", True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_piped_query_and_its_redirected_answer_ignore_the_code_page(played_run, monkeypatch, encoding):
    played_run(games=2)
    query = "SELECT 'Złoto' AS \"żeton\",\r\n'a\r\nb' AS lines\r\n".encode(encoding)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(query), "cp1252"))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(file := io.BytesIO(), "cp1252", newline="\r\n"))
    assert main(["sql", "-", "--format", "csv"]) == 0
    assert file.getvalue() == 'żeton,lines\nZłoto,"a\nb"\n'.encode()


@pytest.mark.parametrize(
    ("word", "printed"),
    [
        (r"--results=C:\runs", r"--results=C:\runs"),
        ("players=[a,b]", '"players=[a,b]"'),
        ("it's A & B", '"it\'s A & B"'),
        ("C:\\my runs\\", '"C:\\my runs\\\\"'),
        ('say "hi"', '"say ""hi"""'),
        ("${size}", '"`${size}"'),
        ("", '""'),
        ("a\x1b", '"a$([char]27)"'),
    ],
)
def test_a_printed_command_is_quoted_for_windows(on_windows, word, printed):
    assert words.shell_command([word]) == printed


@pytest.mark.parametrize("path", [r"C:\Users\Paweł\runs", r"\\server\share\new", "C:\\Anna's runs\\", r"C:\ANNA~1\t"])
def test_an_override_keeps_the_backslashes_of_a_path(on_windows, home, path):
    for value in (path, words.override_value(path)):
        assert load_experiment(["game=dice", f"results={value}"]).results == path
    (setup,) = load_experiment(["game=dice", f"players={words.override_value([path, 'plain'])}"]).setups
    assert list(setup.players) == [path, "plain"]


def test_a_star_stands_for_the_files_that_it_matches(home):
    (home / "[new]").mkdir()
    for name in ("b.yaml", "a.yaml", "a.txt"):
        (home / "[new]" / name).touch()
    others = ["*", "SELECT * FROM internal.runs", "none/*.yaml", "game=glob(*)"]
    found = expand_wildcards(["[new]/*.yaml", *others])
    assert found == [str(Path("[new]/a.yaml")), str(Path("[new]/b.yaml")), *others]


@pytest.mark.parametrize("command", ["match --game dice --results", "sql SELECT(1) --format csv -o", "report -o"])
@pytest.mark.parametrize(("name", "reason"), [("12:30", "allows no ':'"), ("aux.html", "for a device")])
def test_a_name_that_windows_refuses_is_one_message(cli, played_run, on_windows, command, name, reason, monkeypatch):
    played_run(games=2)
    monkeypatch.setattr("boardsim.report.report.Report.html", lambda *_, **__: "")
    done = cli(*command.split(), name)
    assert (done.status, reason in done.err, Path(name).is_file()) == (2, True, False), done.err


def test_a_saved_strategy_is_not_named_after_a_device():
    assert [file_stem(name) for name in ("Con", "COM1", "Conspirator")] == ["con_", "com1_", "conspirator"]


def test_a_file_that_is_in_use_is_tried_again_but_not_for_ever(on_windows, tmp_path, monkeypatch):
    unlink, refusals = Path.unlink, []

    def busy(path, **options):
        if refusals:
            raise PermissionError(13, refusals.pop())
        unlink(path, **options)

    monkeypatch.setattr(Path, "unlink", busy)
    monkeypatch.setattr(file_system, "PAUSES", (0, 0))
    (tmp_path / "file").touch()
    refusals += ["in use"] * 5
    with pytest.raises(StoreError, match="in use"):
        Directory(tmp_path).remove("file")
    Directory(tmp_path).remove("file")
    assert not (tmp_path / "file").exists()


def test_line_ends_do_not_change_the_fingerprint(tmp_path, monkeypatch):
    def of_copy(change):
        (tmp_path / "core").mkdir(exist_ok=True)
        (tmp_path / "core" / "rng.py").write_bytes(change((PACKAGE / "core" / "rng.py").read_bytes()))
        return fingerprint.fingerprint.__wrapped__()

    monkeypatch.setattr(fingerprint, "PACKAGE", tmp_path)
    assert of_copy(bytes) == of_copy(lambda data: data.replace(b"\n", b"\r\n")) != of_copy(bytes.upper)


def test_the_registry_does_not_decide_the_types_of_the_pages_files():
    names = {path.suffix: path.name for path in (PACKAGE / "web" / "static").rglob("*.*")}
    for ending in names:
        mimetypes.add_type("text/plain", ending)
    create_app(None)
    kinds = {mimetypes.guess_type(name)[0] for name in names.values()}
    assert kinds == {"text/html", "text/javascript", "text/css", "image/svg+xml"}
