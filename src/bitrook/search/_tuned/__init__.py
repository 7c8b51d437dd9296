"""The compiled search for x86-64-v3 processors."""
