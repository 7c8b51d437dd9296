"""Round a training run's network to the engine's whole numbers, and write its file."""

import argparse
from array import array
from pathlib import Path

import torch
from torch import Tensor

from bitrook.search.network_file import Weights, encode, read_weights

from .model import ACTIVATION_ONE, CENTIPAWNS_PER_UNIT, OUTPUT_ONE, Network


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("output", type=Path)
    options = parser.parse_args()
    unfinished = options.output.with_suffix(".part")
    unfinished.write_bytes(encode(quantise(network_from_checkpoint(options.checkpoint))))
    unfinished.replace(options.output)
    print(f"wrote {options.output}: {options.output.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
