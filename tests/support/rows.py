"""The rows that `bitrook.data` should give, worked out with python-chess."""

import datetime
import re
from contextlib import suppress

import chess.polyglot

TEXTS = "Event Site Round White Black Result WhiteTitle BlackTitle TimeControl Termination ECO"
TYPES = {
    **dict.fromkeys([*TEXTS.split(), "Opening", "Variant", "FEN"], str),
    **dict.fromkeys(["WhiteElo", "BlackElo"], lambda text: int(text.lstrip("0"))),
    **dict.fromkeys(["WhiteRatingDiff", "BlackRatingDiff"], int),
    **dict.fromkeys(["Date", "UTCDate"], lambda text: datetime.date(*map(int, text.split(".")))),
    "UTCTime": datetime.time.fromisoformat,
}


def typed_tags(game):
    row, others = dict.fromkeys(TYPES), []
    for name, value in game.headers.items():
        if name in TYPES and not value.strip("?."):
            continue
        with suppress(KeyError, ValueError, TypeError):
            row[name] = TYPES[name](value)
            continue
        others.append((name, value))
    return row, others


def evaluation(node):
    score = node.eval()
    return (None, None) if score is None else (score.white().score(), score.white().mate())


def ending(board):
    if outcome := board.outcome():
        return outcome.termination.name.lower()
    if board.is_fifty_moves():
        return "fifty_moves"
    return "threefold_repetition" if board.is_repetition(3) else None


class InAnyOrder(list):
    def __eq__(self, other):
        return sorted(self) == sorted(other)


def game_row(number, game):
    tags, others = typed_tags(game)
    nodes, board = list(game.mainline()), game.board()
    sans = [board.san_and_push(node.move) for node in nodes]
    clocks, evaluations = [node.clock() for node in nodes], list(map(evaluation, nodes))
    has_evaluations = any(each != (None, None) for each in evaluations)
    control = re.fullmatch(r"(\d+)(?:\+([\d.]+))?", game.headers.get("TimeControl", ""))
    return tags | {
        "game_id": number,
        "tags": InAnyOrder(others),
        "base_time": control and int(control[1]),
        "increment": control and float(control[2] or 0),
        "chess960": board.chess960,
        "plies": len(nodes),
        "moves": [node.move.uci() for node in nodes],
        "sans": sans,
        "clocks": clocks if any(clock is not None for clock in clocks) else None,
        "evals": [each[0] for each in evaluations] if has_evaluations else None,
        "mates": [each[1] for each in evaluations] if has_evaluations else None,
        "final_fen": board.fen(),
        "ending": ending(board),
    }


def position_rows(number, game):
    tags, board = typed_tags(game)[0], game.board()
    for ply, node in enumerate([game, *game.mainline()]):
        following = node.next()
        yield {
            "game_id": number,
            "ply": ply,
            "fen": board.fen(),
            "packed": board.pack(),
            "hash": chess.polyglot.zobrist_hash(board),
            "move": following and following.move.uci(),
            "san": following and board.san(following.move),
            "clock": following and following.clock(),
            **dict(zip(("eval", "mate"), evaluation(node), strict=True)),
            **{name: tags[name] for name in ("Result", "WhiteElo", "BlackElo")},
        }
        if following:
            board.push(following.move)
