"""Label quiet positions with Stockfish's shallow evaluations, taken from fast and varied games.

Each line of the output is `game,score,FEN`, with the score in centipawns for the side to move.
Games are seeded by their number, so running the command again carries on where it stopped.
"""

import argparse
import random
import subprocess
from collections.abc import Iterator
from pathlib import Path

import bitrook
from bitrook.cli.output import progress_bar

DEPTH = 4
RANDOM_MOVE_CHANCE = 0.04
DECIDED_SCORE = 1500
MAX_PLIES = 220


def ask(engine: "subprocess.Popen[str]", board: bitrook.Board) -> tuple[int | None, bitrook.Move]:
    """The score, which is None for a mate, and the best move."""
    assert engine.stdin and engine.stdout
    print(f"position fen {board.fen()}\ngo depth {DEPTH}", file=engine.stdin, flush=True)
    last_info = ""
    for line in engine.stdout:
        if line.startswith("bestmove"):
            kind, value = last_info.partition(" score ")[2].split()[:2]
            return int(value) if kind == "cp" else None, board.parse_uci(line.split()[1])
        last_info = line
    raise SystemExit("the labelling engine has stopped")


def play_game(engine: "subprocess.Popen[str]", number: int) -> Iterator[str]:
    print("ucinewgame", file=engine.stdin)
    rng = random.Random(number)
    board = bitrook.Board()
    random_plies = rng.randint(2, 9)
    while not board.is_game_over(claim_draw=True) and board.ply() < MAX_PLIES:
        if board.ply() < random_plies or rng.random() < RANDOM_MOVE_CHANCE:
            board.push(rng.choice(list(board.legal_moves)))
            continue
        score, move = ask(engine, board)
        if score is None or abs(score) > DECIDED_SCORE:
            return
        is_quiet = not (board.is_check() or board.is_capture(move) or move.promotion)
        if is_quiet and board.halfmove_clock < 30:
            yield f"{number},{score},{board.fen()}\n"
        board.push(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--games", type=int, default=5900)
    parser.add_argument("--engine", default="/usr/games/stockfish")
    options = parser.parse_args()

    lines = options.output.read_text().splitlines(keepends=True) if options.output.exists() else []
    # The last game may have been cut short, so it is played again.
    whole_lines = [line for line in lines if line.endswith("\n")]
    first = int(whole_lines[-1].split(",")[0]) if whole_lines else 0
    pipe = subprocess.PIPE
    with (
        subprocess.Popen(options.engine, stdin=pipe, stdout=pipe, text=True) as engine,
        options.output.open("a") as output,
        progress_bar("labelling") as update,
    ):
        output.truncate(sum(len(line) for line in whole_lines if not line.startswith(f"{first},")))
        print("setoption name Hash value 1", file=engine.stdin)
        for number in range(first, options.games):
            output.write("".join(play_game(engine, number)))
            update(number + 1, options.games)


if __name__ == "__main__":
    main()
