"""The commands that docs/cluster.md gives for machines of one's own, and its example files."""

import json
import os
import secrets
import shlex
import sys
import tempfile
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import jsonschema
import pytest
import yaml
from lab.processes import BOARDSIM, PYTHON_PATH, LabError, Process
from lab.records import lost_and_extra, rows_of

from boardsim.native import PACKAGE
from boardsim.store.runs import find_run

EXAMPLES = PACKAGE.parent / "docs" / "examples" / "cluster"
EXTRAS = PACKAGE.parent / ".tools" / "ray-default"  # kept out of the environment, which is that of a plain install


def started(command, log, environment, tries=4):
    """Stock Ray gives a node a fixed time to start, which a busy machine can miss."""
    node = Process(command, log, environment)
    try:
        node.wait_for("Ray runtime started")
    except LabError:
        if tries == 1 or "timed out during startup" not in node.output:
            raise
        return started(command, log, environment, tries - 1)
    return node


@pytest.mark.isolated
@pytest.mark.skipif(not EXTRAS.is_dir(), reason=f"it needs the libraries of ray[default], in {EXTRAS}")
@pytest.mark.slow
def test_a_job_plays_on_its_cluster_and_keeps_its_results(home, played_run):
    (home / "job").mkdir()
    (home / "job" / "dice.py").write_text((home / "dice.py").read_text())
    run = shlex.join([*BOARDSIM, "run", "game=dice", "games=301"])
    with tempfile.TemporaryDirectory(prefix="bs-", ignore_cleanup_errors=True) as directory:
        environment = {"PYTHONPATH": os.pathsep.join([PYTHON_PATH, str(EXTRAS)]), "RAY_TMPDIR": directory}
        environment |= {"RAY_AUTH_TOKEN": secrets.token_hex(32), "HOME": directory}
        environment["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        options, nodes = ["--node-ip-address=127.0.0.1", "--object-store-memory=80000000"], []
        for cpus, role in enumerate(["head", "127.0.0.1:6379"]):
            command = [EXAMPLES / "node.sh", role, f"--num-cpus={cpus}", *options]
            nodes.append(started(command, home / f"node{cpus}.log", environment))
        submit = ["ray", "job", "submit", "--address=http://127.0.0.1:8265", "--working-dir=job", "--", "sh", "-c"]
        job = Process([*submit, f"{run}; {run} results={home}/results"], home / "job.log", environment)
        assert job.wait() == 0, job.output
        for node in nodes:
            node.kill()
    assert "cannot keep results in results: Ray deletes a job's working directory" in job.output
    assert "has 2 nodes, 1 CPUs" in job.output
    as_a_job = rows_of(find_run("results", "latest"))
    assert lost_and_extra(rows_of(played_run(games=301)), as_a_job) == (0, 0)


def test_the_launchers_example_fits_rays_schema():
    schema = Path(find_spec("ray").origin).parent / "autoscaler" / "ray-schema.json"
    jsonschema.validate(yaml.safe_load((EXAMPLES / "launcher.yaml").read_text()), json.loads(schema.read_text()))


def test_the_examples_and_the_docs_name_the_pinned_ray():
    cluster = yaml.safe_load((EXAMPLES / "kuberay.yaml").read_text())["spec"]["rayClusterSpec"]
    assert (cluster["rayVersion"], cluster["enableInTreeAutoscaling"]) == (version("ray"), True)
    assert f"Ray {version('ray')}" in (PACKAGE.parent / "docs" / "cluster.md").read_text()
