"""Train a network on labelled shards. The first shard is held out, to measure it by.

The checkpoint is written every few million positions, and the same command goes on from it.
"""

import argparse
import math
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from bitrook.cli.output import progress_bar

from .export import network_from_file
from .model import CENTIPAWNS_PER_UNIT, Network, make_batch
from .shards import Records, list_shards

STEPS_BETWEEN_CHECKPOINTS = 5000
WARM_UP_STEPS = 200
LAST_RATE_SHARE = 0.005
WEIGHT_DECAY = 0.02
MARGIN_SHARE = 0.002
VALIDATION_BATCH = 1024


class Recipe(NamedTuple):
    """All that decides a run's result. A checkpoint of another recipe is refused."""

    shards: list[str]
    start: str | None
    width: int
    buckets: int
    positions: int
    batch: int
    rate: float
    seed: int


def chance_error(scores: Tensor, labels: Tensor) -> Tensor:
    guessed, wanted = (torch.sigmoid(each / CENTIPAWNS_PER_UNIT) for each in (scores, labels))
    return functional.mse_loss(guessed, wanted)


def loss(scores: Tensor, labels: Tensor) -> Tensor:
    """Winning chances alone would not tell a rook up from a queen up."""
    margin_error = functional.huber_loss(scores / CENTIPAWNS_PER_UNIT, labels / CENTIPAWNS_PER_UNIT)
    return chance_error(scores, labels) + MARGIN_SHARE * margin_error


@torch.no_grad()
def validation_error(network: Network, held_out: Records, device: str) -> float:
    total = 0.0
    for start in range(0, len(held_out), VALIDATION_BATCH):
        batch = make_batch(held_out[start : start + VALIDATION_BATCH], device)
        total += len(batch.centipawns) * chance_error(network(batch), batch.centipawns).item()
    return total / len(held_out)


def shuffled_batches(records: Records, recipe: Recipe, first_step: int) -> Iterator[Records]:
    epoch, step = divmod(first_step, len(records) // recipe.batch)
    while True:
        order = np.random.default_rng([recipe.seed, epoch]).permutation(len(records))
        for end in range((step + 1) * recipe.batch, len(records) + 1, recipe.batch):
            yield records.take(order[end - recipe.batch : end])
        epoch, step = epoch + 1, 0


def learning_rate(recipe: Recipe, step: int, steps: int) -> float:
    fading = (1 + math.cos(math.pi * step / steps)) / 2
    return recipe.rate * min((step + 1) / WARM_UP_STEPS, 1) * max(fading, LAST_RATE_SHARE)


def train(recipe: Recipe, folder: Path, checkpoint: Path, device: str) -> None:
    torch.manual_seed(recipe.seed)
    network = Network(recipe.width, recipe.buckets)
    if recipe.start:
        network = network_from_file(Path(recipe.start))
    network.to(device)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    first_step, steps = 0, recipe.positions // recipe.batch
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        if saved["recipe"] != recipe._asdict():
            raise SystemExit(f"{checkpoint} was made with other settings or shards")
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        first_step = saved["step"]

    held_out, *rest = (np.load(folder / name, mmap_mode="r") for name in recipe.shards)
    records = np.concatenate(rest)
    if len(records) < recipe.batch:
        raise SystemExit(f"{folder} has too few positions for one batch")
    print(f"{len(records):,} positions, and {len(held_out):,} held out; training on the {device}")
    batches = shuffled_batches(records, recipe, first_step)
    began, recent_loss = time.process_time(), 0.0
    with progress_bar("training") as update:
        for step in range(first_step + 1, steps + 1):
            optimiser.param_groups[0]["lr"] = learning_rate(recipe, step - 1, steps)
            batch = make_batch(next(batches), device)
            batch_loss = loss(network(batch), batch.centipawns.float())
            optimiser.zero_grad()
            batch_loss.backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            network.keep_in_range()
            recent_loss += (batch_loss.item() - recent_loss) / min(step - first_step, 500)
            update(step, steps, f"loss {recent_loss:.5f}")
            if step % STEPS_BETWEEN_CHECKPOINTS and step < steps:
                continue
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            unfinished = checkpoint.with_suffix(".part")
            torch.save({**state, "step": step, "recipe": recipe._asdict()}, unfinished)
            unfinished.replace(checkpoint)
            rate = (step - first_step) * recipe.batch / (time.process_time() - began)
            error = validation_error(network, held_out, device)
            progress = f"{step * recipe.batch:,} positions, {rate:,.0f} a CPU second"
            print(f"{progress}: loss {recent_loss:.5f}, held-out error {error:.5f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the shards")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--shards", type=int, help="use only the first so many")
    parser.add_argument("--start", help="a network file to go on from; it fixes the shape")
    parser.add_argument("--width", type=int, default=512)
    parser.add_argument("--buckets", type=int, default=8)
    parser.add_argument("--millions", type=float, default=300, help="of positions to train on")
    parser.add_argument("--batch", type=int, default=2048)
    parser.add_argument("--rate", type=float, default=0.002, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    shards = [path.name for path in list_shards(options.folder)[: options.shards]]
    if len(shards) < 2:
        raise SystemExit(f"{options.folder} must have two shards or more")
    positions = int(options.millions * 1e6)
    shape = options.width, options.buckets
    recipe = Recipe(
        shards, options.start, *shape, positions, options.batch, options.rate, options.seed
    )
    np.empty(30 << 20, np.uint8)  # once it has freed so big a block, glibc reuses smaller ones
    torch.set_flush_denormal(True)  # the optimiser's fading averages would otherwise crawl
    device = "cuda" if torch.cuda.is_available() else "cpu"
    train(recipe, options.folder, options.checkpoint, device)


if __name__ == "__main__":
    main()
