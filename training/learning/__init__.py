"""The network in floating point, and the steps that improve it."""
