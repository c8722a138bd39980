"""A table, with no I/O, clock, chance or threads of its own.

A server runs it, or a browser's worker.
A move's way is `messages` → `commands` → `play` → a write from `saved` → a snapshot for each page.
`autoplay` says what the table then owes, and `context` what it must be given.
"""
