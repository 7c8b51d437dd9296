"""The compiled core for x86-64-v3 processors. `bitrook.core` puts this folder first on its path."""
