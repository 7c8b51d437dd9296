import os
from array import array

import pygame
import pytest

from bitrook.gui.widgets import fonts, sounds
from bitrook.gui.widgets.canvas import rendered
from bitrook.play.time_control import TimeControl
from tests.support.platforms import not_on_windows


@pytest.fixture
def heard(monkeypatch):
    names, play = [], sounds.Speaker.play

    def listen(speaker, name):
        names.extend([name] * (not speaker.is_muted))
        play(speaker, name)

    monkeypatch.setattr(sounds.Speaker, "play", listen)
    return names


@not_on_windows("way to read the file that SDL records to")
def test_a_move_reaches_the_sound_device(sit, monkeypatch, tmp_path):
    recording = tmp_path / "sound.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    person = sit()
    person.play("e2e4")
    person.wait_for(lambda: max(array("h", recording.read_bytes()), default=0) > 5000)


def test_each_kind_of_move_has_its_sound_and_muting_lasts(sit, heard):
    person = sit()
    person.play("e2e4 d7d5 e4d5 c7c5 f1b5")
    person.key("left")
    assert heard == ["move", "move", "capture", "move", "check"]
    person.key("m")
    person = sit()
    person.play("e2e4")
    assert len(heard) == 5
    person.press("Sound")
    person.play("e7e5")
    assert len(heard) == 6


def test_low_time_sounds_once(sit, heard):
    person = sit(pace=TimeControl(2))
    person.play("e2e4 e7e5")
    assert "low time" not in heard
    person.wait_for(lambda: person.session.contest.ending)
    assert heard.count("low time") == 1


def test_without_a_sound_device_the_game_goes_on(sit, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    person = sit()
    person.play("e2e4 e7e5")
    assert person.moves() == "e4 e5" and person.app.dialog is None


def test_chinese_names_are_not_boxes(sit):
    sit()
    if not pygame.font.match_font("wenquanyimicrohei"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "fonts-wqy-microhei is not installed"
        )
    pictures = [rendered(name, 20, True, "#ffffff", None) for name in ("丁立人", "侯逸凡")]
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == 2
    assert fonts.path_for("Zoë", False) == fonts.usual_path(False)
