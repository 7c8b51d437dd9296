"""Turn the bytes of a text file into UTF-8. An encoding that is not named, chardet tells."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain
from pathlib import Path

from .non_ascii import non_ascii_runs
from .streams import PieceStream, pieces_of

MAX_LINE_LETTERS = 1_000_000
LEAST_START_BYTES, START_BYTES, REMEMBERED_BYTES = 32, 512, 200
# Given more code pages to choose from, chardet reads "Lékó" as Cyrillic.
NARROW_ENCODINGS = ("utf-8", "cp1252")
WIDE_ENCODINGS = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
ENCODINGS = ("utf-8-sig", *NARROW_ENCODINGS, *WIDE_ENCODINGS)
ASCII_START = re.compile(rb"[\1-\x7f]{4}")
# Some C programs write out the NUL that ends a line, and a crash pads a file with them.
HARMLESS_NULS = re.compile(rb"(?<!\0)(?:\0(?=[\r\n])|\0++\Z)")
AS_WINDOWS_DOES = "bitrook-as-windows-does"

# Is told, once for a file, why its text may not be what its writer meant.
OnDoubt = Callable[[str], object]


def ignore(*_: object) -> None:
    pass


def encoding_of(sample: bytes, candidates: tuple[str, ...]) -> str | None:
    import chardet  # with its models it takes 0.1 s, which a file of ASCII is spared

    return chardet.detect(
        sample, max_bytes=len(sample) or 1, include_encodings=candidates, compat_names=False
    )["encoding"]


remembered_encoding_of = lru_cache(maxsize=4096)(encoding_of)


def encoding_of_lines(text: bytes) -> str | None:
    """A call takes as long as reading 15 KB of games. So chardet is shown only what is not ASCII,
    which is the same few letters again and again, and its answers are remembered."""
    sample = b" %s " % b" ".join(sorted(non_ascii_runs(text)))
    ask = remembered_encoding_of if len(sample) <= REMEMBERED_BYTES else encoding_of
    return ask(sample, NARROW_ENCODINGS)


def codec_name(encoding: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding)  # refuses codecs such as base64 too
        return codecs.lookup(encoding).name
    except LookupError:
        raise ValueError(f"{encoding!r} is no encoding like cp1250, cp1251 or gbk") from None


def as_windows_does(error: UnicodeError) -> tuple[str, int]:
    """Python's Windows-1252 lacks five bytes, which Windows itself reads as in Latin-1."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("latin-1"), error.end


codecs.register_error(AS_WINDOWS_DOES, as_windows_does)


def example_of(text: str) -> str:
    """The first word that is not ASCII."""
    found = re.search(r'[^\s"{]{0,20}[^\0-\x7f][^\s"}]{0,20}', text.replace("\ufeff", ""))
    return found[0] if found else ""


def with_long_start(pieces: Iterator[bytes]) -> Iterator[bytes]:
    start = b""
    try:
        while len(start) < LEAST_START_BYTES and (piece := next(pieces, None)) is not None:
            start += piece
    except ValueError:  # the source is damaged, but this much of it is whole
        yield start
        raise
    yield start
    yield from pieces


