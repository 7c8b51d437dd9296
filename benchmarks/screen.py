"""A virtual screen, for the desktop app's benchmark and tests."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen(xvfb: str) -> Iterator[dict[str, str]]:
    """Yield the environment variables that send a window there."""
    reader, writer = os.pipe()
    command = [xvfb, "-displayfd", str(writer), "-screen", "0", "1920x1080x24", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        try:
            with os.fdopen(reader) as announcement:
                yield {"DISPLAY": f":{int(announcement.readline())}", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()
