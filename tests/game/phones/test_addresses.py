from ifaddr import IP, Adapter

from game.phones import addresses


def found_among(monkeypatch, *adapters):
    listed = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in adapters]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: listed)
    return addresses.of_this_computer()


def test_a_home_network_comes_first_and_a_virtual_one_last(monkeypatch):
    assert found_among(
        monkeypatch,
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("docker0", "172.17.0.1"),
        ("eth1", "203.0.113.9"),
        ("eth0", "10.0.0.7"),
        ("wlan0", "192.168.1.20"),
    ) == ["192.168.1.20", "10.0.0.7", "203.0.113.9", "192.168.56.1", "172.17.0.1"]


def test_loopback_and_link_local_addresses_are_no_network(monkeypatch):
    adapters = ("lo", "127.0.0.1"), ("eth0", "169.254.3.4"), ("eth0", ("fe80::1", 0, 2))
    assert found_among(monkeypatch, *adapters) == []
