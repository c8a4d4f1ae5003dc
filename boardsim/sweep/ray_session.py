"""Joins a private Ray or a cluster, or uses the caller's session, without Ray's probes of the world outside.

Ray has no switch for several of these, so its version is pinned and tests trace what it does.
"""

import atexit
import logging
import os
import secrets
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from boardsim.core.errors import BadInput, Failure
from boardsim.sweep.experiment import Cluster

# Some of these are read when Ray is imported.
QUIET = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",  # or `uv run` would upload the working directory and build a new venv
    "RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO": "0",
    "RAY_worker_niceness": "0",  # at Ray's 15, any other busy program all but stops a run
}
LOOPBACK = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}  # despite its name, this selects loopback on Linux too
# With Ray's own values, the tasks of a node that is cut off are given up only after six minutes.
KEEP_ALIVE = {"RAY_grpc_client_keepalive_time_ms": "10000", "RAY_grpc_client_keepalive_timeout_ms": "20000"}
PRIVATE = LOOPBACK | {"RAY_AUTH_TOKEN": secrets.token_hex(32)}
CONNECT_SECONDS = 10
OPTIONS: dict[str, Any] = {"log_to_driver": False, "logging_level": logging.ERROR}


class Session:
    """A connection to Ray. Closing it undoes only what opening it did."""

    _ours_is_open = False

    def __init__(self, cluster: Cluster, private_address: str | None = None) -> None:
        is_callers = is_connected()
        if is_callers and Session._ours_is_open:  # it would end under the second run
            raise Failure("another run of this process is using Ray; wait for it, or call ray.init() before both")
        self.is_private = private_address is not None and not is_callers
        self._undo = ExitStack()
        if is_callers:
            self.ray = _callers_ray(cluster)
            return
        atexit.register(self.close)  # Ctrl-C may come before anyone holds this session
        try:
            self._undo.callback(self._shut_down)
            Session._ours_is_open = True
            self.ray = _join_private(private_address) if private_address else _join(cluster)
        except BaseException:
            self.close()
            raise

    def _shut_down(self) -> None:
        Session._ours_is_open = False
        if ray := sys.modules.get("ray"):
            ray.shutdown()

    def close(self) -> None:
        self._undo.close()
        atexit.unregister(self.close)


def is_connected() -> bool:
    ray = sys.modules.get("ray")
    return ray is not None and bool(ray.is_initialized())


def _callers_ray(cluster: Cluster) -> Any:
    import ray
    from ray._private import services, worker

    if not worker.global_worker.connected:
        raise Failure("boardsim cannot play through Ray Client (ray://); run it on a node, or with `ray job submit`")
    own = ray.get_runtime_context().gcs_address
    if cluster.address not in (None, "auto", own) and services.canonicalize_bootstrap_address(cluster.address) != own:
        raise BadInput(f"this process has joined the Ray at {own}; call ray.shutdown() to use {cluster.address}")
    return ray


@contextmanager
def _replacing(owner: object, name: str, replacement: Callable[..., object] = lambda *_, **__: None) -> Iterator[None]:
    original = getattr(owner, name)
    setattr(owner, name, replacement)
    try:
        yield
    finally:
        setattr(owner, name, original)


def without_api_server() -> AbstractContextManager[None]:
    """For starting a node. Whatever the options, that server contacts three clouds' metadata addresses."""
    from ray._private.node import Node

    return _replacing(Node, "start_api_server")


@contextmanager
def _preparing(environment: dict[str, str], is_private: bool) -> Iterator[Any]:
    os.environ.update(QUIET)
    with _with_environment(environment):
        try:
            import ray
            from ray._private import ray_constants, worker
        except (ImportError, OSError) as error:
            raise Failure(f"Ray is installed, but cannot be imported: {error}") from error
        ray._raylet.AuthenticationTokenLoader.instance().reset_cache()
        ray_constants.ENABLE_RAY_CLUSTER = not is_private
        # With no option to stop it, Ray would print pages about each dead worker among our results.
        # It would also take over SIGTERM, which the commands treat as Ctrl-C.
        with _replacing(worker, "listen_error_messages"), _keeping_sigterm():
            yield ray


@contextmanager
def _with_environment(variables: dict[str, str]) -> Iterator[None]:
    before = dict(os.environ)
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in os.environ.keys() - before.keys():
            del os.environ[name]
        os.environ.update(before)


@contextmanager
def _keeping_sigterm() -> Iterator[None]:
    before = signal.getsignal(signal.SIGTERM)
    try:
        yield
    finally:
        if callable(before) and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, before)


def _join_private(address: str) -> Any:
    with _preparing(PRIVATE, True) as ray:
        try:
            ray.init(address=address, _node_ip_address=address.rpartition(":")[0], **OPTIONS)
        except Exception as error:  # Ray raises nothing narrower
            raise Failure(" ".join(str(error).split())) from error
    return ray


def _join(cluster: Cluster) -> Any:
    environment = {name: os.environ.get(name, value) for name, value in KEEP_ALIVE.items()}
    if cluster.token_file:
        environment["RAY_AUTH_TOKEN"] = read_token(cluster.token_file)
    with _preparing(environment, False) as ray:
        from ray._private import services

        address = _find(services, cluster.address)
        # To learn its own address, Ray aims a socket at a public name server. The head serves as well.
        towards_head = partial(services.node_ip_address_from_perspective, address)
        try:
            with _replacing(services, "node_ip_address_from_perspective", lambda address=None: towards_head()):
                ray.init(address=address, **OPTIONS)
        except ray.exceptions.AuthenticationError:
            raise Failure(
                f"the Ray cluster at {address} wants its token: set RAY_AUTH_TOKEN or cluster.token_file=FILE to the "
                "right one, or RAY_AUTH_MODE=disabled if the cluster has none"
            ) from None
        except (ConnectionError, RuntimeError) as error:
            raise Failure(f"cannot join the Ray cluster at {address}: {_reason(error, address)}") from error
    return ray


def read_token(file: str) -> str:
    try:
        return Path(file).expanduser().read_text(encoding="utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        # Its name is left out, in case the token itself was given.
        raise BadInput(f"cluster.token_file cannot be read: {getattr(error, 'strerror', 'it is not text')}") from None


def _find(services: Any, address: str | None) -> str:
    """Fails at once where Ray would try for minutes."""
    try:
        if address == "auto":
            address = services.get_ray_address_from_environment("auto", None)
    except ConnectionError:
        raise Failure("no Ray cluster is running on this machine; give cluster.address=HOST:PORT") from None
    found = str(Cluster.checked(address).address)
    host, _, port = found.rpartition(":")
    try:
        socket.create_connection((host.strip("[]"), int(port)), CONNECT_SECONDS).close()
    except OSError as error:
        raise Failure(f"no Ray cluster answers at {found}: {error.strerror or error}") from error
    return found


def _reason(error: BaseException, address: str) -> str:
    reason = " ".join(str(error.__cause__ or error).split())
    if "No node info found" in reason:
        return f"this machine is not one of its nodes; make it one with `ray start --address={address} --num-cpus=0`"
    return reason
