import subprocess
from itertools import islice

import numpy as np
import pytest

from bitrook import Board, syzygy
from bitrook.search.bindings import exchange_gains_at_least
from bitrook.tablebase.folders import gather_tables
from tests.support.positions import game_positions
from training.labelling.games import Labeller
from training.labelling.teacher_file import COMPRESSED, VERSION_AND_SHAPE, Reader
from training.shards import RECORD, RUN, board_of, shuffled_batches


def labelled(teacher, board, count, folders=()):
    labeller = Labeller(teacher, gather_tables(list(folders), Board)[0], count, 2, 5, 1)
    while labeller.play(board):
        pass
    return [(board_of(record), int(record["centipawns"])) for record in labeller.records]


def test_the_teacher_scores_as_stockfishs_eval_does(teacher, teacher_program, scale):
    boards = [each.copy(stack=False) for each in game_positions(3, scale(400, 20_000))]
    boards = [board for board in boards if not board.is_check()]
    command, pipe = ["node", teacher_program.with_suffix(".js")], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as stockfish:
        scores = (int(line.split()[2]) for line in stockfish.stdout if "internal units" in line)
        print("setoption name UCI_Chess960 value true", file=stockfish.stdin)
        printed = []
        for board in boards:
            print(f"position fen {board.shredder_fen()}\neval", file=stockfish.stdin)
            printed += islice(scores, 1)
        stockfish.kill()
    assert [teacher.units(board) for board in boards] == printed


def test_compressed_numbers_are_read_at_every_length():
    digits = bytes.fromhex("00 3f 40 c000 ff00 807f e58e26 c0bb78 ffffffff07 8080808078")
    data = b"code" + VERSION_AND_SHAPE + COMPRESSED + len(digits).to_bytes(4, "little") + digits
    numbers = [0, 63, -64, 64, 127, -128, 624485, -123456, 2**31 - 1, -(2**31)]
    assert Reader(data).compressed(10, np.int32).tolist() == numbers
    for damaged, count in (data[:-1], 10), (data, 9), (data.replace(b"LEB", b"ZIP"), 10):
        with pytest.raises(ValueError):
            Reader(damaged).compressed(count, np.int32)


def test_records_are_quiet_positions_with_their_movers_score(teacher):
    records = labelled(teacher, Board(), 2000)
    for board, centipawns in records:
        assert board.is_valid() and not board.is_check()
        captures = board.generate_legal_captures()
        assert not any(exchange_gains_at_least(board, move, 1) for move in captures)
        assert abs(centipawns - 0.28 * teacher.units(board)) <= 1 + abs(0.04 * teacher.units(board))
    assert len({board.epd() for board, _ in records}) > 1980


def test_the_tables_overrule_the_teacher(teacher, syzygy_folder):
    start = Board("8/8/3k4/8/8/2p5/8/R6K w")
    results = set()
    with syzygy.open_tablebase(str(syzygy_folder)) as tables:
        for board, centipawns in labelled(teacher, start, 1000, [str(syzygy_folder)]):
            wdl = tables.probe_wdl(board)
            results.add(wdl)
            assert centipawns * wdl >= 800 if wdl else centipawns == 0
    assert results == {-2, 0, 2}


def test_an_epoch_has_each_record_once_and_a_run_can_go_on_anywhere():
    records = np.zeros(12 * RUN, RECORD)
    records["occupied"] = range(len(records))
    shards = np.split(records, [RUN, 5 * RUN])
    batches = shuffled_batches(shards, 3 * RUN, 1, 0)
    steps = [next(batches)["occupied"].tolist() for _ in range(8)]
    assert sorted(np.ravel(steps[:4])) == sorted(np.ravel(steps[4:])) == list(range(12 * RUN))
    assert steps[:4] != steps[4:]
    assert next(shuffled_batches(shards, 3 * RUN, 1, 6))["occupied"].tolist() == steps[6]
