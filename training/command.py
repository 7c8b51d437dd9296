"""What the training commands share: checked arguments, and errors in one line."""

import argparse
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from bitrook.cli.output import printable

INTERRUPTED = 130


def new_parser(description: str | None) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )


def whole_number(low: int, high: int, step: int = 1) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high and int(text) % step == 0):
            kind = "a whole number" if step == 1 else f"a multiple of {step}"
            raise argparse.ArgumentTypeError(f"{text!r} is not {kind} from {low} to {high}")
        return int(text)

    return read


def positive_number(high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < float(text) <= high:
            raise argparse.ArgumentTypeError(f"{text!r} is not above 0 and at most {high:g}")
        return float(text)

    return number


def output_file(text: str) -> Path:
    path = Path(text)
    if path.is_dir():
        raise argparse.ArgumentTypeError(f"{path} is a folder")
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {path.parent}")
    return path


def run_command(main: Callable[[], None]) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        main()
    except (OSError, ValueError) as error:
        raise SystemExit(f"error: {printable(str(error))}") from None
    except KeyboardInterrupt:
        print("stopped; the same command goes on from here", file=sys.stderr)
        raise SystemExit(INTERRUPTED) from None
