"""Where games are kept. Nothing outside this package knows SQL."""
