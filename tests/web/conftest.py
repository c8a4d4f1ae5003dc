import http.client
import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from boardsim.native import PACKAGE

PATIENCE_SECONDS = 120

LIBRARY = """\
name: Smithy
buy: [Province, Gold, "Smithy if owned(Smithy) < 2", Silver]
---
name: King's \N{EN DASH} "Money", ${oc.env:HOME} \\
buy: [Province, Duchy, Gold, Silver]
---
name: --json
buy: [Province, Silver]
---
name: Broken
buy: [Provinze]
"""

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Answer(NamedTuple):
    status: int
    text: str
    headers: http.client.HTTPMessage

    @property
    def json(self):
        assert self.status == 200, self.text
        return json.loads(self.text)

    @property
    def refusal(self):
        assert 400 <= self.status < 500, self.text
        return json.loads(self.text)["error"]


class Server:
    """A real `boardsim serve`, in a directory of its own."""

    def __init__(self, home, process):
        self.home, self.process = home, process
        self.address = process.stdout.readline().strip().removesuffix("/")
        self.port = int(self.address.rpartition(":")[2])

    def ask(self, method, path, body=None, **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
            response = connection.getresponse()
            return Answer(response.status, response.read().decode(), response.headers)

    def get(self, path):
        return self.ask("GET", f"/api/{path}")

    def post(self, path, /, **fields):
        return self.ask("POST", f"/api/{path}", json.dumps(fields), Content_Type="application/json")

    def wait_for(self, run_id, is_reached=lambda job: job["state"] not in ("playing", "stopping")):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_reached(job := self.get(f"runs/{run_id}/job").json["job"]):
            assert time.monotonic() < deadline, job
            time.sleep(0.05)
        return self.get(f"runs/{run_id}").json

    def play(self, *players, **fields):
        fields = {"game": "dominion", "games": 8, "players": players} | fields
        return self.wait_for(self.post("play", **fields).json["run_id"])


@contextmanager
def serving(home, workers=0):
    (home / "library.yaml").write_text(LIBRARY, encoding="utf-8")
    command = [sys.executable, "-m", "boardsim", "serve", "--port=0", f"--workers={workers}", "--library=library.yaml"]
    environment = os.environ | {"PYTHONPATH": str(PACKAGE.parent)}
    with subprocess.Popen(command, cwd=home, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(home, process)
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("it's [served]")) as started:
        yield started


@pytest.fixture
def own_server(tmp_path):
    with serving(tmp_path) as started:
        yield started


@pytest.fixture
def server_with_workers(tmp_path):
    with serving(tmp_path, workers=1) as started:
        yield started


@pytest.fixture(scope="session")
def a_run(server):
    return server.play("bundled:big_money", "bundled:smithy")


@pytest.fixture
def at_server(server, home, monkeypatch):
    """Has `cli` and `sql` run in the server's directory."""
    monkeypatch.chdir(server.home)


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("these tests drive a browser, and no `chromium` is on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=Path(program), args=CHROMIUM_FLAGS)


@pytest.fixture
def page(browser, server):
    """Fails the test if a script raises, or the page asks anything of another host."""
    from playwright.sync_api import expect

    expect.set_options(timeout=1000 * PATIENCE_SECONDS)
    faults, permissions = [], ["clipboard-read", "clipboard-write"]
    with browser.new_context(base_url=server.address, permissions=permissions) as context:
        context.set_default_timeout(1000 * PATIENCE_SECONDS)
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        own = ("http://127.0.0.1:", "data:", "blob:")
        context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        yield context.new_page()
    assert not faults
