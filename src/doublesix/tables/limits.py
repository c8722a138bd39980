"""A table's limits and waiting times. docs/hosting.md states them, so change the two together."""

MESSAGE_BYTES = 4 * 1024
REQUEST_BYTES = 64 * 1024
SETTINGS_DEPTH = 200
NAME_LENGTH = 24
GUESTS = 100
UNFINISHED_TABLES = 200
GAMES_IN_A_PAGE = 100

CONTRIBUTION_SECONDS = 5.0
CALL_SECONDS = 30.0
"""How long friends wait for a player to say the count."""
GRACE_SECONDS = 4.0
"""A reload takes less than this, and so never shows as an absence."""
ABSENCE_SECONDS = 60.0
HOST_ABSENCE_SECONDS = 300.0
"""A host leaves the page to send the invitation, and may stay for a chat."""
IDLE_SECONDS = 60.0
SEAT_LINK_SECONDS = 3600.0
