"""The network in floating point, rounded where the engine's rounding matters, and its loss."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from bitrook.search.nnue.file import BROAD, FEATURES, NARROW

from ..shards import Records

# The same as in search/nnue/.
SUM_ONE = 127
FIRST_ONE = 64
LATER_LIMIT = 7.8
CENTIPAWNS_PER_UNIT = 150

SLICE_PAIRS = 64
FIRST_LIMIT = 127 / FIRST_ONE
MARGIN_SHARE = 0.002  # winning chances alone would not tell a rook up from a queen up
ACTIVITY_SHARE = 1e-5  # the engine skips the products that are zero


class Shape(NamedTuple):
    width: int
    outputs: int
    bucket_of_king: bytes  # for its squares on files a-d, from a1 on


class Batch(NamedTuple):
    features: Tensor  # by position, then the mover's view and the opponent's, then man
    present: Tensor
    centipawns: Tensor


def make_batch(records: Records, shape: Shape, device: str = "cpu") -> Batch:
    raw = (
        torch.from_numpy(np.array(records).view(np.uint8)).to(device).view(len(records), -1).long()
    )
    counting = torch.arange(32, device=device)
    occupied = (raw[:, :8, None] >> counting[:8] & 1).flatten(1)
    squares = occupied.argsort(descending=True, stable=True)[:, :32]
    kinds = (raw[:, 8:24, None] >> 4 * counting[:2] & 15).flatten(1)
    present = counting < occupied.sum(1, keepdim=True)
    kinds = torch.stack([kinds, (kinds + 6) % 12], 1)
    squares = torch.stack([squares, squares ^ 56], 1)
    kings = (squares * ((kinds == 0) & present[:, None])).sum(2, keepdim=True)
    flips = 7 * (kings >> 2 & 1)
    kings ^= flips
    buckets = torch.tensor(list(shape.bucket_of_king), device=device)[kings // 8 * 4 + kings % 8]
    centipawns = torch.from_numpy(records["centipawns"].astype(np.float32)).to(device)
    return Batch(FEATURES * buckets + 64 * kinds + (squares ^ flips), present, centipawns)


def seen_as(values: Tensor, rounded: Tensor) -> Tensor:
    """Training makes up for rounding if the gradient passes straight through it."""
    return rounded.detach() + (values - values.detach())


def rounded_to(values: Tensor, one: int) -> Tensor:
    return seen_as(values, (values * one).round() / one)


class Network(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        width, outputs, bucket_of_king = shape

        def alike(spread: float, *sizes: int) -> nn.Parameter:
            return nn.Parameter((spread * torch.randn(sizes)).expand(outputs, *sizes).clone())

        # By slice, king bucket, feature, half of a pair, and pair. What the king buckets have in
        # common is learnt once, in one more. The king's own weights serve as a bias.
        sizes = width // (2 * SLICE_PAIRS), max(bucket_of_king) + 2, FEATURES, 2, SLICE_PAIRS
        features = torch.zeros(sizes)
        features[:, -1].normal_(0.004, 0.04)
        self.features = nn.Parameter(features)
        self.first = alike(0.1, width, NARROW)
        self.first_biases = nn.Parameter(torch.full((outputs, NARROW), 0.2))
        self.second = alike(0.15, BROAD, BROAD)
        self.second_biases = nn.Parameter(torch.full((outputs, BROAD), 0.2))
        self.last = alike(0.3, BROAD)
        self.bypass = alike(0.3, NARROW)
        self.last_bias = alike(0, 1)

    def later_parameters(self) -> list[Tensor]:
        return [each for each in self.parameters() if each is not self.features]

    def later_weights(self) -> list[Tensor]:
        return [rounded_to(self.first, FIRST_ONE), *self.later_parameters()[1:]]

    def feature_weights(self) -> Tensor:
        """Whole numbers, by king bucket and feature, then pair, then half."""
        weights = SUM_ONE * (self.features[:, :-1] + self.features[:, -1:])
        weights = seen_as(weights, weights.round().clamp(-SUM_ONE, SUM_ONE))
        return weights.permute(1, 2, 0, 4, 3).reshape(-1, self.shape.width)

    @torch.no_grad()
    def keep_in_range(self) -> None:
        self.first.clamp_(-FIRST_LIMIT, FIRST_LIMIT)
        for weights in self.later_parameters()[1:]:
            weights.clamp_(-LATER_LIMIT, LATER_LIMIT)

    def products(self, batch: Batch) -> Tensor:
        """What the first layer gives the later ones: the mover's half, and then the opponent's."""
        sums = functional.embedding_bag(
            batch.features.view(-1, 32),
            self.feature_weights(),
            mode="sum",
            per_sample_weights=batch.present.repeat_interleave(2, 0).float(),
        )
        clipped = functional.hardtanh(sums, 0, SUM_ONE)
        products = clipped[:, ::2] * clipped[:, 1::2] / 128
        return seen_as(products, products.floor()).view(-1, self.shape.width) / SUM_ONE

    def scores(self, batch: Batch, products: Tensor) -> Tensor:
        """For the side to move, in units."""
        first, first_biases, second, second_biases, last, bypass, last_bias = self.later_weights()
        narrow = torch.einsum("pw,own->pon", products, first) + first_biases
        both_ways = functional.hardtanh(torch.cat([narrow, narrow * narrow], 2), 0, 1)
        broad = torch.einsum("pon,onb->pob", both_ways, second) + second_biases
        scores = (functional.hardtanh(broad, 0, 1) * last).sum(2) + (narrow * bypass).sum(2)
        output = (batch.present.sum(1, keepdim=True) - 1) * self.shape.outputs // 32
        return (scores + last_bias[:, 0]).gather(1, output)[:, 0]

    def forward(self, batch: Batch) -> Tensor:
        """Centipawns for the side to move."""
        return CENTIPAWNS_PER_UNIT * self.scores(batch, self.products(batch))

    def error_and_loss(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The error is the mean square in winning chance."""
        products = self.products(batch)
        scores, labels = self.scores(batch, products), batch.centipawns / CENTIPAWNS_PER_UNIT
        error = functional.mse_loss(scores.sigmoid(), labels.sigmoid())
        margin = functional.huber_loss(scores, labels)
        return error, error + MARGIN_SHARE * margin + ACTIVITY_SHARE * products.sum(1).mean()
