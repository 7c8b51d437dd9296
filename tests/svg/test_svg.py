import io
import itertools
from xml.etree import ElementTree

import pygame
import pytest

import bitrook
from bitrook import Board, Piece, svg
from tests.support.command import bitrook as command


def render(picture):
    return pygame.image.load(io.BytesIO(picture.encode()), "picture.svg")


def color_at(picture, column, row):
    return "#{:02x}{:02x}{:02x}".format(*render(picture).get_at((45 * column + 3, 45 * row + 22)))


def classes(picture):
    return [
        node.get("class") for node in ElementTree.fromstring(picture).iter() if node.get("class")
    ]


def test_sdl_loads_the_pieces_and_no_two_look_alike_at_40_pixels():
    shapes = {}
    for symbol in "PNBRQK":
        image = render(svg.piece(Piece.from_symbol(symbol), size=40))
        points = itertools.product(range(40), repeat=2)
        shapes[symbol] = {point for point in points if image.get_at(point).a > 127}
        assert 300 < len(shapes[symbol]) < 1000
    for one, other in itertools.combinations(shapes, 2):
        assert len(shapes[one] ^ shapes[other]) > 80, (one, other)
    white, black = (render(svg.piece(Piece(bitrook.ROOK, color), 40)) for color in bitrook.COLORS)
    assert white.get_at((19, 22)).r > 200 > 100 > black.get_at((19, 22)).r


@pytest.mark.parametrize(
    ("view", "place"), [({}, (1, 7)), ({"flipped": True}, (6, 0)), ({"orientation": False}, (6, 0))]
)
def test_a_square_is_where_its_viewer_expects_it(view, place):
    picture = svg.board(fill={bitrook.B1: "#123456"}, coordinates=False, size=360, **view)
    assert color_at(picture, *place) == "#123456"
    assert color_at(picture, 0, 7) == svg.DEFAULT_COLORS["square dark"]


def test_a_notebook_sees_the_last_move_and_the_check():
    board = Board("4k3/8/8/8/8/8/8/R3K3 w")
    board.play("Ra8")
    drawn = classes(board._repr_svg_())
    assert {"square light lastmove a8", "square dark lastmove a1", "check"} < set(drawn)
    assert [name for name in drawn if name.startswith("white")] == ["white rook", "white king"]
    assert classes(bitrook.SquareSet([0, 9])._repr_svg_()).count("marked") == 2
    assert 'id="black-knight"' in Piece.from_symbol("n")._repr_svg_()


def test_arrows():
    arrows = [(0, 0), svg.Arrow.from_pgn("Ra1h8")]
    assert classes(svg.board(arrows=arrows))[-2:] == ["circle", "arrow"]
    assert (repr(arrows[1]), svg.Arrow(3, 3).pgn()) == ("Arrow(A1, H8, color='red')", "Gd1")
    with pytest.raises(ValueError, match="not an arrow"):
        svg.Arrow.from_pgn("Ga1h9")


def test_a_callers_text_stays_text():
    text = '"/></style><script>alert(1)</script>'
    marks = {"fill": {0: text}, "arrows": [svg.Arrow(0, 9, color=text)], "colors": {"coord": text}}
    tree = ElementTree.fromstring(svg.board(Board(), style=text, size=text, **marks))
    assert not any("script" in node.tag for node in tree.iter())
    assert tree[0].text == tree.get("width") == text


def test_show_writes_a_picture(tmp_path):
    command("show", "--attacks", "g1", "--svg", tmp_path / "board.svg")
    picture = (tmp_path / "board.svg").read_text()
    assert picture.count('fill="#2f7fd0"') == 3 and classes(picture).count("black pawn") == 8
