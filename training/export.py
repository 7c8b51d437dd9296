"""Round a training run's network to the engine's whole numbers, and write its file."""

import argparse
from array import array
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from bitrook.search.compiled import LoadedNetwork, SearchThread, SharedSearch
from bitrook.search.network_file import Weights, encode, read_weights

from .model import ACTIVATION_ONE, CENTIPAWNS_PER_UNIT, OUTPUT_ONE, Network, make_batch
from .shards import board_of

COMPARED_POSITIONS = 20_000


def whole_numbers(values: Tensor, one: int) -> "array[int]":
    return array("h", (values * one).round().int().flatten().tolist())


def quantise(network: Network) -> Weights:
    return Weights(
        network.width,
        network.buckets,
        whole_numbers(network.feature_weights(), ACTIVATION_ONE),
        whole_numbers(network.output_weights(), OUTPUT_ONE),
        whole_numbers(network.biases, CENTIPAWNS_PER_UNIT),
    )


@torch.no_grad()
def network_from_file(path: Path) -> Network:
    """The way back, so that training can go on from a network whose checkpoint is gone."""
    weights = read_weights(str(path))
    network = Network(weights.width, weights.buckets)
    network.common_outputs.zero_()
    for parameter, numbers, one in (
        (network.by_square, weights.features, ACTIVATION_ONE),
        (network.bucket_outputs, weights.outputs, OUTPUT_ONE),
        (network.biases, weights.biases, CENTIPAWNS_PER_UNIT),
    ):
        parameter.copy_(torch.tensor(numbers).view_as(parameter) / one)
    return network


def network_from_checkpoint(path: Path) -> Network:
    state = torch.load(path, map_location="cpu")["network"]
    network = Network(state["by_kind"].shape[-1], len(state["biases"]))
    network.load_state_dict(state)
    return network


@torch.no_grad()
def differences(network: Network, path: Path, shard: Path) -> Tensor:
    """In centipawns, between the trainer's network and the engine's reading of its file."""
    records = np.load(shard)
    records = records[:: max(len(records) // COMPARED_POSITIONS, 1)]
    shared = SharedSearch()
    shared.use_network(LoadedNetwork(str(path)))
    thread = SearchThread(shared, False)
    rounded = [thread.network_scores(board_of(record), [])[0] for record in records]
    return (network(make_batch(records)) - torch.tensor(rounded)).abs()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--compare", type=Path, help="a shard on which to measure the rounding")
    options = parser.parse_args()
    unfinished = options.output.with_suffix(".part")
    network = network_from_checkpoint(options.checkpoint)
    unfinished.write_bytes(encode(quantise(network)))
    unfinished.replace(options.output)
    print(f"wrote {options.output}: {options.output.stat().st_size:,} bytes")
    if options.compare:
        gaps = differences(network, options.output, options.compare)
        print(
            f"the engine differs by {gaps.mean():.1f} centipawns, and by at most {gaps.max():.1f}"
        )


if __name__ == "__main__":
    main()
