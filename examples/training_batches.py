"""Train a linear model to guess the move played: python training_batches.py GAMES"""

import sys

import numpy as np

from bitrook.data import encode, encode_moves, legal_masks, read_positions

weights = np.zeros((768, 1968), np.float32)
for epoch in range(3):
    losses = []
    # Positions of one game are alike, so each epoch takes a different few from each.
    sample = {"sample": 0.25, "seed": epoch, "batch_size": 256}
    for batch in read_positions(sys.argv[1:], columns=["packed", "move"], **sample):
        played = encode_moves(batch, "deepmind")
        is_move = played >= 0  # a null move has no index
        inputs = encode(batch, dtype=np.float32).reshape(-1, 768)[is_move]
        legal = legal_masks(batch, "deepmind")[is_move]
        answers = np.arange(len(inputs)), played[is_move]

        chances = np.where(legal, np.exp(inputs @ weights), 0)
        chances /= chances.sum(axis=1, keepdims=True)
        losses.append(-np.log(chances[answers]).mean())
        chances[answers] -= 1
        weights -= inputs.T @ chances / len(inputs)
    print(f"epoch {epoch}: loss {np.mean(losses):.3f}")
