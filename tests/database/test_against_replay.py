"""Seeded questions of every kind, beside a plain replay by python-chess."""

import csv
import io
import random
import re
import unicodedata
from collections import Counter, defaultdict
from functools import cache
from itertools import islice
from typing import NamedTuple

import chess
import chess.pgn
import pytest

import bitrook
from bitrook import openings
from bitrook.database.building import adding, position_index
from bitrook.database.questions import exploring
from bitrook.database.questions.conditions import Conditions
from bitrook.database.questions.files import matches_in
from bitrook.database.questions.found import Found
from bitrook.pgn.io.files import batches
from tests.support.paths import DATA

MEN = "PNBRQKpnbrqk"


class Replayed(NamedTuple):
    game: chess.pgn.Game
    first_visits: dict  # from a position to its ply
    placements: list
    materials: set
    moves: list
    opening: tuple | None


def placement(board):
    types = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    return tuple(mask & board.occupied_co[color] for color in (True, False) for mask in types)


def replay(text, names):
    game = chess.pgn.read_game(io.StringIO(text))
    board, visits, placements, opening = game.board(), {}, [], None
    moves = list(game.mainline_moves())
    for ply, move in enumerate([*moves, None]):
        key = board._transposition_key()
        visits.setdefault(key, ply)
        opening = names.get(key, opening)
        placements.append(placement(board))
        if move is not None:
            board.push(move)
    materials = {tuple(mask.bit_count() for mask in each) for each in placements}
    return Replayed(game, visits, placements, materials, moves, opening)


def names_in(folder):
    names = {}
    for path in sorted(folder.glob("*.tsv")):
        for row in csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t"):
            board = chess.Board()
            for san in row["pgn"].split():
                if not san[0].isdigit():
                    board.push_san(san)
            names.setdefault(board._transposition_key(), (row["eco"], row["name"]))
    return names


def words_of(name):
    bare = unicodedata.normalize("NFKD", name.replace("'", "")).encode("ascii", "ignore").decode()
    return re.findall(r"\w+", bare.lower())


def rating(game, side):
    text = game.headers.get(f"{side}Elo", "")
    return int(text) if text.isdigit() and int(text) else None


def board_at(model, ply):
    board = model.game.board()
    for move in model.moves[:ply]:
        board.push(move)
    return board


def about_tags(draw, model):
    least, name = draw.randrange(1500, 2800), draw.choice(["Result", "Event", "ECO", "WhiteTeam"])
    value = model.game.headers.get(name, "?")
    if draw.random() < 0.5 or not value.strip("?"):
        return {"where": f"BlackElo > {least}"}, lambda r: (rating(r.game, "Black") or 0) > least
    return {"where": f"{name} == {value!r}"}, lambda r: r.game.headers.get(name) == value


def about_a_player(draw, model):
    side, color = draw.choice(["White", "Black"]), draw.choice([None, "white", "black"])
    words = words_of(model.game.headers[side])[: draw.randint(1, 3)] or ["nobody"]
    typed = " ".join(draw.sample(words, len(words))).upper()
    sides = [color.title()] if color else ["White", "Black"]
    return {"player": typed, "color": color}, lambda r: any(
        set(words) <= set(words_of(r.game.headers[each])) for each in sides
    )


def about_a_position(draw, model):
    board = board_at(model, draw.randint(0, draw.choice([6, 14, len(model.moves)])))
    key = board._transposition_key()
    asked = {"fen": board.shredder_fen() if board.chess960 else board.fen(en_passant="fen")}
    if "FEN" not in model.game.headers and not board.chess960 and draw.random() < 0.5:
        asked = {"moves": chess.Board().variation_san(board.move_stack)}
    return asked, lambda r: key in r.first_visits


def about_a_pattern(draw, model):
    masks = draw.choice(model.placements)
    men = [(kind, square) for kind in range(12) for square in chess.SquareSet(masks[kind])]
    men = draw.sample(men, min(draw.randint(1, 4), len(men)))
    text = " ".join(MEN[kind] + chess.square_name(square) for kind, square in men)
    (first_kind, first_square), *_ = men
    return {"pattern": text}, lambda r: any(
        all(each[kind] >> square & 1 for kind, square in men)
        for each in r.placements
        if each[first_kind] >> first_square & 1
    )


def about_material(draw, model):
    wanted = draw.sample(sorted(model.materials), min(draw.randint(1, 2), len(model.materials)))
    sides = [[MEN[kind] * counts[kind] for kind in range(12)] for counts in wanted]
    texts = [f"{''.join(men[:6])}v{''.join(men[6:]).upper()}" for men in sides]
    return {"material": texts}, lambda r: not r.materials.isdisjoint(wanted)


