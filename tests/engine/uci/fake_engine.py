"""A UCI engine with one fault, named by its first argument. It writes its process ids to a file."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

fault, pid_file = sys.argv[1:]
signal.signal(signal.SIGINT, signal.SIG_IGN)
pids = [os.getpid()]
if fault in ("has_child", "leaves_child"):
    pids.append(subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"]).pid)
Path(pid_file).write_text(" ".join(map(str, pids)))


def say(line):
    sys.stdout.buffer.write(line + b"\r\n")
    sys.stdout.buffer.flush()


def search():
    if fault in ("die", "leaves_child"):
        print("out of cheese", file=sys.stderr, flush=True)
        os._exit(3)
    if fault == "killed":
        os.kill(os.getpid(), signal.SIGTERM)
    if fault == "interrupt_go":
        interrupt_parent()
    if fault == "noisy":
        say(b"info string " + b"x" * 20_000_000)
        say(b"\xff\xfe\x00 info")
        say(b"info multipv 999999999999 depth 1")
        say(b"info depth x nodes 7 time 1" + b"0" * 400 + b" pv e2e5 string caf\xe9")
    say(b"bestmove e2e5" if fault == "illegal" else b"bestmove e2e4")


def interrupt_parent():
    time.sleep(0.1)
    if sys.platform == "win32":
        os.kill(0, signal.CTRL_C_EVENT)
    else:
        os.kill(os.getppid(), signal.SIGINT)
    time.sleep(60)


for line in sys.stdin:
    word = line.split()[0]
    if fault == f"hang_{word}" or (fault == "has_child" and word == "go"):
        time.sleep(60)
    elif word == "uci":
        if fault == "interrupt_uci":
            interrupt_parent()
        say(b"id name Fake\nuciok")
    elif word == "isready":
        say(b"readyok")
    elif word == "stop" or (word == "go" and "infinite" not in line):
        search()
    elif word == "quit":
        sys.exit()
time.sleep(60)  # a closed input does not end it: only a kill does
