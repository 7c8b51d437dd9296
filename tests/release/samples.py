"""An object of every public class that can be pickled, made through public names alone."""

import io
import logging

import numpy as np

import bitrook as chess
from bitrook import (
    analysis,
    data,
    database,
    engine,
    gaviota,
    openings,
    pgn,
    polyglot,
    svg,
    syzygy,
    variant,
)

# Abstract classes, and those whose objects hold a process, a thread, a file or a C buffer.
NEVER_STORED = {
    "bitrook.ByColor",
    "bitrook.data.Boards",
    "bitrook.database.Found",
    "bitrook.engine.AnalysisResult",
    "bitrook.engine.BaseCommand",
    "bitrook.engine.Engine",
    "bitrook.engine.MockTransport",
    "bitrook.engine.Protocol",
    "bitrook.engine.Score",
    "bitrook.engine.SimpleAnalysisResult",
    "bitrook.engine.SimpleEngine",
    "bitrook.engine.UciProtocol",
    "bitrook.engine.XBoardProtocol",
    "bitrook.gaviota.NativeTablebase",
    "bitrook.gaviota.PythonTablebase",
    "bitrook.pgn.BaseVisitor",
    "bitrook.pgn.GameNode",
    "bitrook.polyglot.MemoryMappedReader",
    "bitrook.syzygy.Tablebase",
}

GAME = """[White "Zoë"] [Black "Ada"] [TimeControl "40/7200:3600+30"] [Result "0-1"]

{ First. } 1. f3 $2 { [%eval -0.60,12] [%clk 1:59:58] } ( { Better: } 1. e4 e5 ) 1... e5
2. g4 { [%cal Rd8h4] } 2... Qh4# 0-1"""


def raised(action, *arguments):
    try:
        action(*arguments)
    except Exception as error:
        return error.with_traceback(None)
    raise AssertionError("nothing was raised")


def read(text):
    logging.disable(logging.ERROR)
    try:
        return pgn.read_game(io.StringIO(text))
    finally:
        logging.disable(logging.NOTSET)


def visited(visitor):
    read(GAME).accept(visitor)
    return visitor


def played(board, moves):
    for move in moves.split():
        board.play(move)
    return board


def first_move_made(board):
    board.push(next(iter(board.legal_moves)))
    return board


def rules_samples():
    board = played(chess.Board(), "e4 Nf6 e5 d5")
    two_knights = chess.Board("4k3/8/8/8/8/8/8/1N2KN2 w - - 0 1")
    return {
        "board": board,
        "chess960 board": played(chess.Board.from_chess960_pos(7), "f4 f5"),
        "variant.Chess960Board": played(variant.Chess960Board(), "Nf3 e5"),
        "variant boards": [first_move_made(each()) for each in variant.VARIANTS[1:]],
        "crazyhouse board": played(variant.CrazyhouseBoard(), "e4 d5 exd5 Qxd5 P@e4"),
        "three-check board": played(variant.ThreeCheckBoard(), "e4 d5 Bb5"),
        "pocket": variant.CrazyhousePocket("qpp"),
        "base board": chess.BaseBoard(),
        "legal moves": board.legal_moves,
        "pseudo-legal moves": board.pseudo_legal_moves,
        "moves": [chess.Move.from_uci(uci) for uci in ("e2e4", "a7a8n", "N@f3", "0000")],
        "piece": chess.Piece(chess.KNIGHT, chess.BLACK),
        "squares": chess.SquareSet(chess.BB_CORNERS),
        "outcome": played(chess.Board(), "f3 e5 g4 Qh4").outcome(),
        "terminations": [chess.Termination(value) for value in range(1, 11)],
        "status": chess.Board(None).status(),
        "violation": board.why_illegal("Ke3"),
        "reason": chess.Reason.PINNED,
        "last reason": chess.Reason.PROMOTION_REQUIRED,
        "move error": chess.MoveError("refused"),
        "illegal move": raised(board.parse_san, "Ke3"),
        "invalid move": raised(board.parse_san, "what"),
        "ambiguous move": raised(two_knights.parse_san, "Nd2"),
        "empty origin": raised(board.push, chess.Move.from_uci("a4a5")),
        "missing Syzygy table": syzygy.MissingTableError("KQvK"),
        "damaged Gaviota table": gaviota.DamagedTableError("kqk.gtb.cp4"),
        "missing Gaviota table": gaviota.MissingTableError("kqk"),
    }


