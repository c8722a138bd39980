"""The addresses and names by which the server may be reached, and those of its clients."""

import ipaddress
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

from doublesix.server.errors import StartError

LOOPBACK = "127.0.0.1"
EVERYWHERE = ("0.0.0.0", "::")

# An address that is set aside for documentation, and so belongs to nobody.
_NOWHERE = ("192.0.2.1", 9)


@dataclass(frozen=True, slots=True)
class Address:
    own_url: str
    """For a browser on this computer."""
    guest_url: str
    names: frozenset[str] = frozenset()
    """The host names that are ours, besides localhost."""
    public_url: str | None = None
    private: bool = True
    """Whether only this computer can reach the server."""

    @classmethod
    def of(cls, host: str, port: int, public_url: str | None = None) -> "Address":
        own = _url(local_host(host), port)
        guest = _url(network_address() or LOOPBACK, port) if host in EVERYWHERE else own
        names = {host.lower()}
        if not is_loopback(host):
            machine = socket.gethostname().lower()
            names |= {machine, f"{machine.partition('.')[0]}.local"}
        if public_url:
            names.add(urlsplit(public_url).hostname or "")
        private = is_loopback(host) and not public_url
        undotted = frozenset(name.rstrip(".") for name in names)
        return cls(own, public_url or guest, undotted, public_url, private)

    def accepts_host(self, header: str) -> bool:
        """Another site can point a name of its own at this computer, but never a bare number."""
        try:
            name = (urlsplit(f"//{header}").hostname or "").rstrip(".")
        except ValueError:
            return False
        return name == "localhost" or name in self.names or _as_ip(name) is not None

    def accepts_origin(self, origin: str, host: str) -> bool:
        return origin.lower() in (
            f"http://{host}".lower(),
            f"https://{host}".lower(),
            self.public_url,
        )


def checked_host(text: str) -> str:
    try:
        return _as_browsers_write(text.strip("[]"))
    except ValueError:
        raise StartError(f"cannot listen on {text}: it is neither an address nor a name") from None


def local_host(host: str) -> str:
    """Where this computer finds a server that listens on `host`."""
    return LOOPBACK if host in EVERYWHERE else host


def checked_public_url(text: str) -> str:
    """The address as a browser would write its origin."""
    try:
        parts = urlsplit(text.strip())
        name, port = _as_browsers_write(parts.hostname or ""), parts.port
    except ValueError:
        name = ""
    if not name or parts.scheme not in ("http", "https"):
        raise StartError(f"--public-url must look like https://dominoes.example, not {text!r}")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise StartError("--public-url cannot have a path: give doublesix a host name of its own")
    usual_port = 443 if parts.scheme == "https" else 80
    return f"{parts.scheme}://{_bracketed(name)}" + (
        f":{port}" if port not in (None, usual_port) else ""
    )


def checked_proxies(text: str) -> list[str]:
    """Addresses or networks, separated by commas."""
    proxies = [entry.strip() for entry in text.split(",")]
    for proxy in proxies:
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            message = f"--trusted-proxy takes IP addresses or networks, not {proxy!r}"
            raise StartError(message) from None
    return proxies


def with_ipv6_forms(proxies: Iterable[str]) -> list[str]:
    """A server that listens on `::` sees 127.0.0.1 as ::ffff:127.0.0.1."""
    networks = [ipaddress.ip_network(proxy) for proxy in proxies]
    mapped = [
        f"::ffff:{network.network_address}/{96 + network.prefixlen}"
        for network in networks
        if network.version == 4
    ]
    return [*map(str, networks), *mapped]


def network_address() -> str | None:
    """This computer's address on its network, by asking which it would send from."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_NOWHERE)  # For UDP this picks a route, and sends nothing.
            address: str = probe.getsockname()[0]
    except OSError:
        return None
    return None if is_loopback(address) else address


def client_of(address: str) -> str:
    """What limits count by. One home has a whole /64 of IPv6 addresses."""
    ip = _as_ip(address)
    if isinstance(ip, ipaddress.IPv6Address):
        return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
    return address


def _as_browsers_write(host: str) -> str:
    """Python's own codec follows the rules of 2003, by which straße.example is strasse.example."""
    if ip := _as_ip(host):
        return str(ip)
    if not host.isascii():
        import idna

        labels = idna.uts46_remap(host, std3_rules=False).split(".")
        host = ".".join(map(_ascii_label, labels))
    # What is left for the codec is to refuse an empty or overlong label.
    return host.lower().encode("idna").decode()


def _ascii_label(label: str) -> str:
    return label if label.isascii() else f"xn--{label.encode('punycode').decode()}"


def _url(host: str, port: int) -> str:
    return f"http://{_bracketed(host)}:{port}"


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def is_loopback(host: str) -> bool:
    ip = _as_ip(host)
    return host.lower() == "localhost" if ip is None else ip.is_loopback


def _as_ip(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None
