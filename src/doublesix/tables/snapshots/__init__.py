"""What each page is shown of a table."""

from doublesix.tables.snapshots.snapshot import Snapshots

__all__ = ["Snapshots"]
