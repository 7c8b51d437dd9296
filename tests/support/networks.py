"""Networks of format 2, written from docs/training.md alone."""

from array import array

import numpy as np

from bitrook.search.nnue.file import LayeredWeights


def random_layers(width, buckets, king_buckets=5):
    rng = np.random.default_rng(width)

    def numbers(kind, count, limit):
        return array(kind, rng.integers(-limit, limit + 1, count).astype(kind).tobytes())

    pairs = rng.integers(-20, 24, (king_buckets * 768 * width // 2, 2))
    pairs[::97] = rng.choice([-128, 127], pairs[::97].shape)
    return LayeredWeights(
        width,
        buckets,
        array("B", [square % king_buckets for square in range(32)]),
        array("h", (256 * pairs[:, 1] + pairs[:, 0] + 128).astype("h").tobytes()),
        numbers("b", buckets * width * 16, 127 if width == 64 else 30),
        numbers("i", buckets * 16, 5000),
        numbers("h", buckets * 32 * 32, 1500),
        numbers("i", buckets * 32, 2**21),
        numbers("h", buckets * 32, 8000),
        numbers("h", buckets * 16, 200),
        numbers("i", buckets, 2**22),
    )


def products_seen_by(weights, board, side):
    flip = 0 if side else 56
    flip ^= 7 * (board.king(side) % 8 >= 4)
    king = board.king(side) ^ flip
    bucket = weights.bucket_of_king[4 * (king // 8) + king % 8]
    features = [
        768 * bucket + 64 * (piece.piece_type % 6 + 6 * (piece.color != side)) + (square ^ flip)
        for square, piece in board.piece_map().items()
    ]
    rows = np.asarray(weights.features).reshape(-1, weights.width // 2)[features].astype(int)
    firsts, seconds = ((rows & 255) - 128).sum(0), (rows >> 8).sum(0)
    return firsts.clip(0, 127) * seconds.clip(0, 127) >> 7


def scored_by_the_book(weights, board):
    output = (min(board.occupied.bit_count(), 32) - 1) * weights.buckets // 32
    first, first_biases, second, second_biases, last, bypass, last_bias = (
        np.asarray(each).reshape(weights.buckets, -1)[output].astype(int) for each in weights[4:]
    )
    sides = board.turn, not board.turn
    products = np.concatenate([products_seen_by(weights, board, side) for side in sides])
    narrow = first_biases + np.einsum(
        "gi,gni->n", products.reshape(-1, 4), first.reshape(-1, 16, 4)
    )
    clipped = narrow.clip(-8128, 8128)
    inputs = np.concatenate([clipped.clip(0) >> 3, clipped * clipped >> 16])
    broad = second_biases + np.einsum("gi,gni->n", inputs.reshape(-1, 2), second.reshape(-1, 32, 2))
    total = (broad.clip(0, 2**22) >> 12) @ last + narrow @ bypass + last_bias[0]
    return int(total * 150 / 2**22)
