"""The desktop app. It needs the `gui` extra, and decides no rule of chess."""