def pgn_samples():
    game = read(GAME)
    return {
        "game": game,
        "node": game.variations[1].next(),
        "faulty game": read('[Event "x"]\n[Oops\n\n1. e4 e5 2. Ke3 *'),
        "game of an unknown variant": read('[Variant "Duck"]\n\n1. e4 *'),
        "main line": game.mainline(),
        "main line's moves": game.mainline_moves(),
        "headers": pgn.read_headers(io.StringIO(GAME)),
        "comment": pgn.Comment.from_pgn("Good. [%eval #3] [%emt 0:00:01.5] [%csl Ya1]"),
        "arrow": pgn.Arrow(chess.G1, chess.F3, color="red"),
        "time control": game.time_control(),
        "period": game.time_control().parts[0],
        "unknown time control": pgn.parse_time_control("?"),
        "time control type": pgn.TimeControlType.BLITZ,
        "skip": pgn.SKIP,
        "pgn error": read("1. e4 { open").errors[0],
        "archive error": pgn.ArchiveError("games.zst is cut short"),
        "game builder": visited(pgn.GameBuilder()),
        "headers builder": visited(pgn.HeadersBuilder()),
        "board builder": visited(pgn.BoardBuilder()),
        "skip visitor": pgn.SkipVisitor(),
        "exporter mixin": pgn.StringExporterMixin(columns=40),
        "string exporter": visited(pgn.StringExporter()),
        "file exporter": visited(pgn.FileExporter(io.StringIO())),
        "picture": svg.SvgWrapper("<svg/>"),
        "book entry": polyglot.Entry(1, 796, 5, 0, chess.Move.from_uci("e2e4")),
        "hasher": polyglot.ZobristHasher(polyglot.POLYGLOT_RANDOM_ARRAY),
    }


def engine_samples():
    move, reply = chess.Move.from_uci("e2e4"), chess.Move.from_uci("e7e5")
    score = engine.PovScore(engine.Cp(31), chess.WHITE)
    option = engine.Option("Hash", "spin", 16, 1, 1024, [])
    evaluations = [
        analysis.Evaluation(engine.PovScore(engine.Cp(centipawns), chess.WHITE), 9, [best])
        for centipawns, best in ((30, move), (-400, reply))
    ]
    review = analysis.Review(played(chess.Board(), "g4"), evaluations, "bitrook")
    flags = np.array([True, False])
    return {
        "centipawns": engine.Cp(-5),
        "mate": engine.Mate(-2),
        "mate given": engine.MateGiven,
        "score": score,
        "chances": engine.Wdl(100, 850, 50),
        "a side's chances": engine.PovWdl(engine.Wdl(100, 850, 50), chess.BLACK),
        "info flags": engine.INFO_SCORE | engine.INFO_PV,
        "limit": engine.Limit(depth=3, white_clock=1.5),
        "opponent": engine.Opponent("Ada", "GM", 2600, False),
        "option": option,
        "options": engine.UciOptionMap([("Hash", option)]),
        "best move": engine.BestMove(move, reply),
        "play result": engine.PlayResult(move, reply, {"score": score, "pv": [move]}),
        "command state": engine.CommandState.DONE,
        "analysis complete": engine.AnalysisComplete(),
        "engine error": engine.EngineError("no move"),
        "engine terminated": engine.EngineTerminatedError("it died"),
        "engine timeout": engine.EngineTimeoutError("it is late"),
        "review": review,
        "reviewed move": review.moves[0],
        "evaluation": evaluations[0],
        "judgements": list(analysis.Judgement),
        "judgement": review.moves[0].judgement,
        "fault": data.Fault(3, "games.pgn", 17, "2. Ke3", "It is illegal."),
        "playouts": data.Playouts(np.array([1, 0], np.int8), np.array([40, 90], np.int32)),
        "step": data.Step(flags, flags.astype(np.float32), flags, flags),
    }


def database_samples():
    opening = openings.Opening("B00", "King's Pawn Game")
    move = chess.Move.from_uci("e2e4")
    explored = database.ExploredMove(move, "e4", 3, 1, 1, 0, 0.75, 2400, "2024-05", opening)
    return {
        "database": database.Database("/games"),
        "summary": database.Summary(5, 3, 1, 1, 0, 9),
        "opening": opening,
        "explored move": explored,
        "exploration": database.Exploration(chess.Board(), 3, None, [explored]),
    }


def samples():
    return rules_samples() | pgn_samples() | engine_samples() | database_samples()
