"""The ports that the services answer on."""

import os
import socket
from typing import NamedTuple

from argraft_core.errors import BadInput


class Ports(NamedTuple):
    own: int | None
    metrics: int


PORTS = {
    "console": Ports(7410, 7420),
    "miner": Ports(7411, 7421),
    "placer": Ports(7412, 7422),
    "maps": Ports(7413, 7423),
    "stream": Ports(None, 7424),
    "connectors": Ports(None, 7425),
    "reader": Ports(7416, 7426),
}


def check_port(host: str, port: int, setting: str) -> None:
    """Refuse a taken port at once, and not after the models have loaded."""
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise BadInput(f"can't listen on {host}:{port}: {cause}. Check --host and {setting}") from None
