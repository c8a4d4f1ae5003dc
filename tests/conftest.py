import ipaddress
import json
import re
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from boardsim.cli import main
from boardsim.store.documents import decode_document, encode_document
from boardsim.store.runs import create_run
from boardsim.sweep.experiment import LOCAL, Experiment, Setup
from boardsim.sweep.planner import make_plan
from boardsim.sweep.pool import PROCESS_POOL_VARIABLE, InProcess, uses_ray
from boardsim.sweep.runner import play

SHARED = Path(__file__).resolve().parent.parent.parent / "shared"


@pytest.fixture(scope="session")
def shared():
    """The reference material beside the repository, which is read in place and never committed."""
    if not SHARED.is_dir():
        pytest.skip(f"the reference material is not at {SHARED}")
    return SHARED


@pytest.fixture(scope="session", autouse=True)
def own_record_of_trust(tmp_path_factory):
    """Storing a run that has Python writes to the user's data directory, which must not be the real one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session", autouse=True)
def process_pool():
    """It starts in a fraction of Ray's time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(PROCESS_POOL_VARIABLE, "1")
        yield


@pytest.fixture
def with_ray(monkeypatch):
    """Workers on this machine run on a private Ray, as they do by default."""
    monkeypatch.delenv(PROCESS_POOL_VARIABLE)
    if not uses_ray(LOCAL):
        pytest.skip("this system has no private Ray")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A user's working directory, which holds their game, `dice`."""
    shutil.copy(Path(__file__).with_name("dice.py"), tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


class Output(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(home, capsys):
    """Runs a boardsim command in this process, in `home`."""
    return lambda *words: Output(main(words), *capsys.readouterr())


@pytest.fixture
def sql(cli):
    return lambda query: cli("sql", query, "--format", "json").json


@pytest.fixture
def new_run(home):
    """Makes a run of `dice` from the fields of a Setup, and plays none of it."""
    return lambda **fields: create_run("results", make_plan(Experiment([Setup("dice", **fields)])))


@pytest.fixture
def played_run(new_run):
    def played(max_deals=None, **fields):
        run = new_run(**fields)
        play(run, InProcess(), max_deals=max_deals)
        return run

    return played


@pytest.fixture
def rewrite_manifest():
    """Changes a manifest's fields and its checksum, as if another boardsim had stored it."""

    def rewrite(run, change):
        fields = decode_document(run.folder.read("manifest.json"), "manifest.json").fields
        change(fields)
        run.folder.write("manifest.json", encode_document(fields))

    return rewrite


@pytest.fixture
def records_of():
    """Every row in a run's directory, as another tool would read them, but for `run_id`."""
    import pyarrow.parquet as pq

    def records(run):
        table = pq.read_table(sorted(map(str, run.records.path.glob("*.parquet")))).drop_columns("run_id")
        return table.sort_by([("game_id", "ascending"), ("seat", "ascending")]).to_pylist()

    return records


@pytest.fixture
def beyond_loopback():
    """The calls in strace's output that listen on, or reach for, any other address."""

    def is_beyond(line):
        found = re.search(r'inet_(?:addr\(|pton\(AF_INET6, )"(.*?)"', line)
        return found and not ipaddress.ip_address(found[1].removeprefix("::ffff:")).is_loopback

    return lambda trace: list(filter(is_beyond, trace.splitlines()))
