import queue
import subprocess
import threading

import pytest

from tests.support.command import BITROOK

PATIENCE = 60


class Gui:
    def __init__(self):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([*BITROOK, "uci"], stdin=pipe, stdout=pipe, text=True)
        self.unread = queue.SimpleQueue()
        self.heard = []
        threading.Thread(target=lambda: [*map(self.unread.put, self.process.stdout)]).start()

    def send(self, command):
        print(command, file=self.process.stdin, flush=True)

    def read_until(self, word):
        while True:
            self.heard.append(self.unread.get(timeout=PATIENCE).strip())
            if self.heard[-1].startswith(word):
                return self.heard[-1]

    def catch_up(self):
        self.send("isready")
        self.read_until("readyok")

    def starting(self, word):
        return [line for line in self.heard if line.startswith(word)]


@pytest.fixture
def gui():
    gui = Gui()
    yield gui
    gui.process.stdin.close()
    assert gui.process.wait(PATIENCE) == 0
