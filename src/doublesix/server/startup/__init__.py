"""Starting the server: its addresses, its port and its process."""
