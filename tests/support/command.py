"""Run the real `bitrook` command."""

import io
import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress

from tests.support.platforms import in_posix_words, skip_on_windows

BITROOK = [sys.executable, "-m", "bitrook"]


def installed(name):
    """One of the package's commands."""
    return shutil.which(name, path=sysconfig.get_path("scripts"))


def as_text(output):
    return io.TextIOWrapper(io.BytesIO(output), "utf-8").read()


def bitrook(*arguments, stdin="", status=0, cwd=None):
    command = [*BITROOK, *map(str, arguments)]
    result = subprocess.run(command, input=stdin.encode(), capture_output=True, cwd=cwd)
    result.stdout, result.stderr = as_text(result.stdout), in_posix_words(as_text(result.stderr))
    assert result.returncode == status, result.stderr
    assert "Traceback" not in result.stderr
    return result


def on_a_terminal(*arguments, cwd=None):
    """All that it shows there."""
    skip_on_windows("pseudo-terminal")
    screen, terminal = os.openpty()
    command, shown = [*BITROOK, *map(str, arguments)], b""
    with subprocess.Popen(command, stdout=terminal, stderr=terminal, cwd=cwd), suppress(OSError):
        os.close(terminal)
        while more := os.read(screen, 1 << 16):
            shown += more
    os.close(screen)
    return shown.decode()
