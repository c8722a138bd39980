"""The tables in a browser's worker, with no server. Private: web/net/device/ is its only user."""
