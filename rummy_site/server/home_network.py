"""The address by which other devices in the house can reach this machine."""

from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr

_DOCKERS_RANGE = IPv4Network("172.16.0.0/12")
# The likeliest to be a home network first.
_PRIVATE = (IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), _DOCKERS_RANGE)
# Bridges to containers and virtual machines, and tunnels.
_VIRTUAL = (
    *("br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "veth", "virbr"),
    *("hyper-v", "vbox", "virtualbox", "vmnet", "vmware"),
    *("tailscale", "tap", "tun", "utun", "wg", "wireguard", "zt"),
)


def network_address() -> str | None:
    addresses = [
        IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_VIRTUAL)
        for each in adapter.ips
        if each.is_IPv4
    ]
    usable = [each for each in addresses if not (each.is_loopback or each.is_link_local)]
    if _is_container():
        # Only the container's host could reach it there.
        usable = [each for each in usable if each not in _DOCKERS_RANGE]
    usable.sort(key=lambda address: [address not in network for network in _PRIVATE])
    return str(usable[0]) if usable else None


def _is_container() -> bool:
    return Path("/.dockerenv").exists()
