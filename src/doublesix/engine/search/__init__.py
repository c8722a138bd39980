"""Sampling deals, playing moves out on them, and weighing the results: for any kernel."""
