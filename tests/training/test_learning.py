import importlib
from types import SimpleNamespace

import numpy as np
import pytest

from bitrook import Board
from bitrook.search.nnue.file import SHIPPED_NETWORK, read_weights
from bitrook.tablebase.tables import TableSet
from training.labelling.games import Labeller
from training.shards import RECORD


@pytest.fixture(scope="module")
def records(teacher):
    labeller = Labeller(teacher, TableSet([], Board), 5000, 1, 1, 1)
    while labeller.play(Board()):
        pass
    return labeller.records


@pytest.fixture
def learning(library):
    library("torch").manual_seed(1)
    names = "learners", "model", "rounding"
    return SimpleNamespace(
        **{name: importlib.import_module(f"training.learning.{name}") for name in names}
    )


def test_a_blend_lies_between_a_network_and_its_ancestor(learning):
    export = importlib.import_module("training.export")
    network = learning.rounding.network_from_file(SHIPPED_NETWORK)
    before = network.last_bias.detach().clone()
    network.last_bias.data += 1
    export.blend(network, SHIPPED_NETWORK, 0.25)
    assert np.allclose(network.last_bias.detach() - before, 0.75)
    with pytest.raises(ValueError, match="has another shape"):
        export.blend(small_network(learning), SHIPPED_NETWORK, 0.25)


def small_network(learning):
    return learning.model.Network(learning.model.Shape(256, 4, bytes([0, 1] + [2] * 30)))


@pytest.mark.parametrize("threads", [1, 3])
def test_the_compiled_gradients_are_pytorchs(learning, records, threads):
    network = small_network(learning)
    learner = learning.learners.CompiledLearner(network, len(records), threads)
    for step in range(1, 31):
        learner.learn(records, 0.002, step)
    learner.moments[:] = 0
    for each in learner.slices:
        each.round_all()
    error = learner.learn(records, 0, 31)
    compiled = [learner.moments[0] / (1 - learning.learners.MEAN_KEPT)]
    compiled += [each.grad.numpy().copy() for each in network.later_parameters()]

    network.zero_grad()
    wanted, loss = network.error_and_loss(learning.model.make_batch(records, network.shape))
    loss.backward()
    assert error == pytest.approx(wanted.item(), rel=1e-3)
    gaps = [
        np.linalg.norm(ours - parameter.grad.numpy()) / np.linalg.norm(ours)
        for ours, parameter in zip(compiled, network.parameters(), strict=True)
    ]
    assert gaps[0] < 0.1 and max(gaps[1:]) < 0.005  # the first layer's slopes are rounded to bytes


def test_the_gpus_way_learns_as_the_compiled_one_does(learning, records):
    by_torch, compiled = small_network(learning), small_network(learning)
    compiled.load_state_dict(by_torch.state_dict())
    learners = learning.learners
    errors = [
        [learner.learn(records[:1000], 0.0002, step) for step in range(1, 31)]
        for learner in (
            learners.TorchLearner(by_torch),
            learners.CompiledLearner(compiled, 1000, 2),
        )
    ]
    assert errors[0][-1] < 0.7 * errors[0][0]
    assert errors[1][-1] == pytest.approx(errors[0][-1], rel=0.1)


def test_records_of_random_bytes_do_no_harm(learning):
    noise = np.frombuffer(np.random.default_rng(1).bytes(RECORD.itemsize * 500), RECORD).copy()
    noise["occupied"][:2] = 0, 2**64 - 1
    learner = learning.learners.CompiledLearner(small_network(learning), len(noise), 1)
    assert 0 < learner.learn(noise, 0.001, 1) < 1


def test_a_file_comes_back_the_same_from_floating_point(learning):
    network = learning.rounding.network_from_file(SHIPPED_NETWORK)
    assert learning.rounding.quantise(network) == read_weights(SHIPPED_NETWORK)
