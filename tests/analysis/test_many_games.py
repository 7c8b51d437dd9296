import io

import pytest
from playwright.sync_api import sync_playwright

from bitrook import pgn
from bitrook.analysis import Evaluation, Review, html_report
from bitrook.analysis.defeat import describe_defeat, turning_points
from bitrook.analysis.report_files import write_report
from bitrook.engine import Cp, PovScore
from tests.support.stored_games import LONG, game


def reviewed(text, scores):
    """With White's scores after each ply, the last of which stands to the end."""
    read = pgn.read_game(io.StringIO(text))
    nodes, scores = [read, *read.mainline()], [0, *scores]
    evaluations = []
    for ply, node in enumerate(nodes):
        played = node.next() and node.next().move
        other = [move for move in node.board().legal_moves if move != played][:1]
        score = PovScore(Cp(scores[min(ply, len(scores) - 1)]), True)
        evaluations.append(Evaluation(score, 1, other))
    return read, Review(read.end().board(), evaluations, "a table")


@pytest.mark.parametrize(
    ("text", "scores", "sentence"),
    [
        (
            game("f3 e5 g4 Qh4#"),
            [0, 0, -2000],
            "White was checkmated after 2 moves: the game was lost at 2. g4??, "
            "when winning chances fell from 50% to 2%.",
        ),
        (
            game(LONG, "1-0", Termination="Time forfeit"),
            [0, 0, -600],
            "Black lost on time after 10 moves, in a position that was winning "
            "(90% winning chances).",
        ),
        (
            game(LONG, "1-0", Termination="timeless won by resignation"),
            [0, 200, 200, 240, 240, 280],
            "Black resigned after 10 moves: the game slipped away, most of all at 1... e5??, "
            "when winning chances fell from 50% to 32%.",
        ),
        (
            game(LONG, "1-0"),
            [0, 300, 100, 100, 240, 600],
            "Black resigned after 10 moves: the game slipped away, most of all at 3... a6??, "
            "when winning chances fell from 29% to 10%.",
        ),
        (
            game("e4 { [%clk 0:00:00] } e5", "0-1"),
            [0],
            "White lost on time after 1 move, in a position that was not lost "
            "(50% winning chances).",
        ),
        (game("e4 e5", "1/2-1/2"), [0], None),
    ],
)
def test_where_and_how_a_game_was_lost(text, scores, sentence):
    assert describe_defeat(*reviewed(text, scores)) == sentence


def test_the_last_decisive_error_is_drawn_though_others_cost_more():
    swings = [-900, 900] * 4
    read, review = reviewed(game(LONG, "0-1"), [*swings, 0, 0, -300])
    assert "6. Re1??" not in [move.name for move in review.turning_points()]
    assert turning_points(read, review)[-1].name == "6. Re1??"
    assert "the game was lost at 6. Re1??" in html_report([(read, review)])


def test_the_index_of_many_games_on_a_phone(program, tmp_path, opening_names):
    ending = game("Kd2 Kd7", FEN="4k3/8/8/8/8/8/4P3/4K3 w - - 0 40", White="<b>Zoë</b>")
    games = [reviewed(game(LONG, "1-0", Black="<b>Zoë</b>"), [0, 0, 0, 400])] * 24
    write_report(tmp_path / "a #1.html", games + games, None)
    write_report(tmp_path / "a #1.html", [*games, reviewed(ending, [-120])], None)
    assert len(list((tmp_path / "a #1-games").iterdir())) == 25
    chromium = program("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 360, "height": 560})
        page.goto((tmp_path / "a #1.html").as_uri())
        assert page.inner_text(".facts") == "The moves of <b>Zoë</b>"
        rows = [row.split("\t") for row in page.locator("tbody tr").all_inner_texts()]
        assert [[*row[:2], *row[3:6]] for row in rows[:3]] == [
            ["Opening", "240", "24", "0", "0"],
            ["Middlegame", "0", "0", "0", "0"],
            ["Endgame", "1", "0", "1", "0"],
        ]
        assert page.locator("tbody tr > :last-child").first.text_content() == "10.0"
        assert page.locator(".figures").evaluate_all(
            "all => all.every(card => card.scrollWidth <= card.clientWidth)"
        )
        assert rows[3][:3] == ["King's Pawn Game as Black", "24", "0%"]
        assert page.evaluate("document.documentElement.scrollWidth") == 360

        page.locator("tbody a").first.click()
        assert "C20 King's Pawn Game" in page.inner_text(".facts")
        assert page.locator(".graph text").first.bounding_box()["height"] >= 12
        assert page.locator(".graph circle").first.bounding_box()["height"] >= 10
        black_king, white_king = (
            page.locator(f"figure .{side}.king").first.bounding_box()["y"]
            for side in ("black", "white")
        )
        assert black_king > white_king
        page.get_by_text("All 25 games").click()
        assert page.inner_text("h1") == "25 games"
