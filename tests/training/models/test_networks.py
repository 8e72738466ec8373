from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from training.engine.networks import TorchNetwork
from training.errors import CharrecError
from training.ink.framing import Framing
from training.models import network_rows
from training.models.card import Card
from training.models.layers import Convolution, Dense, Flatten, MaxPool, Relu, Residual
from training.models.model import Model, as_input
from training.models.network import Network, named_network, network_names
from training.models.onnx_file import model_bytes
from training.models.pytorch_code import pytorch_code

FRAMES = np.random.default_rng(0).integers(0, 256, (3, 28, 28), np.uint8)
CARD = Card(labels=tuple("abcde"), alphabets={}, framing=Framing(), sure_above=0.7, temperature=1.0)
convolutions = st.builds(
    Convolution, *(st.integers(*span) for span in ((1, 6), (1, 7), (1, 3), (0, 2))), st.booleans()
)
layers = st.sampled_from(network_rows.new_layers()) | convolutions


def assert_pytorch_onnx_and_copied_code_agree(network):
    module = TorchNetwork(network, 28, 5)
    module(torch.rand(8, 1, 28, 28)).sum().backward()  # It can train, and batch norm has moved.
    expected = module.eval()(torch.from_numpy(as_input(FRAMES))).detach().numpy()
    weights = {name: each.numpy() for name, each in module.state_dict().items()}
    model = Model(Path(), content=model_bytes(network, weights, CARD))
    onnx.checker.check_model(model.content, full_check=True)
    assert np.allclose(model.logits(FRAMES), expected, atol=1e-4)

    copied = {}
    exec(pytorch_code(network, 28, 5), copied)
    copied["model"].load_state_dict(
        dict(zip(copied["model"].state_dict(), module.state_dict().values(), strict=True))
    )
    assert np.allclose(
        copied["model"].eval()(torch.from_numpy(as_input(FRAMES))).detach(), expected, atol=1e-4
    )

    count = sum(each.numel() for each in module.parameters())
    rows = network_rows.rows_of(network, 28, 5)
    assert (
        network.parameters(28, 5)
        == count
        == sum(row.parameters for row in rows if len(row.position) < 2)
    )


@pytest.mark.parametrize("name", network_names())
def test_each_built_in_network_is_the_same_everywhere(name):
    assert_pytorch_onnx_and_copied_code_agree(named_network(name))


@settings(max_examples=80)
@given(st.lists(layers, max_size=4), st.lists(layers, max_size=2))
def test_any_list_of_layers_works_or_is_explained_at_its_row(first, last):
    network = Network((*first, Flatten(), *last))
    try:
        assume(network.parameters(28, 5) < 10**6)
    except CharrecError as error:
        (broken,) = (row for row in network_rows.rows_of(network, 28, 5) if row.is_broken)
        assert f"layer {broken.position[0] + 1} ({broken.title})" in str(error)
    else:
        assert_pytorch_onnx_and_copied_code_agree(network)


@pytest.mark.parametrize(
    ("layers", "cause"),
    [
        ((Dense(5),), "Put Flatten before it"),
        ((Convolution(4),), "Put Flatten at the end"),
        ((MaxPool(16), MaxPool(2), Flatten()), "has shrunk to 1"),
        ((Residual((Convolution(4),)), Flatten()), "must keep the shape 1×28×28"),
        ((Convolution(2048), Flatten(), Dense(999)), "the limit is"),
    ],
)
def test_a_network_that_cannot_be_built_says_why(layers, cause):
    with pytest.raises(CharrecError, match=cause):
        Network(layers).parameters(28, 10)


def test_layers_are_edited_inside_blocks_too():
    network = Network((Residual((Relu(), MaxPool())), Flatten()))
    moved = network_rows.moved(network, (0, 1), (0, 0))
    assert moved.layers[0].layers == (MaxPool(), Relu())
    assert network_rows.removed(moved, (0, 0)) == Network((Residual((Relu(),)), Flatten()))
