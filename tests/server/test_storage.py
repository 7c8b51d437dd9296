"""Batches of writes, and the line of moves that a game carries from one version to the next."""

import asyncio
import random
from dataclasses import replace

from bitrook import Board
from bitrook.play.draws import claimable_draw
from bitrook.play.endings import ending_on_the_board
from bitrook.server import pairing
from bitrook.server.line import Line
from bitrook.server.storage.repository import Repository
from bitrook.server.storage.rows import to_row
from bitrook.server.storage.writing import ROWS_PER_STATEMENT
from bitrook.server.words import Words
from tests.support.servers import PATIENCE


def new_game():
    return pairing.open_game(pairing.Challenge(True, name='Zoë "\\" 😀 %s ?')).game


def test_each_write_of_a_batch_wins_or_loses_by_itself(database):
    games = [new_game() for _ in range(2 * ROWS_PER_STATEMENT)]
    first, stale, *others = games
    wanted, unwanted = new_game(), new_game()

    async def race():
        repository = Repository(database, PATIENCE)
        assert all(await asyncio.gather(*map(repository.store, games)))
        stored = await asyncio.gather(
            repository.store(replace(first, version=2, draw_offer=True), wanted),
            repository.store(replace(first, version=2, draw_offer=False), unwanted),
            repository.store(replace(stale, version=3)),
            *(repository.store(game.next_version()) for game in others),
        )
        assert stored == [True, False, False] + [True] * len(others)
        assert await asyncio.gather(*map(repository.store, (stale, new_game()))) == [False, True]
        versions = await repository.versions([game.id for game in (*games, wanted, unwanted)])
        assert versions == {game.id: 2 for game in games} | {stale.id: 1, wanted.id: 1}
        assert (await repository.find(first.id)).draw_offer is True
        assert to_row(await repository.find(wanted.id)) == to_row(wanted)
        await repository.close()

    asyncio.run(race())


def test_a_line_carried_forward_agrees_with_a_replay(scale):
    for seed in range(scale(8, 200)):
        rng, whole = random.Random(seed), Board("4k3/p6r/8/8/8/8/P7/4K2R w K - 90 60")
        line, san = Line(whole.fen(), False), []
        while not whole.is_game_over():
            moves = list(whole.legal_moves)
            move = rng.choice(moves)
            if len(san) > 1 and rng.random() < 0.7:  # so that positions repeat
                last = whole.move_stack[-2]
                move = next((each for each in moves if each.to_square == last.from_square), move)
            before, fen = line, whole.fen()
            san.append(whole.san_and_push(move))
            stored = Words.of(each.uci() for each in whole.move_stack)
            line = line.after(move) if rng.random() < 0.5 else line.leading_to(stored)
            assert before.board.fen() == fen
            for each in (line, Line(line.start_fen, False, stored)):
                assert (each.board.fen(), list(each.san)) == (whole.fen(), san)
                assert ending_on_the_board(each.board) == ending_on_the_board(whole)
                assert claimable_draw(each.board, whole.turn) == claimable_draw(whole, whole.turn)
                assert len(each.board.move_stack) <= before.board.halfmove_clock + 1
