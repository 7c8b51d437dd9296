"""A move generator that answers `go perft`, with the fault that its argument names."""

import sys
import time

from bitrook import BB_CORNERS, KING, PAWN, QUEEN, Board, Move

FAULT = sys.argv[1]
WORDINGS = {
    "terse": ("{} {}", "{}"),
    "chatty": ("info string {} - {:,}", "Total nodes: {:,} in 3 ms"),
    "total-only": ("", "Nodes searched: {}"),
}
NONSENSE = {
    "nonsense": "\x1b[2Jgood morning",
    "searches": "bestmove e2e4",
    "refuses": "Unknown command: go perft",
    "floods": "e2e4: 1\n" * 3000,
}


def moves_of(board):
    moves = list(board.legal_moves)
    if FAULT == "no-en-passant":
        return [move for move in moves if not board.is_en_passant(move)]
    if FAULT == "no-castling":
        return [move for move in moves if not board.is_castling(move)]
    if FAULT == "no-pins":
        pinned = (move for move in board.pseudo_legal_moves if move not in moves)
        return moves + [move for move in pinned if board.piece_type_at(move.from_square) != KING]
    if FAULT == "queens-twice":
        return moves + [move for move in moves if move.promotion == QUEEN]
    if FAULT == "two-faults":  # the first keeps the number of moves, so one more ply shows both
        # Given the FEN alone, it crashes here.
        if board.ply() == 1 and board.peek().uci() == "h2h4":
            return [Move.from_uci("a7a4") if move.uci() == "a7a6" else move for move in moves]
        if board.ply() == 2 and board.move_stack[0].uci() == "a2a3":
            return moves[1:]
    return moves


def after(board, move):
    child = board.copy()
    child.push(move)
    if FAULT == "keeps-rights" and board.piece_type_at(move.from_square) != KING:
        child.castling_rights = board.castling_rights & BB_CORNERS
    return child


def count(board, depth):
    if depth < 2:
        return len(moves_of(board)) if depth else 1
    return sum(count(after(board, move), depth - 1) for move in moves_of(board))


def divide(board, depth):
    if FAULT == "crash" and depth == 2:
        sys.exit("\x1b[2Jassertion failed")
    if FAULT == "hang":
        time.sleep(120)
    if FAULT in NONSENSE:
        return print(NONSENSE[FAULT])
    move_line, total_line = WORDINGS.get(FAULT, ("{}: {}", "\nNodes searched: {}\n"))
    total = 0
    for move in moves_of(board):
        leaves = count(after(board, move), depth - 1)
        if FAULT == "bad-undo" and depth == 2 and board.piece_type_at(move.from_square) != PAWN:
            leaves += 1
        is_respelled = FAULT == "king-takes-rook"
        print(move_line.format(board.uci(move, chess960=is_respelled or None), leaves))
        total += leaves
    print(total_line.format(total + (FAULT == "bad-total")))


chess960 = False
for line in sys.stdin:
    match line.split():
        case ["uci"]:
            print("id name Faulty\x1b[2J")
            if FAULT != "terse":
                print("option name UCI_Chess960 type check default false")
            print("uciok")
        case ["isready"]:
            print("readyok")
        case ["setoption", *_, value]:
            chess960 = value == "true"
        case ["position", *_]:
            setup, _, moves = line.partition("moves")
            fen = setup.partition("fen")[2].strip() or Board.starting_fen
            board = Board(fen, chess960=chess960)
            for word in moves.split():
                board = after(board, Move.from_uci(word))
        case ["go", "perft", depth]:
            divide(board, int(depth))
    sys.stdout.flush()
