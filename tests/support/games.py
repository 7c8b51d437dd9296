"""Games to test with, and a way to compare two."""

import io
import random

import bitrook
from bitrook import pgn

COMMENTS = ["good", "[%clk 0:01:30]", "two\nlines", "1-0 (or 1. e4)", 'a "quote"; ½', "[%eval #-2]"]


def tree_of(game):
    """All that a game holds, from either library."""
    rows = [dict(game.headers), game.comments, game.nags]
    waiting = [(child, 0) for child in reversed(game.variations)]
    while waiting:
        node, depth = waiting.pop()
        notes = node.comments, node.nags, node.starting_comments, node.starting_nags
        rows.append((depth, node.move.uci(), *notes))
        waiting += [(child, depth + 1) for child in reversed(node.variations)]
    return rows


def read_all(handle, read=pgn.read_game):
    found = []
    while (each := read(handle)) not in (None, False):
        found.append(each)
    return found


def games_in(text):
    return list(pgn.games(io.BytesIO(text.encode())))


def sans(game):
    return " ".join(node.san() for node in game.mainline())


def grow(node, board, plies, rng, richness):
    for _ in range(plies):
        moves = list(board.legal_moves)
        if not moves:
            return
        parent, node = node, node.add_variation(rng.choice(moves))
        if rng.random() < richness:
            node.comments = rng.choices(COMMENTS, k=rng.randint(1, 2))
        if rng.random() < richness:
            node.nags.add(rng.randint(1, 20))
        if rng.random() < richness:
            grow(parent, board.copy(stack=False), rng.randint(1, 4), rng, richness / 2)
            if rng.random() < 0.5:
                parent.variations[-1].starting_comments = ["instead"]
        board.push(node.move)


def random_game(seed, plies=40):
    rng = random.Random(seed)
    game = pgn.Game()
    game.headers.update(Event=f"Open {seed}", White=rng.choice(["Åsa", 'A "B" \\ C', "[x]"]))
    game.headers["Result"] = rng.choice(["1-0", "0-1", "1/2-1/2", "*"])
    if rng.random() < 0.2:
        game.setup(bitrook.Board.from_chess960_pos(rng.randrange(960)))
    grow(game, game.board(), rng.randint(0, plies), rng, rng.choice([0, 0, 0.1, 0.3]))
    return game


def pgn_of(games):
    return "".join(f"{game.accept(pgn.StringExporter())}\n\n" for game in games)
