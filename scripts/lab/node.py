"""One Ray node, as `ray start --block` makes it, but without the probes of the world outside."""

import logging
import os
import sys
from argparse import ArgumentParser
from pathlib import Path

from boardsim.sweep import ray_head, ray_session


def main() -> None:
    parser = ArgumentParser()
    parser.add_argument("name")
    parser.add_argument("--ip", required=True)
    parser.add_argument("--cpus", type=int, required=True)
    parser.add_argument("--head", help="the address to join; without it, this node is the head")
    arguments = parser.parse_args()
    os.environ.update(ray_session.QUIET | (ray_session.LOOPBACK if arguments.ip == "127.0.0.1" else {}))
    logging.disable(logging.WARNING)

    from ray._private.node import Node
    from ray._private.parameter import RayParams

    sockets = Path(str(os.getpid())).absolute()
    settings = RayParams(
        node_name=arguments.name,
        node_ip_address=arguments.ip,
        gcs_address=arguments.head,
        # Left to Ray, two nodes that start at once on one machine may pick the same names.
        raylet_socket_name=f"{sockets}.raylet",
        plasma_store_socket_name=f"{sockets}.store",
        num_cpus=arguments.cpus,
        num_gpus=0,
        object_store_memory=ray_head.OBJECT_STORE_BYTES,
        include_dashboard=False,
        min_worker_port=0,
        max_worker_port=0,
        dashboard_agent_listen_port=None,
    )
    with ray_session.without_api_server():
        node = Node(settings, head=arguments.head is None, shutdown_at_exit=False, spawn_reaper=False)
    print(f"ready at {node.gcs_address}", flush=True)
    sys.stdin.read()  # it ends when the process that started us does, however that dies
    ray_head.kill_group(0)


if __name__ == "__main__":
    main()
