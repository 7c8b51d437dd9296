"""Making sure that an engine's process ends."""

import atexit
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

REAPING_SECONDS = 5.0
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)  # on Windows, nothing can catch SIGTERM


class EngineProcess:
    """A running engine. It is killed when the interpreter exits, unless forgotten before."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.process = process
        RUNNING.add(self)

    def forget(self) -> None:
        RUNNING.discard(self)

    def kill(self) -> None:
        """Kill it with all that it started, since an engine is often behind a script."""
        if self not in RUNNING or self.process.returncode is not None:
            return
        # Popen.kill might reap the process, and asyncio would then lose its exit status.
        pid = self.process.pid
        doomed = [pid, *descendants(pid)]
        if sys.platform != "win32":
            with suppress(OSError):
                if os.getpgid(pid) == pid:
                    os.killpg(pid, signal.SIGKILL)
        for member in doomed:
            with suppress(OSError):
                os.kill(member, KILL)

    def reap(self) -> None:
        """Wait until a killed process is gone, whether or not its event loop still runs."""
        if sys.platform != "win32":
            for _ in range(50):  # asyncio goes first, as it complains if it finds no child
                try:
                    os.kill(self.process.pid, 0)
                except OSError:
                    return
                time.sleep(0.005)
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(REAPING_SECONDS)


RUNNING: set[EngineProcess] = set()


def descendants(pid: int) -> list[int]:
    """The processes below this one."""
    import psutil  # only an engine that must be killed needs it

    try:
        return [child.pid for child in psutil.Process(pid).children(recursive=True)]
    except psutil.Error:
        return []


def describe_exit(code: int | None) -> str:
    if code is not None and code < 0:
        with suppress(ValueError):
            return f"signal {signal.Signals(-code).name}"
    return f"exit code {code}"


@atexit.register
def end_all() -> None:
    engines = list(RUNNING)
    for engine in engines:
        engine.kill()
    for engine in engines:
        engine.reap()


if sys.platform != "win32":  # a forked child must not end its parent's engines
    os.register_at_fork(after_in_child=RUNNING.clear)
