"""The tables that are in memory: their sockets and timers, other servers, and thinking."""
