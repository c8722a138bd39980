"""Opening the port that the server listens on."""

import errno
import socket
import sys

from doublesix.server.address import EVERYWHERE, LOOPBACK
from doublesix.server.errors import StartError

USUAL_PORT = 6606

_NEARBY_PORTS = 10
# Windows and macOS let a server on all addresses and a server on one have the same port. The
# second then gets every request to its address, those meant for the first included.
_PORTS_CAN_OVERLAP = sys.platform != "linux"


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. Only the usual port gives way when it is busy."""
    ports = [*range(USUAL_PORT, USUAL_PORT + _NEARBY_PORTS), 0] if port is None else [port]
    for candidate in ports:
        try:
            return _listen(host, candidate)
        except OSError as error:
            cause = error
            # Windows keeps whole ranges of ports for itself, and calls that a denial.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
    if cause.errno == errno.EADDRINUSE:
        raise StartError(f"port {port} is in use: choose another with --port, or leave that out")
    where = host if port is None else f"{host}, port {port}"
    raise StartError(f"cannot listen on {where}: {cause.strerror or cause}")


def _listen(host: str, port: int) -> socket.socket:
    if port and _PORTS_CAN_OVERLAP:
        _check_overlap(host, port)
    listener = _bound(host, port)
    try:
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def _check_overlap(host: str, port: int) -> None:
    """Raise as a busy port does, if a server has it on an address that overlaps with `host`."""
    overlapping = (LOOPBACK, "::1", *EVERYWHERE) if host in EVERYWHERE else EVERYWHERE
    for other in overlapping:
        try:
            _bound(other, port).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise


def _bound(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # asyncio turns off Nagle's delay only where the protocol is named.
    bound = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # On Windows SO_REUSEADDR would let two servers share the port.
        if sys.platform == "win32":
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if host == "::":
            bound.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        bound.bind((host, port))
    except BaseException:
        bound.close()
        raise
    return bound
