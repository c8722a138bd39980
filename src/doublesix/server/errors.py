"""Why the server may fail to start. What it refuses once it runs is in `tables.errors`."""


class StartError(Exception):
    """The server cannot start. The message is one line that names the cause."""
