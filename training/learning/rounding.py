"""Between the network in floating point and the whole numbers of its file."""

from array import array
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from bitrook.search.nnue.file import BROAD, FEATURES, NARROW, LayeredWeights, read_weights

from .model import FIRST_ONE, SLICE_PAIRS, SUM_ONE, Network, Shape

NARROW_ONE = SUM_ONE * FIRST_ONE
BROAD_ONE = 2**22
# What 1 is in each input of the second layer: the clipped neurons, and then the squared ones.
INPUT_ONES = torch.tensor([NARROW_ONE / 2**3] * NARROW + [NARROW_ONE**2 / 2**16] * NARROW)
# For each of the later parameters: its type in the file, and what 1 is there.
LATER_FORMS: list[tuple[str, Tensor | float]] = [
    ("b", FIRST_ONE),
    ("i", NARROW_ONE),
    ("h", BROAD_ONE / INPUT_ONES[:, None]),
    ("i", BROAD_ONE),
    ("h", BROAD_ONE / 2**10),
    ("h", BROAD_ONE / NARROW_ONE),
    ("i", BROAD_ONE),
]
INPUTS_TOGETHER = {0: 4, 2: 2}  # for the two matrices, whose inputs the engine takes in groups


def whole_numbers(kind: str, values: Tensor) -> "array[int]":
    if not values.isfinite().all():
        raise ValueError("the run has diverged: some of its weights are not numbers")
    return array(kind, values.round().numpy().astype(kind).tobytes())


@torch.no_grad()
def quantise(network: Network, pair_order: Tensor | None = None) -> LayeredWeights:
    """The order of the pairs changes no score."""
    width, outputs, bucket_of_king = network.shape
    order = torch.arange(width // 2) if pair_order is None else pair_order
    pairs = network.feature_weights().view(-1, width // 2, 2)[:, order]
    later = network.later_parameters()
    later[0] = later[0][:, torch.cat([order, order + width // 2])]
    arrays = [whole_numbers("h", 256 * pairs[..., 1] + pairs[..., 0] + 128)]
    for index, (kind, one) in enumerate(LATER_FORMS):
        values = later[index] * one
        if index in INPUTS_TOGETHER:
            values = torch.unflatten(values, 1, (-1, INPUTS_TOGETHER[index])).transpose(2, 3)
        arrays.append(whole_numbers(kind, values))
    return LayeredWeights(width, outputs, array("B", bucket_of_king), *arrays)


@torch.no_grad()
def network_from_file(path: Path) -> Network:
    """The way back, so that training can go on from a network whose checkpoint is gone."""
    weights = read_weights(str(path))
    if not isinstance(weights, LayeredWeights):
        raise ValueError(f"{path} has format 1, and training goes on only from format 2")
    if weights.width % (2 * SLICE_PAIRS):
        raise ValueError(f"{path} has a width that is no multiple of {2 * SLICE_PAIRS}")
    network = Network(Shape(weights.width, weights.buckets, bytes(weights.bucket_of_king)))
    words = torch.from_numpy(np.array(weights.features))
    words = words.view(-1, FEATURES, weights.width // (2 * SLICE_PAIRS), SLICE_PAIRS)
    halves = torch.stack([(words & 255) - 128, words >> 8], 3).permute(2, 0, 1, 3, 4) / SUM_ONE
    shared = halves.mean(1, keepdim=True)
    network.features.copy_(torch.cat([halves - shared, shared], 1))
    later = zip(network.later_parameters(), weights[4:], LATER_FORMS, strict=True)
    for index, (parameter, numbers, (_, one)) in enumerate(later):
        values = torch.from_numpy(np.array(numbers, np.float32))
        if index in INPUTS_TOGETHER:
            neurons = BROAD if index else NARROW
            values = values.view(-1, neurons, INPUTS_TOGETHER[index]).transpose(1, 2)
        parameter.copy_(values.reshape(parameter.shape) / one)
    return network
