"""The kernel for games that start from a centre double: trains, and feet."""
