"""Which addresses a connector may reach: public ones, and those that the operator lists."""

import socket
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from argraft_core.errors import Forbidden, Outage

Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network
Resolver = Callable[[str], Sequence[str]]

_GLOBAL_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
# Older Pythons take most of this block for public.
_PROTOCOL_ASSIGNMENTS = IPv4Network("192.0.0.0/24")


def resolve(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def checked_addresses(host: str, allowed: Sequence[Network], resolver: Resolver) -> list[str]:
    """Every address of `host`, if all may be reached. Connect to these, as a second look-up may differ."""
    try:
        addresses = [ip_address(found) for found in dict.fromkeys(resolver(host))]
    except (OSError, ValueError):
        addresses = []
    if not addresses:
        raise Outage(f"the name {host} can't be resolved")
    for address in addresses:
        if not is_allowed(address, allowed):
            raise Forbidden(
                f"{host} is at {address}, which is not a public address: "
                "an operator can allow it in ARGRAFT_ALLOWED_NETWORKS"
            )
    return [str(address) for address in addresses]


def is_allowed(address: Address, allowed: Sequence[Network]) -> bool:
    reached = _unwrapped(address)
    if any(address in network or reached in network for network in allowed):
        return True
    if isinstance(reached, IPv6Address) and reached not in _GLOBAL_UNICAST:
        return False
    return reached.is_global and not reached.is_multicast and reached not in _PROTOCOL_ASSIGNMENTS


def _unwrapped(address: Address) -> Address:
    """The IPv4 address that an IPv6 one stands for, if any."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address
