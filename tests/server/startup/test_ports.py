import errno
import socket

import pytest

from doublesix.server.errors import StartError
from doublesix.server.startup import ports


@pytest.fixture
def taken(monkeypatch):
    """Sockets as on Windows and macOS, where a port is busy only for the very same address."""
    addresses = set()

    class Lenient(socket.socket):
        def __init__(self, *_):
            super().__init__()

        def bind(self, address):
            if address in addresses:
                raise OSError(errno.EADDRINUSE, "in use")
            self.address = address

        def listen(self):
            addresses.add(self.address)

        def setsockopt(self, *_):
            pass

    monkeypatch.setattr(ports.socket, "socket", Lenient)
    monkeypatch.setattr(ports, "_PORTS_CAN_OVERLAP", True)
    return addresses


@pytest.mark.parametrize(
    ("first", "second"),
    [("127.0.0.1", "0.0.0.0"), ("127.0.0.1", "::"), ("::1", "::"), ("0.0.0.0", "127.0.0.1")],
)
def test_a_port_is_busy_if_a_server_has_it_on_an_overlapping_address(taken, first, second):
    taken.add((first, ports.USUAL_PORT))
    with ports.listen(second, None) as listener:
        assert listener.address == (second, ports.USUAL_PORT + 1)
    with pytest.raises(StartError, match="is in use"):
        ports.listen(second, ports.USUAL_PORT)


def test_servers_on_two_single_addresses_share_a_port(taken):
    taken.add(("192.0.2.7", ports.USUAL_PORT))
    with ports.listen("127.0.0.1", None) as listener:
        assert listener.address == ("127.0.0.1", ports.USUAL_PORT)
