"""The server, which runs `tables` for browsers on a network.

A move's way is `http.sockets` → `live.conversation` → `live.room` → `store` → each page's socket.
`startup` puts it all on a port.
"""
