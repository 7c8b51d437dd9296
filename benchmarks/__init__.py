"""Speed and memory targets, each measured beside its peers in one run."""
