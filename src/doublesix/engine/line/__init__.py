"""The kernel for games whose tiles lie in a line, with or without branches at its doubles."""