def spaced(name):
    return f" {' '.join(words_of(name))} "


@cache
def families():
    return {spaced(name.partition(":")[0]) for _, name in names_in(DATA / "opening_names").values()}


def about_an_opening(draw, model):
    eco, name = model.opening or ("B20", "Sicilian Defense")
    if draw.random() < 0.5:
        code = eco[: draw.randint(2, 3)]
        return {"opening": code}, lambda r: bool(r.opening) and r.opening[0].startswith(code)
    family = name.partition(":")[0]
    meant = [each for each in families() if each.startswith(spaced(family))]

    def is_meant(replayed):
        own, _, variation = map(spaced, (replayed.opening or ("", ""))[1].partition(":"))
        return own in meant or any(each in variation for each in meant)

    return {"opening": family}, is_meant


KINDS = about_tags, about_a_player, about_a_position, about_a_pattern, about_material
KINDS += (about_an_opening,)


def expected_figures(board, games):
    results, ratings, dates = defaultdict(Counter), defaultdict(list), defaultdict(list)
    for each in games:
        ply = each.first_visits[board._transposition_key()]
        if ply < len(each.moves):
            san, headers = board_at(each, ply).san(each.moves[ply]), each.game.headers
            results[san][headers["Result"]] += 1
            ratings[san] += filter(None, [rating(each.game, "White" if board.turn else "Black")])
            date = headers["Date"] if headers["Date"][0] != "?" else headers.get("UTCDate", "")
            dates[san].append(date.replace(".??", "").replace(".", "-"))
    return {
        san: (
            counts.total(),
            *(counts[result] for result in ("1-0", "1/2-1/2", "0-1")),
            round(sum(ratings[san]) / len(ratings[san])) if ratings[san] else None,
            max(dates[san]) or None,
        )
        for san, counts in results.items()
    }


def figures(found):
    return {m.san: (m.games, m.white, m.draws, m.black, m.rating, m.last_date) for m in found.moves}


@pytest.fixture
def public_names(shared_data, monkeypatch, tmp_path):
    monkeypatch.setenv("BITROOK_OPENINGS", str(tmp_path / "names.tsv"))
    assert openings.install(shared_data / "opening_names") == 3807
    return names_in(shared_data / "opening_names")


def test_seeded_questions(shared_data, public_names, database, scale, monkeypatch, tmp_path):
    monkeypatch.setattr(adding, "PART_BYTES", scale(200_000, 3_000_000))
    monkeypatch.setattr(adding, "SMALL_PARTS_BYTES", 0)
    monkeypatch.setattr(position_index, "MOST_POSITIONS", scale(8000, 250_000))
    paths, texts = sorted((shared_data / "games").iterdir()), []
    for path in paths:
        own = (str(batch[index]) for batch in batches(path) for index in range(len(batch)))
        texts += islice(own, scale(3 if "tcec" in path.name else 30, None))
    if scale(True, False):
        paths = [tmp_path / "some.pgn"]
        paths[0].write_text("\n\n".join(texts), "utf-8")
    games = [replay(text, public_names) for text in texts]
    assert database.add(paths, on_fault=pytest.fail).added == len(games)
    for game, replayed in zip(database.find(), games, strict=True):
        assert openings.opening_of(game) == replayed.opening

    draw, answered = random.Random(17), 0
    questions = scale(120, 500)
    for number in range(questions):
        model, asked, tests = draw.choice(games), {}, []
        for kind in dict.fromkeys([KINDS[number % 6], *draw.sample(KINDS, draw.randint(0, 2))]):
            conditions, test = kind(draw, model)
            asked, tests = asked | conditions, [*tests, test]
        ids = [id_ for id_, each in enumerate(games) if all(test(each) for test in tests)]
        answered += bool(ids)
        assert database.find(**asked).table("game_id")[0].to_pylist() == ids, asked

        asked_of = Conditions(True, **asked)
        board = chess.Board(asked_of.board.shredder_fen(), chess960=True)
        there = [games[id_] for id_ in ids if board._transposition_key() in games[id_].first_visits]
        explored = database.explore(**asked)
        assert (explored.games, figures(explored)) == (len(there), expected_figures(board, there))

        if number % 7 == 0:  # straight on the files
            read = [batch for path in paths for batch in batches(path)]
            found = Found(matches_in(read, Conditions(**asked), 2, pytest.fail))
            assert found.table("game_id")[0].to_pylist() == ids, asked
            matches = matches_in(read, asked_of, 2, pytest.fail)
            assert exploring.explore(asked_of.board, matches, 1, 1) == explored
    assert answered > questions * 0.7
    assert bitrook.Board() == database.explore().board
