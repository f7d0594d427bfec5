"""This machine's addresses, with those that a phone on the same network can reach first."""

import re
from functools import cache
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr
import psutil

# What containers, virtual machines and VPNs add: first as Linux and macOS name it, then as Windows describes it.
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|vnic|lxc|lxd|podman|cni|bridge|utun|tun|tap|ppp|ipsec|wg|zt|feth)"
    r"|virtual|vmware|hyper-v|tailscale|wireguard|wintun|zerotier|hamachi|vpn|tunnel|nordlynx|anyconnect|loopback",
    re.IGNORECASE,
)
# Tailscale and its like number their machines here, whatever the adapter is called.
OVERLAY = IPv4Network("100.64.0.0/10")
HOME = IPv4Network("192.168.0.0/16")


class Address(NamedTuple):
    ip: str
    adapter: str


def _unplugged() -> set[str]:
    """An adapter can keep the address that it had on another network."""
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    return {each.address for name, held in psutil.net_if_addrs().items() if name in down for each in held}


def _doubts(address: Address, unplugged: set[str]) -> tuple[bool, ...]:
    """The gravest first."""
    ip = IPv4Address(address.ip)
    # A laptop is number 1 only on a network of its own making. This tells Hyper-V's bridge to the real one from those.
    own_making = address.ip.endswith(".1")
    virtual = bool(VIRTUAL.search(address.adapter))
    return address.ip in unplugged, own_making and virtual, virtual, own_making, ip in OVERLAY, ip not in HOME


@cache
def addresses() -> list[Address]:
    """Asking is slow on Windows, so this is kept until a page that shows links clears it."""
    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not ((ip := IPv4Address(each.ip)).is_loopback or ip.is_link_local or ip.is_unspecified)
    ]
    unplugged = _unplugged()
    return sorted(found, key=lambda address: (_doubts(address, unplugged), address))