def whole_lines(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Only a very long line is cut, and then not inside a UTF-8 character."""
    unfinished = b""
    try:
        for piece in pieces:
            last_end = piece.rfind(b"\n") + 1
            cut = max(last_end, piece.rfind(b"\r", last_end) + 1)
            if len(piece) - cut + (0 if cut else len(unfinished)) > MAX_LINE_LETTERS:
                piece, unfinished = unfinished + piece, b""
                cut = len(piece) - 4
                while cut < len(piece) and piece[cut] & 0xC0 == 0x80:
                    cut += 1
            whole = unfinished + memoryview(piece)[:cut] if cut else b""
            unfinished = piece[cut:] if cut else unfinished + piece
            yield whole
    except ValueError:  # the source is damaged, but this much of it is whole
        yield unfinished
        raise
    yield unfinished


def decode_line(line: bytes, encoding: str) -> str:
    """A byte order mark stays one: editors put it before text of any kind."""
    parts = line.split(codecs.BOM_UTF8)
    return "\ufeff".join(part.decode(encoding, AS_WINDOWS_DOES) for part in parts)


def recode_lines(name: str, pieces: Iterable[bytes], on_doubt: OnDoubt) -> Iterator[bytes]:
    """Joined files mix encodings, so a piece that is not UTF-8 throughout goes line by line."""
    for text in whole_lines(pieces):
        if text.isascii() or encoding_of_lines(text) == "utf-8":
            yield text
            continue
        lines = text.splitlines(keepends=True)
        for at, line in enumerate(lines):
            if not line.isascii() and (encoding := encoding_of_lines(line)) != "utf-8":
                decoded = decode_line(line, str(encoding))
                lines[at] = decoded.encode()
                if on_doubt is not ignore:
                    reason = "is not Unicode, and was read as Windows-1252"
                    on_doubt(f'{name} {reason}, as in "{example_of(decoded)}"')
                    on_doubt = ignore
        yield b"".join(lines)


def recode_wide(
    name: str, pieces: Iterable[bytes], encoding: str, on_doubt: OnDoubt
) -> Iterator[bytes]:
    is_whole = True
    for text in codecs.iterdecode(pieces, encoding, "replace"):
        if is_whole and "\ufffd" in text:
            is_whole = False
            on_doubt(f"{name} was read as {encoding.upper()}, and has damaged characters")
        yield text.encode()


def recode_as_told(
    name: str, pieces: Iterable[bytes], encoding: str, on_doubt: OnDoubt
) -> Iterator[bytes]:
    """Bytes that the encoding lacks are an error, after the text before them."""
    decoder = codecs.getincrementaldecoder(encoding)()
    line, is_settled = 1, encoding.startswith("utf")
    for piece in chain(filter(None, whole_lines(pieces)), [b""]):
        state = decoder.getstate()
        try:
            text = decoder.decode(piece, final=not piece)
        except UnicodeError as error:
            decoder.setstate(state)
            faulty = len(error.object) - error.start if isinstance(error, UnicodeDecodeError) else 0
            text = decoder.decode(piece[:-faulty])
            yield text.encode()
            line += text.count("\n")
            raise ValueError(f"{name}, line {line}: this is not {encoding} text") from error
        if not is_settled and not piece.isascii():
            is_settled = True
            if encoding_of_lines(piece) == "utf-8":
                on_doubt(f'{name} looks like UTF-8, and as {encoding} gives "{example_of(text)}"')
        line += text.count("\n")
        yield text.encode()


def as_utf8(
    name: str, pieces: Iterator[bytes], encoding: str | None = None, on_doubt: OnDoubt = ignore
) -> Iterator[bytes]:
    """Pass on a stream as UTF-8. Unless told, it is in a Unicode encoding or Windows-1252."""
    if encoding is not None:
        return recode_as_told(name, pieces, codec_name(encoding), on_doubt)
    pieces = with_long_start(pieces)
    start = next(pieces)
    sample, pieces = start[:START_BYTES], chain([start], pieces)
    if not ASCII_START.match(sample):
        # Whole characters of UTF-32, or chardet takes its byte order mark for UTF-16's.
        encoding = encoding_of(sample[: max(len(sample) & ~3, 2)], ENCODINGS)
    if encoding in WIDE_ENCODINGS:
        return recode_wide(name, pieces, encoding, on_doubt)
    if HARMLESS_NULS.sub(b"", sample).count(0) > 1:
        raise ValueError(f"{name}: this is not a text file, nor an archive that can be read")
    return recode_lines(name, pieces, on_doubt)


def decode(
    data: bytes, name: str = "the text", encoding: str | None = None, on_doubt: OnDoubt = ignore
) -> str:
    return b"".join(as_utf8(name, iter([data]), encoding, on_doubt)).decode("utf-8-sig")


def numbered_lines(
    path: Path, encoding: str | None = None, on_doubt: OnDoubt = ignore
) -> Iterator[tuple[int, str]]:
    """Each line with its number, trimmed. Blank lines and `#` comments are left out."""
    with path.open("rb") as file:
        recoded = PieceStream(as_utf8(str(path), pieces_of(file), encoding, on_doubt))
        text = io.TextIOWrapper(io.BufferedReader(recoded), "utf-8")
        for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LETTERS), ""), 1):
            if len(line) == MAX_LINE_LETTERS:
                raise ValueError(f"{path}, line {number}: over {MAX_LINE_LETTERS:,} characters")
            # Joined files carry a byte order mark in the middle, DOS files end in Ctrl-Z, and
            # some C programs write out the NUL that ends each line.
            content = line.replace("\ufeff", "").replace("\x1a", "").strip().strip("\0").strip()
            if content and not content.startswith("#"):
                yield number, content
