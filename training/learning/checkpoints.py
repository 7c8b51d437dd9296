"""The file that a training run keeps: its recipe, its step, the network and the optimiser."""

import pickle
from pathlib import Path
from typing import Any

import torch

from bitrook._support.atomic_files import replacing

Checkpoint = dict[str, Any]
PARTS = {"recipe", "step", "network", "learner"}


def save_checkpoint(path: Path, checkpoint: Checkpoint) -> None:
    with replacing(path) as file:
        torch.save(checkpoint, file)


def load_checkpoint(path: Path, device: str = "cpu") -> Checkpoint:
    refusal = f"{path} is damaged, or is no training checkpoint"
    with path.open("rb") as file:
        try:
            checkpoint = torch.load(file, map_location=device)
        except (OSError, EOFError, LookupError, RuntimeError, pickle.UnpicklingError) as error:
            raise ValueError(refusal) from error
    if not isinstance(checkpoint, dict) or not checkpoint.keys() >= PARTS:
        raise ValueError(refusal)
    return checkpoint
