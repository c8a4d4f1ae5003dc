"""A real S3 server, SeaweedFS, on loopback. Start it only in a network namespace with no way out."""

import json
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from pyarrow import fs

from boardsim.native import PACKAGE
from lab.processes import LabError, Process, wait_until

BUCKET = "games"
LIMITED_PREFIX = "team"
ENDPOINT = "http://127.0.0.1:8333"
# Its parts talk through sockets of fixed names in /tmp, where two servers would meet. So each has its own /tmp.
# The program itself may be under /tmp, and is opened first.
OWN_TMP = ["unshare", "--mount", "sh", "-c", 'exec 3<"$0" && mount --bind . /tmp && cd /tmp && exec /dev/fd/3 "$@"']


def find_weed() -> str | None:
    """On PATH, or where `.ci/run` installs it."""
    return shutil.which("weed") or shutil.which("weed", path=PACKAGE.parent / ".tools" / "s3" / "bin")


class S3Server:
    def __init__(self, directory: Path) -> None:
        self._directory = directory / "s3"
        self._directory.mkdir()
        self._process: Process | None = None
        key, self.secret = secrets.token_hex(8), secrets.token_hex(16)
        user = {"name": "lab", "credentials": [{"accessKey": key, "secretKey": self.secret}], "actions": ["Admin"]}
        self.limited_keys = {"AWS_ACCESS_KEY_ID": secrets.token_hex(8), "AWS_SECRET_ACCESS_KEY": secrets.token_hex(16)}
        limited = {
            "name": "limited",
            "credentials": [dict(zip(("accessKey", "secretKey"), self.limited_keys.values(), strict=True))],
            "actions": [f"{action}:{BUCKET}/{LIMITED_PREFIX}/*" for action in ("Read", "Write", "List")],
        }
        (self._directory / "users.json").write_text(json.dumps({"identities": [user, limited]}))
        os.environ.update(AWS_ENDPOINT_URL=ENDPOINT, AWS_ACCESS_KEY_ID=key, AWS_SECRET_ACCESS_KEY=self.secret)
        os.environ.update(AWS_EC2_METADATA_DISABLED="true", AWS_REGION="us-east-1")

    def start(self) -> None:
        """Unless it is running. It keeps the data that it had."""
        if self._process and self._process.is_running:
            return
        options = "-ip=127.0.0.1 -dir=. -master.peers=none -master.telemetry=false -master.volumeSizeLimitMB=64"
        options += " -volume.max=64 -s3 -s3.config=users.json -s3.port.iceberg=0"
        self._process = Process([*OWN_TMP, find_weed(), "server", *options.split()], self._directory / "weed.log")
        wait_until(self._takes_writes, "the S3 server is up")

    def kill(self) -> None:
        if self._process:
            self._process.kill()

    @property
    def process(self) -> Process:
        assert self._process
        return self._process

    def _takes_writes(self) -> bool:
        if self._process and not self._process.is_running:
            raise LabError(f"the S3 server does not start:\n{self._process.output[-2000:]}")
        with suppress(OSError):
            client = fs.S3FileSystem(
                endpoint_override=ENDPOINT,
                region="us-east-1",
                allow_bucket_creation=True,
                retry_strategy=fs.AwsStandardS3RetryStrategy(max_attempts=1),
            )
            client.create_dir(BUCKET)
            with client.open_output_stream(f"{BUCKET}/probe") as file:
                file.write(bytes(100_000))
            return True
        return False
