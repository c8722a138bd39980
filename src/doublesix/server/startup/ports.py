"""Opening the port that the server listens on."""

import errno
import socket
import sys

from doublesix.server.errors import StartError

USUAL_PORT = 6606

_NEARBY_PORTS = 10


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. Only the usual port gives way when it is busy."""
    ports = [*range(USUAL_PORT, USUAL_PORT + _NEARBY_PORTS), 0] if port is None else [port]
    for candidate in ports:
        try:
            return _listen(host, candidate)
        except (OSError, UnicodeError) as error:
            cause = error
            # Windows keeps whole ranges of ports for itself, and calls that a denial.
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                break
    if getattr(cause, "errno", None) == errno.EADDRINUSE:
        raise StartError(f"port {port} is in use: choose another with --port, or leave that out")
    where = host if port is None else f"{host}, port {port}"
    raise StartError(f"cannot listen on {where}: {getattr(cause, 'strerror', None) or cause}")


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # asyncio turns off Nagle's delay only where the protocol is named.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # On Windows SO_REUSEADDR would let two servers share the port.
        if sys.platform == "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if host == "::":
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((host, port))
        listener.listen()
    except BaseException:
        listener.close()
        raise
    return listener
