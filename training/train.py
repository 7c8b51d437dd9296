"""Train a network on labelled shards. The first shard is held out, to measure it by.

The checkpoint is written every few minutes and on Ctrl-C. The same command goes on.
"""

import math
import signal
import threading
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from bitrook._support.cores import usable_cores
from bitrook.cli.output import progress_bar
from bitrook.search.nnue.file import MAX_BUCKETS, MAX_WIDTH

from .command import new_parser, output_file, positive_number, run_command, whole_number
from .learning.checkpoints import load_checkpoint, save_checkpoint
from .learning.learners import CompiledLearner, TorchLearner
from .learning.model import SLICE_PAIRS, Network, Shape, make_batch
from .learning.rounding import network_from_file
from .shards import RUN, Records, list_shards, load_shard, shuffled_batches

DEFAULT_WIDTH, DEFAULT_BUCKETS = 768, 8
# For the king's squares on files a-d, from a1 on.
BUCKET_OF_KING = bytes([0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7] + [8] * 8 + [9] * 12)
STEPS_BETWEEN_CHECKPOINTS = 3000
WARM_UP_STEPS = 200
HELD_OUT_POSITIONS = 100_000
VALIDATION_BATCH = 10_000


class Recipe(NamedTuple):
    """What decides a run's result. A checkpoint of another recipe is refused."""

    shards: list[str]
    start: str | None
    width: int
    buckets: int
    bucket_of_king: list[int]
    positions: int
    batch: int
    rate: float
    seed: int
    device: str


@torch.no_grad()
def validation_error(network: Network, held_out: Records, device: str) -> float:
    total = 0.0
    for start in range(0, len(held_out), VALIDATION_BATCH):
        batch = make_batch(held_out[start : start + VALIDATION_BATCH], network.shape, device)
        total += len(batch.centipawns) * network.error_and_loss(batch)[0].item()
    return total / len(held_out)


def learning_rate(recipe: Recipe, step: int, steps: int) -> float:
    return recipe.rate * min(step / WARM_UP_STEPS, 1) * (steps + 1 - step) / steps


def check_same_recipe(recipe: Recipe, earlier: Recipe, checkpoint: Path) -> None:
    for name, then, now in zip(Recipe._fields, earlier, recipe, strict=True):
        if then != now:
            what = f"{name} {then}, not {now}"
            if name == "shards":
                what = (
                    f"other shards; if some were added since, give --shards {len(earlier.shards)}"
                )
            raise ValueError(f"{checkpoint} was begun with {what}")


def watch_for_a_stop() -> threading.Event:
    """A step is let finish, so that what is saved is a state to go on from."""
    is_stopping = threading.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: is_stopping.set())
    return is_stopping


