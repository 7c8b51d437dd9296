"""Check another program's move generator, by its answers to `go perft`."""
