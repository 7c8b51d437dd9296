"""Read the arguments of commands."""

import re
from collections.abc import Callable

from ..rules.board.board import Board
from ..rules.errors import MoveError, quoted
from ..rules.move import Move
from ..rules.notation.positions import board_from_fen
from ..search.request import Request

NUMBERED = ("wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime")
KEYWORDS = (*NUMBERED, "searchmoves", "ponder", "infinite")
FALLBACK_SECONDS = 1.0

Complain = Callable[[str], None]


def read_position(text: str, chess960: bool) -> Board:
    words = text.split()
    split = words.index("moves") if "moves" in words else len(words)
    setup, moves = words[:split], words[split + 1 :]
    if setup == ["startpos"]:
        board = Board(chess960=chess960)
    elif setup[:1] == ["fen"]:
        board = board_from_fen(" ".join(setup[1:]), chess960)
    else:
        raise ValueError("write position startpos or position fen FEN, and then perhaps moves")
    for number, move in enumerate(moves, 1):
        try:
            board.push_uci(move.lower())
        except MoveError as error:
            raise ValueError(f"move {number} of the list: {error}") from error
    return board


def read_setoption(text: str) -> tuple[str, str]:
    """The value keeps its spaces, since it may be a path."""
    name, *value = re.split(r"(?<!\S)value(?!\S)", text, maxsplit=1)
    words = name.split()
    if words[:1] != ["name"] or len(words) < 2:
        raise ValueError("write setoption name NAME value VALUE")
    return " ".join(words[1:]), "".join(value).strip()


def read_depth(command: str, text: str, depths: range) -> int:
    if not (re.fullmatch(r"[0-9]{1,9}", text.strip()) and int(text) in depths):
        wanted = f"a depth from {depths[0]} to {depths[-1]} and nothing else"
        raise ValueError(f"{command} takes {wanted}, not {quoted(text.strip())}")
    return int(text)


def group_arguments(words: list[str], complain: Complain) -> dict[str, list[str]]:
    """Each keyword of `go`, with the words that follow it."""
    strays: list[str] = []
    groups: dict[str, list[str]] = {}
    current = strays
    for word in words:
        if word in KEYWORDS:
            current = groups[word] = []
        else:
            current.append(word)
    for keyword, following in groups.items():
        if keyword != "searchmoves":
            strays += following[keyword in NUMBERED :]
    if strays:
        complain(f"go: ignoring {quoted(' '.join(strays))}")
    return groups


def read_numbers(groups: dict[str, list[str]], complain: Complain) -> dict[str, int]:
    numbers = {}
    for keyword in (keyword for keyword in NUMBERED if keyword in groups):
        text = groups[keyword][0] if groups[keyword] else ""
        if found := re.fullmatch(r"([+-]?[0-9]{1,20})(\.[0-9]*)?", text):
            numbers[keyword] = max(int(found[1]), 0)
        else:
            complain(f"go: {keyword} needs a number, not {quoted(text)}")
    return numbers


def read_searchmoves(words: list[str], board: Board, complain: Complain) -> list[Move] | None:
    """The null move alone is how clients ask for no move at all."""
    moves = []
    for word in words:
        try:
            moves.append(board.parse_uci(word))
        except MoveError as error:
            complain(f"go searchmoves: {error}")
    return [move for move in moves if move] if moves else None


def read_go(text: str, board: Board, line_count: int, complain: Complain) -> Request:
    words = text.split()
    groups = group_arguments(words, complain)
    numbers = read_numbers(groups, complain)
    if numbers.get("mate") == 0:
        del numbers["mate"]
    seconds = {keyword: number / 1000 for keyword, number in numbers.items()}
    side = "w" if board.turn else "b"
    # Only a bare go, or one that says so, may run for ever: a lost limit must not hang the game.
    has_limit = numbers.keys() & {f"{side}time", "movetime", "depth", "nodes", "mate"}
    is_bare = groups.keys() <= {"searchmoves", "ponder"} and (not words or words[0] in groups)
    if not has_limit and not is_bare and "infinite" not in groups:
        complain(f"go: there is no limit for the side to move; thinking for {FALLBACK_SECONDS:g} s")
        seconds["movetime"] = FALLBACK_SECONDS
    return Request(
        move_time=seconds.get("movetime"),
        clock=seconds.get(f"{side}time"),
        increment=seconds.get(f"{side}inc", 0.0),
        moves_to_go=numbers.get("movestogo"),
        depth=numbers.get("depth"),
        nodes=numbers.get("nodes"),
        mate=numbers.get("mate"),
        root_moves=read_searchmoves(groups.get("searchmoves", []), board, complain),
        line_count=line_count,
        infinite="infinite" in groups,
        ponder="ponder" in groups,
        may_use_book=True,
    )
