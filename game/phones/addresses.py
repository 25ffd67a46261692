"""Where a phone might find this computer. The system is asked, and no packet is sent."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# In the order in which home routers favour them.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Adapters that lead to a container, a virtual machine or a tunnel, and so to no phone.
_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|lx[cd]|u?tun|tap|wg|zt)"
    r"|docker|podman|virtual|vbox|vmnet|vmware|hyper-v|vpn|wireguard|tailscale|zerotier",
    re.IGNORECASE,
)


def _unlikeliness(address: IPv4Address, adapter: str) -> tuple[bool, bool, int]:
    homes = [place for place, network in enumerate(_HOME_NETWORKS) if address in network]
    return bool(_VIRTUAL.search(adapter)), not homes, homes[0] if homes else 0


def of_this_computer() -> list[str]:
    """The likeliest first. An adapter with a link-local address has found no network."""
    found = {
        IPv4Address(each.ip): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    }
    usable = [each for each in found if not (each.is_loopback or each.is_link_local)]
    return [str(each) for each in sorted(usable, key=lambda each: _unlikeliness(each, found[each]))]
