"""Play 256 games at once with a policy, here a network that has learnt nothing yet."""

import numpy as np

from bitrook.data import Boards

rng = np.random.default_rng(1)
weights = rng.normal(0, 0.1, (768, 1858)).astype(np.float32)
boards = Boards(256, planes="plain", moves="lc0", dtype=np.float32, max_plies=200)

mates = draws = unfinished = 0
for _ in range(200):
    logits = boards.observe().reshape(len(boards), -1) @ weights
    logits += rng.random(logits.shape, np.float32)
    step = boards.step(np.where(boards.masks, logits, -np.inf).argmax(axis=1))
    mates += int(step.rewards.sum())
    draws += int((step.terminated & (step.rewards == 0)).sum())
    unfinished += int(step.truncated.sum())
print(f"{mates} mates, {draws} draws, {unfinished} unfinished")
