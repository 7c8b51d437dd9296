import pytest

from bitrook import BLACK, WHITE, Board
from bitrook.engine import Cp, Mate
from bitrook.play import draws, endings

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
BARE_KING = "4k3/8/8/8/8/8/8/3QK3 w"


def played(moves, fen=Board.starting_fen):
    board = Board(fen)
    for move in moves.split():
        board.play(move)
    return board


@pytest.mark.parametrize(
    ("board", "standing"),
    [
        (played(SHUFFLE * 2), endings.THREEFOLD_REPETITION),
        (played("Rb1", "7k/8/8/8/8/8/8/R6K w - - 99 80"), endings.FIFTY_MOVES),
    ],
)
def test_a_draw_waits_for_a_claim_or_ends_the_game(board, standing):
    assert endings.ending_on_the_board(board) is None
    assert endings.ending_on_the_board(board, waits_for_claims=False) == standing
    assert draws.claimable_draw(board, WHITE) == draws.claimable_draw(board, BLACK) == standing


def test_only_the_side_to_move_may_claim_by_announcing_its_move():
    board = played(SHUFFLE + "Nf3 Nf6 Ng1")
    assert endings.ending_on_the_board(board, waits_for_claims=False) is None
    assert draws.claimable_draw(board, WHITE) is None
    assert draws.claimable_draw(board, BLACK) == endings.THREEFOLD_REPETITION
    assert draws.drawing_move(board) == "f6g8"


def test_an_offer_stands_until_the_other_side_answers():
    assert draws.may_accept(WHITE, BLACK)
    assert not draws.may_accept(WHITE, WHITE) and not draws.may_accept(None, BLACK)
    assert [draws.declined_by(BLACK, color) for color in (WHITE, BLACK)] == [None, BLACK]
    assert [draws.may_agree(plies) for plies in range(4)] == [False, False, True, True]
    scores = Mate(-3), Cp(-101), Cp(-100), Mate(1)
    assert list(map(draws.engine_accepts, scores)) == [True, True, False, False]


@pytest.mark.parametrize(
    ("ending", "shown"),
    [
        (endings.ending_on_the_board(played("f3 e5 g4 Qh4")), "0-1 normal Black wins by checkmate"),
        (endings.resignation(Board(), BLACK), "1-0 normal White wins by resignation"),
        (endings.resignation(Board(BARE_KING), BLACK), "1-0 normal White wins by resignation"),
        (endings.resignation(Board(BARE_KING), WHITE), "1/2-1/2 normal Draw: White resigned"),
        (endings.flag_fall(Board(), "White is late"), "0-1 time forfeit White is late"),
        (endings.flag_fall(Board()), "0-1 time forfeit Black wins on time"),
        (endings.flag_fall(Board("k7/8/8/8/8/8/P7/K7 w")), "1/2-1/2 time forfeit Draw: time ran"),
        (endings.AGREED_DRAW, "1/2-1/2 normal Draw by agreement"),
        (endings.CALLED_OFF, "* abandoned The game was cancelled"),
    ],
)
def test_results_tags_and_words(ending, shown):
    assert f"{ending.result} {ending.tag} {ending.description}".startswith(shown)
