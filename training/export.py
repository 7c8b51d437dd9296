"""Round a training run's network to the engine's whole numbers, and write its file."""

from pathlib import Path

import torch
from torch import Tensor

from bitrook._support.atomic_files import replacing
from bitrook.search.bindings import SearchThread, SharedSearch
from bitrook.search.nnue.file import MAGIC, decode, encode
from bitrook.search.nnue.loading import LoadedNetwork

from .command import new_parser, output_file, positive_number, run_command
from .learning.checkpoints import load_checkpoint
from .learning.model import Network, Shape, make_batch
from .learning.rounding import network_from_file, quantise
from .shards import Records, board_of, load_shard

COMPARED_POSITIONS = 20_000
GROUP = 4  # the engine skips so many products at a time, if all are zero


def network_from_checkpoint(path: Path) -> Network:
    saved = load_checkpoint(path)
    recipe = saved["recipe"]
    network = Network(Shape(recipe["width"], recipe["buckets"], bytes(recipe["bucket_of_king"])))
    network.load_state_dict(saved["network"])
    return network


@torch.no_grad()
def blend(network: Network, ancestor: Path, share: float) -> None:
    """Going part of the way back undoes more of a run's noise than of what it has learnt."""
    earlier = network_from_file(ancestor)
    if earlier.shape != network.shape:
        raise ValueError(f"{ancestor} has another shape, so the run did not begin from it")
    for weights, before in zip(network.parameters(), earlier.parameters(), strict=True):
        weights.lerp_(before, share)


@torch.no_grad()
def sparse_order(network: Network, records: Records) -> Tensor:
    """Group the pairs that are active together, beginning each group with the busiest one left."""
    products = network.products(make_batch(records, network.shape))
    active = (products.view(2 * len(records), -1) > 0).float().T.contiguous()
    counts = active.sum(1)
    order: list[int] = []
    for place in range(len(active)):
        if place % GROUP == 0:
            in_group, merits = torch.zeros(active.shape[1]), counts.clone()
        else:
            shared = active @ in_group
            merits = shared / (counts + in_group.sum() - shared + 1)
        merits[order] = -1
        order.append(int(merits.argmax()))
        in_group = in_group.maximum(active[order[-1]])
    return torch.tensor(order)


@torch.no_grad()
def differences(network: Network, path: Path, records: Records) -> Tensor:
    """In centipawns, between the trainer's network and the engine's reading of its file."""
    shared = SharedSearch()
    shared.use_network(LoadedNetwork(str(path)))
    thread = SearchThread(shared, False)
    rounded = [thread.network_scores(board_of(record), [])[0] for record in records]
    return (network(make_batch(records, network.shape)) - torch.tensor(rounded)).abs()


def write_network(network: Network, path: Path, records: Records | None = None) -> None:
    if path.exists():
        with path.open("rb") as file:
            if file.read(len(MAGIC)) not in (MAGIC, b""):
                raise ValueError(f"{path} exists and is not a network, so it is left alone")
    content = encode(quantise(network, None if records is None else sparse_order(network, records)))
    decode(content)  # refuses whatever the engine would
    with replacing(path) as file:
        file.write(content)


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("checkpoint", type=Path, help="written by training.train")
    parser.add_argument("output", type=output_file, help="the network file to write")
    parser.add_argument(
        "--compare",
        type=Path,
        help="a shard by which to order the neurons for speed, and measure the rounding",
    )
    parser.add_argument("--blend", type=Path, help="a network that the run descends from")
    parser.add_argument("--share", type=positive_number(1), default=0.4, help="of it in the blend")
    options = parser.parse_args()
    network = network_from_checkpoint(options.checkpoint)
    if options.blend:
        blend(network, options.blend, options.share)
    records = load_shard(options.compare)[:COMPARED_POSITIONS] if options.compare else None
    write_network(network, options.output, records)
    print(f"wrote {options.output}: {options.output.stat().st_size:,} bytes")
    if records is not None:
        gaps = differences(network, options.output, records)
        print(
            f"the engine differs by {gaps.mean():.1f} centipawns, and by at most {gaps.max():.1f}"
        )


if __name__ == "__main__":
    run_command(main)
