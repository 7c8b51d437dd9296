"""Run the real `bitrook` command."""

import subprocess
import sys

BITROOK = [sys.executable, "-m", "bitrook"]


def bitrook(*arguments, stdin="", status=0):
    result = subprocess.run(
        [*BITROOK, *map(str, arguments)], input=stdin, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == status, result.stderr
    assert "Traceback" not in result.stderr
    return result