def train(network: Network, recipe: Recipe, folder: Path, checkpoint: Path, threads: int) -> None:
    first_step, steps = 0, recipe.positions // recipe.batch
    saved = load_checkpoint(checkpoint, recipe.device) if checkpoint.exists() else None
    if saved:
        check_same_recipe(recipe, Recipe(**saved["recipe"]), checkpoint)
        network.load_state_dict(saved["network"])
        first_step = saved["step"]
    if first_step == steps:
        print(f"{checkpoint} is finished already")
        return
    held_out, *shards = (load_shard(folder / name) for name in recipe.shards)
    held_out = held_out[:HELD_OUT_POSITIONS]
    if sum(map(len, shards)) < recipe.batch:
        raise ValueError(f"{folder} has too few positions for one batch")
    if recipe.device == "cpu":
        learner: TorchLearner = CompiledLearner(network, recipe.batch, threads)
    else:
        learner = TorchLearner(network.to(recipe.device))
    if saved:
        learner.restore(saved["learner"])

    is_stopping = watch_for_a_stop()
    sizes = f"{sum(map(len, shards)):,} positions, and {len(held_out):,} held out"
    print(f"{sizes}; training on the {recipe.device}", flush=True)
    batches = shuffled_batches(shards, recipe.batch, recipe.seed, first_step)
    began, recent_error = time.process_time(), 0.0
    with progress_bar("training") as update:
        for step in range(first_step + 1, steps + 1):
            error = learner.learn(next(batches), learning_rate(recipe, step, steps), step)
            recent_error += (error - recent_error) / min(step - first_step, 50)
            update(step, steps, f"error {recent_error:.5f}")
            if not math.isfinite(recent_error):
                raise ValueError(f"the run diverged at step {step}: try a lower --rate")
            if step % STEPS_BETWEEN_CHECKPOINTS and step < steps and not is_stopping.is_set():
                continue
            state = {"network": network.state_dict(), "learner": learner.state()}
            save_checkpoint(checkpoint, {**state, "step": step, "recipe": recipe._asdict()})
            if is_stopping.is_set():
                raise KeyboardInterrupt
            rate = (step - first_step) * recipe.batch / (time.process_time() - began)
            error = validation_error(network, held_out, recipe.device)
            progress = f"{step * recipe.batch:,} positions, {rate:,.0f} a CPU second"
            print(f"{progress}: error {recent_error:.5f}, held-out error {error:.5f}", flush=True)


def first_network(start: str | None, width: int | None, buckets: int | None) -> Network:
    if start is None:
        return Network(Shape(width or DEFAULT_WIDTH, buckets or DEFAULT_BUCKETS, BUCKET_OF_KING))
    network = network_from_file(Path(start))
    shape = network.shape[:2]
    if (width or shape[0], buckets or shape[1]) != shape:
        raise ValueError("{} fixes the width at {} and the buckets at {}".format(start, *shape))
    return network


def main() -> None:
    parser = new_parser(__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="the shards")
    add("checkpoint", type=output_file, help="where the run is kept")
    add("--shards", type=whole_number(2, 99_999), help="use only the first so many")
    add("--start", help="a network file to go on from; it fixes the shape")
    widths = whole_number(2 * SLICE_PAIRS, MAX_WIDTH, 2 * SLICE_PAIRS)
    add("--width", type=widths, help=f"neurons for each side; {DEFAULT_WIDTH} in a new network")
    outputs = whole_number(1, MAX_BUCKETS)
    add("--buckets", type=outputs, help=f"outputs, by piece count; {DEFAULT_BUCKETS} in a new one")
    add("--millions", type=positive_number(1e6), default=300, help="of positions to train on")
    add("--batch", type=whole_number(RUN, 2**17, RUN), default=32768, help="positions in each step")
    add("--rate", type=positive_number(1), default=0.0015, help="the highest learning rate")
    add("--seed", type=whole_number(0, 2**63), default=1, help="for the weights and the shuffle")
    add("--threads", type=whole_number(1, RUN), default=min(usable_cores(), 8), help="on a CPU")
    options = parser.parse_args()

    shards = [path.name for path in list_shards(options.folder)[: options.shards]]
    if len(shards) < 2:
        raise ValueError(f"{options.folder} must have two shards or more")
    positions = int(options.millions * 1e6)
    if positions < options.batch:
        parser.error("--millions is less than one batch")
    np.empty(30 << 20, np.uint8)  # once it has freed so big a block, glibc reuses smaller ones
    torch.set_num_threads(1)  # the compiled passes have threads of their own
    torch.manual_seed(options.seed)
    network = first_network(options.start, options.width, options.buckets)
    width, buckets, bucket_of_king = network.shape
    recipe = Recipe(
        shards,
        options.start,
        width,
        buckets,
        list(bucket_of_king),
        positions,
        options.batch,
        options.rate,
        options.seed,
        "cuda" if torch.cuda.is_available() else "cpu",
    )
    train(network, recipe, options.folder, options.checkpoint, options.threads)


if __name__ == "__main__":
    run_command(main)
