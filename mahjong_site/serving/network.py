"""Where the server listens, and the addresses by which a classroom's phones reach it."""

import socket
import sys
from ipaddress import IPv4Address

import ifaddr


def claim(host: str, port: int) -> socket.socket:
    """Granian shares a port with any copy of itself, and opens it only seconds after this check.

    So a server also takes the UDP port of that number, which only one can, and keeps it.
    """
    try:
        address = host if ":" in host else socket.gethostbyname(host)
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        claimed = socket.socket(family, socket.SOCK_DGRAM)
        claimed.bind((address, port))
        socket.create_server((address, port), family=family).close()
    except OSError as error:
        sys.exit(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port (PORT=).")
    return claimed


def own_addresses() -> list[str]:
    """This machine's addresses on its networks. Those of home and school routers come first."""
    found = {
        IPv4Address(one.ip) for card in ifaddr.get_adapters() for one in card.ips if one.is_IPv4
    }
    usable = [one for one in found if not (one.is_loopback or one.is_link_local)]
    # 172.x is most often a bridge for containers or virtual machines.
    return [
        str(one)
        for one in sorted(usable, key=lambda one: ({192: 0, 172: 2}.get(one.packed[0], 1), one))
    ]
