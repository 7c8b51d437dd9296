"""Results go to standard output; progress and errors go to standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Any


def printable(text: str) -> str:
    """Escape control characters, so that a file's text cannot command the terminal."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


def fit_for(target: IO[Any], text: str) -> str:
    """A file or a pipe gets the text as it is, and a terminal its lines made `printable`."""
    if not target.isatty():
        return text
    return re.sub(r"[^\n\t]+", lambda found: printable(found[0]), text.replace("\r\n", "\n"))


def warn(message: str) -> None:
    print(f"bitrook: {printable(message)}", file=sys.stderr)


def show_engine_log() -> None:
    """The log has what engines write to standard error, which must be `printable` too."""
    import logging

    class Escaping(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            print(printable(record.getMessage()), file=sys.stderr)

    logging.getLogger("bitrook.engine").addHandler(Escaping())


def print_json(value: object) -> None:
    print(json.dumps(value))


@contextmanager
def progress_bar(description: str, is_wanted: bool = True) -> Iterator[Callable[..., None]]:
    """Yield `update(done, total, note="")`. The bar shows only on a terminal, and then vanishes."""
    if not (is_wanted and sys.stderr.isatty()):
        yield lambda *_: None
        return

    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(bar_width=20),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.fields[note]}", markup=False),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task(description, total=None, note="")
        yield lambda done, total, note="": bar.update(task, completed=done, total=total, note=note)
