"""What only the app must do. The other browser tests run against it too: see hosts.py."""
