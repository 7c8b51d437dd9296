"""The window's sounds, each a few damped tones."""

import math
from array import array
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pygame

RATE, BUFFER_SAMPLES = 44100, 512
ATTACK_SECONDS = 0.001  # without it a tone begins with a click
AUDIBLE_DECAYS = 7


class Tone(NamedTuple):
    start: float
    hertz: float
    decay: float  # the seconds in which it falls to about a third
    volume: float


def knock(start: float, hertz: float, volume: float) -> list[Tone]:
    """The overtones of a block of wood are out of tune, and die quickly."""
    partials = (1, 0.016, 0.55), (2.3, 0.009, 0.3), (4.1, 0.004, 0.15)
    return [Tone(start, hertz * ratio, decay, volume * part) for ratio, decay, part in partials]


SOUNDS = {
    "move": knock(0, 330, 0.6),
    "capture": [*knock(0, 560, 0.5), *knock(0.045, 300, 0.7)],
    "check": [*knock(0, 330, 0.6), Tone(0.02, 988, 0.06, 0.16)],
    "low time": [Tone(start, 880, 0.045, 0.3) for start in (0, 0.16, 0.32)],
}


def waveform(tones: list[Tone]) -> "array[int]":
    seconds = max(tone.start + AUDIBLE_DECAYS * tone.decay for tone in tones)
    levels = [0.0] * (round(seconds * RATE) + 1)
    for start, hertz, decay, volume in tones:
        for index in range(int(AUDIBLE_DECAYS * decay * RATE)):
            time = index / RATE
            loudness = volume * min(time / ATTACK_SECONDS, 1) * math.exp(-time / decay)
            levels[int(start * RATE) + index] += loudness * math.sin(math.tau * hertz * time)
    return array("h", (round(level * 32767) for level in levels))


class Speaker:
    """Silent where there is no sound device. That it is muted is kept as a file in `folder`."""

    def __init__(self, folder: Path | None) -> None:
        self._mark = folder and folder / "muted"
        self.is_muted = bool(self._mark and self._mark.exists())
        self._has_failed = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def toggle(self) -> None:
        self.is_muted = not self.is_muted
        with suppress(OSError):
            if self._mark:
                (self._mark.touch if self.is_muted else self._mark.unlink)()

    def play(self, name: str) -> None:
        if self.is_muted or self._has_failed:
            return
        try:
            if not self._sounds:
                pygame.mixer.init(RATE, -16, 1, BUFFER_SAMPLES, allowedchanges=0)
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(buffer=waveform(SOUNDS[name]))
            self._sounds[name].play()
        except (pygame.error, NotImplementedError):
            self._has_failed = True

    def close(self) -> None:
        if self._sounds:
            self._sounds.clear()
            pygame.mixer.quit()
