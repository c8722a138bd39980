"""How code is compiled, cached and called, and the machine operations that it builds on."""
