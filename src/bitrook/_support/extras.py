"""Say what to install when a part of bitrook lacks its optional libraries."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtraError(ModuleNotFoundError, ValueError):
    """As a `ValueError`, the command line shows it as one line."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        library = (error.name or "").partition(".")[0]
        if isinstance(error, MissingExtraError) or library in ("", "bitrook"):
            raise
        advice = f'{library} is not installed: in bitrook\'s folder, run pip install ".[{extra}]"'
        advice += f"; or install its wheel again, with [{extra}] after the file's name"
        raise MissingExtraError(advice) from error
