"""One step of training: by PyTorch alone on a GPU, and by compiled passes on a CPU."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import torch
from torch import Tensor

from bitrook.search.nnue.file import FEATURES

from ..aligned import aligned_copy, aligned_zeros
from ..shards import Records
from .first_layer import Slice
from .model import (
    ACTIVITY_SHARE,
    CENTIPAWNS_PER_UNIT,
    MARGIN_SHARE,
    SLICE_PAIRS,
    SUM_ONE,
    Network,
    make_batch,
)
from .passes import Passes
from .portion import Portion

MEAN_KEPT, SQUARE_KEPT = 0.9, 0.995
LEAST_SPREAD = 1e-10
WEIGHT_DECAY = 0.03
USUAL_SLOPE = 7  # of those that are not zero, once they are rounded to bytes
SAMPLED_VIEWS = 128


class TorchLearner:
    def __init__(self, network: Network, parameters: list[Tensor] | None = None) -> None:
        self.network = network
        self.optimiser = torch.optim.AdamW(
            parameters or network.parameters(),
            betas=(MEAN_KEPT, SQUARE_KEPT),
            eps=LEAST_SPREAD,
            weight_decay=WEIGHT_DECAY,
            fused=True,
        )

    def state(self) -> dict[str, Any]:
        return {"adam": self.optimiser.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        self.optimiser.load_state_dict(state["adam"])

    def descend(self, rate: float) -> None:
        self.optimiser.param_groups[0]["lr"] = rate
        self.optimiser.step()
        self.network.keep_in_range()

    def learn(self, records: Records, rate: float, step: int) -> float:
        """Return the batch's error. Steps count from 1."""
        batch = make_batch(records, self.network.shape, str(self.network.features.device))
        error, loss = self.network.error_and_loss(batch)
        self.optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        self.descend(rate)
        return error.item()


class CompiledLearner(TorchLearner):
    """The first layer is nearly all of the weights, so it has an optimiser of its own."""

    def __init__(self, network: Network, batch: int, threads: int) -> None:
        super().__init__(network, network.later_parameters())
        width, _, bucket_of_king = network.shape
        weights = aligned_copy(network.features.detach())
        network.features.data = torch.from_numpy(weights)
        self.moments = aligned_zeros((2, *weights.shape), np.float32)
        self.rows = aligned_zeros((max(bucket_of_king) + 1, FEATURES, width // 2), np.int16)
        self.scales = aligned_copy(np.full((len(weights), SLICE_PAIRS), 10, np.float32))
        self.slices = [
            Slice(each, weights, self.moments, self.rows) for each in range(len(weights))
        ]
        for each in self.slices:
            each.round_all()
        self.edges = [batch * each // threads for each in range(threads + 1)]
        self.portions = [Portion(size, *network.shape) for size in np.diff(self.edges).tolist()]
        shares = MARGIN_SHARE, ACTIVITY_SHARE, CENTIPAWNS_PER_UNIT
        self.passes = [Passes(each, self.rows, self.scales, *shares) for each in self.portions]
        # Adam's fading averages would otherwise crawl.
        self.pool = ThreadPoolExecutor(
            threads, initializer=torch.set_flush_denormal, initargs=(True,)
        )

    def arrays(self) -> dict[str, Tensor]:
        return {
            name: torch.from_numpy(getattr(self, name)) for name in ("moments", "rows", "scales")
        }

    def state(self) -> dict[str, Any]:
        return super().state() | self.arrays()

    def restore(self, state: dict[str, Any]) -> None:
        super().restore(state)
        for name, array in self.arrays().items():
            array.copy_(state[name])

    @torch.no_grad()
    def find_gradients(self, records: Records) -> float:
        weights = [aligned_copy(each.detach()) for each in self.network.later_weights()]
        turned = [aligned_copy(each.swapaxes(1, -1)) for each in weights]

        def run(thread: int) -> tuple[float, list[Any]]:
            gradients = [aligned_zeros(each.shape, np.float32) for each in turned]
            self.portions[thread].load(records[self.edges[thread] : self.edges[thread + 1]])
            return self.passes[thread].run(weights, turned, gradients), gradients

        errors, gradients = zip(*self.pool.map(run, range(len(self.portions))), strict=True)
        for parameter, *parts in zip(self.network.later_parameters(), *gradients, strict=True):
            parameter.grad = (
                torch.from_numpy(sum(parts) / len(records)).swapaxes(1, -1).contiguous()
            )
        return sum(errors) / len(records)

    def gradient_units(self) -> Any:
        """What one step of a rounded slope adds to the gradient, by slice, half and pair."""
        units = 1 / (128 * self.edges[-1] * self.scales)
        return np.stack([units, units], axis=1)

    def adjust_scales(self) -> None:
        """Keep each pair's slopes well above their rounding and well below their limit."""
        slopes = self.portions[0].gradient_array
        sampled = slopes[:, :: max(slopes.shape[1] // SAMPLED_VIEWS, 1)]
        sizes = np.abs(sampled >> 8)
        usual = (sizes.sum(1) + USUAL_SLOPE - 1) / (np.count_nonzero(sizes, 1) + 1)
        self.scales *= (USUAL_SLOPE / usual) ** 0.05
        np.minimum(self.scales, 10 * SUM_ONE, out=self.scales)

    def learn(self, records: Records, rate: float, step: int) -> float:
        error = self.find_gradients(records)
        spread_share = (1 - SQUARE_KEPT**step) ** 0.5
        adam = {
            "rate": rate * spread_share / (1 - MEAN_KEPT**step),
            "kept": 1 - rate * WEIGHT_DECAY,
            "mean_step": 1 - MEAN_KEPT,
            "square_step": 1 - SQUARE_KEPT,
            "least_spread": LEAST_SPREAD * spread_share,
        }
        steps = [
            self.pool.submit(each.step, self.portions, units, adam)
            for each, units in zip(self.slices, self.gradient_units(), strict=True)
        ]
        self.descend(rate)
        self.adjust_scales()
        for each in steps:
            each.result()
        return error
