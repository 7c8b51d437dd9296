import errno
import os
import sys
import threading

import pytest

from bitrook._support import atomic_files
from bitrook._support.atomic_files import write_text
from tests.support.platforms import IS_WINDOWS, not_on_windows


def test_a_file_is_replaced_though_a_reader_has_it_open_for_a_while(tmp_path):
    path = tmp_path / "manifest.json"
    path.write_text("old")
    with path.open() as reader:
        threading.Timer(0.2, reader.close).start()
        write_text(path, "new")
    assert path.read_text() == "new" and list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(not IS_WINDOWS, reason="only Windows refuses to replace an open file")
def test_a_file_that_stays_open_is_named_and_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(atomic_files, "PATIENCE_SECONDS", 0.05)
    path = tmp_path / "games.pgn"
    path.write_text("old")
    with path.open(), pytest.raises(PermissionError, match="another program") as caught:
        write_text(path, "new")
    assert caught.value.filename == str(path)
    assert path.read_text() == "old" and list(tmp_path.iterdir()) == [path]


@not_on_windows("fcntl")
@pytest.mark.parametrize("disk_can", [True, False])
def test_macos_is_asked_to_empty_the_drives_cache(tmp_path, monkeypatch, disk_can):
    import fcntl

    calls = []

    def control(_, request):
        calls.append(request)
        if not disk_can:
            raise OSError(errno.ENOTSUP, "not supported")

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", "full", raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("plain"))
    write_text(tmp_path / "games.pgn", "1. e4 *")
    assert calls == (["full"] if disk_can else ["full", "plain"])
